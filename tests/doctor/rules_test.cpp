// The rules, on facts of machines that a test cannot set up.
#include "core/doctor/files.h"
#include "core/doctor/rules.h"
#include "core/operations/agreement.h"
#include "core/support/message.h"
#include "tests/support/images.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

namespace pixelscope::test {
namespace {

using namespace doctor;

const std::string driverStore = R"(C:\Windows\System32\DriverStore\FileRepository\)";
const std::string intel64 = driverStore + R"(iigd_dch.inf_amd64_5a1b\igdrcl64.dll)";
const std::string intel32 = driverStore + R"(iigd_dch.inf_amd64_5a1b\igdrcl32.dll)";
const std::string vendorsKey = R"(HKLM\SOFTWARE\Khronos\OpenCL\Vendors)";

Library libraryFile(const std::string& path, const std::string& architecture = "x86-64") {
    return {path, path, architecture};
}

Survey bareSurvey(System system) {
    Survey survey;
    survey.facts.system = system;
    survey.facts.architecture = "x86-64";
    if (system == System::Windows) {
        survey.facts.loader = {libraryFile(R"(C:\Windows\System32\OpenCL.dll)"), "Khronos"};
    } else {
        survey.facts.loader = {libraryFile("/usr/lib/libOpenCL.so.1"), "ocl-icd"};
        survey.facts.vendorsFolder = "/etc/OpenCL/vendors";
        survey.facts.distribution = Distribution::Debian12;
    }
    return survey;
}

/// A registered driver that lists one platform, with a working device of that type or without any.
void addProbed(Survey& survey, const Library& library, std::optional<DeviceType> type,
               Source source = Source::IcdFile) {
    const Registration entry{source, source == Source::IcdFile ? "/etc/OpenCL/vendors/a.icd" : vendorsKey, library};
    PlatformInfo platform;
    platform.name = Text(fileNameOf(library.name));
    if (type) {
        DeviceInfo& device = platform.devices.emplace_back();
        device.id = device.name = device.platform = platform.name;
        device.type = *type;
        survey.devices.push_back({device});
    }
    survey.facts.registrations.push_back(entry);
    survey.drivers.push_back({entry, {.platforms = {platform}}});
    survey.platforms.push_back(platform);
}

Finding findingIn(const Survey& survey, const QString& code) {
    const std::vector<Finding> findings = diagnose(survey).findings;
    const auto found = std::ranges::find(findings, code, &Finding::code);
    if (found == findings.end()) {
        throw std::runtime_error("no finding " + code.toStdString());
    }
    return *found;
}

QStringList faultsIn(const Survey& survey) {
    QStringList codes;
    for (const Finding& finding : diagnose(survey).findings) {
        if (finding.severity != Severity::Info) {
            codes << finding.code;
        }
    }
    return codes;
}

QString regAdd(const std::string& library, int data) {
    return Text("reg add \"" + vendorsKey + "\" /v \"" + library + "\" /t REG_DWORD /d " + std::to_string(data) +
                " /f /reg:64");
}

} // namespace

class RulesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theChainLinesUpInJapanese() {
        const Language japanese("ja");
        QSet<qsizetype> starts;
        for (const QString& line : toText(withoutOpenCl({})).split(u'\n').filter("  · ")) {
            // A terminal gives kana and kanji two columns.
            const QString before = line.left(line.indexOf(titleOf(LinkState::Unreached)));
            starts << before.size() + before.count(QRegularExpression(R"([\x{3000}-\x{9FFF}])"));
        }
        QCOMPARE(starts.size(), 1);
    }

