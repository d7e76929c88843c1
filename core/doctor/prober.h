#pragma once

#include "core/doctor/probe_protocol.h"

#include <QDir>

namespace pixelscope::doctor {

struct Question {
    QJsonObject request;
    QByteArray circumstances; ///< everything that the answer depends on; it is remembered under this
    Milliseconds deadline;
};

enum class Memory { Use, Refresh };

/// The outcomes, in order. Questions without a remembered one go to child processes, side by side. Throws Cancelled.
std::vector<Outcome> ask(const std::vector<Question>& questions, Memory memory, const Progress& progress);

void forgetOutcome(const QByteArray& circumstances);

/// Where verdicts and notes of crashes are kept, for all of the user's Pixelscope programs. It may not exist yet.
QDir verdictFolder();

/// A file name for any key.
QString digestOf(const QByteArray& key);

} // namespace pixelscope::doctor
