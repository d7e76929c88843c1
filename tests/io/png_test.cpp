#include "tests/io/file_makers.h"
#include "tests/io/opening.h"

namespace pixelscope::test {

class PngTest : public QObject {
    Q_OBJECT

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
