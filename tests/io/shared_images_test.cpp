#include "tests/io/opening.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QJsonObject>

namespace pixelscope::test {

class SharedImagesTest : public QObject {
    Q_OBJECT

    const Path folder_ = Path(PIXELSCOPE_SOURCE_DIR) / ".." / "shared" / "images";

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
};

PIXELSCOPE_SUITE(SharedImagesTest)

} // namespace pixelscope::test

#include "shared_images_test.moc"
