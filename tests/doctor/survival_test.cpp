// What a driver that has passed its self-test can do to a program that uses it.
#include "core/operations/histogram/counting.h"
#include "core/operations/subtract/passes.h"
#include "tests/doctor/machine.h"

#include <sys/wait.h>

#include <csignal>

namespace pixelscope::test {
namespace {

constexpr Tuning asGpu{.shape = KernelShape::Gpu};

/// Empty if there is none.
QString deviceErrorOf(const std::function<void()>& body) {
    try {
        body();
    } catch (const DeviceError& error) {
        return error.message().english();
    }
    return {};
}

QByteArray procFile(qint64 process, const char* name) {
    return contentOf(Path("/proc") / std::to_string(process) / name);
}

/// Not every init process reaps orphans.
bool hasEnded(int process) {
    const QByteArray status = procFile(process, "status");
    return status.isEmpty() || status.contains("(zombie)");
}

bool hasLoadedOpenCl(qint64 process) {
    const QByteArray maps = procFile(process, "maps");
    return !maps.contains("libc.so") || maps.contains("libOpenCL") || maps.contains("pocl") || maps.contains("/a.so");
}

/// Of a kernel that gives `expression`, in a new process.
unsigned answerOf(const DeviceInfo& info, const QString& expression = "VALUE", int value = 7) {
    unsigned answer = 0;
    const auto launch = [&](Launcher& launcher, const Region&) {
        const QString text = "kernel void answer(global uint* out) { *out = " + expression + "; }";
        const Buffer out = launcher.scratch(sizeof answer);
        launcher.launch(launcher.kernel({"answer", {}, {define("VALUE", value)}, text}), {}, out);
        answer = launcher.read<unsigned>(out, 1).front();
    };
    Device(info).run({.inputs = {}, .area = {0, 0, 1, 1}, .pixelBytes = 1, .reference = {}, .launch = launch}, {});
    return answer;
}

} // namespace

class SurvivalTest : public QObject {
    Q_OBJECT

    std::optional<Machine> machine_;
    DeviceInfo info_;
    Device reference_{referenceDevice()};
    std::mt19937 random_{1};
    Image image_ = noise();
    Difference difference_{image_, shrinkImage(reference_, image_, 4), 4};
    Image rightDifference_ = subtract(reference_);

    Image noise() { return noiseImage({160, 120, 3, SampleType::U8}, random_); }
    Image subtract(Device& device, const Progress& progress = {}) const {
        return subtractImages(device, difference_, Mode::Clamp, progress);
    }
    bool countsRight(Device& device, const Image& image, const Progress& progress = {}) {
        return countLevels(device, {image, image.bounds()}, progress) ==
               countLevels(reference_, {image, image.bounds()});
    }
    /// Passes through every stage.
    bool worksRight(Device& device, const Progress& progress = {}) {
        return subtract(device, progress) == rightDifference_ && countsRight(device, image_, progress);
    }

    void setFault(const QByteArray& fault) const { machine_->setFault("a", fault); }
    QList<int> logOf(const QByteArray& event) const { return machine_->logOf("a", event); }
    Progress untilStruck(const QByteArray& fault) const {
        return Progress([this, fault](double) { return logOf(fault).isEmpty(); });
    }
    void killDriver() const {
        const int process = logOf("on-load").back();
        kill(process, SIGKILL);
        siginfo_t status{};
        waitid(P_PID, static_cast<id_t>(process), &status, WEXITED | WNOWAIT);
    }

    /// Of flat files with the levels from 10 on.
    Reply runBatch(const QString& command, int files) const {
        std::filesystem::remove_all(machine_->path("in"));
        std::filesystem::remove_all(machine_->path("out"));
        for (int level = 10; level < 10 + files; ++level) {
            machine_->save("in/" + std::to_string(level) + ".png", flatImage(image_.layout(), level));
        }
        return machine_->run(command + " --device mock:a --format json");
    }

private Q_SLOTS:
    void initTestCase() {
        machine_.emplace().addDriver("a");
        machine_->save("a.png", image_);
        init();
        info_ = mockDevice("a");
        for (const Tuning& tuning : {Tuning(), asGpu}) {
            Device device(info_, tuning);
            QVERIFY(worksRight(device));
        }
    }
    void init() {
        machine_->setVariable("PIXELSCOPE_DRIVER_TIMEOUT", "120");
        machine_->forgetLog("a");
        setFault("");
    }
    void cleanupTestCase() { machine_.reset(); }

