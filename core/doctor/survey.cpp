#include "core/doctor/survey.h"

#include "core/doctor/crash_notes.h"
#include "core/doctor/patience.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace pixelscope::doctor {
namespace {

Question listingQuestion(const Facts& facts, const QJsonObject& request) {
    return {request, QJsonDocument(request).toJson() + QByteArray::fromStdString(factsText(facts) + facts.epoch),
            listingDeadline()};
}

QString libraryOf(const ProbedDriver& driver) {
    return QString::fromStdString(driver.registration.library.path);
}

bool offersGpu(const ProbedDriver& driver) {
    return std::ranges::any_of(driver.alone.platforms,
                               [](const auto& platform) { return std::ranges::any_of(platform.devices, isRealGpu); });
}

/// Rusticl came with Mesa 22.3. Only a device would tell the version, so the file is searched for that text.
QString oldMesaVersionIn(const QString& library) {
    static const QRegularExpression version(QStringLiteral(R"((?<![\d.])(22\.3|23\.0)\.\d+(?=[\x00-]))"));
    QFile file(library);
    return file.open(QIODevice::ReadOnly) ? version.match(QString::fromLatin1(file.readAll())).captured() : QString();
}

/// A self-test vouches only for the kernels that it saw.
QByteArray kernelSources() {
    QByteArray sources;
    for (const QFileInfo& entry : QDir(":/kernels").entryInfoList(QDir::Files, QDir::Name)) {
        QFile file(entry.filePath());
        sources += file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }
    return digestOf(sources).toLatin1();
}

class Surveyor {
public:
    Surveyor(Verdicts verdicts, const Progress& progress) : verdicts_(verdicts), progress_(progress) {}

    Survey run() {
        probeEachAlone();
        if (survey_.loader.passed()) {
            probeTogether();
            testDevices();
        }
        return survey_;
    }

private:
    ProbeOutcome list(const opencl::Route& route) const {
        return askProbes({listingQuestion(survey_.facts, listRequest(route))}, verdicts_, progress_).front();
    }

    void probeEachAlone() {
        const Facts& facts = survey_.facts;
        std::vector<Question> questions{listingQuestion(facts, loaderRequest())};
        QStringList seen;
        for (const Registration& entry : facts.registrations) {
            const ProbedDriver driver{entry};
            const bool loadable = entry.library.found() && entry.library.architecture == facts.architecture;
            if (entry.standing != Standing::Active || !loadable || facts.loader.kind.empty()) {
                continue;
            }
            if (seen.contains(libraryOf(driver))) {
                survey_.route.direct |= facts.loader.kind == "ocl-icd"; // which would list its devices twice
                continue;
            }
            seen << libraryOf(driver);
            survey_.drivers.push_back(driver);
            questions.push_back(listingQuestion(facts, listRequest({{libraryOf(driver)}, true})));
        }
        const std::vector<ProbeOutcome> outcomes = askProbes(questions, verdicts_, progress_);
        survey_.loader = outcomes.front();
        for (std::size_t index = 0; index < survey_.drivers.size(); ++index) {
            ProbedDriver& driver = survey_.drivers[index];
            driver.alone = outcomes[index + 1];
            if (verdicts_ == Verdicts::Renew && libraryOf(driver).contains("Rusticl") && !driver.offersDevices()) {
                driver.oldMesa = oldMesaVersionIn(libraryOf(driver));
            }
        }
    }

    void probeTogether() {
        opencl::Route& route = survey_.route;
        for (const ProbedDriver& driver : survey_.drivers) {
            route.direct |= !driver.alone.answered();
            if (driver.alone.passed()) {
                route.drivers << libraryOf(driver);
            }
        }
        ProbeOutcome together = list(route);
        survey_.platforms = together.platforms;
        if (!route.direct) {
            survey_.folderMisread = together.passed() && loaderMisreadsFolder();
            survey_.loaderFailure = together.passed() ? std::nullopt : std::optional(together);
        }
        // CUDA's loader splits OCL_ICD_FILENAMES in place. Every later survey by this process would miss drivers.
        if (survey_.folderMisread || survey_.loaderFailure || together.cutsDriverList) {
            route.direct = true;
            together = list(route);
        }
        if (!together.passed()) {
            survey_.loaderFailure.reset();
            together = keepThoseThatAgree();
        }
        survey_.platforms = together.platforms;
    }

