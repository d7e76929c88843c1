// Provokes findings with real files and mock drivers, asks the real program, and pastes its fixes into a shell.
#include "core/doctor/survey.h"
#include "tests/doctor/machine.h"

#include <sys/stat.h>

namespace pixelscope::test {
namespace {

QString commandFor(const QJsonObject& report, const QString& code) {
    return findingOf(report, code)["command"].toString("false");
}

bool mentions(const QJsonObject& finding, const char* field, const QString& text) {
    return finding[field].toString().contains(text);
}

} // namespace

class FindingsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void healthyMachineHasNoFault() {
        const Workspace workspace;
        // A real driver may compile for long on a busy machine.
        const QString doctor = "PIXELSCOPE_DRIVER_TIMEOUT=120 pixelscope-cli doctor";
        const Reply reply = workspace.shell(doctor + " --format json");
        QCOMPARE(reply.status, 0);
        for (const QJsonValue finding : reply.json()["findings"].toArray()) {
            QVERIFY2(finding["severity"] == "info", qPrintable(finding["message"].toString()));
        }
        QCOMPARE(reply.json()["chain"].toArray().size(), 6);
        for (const QJsonValue link : reply.json()["chain"].toArray()) {
            QCOMPARE(link["state"], "ok");
        }
        QVERIFY(workspace.shell(doctor).out.contains("✓ Self-test"));
    }

    void worksWithoutALoader() {
        Machine machine;
        machine.write("lib/libOpenCL.so.1", "");
        machine.write("lib/libOpenCL.so", "");
        machine.preferLibrariesIn("lib");
        const QJsonObject report = machine.examine();
        QCOMPARE(findingOf(report, "loader-missing")["severity"], "error");
        QCOMPARE(brokenLinkOf(report), "loader");
        const QString linked = machine.shell("ldd \"$(command -v pixelscope-cli)\"").out;
        QVERIFY(linked.contains("libc.so") && !linked.contains("OpenCL"));

        machine.save("a.png", flatImage({4, 4, 3, SampleType::U8}, 7));
        QCOMPARE(machine.run("histogram a.png").status, 0);
        const Reply refused = machine.run("histogram a.png --device gpu");
        QCOMPARE(refused.status, 3);
        QVERIFY2(refused.err.contains("loader"), qPrintable(refused.err));
    }

    void emptyFolderHidesTheSystemsDrivers() {
        const Machine machine;
        const QJsonObject report = machine.examine();
        QCOMPARE(findingOf(report, "no-drivers")["severity"], "error");
        QCOMPARE(brokenLinkOf(report), "registrations");
        QVERIFY(report["summary"].toString().contains("OCL_ICD_VENDORS"));
        QCOMPARE(machine.examine(commandFor(report, "environment-override"))["usable"], true);
    }

    void unregisteredDriver() {
        Machine machine;
        machine.copyMock("lib/libamdocl64.so");
        machine.preferLibrariesIn("lib");
        std::filesystem::remove(machine.vendors());
        const QJsonObject report = machine.examine();
        QCOMPARE(findingOf(report, "driver-unregistered")["subject"], "libamdocl64.so");
        const QJsonObject fixed = machine.examine(commandFor(report, "driver-unregistered"));
        QCOMPARE(machine.read(machine.vendors() / "amd.icd"), "libamdocl64.so\n");
        QCOMPARE(fixed["usable"], true);
        QCOMPARE(faultsOf(fixed), {});
    }

    void malformedFile_data() {
        QTest::addColumn<QByteArray>("name");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("evidence");
        QTest::newRow("CRLF") << QByteArray("a.icd") << QByteArray("@\r\n") << R"(\r\n)";
        QTest::newRow("BOM") << QByteArray("a.icd") << QByteArray("\xEF\xBB\xBF@\n") << R"(\ufeff)";
        QTest::newRow("space") << QByteArray("a.icd") << QByteArray("@ \n") << R"(.so \n)";
        QTest::newRow("comment") << QByteArray("a.icd") << QByteArray("# mine\n@\n") << "# mine";
        QTest::newRow("suffix") << QByteArray("a.ICD") << QByteArray("@\n") << "a.so";
    }
    void malformedFile() {
        QFETCH(QByteArray, name);
        QFETCH(QByteArray, content);
        QFETCH(QString, evidence);
        const Machine machine;
        machine.write(machine.vendors() / name.constData(), content.replace('@', machine.copyMock("a.so").c_str()));
        const QJsonObject report = machine.examine();
        QCOMPARE(faultsOf(report), {"icd-malformed"});
        QCOMPARE(report["usable"], false);
        QVERIFY(mentions(findingOf(report, "icd-malformed"), "evidence", evidence));
        QCOMPARE(machine.examine(commandFor(report, "icd-malformed"))["usable"], true);
    }

