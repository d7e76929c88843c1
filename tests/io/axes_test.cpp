#include "tests/io/file_makers.h"
#include "tests/io/opening.h"
#include "tests/io/tiff_maker.h"

namespace pixelscope::test {

class AxesTest : public QObject {
    Q_OBJECT

    /// Pages of one pixel.
    static ImageFile described(const QByteArray& description, int pages, int samples = 1) {
        std::vector recipes(static_cast<std::size_t>(pages), tiffRecipeOf(flatImage({1, 1, samples}, 1)));
        recipes[0].adjust = [&](TIFF* tiff) { TIFFSetField(tiff, TIFFTAG_IMAGEDESCRIPTION, description.constData()); };
        return ImageFile(Folder().write(tiffOf(recipes))).atPage(1);
    }

    static QByteArray image(const QByteArray& attributes, const QByteArray& children = "<TiffData/>") {
        return "<Image><Pixels SizeX='1' SizeY='1' " + attributes + ">" + children + "</Pixels></Image>";
    }

    static QByteArray ome(const QByteArray& images, const QByteArray& attributes = {}) {
        return "<?xml version='1.0' encoding='UTF-8'?><!-- A warning. --><OME " + attributes + ">" +
               QByteArray(5000, ' ') + images + "</OME>";
    }

    const QByteArray twoByTwo_ = "DimensionOrder='XYCZT' SizeC='2' SizeZ='2' SizeT='1'";

private Q_SLOTS:
    void followImageJsDescription() {
        ImageFile file =
            described("ImageJ=1.53t\nimages=12\nchannels=2\nslices=3\nframes=2\nfinterval=250\ntunit=ms\n", 12);
        QVERIFY((file.axes() == Axes{.size = {2, 3, 2}, .frameSeconds = 0.25}));
        QCOMPARE(file.notices() + file.read().metadata, Messages());
        QVERIFY((described("ImageJ=1.53t\nimages=4\n", 4).axes() == Axes{{1, 4, 1}}));
        QVERIFY((described("ImageJ=\nimages=6\nchannels=3\nframes=2\n", 2, 3).axes() == Axes{{1, 1, 2}}));
        QVERIFY(
            (described("ImageJ=1\nchannels=2\nslices=2\norder=zct\n", 4).axes().positionOf(2) == Position{1, 2, 1}));
        QVERIFY((described("Something else", 3).axes() == Axes{{1, 3, 1}}));
    }

    void followTheShapeOfTifffile() {
        ImageFile file = described(R"({"shape": [2, 3, 4, 1, 1], "axes": "CTZYX"})", 24);
        QVERIFY((file.axes().size == Position{2, 4, 3}));
        QVERIFY((file.axes().positionOf(6) == Position{1, 2, 2}));
        QCOMPARE(file.notices() + file.read().metadata, Messages());
        QVERIFY((described(R"({"shape": [2, 3, 1, 1], "axes": "CQYX"})", 6).axes() == Axes{{1, 6, 1}}));
    }

    void followTheSecondDescriptionOfMicroManager() {
        std::vector recipes(4, tiffRecipeOf(flatImage({1, 1}, 1)));
        recipes[0].adjust = [&](TIFF* tiff) {
            TIFFSetField(tiff, TIFFTAG_IMAGEDESCRIPTION, ome("<BinaryOnly MetadataFile='a.ome'/>").constData());
            TIFFSetField(tiff, TIFFTAG_MAKE, "ImageJ=1\nchannels=2\nslices=2\norder=zct\n");
        };
        const QByteArray bytes =
            tiffOf(recipes).replace(QByteArray("\x0F\x01\x02\0", 4), QByteArray("\x0E\x01\x02\0", 4));
        QVERIFY((ImageFile(Folder().write(bytes)).axes().positionOf(3) == Position{2, 1, 1}));
    }

    void aCalibrationOfTheValuesGetsANotice() {
        VERIFY_MENTIONS(english(described("ImageJ=1\ncf=0\nc0=5\nc1=2\n", 1).notices()).join(u' '), "not applied");
    }

