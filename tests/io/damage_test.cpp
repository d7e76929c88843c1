#include "tests/io/file_makers.h"
#include "tests/io/opening.h"
#include "tests/io/tiff_maker.h"

#include <cstdio>

#include <jpeglib.h>

namespace pixelscope::test {

class DamageTest : public QObject {
    Q_OBJECT

    static void addWholeFiles() {
        QTest::addColumn<QByteArray>("bytes");
        const Image image = largeNoise({12, 10, 3});
        const QByteArray samples = rawBytes(image);
        QTest::newRow("PNG") << savedBytes({image}, "png");
        QTest::newRow("PNM") << savedBytes({image}, "ppm");
        QTest::newRow("JPEG") << jpegOf(12, 3, samples);
        QTest::newRow("progressive JPEG") << jpegOf(12, 3, samples, jpeg_simple_progression);
        QTest::newRow("arithmetic JPEG") << jpegOf(12, 3, samples,
                                                   [](j_compress_ptr jpeg) { jpeg->arith_code = TRUE; });
        QTest::newRow("TIFF strips") << tiffOf(tiffRecipeOf(image, {{TIFFTAG_ROWSPERSTRIP, 3}}));
        QTest::newRow("TIFF tiles") << tiffOf(
            tiffRecipeOf(image, {{TIFFTAG_TILEWIDTH, 16}, {TIFFTAG_COMPRESSION, COMPRESSION_LZW}}));
        QTest::newRow("turned TIFF") << tiffOf(tiffRecipeOf(image, {{TIFFTAG_ORIENTATION, 6}}), "wb8");
        QTest::newRow("BMP") << BmpRecipe{12, 10, 24, samples}.bytes();
        QTest::newRow("BMP runs")
            << BmpRecipe{3, 2, 4, hex("0310 0000 0003 0100 0001"), hex("01020300 04050600"), 2}.bytes();
        QTest::newRow("GIF") << gifOf(3, 2, samples.first(12), gifFrame({0, 0, 3, 2}, {0, 1, 2, 3, 2, 1}));
        QTest::newRow("WebP") << webpOf(9, samples);
    }

private Q_SLOTS:
    void aCutFileIsRefusedUnlessEveryPixelIsLeft_data() { addWholeFiles(); }

    void aCutFileIsRefusedUnlessEveryPixelIsLeft() {
        QFETCH(const QByteArray, bytes);
        const Folder folder;
        const Image whole = opened(bytes).image;
        std::mt19937 random(3);
        for (qsizetype cut = 1; cut <= bytes.size(); cut += cut < 40 ? 1 : between(random, 1, 20)) {
            const Path path = folder.write(bytes.chopped(cut));
            QVERIFY2(!refusalOf(path).isEmpty() || opened(path).image == whole, qPrintable(QString::number(cut)));
        }
    }

    /// Not every format can notice, but none may crash or hand out memory that it never wrote.
    void aChangedFileIsRefusedOrReadsAlikeEachTime_data() { addWholeFiles(); }

    void aChangedFileIsRefusedOrReadsAlikeEachTime() {
        QFETCH(const QByteArray, bytes);
        const Folder folder;
        std::mt19937 random(4);
        for (int round = 0; round < 60; ++round) {
            QByteArray changed = bytes;
            char& byte = changed[between(random, 0, static_cast<int>(bytes.size()) - 1)];
            byte = static_cast<char>(byte ^ (1 << between(random, 0, 7)));
            const Path path = folder.write(changed);
            if (refusalOf(path).isEmpty()) {
                QCOMPARE(opened(path).image, opened(path).image);
            }
        }
    }

    void aFalseSizeIsRefusedFromTheHeader_data() {
        QTest::addColumn<int>("width");
        QTest::addColumn<int>("height");
        QTest::addColumn<QString>("cause");
        QTest::newRow("too wide") << maxSide + 1 << 1 << "limit of 1048576";
        QTest::newRow("too many pixels") << 46341 << 46341 << "2147483647 in all";
        QTest::newRow("far too large") << 2'000'000'000 << 2'000'000'000 << "limit of 1048576";
        QTest::newRow("more than the file holds") << 16000 << 16000 << "file is";
    }

    void aFalseSizeIsRefusedFromTheHeader() {
        QFETCH(const int, width);
        QFETCH(const int, height);
        QFETCH(const QString, cause);
        const QByteArray data(64, 1);
        std::vector files{PngRecipe{width, height, 8, 2, data}.bytes(), BmpRecipe{width, height, 24, data}.bytes(),
                          BmpRecipe{width, height, 8, hex("0101 0001"), data, 1}.bytes(),
                          QStringLiteral("P6 %1 %2 255 ").arg(width).arg(height).toLatin1() + data,
                          QStringLiteral("P2 %1 %2 255 1 2 3").arg(width).arg(height).toLatin1()};
        for (const int compression : {COMPRESSION_NONE, COMPRESSION_LZW, COMPRESSION_ADOBE_DEFLATE, COMPRESSION_JPEG}) {
            files.push_back(rawTiffOf(
                {{TIFFTAG_IMAGEWIDTH, width}, {TIFFTAG_IMAGELENGTH, height}, {TIFFTAG_COMPRESSION, compression}},
                data));
        }
        if (width <= 0xFFFF) {
            const QByteArray size = bigEndian(height, 2) + bigEndian(width, 2);
            files.push_back(jpegOf(8, 1, data).replace(hex("000b 08 0008 0008"), hex("000b 08") + size));
            files.push_back(
                jpegOf(8, 1, data, jpeg_simple_progression).replace(hex("000b 08 0008 0008"), hex("000b 08") + size));
            files.push_back(gifOf(width, height, data.first(12), gifFrame({0, 0, width, height}, {1})));
        }
        const Folder folder;
        for (const QByteArray& bytes : files) {
            VERIFY_MENTIONS(inputErrorOf([&] { ImageFile(folder.write(bytes)).layout(); }), cause);
        }
    }

    void theLongestSideIsAllowed() {
        const Image image = largeNoise({maxSide, 1});
        for (const char* extension : {"png", "tif", "pgm"}) {
            QCOMPARE(opened(savedBytes({image}, extension)).image, image);
        }
    }
};

PIXELSCOPE_SUITE(DamageTest)

} // namespace pixelscope::test

#include "damage_test.moc"
