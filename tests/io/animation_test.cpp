#include "core/io/animation.h"
#include "core/io/blocks.h"
#include "tests/io/file_makers.h"
#include "tests/io/opening.h"

#include <QtEndian>

namespace pixelscope::test {

class AnimationTest : public QObject {
    Q_OBJECT

    const QByteArray greys_ = hex("000000 0a0a0a 141414 1e1e1e");

    /// Index 0 is transparent, if any is.
    static QByteArray gifControl(int disposal, bool transparent) {
        return hex("21f9 04") + static_cast<char>(disposal << 2 | (transparent ? 1 : 0)) + hex("0000 00 00");
    }

    static QByteArray pngControl(const Region& region, int disposal, bool blends) {
        return pngChunkOf("fcTL", bigEndian(0, 4) + bigEndian(region.width, 4) + bigEndian(region.height, 4) +
                                      bigEndian(region.x, 4) + bigEndian(region.y, 4) + hex("0001 000a") +
                                      static_cast<char>(disposal) + static_cast<char>(blends));
    }

    /// In two chunks.
    static QByteArray pngFrame(const char* rows) {
        const QByteArray stream = qCompress(hex(rows)).mid(4);
        return pngChunkOf("fdAT", bigEndian(0, 4) + stream.first(3)) +
               pngChunkOf("fdAT", bigEndian(0, 4) + stream.mid(3));
    }

    /// Announces the animation, and numbers its chunks.
    static QByteArray animated(const PngRecipe& recipe) {
        const QByteArray plain = recipe.bytes();
        QByteArray bytes = plain.first(33) + pngChunkOf("acTL", hex("00000009 00000000"));
        for (qsizetype at = 33, sequence = 0; at < plain.size();) {
            const QByteArray type = plain.mid(at + 4, 4);
            QByteArray data = plain.mid(at + 8, qFromBigEndian<qint32>(plain.constData() + at));
            bytes += pngChunkOf(type, type.startsWith('f') ? data.replace(0, 4, bigEndian(sequence++, 4)) : data);
            at += 12 + data.size();
        }
        return bytes;
    }

    /// Of each page, all bands.
    static std::vector<Samples> pagesOf(const QByteArray& bytes) {
        const Stack stack = ImageFile(Folder().write(bytes), 1, {}, Bands::All).stack();
        std::vector<Samples> pages;
        for (int page = 1; page <= stack.axes.size.z; ++page) {
            pages.push_back(samplesOf(stack.read(page, {}).picture.image));
        }
        return pages;
    }

    struct BlackDot : io::Decoder {
        BlackDot() { setLayout(1, 1, 1, SampleType::U8); }
        void decode(const io::Block& block, int) override { *block.at(0, 0).colour = {}; }
    };

private Q_SLOTS:
    void gifFramesAreDrawnOnWhatTheLastOneLeft() {
        const QByteArray frames = gifFrame({0, 0, 3, 1}, {1, 1, 1}) + gifControl(3, true) +
                                  gifFrame({0, 0, 2, 1}, {0, 2}) + gifControl(1, false) +
                                  gifFrame({2, 0, 2, 1}, {3, 3});
        QCOMPARE(pagesOf(gifOf(3, 1, greys_, frames)),
                 (std::vector<Samples>{{10, 10, 10}, {10, 20, 10}, {10, 10, 30}}));
    }

    void whatAGifClearsIsTransparentOrElseItsBackground() {
        const auto pagesWith = [&](bool transparent) {
            return pagesOf(gifOf(2, 1, greys_,
                                 gifControl(2, false) + gifFrame({0, 0, 2, 1}, {1, 2}) + gifControl(0, transparent) +
                                     gifFrame({1, 0, 1, 1}, {3})));
        };
        QCOMPARE(pagesWith(false), (std::vector<Samples>{{10, 20}, {0, 30}}));
        QCOMPARE(pagesWith(true), (std::vector<Samples>{{10, 255, 20, 255}, {0, 0, 30, 255}}));
    }

    void oneColouredFrameMakesAllPagesColour() {
        QByteArray coloured = gifFrame({0, 0, 1, 1}, {1});
        coloured.replace(9, 1, hex("80 000000 010203"));
        QCOMPARE(pagesOf(gifOf(1, 1, greys_, gifFrame({0, 0, 1, 1}, {1}) + coloured)),
                 (std::vector<Samples>{{10, 10, 10}, {1, 2, 3}}));
    }

    void aCutGifKeepsItsWholeFrames() {
        const QByteArray frame = gifFrame({0, 0, 1, 1}, {1});
        for (const QByteArray& bytes :
             {gifOf(1, 1, greys_, frame.repeated(3)).chopped(4), gifOf(1, 1, greys_, frame + frame + "?" + frame)}) {
            QCOMPARE(opened(bytes).pageCount, 2);
            VERIFY_MENTIONS(opened(bytes, 2).notices, "pages that it does not hold");
        }
    }