    void entriesThatNameNothing() {
        const Machine machine;
        machine.write(machine.vendors() / "empty.icd", "");
        std::filesystem::create_symlink("gone", machine.vendors() / "link.icd");
        machine.write(machine.vendors() / "stale.icd", "libgone.so.7\n");
        const QJsonObject report = machine.examine();
        QCOMPARE(faultsOf(report), QStringList({"library-missing", "icd-malformed", "icd-malformed"}));
        QStringList fixes;
        for (const QJsonValue finding : report["findings"].toArray()) {
            fixes << (faultsOf(report).contains(finding["code"].toString()) ? finding["fix"].toString() : "true");
        }
        QCOMPARE(faultsOf(machine.examine(fixes.join(" && "))), {"no-drivers"});
    }

    void librariesThatCannotBeDrivers() {
        const Machine machine;
        const auto examineWith = [&](const Path& library) {
            machine.write(machine.vendors() / "a.icd", library.c_str());
            return machine.examine();
        };
        const QJsonObject needy = examineWith(machine.copyMock("needy.so", {}, "libmock-needy-driver.so"));
        QCOMPARE(faultsOf(needy), {"dependency-missing"});
        QVERIFY(mentions(findingOf(needy, "dependency-missing"), "message", "needs libmock-dependency.so,"));

        QCOMPARE(faultsOf(examineWith(machine.copyMock("plain.so", {}, "libmock-dependency.so"))), {"not-a-driver"});
        machine.write("text.so", "INPUT(libother.so)");
        QCOMPARE(faultsOf(examineWith(machine.path("text.so"))), {"not-a-driver"});

        machine.write("x86/a.so", machine.read("plain.so").replace(4, 1, "\1").replace(18, 1, "\3"));
        const QJsonObject narrow = examineWith(machine.path("x86/a.so"));
        QCOMPARE(faultsOf(narrow), {"wrong-architecture"});
        QVERIFY(mentions(findingOf(narrow, "wrong-architecture"), "evidence", "x86 ≠"));
        machine.write(machine.vendors() / "b.icd", machine.copyMock("a.so").c_str());
        QCOMPARE(findingOf(machine.examine(), "wrong-architecture")["severity"], "info");
    }

