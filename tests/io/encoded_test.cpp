// AVIF, HEIC, JPEG XL and JPEG 2000, from files that the libraries' own programs encode.

#include "core/io/codec.h"
#include "tests/io/file_makers.h"
#include "tests/io/opening.h"

#include <QProcess>
#include <QStandardPaths>

namespace pixelscope::test {

class EncodedTest : public QObject {
    Q_OBJECT

    /// Runs a command in a folder that has the input as "in.EXTENSION". Empty unless it makes a file "out.*".
    static QByteArray encoded(const QString& command, const QByteArray& input, const std::string& extension) {
        const Folder folder;
        folder.write(input, "in." + extension);
        QProcess process;
        process.setWorkingDirectory(displayText(folder.path()));
        process.start("sh", {"-c", command + " >/dev/null && cat out.*"});
        process.waitForFinished(-1);
        return process.readAllStandardOutput();
    }

    static QByteArray encoded(const QString& command, const Picture& picture, const std::string& extension = "png") {
        return encoded(command, savedBytes(picture, extension), extension);
    }

    static bool has(const char* codec, const char* program) {
        return io::hasCodec(codec) && !QStandardPaths::findExecutable(program).isEmpty();
    }

    static Image noiseOf(int width, int height, int channels, int bits) {
        std::mt19937 random(static_cast<unsigned>(bits));
        return noiseImage({width, height, channels, bits > 8 ? SampleType::U16 : SampleType::U8, (1 << bits) - 1},
                          random);
    }

    /// With each sample at the same share of 65,535.
    static Image stretched(const Image& image) {
        Samples samples = samplesOf(image);
        for (double& sample : samples) {
            sample = std::round(sample * 65535 / image.layout().maxValue);
        }
        return imageOf({image.width(), image.height(), image.channels(), SampleType::U16}, samples);
    }

    static constexpr const char* losslessAvif = "avifenc -s 10 --lossless %1 in.png out.avif";

private Q_SLOTS:
    void avifKeepsItsDepthAlphaAndProfile() {
        PIXELSCOPE_NEEDS(has("avif", "avifenc"), "AVIF is not built, or avifenc is not installed");
        const Picture picture{noiseOf(9, 5, 3, 8), noiseOf(9, 5, 1, 8), profileFor(3)};
        const Opened file = opened(encoded(QString(losslessAvif).arg(""), picture));
        QCOMPARE(file.image, picture.image);
        QCOMPARE(*file.alpha, *picture.alpha);
        QCOMPARE(file.colourProfile, picture.colourProfile);
        QCOMPARE(file.notices, "");
        for (const int bits : {10, 12}) {
            const Image deep = noiseOf(9, 5, 3, bits);
            QCOMPARE(opened(encoded(QString(losslessAvif).arg("-d " + QString::number(bits)), {stretched(deep)})).image,
                     deep);
        }
        const Image grey = noiseOf(9, 5, 1, 8);
        QCOMPARE(opened(encoded("avifenc -s 10 -y 400 --min 0 --max 0 in.png out.avif", {grey})).image, grey);
    }

    void avifIsCroppedTurnedAndMirrored() {
        PIXELSCOPE_NEEDS(has("avif", "avifenc"), "AVIF is not built, or avifenc is not installed");
        const Image image = widened(imageOf({3, 2}, {1, 2, 3, 4, 5, 6}), 3, SampleType::U8);
        const std::map<QString, Samples> cases{
            {"--irot 1", {3, 6, 2, 5, 1, 4}},          {"--irot 3", {4, 1, 5, 2, 6, 3}},
            {"--imir 0", {4, 5, 6, 1, 2, 3}},          {"--imir 1", {3, 2, 1, 6, 5, 4}},
            {"--irot 1 --imir 0", {1, 4, 2, 5, 3, 6}}, {"--irot 1 --imir 1", {6, 3, 5, 2, 4, 1}},
            {"--crop 1,1,2,1 --irot 2", {6, 5}}};
        for (const auto& [options, expected] : cases) {
            QCOMPARE(samplesOf(channelOf(opened(encoded(QString(losslessAvif).arg(options), {image})).image, 0)),
                     expected);
        }
    }