    void healthyWindows() {
        Survey survey = bareSurvey(System::Windows);
        addProbed(survey, libraryFile(intel64), DeviceType::Gpu, Source::AdapterKey);
        Facts& facts = survey.facts;
        facts.registrations.push_back(facts.registrations.front()); // a second adapter
        facts.registrations.push_back(
            {Source::AdapterKey, "0000", libraryFile(intel32, "x86"), Standing::OtherBitness});
        facts.driversOnDisk = {libraryFile(intel64), libraryFile(intel32, "x86"),
                               libraryFile(driverStore + R"(old\igdrcl64.dll)")};
        facts.gpus = {Vendor::Intel};
        QVERIFY(diagnose(survey).usable);
        QVERIFY(diagnose(survey).findings.empty());
    }

    void windowsLoaderOfTheOtherBitnessOnly() {
        Survey survey = bareSurvey(System::Windows);
        survey.facts.loader = {.library = {"OpenCL.dll"},
                               .otherBitness = libraryFile(R"(C:\Windows\SysWOW64\OpenCL.dll)", "x86")};
        survey.loader.failure = ProbeFailure::Load;
        const Finding finding = findingIn(survey, "loader-missing");
        QVERIFY(finding.evidence.contains("SysWOW64"));
        QVERIFY(finding.remedy.advice.contains("graphics driver"));
        QCOMPARE(finding.remedy.command, "");
        QCOMPARE(diagnose(survey).headline, finding.message);
    }

    void windowsDriverOnlyInTheStore() {
        Survey survey = bareSurvey(System::Windows);
        survey.facts.driversOnDisk = {libraryFile(intel32, "x86"), libraryFile(intel64),
                                      libraryFile(driverStore + R"(old\igdrcl64.dll)")};
        QCOMPARE(faultsIn(survey), QStringList({"driver-unregistered", "no-drivers"}));
        const Remedy remedy = findingIn(survey, "driver-unregistered").remedy;
        QVERIFY(remedy.advice.contains("clean install") && remedy.advice.contains("last resort"));
        QCOMPARE(remedy.command, regAdd(intel64, 0));

        survey.facts.registrations = {
            {Source::VendorsKey, vendorsKey, libraryFile(intel32, "x86"), Standing::OtherBitness}};
        QCOMPARE(faultsIn(survey), QStringList({"driver-unregistered", "no-drivers", "wrong-architecture"}));

        survey.facts.driversOnDisk = {libraryFile(R"(C:\%x% $(y)\igdrcl64.dll)")};
        QCOMPARE(findingIn(survey, "driver-unregistered").remedy.command, "");
    }

    void windowsEntries() {
        Survey survey = bareSurvey(System::Windows);
        survey.facts.driversOnDisk = {libraryFile(intel64)};
        survey.facts.registrations = {
            {Source::VendorsKey, vendorsKey, libraryFile(intel64), Standing::Disabled, "DWORD 1"}};
        QCOMPARE(faultsIn(survey), {"driver-disabled"});
        QVERIFY(findingIn(survey, "driver-disabled").evidence.endsWith("DWORD 1"));
        QCOMPARE(findingIn(survey, "driver-disabled").remedy.command, regAdd(intel64, 0));

        survey.facts.driversOnDisk.clear();
        survey.facts.registrations = {{Source::VendorsKey, vendorsKey, {intel64}}};
        QCOMPARE(findingIn(survey, "library-missing").remedy.command, regAdd(intel64, 1));

        survey.facts.registrations = {
            {Source::VendorsKey, vendorsKey, {intel64, intel64, "x86-64", {}, {"igc64.dll"}}}};
        survey.drivers = {{survey.facts.registrations.front(), {.failure = ProbeFailure::Load}}};
        QVERIFY(findingIn(survey, "dependency-missing").message.english().contains("needs igc64.dll"));
    }