    void faultyDriver_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("link");
        QTest::addColumn<QString>("evidence");
        QTest::newRow("crash-on-load") << "driver-crashed" << "libraries" << "SIGSEGV";
        QTest::newRow("crash-on-listing") << "driver-crashed" << "libraries" << "SIGSEGV";
        QTest::newRow("exit-on-load") << "driver-crashed" << "libraries" << "exit(0)";
        QTest::newRow("hang-on-listing") << "driver-hung" << "libraries" << "within 2 s";
        QTest::newRow("error-on-load") << "not-a-driver" << "platforms" << "a.so";
        QTest::newRow("no-icd-extension") << "not-a-driver" << "platforms" << "Mock";
        QTest::newRow("no-devices") << "no-devices" << "devices" << "a.so";
        QTest::newRow("build") << "self-test-failed" << "self-test" << "the mock's compiler is broken";
        QTest::newRow("layout") << "self-test-failed" << "self-test" << "offsetof(Rows, pitch): C++ 4, OpenCL C 8";
        QTest::newRow("wrong-result") << "self-test-failed" << "self-test" << "histogram";
        QTest::newRow("error-in-job") << "self-test-failed" << "self-test" << "CL_INVALID_COMMAND_QUEUE";
        QTest::newRow("crash-in-job") << "self-test-failed" << "self-test" << "SIGSEGV";
    }
    void faultyDriver() {
        QFETCH(QString, code);
        QFETCH(QString, link);
        QFETCH(QString, evidence);
        Machine machine;
        if (code == "driver-hung") {
            machine.setVariable("PIXELSCOPE_DRIVER_TIMEOUT", "2");
        }
        machine.addDriver("a", QTest::currentDataTag());
        const QJsonObject report = machine.examine();
        const QJsonObject finding = findingOf(report, code);
        QCOMPARE(faultsOf(report), {code});
        QCOMPARE(finding["severity"], "error");
        QCOMPARE(brokenLinkOf(report), link);
        QVERIFY2(mentions(finding, "evidence", evidence), qPrintable(finding["evidence"].toString()));
        QVERIFY(!finding["fix"].toString().isEmpty());
        QCOMPARE(finding["command"].isString(), link == "libraries"); // what answers is not to be removed
        QVERIFY(machine.run("devices").err.contains(finding["message"].toString()));
    }

    void driversInConflict() {
        const Machine machine;
        machine.addDriver("a", "conflict");
        machine.addDriver("b", "conflict");
        machine.addDriver("c", "chatter");
        const QJsonObject report = machine.examine();
        QCOMPARE(faultsOf(report), {"driver-conflict"});
        QVERIFY(mentions(findingOf(report, "driver-conflict"), "subject", "b.so"));
        QVERIFY(mentions(findingOf(report, "driver-conflict"), "evidence", "registered more than once"));
        QCOMPARE(report["usable"], true);
    }

    void duplicates() {
        const Machine machine;
        machine.write(machine.vendors() / "again.icd", machine.addDriver("a").c_str());
        machine.write(machine.vendors() / "0.icd", machine.copyMock("old/a.so", "old").c_str());
        QJsonObject report = machine.examine();
        QCOMPARE(report["devices"].toArray().size(), 2);
        for (int spare = 0; spare < 2; ++spare) {
            report = machine.examine(commandFor(report, "duplicate-driver"));
        }
        QCOMPARE(faultsOf(report), {});
        QCOMPARE(report["devices"].toArray().size(), 1);
        QCOMPARE(report["devices"].toArray()[0].toObject()["driver_version"], "10.0");
    }

    void loaderThatHangsOnItsOwn() {
        Machine machine;
        machine.setVariable("PIXELSCOPE_DRIVER_TIMEOUT", "2");
        machine.addDriver("a", "no-devices");
        QCOMPARE(mkfifo((machine.vendors() / "pipe.icd").c_str(), 0600), 0);
        const QJsonObject report = machine.examine();
        QVERIFY(mentions(findingOf(report, "driver-hung"), "subject", "libOpenCL"));
        QVERIFY(mentions(findingOf(report, "icd-malformed"), "subject", "pipe.icd"));
        QCOMPARE(brokenLinkOf(report), "devices");
    }

    void loaderThatNeedsASlash() {
        Machine machine;
        machine.addDriver("a");
        machine.copyMock("lib/libOpenCL.so.1", {}, "libmock-loader.so");
        machine.preferLibrariesIn("lib");
        const Reply reply = machine.run("doctor");
        QCOMPARE(reply.status, 0);
        QVERIFY2(reply.out.contains("libOpenCL.so.1 is used instead of the system's"), qPrintable(reply.out));
        QVERIFY2(reply.out.contains("export " + shellWord("OCL_ICD_VENDORS=" + losslessText(machine.vendors()) + '/')),
                 qPrintable(reply.out));
    }

    void emptyVariableHidesDriversFromTheKhronosLoader() {
        Machine machine;
        machine.setVariable("OCL_ICD_VENDORS", "");
        QCOMPARE(machine.examine()["usable"], true);
        machine.copyMock("lib/libOpenCL.so.1", {}, "libmock-loader.so");
        machine.preferLibrariesIn("lib");
        const QJsonObject report = machine.examine();
        QCOMPARE(commandFor(report, "environment-override"), "unset OCL_ICD_VENDORS");
        QVERIFY(findingOf(report, "not-a-driver").isEmpty());
    }

    void driverWithoutADispatchTable() {
        const Machine machine;
        machine.addDriver("a", "icd2");
        const QJsonObject report = machine.examine();
        QCOMPARE(report["usable"], true);
        QVERIFY(!QJsonDocument(report).toJson().contains(".disabled"));
    }

    void mesaVersionIsReadFromItsFile() {
        const Machine machine;
        const Path library = machine.addDriver("libRusticlOpenCL", "no-devices");
        machine.write(library, machine.read(library) + "122.3.1-, 23.1.0-, 22.3.6" + '\0');
        QCOMPARE(doctor::surveyMachine(doctor::Verdicts::Renew).drivers.at(0).oldMesa, "22.3.6");
    }

    void folderThatDriversCannotWriteTo_data() {
        QTest::addColumn<QString>("setting");
        QTest::addColumn<QString>("folder");
        QTest::newRow("no room") << "trap '' XFSZ; ulimit -f 0" << "scratch";
        QTest::newRow("no folder") << "rmdir scratch; touch scratch" << "scratch: Not a directory";
    }
    void folderThatDriversCannotWriteTo() {
        QFETCH(QString, setting);
        QFETCH(QString, folder);
        Machine machine;
        machine.write(machine.vendors() / "pocl.icd", "libpocl.so.2");
        machine.setVariable("POCL_CACHE_DIR", machine.path("scratch").c_str());
        const QJsonObject finding = machine.examine("mkdir scratch; " + setting)["findings"][0].toObject();
        const QString words = finding["message"].toString() + finding["evidence"].toString();
        QVERIFY2(words.contains(folder) && mentions(finding, "fix", "Free some space"), qPrintable(words));
    }

    void failureForWantOfRoomIsForgotten() {
        Machine machine;
        machine.addDriver("a", "build");
        machine.write("scratch", "");
        machine.setVariable("CUDA_CACHE_PATH", machine.path("scratch").c_str());
        QVERIFY(mentions(findingOf(machine.examine(), "self-test-failed"), "message", "scratch"));
        machine.setFault("a", "");
        machine.save("a.png", flatImage({4, 4, 3, SampleType::U8}, 7));
        QCOMPARE(machine.run("histogram a.png --device mock:a").status, 3);
        std::filesystem::remove(machine.path("scratch"));
        QCOMPARE(machine.run("histogram a.png --device mock:a").status, 0);
    }

    void loaderThatCutsItsVariableShort() {
        const Machine machine;
        const Path loader = machine.copyMock("loader.so", {}, "libmock-cutting-loader.so");
        const Path drivers = machine.copyMock("a.so").string() + ':' + machine.copyMock("b.so").string();
        // The second device is opened once the loader has run.
        const Reply reply = machine.shell(
            "LD_PRELOAD=" + shellWord(losslessText(loader)) + " OCL_ICD_FILENAMES=" + shellWord(losslessText(drivers)) +
            " pixelscope-cli compare-devices --sizes 8x8 --runs 1 --device mock:a --device mock:b");
        QVERIFY2(reply.status == 0, qPrintable(reply.out + reply.err));
    }

    void variableThatHidesDevices() {
        const Machine machine;
        machine.write(machine.vendors() / "pocl.icd", "libpocl.so.2");
        QCOMPARE(commandFor(machine.examine("export POCL_DEVICES=none"), "no-devices"), "unset POCL_DEVICES");
    }

    void driversTextCannotSteerATerminal() {
        const Machine machine;
        machine.addDriver("a", "markup");
        const QString text = machine.run("doctor").out;
        QVERIFY2(text.contains(R"(<b>bold</b>\u001b[31m)") && !text.contains(u'\x1b'), qPrintable(text));
    }

    void reportNamesNoHome() {
        const Machine machine;
        machine.addDriver("a", "exit-on-load");
        const QString home = displayText(machine.path("").parent_path());
        const QString report = machine.shell("HOME=" + shellWord(home) + " pixelscope-cli doctor --format report").out;
        QVERIFY2(report.contains("~/a.so") && !report.contains(home), qPrintable(report));
    }

    void noOpenClTouchesNoDriver() {
        const Machine machine;
        machine.addDriver("a", "no-devices");
        QCOMPARE(machine.run("doctor --no-opencl").status, 1);
        QCOMPARE(machine.logOf("a", "on-load"), {});
        machine.run("doctor");
        QVERIFY(!machine.logOf("a", "on-load").isEmpty());
    }
};

PIXELSCOPE_SUITE(FindingsTest)

} // namespace pixelscope::test

#include "findings_test.moc"