    void avifConvertsVideoAndHasItsFramesAsPages() {
        PIXELSCOPE_NEEDS(has("avif", "avifenc"), "AVIF is not built, or avifenc is not installed");
        const auto frame = [](const char* y, const char* cb, const char* cr) -> QByteArray {
            return "FRAME\n" + hex(y).repeated(64) + hex(cb).repeated(16) + hex(cr).repeated(16);
        };
        // BT.709's red and white, at video levels.
        const QByteArray video = "YUV4MPEG2 W8 H8 F1:1 C420jpeg\n" + frame("3f", "66", "f0") + frame("eb", "80", "80");
        const QByteArray file =
            encoded("avifenc --stdin -s 10 --min 0 --max 0 --cicp 1/1/1 out.avif <in.y4m", video, "y4m");
        QCOMPARE(opened(file).pageCount, 2);
        Samples red = opened(file, 1).samples();
        red.resize(3);
        QVERIFY(areClose(red, {255, 0, 0}, 1));
        QCOMPARE(opened(file, 2).image, flatImage({8, 8, 3}, 255));
        VERIFY_MENTIONS(opened(file).notices, "YCbCr is converted");
    }

    void heicKeepsItsDepthAndAlpha() {
        PIXELSCOPE_NEEDS(has("heic", "heif-enc"), "HEIC is not built, or heif-enc is not installed");
        // The way through YCbCr may cost a level.
        const QString command = "heif-enc -L -p chroma=444 %1 in.png -o out.heic";
        const Picture picture{noiseOf(66, 64, 3, 8), noiseOf(66, 64, 1, 8), profileFor(3)};
        const Opened file = opened(encoded(command.arg(""), picture));
        QVERIFY(areClose(file.samples(), samplesOf(picture.image), 1));
        QCOMPARE(*file.alpha, *picture.alpha);
        QCOMPARE(file.colourProfile, picture.colourProfile);
        const Image deep = noiseOf(64, 64, 3, 10);
        const Opened deepFile = opened(encoded(command.arg("-b 10"), {stretched(deep)}));
        QCOMPARE(deepFile.image.layout(), deep.layout());
        QVERIFY(areClose(deepFile.samples(), samplesOf(deep), 1));
        const Image grey = noiseOf(64, 64, 1, 8);
        QCOMPARE(opened(encoded("heif-enc -L in.png -o out.heic", {grey})).image, grey);

        const Opened usual = opened(encoded("heif-enc in.png in.png -o out.heic", {flatImage({64, 64, 3}, 99)}), 2);
        QVERIFY(areClose(usual.samples(), samplesOf(flatImage({64, 64, 3}, 99)), 2));
        VERIFY_MENTIONS(usual.notices, "YCbCr is converted");
    }

    void jxlKeepsItsDepthAndAlpha() {
        PIXELSCOPE_NEEDS(has("jxl", "cjxl"), "JPEG XL is not built, or cjxl is not installed");
        for (const int bits : {5, 8, 10, 16}) {
            // Of several groups.
            const Image image = noiseOf(300, 9, bits == 10 ? 1 : 3, bits);
            const QString command = QStringLiteral("cjxl -d 0 -e 1 --override_bitdepth=%1 in.png out.jxl").arg(bits);
            QCOMPARE(opened(encoded(command, {stretched(image)})).image, image);
        }
        const Picture picture{noiseOf(9, 5, 3, 8), noiseOf(9, 5, 1, 8)};
        const Opened file = opened(encoded("cjxl -d 0 in.png out.jxl", picture));
        QCOMPARE(file.image, picture.image);
        QCOMPARE(*file.alpha, *picture.alpha);
        QCOMPARE(file.notices, "");
        const QByteArray floats = "Pf\n2 1\n-1.0\n" + hex("0000c0bf 00002041");
        QCOMPARE(opened(encoded("cjxl -d 0 in.pfm out.jxl", floats, "pfm")).samples(), (Samples{-1.5, 10}));
    }

