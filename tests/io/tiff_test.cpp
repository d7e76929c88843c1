#include "tests/io/file_makers.h"
#include "tests/io/opening.h"
#include "tests/io/tiff_maker.h"

namespace pixelscope::test {

class TiffTest : public QObject {
    Q_OBJECT

    using Tags = std::map<std::uint32_t, int>;

    /// One row, in a little-endian file.
    static Opened openedRow(int width, const char* samples, std::map<int, std::int64_t> tags,
                            const std::map<int, QByteArray>& texts = {}) {
        tags.insert({{TIFFTAG_IMAGEWIDTH, width}, {TIFFTAG_IMAGELENGTH, 1}});
        return opened(rawTiffOf(tags, hex(samples), texts));
    }

    static std::function<void(TIFF*)> extraSamples(const std::vector<std::uint16_t>& kinds) {
        return [kinds](TIFF* tiff) {
            TIFFSetField(tiff, TIFFTAG_EXTRASAMPLES, static_cast<int>(kinds.size()), kinds.data());
        };
    }

private Q_SLOTS:
    void readsAnyArrangement() {
        std::mt19937 random(1);
        const std::array compressions{COMPRESSION_NONE,     COMPRESSION_LZW,  COMPRESSION_ADOBE_DEFLATE,
                                      COMPRESSION_PACKBITS, COMPRESSION_ZSTD, COMPRESSION_LZMA,
                                      COMPRESSION_LERC};
        const std::array modes{"wl", "wb", "wl8", "wb8"};
        for (std::size_t round = 0; round < 140; ++round) {
            const Image image =
                noiseImage({between(random, 1, 40), between(random, 1, 40), 1 + 2 * between(random, 0, 1),
                            static_cast<SampleType>(between(random, 0, 2))},
                           random);
            const int compression = compressions[round % compressions.size()];
            if (TIFFIsCODECConfigured(static_cast<std::uint16_t>(compression)) == 0) {
                continue;
            }
            Tags tags{{TIFFTAG_COMPRESSION, compression},
                      {TIFFTAG_PLANARCONFIG, between(random, 1, 2)},
                      {TIFFTAG_FILLORDER, between(random, 1, 2)}};
            tags.insert(between(random, 0, 1) == 0 ? Tags::value_type{TIFFTAG_TILEWIDTH, 16 * between(random, 1, 3)}
                                                   : Tags::value_type{TIFFTAG_ROWSPERSTRIP, between(random, 1, 50)});
            const char* mode = modes[round % modes.size()];
            // libtiff 4.5 writes big-endian files wrongly with the float predictor, and with LERC.
            if (compression == COMPRESSION_LERC) {
                mode = "w";
            } else if (compression == COMPRESSION_LZW || compression == COMPRESSION_ADOBE_DEFLATE) {
                tags[TIFFTAG_PREDICTOR] = between(random, 1, image.type() == SampleType::F32 && mode[1] == 'l' ? 3 : 2);
            }
            const Opened file = opened(tiffOf(tiffRecipeOf(image, tags), mode));
            QVERIFY2(file.image == image, qPrintable(QString::number(round)));
            QCOMPARE(file.notices, "");
        }
    }

    void readsLargePagesInBlocks_data() {
        QTest::addColumn<Tags>("tags");
        QTest::addColumn<int>("height");
        QTest::newRow("strips") << Tags{{TIFFTAG_ROWSPERSTRIP, 7}} << 100;
        QTest::newRow("rows of tiles cut in two") << Tags{{TIFFTAG_TILEWIDTH, 80}} << 100;
        QTest::newRow("one huge strip") << Tags{{TIFFTAG_COMPRESSION, COMPRESSION_PACKBITS}} << 320;
        QTest::newRow("a huge strip for each plane")
            << Tags{{TIFFTAG_COMPRESSION, COMPRESSION_PACKBITS}, {TIFFTAG_PLANARCONFIG, PLANARCONFIG_SEPARATE}} << 320;
    }

    void readsLargePagesInBlocks() {
        QFETCH(const Tags, tags);
        QFETCH(const int, height);
        const Image image = largeNoise({9001, height, 3, SampleType::U16});
        const Folder folder;
        ImageFile file(folder.write(tiffOf(tiffRecipeOf(image, tags))));
        QCOMPARE(file.read().image, image);
        const Region region{6000, 50, 1000, 40};
        QCOMPARE(scannedDigest(file, region), pixelDigest(image, region));
    }

