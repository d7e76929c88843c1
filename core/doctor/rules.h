#pragma once

#include "core/doctor/finding.h"
#include "core/doctor/survey.h"

/// Pure functions from a survey of either system to findings.
namespace pixelscope::doctor {

using Findings = std::vector<Finding>;

/// The loader, the registrations and the environment.
Findings judgeSetup(const Survey& survey);
/// The libraries that are registered.
Findings judgeDrivers(const Survey& survey);
/// Platforms, devices and their self-tests.
Findings judgeDevices(const Survey& survey);

/// For a fault that costs the user something, or else a note.
inline Severity severityIn(const Survey& survey, bool matters = true) {
    return !matters ? Severity::Info : survey.usable() ? Severity::Warning : Severity::Error;
}

/// Why the device is not usable, in a sentence; empty if it is.
Message problemOf(const TestedDevice& device);

} // namespace pixelscope::doctor
