#pragma once

#include "core/doctor/facts.h"
#include "core/doctor/finding.h"
#include "core/doctor/probe_protocol.h"

namespace pixelscope::doctor {

// What several rules say.

/// A line of evidence.
QString notFound(const QString& what);

/// The signal, the status or the deadline of a child that gave no answer; otherwise empty.
Message endingOf(const ProbeOutcome& outcome);
/// That, and what the child reported or printed last.
QString evidenceOf(const ProbeOutcome& outcome);

Message troubleWith(const UnwritableFolder& folder);
Remedy makingRoomIn(const UnwritableFolder& folder);

/// "NAME=value"
QString settingOf(const Facts& facts, const std::string& variable);
Remedy unsetting(const Facts& facts, const std::string& variable);

} // namespace pixelscope::doctor
