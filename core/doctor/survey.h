#pragma once

#include "core/doctor/facts.h"
#include "core/doctor/verdicts.h"

namespace pixelscope::doctor {

inline bool isRealGpu(const DeviceInfo& device) {
    return device.type == DeviceType::Gpu && !device.simulator;
}

struct ProbedDriver {
    Registration registration; ///< the first that names it
    ProbeOutcome alone = {};
    std::optional<ProbeOutcome> conflict = {}; ///< what happened beside the drivers that were kept
    QString oldMesa = {}; ///< the version of a Rusticl before 23.1; found only when verdicts are renewed

    bool offersDevices() const;
};

struct TestedDevice {
    DeviceInfo info; ///< its problem is only what the driver itself reports
    ProbeOutcome selfTest = {};
    std::optional<UnwritableFolder> unwritable = {}; ///< which may be why the self-test failed

    bool usable() const { return info.usable() && selfTest.passed(); }
};

/// All that the rules judge: what was read, and what happened when the drivers were tried out.
struct Survey {
    Facts facts;
    ProbeOutcome loader = {};
    std::vector<ProbedDriver> drivers = {};
    std::optional<ProbeOutcome> loaderFailure = {}; ///< of listing through the loader, when no driver is to blame
    bool folderMisread = false;                     ///< the loader needs a slash at the end of OCL_ICD_VENDORS
    Route route = {};                               ///< that is safe
    std::vector<PlatformInfo> platforms = {};
    std::vector<TestedDevice> devices = {};

    bool usable() const;
    /// Whether the driver's platforms are all among those that are listed.
    bool lists(const ProbedDriver& driver) const;
    bool hasUsableGpu() const;
};

/// Loads no driver into this process. Throws Cancelled.
Survey surveyMachine(Verdicts verdicts, const Progress& progress = {});

} // namespace pixelscope::doctor
