#pragma once

#include "core/doctor/probe_protocol.h"

#include <QDir>

namespace pixelscope::doctor {

struct Question {
    QJsonObject request;
    QByteArray circumstances; ///< everything that the answer depends on; it is remembered under this
    Milliseconds deadline;
};

void forgetOutcome(const QByteArray& circumstances);

/// Where verdicts and notes of crashes are kept, for all of the user's Pixelscope programs. It may not exist yet.
QDir verdictFolder();

/// A file name for any key.
QString digestOf(const QByteArray& key);

/// Whether remembered outcomes count.
enum class Verdicts { Reuse, Renew };

/// The outcomes, in order. Questions without a remembered one go to child processes, side by side. Throws Cancelled.
std::vector<ProbeOutcome> askProbes(const std::vector<Question>& questions, Verdicts verdicts,
                                    const Progress& progress);

} // namespace pixelscope::doctor
