// The formats of plain numbers, NumPy, OpenEXR and FITS, from files that are put together here byte by byte.

#include "core/io/codec.h"
#include "tests/io/file_makers.h"
#include "tests/io/opening.h"

#include <QProcess>

#include <numeric>

namespace pixelscope::test {

class ArraysTest : public QObject {
    Q_OBJECT

    static QByteArray npyOf(const char* type, const char* shape, const QByteArray& data, bool fortran = false) {
        const QByteArray header = QStringLiteral("{'descr': '%1', 'fortran_order': %2, 'shape': (%3), }\n")
                                      .arg(type, fortran ? "True" : "False", shape)
                                      .toLatin1();
        return hex("934e554d5059 0100") + littleEndian(header.size(), 2) + header + data;
    }

    static QByteArray counting(int count) {
        QByteArray bytes(count, 0);
        std::iota(bytes.begin(), bytes.end(), 0);
        return bytes;
    }

    struct ExrChannel {
        enum Type { Uint, Half, Float };
        QByteArray name;
        Type type;
        QByteArray samples; ///< of each row
    };

    /// Not compressed. The channels are in the order of their names.
    static QByteArray exrOf(const Region& window, const std::vector<ExrChannel>& channels, int rows = 1) {
        const auto attribute = [](const char* name, const char* type, const QByteArray& value) -> QByteArray {
            return QByteArray(name) + '\0' + type + '\0' + littleEndian(value.size(), 4) + value;
        };
        const auto box = [](const Region& of) -> QByteArray {
            return littleEndian(of.x, 4) + littleEndian(of.y, 4) + littleEndian(of.right() - 1, 4) +
                   littleEndian(of.bottom() - 1, 4);
        };
        QByteArray list;
        QByteArray row;
        for (const ExrChannel& channel : channels) {
            list += channel.name + '\0' + littleEndian(channel.type, 8) + hex("01000000 01000000");
            row += channel.samples;
        }
        QByteArray file = hex("762f3101 02000000") + attribute("channels", "chlist", list + '\0') +
                          attribute("compression", "compression", hex("00")) +
                          attribute("dataWindow", "box2i", box(window)) +
                          attribute("displayWindow", "box2i", box({0, 0, window.width, window.height})) +
                          attribute("lineOrder", "lineOrder", hex("00")) + '\0';
        const qsizetype first = file.size() + qsizetype{8} * rows;
        QByteArray chunks;
        for (int y = 0; y < rows; ++y) {
            file += littleEndian(first + chunks.size(), 8);
            chunks += littleEndian(window.y + y, 4) + littleEndian(row.size(), 4) + row;
        }
        return file + chunks;
    }

    /// A header of NAME=VALUE cards, and its data. After the first, they start with "XTENSION='IMAGE'".
    static QByteArray fitsOf(const QString& cards, const QByteArray& data = {}) {
        QByteArray header;
        for (const QString& card : (cards.startsWith("XTENSION") ? cards : "SIMPLE=T " + cards).split(u' ')) {
            const QString value = card.section(u'=', 1);
            header += (card.section(u'=', 0, 0).leftJustified(8) + "= " +
                       (value.startsWith(u'\'') ? value : value.rightJustified(20)))
                          .leftJustified(80)
                          .toLatin1();
        }
        const auto filled = [](const QByteArray& bytes, char filler) {
            return bytes.leftJustified(ceilDiv<qsizetype>(bytes.size(), 2880) * 2880, filler);
        };
        return filled(header + "END", ' ') + filled(data, 0);
    }

