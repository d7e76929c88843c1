#include "tests/io/file_makers.h"
#include "tests/io/opening.h"
#include "tests/io/tiff_maker.h"

#include <cstdio>

#include <jpeglib.h>

namespace pixelscope::test {

class MetadataTest : public QObject {
    Q_OBJECT

    static QByteArray tiffWith(int tag, const QByteArray& text) {
        return rawTiffOf({{TIFFTAG_IMAGEWIDTH, 1}, {TIFFTAG_IMAGELENGTH, 1}}, "A", {{tag, text}});
    }

    static QByteArray tiffOfDensity(double perInch) {
        return tiffOf(TiffRecipe{1, 1, "A", {}, [=](TIFF* tiff) {
                                     TIFFSetField(tiff, TIFFTAG_XRESOLUTION, perInch);
                                     TIFFSetField(tiff, TIFFTAG_YRESOLUTION, perInch);
                                 }});
    }

    static QByteArray pngWith(const char* type, const QByteArray& data) {
        return PngRecipe{1, 1, 8, 0, hex("00 01"), pngChunkOf(type, data)}.bytes();
    }

    static QString lossesOver(const QByteArray& old, const std::string& name) {
        return english(lossesOfReplacing(Folder().write(old, name), {flatImage({1, 1, 3, SampleType::U8}, 1)}))
            .join(", ");
    }

private Q_SLOTS:
    void isNamedWhereItIsDropped_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("names");
        const QByteArray jpeg = jpegOf(1, 1, "A");
        const QByteArray exif = "Exif" + hex("0000");
        QTest::newRow("TIFF of 72 dpi") << tiffOfDensity(72) << "";
        QTest::newRow("TIFF of 300 dpi") << tiffOfDensity(300) << "";
        QTest::newRow("TIFF with its shape") << tiffWith(TIFFTAG_IMAGEDESCRIPTION, "{\"shape\": [1, 1]}") << "";
        QTest::newRow("ImageJ") << tiffWith(TIFFTAG_IMAGEDESCRIPTION, "ImageJ=1.53t\nmax=9") << "";
        QTest::newRow("ImageJ with an origin")
            << tiffWith(TIFFTAG_IMAGEDESCRIPTION, "ImageJ=1.53t\nxorigin=5") << "ImageJ description";
        QTest::newRow("OME") << tiffWith(TIFFTAG_IMAGEDESCRIPTION, "<?xml?><OME/>") << "OME-XML";
        QTest::newRow("GeoTIFF") << tiffWith(34737, "WGS 84|") << "GeoTIFF tags";
        QTest::newRow("a microscope's tag") << tiffWith(34682, "[Beam]") << "private tags";
        QTest::newRow("PNG of 96 dpi") << pngWith("pHYs", hex("00000ec4 00000ec4 01")) << "";
        QTest::newRow("PNG of square pixels") << pngWith("pHYs", hex("00000005 00000005 00")) << "";
        QTest::newRow("PNG of 300 dpi") << pngWith("pHYs", hex("00002e23 00002e23 01")) << "";
        QTest::newRow("PNG significant bits") << pngWith("sBIT", hex("05")) << "PNG colour chunks";
        QTest::newRow("PNG text") << pngWith("tEXt", "Title" + hex("00") + "a") << "text";
        QTest::newRow("plain JPEG") << jpeg << "";
        QTest::newRow("JPEG with an orientation alone")
            << withJpegSegment(jpeg, JPEG_APP0 + 1, exif + exifWith(3)) << "";
        QTest::newRow("JPEG of a camera")
            << withJpegSegment(jpeg, JPEG_APP0 + 1, exif + tiffWith(TIFFTAG_MAKE, "a")) << "EXIF";
        QTest::newRow("JPEG with XMP") << withJpegSegment(jpeg, JPEG_APP0 + 1, "http://ns.adobe.com/xap/1.0/") << "XMP";
        QTest::newRow("JPEG of oblong pixels")
            << jpegOf(1, 1, "A", [](j_compress_ptr made) { made->X_density = 2; }) << "pixel size";
    }

    void isNamedWhereItIsDropped() {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, names);
        const Folder folder;
        for (const char* name : {"a.tif", "a.png"}) {
            QCOMPARE(english(savePicture(opened(bytes), folder / name)),
                     names.isEmpty() ? QStringList() : QStringList{"Metadata is left out: " + names + "."});
            QCOMPARE(opened(folder / name).metadataNames(), "");
        }
        QCOMPARE(lossesOver(bytes, "old.tif"), opened(bytes).pixelSize ? "pixel size" : names);
    }

    void replacingLosesWhatIsNotRead() {
        const TiffRecipe page{1, 1, "A"};
        QCOMPARE(lossesOver(tiffOf(std::vector(21, page)), "a.tif"), "further pages (20)");
        QCOMPARE(
            lossesOver(tiffOf({page, TiffRecipe{1, 1, "A", {{TIFFTAG_SUBFILETYPE, FILETYPE_REDUCEDIMAGE}}}}), "a.tif"),
            "copies at lower resolutions");
        QCOMPARE(lossesOver(rawTiffOf({{TIFFTAG_IMAGEWIDTH, 1}, {TIFFTAG_IMAGELENGTH, 1}, {TIFFTAG_SAMPLESPERPIXEL, 5}},
                                      "ABCDE"),
                            "a.tif"),
                 "further bands (2)");
        QCOMPARE(lossesOver(tiffWith(TIFFTAG_DNGVERSION, "1"), "a.tif"), "an image that cannot be read");
        const QByteArray frames =
            (pngChunkOf("fcTL", {}) + pngChunkOf("fdAT", {}) + pngChunkOf("fdAT", {})).repeated(3);
        QCOMPARE(lossesOver(PngRecipe{1, 1, 8, 0, hex("00 01"), pngChunkOf("fcTL", {}), frames}.bytes(), "a.png"),
                 "further frames (3)");
        QCOMPARE(lossesOver(gifOf(1, 1, QByteArray(12, 0), gifFrame({0, 0, 1, 1}, {1}).repeated(5)), "a.png"),
                 "further pages (4)");
    }

    void premultipliedAlphaNeverPassesForStraight() {
        const Folder folder;
        for (const int kind : {EXTRASAMPLE_ASSOCALPHA, EXTRASAMPLE_UNASSALPHA}) {
            const bool premultiplied = kind == EXTRASAMPLE_ASSOCALPHA;
            const Opened file = opened(rawTiffOf({{TIFFTAG_IMAGEWIDTH, 1},
                                                  {TIFFTAG_IMAGELENGTH, 1},
                                                  {TIFFTAG_SAMPLESPERPIXEL, 2},
                                                  {TIFFTAG_EXTRASAMPLES, kind}},
                                                 "AB"));
            QVERIFY(savePicture(file, folder / "a.tif").isEmpty());
            QCOMPARE(opened(folder / "a.tif").premultiplied, premultiplied);
            QCOMPARE(english(savePicture(file, folder / "a.png")).join(u' ').contains("premultiplied"), premultiplied);
        }
    }
};

PIXELSCOPE_SUITE(MetadataTest)

} // namespace pixelscope::test

#include "metadata_test.moc"
