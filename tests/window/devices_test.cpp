#include "tests/window/bench.h"

namespace pixelscope::test {

class WindowDevicesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFailureOffersAnotherDeviceAndLosesNothing() {
        Bench bench(withMissingDevices);
        bench.open("a.png", {rampImage(8, 8)});
        bench.click("Subtract");
        QVERIFY(bench.text("banner/text").contains("gone"));
        QCOMPARE(bench.find<QComboBox>("device")->currentText(), "gone · Missing");
        QCOMPARE(bench.cell("statistics", "Max"), "");
        bench.click("Redo on native");
        QCOMPARE(bench.find<QComboBox>("device")->currentData(), "native");
        QCOMPARE(bench.library().rowCount(), 2);
        QCOMPARE(bench.cell("metrics", "Max"), "4");
    }

    void anotherDeviceRefreshesTheResult() {
        Bench bench;
        bench.open("a.png", {flatImage({8, 8}, 3)});
        bench.click("Subtract");
        const Image first = bench.library().current()->image();
        bench.choose("device", "reference");
        QVERIFY(!bench.library().current()->image().isCopyOf(first));
        QVERIFY(bench.text("difference/method").contains("reference"));
    }

    void anUnusableDeviceSaysWhy() {
        Bench bench([](const Progress& progress) {
            DeviceList list = withMissingDevices(progress);
            list.devices[0].problem = list.devices[1].problem = Message("It has no compiler.");
            return list;
        });
        bench.choose("device", "Missing");
        QVERIFY(bench.text("deviceBanner/text").contains("no compiler"));
        QCOMPARE(bench.find<QComboBox>("device")->currentData(), "native");
    }

    void theNewestRegionWinsAndNothingQueues() {
        Bench bench;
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
        Bench bench;
        bench.open("a.png", {rampImage(8, 8)});
        auto* subtract = bench.find<QWidget>("subtraction/run");
        QTest::mouseClick(subtract, Qt::LeftButton);
        QTest::keyClick(&bench.window(), Qt::Key_Escape);
        bench.settle();
        QCOMPARE(bench.library().rowCount(), 1);
        QTest::mouseClick(subtract, Qt::LeftButton);
        QVERIFY(bench.window().close());
        bench.settle();
        QCOMPARE(bench.library().rowCount(), 1);
    }

    void saysWhenTheChosenDeviceIsGone() {
        Bench{withMissingDevices}.choose("device", "lost");
        const auto without = [](const Progress& progress) {
            DeviceList list = withMissingDevices(progress);
            std::erase_if(list.devices, [](const DeviceInfo& device) { return device.id == "lost"; });
            return list;
        };
        Bench bench(without, Bench::Settings::Kept);
        QCOMPARE(bench.text("deviceBanner/text"), "lost is not available, so gone does the work.");
    }
};

PIXELSCOPE_SUITE(WindowDevicesTest)

} // namespace pixelscope::test

#include "devices_test.moc"
