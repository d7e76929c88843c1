#include "tests/io/file_makers.h"
#include "tests/io/opening.h"

#include <png.h>

namespace pixelscope::test {

class PngTest : public QObject {
    Q_OBJECT

    /// The plain rows. libpng aborts on an error.
    static QByteArray readByLibpng(QByteArrayView rest) {
        png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
        png_infop info = png_create_info_struct(png);
        png_set_benign_errors(png, 0);
        png_set_read_fn(png, &rest, [](png_structp reader, png_bytep to, std::size_t count) {
            auto& bytes = *static_cast<QByteArrayView*>(png_get_io_ptr(reader));
            std::memcpy(to, bytes.data(), count);
            bytes = bytes.sliced(static_cast<qsizetype>(count));
        });
        png_read_png(png, info, PNG_TRANSFORM_IDENTITY, nullptr);
        QByteArray rows;
        for (png_bytep row : std::span(png_get_rows(png, info), png_get_image_height(png, info))) {
            rows += QByteArrayView(row, static_cast<qsizetype>(png_get_rowbytes(png, info)));
        }
        png_destroy_read_struct(&png, &info, nullptr);
        return rows;
    }

    static QByteArray interleaved(const Picture& picture) {
        const Image& image = picture.image;
        QByteArray rows;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                for (int band = 0; band < image.channels() + (picture.alpha ? 1 : 0); ++band) {
                    const double value =
                        band < image.channels() ? image.sample(x, y, band) : picture.alpha->sample(x, y, 0);
                    rows += bigEndian(static_cast<int>(value), static_cast<int>(sampleBytes(image.type())));
                }
            }
        }
        return rows;
    }

