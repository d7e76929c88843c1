#include "tests/window/bench.h"

namespace pixelscope::test {

class WindowDevicesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFailureOffersAnotherDeviceAndLosesNothing() {
        Bench bench(faultyDevices());
        bench.open("a.png", {rampImage(8, 8)});
        bench.choose("device", "failing");
        bench.click("Subtract");
        QVERIFY(bench.text("banner/text").contains("CL_OUT_OF_RESOURCES"));
        QCOMPARE(bench.find<QComboBox>("device")->currentText(), "failing");
        QCOMPARE(bench.cell("statistics", "Max"), "");
        bench.click("Redo on native");
        QCOMPARE(bench.find<QComboBox>("platform")->currentText(), "Pixelscope");
        QCOMPARE(bench.library().rowCount(), 2);
        QCOMPARE(bench.cell("metrics", "Max"), "4");
    }

    void anotherDeviceRefreshesTheResult() {
        Bench bench(faultyDevices());
        bench.open("a.png", {flatImage({8, 8}, 3)});
        bench.click("Subtract");
        bench.choose("device", "wrong");
        QCOMPARE(bench.cell("statistics", "Max"), "16");
        bench.choose("platform", "Pixelscope");
        QCOMPARE(bench.cell("statistics", "Max"), "0");
        QVERIFY(bench.text("difference/method").contains("native"));
    }

    void theNewestRegionWinsAndNothingQueues() {
        Bench bench(faultyDevices());
        bench.open("a.png", {rampImage(80, 60)});
        int histograms = 0;
        connect(&bench.window().session(), &Session::done, [&] { ++histograms; });
        QTest::mousePress(bench.viewer(), Qt::LeftButton, {}, bench.at(0, 0).toPoint());
        for (int x = 1; x <= 50; ++x) {
            Bench::moveMouse(bench.viewer(), bench.at(x, 0), Qt::LeftButton);
        }
        bench.settle();
        QCOMPARE(histograms, 2);
        QCOMPARE(bench.cell("statistics", "Max"), "50");
    }

    void cancelsAndClosesInMidJob() {
        Bench bench(faultyDevices());
        bench.open("a.png", {rampImage(8, 8)});
        auto* subtract = bench.find<QWidget>("subtraction/run");
        QTest::mouseClick(subtract, Qt::LeftButton);
        bench.press(Qt::Key_Escape);
        QCOMPARE(bench.library().rowCount(), 1);
        QTest::mouseClick(subtract, Qt::LeftButton);
        QVERIFY(bench.window().close());
        bench.settle();
        QCOMPARE(bench.library().rowCount(), 1);
    }

    void saysWhenTheChosenDeviceIsGone() {
        Bench(faultyDevices()).choose("device", "wrong");
        const auto without = [](const Progress& progress) {
            DeviceList list = faultyDevices().discover(progress);
            std::erase_if(list.devices, [](const DeviceInfo& device) { return device.id == "wrong"; });
            return list;
        };
        Bench bench({without, faultyDevices().open}, Bench::Settings::Kept);
        QCOMPARE(bench.text("deviceBanner/text"), "wrong is not available, so slow does the work.");
    }

    void offersToReopenAfterACrash() {
        const Folder folder;
        Bench().drop({folder.save({rampImage(4, 4)}, "a.png")});
        Bench bench(withoutOpenCl(), Bench::Settings::Kept);
        bench.window().banners().reportCrash({"id", "Shaky GPU"});
        QVERIFY(bench.text("banner/text").contains("Shaky GPU"));
        bench.click(Banners::tr("Reopen %n File(s)", nullptr, 1));
        QCOMPARE(bench.library().rowCount(), 1);
    }
};

PIXELSCOPE_SUITE(WindowDevicesTest)

} // namespace pixelscope::test

#include "devices_test.moc"
