// What drivers can do to a program that uses them.
#include "core/devices/device_list.h"
#include "core/doctor/crash_notes.h"
#include "core/ops/reference_backend.h"
#include "core/ops/subtraction.h"
#include "tests/doctor/machine.h"

#include <csignal>
#include <future>

namespace pixelscope::test {
namespace {

DeviceInfo mockDevice(const QString& name) {
    const DeviceList list = discoverDevices();
    const DeviceInfo* device = list.find("mock:" + name);
    if (device == nullptr) {
        throw std::runtime_error("no mock device: " + list.openClProblem.english().toStdString());
    }
    return *device;
}

bool countsRight(Backend& backend, const Image& image) {
    return backend.countLevels(image, image.bounds(), false, {}) ==
           ReferenceBackend().countLevels(image, image.bounds(), false, {});
}

} // namespace

class SurvivalTest : public QObject {
    Q_OBJECT

    std::mt19937 random_{1};
    Image image_ = noiseImage({40, 30, 3, SampleType::U8}, random_);

    /// With a device "a" that has passed its self-test, and then gets a fault.
    void prepare(const Machine& machine, const QByteArray& fault) {
        machine.addDriver("a");
        machine.save("a.png", image_);
        QVERIFY(mockDevice("a").usable());
        machine.setFault("a", fault);
    }

private Q_SLOTS:
    void badDriversAreLeftOutAndRemembered() {
        Machine machine;
        machine.addDriver("good");
        QVERIFY(mockDevice("good").usable());
        machine.setVariable("PIXELSCOPE_DRIVER_TIMEOUT", "3");
        const std::array faults{"crash-on-load", "crash-on-listing", "exit", "hang", "wrong-result"};
        for (const std::string fault : faults) {
            machine.addDriver(fault, fault.c_str());
        }
        QCOMPARE(discoverDevices().devices.size(), 4U);
        const DeviceInfo wrong = mockDevice("wrong-result");
        QCOMPARE(wrong.problem.english(), "It gives wrong results.");

        machine.write("hang.so.loads", "");
        machine.save("a.png", image_);
        const Reply reply = machine.run("histogram a.png --device cpu --format json");
        QCOMPARE(reply.status, 0);
        QCOMPARE(reply.result()["device"], "mock:good");
        QCOMPARE(machine.read("hang.so.loads"), "");

        DeviceInfo forged = wrong;
        forged.problem = {};
        QVERIFY_THROWS_EXCEPTION(DeviceError, openBackend(forged));
    }

    void changedDriverIsTriedAgain() {
        const Machine machine;
        const Path library = machine.addDriver("a", "exit");
        QVERIFY(discoverDevices().openClProblem.english().contains("crashes"));
        machine.setFault("a", "");
        QVERIFY(discoverDevices().openClProblem.english().contains("crashes"));
        last_write_time(library, last_write_time(library) + std::chrono::seconds(1));
        QCOMPARE(discoverDevices().openClProblem.english(), "");
    }

    void killedProbeLeavesNoVerdict() {
        const Machine machine;
        machine.addDriver("a", "killed");
        QVERIFY(discoverDevices().openClProblem.english().contains("crashes"));
        machine.setFault("a", "no-devices");
        QVERIFY(discoverDevices().openClProblem.english().contains("finds no device"));
    }

    void newDriverWorksWithoutARestart() {
        const Machine machine;
        machine.addDriver("a");
        const auto first = openBackend(mockDevice("a"));
        QVERIFY(countsRight(*first, image_));
        machine.addDriver("b");
        QVERIFY(countsRight(*openBackend(mockDevice("b")), image_));
        QVERIFY(countsRight(*first, image_));
    }

    void threadsShareOneProbe() {
        Machine machine;
        machine.addDriver("a", "no-devices");
        machine.write("a.so.loads", "");
        // Nothing can be saved there, so the verdicts have to be kept in memory.
        machine.setVariable("XDG_CACHE_HOME", machine.path("a.so").c_str());
        std::array<std::future<DeviceList>, 4> lists;
        std::ranges::generate(lists, [] { return std::async(std::launch::async, discoverDevices); });
        for (auto& list : lists) {
            QVERIFY(list.get().openClProblem.english().contains("finds no device"));
        }
        QCOMPARE(machine.read("a.so.loads"), ".."); // alone, and through the loader
    }