    void unpacksEveryDepth() {
        const auto check = [](int bits, const char* stored, const Samples& samples, int maxValue) {
            const Opened file = openedRow(2, stored, {{TIFFTAG_BITSPERSAMPLE, bits}});
            QCOMPARE(file.samples(), samples);
            QCOMPARE(file.image.layout().maxValue, maxValue);
        };
        check(1, "40", {0, 255}, 255);
        check(2, "60", {85, 170}, 255);
        check(4, "1e", {17, 238}, 255);
        check(6, "07f0", {1, 63}, 63);
        check(10, "007ff0", {1, 1023}, 1023);
        check(12, "123fff", {0x123, 4095}, 4095);
        check(14, "0007fff0", {1, 16383}, 16383);
        check(20, "00001fffff", {1, 0xFFFFF}, 1);
        check(24, "010203 ffffff", {0x030201, 0xFFFFFF}, 1);
    }

    void turnsOtherNumbersIntoFloats() {
        const auto check = [](int format, int bits, const char* stored, double value, bool rounded = false) {
            const Opened file = openedRow(1, stored, {{TIFFTAG_BITSPERSAMPLE, bits}, {TIFFTAG_SAMPLEFORMAT, format}});
            QCOMPARE(file.image, imageOf({1, 1, 1, SampleType::F32}, {value}));
            VERIFY_MENTIONS(file.notices, "converted to f32");
            QCOMPARE(file.notices.contains("Precision is lost"), rounded);
        };
        check(SAMPLEFORMAT_INT, 8, "80", -128);
        check(SAMPLEFORMAT_INT, 16, "feff", -2);
        check(SAMPLEFORMAT_INT, 32, "fdffffff", -3);
        check(SAMPLEFORMAT_INT, 64, "fcffffffffffffff", -4);
        check(SAMPLEFORMAT_UINT, 32, "01000001", 16777216, true);
        check(SAMPLEFORMAT_UINT, 64, "0100000000000080", 0x1p63, true);
        check(SAMPLEFORMAT_IEEEFP, 16, "00be", -1.5);
        check(SAMPLEFORMAT_IEEEFP, 24, "0080bf", -1.5);
        check(SAMPLEFORMAT_IEEEFP, 64, "000000000000f83f", 1.5);
        check(SAMPLEFORMAT_IEEEFP, 64, "9a9999999999b93f", 0.1, true);
    }

    void saysWhenAValueOtherThanNodataBecomesInfinite() {
        const auto overflows = [](const char* stored, const std::map<int, QByteArray>& texts = {}) {
            return openedRow(1, stored, {{TIFFTAG_BITSPERSAMPLE, 64}, {TIFFTAG_SAMPLEFORMAT, SAMPLEFORMAT_IEEEFP}},
                             texts)
                .notices.contains("beyond the range");
        };
        const std::map<int, QByteArray> nodata{{TIFFTAG_GDAL_NODATA, "-1.79769e+308"}};
        QVERIFY(overflows("ffffffffffffefff"));
        QVERIFY(!overflows("ffffffffffffefff", nodata));
        QVERIFY(overflows("9c7500883ce437fe", nodata));
    }

    void invertsMinIsWhite() {
        const Opened file =
            openedRow(2, "001fff", {{TIFFTAG_BITSPERSAMPLE, 12}, {TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISWHITE}});
        QCOMPARE(file.samples(), (Samples{4094, 0}));
        VERIFY_MENTIONS(file.notices, "inverted");
    }