    void pngFramesBlendOrReplace() {
        const QByteArray frames = pngControl({0, 0, 2, 1}, 2, true) + pngFrame("00 c833 c833") +
                                  pngControl({1, 0, 1, 1}, 1, false) + pngFrame("00 0708") +
                                  pngControl({0, 0, 1, 1}, 0, true) + pngFrame("00 0900");
        // A fifth of 200 over 100; and over a fifth of 20, which then weighs 0.16 against 0.2.
        QCOMPARE(pagesOf(animated({2, 1, 8, 4, hex("00 64ff 1433"), pngControl({0, 0, 2, 1}, 0, true), frames})),
                 (std::vector<Samples>{{100, 255, 20, 51}, {120, 255, 120, 92}, {100, 255, 7, 8}, {100, 255, 0, 0}}));
    }

    void aDefaultImageThatIsNoFrameIsTheFirstPage() {
        const QByteArray frame = pngControl({0, 0, 1, 1}, 0, true) + pngFrame("00 0102 8000");
        QCOMPARE(pagesOf(animated({1, 1, 16, 4, hex("00 0005 ffff"), {}, frame})),
                 (std::vector<Samples>{{5, 65535}, {258, 32768}}));
    }

    void whatAPngWithoutAlphaClearsIsTransparent() {
        const QByteArray frame = pngControl({1, 0, 1, 1}, 0, true) + pngFrame("00 03");
        QCOMPARE(pagesOf(animated({2, 1, 8, 0, hex("00 0102"), pngControl({0, 0, 2, 1}, 1, false), frame})),
                 (std::vector<Samples>{{1, 255, 2, 255}, {0, 0, 3, 255}}));
    }

    void pngFramesOutOfSequenceAreLeftOut() {
        const PngRecipe recipe{
            1, 1, 8, 0, hex("00 01"), {}, (pngControl({0, 0, 1, 1}, 0, false) + pngFrame("00 02")).repeated(3)};
        QByteArray bytes = animated(recipe);
        QCOMPARE(opened(bytes).pageCount, 4);
        const qsizetype lastFrame = bytes.lastIndexOf("fcTL") - 4;
        const qsizetype frameBytes = recipe.after.size() / 3;
        VERIFY_MENTIONS(opened(bytes.remove(lastFrame - frameBytes, frameBytes)).notices, "after page 2");
        VERIFY_MENTIONS(opened(recipe.bytes()).notices, "after page 1");
    }

    void aPngFrameOutsideItsCanvasEndsTheAnimation() {
        const QByteArray frames = pngControl({0, 0, 1, 1}, 0, false) + pngFrame("00 02") +
                                  pngControl({1, 0, 1, 1}, 0, false) + pngFrame("00 03");
        const Opened file = opened(animated({1, 1, 8, 0, hex("00 01"), {}, frames}));
        QCOMPARE(file.pageCount, 2);
        VERIFY_MENTIONS(file.notices, "after page 2");
    }

    void pagesAreTheSameInAnyOrder() {
        std::mt19937 random(1);
        QByteArray frames;
        for (int frame = 0; frame < 150; ++frame) {
            const Region region =
                frame % 9 == 0 ? Region{0, 0, 3, 2} : Region{between(random, 0, 2), between(random, 0, 1), 2, 1};
            std::vector<int> indices(static_cast<std::size_t>(region.pixels()));
            std::ranges::generate(indices, [&] { return between(random, 0, 3); });
            const int disposal = between(random, 0, 3);
            frames += gifControl(disposal, between(random, 0, 1) == 0) + gifFrame(region, indices);
        }
        const QByteArray bytes = gifOf(3, 2, greys_, frames);
        const std::vector<Samples> inOrder = pagesOf(bytes);
        for (int round = 0; round < 20; ++round) {
            const Stack stack = ImageFile(Folder().write(bytes), 1, {}, Bands::All).stack();
            for (int step = 0; step < 15; ++step) {
                const int page = between(random, 1, 150);
                QCOMPARE(samplesOf(stack.read(page, {}).picture.image), inOrder[static_cast<std::size_t>(page - 1)]);
            }
        }
    }

    void readingInAboutTheirOrderDecodesEachFrameOnce() {
        int decoded = 0;
        const io::Frame dot{.region = {0, 0, 1, 1}, .open = [&] {
                                ++decoded;
                                return std::make_unique<BlackDot>();
                            }};
        io::PageHeader canvas;
        canvas.layout = {2, 2};
        const io::Pages pages = io::pagesOfAnimation(canvas, std::vector(400, dot));
        for (int index = 0; index < 400; ++index) {
            io::decodeRegion(*pages.open((index ^ 7) + 1, Bands::Colours), {0, 0, 2, 2}, {}, io::AlphaUse::None, {});
        }
        QCOMPARE(decoded, 400);
    }
};

PIXELSCOPE_SUITE(AnimationTest)

} // namespace pixelscope::test

#include "animation_test.moc"