    static Axes axesIn(const QByteArray& bytes) { return ImageFile(Folder().write(bytes)).axes(); }

private Q_SLOTS:
    void npyKeepsUnsignedSamplesAndConvertsTheOthers() {
        QCOMPARE(opened(npyOf("|u1", "2, 2", hex("010203ff"))).image, imageOf({2, 2}, {1, 2, 3, 255}));
        QCOMPARE(opened(npyOf(">u2", "2,", hex("0102ffff"))).image, imageOf({2, 1, 1, SampleType::U16}, {258, 65535}));
        QCOMPARE(opened(npyOf("|b1", "1, 2", hex("0001"))).image, imageOf({2, 1, 1, SampleType::U8, 1}, {0, 1}));
        QCOMPARE(opened(npyOf("<f4", "1, 1", hex("0000c0bf"))).notices, "");
        const std::vector<std::tuple<const char*, const char*, const char*, double, bool>> cases{
            {"|i1", "i8", "80", -128, true},
            {"<i2", "i16", "feff", -2, true},
            {"<f2", "f16", "00be", -1.5, true},
            {">f8", "f64", "3ff8000000000000", 1.5, true},
            {">f8", "f64", "3ff8000000000001", 1.5, false},
            {">u4", "u32", "01000001", 16777216, false},
            {">i8", "i64", "4000000000000001", 0x1p62, false}};
        for (const auto& [type, name, bytes, value, exact] : cases) {
            const Opened file = opened(npyOf(type, "1, 1", hex(bytes)));
            QCOMPARE(file.samples(), Samples{value});
            VERIFY_MENTIONS(file.notices, QStringLiteral("%1 are converted to f32").arg(name));
            QCOMPARE(file.notices.contains("rounded"), !exact);
        }
    }

    void npySaysWhenAValueBecomesInfinite() {
        const auto noticesOf = [](const char* stored) { return opened(npyOf(">f8", "1, 1", hex(stored))).notices; };
        VERIFY_MENTIONS(noticesOf("7e37e43c8800759c"), "beyond the range");
        // An infinity, and the greatest float.
        QVERIFY(!noticesOf("7ff0000000000000").contains("beyond the range"));
        QVERIFY(!noticesOf("47efffffe0000000").contains("beyond the range"));
    }

    void npyShapesBecomeBandsAndAxes() {
        QCOMPARE(opened(npyOf("|u1", "1, 2, 3", counting(6))).image, imageOf({2, 1, 3}, {0, 1, 2, 3, 4, 5}));
        const Opened rgba = opened(npyOf("|u1", "1, 2, 4", counting(8)));
        QCOMPARE(rgba.samples(), (Samples{0, 1, 2, 4, 5, 6}));
        QCOMPARE(rgba.alphas(), (Samples{3, 7}));
        const QByteArray flow = npyOf("|u1", "1, 2, 2", counting(4));
        VERIFY_MENTIONS(opened(flow).notices, "1 further band");
        QCOMPARE(samplesOf(ImageFile(Folder().write(flow), 1, {}, Bands::All).read().image), (Samples{0, 1, 2, 3}));

        const QByteArray cube = npyOf("|u1", "3, 1, 5", counting(15));
        QCOMPARE(opened(cube, 3).samples(), (Samples{10, 11, 12, 13, 14}));
        VERIFY_MENTIONS(opened(cube).notices, "(3, 1, 5), is read as (z, y, x)");
        QVERIFY(axesIn(npyOf("|u1", "2, 1, 5, 3", counting(30))).size == (Position{1, 2, 1}));
        QVERIFY(axesIn(npyOf("|u1", "4, 3, 2, 1, 5", counting(120))).size == (Position{2, 3, 4}));
        QCOMPARE(ImageFile(Folder().write(npyOf("|u1", "6, 6, 5", counting(180)))).facts().bands, 5);
    }

    void npyInFortranOrderIsTheSameArray() {
        // The element (z, y, x, c) of shape (2, 2, 5, 3) has the value z + 2 y + 4 x + 20 c.
        const QByteArray file = npyOf("|u1", "2, 2, 5, 3", counting(60), true);
        for (const int z : {0, 1}) {
            Samples expected;
            for (int index = 0; index < 30; ++index) {
                const int value = z + 2 * (index / 15) + 4 * (index / 3 % 5) + 20 * (index % 3);
                expected.push_back(value);
            }
            QCOMPARE(opened(file, z + 1).samples(), expected);
        }
    }