    void takesImageJsPaletteAndMinIsWhiteForDisplayTables() {
        for (const int photometric : {PHOTOMETRIC_PALETTE, PHOTOMETRIC_MINISWHITE}) {
            const auto describe = [&](TIFF* tiff) {
                const std::vector<std::uint16_t> full(256, 0xFFFF);
                const std::vector<std::uint16_t> none(256, 0);
                TIFFSetField(tiff, TIFFTAG_IMAGEDESCRIPTION, "ImageJ=1.53t\nimages=2\n");
                if (photometric == PHOTOMETRIC_PALETTE) {
                    TIFFSetField(tiff, TIFFTAG_COLORMAP, full.data(), none.data(), none.data());
                }
            };
            const TiffRecipe first{2, 1, hex("0a77"), {{TIFFTAG_PHOTOMETRIC, photometric}}, describe};
            TiffRecipe second = first;
            second.adjust = [&](TIFF* tiff) {
                describe(tiff);
                TIFFUnsetField(tiff, TIFFTAG_IMAGEDESCRIPTION);
            };
            for (const int page : {1, 2}) {
                const Opened file = opened(tiffOf({first, second}), page);
                QCOMPARE(file.image, imageOf({2, 1}, {10, 119}));
                VERIFY_MENTIONS(file.notices, "display table");
                QCOMPARE(file.metadataNames(), "display table");
            }
        }
    }

    void readsImageJsSignedSamples() {
        const auto samplesWith = [](const char* description) {
            return openedRow(3, "0000 ff7f ffff", {{TIFFTAG_BITSPERSAMPLE, 16}},
                             {{TIFFTAG_IMAGEDESCRIPTION, description}})
                .samples();
        };
        QCOMPARE(samplesWith("ImageJ=1.53t\ncf=0\nc0=-32768.0\nc1=1.0\nvunit=Gray Value\n"),
                 (Samples{-32768, -1, 32767}));
        QCOMPARE(samplesWith("ImageJ=\ncf=0\nc0=-32768\nc1=1"), (Samples{-32768, -1, 32767}));
        QCOMPARE(samplesWith("ImageJ=1.53t\ncf=0\nc0=-32768.0\nc1=1.5\n"), (Samples{0, 32767, 65535}));
        QCOMPARE(samplesWith("Other\ncf=0\nc0=-32768\nc1=1\n"), (Samples{0, 32767, 65535}));
    }

    void givesNodataAsItIsDecoded_data() {
        QTest::addColumn<int>("format");
        QTest::addColumn<int>("bits");
        QTest::addColumn<QString>("text");
        QTest::addColumn<Samples>("nodata");
        const auto add = [](int format, int bits, const char* text, const Samples& nodata) {
            QTest::addRow("%d, %d, %s", format, bits, text) << format << bits << text << nodata;
        };
        add(SAMPLEFORMAT_UINT, 4, "3", {51});
        add(SAMPLEFORMAT_UINT, 8, " 255 ", {255});
        add(SAMPLEFORMAT_UINT, 12, "4000", {4000});
        add(SAMPLEFORMAT_UINT, 16, "258", {258});
        add(SAMPLEFORMAT_UINT, 64, "18446744073709551615", {0x1p64});
        add(SAMPLEFORMAT_INT, 16, "-9999", {-9999});
        add(SAMPLEFORMAT_INT, 24, "-9999", {-9999});
        add(SAMPLEFORMAT_INT, 32, "2147483647", {0x1p31});
        add(SAMPLEFORMAT_IEEEFP, 16, "-9999", {-10000});
        add(SAMPLEFORMAT_IEEEFP, 32, "-3.4028235e+38", {std::numeric_limits<float>::lowest()});
        add(SAMPLEFORMAT_IEEEFP, 32, "-3.40282e+38", {std::numeric_limits<float>::lowest()});
        add(SAMPLEFORMAT_IEEEFP, 32, "3.402823E+038", {std::numeric_limits<float>::max()});
        add(SAMPLEFORMAT_IEEEFP, 32, "-3.4028200183756559e+38", {-3.40282e38F});
        add(SAMPLEFORMAT_IEEEFP, 32, "-3.4e+38", {-3.4e38F});
        add(SAMPLEFORMAT_IEEEFP, 64, "0.1", {0.1F});
        add(SAMPLEFORMAT_IEEEFP, 32, "1e300", {});
        for (const char* text : {"-1", "256", "0.5", "nan", "none", ""}) {
            add(SAMPLEFORMAT_UINT, 8, text, {});
        }
    }

