#include "core/doctor/probe_protocol.h"

#include <QJsonArray>

namespace pixelscope::doctor {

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

QJsonObject toJson(const ProbeOutcome& outcome) {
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
            {"platforms", platforms},
            {"cuts_driver_list", outcome.cutsDriverList}};
}

ProbeOutcome outcomeFromJson(const QJsonObject& json) {
    ProbeOutcome outcome{static_cast<Ending>(json["ending"].toInt()), json["number"].toInt(),
                         static_cast<ProbeFailure>(json["failure"].toInt()), json["evidence"].toString()};
    outcome.cutsDriverList = json["cuts_driver_list"].toBool();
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
