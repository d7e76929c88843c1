#include "tests/io/file_makers.h"
#include "tests/io/opening.h"

#include <webp/mux.h>

namespace pixelscope::test {

class BmpGifWebpTest : public QObject {
    Q_OBJECT

    const QByteArray alphaMasks_ = hex("0000ff00 00ff0000 ff000000 000000ff");
    const QByteArray bmpGreys_ = hex("09090900 05050500");
    const QByteArray gifColours_ = hex("010203 040506 070809 0a0b0c");

    static WebPData webpData(const QByteArray& bytes) {
        return {reinterpret_cast<const std::uint8_t*>(bytes.constData()), static_cast<std::size_t>(bytes.size())};
    }

    static QByteArray muxed(const std::function<void(WebPMux*)>& fill) {
        const std::unique_ptr<WebPMux, decltype(&WebPMuxDelete)> mux(WebPMuxNew(), WebPMuxDelete);
        fill(mux.get());
        WebPData data{};
        WebPMuxAssemble(mux.get(), &data);
        QByteArray bytes(reinterpret_cast<const char*>(data.bytes), static_cast<qsizetype>(data.size));
        WebPDataClear(&data);
        return bytes;
    }

private Q_SLOTS:
    void readsBmpInEitherRowOrderAcrossBands() {
        const Image image = largeNoise({1024, 1100, 3});
        QByteArray bottomUp;
        QByteArray topDown;
        for (qsizetype row = 0; row < image.height(); ++row) {
            QByteArray bgr(image.row<char>(static_cast<int>(row)), qsizetype{3} * image.width());
            for (char* pixel = bgr.data(); pixel != bgr.cend(); pixel += 3) {
                std::swap(pixel[0], pixel[2]);
            }
            bottomUp.prepend(bgr);
            topDown.append(bgr);
        }
        QCOMPARE(opened(BmpRecipe{1024, 1100, 24, bottomUp}.bytes()).image, image);
        QCOMPARE(opened(BmpRecipe{1024, -1100, 24, topDown}.bytes()).image, image);
    }

    void readsBmpPalettes() {
        QCOMPARE(opened(BmpRecipe{2, 1, 1, hex("80000000"), bmpGreys_}.bytes()).samples(), (Samples{5, 9}));
        QCOMPARE(opened(BmpRecipe{2, 1, 4, hex("10000000"), hex("01020300 04050600")}.bytes()).samples(),
                 (Samples{6, 5, 4, 3, 2, 1}));
        VERIFY_MENTIONS(refusalOf(BmpRecipe{2, 1, 8, hex("01020000"), bmpGreys_}.bytes()), "palette");
        const QByteArray os2 =
            "BM" + hex("24000000 00000000 20000000 0c000000 0200 0100 0100 0100 090909 050505 80000000");
        QCOMPARE(opened(os2).samples(), (Samples{5, 9}));
    }

    void readsBmpRunsToTheirEnd() {
        const auto withRuns = [&](const char* runs) { return BmpRecipe{3, 2, 8, hex(runs), bmpGreys_, 1}.bytes(); };
        QCOMPARE(opened(withRuns("0301 0000 0003 00010000 0001")).samples(), (Samples{9, 5, 9, 5, 5, 5}));
        // What the runs skip has the first colour.
        QCOMPARE(opened(withRuns("0002 0101 0101 0001")).samples(), (Samples{9, 5, 9, 9, 9, 9}));
        VERIFY_MENTIONS(refusalOf(withRuns("0301 0000 0101")), "truncated");
        QCOMPARE(opened(withRuns("0401 0001")).samples(), (Samples{9, 9, 9, 5, 5, 5}));
        QCOMPARE(opened(BmpRecipe{8, 1, 4, hex("0310 0005 011010 00 0001"), bmpGreys_, 2}.bytes()).samples(),
                 (Samples{5, 9, 5, 9, 5, 5, 9, 5}));
    }

    void readsBmpBitFields() {
        QCOMPARE(opened(BmpRecipe{1, 1, 16, hex("017e 0000")}.bytes()).samples(), (Samples{255, 132, 8}));
        const auto withMasks = [](int bits, const char* pixel, const char* masks) {
            return opened(BmpRecipe{1, 1, bits, hex(pixel), {}, 3, hex(masks)}.bytes()).image;
        };
        QCOMPARE(withMasks(16, "e007 0000", "00f80000 e0070000 1f000000"), imageOf({1, 1, 3}, {0, 255, 0}));
        QCOMPARE(withMasks(32, "0108f03f", "0000f03f 00fc0f00 ff030000"),
                 imageOf({1, 1, 3, SampleType::U16, 1023}, {1023, 2, 1}));
    }

    void takesBlankBmpAlphaForPadding() {
        const Opened used = opened(BmpRecipe{2, 1, 32, hex("03020100 c8060502"), {}, 3, alphaMasks_}.bytes());
        QCOMPARE(used.samples(), (Samples{1, 2, 3, 5, 6, 200}));
        QCOMPARE(used.alphas(), (Samples{0, 2}));
        for (const BmpRecipe& recipe :
             {BmpRecipe{1, 1, 32, hex("03020100"), {}, 3, alphaMasks_}, {1, 1, 32, hex("03020100")}}) {
            const Opened blank = opened(recipe.bytes());
            QCOMPARE(blank.samples(), (Samples{1, 2, 3}));
            QVERIFY(!blank.alpha);
        }
    }