    void givesNodataAsItIsDecoded() {
        QFETCH(const int, format);
        QFETCH(const int, bits);
        QFETCH(const QString, text);
        QFETCH(const Samples, nodata);
        // The one strip is left out.
        const Opened file =
            openedRow(3, "", {{TIFFTAG_BITSPERSAMPLE, bits}, {TIFFTAG_SAMPLEFORMAT, format}, {TIFFTAG_STRIPOFFSETS, 0}},
                      {{TIFFTAG_GDAL_NODATA, text.toLatin1()}});
        QCOMPARE(file.nodata ? Samples{*file.nodata} : Samples(), nodata);
        QCOMPARE(file.samples(), Samples(3, file.nodata.value_or(0)));
        VERIFY_MENTIONS(file.notices, "leaves out");
    }

    void fillsTheTilesThatAreLeftOut() {
        for (const int compression : {COMPRESSION_NONE, COMPRESSION_LZW, COMPRESSION_ADOBE_DEFLATE}) {
            const Folder folder;
            TIFF* tiff = TIFFOpen((folder / "a").string().c_str(), "w");
            for (const auto& [tag, value] : Tags{{TIFFTAG_IMAGEWIDTH, 17},
                                                 {TIFFTAG_IMAGELENGTH, 1},
                                                 {TIFFTAG_BITSPERSAMPLE, 8},
                                                 {TIFFTAG_SAMPLESPERPIXEL, 3},
                                                 {TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_RGB},
                                                 {TIFFTAG_PLANARCONFIG, PLANARCONFIG_SEPARATE},
                                                 {TIFFTAG_TILEWIDTH, 16},
                                                 {TIFFTAG_TILELENGTH, 16},
                                                 {TIFFTAG_COMPRESSION, compression}}) {
                TIFFSetField(tiff, tag, value);
            }
            TIFFWriteEncodedTile(tiff, 3, QByteArray(256, 9).data(), 256);
            TIFFClose(tiff);
            Samples expected(51, 0);
            expected[49] = 9;
            QCOMPARE(opened(folder / "a").samples(), expected);
        }
    }

    void takesNoMissingStripForOneThatIsLeftOut() {
        VERIFY_MENTIONS(
            refusalOf(rawTiffOf({{TIFFTAG_IMAGEWIDTH, 1}, {TIFFTAG_IMAGELENGTH, 2}, {TIFFTAG_ROWSPERSTRIP, 1}}, "A")),
            "truncated");
        VERIFY_MENTIONS(
            refusalOf(rawTiffOf({{TIFFTAG_IMAGEWIDTH, 1}, {TIFFTAG_IMAGELENGTH, 1}, {TIFFTAG_STRIPOFFSETS, 0}}, "A")),
            "truncated");
    }

    void refusesAHugeStripThatShrinksWhileItIsRead() {
        const QByteArray bytes =
            tiffOf(tiffRecipeOf(largeNoise({4000, 4500}), {{TIFFTAG_COMPRESSION, COMPRESSION_PACKBITS}}));
        for (const qsizetype left : {qsizetype{1000}, bytes.size() - 1000}) {
            const Folder folder;
            const Path path = folder.write(bytes);
            const Progress cutting([&](double done) {
                std::filesystem::resize_file(path, static_cast<std::uintmax_t>(done > 0 ? left : bytes.size()));
                return true;
            });
            // Where files are not mapped, the strip is read at once, and only the change is left to notice.
            VERIFY_MENTIONS(inputErrorOf([&] { ImageFile(path).read(cutting); }),
                            onWindows ? "has changed" : "truncated");
        }
    }

    void readsFaxes() {
        for (const int compression : {COMPRESSION_CCITTRLE, COMPRESSION_CCITTFAX3, COMPRESSION_CCITTFAX4}) {
            const Tags tags{{TIFFTAG_BITSPERSAMPLE, 1},
                            {TIFFTAG_COMPRESSION, compression},
                            {TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISWHITE},
                            {TIFFTAG_FILLORDER, FILLORDER_LSB2MSB}};
            QCOMPARE(opened(tiffOf(TiffRecipe{3, 2, hex("40 c0"), tags})).samples(), (Samples{255, 0, 255, 0, 0, 255}));
        }
    }

