#include "core/doctor/probe.h"

#include "core/doctor/probe_protocol.h"
#include "core/doctor/process.h"
#include "core/doctor/self_test.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <cstdio>

namespace pixelscope::doctor {
namespace {

Outcome outcomeOf(const std::optional<opencl::LoadFailure>& failure) {
    if (!failure) {
        return {};
    }
    return {.failure = failure->noEntryPoint ? Failure::EntryPoint : Failure::Load, .evidence = failure->message};
}

Outcome carryOut(const QJsonObject& request) {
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
            return {.platforms = opencl::listPlatforms()};
        }
        for (const DeviceInfo& device : opencl::listDevices()) {
            if (device.id == request["device"].toString()) {
                return selfTest(device);
            }
        }
        return {.failure = Failure::Call, .evidence = "CL_DEVICE_NOT_FOUND"};
    } catch (const DeviceError& error) {
        const bool build = error.message().english().contains("CL_BUILD_PROGRAM_FAILURE");
        return {.failure = build ? Failure::Build : Failure::Call, .evidence = error.message().english()};
    }
}

void say(const QByteArray& text) {
    std::fputs(text.constData(), stdout);
    std::fflush(stdout);
}

} // namespace

QJsonObject loaderRequest() {
    return {{"task", "loader"}};
}

QJsonObject listRequest(const opencl::Route& route) {
    return {{"task", "list"}, {"drivers", QJsonArray::fromStringList(route.drivers)}, {"direct", route.direct}};
}

QJsonObject selfTestRequest(const opencl::Route& route, const QString& deviceId) {
    QJsonObject request = listRequest(route);
    request["task"] = "self-test";
    request["device"] = deviceId;
    return request;
}

QJsonObject toJson(const Outcome& outcome) {
    QJsonArray platforms;
    for (const opencl::PlatformInfo& platform : outcome.platforms) {
        QJsonArray devices;
        for (const DeviceInfo& device : platform.devices) {
            devices << toJson(device);
        }
        platforms << QJsonObject{{"name", platform.name},
                                 {"version", platform.version},
                                 {"problem", platform.problem},
                                 {"devices", devices}};
    }
    return {{"ending", static_cast<int>(outcome.ending)},
            {"number", outcome.number},
            {"failure", static_cast<int>(outcome.failure)},
            {"evidence", outcome.evidence},
            {"platforms", platforms}};
}

Outcome outcomeFromJson(const QJsonObject& json) {
    Outcome outcome{static_cast<Ending>(json["ending"].toInt()), json["number"].toInt(),
                    static_cast<Failure>(json["failure"].toInt()), json["evidence"].toString()};
    for (const QJsonValue platform : json["platforms"].toArray()) {
        std::vector<DeviceInfo> devices;
        for (const QJsonValue device : platform["devices"].toArray()) {
            devices.push_back(deviceFromJson(device.toObject()));
        }
        outcome.platforms.push_back(
            {platform["name"].toString(), platform["version"].toString(), platform["problem"].toString(), devices});
    }
    return outcome;
}

} // namespace pixelscope::doctor

namespace pixelscope {

std::optional<int> runProbeIfAsked(int argc, char** argv) {
    if (argc != 3 || std::string_view(argv[1]) != doctor::probeOption) {
        return std::nullopt;
    }
    doctor::becomeDisposable();
    doctor::say(doctor::startedMark);
    const doctor::Outcome outcome = doctor::carryOut(QJsonDocument::fromJson(argv[2]).object());
    doctor::say(doctor::answerMark + QJsonDocument(toJson(outcome)).toJson(QJsonDocument::Compact) + '\n');
    return 0;
}

} // namespace pixelscope