    void readsGifWithItsTransparentColour() {
        const QByteArray secondIsClear = hex("21f9 04 01 0000 01 00");
        const Opened file = opened(gifOf(2, 1, gifColours_, secondIsClear + gifFrame({0, 0, 2, 1}, {1, 3})));
        QCOMPARE(file.samples(), (Samples{4, 5, 6, 10, 11, 12}));
        QCOMPARE(file.alphas(), (Samples{0, 255}));
        QCOMPARE(file.notices, "");
    }

    void readsTheFirstFrameOfAGreyGif() {
        const QByteArray frames = gifFrame({0, 0, 2, 1}, {1, 3}) + gifFrame({0, 0, 2, 1}, {0, 0});
        const Opened file = opened(gifOf(2, 1, hex("000000 101010 202020 303030"), frames));
        QCOMPARE(file.samples(), (Samples{16, 48}));
        VERIFY_MENTIONS(file.notices, "Page 1 of 2");
    }

    void sortsTheRowsOfAnInterlacedGif() {
        QByteArray frame = gifFrame({0, 0, 1, 4}, {0, 2, 1, 3});
        frame[9] = 0x40;
        QCOMPARE(opened(gifOf(1, 4, hex("000000 010101 020202 030303"), frame)).samples(), (Samples{0, 1, 2, 3}));
    }

    void followsGifCodesAsTheyGrow() {
        // Clear, 1, 6 (1 1, named as it is added) and 2 in three bits; then 7 (1 1 2) and the end in four.
        const QByteArray frame = gifFrame({0, 0, 7, 1}, {}).first(10) + hex("02 03 8c7505 00");
        QCOMPARE(opened(gifOf(7, 1, hex("000000 010101 020202 030303"), frame)).samples(),
                 (Samples{1, 1, 1, 2, 1, 1, 2}));
    }

    void readsGifCodesWithWideRoots() {
        for (const int roots : {9, 10, 11}) {
            // Clear, 3, 1 and the end.
            const std::int64_t clear = 1 << roots;
            const std::int64_t codes = clear | 3 << (roots + 1) | 1 << 2 * (roots + 1) | (clear + 1) << 3 * (roots + 1);
            const QByteArray frame =
                gifFrame({0, 0, 2, 1}, {}).first(10) + littleEndian(roots, 1) + hex("06") + littleEndian(codes, 7);
            QCOMPARE(opened(gifOf(2, 1, gifColours_, frame)).samples(), (Samples{10, 11, 12, 4, 5, 6}));
        }
    }

    void readsAGifWithoutColoursAsGrey() {
        QByteArray bytes = gifOf(2, 1, {}, gifFrame({0, 0, 2, 1}, {1, 100}));
        bytes[10] = 0;
        QCOMPARE(opened(bytes).samples(), (Samples{1, 100}));
        VERIFY_MENTIONS(opened(bytes).notices, "no colour table");
    }

    void fillsAroundASmallGifFrame() {
        QCOMPARE(opened(gifOf(3, 1, gifColours_, gifFrame({1, 0, 1, 1}, {2}))).samples(),
                 (Samples{1, 2, 3, 7, 8, 9, 1, 2, 3}));
    }

    void refusesAGifWhoseCodesStopShort() {
        VERIFY_MENTIONS(refusalOf(gifOf(2, 2, gifColours_, gifFrame({0, 0, 2, 2}, {1, 2, 3}))), "damaged");
    }

    void readsWebpUprightWithAlphaAndProfile() {
        const Opened file = opened(muxed([](WebPMux* mux) {
            const QByteArray still = webpOf(2, hex("c8640301 040506ff"));
            const QByteArray exif = exifWith(8);
            const QByteArray profile = profileFor(3);
            const std::array parts{webpData(still), webpData(exif), webpData(profile)};
            WebPMuxSetImage(mux, &parts[0], 1);
            WebPMuxSetChunk(mux, "EXIF", &parts[1], 1);
            WebPMuxSetChunk(mux, "ICCP", &parts[2], 1);
        }));
        QCOMPARE(file.image, imageOf({1, 2, 3}, {4, 5, 6, 200, 100, 3}));
        QCOMPARE(file.alphas(), (Samples{255, 1}));
        QCOMPARE(file.colourProfile, profileFor(3));
    }

    void readsTheFirstFrameOfAWebpAnimation() {
        const Opened file = opened(muxed([](WebPMux* mux) {
            const QByteArray still = webpOf(1, hex("c8640302"));
            const WebPMuxAnimParams parameters{};
            WebPMuxSetAnimationParams(mux, &parameters);
            for (const int x : {2, 0}) {
                WebPMuxFrameInfo frame{};
                frame.bitstream = webpData(still);
                frame.x_offset = x;
                frame.id = WEBP_CHUNK_ANMF;
                WebPMuxPushFrame(mux, &frame, 1);
            }
        }));
        QCOMPARE(file.samples(), (Samples{0, 0, 0, 0, 0, 0, 200, 100, 3}));
        QCOMPARE(file.alphas(), (Samples{0, 0, 2}));
        VERIFY_MENTIONS(file.notices, "Page 1 of 2");
    }
};

PIXELSCOPE_SUITE(BmpGifWebpTest)

} // namespace pixelscope::test

#include "bmp_gif_webp_test.moc"