    void refusesAFaxWithSeveralBands() {
        VERIFY_MENTIONS(refusalOf(rawTiffOf({{TIFFTAG_IMAGEWIDTH, 8},
                                             {TIFFTAG_IMAGELENGTH, 1},
                                             {TIFFTAG_BITSPERSAMPLE, 1},
                                             {TIFFTAG_SAMPLESPERPIXEL, 3},
                                             {TIFFTAG_COMPRESSION, COMPRESSION_CCITTFAX4}},
                                            hex("80 08 00 80"))),
                        "SamplesPerPixel");
    }

    void looksUpPalettes() {
        using Column = std::array<std::uint16_t, 2>;
        const auto samplesWith = [](Column red, Column others) {
            const auto setPalette = [&](TIFF* tiff) {
                TIFFSetField(tiff, TIFFTAG_COLORMAP, red.data(), others.data(), others.data());
            };
            const Tags tags{{TIFFTAG_BITSPERSAMPLE, 1}, {TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_PALETTE}};
            return opened(tiffOf(TiffRecipe{2, 1, hex("80"), tags, setPalette})).samples();
        };
        QCOMPARE(samplesWith({0x01FF, 0x0200}, {0x0300, 0x0400}), (Samples{2, 4, 4, 1, 3, 3}));
        QCOMPARE(samplesWith({0x0100, 0x0200}, {0x0180, 0x0280}), (Samples{2, 1}));
        QCOMPARE(samplesWith({10, 255}, {10, 255}), (Samples{255, 10}));
    }

    void sortsBandsIntoColourAlphaAndTheRest() {
        for (const int planar : {PLANARCONFIG_CONTIG, PLANARCONFIG_SEPARATE}) {
            const auto openedWith = [&](const std::vector<std::uint16_t>& extras) {
                const Tags tags{{TIFFTAG_SAMPLESPERPIXEL, 1 + static_cast<int>(extras.size())},
                                {TIFFTAG_PLANARCONFIG, planar}};
                return opened(tiffOf(TiffRecipe{1, 1, hex("0102030405"), tags, extraSamples(extras)}));
            };
            const Opened five = openedWith({0, 0, 0, EXTRASAMPLE_ASSOCALPHA});
            QCOMPARE(five.samples(), (Samples{1, 2, 3}));
            QCOMPARE(five.alphas(), Samples{5});
            VERIFY_MENTIONS(five.notices, "1 further band");

            const Opened three = openedWith({EXTRASAMPLE_UNASSALPHA, 0});
            QCOMPARE(three.samples(), Samples{1});
            QCOMPARE(three.alphas(), Samples{2});
            VERIFY_MENTIONS(three.notices, "1 further band");
        }
    }

    void convertsOtherColourModelsWithANotice() {
        const auto check = [](const Opened& file, const char* model, const Samples& samples) {
            QVERIFY(areClose(file.samples(), samples, 1));
            VERIFY_MENTIONS(file.notices, model);
        };
        check(openedRow(1, "007fff7f", {{TIFFTAG_SAMPLESPERPIXEL, 4}, {TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_SEPARATED}}),
              "CMYK", {128, 64, 0});
        // White, mid grey, and sRGB's (51, 102, 153), which is L 41.5, a -4.6, b -33.5.
        check(openedRow(3, "ff0000 800000 6afbdf",
                        {{TIFFTAG_SAMPLESPERPIXEL, 3}, {TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_CIELAB}}),
              "CIELAB", {255, 255, 255, 119, 119, 119, 50, 102, 152});
        // Four lumas share each pair of chromas.
        const Tags yCbCr{
            {TIFFTAG_SAMPLESPERPIXEL, 3}, {TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_YCBCR}, {TIFFTAG_ROWSPERSTRIP, 2}};
        check(opened(tiffOf(TiffRecipe{1, 3, hex("10002000 8080  64006400 80b2"), yCbCr})), "YCbCr",
              {16, 16, 16, 32, 32, 32, 170, 64, 100});

        const Tags logLuv{{TIFFTAG_COMPRESSION, COMPRESSION_SGILOG},
                          {TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_LOGLUV},
                          {TIFFTAG_SGILOGDATAFMT, SGILOGDATAFMT_FLOAT}};
        check(opened(tiffOf(tiffRecipeOf(flatImage({1, 1, 3, SampleType::F32}, 20), logLuv))), "LogLuv", {20, 20, 20});
    }