    void windowsEntriesThatTheLoaderSkips() {
        Survey survey = bareSurvey(System::Windows);
        survey.facts.driversOnDisk = {libraryFile(intel64)};
        survey.facts.registrations = {{Source::VendorsKey, vendorsKey, libraryFile(intel64), Standing::CutOff, "long"}};
        QCOMPARE(faultsIn(survey), {"driver-disabled"});
        QCOMPARE(findingIn(survey, "driver-disabled").remedy.command, regAdd("long", 1));
        survey.facts.registrations.front().content.clear();
        QVERIFY(findingIn(survey, "driver-disabled").remedy.command.contains(" /ve "));

        survey.facts.registrations = {{Source::AdapterKey, "0000", libraryFile(intel64), Standing::AwaitsRestart}};
        QCOMPARE(faultsIn(survey), {"driver-disabled"});
        QCOMPARE(findingIn(survey, "driver-disabled").remedy.advice, "Restart the computer.");
        addProbed(survey, libraryFile(intel64), DeviceType::Gpu, Source::AdapterKey); // as DXGK names it
        QCOMPARE(faultsIn(survey), {});
    }

    void onlyPackagesThatTheDistributionHas() {
        const auto commandOn = [](const char* osRelease, const std::set<Vendor>& gpus) {
            Survey survey = bareSurvey(System::Linux);
            survey.facts.distribution = distributionOf(osRelease);
            survey.facts.gpus = gpus;
            return findingIn(survey, "no-drivers").remedy.command;
        };
        QCOMPARE(commandOn("VERSION_ID=\"12\"\nID=debian\n", {Vendor::Intel, Vendor::Nvidia}),
                 "sudo apt install intel-opencl-icd");
        QCOMPARE(commandOn("VERSION_ID=\"13\"\nID=debian\n", {Vendor::Intel, Vendor::Amd}),
                 "sudo apt install mesa-opencl-icd");
        QCOMPARE(commandOn("ID=linuxmint\nID_LIKE=\"ubuntu debian\"", {Vendor::Intel}),
                 "sudo apt install intel-opencl-icd");
        QCOMPARE(commandOn("ID=ubuntu\nID_LIKE=debian", {Vendor::Nvidia}), "");
        QCOMPARE(commandOn("ID=fedora", {Vendor::Other}), "sudo dnf install pocl");
        QCOMPARE(commandOn("ID=rhel\nID_LIKE=fedora", {}), "");
    }

    void rusticlTooOldForAmd() {
        Survey survey = bareSurvey(System::Linux);
        survey.facts.gpus = {Vendor::Amd};
        addProbed(survey, libraryFile("libRusticlOpenCL.so.1"), std::nullopt);
        QCOMPARE(findingIn(survey, "no-devices").remedy.command, "export RUSTICL_ENABLE=radeonsi");
        survey.drivers.front().oldMesa = "23.0.4";
        QCOMPARE(findingIn(survey, "no-devices").remedy.command, "");
        QVERIFY(findingIn(survey, "no-devices").remedy.advice.contains("23.1"));
        survey.facts.gpus.insert(Vendor::Intel);
        QCOMPARE(findingIn(survey, "no-devices").remedy.command, "export RUSTICL_ENABLE=iris");
    }

    void driverWithoutAPlatformIsNotRemoved() {
        Survey survey = bareSurvey(System::Linux);
        survey.facts.gpus = {Vendor::Intel};
        addProbed(survey, libraryFile("libigdrcl.so"), DeviceType::Gpu);
        for (const char* idle : {"libigdrcl_legacy1.so", "libunheard-of.so"}) {
            addProbed(survey, libraryFile(idle), std::nullopt);
            survey.drivers.back().alone.platforms.clear();
        }
        QCOMPARE(faultsIn(survey), {});
        QCOMPARE(findingIn(survey, "no-devices").subject, "libigdrcl_legacy1.so");
        QCOMPARE(findingIn(survey, "not-a-driver").remedy.command, "");
    }

