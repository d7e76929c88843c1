#include "core/doctor/survey.h"

#include <QRegularExpression>

namespace pixelscope::doctor {
namespace {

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
    ProbeOutcome list(const Route& route) const {
        return runProbes({listingProbe(route, machine_)}, verdicts_, progress_).front();
    }

    void probeEachAlone() {
        const Facts& facts = survey_.facts;
        std::vector<Probe> probes{loaderProbe(machine_)};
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
            probes.push_back(listingProbe({{libraryOf(driver)}, true}, machine_));
        }
        const std::vector<ProbeOutcome> outcomes = runProbes(probes, verdicts_, progress_);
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
        Route& route = survey_.route;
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
        if (survey_.folderMisread || survey_.loaderFailure) {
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

    /// Changes when the device's driver does.
    std::string stampOf(const DeviceInfo& device) const {
        std::string stamps;
        for (const ProbedDriver& driver : survey_.drivers) {
            if (std::ranges::count(driver.alone.platforms, device.platform, &PlatformInfo::name) > 0) {
                stamps += driver.registration.library.path + driver.registration.library.stamp;
            }
        }
        return stamps;
    }

    void testDevices() {
        // What failed for want of room is tried again once there is some.
        std::string setting = survey_.facts.unwritable ? survey_.facts.unwritable->path : "";
        for (const auto& [name, value] : survey_.facts.variables) {
            setting.append(name).append("=").append(value).append("\n");
        }
        std::vector<Probe> probes;
        for (const PlatformInfo& platform : survey_.platforms) {
            for (const DeviceInfo& listed : platform.devices) {
                DeviceInfo& info = survey_.devices.emplace_back(TestedDevice{listed}).info;
                info.route = survey_.route;
                if (info.usable()) {
                    probes.push_back(selfTestProbe(info, QByteArray::fromStdString(stampOf(info) + setting)));
                }
            }
        }
        const std::vector<ProbeOutcome> outcomes = runProbes(probes, verdicts_, progress_);
        auto outcome = outcomes.begin();
        for (TestedDevice& device : survey_.devices) {
            if (device.info.usable()) {
                device.selfTest = *outcome++;
                device.unwritable = survey_.facts.unwritable;
            }
        }
    }

    Verdicts verdicts_;
    const Progress& progress_;
    Survey survey_{gatherFacts()};
    QByteArray machine_ = QByteArray::fromStdString(factsText(survey_.facts) + survey_.facts.epoch);
};

} // namespace

bool ProbedDriver::offersDevices() const {
    return std::ranges::any_of(alone.platforms, [](const auto& platform) { return !platform.devices.empty(); });
}

bool Survey::usable() const {
    return std::ranges::any_of(devices, &TestedDevice::usable);
}

bool Survey::lists(const ProbedDriver& driver) const {
    return std::ranges::all_of(driver.alone.platforms, [&](const PlatformInfo& platform) {
        return std::ranges::count(platforms, platform.name, &PlatformInfo::name) > 0;
    });
}

bool Survey::hasUsableGpu() const {
    return std::ranges::any_of(devices, [](const auto& device) { return device.usable() && isRealGpu(device.info); });
}

Survey surveyMachine(Verdicts verdicts, const Progress& progress) {
    return Surveyor(verdicts, progress).run();
}

} // namespace pixelscope::doctor