    void readsJpegCompression() {
        std::vector<double> samples;
        for (int pixel = 0; pixel < 40 * 40; ++pixel) {
            samples.insert(samples.end(), {200, 100, 50});
        }
        const Image image = imageOf({40, 40, 3}, samples);
        for (const std::uint32_t cut : {std::uint32_t{TIFFTAG_ROWSPERSTRIP}, std::uint32_t{TIFFTAG_TILEWIDTH}}) {
            const Tags tags{{TIFFTAG_COMPRESSION, COMPRESSION_JPEG},
                            {TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_YCBCR},
                            {TIFFTAG_JPEGCOLORMODE, JPEGCOLORMODE_RGB},
                            {TIFFTAG_JPEGQUALITY, 100},
                            {cut, 16}};
            const Samples read = opened(tiffOf(tiffRecipeOf(image, tags))).samples();
            // The last tiles are padded with black, which bleeds into their colour.
            QVERIFY(areClose({read.begin(), read.begin() + 90}, {samples.begin(), samples.begin() + 90}, 2));
        }

        const QByteArray jpeg = jpegOf(40, 3, rawBytes(image));
        const auto wrapped = [](const QByteArray& data, int compression) {
            return rawTiffOf({{TIFFTAG_IMAGEWIDTH, 40},
                              {TIFFTAG_IMAGELENGTH, 40},
                              {TIFFTAG_SAMPLESPERPIXEL, 3},
                              {TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_YCBCR},
                              {TIFFTAG_COMPRESSION, compression}},
                             data);
        };
        for (const int compression : {COMPRESSION_JPEG, COMPRESSION_OJPEG}) {
            QVERIFY(areClose(opened(wrapped(jpeg, compression)).samples(), samples, 2));
            VERIFY_MENTIONS(refusalOf(wrapped(jpeg.chopped(30), compression)), "damaged");
        }
    }

    void namesWhatItCannotDecode() {
        const auto refusalWith = [](int tag, int value) {
            return refusalOf(rawTiffOf({{TIFFTAG_IMAGEWIDTH, 1}, {TIFFTAG_IMAGELENGTH, 1}, {tag, value}}, "AAAA"));
        };
        VERIFY_MENTIONS(refusalWith(TIFFTAG_COMPRESSION, 33003), "JPEG 2000");
        VERIFY_MENTIONS(refusalWith(TIFFTAG_SAMPLEFORMAT, SAMPLEFORMAT_COMPLEXINT), "SampleFormat 5");
    }

    void checksDeflateToItsEnd() {
        const auto withStrip = [](const QByteArray& stream) {
            return rawTiffOf({{TIFFTAG_IMAGEWIDTH, 10},
                              {TIFFTAG_IMAGELENGTH, 3},
                              {TIFFTAG_ROWSPERSTRIP, 8},
                              {TIFFTAG_COMPRESSION, COMPRESSION_ADOBE_DEFLATE}},
                             stream);
        };
        const QByteArray padded = qCompress(QByteArray(80, 7)).mid(4);
        QCOMPARE(opened(withStrip(padded)).image, flatImage({10, 3}, 7));
        VERIFY_MENTIONS(refusalOf(withStrip(padded.chopped(4) + "oops")), "damaged");
    }

    void refusesStripsThatHoldTooLittle() {
        for (const int compression :
             {COMPRESSION_LZW, COMPRESSION_ADOBE_DEFLATE, COMPRESSION_PACKBITS, COMPRESSION_CCITTFAX4}) {
            const Tags tags{{TIFFTAG_BITSPERSAMPLE, 1}, {TIFFTAG_COMPRESSION, compression}};
            const QByteArray start = tiffOf(TiffRecipe{64, 64, rawBytes(largeNoise({8, 64})), tags}).mid(8, 300);
            VERIFY_MENTIONS(refusalOf(rawTiffOf({{TIFFTAG_IMAGEWIDTH, 64},
                                                 {TIFFTAG_IMAGELENGTH, 64},
                                                 {TIFFTAG_BITSPERSAMPLE, 1},
                                                 {TIFFTAG_COMPRESSION, compression}},
                                                start)),
                            "damaged");
        }
    }
};

PIXELSCOPE_SUITE(TiffTest)

} // namespace pixelscope::test

#include "tiff_test.moc"