    void fullDiskExcusesACrashButNoWrongResult() {
        Survey survey = bareSurvey(System::Linux);
        addProbed(survey, libraryFile("liba.so"), DeviceType::Gpu);
        survey.facts.unwritable = survey.devices.front().unwritable = UnwritableFolder{"/full", ENOSPC};
        QCOMPARE(faultsIn(survey), {});
        survey.devices.front().selfTest.failure = ProbeFailure::Result;
        QVERIFY(findingIn(survey, "self-test-failed").remedy.advice.contains("Update"));
        survey.drivers.front().alone.ending = Ending::Exited;
        QVERIFY(findingIn(survey, "driver-crashed").remedy.advice.contains("/full"));
        QCOMPARE(findingIn(survey, "driver-crashed").remedy.command, "");
    }

    void ignoredVariable() {
        for (const System system : {System::Linux, System::Windows}) {
            Survey survey = bareSurvey(system);
            const Library nvidia = libraryFile(system == System::Linux ? "libnvidia-opencl.so.1" : "nvopencl64.dll");
            survey.facts.ignoredVariables = {"OCL_ICD_FILENAMES"};
            survey.facts.registrations = {{Source::Variable, "OCL_ICD_FILENAMES", nvidia, Standing::Ignored}};
            survey.facts.driversOnDisk = {nvidia};
            QCOMPARE(faultsIn(survey), QStringList({"driver-unregistered", "environment-override", "no-drivers"}));
            addProbed(survey, nvidia, DeviceType::Gpu);
            QCOMPARE(faultsIn(survey), {});
        }
    }

#ifdef Q_OS_UNIX // on Windows the backslash in its command would pass for part of a path
    void unregisteredGpuBesideAWorkingProcessor() {
        Survey survey = bareSurvey(System::Linux);
        addProbed(survey, libraryFile("libpocl.so.2"), DeviceType::Cpu);
        survey.facts.driversOnDisk = {libraryFile("libnvidia-opencl.so.1")};
        QCOMPARE(faultsIn(survey), {});
        survey.facts.gpus = {Vendor::Nvidia};
        QCOMPARE(findingIn(survey, "driver-unregistered").severity, Severity::Warning);
        QCOMPARE(
            findingIn(survey, "driver-unregistered").remedy.command,
            R"(sudo mkdir -p /etc/OpenCL/vendors && printf '%s\n' libnvidia-opencl.so.1 | sudo tee /etc/OpenCL/vendors/nvidia.icd)");
    }
#endif

    void runtimeForTheGpuThatIsPresent() {
        Survey survey = bareSurvey(System::Linux);
        QCOMPARE(findingIn(survey, "no-drivers").remedy.command, "sudo apt install pocl-opencl-icd");
        survey.facts.gpus = {Vendor::Intel};
        survey.facts.distribution = Distribution::Arch;
        survey.facts.administrator = true;
        QCOMPARE(findingIn(survey, "no-drivers").remedy.command, "pacman -S intel-compute-runtime");
    }

    void condaLoaderHidesTheSystemsDrivers() {
        Survey survey = bareSurvey(System::Linux);
        survey.facts.loader = {libraryFile("/opt/conda/lib/libOpenCL.so.1"), "ocl-icd", "/usr/lib/libOpenCL.so.1",
                               "LD_LIBRARY_PATH"};
        survey.facts.registrations = {
            {Source::IcdFile, "/etc/OpenCL/vendors/a.icd", libraryFile("liba.so"), Standing::Hidden}};
        QCOMPARE(findingIn(survey, "environment-override").severity, Severity::Error);
        QCOMPARE(findingIn(survey, "environment-override").remedy.command, "unset LD_LIBRARY_PATH");
        addProbed(survey, libraryFile("liba.so"), DeviceType::Gpu);
        QCOMPARE(faultsIn(survey), {});
    }

    void symbolVersionIsNamed() {
        Survey survey = bareSurvey(System::Linux);
        addProbed(survey, libraryFile("libigdrcl.so"), std::nullopt);
        survey.drivers.front().alone = {
            .failure = ProbeFailure::Load,
            .evidence = "(/lib/libstdc++.so.6: version `GLIBCXX_3.4.32' not found (required by libigdrcl.so))"};
        QVERIFY(findingIn(survey, "dependency-missing").message.english().contains("needs GLIBCXX_3.4.32,"));
    }