    void lossyJxlIsConvertedAndTurned() {
        PIXELSCOPE_NEEDS(has("jxl", "cjxl"), "JPEG XL is not built, or cjxl is not installed");
        const Image flat = flatImage({16, 8, 3}, 99);
        const Opened lossy = opened(encoded("cjxl -d 1 in.png out.jxl", {flat}));
        QVERIFY(areClose(lossy.samples(), samplesOf(flat), 1));
        VERIFY_MENTIONS(lossy.notices, "XYB is converted");
        const QByteArray jpeg =
            withJpegSegment(jpegOf(16, 1, rawBytes(noiseOf(16, 8, 1, 8))), 0xE1, "Exif" + hex("0000") + exifWith(6));
        const Opened turned = opened(encoded("cjxl in.jpg out.jxl", jpeg, "jpg"));
        QCOMPARE(turned.image.width(), 8);
        QVERIFY(areClose(turned.samples(), opened(jpeg).samples(), 1));
    }

    void jpeg2000KeepsItsDepthSignAndAlpha() {
        PIXELSCOPE_NEEDS(has("jpeg2000", "opj_compress"), "JPEG 2000 is not built, or opj_compress is not installed");
        for (const int bits : {8, 12, 16}) {
            const Image image = noiseOf(300, 9, 3, bits);
            QCOMPARE(opened(encoded("opj_compress -n 2 -t 64,8 -i in.ppm -o out.j2k", {image}, "ppm")).image, image);
        }
        const Picture picture{noiseOf(9, 5, 1, 8), noiseOf(9, 5, 1, 8)};
        const Opened file = opened(encoded("opj_compress -n 1 -i in.png -o out.jp2", picture));
        QCOMPARE(file.image, picture.image);
        QCOMPARE(*file.alpha, *picture.alpha);
        const Opened negative =
            opened(encoded("opj_compress -n 1 -F 2,1,1,16,s -i in.raw -o out.j2k", hex("8000 0005"), "raw"));
        QCOMPARE(negative.samples(), (Samples{-32768, 5}));
        VERIFY_MENTIONS(negative.notices, "i16 are converted");
    }

    void aCutFileIsRefusedAndAChangedOneDoesNoHarm_data() {
        QTest::addColumn<QString>("command");
        QTest::newRow("avif") << "avifenc -s 10 in.png out.avif";
        QTest::newRow("heic") << "heif-enc in.png -o out.heic";
        QTest::newRow("jxl") << "cjxl -e 3 in.png out.jxl";
        QTest::newRow("jpeg2000") << "opj_compress -n 2 -t 32,32 -i in.png -o out.j2k";
    }

    void aCutFileIsRefusedAndAChangedOneDoesNoHarm() {
        QFETCH(const QString, command);
        const QByteArray bytes = encoded(command, {noiseOf(64, 64, 3, 8)});
        PIXELSCOPE_NEEDS(has(QTest::currentDataTag(), qPrintable(command.section(u' ', 0, 0))),
                         "the module or its encoder is missing");
        std::mt19937 random(6);
        for (int round = 0; round < 20; ++round) {
            const int at = between(random, 32, static_cast<int>(bytes.size()) - 1);
            const Folder folder;
            VERIFY_MENTIONS(refusalOf(bytes.first(at)), "truncated");
            QByteArray changed = bytes;
            changed[at] = static_cast<char>(changed[at] ^ (1 << between(random, 0, 7)));
            if (refusalOf(changed).isEmpty()) {
                QCOMPARE(ImageFile(folder.write(changed)).read().image.layout(), (Layout{64, 64, 3}));
            }
        }
    }
};

PIXELSCOPE_SUITE(EncodedTest)

} // namespace pixelscope::test

#include "encoded_test.moc"