    /// Older Khronos loaders, CUDA's among them, join the folder and a file's name without a slash.
    bool loaderMisreadsFolder() const {
        const Facts& facts = survey_.facts;
        return facts.loader.kind == "Khronos" && !facts.vendorsVariable.empty() &&
               !facts.vendorsFolder.ends_with('/') &&
               std::ranges::any_of(survey_.drivers, [&](const ProbedDriver& driver) {
                   return driver.registration.source == Source::IcdFile && !survey_.lists(driver);
               });
    }

    /// Adds one driver at a time, those with a GPU first.
    ProbeOutcome keepThoseThatAgree() {
        std::ranges::stable_partition(survey_.drivers, offersGpu);
        QStringList& kept = survey_.route.drivers;
        kept.clear();
        ProbeOutcome together;
        for (ProbedDriver& driver : survey_.drivers) {
            if (!driver.alone.passed()) {
                continue;
            }
            if (ProbeOutcome trial = list({kept + QStringList{libraryOf(driver)}, true}); trial.passed()) {
                kept << libraryOf(driver);
                together = std::move(trial);
            } else {
                driver.conflict = std::move(trial);
            }
        }
        return together;
    }

    QByteArray driverOf(const DeviceInfo& device) const {
        std::string stamps;
        for (const ProbedDriver& driver : survey_.drivers) {
            if (std::ranges::count(driver.alone.platforms, device.platform, &opencl::PlatformInfo::name) > 0) {
                stamps += driver.registration.library.path + driver.registration.library.stamp;
            }
        }
        return (device.id + u'\n' + device.driverVersion).toUtf8() + QByteArray::fromStdString(stamps);
    }

    void testDevices() {
        // What failed for want of room is tried again once there is some.
        QByteArray setting = kernelSources() + (survey_.facts.unwritable ? survey_.facts.unwritable->path.c_str() : "");
        for (const auto& [name, value] : survey_.facts.variables) {
            setting += QByteArray::fromStdString(name) + '=' + QByteArray::fromStdString(value) + '\n';
        }
        std::vector<Question> questions;
        for (const opencl::PlatformInfo& platform : survey_.platforms) {
            for (const DeviceInfo& info : platform.devices) {
                const TestedDevice& device = survey_.devices.emplace_back(TestedDevice{info, driverOf(info)});
                if (info.usable()) {
                    const QJsonObject request = selfTestRequest(survey_.route, info.id);
                    questions.push_back(
                        {request, QJsonDocument(request).toJson() + device.driver + setting, selfTestDeadline()});
                }
            }
        }
        const std::vector<ProbeOutcome> outcomes = askProbes(questions, verdicts_, progress_);
        auto outcome = outcomes.begin();
        for (TestedDevice& device : survey_.devices) {
            if (device.info.usable()) {
                device.selfTest = *outcome++;
                device.unwritable = survey_.facts.unwritable;
            }
            device.crashedBefore = hasCrashNote(device.driver);
            if (device.crashedBefore && verdicts_ == Verdicts::Renew && device.usable()) {
                removeCrashNote(device.driver);
            } else {
                device.avoided = device.crashedBefore;
            }
        }
    }

    Verdicts verdicts_;
    const Progress& progress_;
    Survey survey_{gatherFacts()};
};

} // namespace

bool ProbedDriver::offersDevices() const {
    return std::ranges::any_of(alone.platforms, [](const auto& platform) { return !platform.devices.empty(); });
}

bool Survey::usable() const {
    return std::ranges::any_of(devices, &TestedDevice::usable);
}

bool Survey::lists(const ProbedDriver& driver) const {
    return std::ranges::all_of(driver.alone.platforms, [&](const opencl::PlatformInfo& platform) {
        return std::ranges::count(platforms, platform.name, &opencl::PlatformInfo::name) > 0;
    });
}

bool Survey::hasUsableGpu() const {
    return std::ranges::any_of(devices, [](const auto& device) { return device.usable() && isRealGpu(device.info); });
}

Survey surveyMachine(Verdicts verdicts, const Progress& progress) {
    return Surveyor(verdicts, progress).run();
}

void forgetListing(const Survey& survey) {
    forgetOutcome(listingQuestion(survey.facts, listRequest(survey.route)).circumstances);
    for (const ProbedDriver& driver : survey.drivers) {
        if (driver.alone.passed()) {
            forgetOutcome(listingQuestion(survey.facts, listRequest({{libraryOf(driver)}, true})).circumstances);
        }
    }
}

} // namespace pixelscope::doctor