    void causesOfNoDevices() {
        const auto remedyFor = [](const std::string& path, const std::function<void(Facts&)>& arrange) {
            Survey survey = bareSurvey(System::Linux);
            addProbed(survey, libraryFile(path), std::nullopt);
            arrange(survey.facts);
            return findingIn(survey, "no-devices").remedy;
        };
        const std::string nvidia = "/usr/lib/libnvidia-opencl.so.550.54.14";
        QCOMPARE(remedyFor("libRusticlOpenCL.so.1", [](Facts& facts) { facts.gpus = {Vendor::Amd}; }).command,
                 "export RUSTICL_ENABLE=radeonsi");
        QCOMPARE(remedyFor("libamdocl64.so", [](Facts& facts) { facts.deviceNodes = {{"/dev/kfd", "render", false}}; })
                     .command,
                 R"(sudo usermod -aG render "$USER")");
        QCOMPARE(remedyFor("libamdocl64.so", [](Facts&) {}).command, "sudo modprobe amdgpu");
        QCOMPARE(remedyFor(nvidia, [](Facts&) {}).command, "sudo modprobe nvidia");
        QVERIFY(
            remedyFor(nvidia, [](Facts& facts) { facts.nvidiaModule = "535.1"; }).advice.contains("another version"));
        QVERIFY(!remedyFor(nvidia, [](Facts& facts) {
                     facts.nvidiaModule = "550.54.14";
                 }).advice.contains("another version"));
    }

    void driversForAbsentHardwareAreHarmless() {
        Survey survey = bareSurvey(System::Linux);
        survey.facts.gpus = {Vendor::Nvidia};
        addProbed(survey, libraryFile("libnvidia-opencl.so.1"), DeviceType::Gpu);
        for (const char* idle : {"libMesaOpenCL.so.1", "libRusticlOpenCL.so.1", "libigdrcl.so"}) {
            addProbed(survey, libraryFile(idle), std::nullopt);
        }
        QCOMPARE(faultsIn(survey), {});
        survey.facts.gpus.insert(Vendor::Intel);
        QCOMPARE(faultsIn(survey), {"no-devices"});
    }

    void sandboxes() {
        Survey survey = bareSurvey(System::Linux);
        survey.facts.flatpakId = "org.example.Pixelscope";
        for (const auto& [sandbox, word] : {std::pair(Sandbox::Container, "--gpus all"),
                                            {Sandbox::Wsl, "WSL 2"},
                                            {Sandbox::Flatpak, "--device=all org.example.Pixelscope"}}) {
            survey.facts.sandbox = sandbox;
            const Remedy remedy = findingIn(survey, "sandboxed").remedy;
            QVERIFY((remedy.advice + remedy.command).contains(word));
        }
        Survey passedIn = survey;
        passedIn.facts.deviceNodes = {{"/dev/nvidia0"}};
        passedIn.facts.driversOnDisk = {libraryFile("libnvidia-opencl.so.1")};
        QCOMPARE(faultsIn(passedIn), QStringList({"driver-unregistered", "no-drivers"}));
        addProbed(survey, libraryFile("liba.so"), DeviceType::Gpu);
        QVERIFY(diagnose(survey).findings.empty());
    }

    void probeThatCannotStartBlamesNoDriver() {
        Survey survey = bareSurvey(System::Linux);
        addProbed(survey, libraryFile("liba.so"), std::nullopt);
        survey.loader = survey.drivers.front().alone = {Ending::NotStarted};
        QCOMPARE(faultsIn(survey), {"probe-failed"});
    }

    void commandWithAControlCharacterIsWithheld() {
        Survey survey = bareSurvey(System::Linux);
        survey.facts.registrations = {{Source::IcdFile, "/etc/a\n\x1b.icd", {"libgone.so"}}};
        QCOMPARE(findingIn(survey, "library-missing").remedy.command, "");
        QVERIFY(!bugReport(diagnose(survey)).contains(u'\x1b'));
    }