    void failureIsAnErrorAndTheNextCallWorks_data() {
        QTest::addColumn<QString>("words");
        const std::map<QByteArray, QString> manners{{"crash", "The driver of a crashed (SIGSEGV)."},
                                                    {"abort", "The driver of a crashed (SIGABRT)."},
                                                    {"exit", "The driver of a quit with status 0."},
                                                    {"hang", "a has stopped answering."},
                                                    {"error", "a failed: cl"}};
        // The first two need not stop a job.
        const std::map<QByteArray, QString> exceptions{{"error-in-binary", ""},
                                                       {"error-in-release", ""},
                                                       {"error-on-load", "a is no longer there."},
                                                       {"error-on-listing", "a is no longer there."}};
        for (const char* stage : {"on-load", "on-listing", "in-context", "in-build", "in-binary", "in-allocation",
                                  "in-upload", "in-job", "in-own-thread", "in-download", "in-release"}) {
            for (const auto& [manner, words] : manners) {
                const QByteArray fault = manner + '-' + stage;
                QTest::newRow(fault) << (exceptions.contains(fault) ? exceptions.at(fault) : words);
            }
        }
    }
    void failureIsAnErrorAndTheNextCallWorks() {
        QFETCH(QString, words);
        const QByteArray fault = QTest::currentDataTag();
        const bool isTransfer = fault.endsWith("upload") || fault.endsWith("download");
        Device device(info_, {.shape = isTransfer ? KernelShape::Gpu : KernelShape::Cpu,
                              .reuseKernels = !fault.endsWith("build")});
        setFault(fault);
        QString error;
        // On a busy machine, a short deadline can pass before the driver gets as far as its hang.
        for (double seconds = fault.startsWith("hang") ? 0.1 : 120; seconds <= 120 && logOf(fault).isEmpty();
             seconds *= 2) {
            machine_->setVariable("PIXELSCOPE_DRIVER_TIMEOUT", QByteArray::number(seconds));
            error = deviceErrorOf([&] { QVERIFY(worksRight(device)); });
        }
        QVERIFY(!logOf(fault).isEmpty());
        QVERIFY2(words.isEmpty() ? error.isEmpty() : error.startsWith(words), qPrintable(error));
        QTRY_VERIFY(words.isEmpty() || hasEnded(logOf(fault).back()));
        init();
        QVERIFY(countsRight(device, image_));
    }

    void killedInMidJob() {
        Device device(info_);
        setFault("hang-in-job");
        const Progress killing([&](double) {
            if (!logOf("hang-in-job").isEmpty()) {
                killDriver();
            }
            return true;
        });
        QCOMPARE(deviceErrorOf([&] { subtract(device, killing); }),
                 "The driver of a was ended from outside (SIGKILL).");
        setFault("");
        QVERIFY(worksRight(device));
    }

    void killedWhileIdleLosesOnlyWhatWasOnTheDevice() {
        Device device(info_, asGpu);
        const Image fetched = subtract(device);
        fetched.fetch({});
        const Image lost = subtract(device);
        killDriver();
        QVERIFY(worksRight(device));
        QVERIFY(fetched == rightDifference_);
        const QString words = "A result was lost when the driver of a ended.";
        QCOMPARE(deviceErrorOf([&] { lost.sample(0, 0, 0); }), words);
        QCOMPARE(deviceErrorOf([&] { countLevels(device, {lost, lost.bounds()}); }), words);
        QVERIFY(worksRight(device));
    }

