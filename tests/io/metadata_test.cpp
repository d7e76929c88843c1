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

    void pngColourChunksAreCarriedByPngAlone() {
        const Folder folder;
        const QByteArray chunks = pngChunkOf("gAMA", bigEndian(100000, 4)) + pngChunkOf("cICP", hex("09100001"));
        const QByteArray bytes = PngRecipe{1, 1, 8, 0, hex("00 01"), chunks}.bytes();
        QCOMPARE(savePicture(opened(bytes), folder / "a.png"), Messages());
        QCOMPARE(opened(folder / "a.png").pngColour, chunks);
        QCOMPARE(english(savePicture(opened(bytes), folder / "a.tif")), {"Metadata is left out: PNG colour chunks."});
        QCOMPARE(lossesOfReplacing(folder / "a.png", opened(bytes)), Messages());
        QCOMPARE(lossesOver(bytes, "a.png"), "PNG colour chunks");
    }

    void givesTheMainExifFields() {
        const auto entry = [](int tag, int type, int count, int value) {
            return littleEndian(tag, 2) + littleEndian(type, 2) + littleEndian(count, 4) + littleEndian(value, 4);
        };
        // Three fractions at 8, a date at 32, the EXIF directory at 52, and the first one at 130.
        const QByteArray exif =
            hex("49492a00 82000000 0a000000 c4090000 1c000000 0a000000 32000000 01000000") + "2024:05:06 07:08:09" +
            hex("00 0600") + entry(0x829A, 5, 1, 8) + entry(0x829D, 5, 1, 16) + entry(0x8827, 3, 1, 400) +
            entry(0x9003, 2, 20, 32) + entry(0x920A, 5, 1, 24) + entry(0xA434, 2, 2, 'L') + hex("00000000 0300") +
            entry(0x10F, 2, 3, 'A' | ' ' << 8) + entry(0x110, 2, 2, 0xB5) + entry(0x8769, 4, 1, 52) + hex("00000000");
        for (const QByteArray& bytes :
             {withJpegSegment(jpegOf(1, 1, "A"), JPEG_APP0 + 1, "Exif" + hex("0000") + exif), pngWith("eXIf", exif)}) {
            QStringList fields;
            for (const FileFacts::Field& field : ImageFile(Folder().write(bytes)).facts().exif) {
                fields << field.name + "=" + field.value;
            }
            QCOMPARE(fields.join(u'|'),
                     "Make=A|Model=µ|LensModel=L|DateTimeOriginal=2024-05-06 07:08:09|"
                     "ExposureTime=1/250 s|FNumber=f/2.8|PhotographicSensitivity=400|FocalLength=50 mm");
        }
    }

    void givesTheDescriptionOfAProfile() {
        const auto descriptionOf = [](const QByteArray& tag) {
            const QByteArray profile = profileFor(1).first(128) + bigEndian(1, 4) + "desc" + bigEndian(144, 4) +
                                       bigEndian(tag.size(), 4) + tag;
            return ImageFile(Folder().save({flatImage({1, 1}, 1), {}, profile}, "a.tif")).facts().profile;
        };
        QCOMPARE(descriptionOf("desc" + hex("00000000 00000005") + "Grey" + hex("00 0000")), "Grey");
        QCOMPARE(
            descriptionOf("mluc" + hex("00000000 00000001 0000000c") + "enUS" + hex("00000004 0000001c 0050 00b3")),
            "P³");
        QCOMPARE(descriptionOf("mluc"), "ICC");
        QCOMPARE(ImageFile(Folder().write(jpegOf(1, 1, "A"))).facts().profile, "");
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