    void reportNamesNobody() {
        Survey survey = bareSurvey(System::Windows);
        survey.facts.registrations = {{Source::VendorsKey, vendorsKey, {R"(c:\users\ann lee\banner\a.dll)"}}};
        survey.facts.variables = {{"POCL_CACHE_DIR", R"(D:\cache-Ann)"}};
        const QString report = bugReport(diagnose(survey), {{"ann"}, "C:/Users/Ann Lee"});
        QVERIFY2(report.contains(R"(~\banner\a.dll)"), qPrintable(report));
        QVERIFY(!report.contains(QRegularExpression(R"(\b(ann|lee)\b)", QRegularExpression::CaseInsensitiveOption)));
    }

    void linkerCacheKeepsItsOrder() {
        // The strings lie in another order than the entries, as they do on a machine with CUDA's loader.
        const std::string texts("/usr/libA.so\0/cuda/libA.so\0", 27);
        const std::array<std::uint32_t, 19> words{2, 27, 0, 0,     0,   0,  0, 0x303, 101, 109,
                                                  0, 0,  0, 0x303, 101, 96, 0, 0,     0};
        const std::string cache =
            "glibc-ld.so.cache1.1" + std::string(reinterpret_cast<const char*>(words.data()), sizeof words) + texts;
        QCOMPARE(cachedLibraries(cache, "libA.so"), std::vector<std::string>({"/cuda/libA.so", "/usr/libA.so"}));
        QVERIFY(cachedLibraries(cache, "libB.so").empty());
        for (std::size_t size = 0; size < 101; ++size) {
            QVERIFY(cachedLibraries(cache.substr(0, size), "libA.so").empty());
        }
    }

    void loadersDifferOnFurtherLines() {
        QCOMPARE(readIcd("liba.so\n\n", true).standing, Standing::Active);
        QCOMPARE(readIcd("liba.so\n\n", false).standing, Standing::StrayText);
        QCOMPARE(readIcd(std::string("\xFF\xFEl\0.\0s\0o\0\r\0\n\0", 14), true).library, "l.so");
    }

    void correctedFileIsAlwaysWellFormed() {
        std::mt19937 random(1);
        const QStringList pieces{"a", "/b c", "#", " ", "\t", "\r", "\n", QString(QChar(0))};
        for (int round = 0; round < 2000; ++round) {
            QString content;
            for (int count = between(random, 0, 6); count > 0; --count) {
                content += pieces[between(random, 0, 7)];
            }
            const IcdReading reading = readIcd(content.toStdString(), round % 2 == 0);
            const IcdReading again = readIcd(reading.library + '\n', round % 2 == 0);
            QCOMPARE(again.library, reading.library);
            QCOMPARE(again.standing, reading.library.empty() ? Standing::Empty : Standing::Active);
        }
    }

    void selfTestCoversEveryStruct() {
        QStringList checked;
        for (const StructMember& member : checkedMembers()) {
            checked << member.structName + QStringLiteral("::") + member.name;
        }
        static const QRegularExpression declaration(R"(struct (\w+) \{|(\w+)(?:\[\w+\])*[;,])");
        QStringList declared;
        for (const auto& [file, text] : kernelFiles()) {
            const QString structs =
                file.endsWith("/parameters.h") ? QString(text).remove(QRegularExpression("//.*")) : "";
            QString name;
            for (const auto& match : declaration.globalMatch(structs)) {
                if (match.hasCaptured(1)) {
                    name = match.captured(1);
                } else {
                    declared << name + "::" + match.captured(2);
                }
            }
        }
        checked.sort();
        declared.sort();
        QCOMPARE(checked, declared);
    }
};

PIXELSCOPE_SUITE(RulesTest)

} // namespace pixelscope::test

#include "rules_test.moc"
