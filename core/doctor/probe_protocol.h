#pragma once

#include "core/opencl/opencl.h"

#include <QJsonObject>

/// What passes between a program and the copies of it that try out drivers.
namespace pixelscope::doctor {

/// Followed by a request, in JSON.
constexpr const char* probeOption = "--opencl-probe";
/// Drivers print too, so the child marks its own two lines. The answer's JSON follows its mark.
constexpr const char* startedMark = "pixelscope-probe-started\n";
constexpr const char* answerMark = "\npixelscope-probe-answer ";

QJsonObject loaderRequest();
QJsonObject listRequest(const opencl::Route& route);
QJsonObject selfTestRequest(const opencl::Route& route, const QString& deviceId);

enum class Ending {
    Answered,
    Signalled,
    Exited, ///< before its answer, with whatever status
    Hung,
    NotStarted, ///< no fault of a driver
};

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
    QString evidence = {}; ///< of the failure, or the last that the child printed
    std::vector<opencl::PlatformInfo> platforms = {};
    bool cutsDriverList = false; ///< listing left the process less of OCL_ICD_FILENAMES than it had

    bool answered() const { return ending == Ending::Answered; }
    bool passed() const { return answered() && failure == ProbeFailure::None; }
};

QJsonObject toJson(const ProbeOutcome& outcome);
ProbeOutcome outcomeFromJson(const QJsonObject& json);

} // namespace pixelscope::doctor
