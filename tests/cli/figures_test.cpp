// Figures and notices for files that are not clean: missing samples, another peak, and what a result leaves out.
#include "tests/cli/workspace.h"

#include <QDataStream>

#include <cmath>

namespace pixelscope::test {
namespace {

/// Pages of one grey pixel, each with an artist.
QByteArray tiffStack(quint32 pages) {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream << quint32{0x4D4D002A} << quint32{8};
    const std::vector<std::pair<quint16, quint16>> tags{{256, 1}, {257, 1}, {258, 8}, {262, 1}, {273, 3}, {279, 1}};
    for (quint32 page = 1; page <= pages; ++page) {
        stream << quint16{7};
        for (const auto& [tag, value] : tags) {
            stream << tag << quint16{3} << quint32{1} << value << quint16{0};
        }
        stream << quint16{315} << quint16{2} << quint32{2} << quint32{0x41000000} << (page < pages ? 8 + 90 * page : 0);
    }
    return bytes;
}

QByteArray greyProfile(char filler) {
    return QByteArray(132, filler).replace(16, 4, "GRAY").replace(36, 4, "acsp");
}

} // namespace

class FiguresTest : public QObject {
    Q_OBJECT

    Workspace here_;

    /// With 7 for a missing sample.
    void saveWithGaps(const Path& name, const Layout& layout, const std::vector<double>& samples) {
        here_.save(name, Picture{.image = imageOf(layout, samples), .nodata = 7});
    }

    /// The values of these fields, with spaces between them.
    static QString fieldsOf(const QJsonValue& object, const QString& names) {
        QStringList values;
        for (const QString& name : names.split(u' ')) {
            values << (object[name].isNull() ? "null" : object[name].toVariant().toString());
        }
        return values.join(u' ');
    }
    QString channel(const QString& arguments, const QString& names, int index = 0) {
        return fieldsOf(here_.run("histogram --format json " + arguments).result()["channels"][index], names);
    }
    QString metrics(const QString& arguments, const QString& names) {
        return fieldsOf(here_.run("subtract --format json " + arguments).result()["metrics"], names);
    }

    /// Whether it succeeds with that notice, on stderr and in its JSON.
    bool succeedsWith(const QString& arguments, const QString& notice) {
        const Reply reply = here_.run(arguments + " --format json");
        return reply.status == 0 && reply.err.contains(notice) && reply.out.contains(notice);
    }
    bool succeedsSilently(const QString& arguments) {
        const Reply reply = here_.run(arguments);
        return reply.status == 0 && reply.err.isEmpty();
    }

    static void addSampleTypes() {
        QTest::addColumn<SampleType>("type");
        for (const SampleType type : {SampleType::U8, SampleType::U16, SampleType::F32}) {
            QTest::newRow(nameOf(type)) << type;
        }
    }

private Q_SLOTS:
    void nodataInAHistogram_data() { addSampleTypes(); }
    void nodataInAHistogram() {
        QFETCH(const SampleType, type);
        const QString names = "count nodata min max mean median";
        saveWithGaps("gaps.tif", {5, 1, 1, type}, {7, 1, 3, 8, 7});
        QCOMPARE(channel("gaps.tif", names), "3 2 1 8 4 3");
        QCOMPARE(channel("gaps.tif --nodata 8", names), "4 1 1 7 4.5 7");
        QCOMPARE(channel("gaps.tif --nodata none", names), "5 0 1 8 5.2 7");
        QCOMPARE(channel("gaps.tif --nodata nan", names), "5 0 1 8 5.2 7");
        QCOMPARE(channel("gaps.tif --region 0,0,1,1", names), "0 1 null null null null");
        QVERIFY(succeedsWith("histogram gaps.tif", "missing samples with 7"));
        QVERIFY(succeedsSilently("histogram gaps.tif --nodata none"));

        saveWithGaps("colour.tif", {2, 1, 3, type}, {7, 0, 0, 4, 4, 4});
        QCOMPARE(channel("colour.tif --luma", "count nodata mean", 1), "2 0 2");
        QCOMPARE(channel("colour.tif --luma", "count nodata mean", 3), "1 1 4");
    }

    void nanAsNodata() {
        const Image image = imageOf({3, 1, 1, SampleType::F32}, {NAN, INFINITY, 2});
        here_.save("plain.tif", image);
        here_.save("marked.tif", Picture{.image = image, .nodata = NAN});
        QCOMPARE(channel("plain.tif", "count nodata non_finite"), "1 0 2");
        QCOMPARE(channel("plain.tif --nodata nan", "count nodata non_finite"), "1 1 1");
        QCOMPARE(channel("marked.tif", "count nodata non_finite"), "1 1 1");
    }

