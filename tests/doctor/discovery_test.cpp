// Which drivers get into the device list, and what is remembered of them.
#include "core/doctor/diagnosis.h"
#include "core/operations/histogram/counting.h"
#include "tests/doctor/machine.h"

#include <future>

namespace pixelscope::test {

using doctor::discoverDevices;

class DiscoveryTest : public QObject {
    Q_OBJECT

    Image image_ = flatImage({40, 30, 3, SampleType::U8}, 7);

    bool countsRight(Device& device) const { return countLevels(device, {image_, image_.bounds()})[0][7] == 1200; }

private Q_SLOTS:
    void badDriversAreLeftOutAndRemembered() {
        Machine machine;
        machine.addDriver("good");
        QVERIFY(mockDevice("good").usable());
        machine.setVariable("PIXELSCOPE_DRIVER_TIMEOUT", "3");
        const std::array faults{"crash-on-load", "crash-on-listing", "exit-on-load", "hang-on-listing", "wrong-result"};
        for (const std::string fault : faults) {
            machine.addDriver(fault, fault.c_str());
        }
        QCOMPARE(discoverDevices().devices.size(), 4U);
        const DeviceInfo wrong = mockDevice("wrong-result");
        QCOMPARE(wrong.problem.english(), "It gives wrong results.");

        machine.forgetLog("hang-on-listing");
        machine.save("a.png", image_);
        const Reply reply = machine.run("histogram a.png --device cpu --format json");
        QCOMPARE(reply.status, 0);
        QCOMPARE(reply.result()["device"], "mock:good");
        QCOMPARE(machine.logOf("hang-on-listing", "on-load"), {});
        QVERIFY_THROWS_EXCEPTION(DeviceError, Device{wrong});
    }

    void changedDriverIsTriedAgain() {
        const Machine machine;
        const Path library = machine.addDriver("a", "exit-on-load");
        QVERIFY(discoverDevices().openClProblem.english().contains("crashes"));
        machine.setFault("a", "");
        QVERIFY(discoverDevices().openClProblem.english().contains("crashes"));
        last_write_time(library, last_write_time(library) + std::chrono::seconds(1));
        QCOMPARE(discoverDevices().openClProblem.english(), "");
    }

    void killedProbeLeavesNoVerdict() {
        const Machine machine;
        machine.addDriver("a", "kill-on-load");
        QVERIFY(discoverDevices().openClProblem.english().contains("crashes"));
        machine.setFault("a", "no-devices");
        QVERIFY(discoverDevices().openClProblem.english().contains("finds no device"));
    }

    void newDriverWorksWithoutARestart() {
        const Machine machine;
        machine.addDriver("a");
        Device first(mockDevice("a"));
        QVERIFY(countsRight(first));
        machine.addDriver("b");
        Device second(mockDevice("b"));
        QVERIFY(countsRight(second));
        QVERIFY(countsRight(first));
    }

    void threadsShareOneProbe() {
        Machine machine;
        machine.addDriver("a", "no-devices");
        // Nothing can be saved there, so the verdicts have to be kept in memory.
        machine.setVariable("XDG_CACHE_HOME", machine.path("a.so").c_str());
        std::array<std::future<DeviceList>, 4> lists;
        std::ranges::generate(lists, [] { return std::async(std::launch::async, discoverDevices, Progress()); });
        for (auto& list : lists) {
            QVERIFY(list.get().openClProblem.english().contains("finds no device"));
        }
        QCOMPARE(machine.logOf("a", "on-load").size(), 2); // alone, and through the loader
    }

    void discoveryCanBeCancelled() {
        Machine machine;
        machine.setVariable("PIXELSCOPE_DRIVER_TIMEOUT", "3600");
        machine.addDriver("a", "hang-on-listing");
        const Progress untilLoaded([&](double) { return machine.logOf("a", "on-load").isEmpty(); });
        QVERIFY_THROWS_EXCEPTION(Cancelled, discoverDevices(untilLoaded));
        machine.setFault("a", "no-devices");
        QVERIFY(discoverDevices().openClProblem.english().contains("finds no device"));
    }
};

PIXELSCOPE_SUITE(DiscoveryTest)

} // namespace pixelscope::test

#include "discovery_test.moc"