    void discoveryCanBeCancelled() {
        Machine machine;
        machine.setVariable("PIXELSCOPE_DRIVER_TIMEOUT", "3600");
        machine.addDriver("a", "hang");
        machine.write("a.so.loads", "");
        const Progress untilLoaded([&](double) { return machine.read("a.so.loads").isEmpty(); });
        QVERIFY_THROWS_EXCEPTION(Cancelled, discoverDevicesUnlessCancelled(untilLoaded));
        machine.setFault("a", "no-devices");
        QVERIFY(discoverDevices().openClProblem.english().contains("finds no device"));
    }

    void errorsInMidJob() {
        const Machine machine;
        prepare(machine, "error-in-job");
        const auto backend = openBackend(mockDevice("a"));
        QVERIFY_THROWS_EXCEPTION(DeviceError, countsRight(*backend, image_));
        machine.setFault("a", "no-memory");
        QVERIFY_THROWS_EXCEPTION(DeviceError, subtractImages(*backend, {image_, image_}, Mode::Clamp));

        machine.setFault("a", "little-memory");
        const Image large = noiseImage({1600, 1000, 3, SampleType::U8}, random_);
        ReferenceBackend reference;
        const Difference difference{large, shrinkImage(reference, large, 4), 4};
        QVERIFY(subtractImages(*backend, difference, Mode::Clamp) ==
                subtractImages(reference, difference, Mode::Clamp));
        QVERIFY(countsRight(*backend, large));
    }

    void hangInMidJobEndsTheCommand() {
        const Machine machine;
        prepare(machine, "hang-in-job");
        const Reply reply =
            machine.shell("PIXELSCOPE_DRIVER_TIMEOUT=0.3 pixelscope-cli histogram a.png --device mock:a");
        QCOMPARE(reply.status, 3);
        QVERIFY2(reply.err.contains("a has stopped answering"), qPrintable(reply.err));
        QVERIFY(!doctor::takeLastDriverCrash());
    }

    void crashIsToldOnceAndAvoided_data() {
        QTest::addColumn<int>("status");
        QTest::newRow("crash-in-job") << 128 + SIGSEGV;
        QTest::newRow("crash-in-own-thread") << 128 + SIGSEGV;
        QTest::newRow("abort-in-job") << 128 + SIGABRT;
        QTest::newRow("exit-in-job") << 3;
    }
    void crashIsToldOnceAndAvoided() {
        QFETCH(int, status);
        const Machine machine;
        prepare(machine, QTest::currentDataTag());
        QCOMPARE(machine.shell("ulimit -c 0; pixelscope-cli histogram a.png --device mock:a; exit $?").status, status);
        const std::optional<doctor::DriverCrash> crash = doctor::takeLastDriverCrash();
        QVERIFY(crash);
        QCOMPARE(crash->deviceId, "mock:a");
        QCOMPARE(crash->deviceLabel, "a");
        QVERIFY(!doctor::takeLastDriverCrash());
        QVERIFY(mockDevice("a").problem.english().contains("crashed"));

        machine.setFault("a", "");
        QCOMPARE(machine.run("histogram a.png --device mock:a").status, 3);
        if (status == 3) {
            machine.addDriver("a"); // as an update would
        } else {
            QCOMPARE(findingOf(machine.examine(), "driver-crashed")["severity"], "info");
        }
        QVERIFY(mockDevice("a").usable());
    }

    void beingKilledInADriverIsNoCrash() {
        const Machine machine;
        prepare(machine, "say-and-hang");
        for (const int signal : {SIGINT, SIGTERM, SIGKILL}) {
            QProcess program;
            program.setReadChannel(QProcess::StandardError);
            program.start(QCoreApplication::applicationDirPath() + "/pixelscope-cli",
                          {"histogram", displayText(machine.path("a.png")), "--device", "mock:a"});
            QVERIFY(program.waitForReadyRead());
            QCOMPARE(program.readAll(), "hanging\n");
            QVERIFY(!doctor::takeLastDriverCrash());
            kill(static_cast<pid_t>(program.processId()), signal);
            program.waitForFinished(500); // a shell's background job ignores SIGINT
            program.kill();
            program.waitForFinished();
            QVERIFY(!doctor::takeLastDriverCrash());
        }
        QVERIFY(mockDevice("a").usable());
    }
};

PIXELSCOPE_SUITE(SurvivalTest)

} // namespace pixelscope::test

#include "survival_test.moc"
