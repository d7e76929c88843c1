#include "tests/io/file_makers.h"
#include "tests/io/opening.h"
#include "tests/io/tiff_maker.h"

namespace pixelscope::test {

class TiffPagesTest : public QObject {
    Q_OBJECT

    static TiffRecipe pageOf(const char* sample, int subfileType = 0) {
        return {1, 1, hex(sample), {{TIFFTAG_SUBFILETYPE, subfileType}}};
    }

    /// The next page becomes its child.
    static TiffRecipe asParent(TiffRecipe page) {
        page.adjust = [](TIFF* tiff) {
            const toff_t unknown = 0;
            TIFFSetField(tiff, TIFFTAG_SUBIFD, 1, &unknown);
        };
        return page;
    }

private Q_SLOTS:
    void choosesAPage() {
        const QByteArray file = tiffOf(std::vector{pageOf("01"), TiffRecipe{2, 1, hex("0203")}, pageOf("04")}, "wb8");
        QCOMPARE(opened(file).pageCount, 3);
        QCOMPARE(opened(file, 2).samples(), (Samples{2, 3}));
        VERIFY_MENTIONS(opened(file, 3).notices, "Page 3 of 3");
        VERIFY_MENTIONS(refusalOf(file, 4), "no page 4");
        VERIFY_MENTIONS(refusalOf(file, 0), "no page 0");
    }

    void takesNoReducedCopyForAPage() {
        const TiffRecipe full = pageOf("01");
        const TiffRecipe reduced = pageOf("02", FILETYPE_REDUCEDIMAGE);
        for (const std::vector<TiffRecipe>& pages :
             std::vector<std::vector<TiffRecipe>>{{full, reduced, pageOf("03", FILETYPE_MASK)},
                                                  {reduced, full},
                                                  {asParent(full), reduced},
                                                  {asParent(reduced), full}}) {
            const Opened file = opened(tiffOf(pages));
            QCOMPARE(file.samples(), Samples{1});
            QCOMPARE(file.pageCount, 1);
            VERIFY_MENTIONS(file.notices, "lower resolutions");
        }
        QCOMPARE(opened(tiffOf(reduced)).samples(), Samples{2});
    }

    void refusesThePreviewOfCameraRaw() {
        const TiffRecipe mosaic{1, 1, hex("01"), {{TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_CFA}}};
        VERIFY_MENTIONS(refusalOf(tiffOf(std::vector{asParent(pageOf("02", FILETYPE_REDUCEDIMAGE)), mosaic})), "RAW");
        VERIFY_MENTIONS(refusalOf(tiffOf(std::vector{asParent(pageOf("02")), mosaic})), "RAW");
        VERIFY_MENTIONS(refusalOf(tiffOf(std::vector{pageOf("02"), mosaic})), "RAW");
        VERIFY_MENTIONS(
            refusalOf(rawTiffOf({{TIFFTAG_IMAGEWIDTH, 1}, {TIFFTAG_IMAGELENGTH, 1}, {TIFFTAG_DNGVERSION, 1}}, "AA")),
            "DNG");
    }

    void findsThePlanesOfAnImageJStackWithOneDirectory() {
        const auto stackOf = [](const char* description) {
            TiffRecipe page{2, 1, "AB"};
            page.adjust = [=](TIFF* tiff) { TIFFSetField(tiff, TIFFTAG_IMAGEDESCRIPTION, description); };
            const QByteArray file = tiffOf(page);
            const QByteArray stripOffset = hex("1101 0400 01000000");
            return QByteArray(file).replace(stripOffset + littleEndian(8, 4),
                                            stripOffset + littleEndian(file.size(), 4)) +
                   "abcdef";
        };
        const Opened last = opened(stackOf("ImageJ=1.54f\nimages=3\nslices=3\n"), 3);
        QCOMPARE(last.pageCount, 3);
        QCOMPARE(last.samples(), (Samples{'e', 'f'}));
        VERIFY_MENTIONS(opened(stackOf("ImageJ=1.54f\nimages=4\n")).notices, "pages that it does not hold");
    }

    void survivesABrokenListOfPages() {
        const QByteArray start = rawTiffOf({{TIFFTAG_IMAGEWIDTH, 2}, {TIFFTAG_IMAGELENGTH, 1}}, "AB").chopped(4);
        QCOMPARE(opened(start + littleEndian(10, 4)).pageCount, 1);
        VERIFY_MENTIONS(opened(start + littleEndian(5000, 4)).notices, "pages that it does not hold");
    }
};

PIXELSCOPE_SUITE(TiffPagesTest)

} // namespace pixelscope::test

#include "tiff_pages_test.moc"