private Q_SLOTS:
    void stretchesLowDepthGrey() {
        QCOMPARE(opened(PngRecipe{2, 1, 1, 0, hex("00 40")}.bytes()).samples(), (Samples{0, 255}));
        QCOMPARE(opened(PngRecipe{4, 1, 2, 0, hex("00 1b")}.bytes()).samples(), (Samples{0, 85, 170, 255}));
        QCOMPARE(opened(PngRecipe{2, 1, 4, 0, hex("00 1e")}.bytes()).samples(), (Samples{17, 238}));
    }

    void keepsAlphaApart() {
        const Opened grey = opened(PngRecipe{2, 1, 16, 4, hex("00 0102 0000 0304 8000")}.bytes());
        QCOMPARE(grey.samples(), (Samples{258, 772}));
        QCOMPARE(grey.alphas(), (Samples{0, 32768}));

        const QByteArray key = pngChunkOf("tRNS", hex("0001 0002 0003"));
        const Opened keyed = opened(PngRecipe{2, 1, 8, 2, hex("00 010203 010204"), key}.bytes());
        QCOMPARE(keyed.samples(), (Samples{1, 2, 3, 1, 2, 4}));
        QCOMPARE(keyed.alphas(), (Samples{0, 255}));
        QCOMPARE(opened(PngRecipe{2, 1, 16, 0, hex("00 0201 0102"), pngChunkOf("tRNS", hex("0102"))}.bytes()).alphas(),
                 (Samples{65535, 0}));
        QCOMPARE(opened(PngRecipe{2, 1, 4, 0, hex("00 3e"), pngChunkOf("tRNS", hex("0003"))}.bytes()).alphas(),
                 (Samples{0, 255}));
    }

    void looksUpPalettes() {
        const QByteArray colours = pngChunkOf("PLTE", hex("010203 040506")) + pngChunkOf("tRNS", hex("09"));
        const Opened colour = opened(PngRecipe{2, 1, 2, 3, hex("00 40"), colours}.bytes());
        QCOMPARE(colour.samples(), (Samples{4, 5, 6, 1, 2, 3}));
        QCOMPARE(colour.alphas(), (Samples{255, 9}));

        const QByteArray greys = pngChunkOf("PLTE", hex("070707 030303"));
        QCOMPARE(opened(PngRecipe{2, 1, 8, 3, hex("00 0100"), greys}.bytes()).samples(), (Samples{3, 7}));
        VERIFY_MENTIONS(refusalOf(PngRecipe{2, 1, 8, 3, hex("00 0102"), greys}.bytes()), "palette");
    }

    void undoesEveryFilter() {
        const QByteArray rows = hex("04 0a05  00 1464  01 1ef0  02 0102  03 0304  04 0506");
        QCOMPARE(opened(PngRecipe{2, 6, 8, 0, rows}.bytes()).samples(),
                 (Samples{10, 15, 20, 100, 30, 14, 31, 16, 18, 21, 23, 29}));
        VERIFY_MENTIONS(refusalOf(PngRecipe{2, 1, 8, 0, hex("05 0102")}.bytes()), "damaged");
    }

    void agreesWithLibpngOnRandomlyFilteredRows() {
        std::mt19937 random(6);
        for (int round = 0; round < 200; ++round) {
            const int colourType = 2 * between(random, 0, 3);
            const int bands = std::array{1, 3, 2, 4}[static_cast<std::size_t>(colourType / 2)];
            PngRecipe recipe{between(random, 1, 12), 8, 8 * between(random, 1, 2), colourType, {}};
            for (int y = 0; y < recipe.height; ++y) {
                recipe.rows += static_cast<char>(between(random, 0, 4));
                for (int byte = 0; byte < recipe.width * bands * recipe.depth / 8; ++byte) {
                    // Small steps make the ties in which Paeth's order matters.
                    recipe.rows += static_cast<char>(round % 2 == 0 ? between(random, 0, 255) : between(random, -2, 2));
                }
            }
            const Opened file = opened(recipe.bytes());
            QCOMPARE(interleaved(file), readByLibpng(recipe.bytes()));
            QCOMPARE(interleaved(file), readByLibpng(savedBytes(file, "png")));
        }
    }

    void readsPixelsHoweverTheyAreCutIntoChunks() {
        std::mt19937 random(7);
        for (int round = 0; round < 100; ++round) {
            const Image image =
                noiseImage({between(random, 1, 600), 1, 1, SampleType::U8, between(random, 1, 255)}, random);
            const QByteArray stream = qCompress(hex("00") + rawBytes(image), round % 10).mid(4);
            QByteArray chunks;
            for (qsizetype at = 0, length = 0; at < stream.size(); at += length) {
                length = between(random, 0, 1 + round % 7 * 3);
                chunks += pngChunkOf("IDAT", stream.mid(at, length));
            }
            const QByteArray start = PngRecipe{image.width(), 1, 8, 0, {}}.bytes().first(33);
            QCOMPARE(opened(start + chunks + pngChunkOf("IEND", {})).samples(), samplesOf(image));
        }
    }

    void writesBandsThatLibpngJoins() {
        for (const Image& image : {largeNoise({1100, 1000, 3}), flatImage({1100, 1000, 3}, 9)}) {
            const QByteArray bytes = savedBytes({image}, "png");
            QVERIFY(readByLibpng(bytes) == rawBytes(image));
            QCOMPARE(ImageFile(Folder().write(bytes)).read().image, image);
        }
    }

    void spreadsInterlacedPasses() {
        const QByteArray passes = hex("00 01  00 03  00 0709  00 02 00 08  00 040506");
        QCOMPARE(opened(PngRecipe{3, 3, 8, 0, passes, {}, {}, true}.bytes()).samples(),
                 (Samples{1, 2, 3, 4, 5, 6, 7, 8, 9}));
    }

    void findsTheOrientationOnEitherSideOfThePixels() {
        const QByteArray exif = pngChunkOf("eXIf", exifWith(8));
        for (const PngRecipe& recipe :
             {PngRecipe{2, 1, 8, 0, hex("00 0102"), exif}, {2, 1, 8, 0, hex("00 0102"), {}, exif}}) {
            QCOMPARE(opened(recipe.bytes()).image, imageOf({1, 2}, {2, 1}));
        }
    }

    void ignoresWhatDoesNotTouchTheSamples() {
        const QByteArray badCheck = pngChunkOf("tEXt", "a").chopped(4) + "oops";
        const QByteArray chunks = pngChunkOf("gAMA", bigEndian(100000, 4)) + pngChunkOf("iCCP", "broken") + badCheck +
                                  pngChunkOf("sBIT", hex("04")) + pngChunkOf("eXIf", "MM") +
                                  pngChunkOf("prVt", QByteArray(9'000'000, 'x'));
        const Opened file = opened(PngRecipe{2, 1, 8, 0, hex("00 1080"), chunks}.bytes() + "trailing");
        QCOMPARE(file.samples(), (Samples{16, 128}));
        QCOMPARE(file.notices, "");
    }

    void ignoresAnOptionalChunkThatFailsItsChecksum() {
        const QByteArray profile = "p" + hex("0000") + qCompress(profileFor(1)).mid(4);
        for (const QByteArray& chunk :
             {pngChunkOf("eXIf", exifWith(6)), pngChunkOf("tRNS", hex("0001")), pngChunkOf("iCCP", profile)}) {
            const auto isPlain = [](const Opened& file) {
                return file.image.width() == 2 && !file.alpha && file.colourProfile.isEmpty();
            };
            QVERIFY(!isPlain(opened(PngRecipe{2, 1, 8, 0, hex("00 0102"), chunk}.bytes())));
            const Opened file = opened(PngRecipe{2, 1, 8, 0, hex("00 0102"), chunk.chopped(4) + "oops"}.bytes());
            QVERIFY(isPlain(file));
            VERIFY_MENTIONS(file.notices, chunk.mid(4, 4));
        }
    }

    void readsApplesVariant() {
        const QByteArray start =
            PngRecipe{2, 1, 8, 6, {}}.bytes().first(33).insert(8, pngChunkOf("CgBI", hex("50002006")));
        const QByteArray bare = qCompress(hex("00 030201ff 06050480")).mid(6).chopped(4);
        const Opened file = opened(start + pngChunkOf("IDAT", bare) + pngChunkOf("IEND", {}));
        QCOMPARE(file.samples(), (Samples{1, 2, 3, 4, 5, 6}));
        QCOMPARE(file.alphas(), (Samples{255, 128}));
        QVERIFY(file.premultiplied);
    }

    void noticesAnAnimation() {
        VERIFY_MENTIONS(opened(PngRecipe{1, 1, 8, 0, hex("00 01"), {}, pngChunkOf("fdAT", "")}.bytes()).notices,
                        "further frames");
    }

    void refusesPixelsThatFailEitherChecksum() {
        const QByteArray good = PngRecipe{2, 1, 8, 0, hex("00 0102")}.bytes();
        const QByteArray stream = qCompress(hex("00 0102")).mid(4);
        const QByteArray chunk = pngChunkOf("IDAT", stream);
        for (const QByteArray& bad : {chunk.chopped(4) + "oops", pngChunkOf("IDAT", stream.chopped(4) + "oops"),
                                      pngChunkOf("IDAT", stream.chopped(4)) + pngChunkOf("IDAT", "oops")}) {
            VERIFY_MENTIONS(refusalOf(QByteArray(good).replace(chunk, bad)), "damaged");
        }
        QVERIFY(!refusalOf(PngRecipe{2, 2, 8, 0, hex("00 0102")}.bytes()).isEmpty());
    }
};

PIXELSCOPE_SUITE(PngTest)

} // namespace pixelscope::test

#include "png_test.moc"