    void killedBetweenBandsGivesNoHalfResult() {
        for (const KernelShape shape : {KernelShape::Cpu, KernelShape::Gpu}) {
            Device device(info_, {.shape = shape, .bandBytes = 20'000});
            bool killed = false;
            const Progress killing([&](double done) {
                if (done > 0 && !std::exchange(killed, true)) {
                    killDriver();
                }
                return true;
            });
            const QString error = deviceErrorOf([&] { QVERIFY(subtract(device, killing) == rightDifference_); });
            QVERIFY(killed);
            QCOMPARE(error.contains("was lost"), shape == KernelShape::Gpu);
        }
    }

    void hangCanBeCancelledAndClosed_data() {
        QTest::addColumn<QByteArray>("fault");
        for (const char* fault :
             {"hang-on-load", "hang-in-binary", "hang-in-upload", "hang-in-job", "hang-in-download"}) {
            QTest::newRow(fault) << QByteArray(fault);
        }
    }
    void hangCanBeCancelledAndClosed() {
        QFETCH(QByteArray, fault);
        machine_->setVariable("PIXELSCOPE_DRIVER_TIMEOUT", "86400");
        std::optional<Device> device(std::in_place, info_, asGpu);
        setFault(fault);
        const Progress progress = untilStruck(fault);
        QVERIFY_THROWS_EXCEPTION(Cancelled, subtract(*device, progress).fetch(progress));
        int polls = 0;
        QVERIFY_THROWS_EXCEPTION(Cancelled, subtract(*device, Progress([&](double) { return ++polls < 3; })));
        device->releaseUnused();
        setFault("");
        QVERIFY(worksRight(*device));
        QCOMPARE(logOf("on-load").size(), 1);

        machine_->forgetLog("a");
        device.emplace(info_, asGpu);
        setFault(fault);
        QVERIFY_THROWS_EXCEPTION(Cancelled, subtract(*device, progress).fetch(progress));
        device.reset();
        QTRY_VERIFY(hasEnded(logOf(fault).back()));
    }

    void failureOfCancelledWorkSparesTheNextCall() {
        Device device(info_, asGpu);
        setFault("hang-in-upload");
        QVERIFY_THROWS_EXCEPTION(Cancelled, countsRight(device, image_, untilStruck("hang-in-upload")));
        killDriver();
        setFault("");
        QVERIFY(worksRight(device));
    }

    void outOfMemoryInAnEventIsRetried_data() {
        QTest::addColumn<QByteArray>("fault");
        QTest::addColumn<bool>("onGpu");
        for (const char* fault : {"starve-in-job", "starve-in-fill", "starve-in-upload", "starve-in-download"}) {
            QTest::addRow("%s, CPU", fault) << QByteArray(fault) << false;
            QTest::addRow("%s, GPU", fault) << QByteArray(fault) << true;
        }
    }
    void outOfMemoryInAnEventIsRetried() {
        QFETCH(QByteArray, fault);
        QFETCH(bool, onGpu);
        // One band holds the image, and a quarter of one does not.
        Device device(info_, {.shape = onGpu ? KernelShape::Gpu : KernelShape::Cpu, .bandBytes = 100'000});
        const Image earlier = subtract(device);
        const Image fresh = noise();
        const Difference difference{fresh, shrinkImage(reference_, fresh, 2), 2};
        machine_->forgetLog("a");
        setFault(fault + " 1");
        QVERIFY(tallyDifference(device, difference, fresh.bounds()) ==
                tallyDifference(reference_, difference, fresh.bounds()));
        QCOMPARE(logOf(fault).size(), 1);
        QVERIFY(logOf("in-job").size() >= 3);
        QCOMPARE(logOf("on-load"), {});
        QVERIFY(earlier == rightDifference_);

        device.takeTimes();
        QVERIFY(countsRight(device, fresh));
        QCOMPARE(device.takeTimes().upload.count() > 0, onGpu);
        QVERIFY(countsRight(device, fresh));
        QCOMPARE(device.takeTimes().upload.count(), 0.0);
    }

    void outOfMemoryInALaterBandKeepsTheEarlierOnes() {
        for (const KernelShape shape : {KernelShape::Cpu, KernelShape::Gpu}) {
            Device device(info_, {.shape = shape, .bandBytes = 20'000});
            setFault("starve-in-job 2");
            QVERIFY(subtract(device) == rightDifference_);
        }
        QCOMPARE(logOf("starve-in-job").size(), 2);
    }

    void outOfMemoryWhileFetchingLosesNoResult() {
        Device device(info_, asGpu);
        const Image first = subtract(device);
        const Image second = subtract(device);
        setFault("starve-in-download 1");
        QVERIFY(first == rightDifference_ && second == rightDifference_);
        QCOMPARE(logOf("starve-in-download").size(), 1);
    }

    void failureWhileABandReadsAResultIsTheBands() {
        Device device(info_, asGpu);
        const auto readInABand = [&](const QByteArray& fault) {
            const Image result = subtract(device);
            int tries = 0;
            const auto launch = [&](Launcher&, const Region&) {
                ++tries;
                QVERIFY(result == rightDifference_);
            };
            setFault(fault);
            device.run({.inputs = {}, .area = {0, 0, 1, 1}, .pixelBytes = 1, .reference = {}, .launch = launch}, {});
            return tries;
        };
        QCOMPARE(readInABand("starve-in-download 1"), 2);
        QVERIFY_THROWS_EXCEPTION(DeviceError, readInABand("crash-in-download 1"));
        QVERIFY(worksRight(device));
    }

    void littleMemoryIsEnoughAndNoneIsAnError() {
        Device device(info_);
        setFault("starve-in-job");
        QCOMPARE(deviceErrorOf([&] { subtract(device); }),
                 "a failed: clWaitForEvents: CL_MEM_OBJECT_ALLOCATION_FAILURE");
        setFault("little-memory");
        const Image large = noiseImage({1600, 1000, 3, SampleType::U8}, random_);
        const Difference difference{large, shrinkImage(reference_, large, 4), 4};
        QVERIFY(subtractImages(device, difference, Mode::Clamp) == subtractImages(reference_, difference, Mode::Clamp));
        QVERIFY(countsRight(device, large));
    }

    void endlessPrintingDoesNoHarm() {
        setFault("flood");
        Device device(info_);
        QVERIFY(worksRight(device));
        const Reply reply = machine_->run("histogram a.png --device mock:a --format json");
        QCOMPARE(reply.result()["device"], "mock:a");
        QCOMPARE(reply.err, "");
        QVERIFY(logOf("flood").contains(logOf("in-job").back()));
    }

    void inputIsReadOnlyToTheDriver() {
        Device device(info_);
        const std::vector<double> before = samplesOf(image_);
        setFault("scribble");
        QVERIFY(deviceErrorOf([&] { countsRight(device, image_); }).contains("SIGSEGV"));
        QCOMPARE(samplesOf(image_), before);
    }

    void missingHelperProgram() {
        const QString command = "bin/pixelscope-cli histogram a.png --device mock:a";
        QCOMPARE(machine_->run("devices").status, 0); // so that the device is remembered
        const Reply reply = machine_->shell(R"sh(mkdir bin && cp "$(command -v pixelscope-cli)" bin && )sh" + command);
        QCOMPARE(reply.status, 3);
        QVERIFY2(reply.err.contains("a cannot be used: Pixelscope cannot start") &&
                     reply.err.contains("pixelscope-driver: No such file"),
                 qPrintable(reply.err));
        QVERIFY(machine_->shell("bin/pixelscope-cli doctor").out.contains("[probe-failed]"));
        const Path helpers = pathFromText(QCoreApplication::applicationDirPath()).parent_path() / "libexec";
        std::filesystem::create_directory_symlink(helpers, machine_->path("libexec"));
        QCOMPARE(machine_->shell(command).status, 0);
    }

    void noHelperOutlivesItsParentWhichLoadsNoDriver() {
        QCOMPARE(machine_->run("histogram a.png --device mock:a").status, 0);
        QTRY_VERIFY(hasEnded(logOf("in-job").back()));
        setFault("hang-in-job");
        for (const int signal : {SIGINT, SIGTERM, SIGKILL}) {
            machine_->forgetLog("a");
            QProcess program;
            program.setChildProcessModifier([] { std::signal(SIGINT, SIG_DFL); }); // a background job ignores it
            program.start(QCoreApplication::applicationDirPath() + "/pixelscope-cli",
                          {"histogram", displayText(machine_->path("a.png")), "--device", "mock:a"});
            QVERIFY(QTest::qWaitFor([&] { return !logOf("hang-in-job").isEmpty(); }, 120'000));
            const int helper = logOf("hang-in-job").back();
            QVERIFY(hasLoadedOpenCl(helper) && !hasLoadedOpenCl(program.processId()));
            kill(static_cast<pid_t>(program.processId()), signal);
            QVERIFY(program.waitForFinished());
            QTRY_VERIFY(hasEnded(helper));
        }
        QVERIFY(!hasLoadedOpenCl(QCoreApplication::applicationPid()));
        QVERIFY(mockDevice("a").usable());
    }

    void hangInMidJobEndsTheCommand() {
        QCOMPARE(machine_->run("devices").status, 0);
        setFault("hang-in-job");
        const Reply reply =
            machine_->shell("PIXELSCOPE_DRIVER_TIMEOUT=0.5 pixelscope-cli histogram a.png --device mock:a");
        QCOMPARE(reply.status, 3);
        QVERIFY2(reply.err.contains("a has stopped answering"), qPrintable(reply.err));
    }

    void batchGoesOnAfterAFaultThatStrikesOnce() {
        for (const QByteArray fault : {"crash-in-job", "exit-in-job", "kill-in-job", "error-in-job"}) {
            setFault(fault + " 3");
            const Reply reply = runBatch("histogram in", 6);
            QCOMPARE(reply.status, 0);
            QCOMPARE(logOf(fault).size(), 1);
            QVERIFY2(reply.err.contains("It took a second try"), qPrintable(reply.err));
            for (int file = 0; file < 6; ++file) {
                QCOMPARE(reply.result(file)["channels"][0]["mean"], 10 + file);
                QCOMPARE(reply.result(file)["channels"][0]["count"], 160 * 120);
            }
        }
    }

    void batchGoesOnPastAFileThatAlwaysCrashes() {
        setFault("crash-at-13");
        const Reply reply = runBatch("subtract in --mode offset -o out", 8);
        QCOMPARE(reply.status, 3);
        for (int file = 0; file < 8; ++file) {
            const Path output = "out/" + std::to_string(10 + file) + ".png";
            QCOMPARE(reply.result(file)["error"].toString().contains("The driver of a crashed"), file == 3);
            QVERIFY(file == 3 ? !exists(machine_->path(output))
                              : machine_->samples(output) == samplesOf(flatImage(image_.layout(), 128)));
        }
    }

    void batchGivesUpWithItsJsonWhole() {
        QCOMPARE(machine_->run("devices").status, 0);
        setFault("abort-in-job");
        const Reply reply = runBatch("histogram in", 40);
        QCOMPARE(reply.status, 3);
        QCOMPARE(reply.json()["results"].toArray().size(), 40);
        for (int file = 0; file < 40; ++file) {
            QCOMPARE(reply.result(file)["file"], QStringLiteral("in/%1.png").arg(10 + file));
            QVERIFY(reply.result(file)["error"].isString());
        }
        QVERIFY(reply.out.contains("The driver of a crashed") && reply.out.contains("again and again"));
        QVERIFY(logOf("abort-in-job").size() < 10);
    }

    void kernelIsCachedBySourceOptionsDeviceAndVersion() {
        for (int process = 0; process < 2; ++process) {
            setFault("");
            QCOMPARE(answerOf(info_), 7U);
            QCOMPARE(answerOf(info_, "VALUE + 1"), 8U);
            QCOMPARE(answerOf(info_, "VALUE", 9), 9U);
            setFault("old");
            QCOMPARE(answerOf(info_), 7U);
            QCOMPARE(logOf("in-build").size(), 4);
            QCOMPARE(logOf("in-binary").size(), 4 * process);
        }
        DeviceInfo other = info_;
        other.id = "mock:b";
        other.route = {{displayText(machine_->copyMock("b.so"))}, true};
        QCOMPARE(answerOf(other), 7U);
        QCOMPARE(machine_->logOf("b", "in-build").size(), 1);
    }

    void badKernelCacheOnlyCostsTime() {
        Machine own;
        own.addDriver("a");
        const Path cache = own.path("cache/pixelscope/kernels");
        const auto buildsNeeded = [&] {
            own.forgetLog("a");
            return answerOf(info_) == 7 ? own.logOf("a", "in-build").size() : -1;
        };
        own.setFault("a", "full-disk");
        QCOMPARE(buildsNeeded(), 1);
        QVERIFY(!own.logOf("a", "full-disk").isEmpty() && is_empty(cache));
        own.setFault("a", "");
        QCOMPARE(buildsNeeded(), 1);

        const Path file = *std::filesystem::directory_iterator(cache);
        const QByteArray whole = own.read(file);
        for (const QByteArray& damaged :
             {QByteArray(), whole.first(10), whole.chopped(1), QByteArray(whole).replace(100, 5, "wrong")}) {
            own.write(file, damaged);
            QCOMPARE(buildsNeeded(), 1);
            QCOMPARE(own.logOf("a", "in-binary"), {});
            QCOMPARE(buildsNeeded(), 0);
        }

        own.setFault("a", "crash-in-binary");
        QVERIFY_THROWS_EXCEPTION(DeviceError, buildsNeeded());
        QCOMPARE(buildsNeeded(), 1);

        remove_all(cache);
        own.write(cache, "not a folder");
        QCOMPARE(buildsNeeded(), 1);
    }
};

PIXELSCOPE_SUITE(SurvivalTest)

} // namespace pixelscope::test

#include "survival_test.moc"
