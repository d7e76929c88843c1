#pragma once

#include "core/jobs/comparison.h"

/// What a comparison of devices comes to, in sentences. Sizes that not every device has reached are left out of speeds.
namespace pixelscope {

/// "method top-hat, radius 8", in the words of the command line.
QString parametersText(const QJsonObject& parameters);

/// The run's operation, with its parameters in brackets. An operation that this version lacks goes by its name.
Message workTitle(const DeviceRun& run);

/// The first run of each operation.
std::vector<const DeviceRun*> firstRuns(const Comparison& comparison);

/// Which device is fastest at that operation, from what size, and by how much. One that differs or fails at it does not
/// compete. Empty unless two do.
Message speedSentence(const Comparison& comparison, const QString& operation);

/// That sentence for a single operation, or else at how many of them each device is fastest.
Message speedSentence(const Comparison& comparison);

/// That all devices agree, or which differ, fail or were not checked.
Message agreementSentence(const Comparison& comparison);

/// Those sentences as lines, for a terminal.
QString verdictText(const Comparison& comparison);

QJsonObject verdictFields(const Comparison& comparison);

} // namespace pixelscope
