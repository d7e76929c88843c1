#include "core/doctor/diagnosis.h"
#include "tests/doctor/machine.h"
#include "tests/window/bench.h"

#include <QLabel>
#include <QTableWidget>

#include <csignal>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace pixelscope::test {

/// The window, on a driver that fails in mid-job.
class WindowDriverTest : public QObject {
    Q_OBJECT

    static void makeResult(Bench& bench) {
        bench.open("a.png", {rampImage(8, 8)});
        bench.click("Subtract");
        QVERIFY(bench.text("difference/method").contains("shaky"));
        bench.clickInList(0);
    }

    /// Returns at once.
    static void subtract(Bench& bench) { bench.find<QAbstractButton>("subtraction/run")->click(); }

    /// Returns the process that hangs, or 0.
    int subtractUntilItHangs(Bench& bench) {
        machine_->forgetLog("shaky");
        machine_->setFault("shaky", "hang-in-job");
        subtract(bench);
        const auto hanging = [&] { return machine_->logOf("shaky", "hang-in-job").value(0); };
        return QTest::qWaitFor([&] { return hanging() != 0; }, 60'000) ? hanging() : 0;
    }

    std::optional<Machine> machine_;

private Q_SLOTS:
    void initTestCase() { machine_.emplace().addDriver("shaky"); }
    void cleanupTestCase() { machine_.reset(); }

    void init() {
        machine_->setFault("shaky", {});
        machine_->setVariable("PIXELSCOPE_DRIVER_TIMEOUT", "3600");
    }

    void keepsEveryImageAndRetries_data() {
        QTest::addColumn<QByteArray>("fault");
        QTest::addColumn<QString>("words");
        QTest::newRow("crash") << QByteArray("crash-in-job") << "crashed";
        QTest::newRow("exit") << QByteArray("exit-in-job") << "quit with status 0";
        QTest::newRow("kill") << QByteArray("hang-in-job") << "ended from outside";
    }

    void keepsEveryImageAndRetries() {
        QFETCH(const QByteArray, fault);
        QFETCH(const QString, words);
        Bench bench(doctor::discoverDevices);
        bench.chooseOpenCl();
        makeResult(bench);
        if (fault == "hang-in-job") {
            const int process = subtractUntilItHangs(bench);
            QVERIFY(process > 0);
            kill(process, SIGKILL);
        } else {
            machine_->setFault("shaky", fault);
            subtract(bench);
        }
        bench.settle();
        QVERIFY2(bench.text("banner/text").contains(words), qPrintable(bench.text("banner/text")));
        QCOMPARE(bench.library().rowCount(), 2);
        const Document kept = bench.library().documents().back();
        QCOMPARE(kept.derivation->result.readout({3, 3}), "fine 9  −  coarse 5  =  +4");

        machine_->setFault("shaky", {});
        bench.click("Retry");
        QCOMPARE(bench.text("banner/text"), "");
        QCOMPARE(bench.library().rowCount(), 3);
        QVERIFY(bench.library().current()->image() == kept.image());
        QVERIFY(bench.text("difference/method").contains("shaky"));
    }

    void aHangOffersAnotherDevice() {
        Bench bench(doctor::discoverDevices);
        bench.chooseOpenCl();
        machine_->setVariable("PIXELSCOPE_DRIVER_TIMEOUT", "1");
        machine_->setFault("shaky", "hang-in-job");
        bench.open("a.png", {flatImage({8, 8}, 7)});
        QVERIFY(bench.text("banner/text").contains("stopped answering"));
        bench.click("Redo on native");
        QCOMPARE(bench.cell("statistics", "Mean"), "7");
    }

    void cancelAndQuitDoNotWaitForAHungDriver() {
        Bench bench(doctor::discoverDevices);
        bench.chooseOpenCl();
        bench.open("a.png", {rampImage(8, 8)});
        QVERIFY(subtractUntilItHangs(bench) > 0);
        bench.press(Qt::Key_Escape);
        QCOMPARE(bench.library().rowCount(), 1);
        subtract(bench);
        QVERIFY(bench.window().close());
    }

    void aBatchOffersARetry() {
        Bench bench(doctor::discoverDevices);
        bench.chooseOpenCl();
        bench.write("frames/a.png", {flatImage({8, 8}, 7)});
        bench.press(Qt::Key_F3);
        bench.type("batch/fine", displayText(bench.path("frames")));
        machine_->setFault("shaky", "crash-in-job");
        bench.click("Run");
        QVERIFY(bench.cell("batch/table", "a.png", 8).contains("crashed"));
        machine_->setFault("shaky", {});
        bench.click("Retry");
        QCOMPARE(bench.cell("batch/table", "a.png", 3), "0");
    }

    void aRunningBatchLeavesTheDeviceToTheImages() {
        Bench bench(doctor::discoverDevices);
        bench.chooseOpenCl();
        const Path pipe = bench.path("coarse.pgm");
        QCOMPARE(mkfifo(pipe.c_str(), 0600), 0);
        bench.write("frames/a.png", {flatImage({1, 1}, 12)});
        bench.type("batch/fine", displayText(bench.path("frames")));
        bench.type("batch/coarse", displayText(pipe));
        bench.find<QAbstractButton>("batch/run")->click();
        // It opens only once the batch is reading.
        int writer = -1;
        QVERIFY(QTest::qWaitFor(
            [&] { return writer >= 0 || (writer = open(pipe.c_str(), O_WRONLY | O_NONBLOCK | O_CLOEXEC)) >= 0; },
            60'000));

        bench.window().files().open({bench.write("b.png", {flatImage({8, 8}, 5)})});
        QVERIFY(QTest::qWaitFor([&] { return bench.cell("statistics", "Mean") == "5"; }, 60'000));
        QVERIFY(bench.text("done").contains("shaky"));
        QVERIFY(bench.window().session().activity.unfinished() != nullptr);

        QCOMPARE(write(writer, "P2 1 1 255 9\n", 13), 13);
        close(writer);
        bench.settle();
        QCOMPARE(bench.cell("batch/table", "a.png", 3), "3");
    }

    void aComparisonShowsWhereADriverIsWrong() {
        // The fault is in downloads, and only a GPU's images are downloaded.
        Bench bench([](const Progress& progress) {
            DeviceList list = doctor::discoverDevices(progress);
            list.devices.front().type = DeviceType::Gpu;
            list.devices.front().unifiedMemory = false;
            return list;
        });
        bench.open("a.png", {rampImage(64, 48)});
        machine_->setFault("shaky", "wrong-result");
        bench.press(Qt::Key_F4);
        bench.choose("compare/operation", "Histogram");
        bench.click("Compare");
        QCOMPARE(bench.text("compare/agreement"),
                 "✗ shaky differs from reference by up to 1. Of the 3 devices, 2 agree.");
        QVERIFY(!bench.text("compare/speed").contains("shaky"));
        QVERIFY(bench.window().findChildren<QLabel*>("compare/verdict").at(1)->text().startsWith("✗"));
        const QList<QLabel*> checksums = bench.window().findChildren<QLabel*>("compare/checksum");
        QVERIFY(checksums[0]->text() == checksums[2]->text() && checksums[0]->text() != checksums[1]->text());
        bench.choose("compare/operation", "Subtraction");
        bench.click("Compare");
        bench.click("Show Where");
        const QLabel* verdict = bench.window().findChildren<QLabel*>("compare/verdict").at(1);
        QVERIFY(verdict->isVisible());
        // The mock spoils byte 400 of an image that is 64 wide.
        QVERIFY(verdict->text().startsWith("✗ Differing values: 1, by up to 1\nWorst at x 16, y 6, channel 1: "));
        const QList<QLabel*> labels = bench.window().findChildren<QLabel*>();
        QCOMPARE(std::ranges::count(labels, "Where it differs", &QLabel::accessibleName), 1);
    }
};

PIXELSCOPE_SUITE(WindowDriverTest)

} // namespace pixelscope::test

#include "driver_test.moc"