    void followEachOrderOfOme() {
        const std::map<QByteArray, std::array<Position, 2>> secondAndSeventh{
            {"CZT", {{{2, 1, 1}, {1, 1, 2}}}}, {"CTZ", {{{2, 1, 1}, {1, 1, 4}}}}, {"ZCT", {{{1, 2, 1}, {1, 1, 2}}}},
            {"ZTC", {{{1, 2, 1}, {1, 1, 3}}}}, {"TCZ", {{{1, 1, 2}, {2, 1, 3}}}}, {"TZC", {{{1, 1, 2}, {1, 2, 3}}}}};
        for (const auto& [order, places] : secondAndSeventh) {
            for (const char* data :
                 {"", "<TiffData/>", "<TiffData IFD='0' PlaneCount='24'/>", "<TiffData IFD='0' NumPlanes='24'/>"}) {
                ImageFile file =
                    described(ome(image("DimensionOrder='XY" + order + "' SizeC='2' SizeZ='3' SizeT='4'", data)), 24);
                QVERIFY((file.axes().size == Position{2, 3, 4}));
                QVERIFY2(file.axes().positionOf(2) == places[0] && file.axes().positionOf(7) == places[1], order);
                QCOMPARE(file.notices() + file.read().metadata, Messages());
            }
        }
    }

    void followTiffDataInAnyOrder() {
        std::mt19937 random(1);
        for (int round = 0; round < 20; ++round) {
            Axes axes{{between(random, 2, 3), between(random, 1, 3), between(random, 1, 3)}};
            std::vector<Position> places;
            for (int page = 1; page <= axes.pageCount(); ++page) {
                places.push_back(axes.positionOf(page));
            }
            std::ranges::shuffle(places, random);
            QByteArrayList runs;
            for (const Position& place : places) {
                runs << QString::asprintf("<TiffData FirstC='%d' FirstZ='%d' FirstT='%d' IFD='%d'><UUID FileName='old "
                                          "name.tif'>urn:uuid:1</UUID></TiffData>",
                                          place.c - 1, place.z - 1, place.t - 1, static_cast<int>(runs.size()))
                            .toLatin1();
            }
            std::ranges::shuffle(runs, random);
            const QString sizes = QString::asprintf("DimensionOrder='XYZCT' SizeC='%d' SizeZ='%d' SizeT='%d'",
                                                    axes.size.c, axes.size.z, axes.size.t);
            // Micro-Manager gives the file itself no UUID.
            const Axes read =
                described(ome(image(sizes.toLatin1(), runs.join()), round % 2 == 0 ? "UUID='urn:uuid:1'" : ""),
                          axes.pageCount())
                    .axes();
            for (int page = 1; const Position& place : places) {
                QVERIFY(read.positionOf(page++) == place);
            }
        }
    }

    void countDirectoriesThatAreNoPages() {
        const QByteArray xml =
            ome(image("DimensionOrder='XYCZT' SizeC='2'", "<TiffData IFD='2'/><TiffData IFD='0' FirstC='1'/>"));
        const TiffRecipe first{
            1, 1, "A", {}, [&](TIFF* tiff) { TIFFSetField(tiff, TIFFTAG_IMAGEDESCRIPTION, xml.constData()); }};
        const TiffRecipe preview{1, 1, "B", {{TIFFTAG_SUBFILETYPE, FILETYPE_REDUCEDIMAGE}}};
        QCOMPARE(ImageFile(Folder().write(tiffOf({first, preview, TiffRecipe{1, 1, "C"}}))).axes().pageAt({.c = 1}), 2);
    }

    void takeNamesAndIntervalFromOme() {
        const QByteArray attributes =
            "DimensionOrder='XYCZT' SizeC='6' SizeZ='1' SizeT='2' TimeIncrement='2' TimeIncrementUnit='min'";
        const QByteArray channels =
            "<Channel Name='α &amp; β' SamplesPerPixel='3'/><Channel SamplesPerPixel='3' Color='255'/>";
        ImageFile file = described(ome(image(attributes, channels)), 4, 3);
        QVERIFY((file.axes() == Axes{{2, 1, 2}, {}, {"α & β", ""}, 120}));
        QCOMPARE(english(file.read().metadata), {"OME-XML"});
    }

