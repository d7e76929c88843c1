#pragma once

#include "core/doctor/probe_protocol.h"

#include <QDir>

namespace pixelscope::doctor {

struct Question {
    QJsonObject request;
    QByteArray circumstances; ///< everything that the answer depends on; it is remembered under this
    Milliseconds deadline;
};

/// The remembered outcome, unless it has lapsed.
std::optional<ProbeOutcome> recall(const Question& question);
void remember(const Question& question, const ProbeOutcome& outcome);
void forgetOutcome(const QByteArray& circumstances);

/// Where verdicts and notes of crashes are kept, for all of the user's Pixelscope programs. It may not exist yet.
QDir verdictFolder();

/// A file name for any key.
QString digestOf(const QByteArray& key);

} // namespace pixelscope::doctor
