#include "core/jobs/batch.h"
#include "tests/io/opening.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QJsonObject>

namespace pixelscope::test {

class SharedImagesTest : public QObject {
    Q_OBJECT

    const Path folder_ = Path(PIXELSCOPE_SOURCE_DIR) / ".." / "shared" / "images";

    QJsonDocument rightFor(const Path& name) const {
        return QJsonDocument::fromJson(contentOf(folder_ / "cases" / name / "right.json"));
    }

    static QJsonValue resultOf(const BatchRequest& request) {
        QJsonObject json;
        Device device;
        Batch(request).run(device, [&](const Record& record) { json = toJson(request.operation, record); });
        return json;
    }

private Q_SLOTS:
    void initTestCase() {
        if (!std::filesystem::exists(folder_ / "expected.json")) {
            markSkipped();
            QSKIP("There is no ../shared/images/expected.json.");
        }
    }

    void givesTheExpectedAnswer_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QJsonObject>("expected");
        const QJsonObject all = QJsonDocument::fromJson(contentOf(folder_ / "expected.json")).object();
        QVERIFY(!all.isEmpty());
        for (const QString& name : all.keys()) {
            QTest::newRow(qPrintable(name)) << name << all[name].toObject();
        }
    }

    void givesTheExpectedAnswer() {
        QFETCH(const QString, name);
        QFETCH(const QJsonObject, expected);
        const Path path = folder_ / pathFromText(name);
        QVERIFY(std::filesystem::exists(path));
        if (expected["error"].toBool()) {
            QVERIFY(!refusalOf(path).isEmpty());
            return;
        }
        const Opened file = opened(path);
        if (expected["notice"].toBool()) {
            QVERIFY(!file.notices.isEmpty());
            return;
        }
        QCOMPARE(file.image.width(), expected["width"].toInt());
        QCOMPARE(file.image.height(), expected["height"].toInt());
        QCOMPARE(file.image.channels(), expected["channels"].toInt());
        QCOMPARE(nameOf(file.image.type()), expected["type"].toString());
        const QByteArrayView samples(file.image.bytes().data(), std::ssize(file.image.bytes()));
        QCOMPARE(QCryptographicHash::hash(samples, QCryptographicHash::Sha256).toHex(), expected["sha256"].toString());
    }

    void leavesNodataOut() {
        const QJsonValue grey =
            resultOf({*findOperation("histogram"), {folder_ / "cases/nodata/heights.tif"}})["channels"][0];
        for (const char* field : {"count", "min", "max", "mean"}) {
            QCOMPARE(grey[field], rightFor("nodata")[field]);
        }
    }

    void measuresAgainstTheGivenRange() {
        const Path cases = folder_ / "cases/data_range";
        for (const auto& [name, fine, coarse, range] :
             {std::tuple("12", "a12.tif", "b12.tif", 4095.0), std::tuple("float", "af.tif", "bf.tif", 255.0)}) {
            const QJsonValue metrics = resultOf({.operation = *findOperation("subtract"),
                                                 .inputs = {cases / fine, cases / coarse},
                                                 .arguments = {{"range", range}, {"ssim", true}}})["metrics"];
            for (const char* field : {"psnr", "ssim"}) {
                QCOMPARE_LT(std::abs(metrics[field].toDouble() - rightFor("data_range")[name][field].toDouble(-1)),
                            1e-9);
            }
        }
    }

    void readsTheAwkwardCases() {
        for (const char* name :
             {"cgbi_png/icon.png", "lut_tiff/fire.tif", "nodata/heights.tif", "sparse_tiles/sparse.tif"}) {
            const Path path = folder_ / "cases" / name;
            const QJsonObject all = QJsonDocument::fromJson(contentOf(path.parent_path() / "right.json")).object();
            const QJsonObject right = all["red"].toObject(all);
            const Opened file = opened(path);
            const Samples samples = file.samples();
            double count = 0;
            double sum = 0;
            for (std::size_t at = 0; at < samples.size(); at += static_cast<std::size_t>(file.image.channels())) {
                count += samples[at] != file.nodata ? 1 : 0;
                sum += samples[at] != file.nodata ? samples[at] : 0;
            }
            QCOMPARE(count, right["count"].toDouble());
            QCOMPARE(sum / count, right["mean"].toDouble());
        }
    }
};

PIXELSCOPE_SUITE(SharedImagesTest)

} // namespace pixelscope::test

#include "shared_images_test.moc"