    void areDroppedWhereTheyContradictTheFile_data() {
        QTest::addColumn<QByteArray>("description");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const QByteArray& text, const char* cause = "does not match") {
            QTest::newRow(name) << text << cause;
        };
        const auto runs = [&](const QByteArray& data) { return ome(image(twoByTwo_, data), "UUID='a'"); };
        row("too many images", "ImageJ=1\nimages=6\nchannels=2\nslices=3\n");
        row("a wrong count", "ImageJ=1\nimages=6\nchannels=2\nslices=2\n");
        row("a wrong product", "ImageJ=1\nimages=4\nchannels=3\n");
        row("negative sizes", "ImageJ=1\nimages=4\nchannels=-2\nslices=-2\n");
        row("a product that wraps", "ImageJ=1\nimages=4\nchannels=1073741825\nslices=4\n");
        row("an unknown order", "ImageJ=1\nimages=4\nchannels=2\nslices=2\norder=cc\n");
        row("too many planes", ome(image("DimensionOrder='XYCZT' SizeC='2' SizeZ='3'")));
        row("no order", ome(image("SizeC='2' SizeZ='2'")));
        row("another size", ome(image(twoByTwo_)).replace("SizeX='1'", "SizeX='2'"));
        row("a plane twice", runs("<TiffData PlaneCount='3'/><TiffData IFD='3'/>"));
        row("a page twice", runs("<TiffData PlaneCount='3'/><TiffData IFD='0' FirstC='1' FirstZ='1'/>"));
        row("a missing plane", runs("<TiffData PlaneCount='3'/>"));
        row("a missing page", runs("<TiffData IFD='1' PlaneCount='4'/>"));
        row("a plane outside", runs("<TiffData FirstC='2'/>"));
        row("another file", runs("<TiffData><UUID>b</UUID></TiffData>"), "set of OME-TIFF files");
        row("described elsewhere", ome("<BinaryOnly MetadataFile='a.ome'/>"), "set of OME-TIFF files");
        row("two series", ome(image(twoByTwo_).repeated(2)), "2 OME series");
        row("cut short", ome(image(twoByTwo_)).chopped(3), "cannot be read");
    }

    void areDroppedWhereTheyContradictTheFile() {
        QFETCH(const QByteArray, description);
        QFETCH(const QString, cause);
        ImageFile file = described(description, 4);
        QVERIFY((file.axes() == Axes{{1, 4, 1}}));
        VERIFY_MENTIONS(english(file.atPage(3).notices()).join(u' '), cause);
        QCOMPARE(file.read().metadata.size(), 1);
    }

    void areDroppedWherePagesDiffer() {
        const TiffRecipe first{1, 1, "A", {}, [](TIFF* tiff) {
                                   TIFFSetField(tiff, TIFFTAG_IMAGEDESCRIPTION, "ImageJ=1\nimages=2\nchannels=2");
                               }};
        VERIFY_MENTIONS(opened(tiffOf({first, TiffRecipe{2, 1, "BC"}})).notices, "does not match");
    }

    void aDirectoryIsNeverTakenForAPlane() {
        const ImageFile file = described("ImageJ=1.53t\nimages=3\nslices=3\n", 1);
        QCOMPARE(file.pageCount(), 1);
        VERIFY_MENTIONS(english(file.notices()).join(u' '), "pages that it does not hold");
    }

    void takeThePixelSizeInAnySpelling() {
        const PixelSize size{1, 1, 2, "µm"};
        for (const QByteArray unit : {"micron", "um", "µm", "μm", "\xB5m", "\\u00B5m"}) {
            QVERIFY2(described("ImageJ=1\nspacing=2\nunit=" + unit, 1).facts().pixelSize == size, unit);
        }
        for (const QByteArray unit :
             {"", "PhysicalSizeXUnit='µm'", "PhysicalSizeXUnit='\xB5m'", "PhysicalSizeXUnit='&#181;m'"}) {
            const QByteArray lengths =
                " PhysicalSizeX='1' PhysicalSizeY='1' PhysicalSizeZ='2000' PhysicalSizeZUnit='nm' ";
            QVERIFY2(areAlike(described(ome(image(twoByTwo_ + lengths + unit)), 4).facts().pixelSize, size), unit);
        }
        QVERIFY(areAlike(described("ImageJ=1\nunit=mm\nyunit=cm\nzunit=um\nspacing=5", 1).facts().pixelSize,
                         PixelSize{1, 10, 0.005, "mm"}));
        QVERIFY(!described("ImageJ=1\nunit=pixel", 1).facts().pixelSize);
    }

    void severalSeriesGiveOnlyASizeThatTheyShare() {
        const QByteArray one = image("PhysicalSizeX='1'");
        QVERIFY(described(ome(one + one), 2).facts().pixelSize);
        QVERIFY(!described(ome(one + image("PhysicalSizeX='2'")), 2).facts().pixelSize);
    }
};

PIXELSCOPE_SUITE(AxesTest)

} // namespace pixelscope::test

#include "axes_test.moc"
