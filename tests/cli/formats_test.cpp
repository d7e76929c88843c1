#include "core/io/codec.h"
#include "tests/cli/workspace.h"

#include <QRegularExpression>

#include <numeric>

namespace pixelscope::test {

class FormatsTest : public QObject {
    Q_OBJECT

    static constexpr int black = 64;
    static constexpr int white = 4000;

    /// A DNG file whose first image is a thumbnail. `filters` are the rows of a square pattern, 0 for red to 2 for
    /// blue.
    static QByteArray dngOf(const Image& mosaic, const QByteArray& filters, int orientation = 1) {
        const auto bytesOf = []<class T>(std::initializer_list<T> values) {
            QByteArray bytes(static_cast<qsizetype>(values.size() * sizeof(T)), 0);
            qToLittleEndian<T>(values.begin(), std::ssize(values), bytes.data());
            return bytes;
        };
        QByteArray file = QByteArray("II*\0....rgb.", 12);
        const auto append = [&](const QByteArray& bytes) {
            return static_cast<int>(file.append(bytes).size() - bytes.size());
        };
        struct Tag {
            quint16 type;
            qsizetype count;
            int value;
        };
        const auto number = [](int value) { return Tag{4, 1, value}; };
        const auto directory = [&](const std::map<quint16, Tag>& tags) {
            QByteArray entries = bytesOf({static_cast<quint16>(tags.size())});
            for (const auto& [name, tag] : tags) {
                entries += bytesOf({name, tag.type}) + bytesOf({static_cast<int>(tag.count), tag.value});
            }
            return append(entries + bytesOf({0}));
        };
        const int period = static_cast<int>(std::sqrt(filters.size()));
        QByteArray samples(static_cast<qsizetype>(mosaic.layout().bytes()), 0);
        qToLittleEndian<quint16>(mosaic.bytes().data(), samples.size() / 2, samples.data());
        const int pattern = period == 2 ? qFromLittleEndian<int>(filters.constData()) : append(filters);
        const int sensor = directory({{254, number(0)},
                                      {256, number(mosaic.width())},
                                      {257, number(mosaic.height())},
                                      {258, {3, 1, 16}},
                                      {259, {3, 1, 1}},
                                      {262, {3, 1, 32803}},
                                      {273, number(static_cast<int>(file.size()) + 512)},
                                      {277, {3, 1, 1}},
                                      {279, number(static_cast<int>(samples.size()))},
                                      {33421, {3, 2, period * 0x10001}},
                                      {33422, {1, filters.size(), pattern}},
                                      {50714, number(black)},
                                      {50717, number(white)}});
        const int maker = append(QByteArray("Maker\0", 6));
        const int first = directory({{254, number(1)},
                                     {256, number(1)},
                                     {257, number(1)},
                                     {258, {3, 1, 8}},
                                     {259, {3, 1, 1}},
                                     {262, {3, 1, 2}},
                                     {271, {2, 6, maker}},
                                     {273, number(8)},
                                     {274, {3, 1, orientation}},
                                     {277, {3, 1, 3}},
                                     {279, number(3)},
                                     {330, number(sensor)},
                                     {50706, {1, 4, 0x0401}}});
        return file.replace(4, 4, bytesOf({first})).leftJustified(sensor + 512, 0) + samples;
    }

    static QByteArray filtersOf(const char* letters) {
        return QByteArray(letters).replace('R', '\0').replace('G', '\1').replace('B', '\2');
    }

private Q_SLOTS:
    void rawCountsEachPhotositeOnceUnderItsColour() {
        if (runsUnderWine()) {
            QSKIP("There are no modules");
        }
        PIXELSCOPE_NEEDS(io::hasCodec("raw"), "camera RAW is not built");
        const Workspace space;
        std::mt19937 random(1);
        for (const char* letters : {"RGGB", "GBRG", "GGRGGBGGBGGRBRGRBGGGBGGRGGRGGBRBGBRG"}) {
            const QByteArray filters = filtersOf(letters);
            const int period = filters.size() == 4 ? 2 : 6;
            for (const int orientation : {1, 3, 6, 8}) {
                const Image mosaic =
                    noiseImage({between(random, 30, 50), between(random, 30, 50), 1, SampleType::U16, 4095}, random);
                std::array<std::vector<int>, 3> levels;
                levels.fill(std::vector<int>(levelCount(SampleType::U16)));
                for (int index = 0; index < mosaic.width() * mosaic.height(); ++index) {
                    const int x = index % mosaic.width();
                    const int y = index / mosaic.width();
                    ++levels.at(static_cast<std::size_t>(filters[y % period * period + x % period]))
                          .at(static_cast<std::size_t>(mosaic.sample(x, y, 0)));
                }
                space.write("a.dng", dngOf(mosaic, filters, orientation));
                const Reply reply = space.run("histogram a.dng --device native --format json");
                QVERIFY2(reply.status == 0, qPrintable(reply.err));
                QCOMPARE(reply.result()["width"], orientation > 4 ? mosaic.height() : mosaic.width());
                QCOMPARE(reply.result()["max_value"], 4095);
                for (int colour = 0; colour < 3; ++colour) {
                    const std::vector<int>& own = levels.at(static_cast<std::size_t>(colour));
                    const QJsonValue channel = reply.result()["channels"][colour];
                    QJsonArray counts;
                    std::ranges::copy(own, std::back_inserter(counts));
                    QCOMPARE(channel["name"], QStringList({"red", "green", "blue"})[colour]);
                    QCOMPARE(channel["counts"], counts);
                    QCOMPARE(channel["at_black"], std::reduce(own.begin(), own.begin() + black + 1));
                    QCOMPARE(channel["at_white"], std::reduce(own.begin() + white, own.end()));
                }
                if (orientation == 1) {
                    QCOMPARE(space.samples("a.dng"), samplesOf(mosaic));
                }
            }
        }
    }

