#include "core/devices/device_info.h"

#include "core/support/parallel.h"

namespace pixelscope {
namespace {

const QStringList& deviceTypeNames() {
    static const QStringList names{"gpu", "cpu", "accelerator", "custom", "native", "reference"};
    return names;
}

QJsonValue sizeToJson(std::uint64_t size) {
    return static_cast<qint64>(size);
}

std::uint64_t sizeFromJson(const QJsonValue& json) {
    return static_cast<std::uint64_t>(json.toInteger());
}

} // namespace

QString DeviceInfo::label() const {
    const qsizetype twin = id.lastIndexOf(u'#');
    return twin < 0 ? name : name + u' ' + id.mid(twin);
}

DeviceInfo referenceDevice() {
    DeviceInfo device;
    device.id = device.name = "reference";
    device.platform = "Pixelscope";
    device.type = DeviceType::Reference;
    device.driverVersion = PIXELSCOPE_VERSION;
    return device;
}

DeviceInfo nativeDevice() {
    DeviceInfo device = referenceDevice();
    device.id = device.name = "native";
    device.type = DeviceType::Native;
    device.computeUnits = workerCount();
    return device;
}

const DeviceInfo* DeviceList::find(const QString& id) const {
    const auto found = std::ranges::find(devices, id, &DeviceInfo::id);
    return found == devices.end() ? nullptr : &*found;
}

DeviceList builtInDevices() {
    return {{nativeDevice(), referenceDevice()}, Tr::bilingual("OpenCL is switched off.")};
}

QString nameOf(DeviceType type) {
    return deviceTypeNames()[static_cast<int>(type)];
}

QJsonObject toJson(const DeviceInfo& device) {
    QJsonObject json{{"id", device.id},
                     {"name", device.name},
                     {"platform", device.platform},
                     {"type", nameOf(device.type)},
                     {"usable", device.usable()},
                     {"driver_version", device.driverVersion},
                     {"version", device.version},
                     {"compute_units", device.computeUnits}};
    if (!device.usable()) {
        json["problem"] = device.problem.english();
    }
    if (device.isOpenCl()) {
        json["vendor"] = device.vendor;
        json["simulator"] = device.simulator;
        json["unified_memory"] = device.unifiedMemory;
        json["clock_mhz"] = device.clockMhz;
        json["global_memory"] = sizeToJson(device.globalMemory);
        json["max_buffer"] = sizeToJson(device.maxBuffer);
        json["local_memory"] = sizeToJson(device.localMemory);
        json["max_work_group"] = sizeToJson(device.maxWorkGroup);
        const auto [x, y, z] = device.maxWorkItems;
        json["max_work_items"] = QJsonArray{sizeToJson(x), sizeToJson(y), sizeToJson(z)};
        json["extensions"] = QJsonArray::fromStringList(device.extensions);
    }
    return json;
}

DeviceInfo deviceFromJson(const QJsonObject& json) {
    const qsizetype type = deviceTypeNames().indexOf(json["type"].toString());
    const QJsonValue items = json["max_work_items"];
    return {.id = json["id"].toString(),
            .name = json["name"].toString(),
            .platform = json["platform"].toString(),
            .type = type < 0 ? DeviceType::Custom : static_cast<DeviceType>(type),
            .simulator = json["simulator"].toBool(),
            .problem = Message(json["problem"].toString()),
            .vendor = json["vendor"].toString(),
            .version = json["version"].toString(),
            .driverVersion = json["driver_version"].toString(),
            .unifiedMemory = json["unified_memory"].toBool(true),
            .computeUnits = json["compute_units"].toInt(),
            .clockMhz = json["clock_mhz"].toInt(),
            .globalMemory = sizeFromJson(json["global_memory"]),
            .maxBuffer = sizeFromJson(json["max_buffer"]),
            .localMemory = sizeFromJson(json["local_memory"]),
            .maxWorkGroup = sizeFromJson(json["max_work_group"]),
            .maxWorkItems = {sizeFromJson(items[0]), sizeFromJson(items[1]), sizeFromJson(items[2])},
            .extensions = json["extensions"].toVariant().toStringList()};
}

QJsonObject toJson(const Route& route) {
    return {{"drivers", QJsonArray::fromStringList(route.drivers)}, {"direct", route.direct}};
}

Route routeFromJson(const QJsonObject& json) {
    return {json["drivers"].toVariant().toStringList(), json["direct"].toBool()};
}

QJsonArray toJson(const std::vector<PlatformInfo>& platforms) {
    QJsonArray json;
    for (const auto& [name, version, problem, devices] : platforms) {
        QJsonArray listed;
        for (const DeviceInfo& device : devices) {
            listed << toJson(device);
        }
        json << QJsonObject{{"name", name}, {"version", version}, {"problem", problem}, {"devices", listed}};
    }
    return json;
}

std::vector<PlatformInfo> platformsFromJson(const QJsonArray& json) {
    std::vector<PlatformInfo> platforms;
    for (const QJsonValue platform : json) {
        platforms.push_back(
            {platform["name"].toString(), platform["version"].toString(), platform["problem"].toString(), {}});
        for (const QJsonValue device : platform["devices"].toArray()) {
            platforms.back().devices.push_back(deviceFromJson(device.toObject()));
        }
    }
    return platforms;
}

} // namespace pixelscope