    void nodataInMetrics_data() { addSampleTypes(); }
    void nodataInMetrics() {
        QFETCH(const SampleType, type);
        const QString names = "nodata min max mse differing_pixels";
        // The left block's mean is 20, and the right block has none. A blend with a missing tap is missing.
        saveWithGaps("one.tif", {4, 2, 1, type}, {11, 20, 7, 7, 29, 7, 7, 7});
        QCOMPARE(metrics("one.tif --scale 2", names), "5 -9 9 54 2");
        QCOMPARE(metrics("one.tif --scale 2 --upsample bilinear", names), "6 -9 9 81 2");
        QCOMPARE(metrics("one.tif --scale 2 --upsample bicubic", names), "8 null null null 0");

        here_.save("fine.tif", flatImage({12, 2, 1, type}, 30));
        saveWithGaps("coarse.tif", {6, 1, 1, type}, {20, 20, 20, 7, 20, 20});
        QCOMPARE(metrics("fine.tif coarse.tif", names), "4 10 10 100 20");
        QCOMPARE(metrics("fine.tif coarse.tif --upsample bilinear", names), "8 10 10 100 16");
        QCOMPARE(metrics("fine.tif coarse.tif --upsample bicubic", names), "16 10 10 100 8");
        QCOMPARE(metrics("fine.tif coarse.tif --nodata none", "nodata max"), "0 23");
        QCOMPARE(metrics("fine.tif coarse.tif --nodata 30", names), "24 null null null 0");

        QVERIFY(here_.run("subtract fine.tif coarse.tif").out.contains(QRegularExpression("Differing pixels +20\n")));

        here_.run("subtract fine.tif coarse.tif --mode signed -o out.tif");
        QCOMPARE(channel("out.tif", "count nodata mean"), "20 4 10");
    }

    void saysWhenTheDeviceDidNotSubtract() {
        saveWithGaps("gap.tif", {2, 1}, {7, 1});
        QVERIFY(here_.run("subtract gap.tif gap.tif --device cpu").err.contains("The processor"));
        QVERIFY(!here_.run("subtract gap.tif gap.tif --device cpu --nodata none").err.contains("The processor"));
    }

    void nodataOnOneSideFailsACheck_data() { addSampleTypes(); }
    void nodataOnOneSideFailsACheck() {
        QFETCH(const SampleType, type);
        saveWithGaps("gap.tif", {2, 1, 1, type}, {7, 1});
        saveWithGaps("full.tif", {2, 1, 1, type}, {6, 1});
        QCOMPARE(here_.run("subtract gap.tif full.tif --fail-above 100").status, 1);
        QCOMPARE(here_.run("subtract full.tif gap.tif --fail-above 100").status, 1);
        QCOMPARE(here_.run("subtract gap.tif full.tif --fail-above 100 --nodata none").status, 0);
        QCOMPARE(here_.run("subtract gap.tif gap.tif --fail-above 0").status, 0);

        here_.save("large.png", flatImage({4, 4}, 5));
        here_.save("void.png", flatImage({2, 2}, 9));
        QCOMPARE(here_.run("subtract large.png void.png --fail-above 100").status, 0);
        QCOMPARE(here_.run("subtract large.png void.png --fail-above 100 --nodata 9").status, 1);
    }

    void thePeakCanBeGiven() {
        for (const auto& [type, suspect, fitting, notice] : {std::tuple(SampleType::U16, 4095.0, 4096.0, "below 4096"),
                                                             std::tuple(SampleType::F32, 1.5, 1.0, "values pass 1")}) {
            const Layout layout{11, 11, 1, type};
            here_.save("suspect.tif", flatImage(layout, suspect));
            here_.save("fitting.tif", flatImage(layout, fitting));
            here_.save("zero.tif", flatImage(layout, 0));
            QVERIFY(succeedsWith("subtract zero.tif suspect.tif", notice));
            QVERIFY(succeedsWith("subtract suspect.tif zero.tif", "--range"));
            QVERIFY(succeedsSilently("subtract fitting.tif zero.tif"));
            const QString given = "suspect.tif zero.tif --ssim --range " + QString::number(100 * suspect);
            QVERIFY(succeedsSilently("subtract " + given));
            QCOMPARE(metrics(given, "psnr").toDouble(), 40.0);
            // Of flat images it is C1 / (mean² + C1), and C1 is a hundredth of the peak, squared.
            QCOMPARE_LT(std::abs(metrics(given, "ssim").toDouble() - 0.5), 1e-9);
        }
    }

    void saysWhatACheckHasNotSeen() {
        const Image image = flatImage({2, 1}, 9);
        here_.save("opaque.png", image);
        here_.save("clear.png", Picture{image, imageOf({2, 1}, {255, 0})});
        QVERIFY(succeedsWith("subtract opaque.png clear.png --fail-above 0", "another alpha: 1"));
        QVERIFY(!here_.run("subtract clear.png clear.png --fail-above 0").err.contains("differs"));

        here_.save("p.tif", Picture{image, {}, greyProfile(1)});
        here_.save("q.tif", Picture{image, {}, greyProfile(2)});
        QVERIFY(succeedsWith("subtract p.tif q.tif --fail-above 0", "different colour profiles"));
        QVERIFY(!here_.run("subtract p.tif p.tif --fail-above 0").err.contains("different"));

        here_.save("left/a.png", image);
        here_.save("right/a.png", image);
        QVERIFY(succeedsSilently("subtract left right --fail-above 0"));
        here_.save("right/deeper/b.png", image);
        QVERIFY(succeedsWith("subtract left right --fail-above 0", "left out: deeper"));
        QVERIFY(succeedsWith("histogram right", "left out: deeper"));
    }

    void saysWhatASaveLoses() {
        here_.write("stack.tif", tiffStack(3));
        QVERIFY(succeedsWith("subtract stack.tif -o first.tif", "Metadata is left out"));
        here_.save("bare.png", flatImage({1, 1}, 9));
        QVERIFY(succeedsSilently("subtract bare.png -o first.tif"));
        QVERIFY(succeedsWith("subtract bare.png -o stack.tif", "further pages (2)"));
    }
};

PIXELSCOPE_SUITE(FiguresTest)

} // namespace pixelscope::test

#include "figures_test.moc"