    void rawTellsItsLevelsAndWhatThePictureIs() {
        if (runsUnderWine()) {
            QSKIP("There are no modules");
        }
        PIXELSCOPE_NEEDS(io::hasCodec("raw"), "camera RAW is not built");
        const Workspace space;
        const QByteArray dng = dngOf(flatImage({32, 24, 1, SampleType::U16}, white), filtersOf("GRBG"));
        space.write("a.dng", dng);
        const Reply info = space.run("info a.dng --format json");
        QCOMPARE(info.result()["sensor"], (QJsonObject{{"colours", "RGB"},
                                                       {"filters", QJsonArray{"GR", "BG"}},
                                                       {"black_levels", QJsonArray{black, black, black}},
                                                       {"white_level", white},
                                                       {"linear_limit", QJsonValue()}}));
        QVERIFY(info.err.contains("the sensor's mosaic"));
        QVERIFY(space.run("info a.dng").out.simplified().contains("Black level R 64, G 64, B 64 White level 4000"));
        const QString table = space.run("histogram a.dng --device native --bins 4").out.simplified();
        QVERIFY2(table.contains(QRegularExpression("At or above white( 100[.0 ]*%){3}")), qPrintable(table));
        const Reply luma = space.run("histogram a.dng --device native --luma");
        QVERIFY2(luma.status == 0 && luma.err.contains("no luma of a sensor's mosaic"), qPrintable(luma.err));
        QVERIFY(!space.run("histogram a.dng --device native").err.contains("no luma"));
        // One red photosite.
        const QJsonValue one =
            space.run("histogram a.dng --device native --region 1,0,1,1 --format json").result()["channels"];
        QCOMPARE((QJsonArray{one[0]["count"], one[1]["count"], one[2]["count"]}), (QJsonArray{1, 0, 0}));

        for (const int cut : {2, 700, 1500}) {
            space.write("cut.dng", dng.chopped(cut));
            const Reply reply = space.run("histogram cut.dng");
            QVERIFY2(reply.status == 2 && reply.err.contains("truncated"), qPrintable(reply.err));
        }
    }

    void withoutItsModuleAFormatIsRefusedByName() {
        if (runsUnderWine()) {
            QSKIP("There are no modules");
        }
        const Workspace space;
        const QString copy = "mkdir -p bin && cp \"$(command -v pixelscope-cli)\" bin && bin/pixelscope-cli ";
        const std::map<QString, QByteArray> starts{
            {"HEIC", QByteArray::fromHex("00000018") + "ftypheic....mif1heic"},
            {"AVIF", QByteArray::fromHex("0000001c") + "ftypmif1....mif1avif"},
            {"Canon RAW (CR2)", QByteArray::fromHex("49492a00 10000000 4352 0200")},
            {"Canon RAW (CR3)", QByteArray::fromHex("00000018") + "ftypcrx "},
            {"Fujifilm RAW (RAF)", "FUJIFILMCCD-RAW 0201"},
            {"Camera RAW (DNG)", dngOf(flatImage({32, 24, 1, SampleType::U16}, 0), filtersOf("RGGB"))},
            {"OpenEXR", QByteArray::fromHex("762f3101")},
            {"JPEG XL", QByteArray::fromHex("ff0a")},
            {"JPEG 2000", QByteArray::fromHex("0000000c 6a502020 0d0a870a")},
            {"FITS", "SIMPLE  ="}};
        for (const auto& [name, start] : starts) {
            space.write(pathFromText("in/" + name), start + QByteArray(40, 0));
        }
        const Reply reply = space.shell(copy + "info in/*");
        QCOMPARE(reply.status, 2);
        for (const auto& [name, start] : starts) {
            QVERIFY2(reply.err.contains("Its format, " + name + ", is not supported"), qPrintable(reply.err));
        }

        space.save("a.png", flatImage({2, 2}, 1));
        QVERIFY(
            space.shell(copy + "subtract a.png --scale 2 --device native -o a.exr").err.contains("names no format"));
        space.write("shots/a.png", space.read("a.png"));
        space.write("shots/b.nef", "II*");
        const Reply shots = space.shell(copy + "info shots");
        QVERIFY2(shots.status == 0 && shots.err.contains("no format that is read: b.nef"), qPrintable(shots.err));
        space.write("libexec/pixelscope/codec-fits.so", "broken");
        QVERIFY(space.shell(copy + "info in/FITS").err.contains("The module for FITS cannot be loaded"));
    }
};

PIXELSCOPE_SUITE(FormatsTest)

} // namespace pixelscope::test

#include "formats_test.moc"