    void npyRefusesWhatIsNoImage() {
        VERIFY_MENTIONS(refusalOf(npyOf("<c8", "1, 1", counting(8))), "dtype <c8");
        VERIFY_MENTIONS(refusalOf(npyOf("|O", "1, 1", counting(8))), "dtype |O");
        VERIFY_MENTIONS(refusalOf(npyOf("|u1", "0, 3", {})), "no image");
        VERIFY_MENTIONS(refusalOf(npyOf("|u1", "-1, 3", {})), "damaged (shape)");
        VERIFY_MENTIONS(refusalOf(npyOf("|u1", "2, 2", counting(3))), "truncated");
        VERIFY_MENTIONS(refusalOf(npyOf("<f8", "2305843009213693952, 8, 8", counting(8))), "truncated");
        VERIFY_MENTIONS(refusalOf(npyOf("|u1", "46341, 46341", counting(8))), "2147483647 in all");
    }

    void npyIsWrittenAsNumPyWritesIt() {
        const Picture picture{imageOf({1, 2, 3}, {1, 2, 3, 4, 5, 6}), imageOf({1, 2}, {7, 8})};
        QCOMPARE(savedBytes(picture, "npy"),
                 hex("934e554d5059 0100 7600") +
                     QByteArray("{'descr': '|u1', 'fortran_order': False, 'shape': (2, 1, 4), }").leftJustified(117) +
                     '\n' + hex("01020307 04050608"));
    }

    void exrGivesEachLayerAsAPage() {
        PIXELSCOPE_NEEDS(io::hasCodec("exr"), "OpenEXR is not built");
        using enum ExrChannel::Type;
        const QByteArray file = exrOf({-3, 7, 2, 1}, {{"A", Half, hex("0038 003c")},
                                                      {"B", Half, hex("0042 ff7b")},
                                                      {"G", Half, hex("0040 0100")},
                                                      {"R", Half, hex("003c 00c0")},
                                                      {"Z", Float, hex("0000803e 00002041")},
                                                      {"id", Uint, hex("05000000 01000001")}});
        const Opened colour = opened(file);
        QCOMPARE(colour.samples(), (Samples{1, 2, 3, -2, 0x1p-24, 65504}));
        QCOMPARE(colour.alphas(), (Samples{0.5, 1}));
        QVERIFY(colour.premultiplied);
        VERIFY_MENTIONS(colour.notices, "f16 are converted");
        VERIFY_MENTIONS(colour.notices, "1 RGB, 2 Z, 3 id");
        VERIFY_MENTIONS(colour.notices, "data window, (-3, 7)–(-2, 7)");
        QCOMPARE(opened(file, 2).samples(), (Samples{0.25, 10}));
        QCOMPARE(opened(file, 3).samples(), (Samples{5, 16777216}));
        VERIFY_MENTIONS(opened(file, 3).notices, "rounded");

        std::vector<ExrChannel> alike;
        for (const char* name : {"N.X", "N.Y", "N.Z", "diffuse.B", "diffuse.G", "diffuse.R"}) {
            alike.push_back({name, Uint, littleEndian(std::ssize(alike), 4)});
        }
        QCOMPARE(axesIn(exrOf({0, 0, 1, 1}, alike)).channelNames, (QStringList{"N", "diffuse"}));
        QCOMPARE(opened(exrOf({0, 0, 1, 1}, alike), 1).samples(), (Samples{0, 1, 2}));
        QCOMPARE(opened(exrOf({0, 0, 1, 1}, alike), 2).samples(), (Samples{5, 4, 3}));
    }

