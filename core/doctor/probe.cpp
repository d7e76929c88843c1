#include "core/doctor/probe.h"

#include "core/doctor/probe_protocol.h"
#include "core/doctor/process.h"
#include "core/doctor/self_test.h"

#include <QJsonDocument>

#include <cstdio>

namespace pixelscope::doctor {
namespace {

ProbeOutcome outcomeOf(const std::optional<opencl::LoadFailure>& failure) {
    if (!failure) {
        return {};
    }
    return {.failure = failure->noEntryPoint ? ProbeFailure::EntryPoint : ProbeFailure::Load,
            .evidence = failure->message};
}

ProbeOutcome carryOut(const QJsonObject& request) {
    if (request["task"] == "loader") {
        return outcomeOf(opencl::loadLoader());
    }
    const opencl::Route route{request["drivers"].toVariant().toStringList(), request["direct"].toBool()};
    opencl::follow(route);
    for (const QString& driver : route.direct ? route.drivers : QStringList()) {
        if (const auto failure = opencl::loadDriver(driver)) {
            return outcomeOf(failure);
        }
    }
    try {
        if (request["task"] == "list") {
            const QByteArray driverList = qgetenv("OCL_ICD_FILENAMES");
            return {.platforms = opencl::listPlatforms(), .cutsDriverList = qgetenv("OCL_ICD_FILENAMES") != driverList};
        }
        for (const DeviceInfo& device : opencl::listDevices()) {
            if (device.id == request["device"].toString()) {
                return selfTest(device);
            }
        }
        return {.failure = ProbeFailure::Call, .evidence = "CL_DEVICE_NOT_FOUND"};
    } catch (const DeviceError& error) {
        const bool build = error.message().english().contains("CL_BUILD_PROGRAM_FAILURE");
        return {.failure = build ? ProbeFailure::Build : ProbeFailure::Call, .evidence = error.message().english()};
    }
}

void say(const QByteArray& text) {
    std::fputs(text.constData(), stdout);
    std::fflush(stdout);
}

} // namespace

} // namespace pixelscope::doctor

namespace pixelscope {

std::optional<int> runProbeIfAsked(int argc, char** argv) {
    if (argc != 3 || std::string_view(argv[1]) != doctor::probeOption) {
        return std::nullopt;
    }
    doctor::becomeDisposable();
    doctor::say(doctor::startedMark);
    const doctor::ProbeOutcome outcome = doctor::carryOut(QJsonDocument::fromJson(argv[2]).object());
    doctor::say(doctor::answerMark + QJsonDocument(toJson(outcome)).toJson(QJsonDocument::Compact) + '\n');
    return 0;
}

} // namespace pixelscope
