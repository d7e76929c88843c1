#include "tests/io/file_makers.h"
#include "tests/io/opening.h"
#include "tests/io/tiff_maker.h"

#include <cstdio>

#include <jpeglib.h>

namespace pixelscope::test {

class PixelSizeTest : public QObject {
    Q_OBJECT

    static std::optional<PixelSize> ofTiff(double x, double y, int unit, int orientation = 1,
                                           const char* description = "") {
        return opened(tiffOf(TiffRecipe{1,
                                        1,
                                        "A",
                                        {{TIFFTAG_RESOLUTIONUNIT, unit}, {TIFFTAG_ORIENTATION, orientation}},
                                        [=](TIFF* tiff) {
                                            TIFFSetField(tiff, TIFFTAG_XRESOLUTION, x);
                                            TIFFSetField(tiff, TIFFTAG_YRESOLUTION, y);
                                            TIFFSetField(tiff, TIFFTAG_IMAGEDESCRIPTION, description);
                                        }}))
            .pixelSize;
    }

    static QByteArray densityChunk(int perMetre) {
        return pngChunkOf("pHYs", bigEndian(perMetre, 4).repeated(2) + hex("01"));
    }

    static std::optional<PixelSize> ofPng(int perMetre) {
        return opened(PngRecipe{1, 1, 8, 0, hex("00 01"), densityChunk(perMetre)}.bytes()).pixelSize;
    }

    static std::optional<PixelSize> ofJpeg(UINT16 density, UINT8 unit) {
        return opened(jpegOf(1, 1, "A",
                             [=](j_compress_ptr jpeg) {
                                 jpeg->X_density = jpeg->Y_density = density;
                                 jpeg->density_unit = unit;
                             }))
            .pixelSize;
    }

    static Picture calibrated(const PixelSize& size) { return {.image = flatImage({1, 1}, 1), .pixelSize = size}; }

private Q_SLOTS:
    void comesFromADensity() {
        QVERIFY(areAlike(ofTiff(200, 400, RESUNIT_INCH), PixelSize{0.005, 0.0025, {}, "inch"}));
        QVERIFY(areAlike(ofTiff(200, 400, RESUNIT_INCH, 6), PixelSize{0.0025, 0.005, {}, "inch"}));
        QVERIFY(areAlike(ofTiff(20000, 20000, RESUNIT_CENTIMETER), PixelSize{0.5, 0.5, {}, "µm"}));
        QVERIFY(areAlike(ofPng(10000), PixelSize{0.01, 0.01, {}, "cm"}));
        QVERIFY(areAlike(ofPng(4'000'000), PixelSize{0.25, 0.25, {}, "µm"}));
        QVERIFY(areAlike(ofJpeg(500, 1), PixelSize{0.002, 0.002, {}, "inch"}));
        QVERIFY(areAlike(ofJpeg(500, 2), PixelSize{0.002, 0.002, {}, "cm"}));
    }

    void isInImageJsUnit() {
        QVERIFY(areAlike(ofTiff(4, 4, RESUNIT_NONE, 1, "ImageJ=1\nunit=um"), PixelSize{0.25, 0.25, {}, "µm"}));
        QVERIFY(areAlike(ofTiff(40000, 40000, RESUNIT_CENTIMETER, 1, "ImageJ=1\nunit=um"),
                         PixelSize{0.25, 0.25, {}, "µm"}));
    }

    void doesNotComeFromADefault() {
        QVERIFY(!ofTiff(72, 72, RESUNIT_INCH) && !ofTiff(96, 96, RESUNIT_INCH) && !ofTiff(0, 0, RESUNIT_INCH));
        QVERIFY(!ofTiff(1, 1, RESUNIT_CENTIMETER) && !ofTiff(28.346, 28.346, RESUNIT_CENTIMETER) &&
                !ofTiff(5, 5, RESUNIT_NONE));
        QVERIFY(!ofPng(2834) && !ofPng(2835) && !ofPng(3779) && !ofPng(3780) && !ofPng(0));
        QVERIFY(!ofJpeg(1, 0) && !ofJpeg(100, 0) && !ofJpeg(1, 1) && !ofJpeg(72, 1) && !ofJpeg(28, 2) &&
                !ofJpeg(38, 2));
    }

    void survivesEachFormatThatHoldsIt() {
        std::mt19937 random(1);
        const auto length = [&] { return between(random, 1, 9999) * std::pow(10.0, between(random, -6, 1)); };
        for (int round = 0; round < 60; ++round) {
            const PixelSize size{length(), length(), round % 2 == 0 ? std::optional(length()) : std::nullopt,
                                 QStringList{"µm", "nm", "cm", "inch", "m", "光年 \\u0041"}[between(random, 0, 5)]};
            for (const char* extension : {"png", "jpg", "tif"}) {
                const Opened file = opened(savedBytes(calibrated(size), extension));
                QVERIFY2(areAlike(file.pixelSize, size, 1e-9), extension);
                QCOMPARE(file.metadataNames() + file.notices, "");
            }
        }
        for (const PixelSize& size :
             {PixelSize{1.0 / 72, 1.0 / 72, {}, "inch"}, {1, 1, {}, "cm"}, {2e-11, 2e-11, {}, "m"}}) {
            for (const char* extension : {"png", "jpg", "tif", "ome.tif"}) {
                QVERIFY2(areAlike(opened(savedBytes(calibrated(size), extension)).pixelSize, size), extension);
            }
        }
    }

    void isWrittenAsOtherProgramsReadIt() {
        const Picture scan = calibrated({1.0 / 300, 1.0 / 300, {}, "inch"});
        QVERIFY(savedBytes(scan, "png").contains(densityChunk(11811)));
        QVERIFY(savedBytes(scan, "jpg").contains("JFIF" + hex("00 0101 01 012c 012c")));
        QVERIFY(!savedBytes(scan, "tif").contains("ImageJ"));
    }

    void aChangedDensityOutranksTheComment() {
        const Picture picture = calibrated({0.25, 0.25, 2, "µm"});
        const PixelSize halved{0.5, 0.5, {}, "µm"};
        QVERIFY(areAlike(
            opened(savedBytes(picture, "png").replace(densityChunk(4'000'000), densityChunk(2'000'000))).pixelSize,
            halved));
        QVERIFY(areAlike(opened(savedBytes(picture, "jpg").replace(hex("02 9c40 9c40"), hex("02 4e20 4e20"))).pixelSize,
                         halved));
    }

    void isNamedWhereItIsLost() {
        const Folder folder;
        for (const char* name : {"a.pgm", "a.ome.tif"}) {
            QCOMPARE(english(savePicture(calibrated({2, 2, {}, "steps"}), folder / name)),
                     {"Metadata is left out: pixel size."});
            QVERIFY(!opened(folder / name).pixelSize);
        }
    }
};

PIXELSCOPE_SUITE(PixelSizeTest)

} // namespace pixelscope::test

#include "pixel_size_test.moc"