    void exrKeepsFloatsAndSaysWhatItChanges() {
        PIXELSCOPE_NEEDS(io::hasCodec("exr"), "OpenEXR is not built");
        std::mt19937 random(1);
        // Of several bands.
        const Picture tall{.image = noiseImage({700, 400, 3, SampleType::F32}, random),
                           .alpha = flatImage({700, 400, 1, SampleType::F32}, 0.25),
                           .premultiplied = true};
        const Folder folder;
        QCOMPARE(savePicture(tall, folder / "a.exr").size(), 0);
        const Opened file = opened(folder / "a.exr");
        QCOMPARE(file.image, tall.image);
        QCOMPARE(*file.alpha, *tall.alpha);
        const Image odd = imageOf({3, 1, 1, SampleType::F32}, {INFINITY, NAN, -0.0});
        QCOMPARE(opened(savedBytes({odd}, "exr")).image, odd);

        const Picture bytes{imageOf({2, 1}, {7, 255}), imageOf({2, 1}, {255, 0})};
        const QString notices = english(savePicture(bytes, folder / "b.exr")).join(u' ');
        VERIFY_MENTIONS(notices, "white is 1 in the saved file, not 255");
        VERIFY_MENTIONS(notices, "premultiplied");
        QCOMPARE(opened(folder / "b.exr").samples(), (Samples{7, 255}));
        QCOMPARE(opened(folder / "b.exr").alphas(), (Samples{1, 0}));
        std::filesystem::create_symlink("/dev/full", folder / "full.exr");
        VERIFY_MENTIONS(inputErrorOf([&] { savePicture(bytes, folder / "full.exr"); }), "No space");
    }

