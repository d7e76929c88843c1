#include "tests/io/file_makers.h"
#include "tests/io/opening.h"
#include "tests/io/tiff_maker.h"

namespace pixelscope::test {

class BandsTest : public QObject {
    Q_OBJECT

    /// Fails the test unless the layout, the facts and a scan agree with what is read.
    static Image bandsOf(const QByteArray& bytes) {
        const Folder folder;
        const Path path = folder.write(bytes);
        ImageFile file(path, 1, {}, Bands::All);
        const Picture picture = file.read();
        const Image& image = picture.image;
        [&] {
            QVERIFY(picture.ofBands && !picture.alpha && file.layout() == image.layout());
            QCOMPARE(file.notices(), Messages());
            QCOMPARE(file.facts().bands, image.channels());
            QCOMPARE(ImageFile(path).facts().bands, image.channels());
            QCOMPARE(scannedDigest(file, image.bounds()), pixelDigest(image, image.bounds()));
        }();
        return image;
    }

    static QByteArray pixelOf(const QByteArray& samples, std::map<std::uint32_t, int> tags,
                              const std::vector<std::uint16_t>& extras = {}) {
        tags[TIFFTAG_SAMPLESPERPIXEL] = static_cast<int>(samples.size());
        return tiffOf(TiffRecipe{1, 1, samples, tags, [&](TIFF* tiff) {
                                     TIFFSetField(tiff, TIFFTAG_EXTRASAMPLES, static_cast<int>(extras.size()),
                                                  extras.data());
                                 }});
    }

private Q_SLOTS:
    void everyBandOfATiffIsRead() {
        std::mt19937 random(1);
        for (int round = 0; round < 36; ++round) {
            const Image image =
                noiseImage({between(random, 1, 40), between(random, 1, 20),
                            round < 3 ? maxBands : between(random, 1, 9), static_cast<SampleType>(round % 3)},
                           random);
            std::map<std::uint32_t, int> tags{{round % 2 == 0 ? TIFFTAG_TILEWIDTH : TIFFTAG_ROWSPERSTRIP, 16},
                                              {TIFFTAG_PLANARCONFIG, between(random, 1, 2)}};
            QCOMPARE(bandsOf(tiffOf(tiffRecipeOf(image, tags))), image);
            tags[TIFFTAG_ORIENTATION] = 5;
            QCOMPARE(bandsOf(tiffOf(tiffRecipeOf(bandsOf(tiffOf(tiffRecipeOf(image, tags))), tags))), image);
        }
    }

    void alphaIsTheLastBand() {
        QCOMPARE(samplesOf(bandsOf(pixelOf(hex("0102030405"), {{TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_RGB}},
                                           {EXTRASAMPLE_UNASSALPHA, EXTRASAMPLE_UNSPECIFIED}))),
                 (Samples{1, 2, 3, 5, 4}));
        const Picture large{largeNoise({1100, 1000, 3}), largeNoise({1100, 1000})};
        for (const char* extension : {"png", "tif"}) {
            QCOMPARE(bandsOf(savedBytes(large, extension)), joinedChannels({large.image, *large.alpha}));
        }
        const QByteArray turned = pngChunkOf("eXIf", exifWith(3));
        QCOMPARE(samplesOf(bandsOf(PngRecipe{2, 1, 8, 4, hex("00 01020304"), turned}.bytes())), (Samples{3, 4, 1, 2}));
        QCOMPARE(samplesOf(bandsOf(webpOf(1, hex("01020304")))), (Samples{1, 2, 3, 4}));
        const QByteArray masks = hex("0000ff00 00ff0000 ff000000 000000ff");
        QCOMPARE(samplesOf(bandsOf(BmpRecipe{1, 1, 32, hex("03020104"), {}, 3, masks}.bytes())), (Samples{1, 2, 3, 4}));
        QCOMPARE(samplesOf(bandsOf(BmpRecipe{1, 1, 32, hex("03020100"), {}, 3, masks}.bytes())), (Samples{1, 2, 3}));
    }

    void inksAreNotConverted() {
        QCOMPARE(samplesOf(bandsOf(pixelOf(hex("0a141e28"), {{TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_SEPARATED}}))),
                 (Samples{10, 20, 30, 40}));
        // Beside Adobe's marker, 255 is no ink.
        QCOMPARE(samplesOf(bandsOf(jpegOf(1, 4, hex("f5ebe1d7")))), (Samples{10, 20, 30, 40}));
    }

    void tooManyAreRefusedByName() {
        const Folder folder;
        const Path path = folder.write(pixelOf(QByteArray(65, 1), {}));
        VERIFY_MENTIONS(inputErrorOf([&] { ImageFile(path, 1, {}, Bands::All).read(); }), "65 bands, and at most 64");
        QVERIFY(ImageFile(path).facts().furtherBands);
        QCOMPARE(ImageFile(path).facts().bands, 65);
    }

    void onlyTiffAndNumPyHoldThem() {
        for (const int channels : {2, 4, maxBands}) {
            const Picture picture{.image = largeNoise({5, 4, channels}), .ofBands = true};
            QCOMPARE(bandsOf(savedBytes(picture, "tif")), picture.image);
            for (const char* extension : {"png", "jpg", "ppm", "pgm"}) {
                VERIFY_MENTIONS(inputErrorOf([&] { savedBytes(picture, extension); }),
                                "Use one of: TIFF (.tif), NumPy (.npy).");
            }
        }
    }
};

PIXELSCOPE_SUITE(BandsTest)

} // namespace pixelscope::test

#include "bands_test.moc"
