#pragma once

#include "core/devices/driver_process.h"

/// Trying drivers out, each in a process of its own, and remembering how that went.
namespace pixelscope::doctor {

enum class ProbeFailure {
    None,
    Load,
    EntryPoint,
    Build,
    Layout,
    Result,
    Call, ///< may well pass: the device can be busy, or its memory taken
};

struct ProbeOutcome {
    Ending ending = Ending::Answered;
    int number = 0; ///< the signal, the exit status, or the seconds waited
    ProbeFailure failure = ProbeFailure::None;
    QString evidence = {}; ///< of the failure, or the last that the process printed
    std::vector<PlatformInfo> platforms = {};

    bool answered() const { return ending == Ending::Answered; }
    bool passed() const { return answered() && failure == ProbeFailure::None; }
};

struct Probe {
    std::function<ProbeOutcome(const Progress&)> run; ///< may throw DriverError
    QByteArray circumstances; ///< everything that the outcome depends on; it is remembered under this
    Milliseconds deadline;
};

// `circumstances` are those of the machine.
Probe loaderProbe(const QByteArray& circumstances);
Probe listingProbe(const Route& route, const QByteArray& circumstances);
Probe selfTestProbe(const DeviceInfo& device, const QByteArray& circumstances);

/// Whether remembered outcomes count.
enum class Verdicts { Reuse, Renew };

/// The outcomes, in order. Probes without a remembered one run side by side. Throws Cancelled.
std::vector<ProbeOutcome> runProbes(const std::vector<Probe>& probes, Verdicts verdicts, const Progress& progress);

} // namespace pixelscope::doctor