    void exrRefusesFalseSizes() {
        PIXELSCOPE_NEEDS(io::hasCodec("exr"), "OpenEXR is not built");
        const std::vector<ExrChannel> grey{{"Y", ExrChannel::Half, hex("003c")}};
        const auto refusalOfHeader = [](const QByteArray& bytes) {
            return inputErrorOf([&] { ImageFile(Folder().write(bytes)).layout(); });
        };
        VERIFY_MENTIONS(refusalOfHeader(exrOf({0, 0, 16000, 1}, grey)), "truncated");
        VERIFY_MENTIONS(refusalOfHeader(exrOf({0, 0, 1, 1'000'000'000}, grey)), "truncated");
        VERIFY_MENTIONS(refusalOfHeader(exrOf({0, 0, maxSide + 1, 1}, grey)), "limit of 1048576");
    }

    void fitsStartsAtTheBottomAndIsScaled() {
        PIXELSCOPE_NEEDS(io::hasCodec("fits"), "FITS is not built");
        const QString shorts = "BITPIX=16 NAXIS=2 NAXIS1=2 NAXIS2=2";
        const QByteArray data = hex("8000 ffff 0000 7fff");
        const Opened camera = opened(fitsOf(shorts + " BZERO=32768 BLANK=-32768", data));
        QCOMPARE(camera.image, imageOf({2, 2, 1, SampleType::U16}, {32768, 65535, 0, 32767}));
        QCOMPARE(camera.nodata, 0);
        QCOMPARE(camera.notices, "");
        const Opened plain = opened(fitsOf(shorts + " BLANK=-1", data));
        QCOMPARE(plain.samples(), (Samples{0, 32767, -32768, -1}));
        QCOMPARE(plain.nodata, -1);
        VERIFY_MENTIONS(plain.notices, "i16 are converted");
        const Opened scaled = opened(fitsOf(shorts + " BSCALE=0.5 BZERO=10 BLANK=32767", data));
        QCOMPARE(scaled.image.sample(0, 0, 0), 10);
        QVERIFY(std::isnan(scaled.image.sample(1, 0, 0)) && std::isnan(*scaled.nodata));
        QCOMPARE(scaled.image.sample(1, 1, 0), 9.5);
        VERIFY_MENTIONS(scaled.notices, "BSCALE 0.5 and BZERO 10");
        QCOMPARE(opened(fitsOf("BITPIX=-32 NAXIS=1 NAXIS1=2", hex("7f800000 00000001"))).samples(),
                 (Samples{INFINITY, 0x1p-149}));
        // The last record is not filled.
        QCOMPARE(opened(fitsOf(shorts, data).first(2888)).samples(), plain.samples());
    }

    void fitsCubesAndExtensionsArePages() {
        PIXELSCOPE_NEEDS(io::hasCodec("fits"), "FITS is not built");
        const QByteArray cube = fitsOf("BITPIX=8 NAXIS=4 NAXIS1=1 NAXIS2=2 NAXIS3=3 NAXIS4=2", counting(12));
        QVERIFY(axesIn(cube).size == (Position{1, 3, 2}));
        QCOMPARE(opened(cube, 5).samples(), (Samples{9, 8}));
        const QString extension = "XTENSION='IMAGE' BITPIX=8 NAXIS=2 NAXIS1=%1 NAXIS2=1 PCOUNT=0 GCOUNT=1";
        const QByteArray empty = fitsOf("BITPIX=8 NAXIS=0 EXTEND=T");
        const QByteArray both = empty + fitsOf(extension.arg(1), hex("07")) + fitsOf(extension.arg(2), hex("0809"));
        QCOMPARE(opened(both, 1).samples(), Samples{7});
        QCOMPARE(opened(both, 2).samples(), (Samples{8, 9}));
        VERIFY_MENTIONS(refusalOf(empty), "no image");
        VERIFY_MENTIONS(refusalOf(both.chopped(2879)), "truncated");
        VERIFY_MENTIONS(refusalOf(both.chopped(5700)), "truncated");
        VERIFY_MENTIONS(refusalOf(fitsOf("BITPIX=8 NAXIS=2 NAXIS1=16000 NAXIS2=16000", counting(9))), "truncated");
    }

    void compressedFitsIsTheSameImage() {
        const Folder folder;
        const QByteArray plain =
            fitsOf("BITPIX=16 NAXIS=3 NAXIS1=31 NAXIS2=20 NAXIS3=2 BZERO=32768", rawBytes(largeNoise({62, 40})));
        const QString path = displayText(folder.write(plain, "a.fits"));
        PIXELSCOPE_NEEDS(io::hasCodec("fits"), "FITS is not built");
        PIXELSCOPE_NEEDS(QProcess::execute("fpack", {"-t", "16,7,1", path}) == 0, "fpack is not installed");
        QCOMPARE(opened(folder / "a.fits.fz", 2).image, opened(plain, 2).image);
    }

    void aCutOrChangedFileIsRefusedOrReadsAlike() {
        PIXELSCOPE_NEEDS(io::hasCodec("exr") && io::hasCodec("fits"), "OpenEXR or FITS is not built");
        const Image image = largeNoise({12, 20, 3});
        std::mt19937 random(2);
        for (const QByteArray& bytes : {savedBytes({image}, "npy"), savedBytes({image}, "exr"),
                                        fitsOf("BITPIX=8 NAXIS=2 NAXIS1=36 NAXIS2=20", rawBytes(image)).first(3600)}) {
            for (int round = 0; round < 60; ++round) {
                const int at = between(random, 0, static_cast<int>(bytes.size()) - 1);
                QVERIFY2(!refusalOf(bytes.first(at)).isEmpty(), qPrintable(QString::number(at)));
                QByteArray changed = bytes;
                changed[at % 400] = static_cast<char>(changed[at % 400] ^ (1 << between(random, 0, 7)));
                if (refusalOf(changed).isEmpty()) {
                    QCOMPARE(opened(changed).image, opened(changed).image);
                }
            }
        }
    }
};

PIXELSCOPE_SUITE(ArraysTest)

} // namespace pixelscope::test

#include "arrays_test.moc"
