#pragma once

#include "core/support/message.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QStringList>

#include <array>
#include <cstdint>
#include <vector>

namespace pixelscope {

enum class DeviceType { Gpu, Cpu, Accelerator, Custom, Native, Reference };

/// How a driver's process reaches the drivers. A loader cannot be told to skip one, so it is bypassed when that
/// matters.
struct Route {
    QStringList drivers; ///< the libraries that are fit to be loaded
    bool direct = false; ///< the loader would load others as well
};

/// What is known of a device without opening it.
struct DeviceInfo {
    QString id; ///< from the platform's and the device's names, so it outlives a change in their order
    QString name;
    QString platform;
    DeviceType type = DeviceType::Native;
    bool simulator = false; ///< claims to be both a CPU and a GPU
    Message problem;        ///< why it cannot be used, or empty
    Route route = {};

    QString vendor;
    QString version;
    QString driverVersion;
    bool unifiedMemory = true;
    int computeUnits = 1;
    int clockMhz = 0;
    std::uint64_t globalMemory = 0;
    std::uint64_t maxBuffer = 0;
    std::uint64_t localMemory = 0;
    std::uint64_t maxWorkGroup = 0;
    std::array<std::uint64_t, 3> maxWorkItems{};
    QStringList extensions;

    bool usable() const { return problem.isEmpty(); }
    bool isOpenCl() const { return type != DeviceType::Native && type != DeviceType::Reference; }

    /// The name, with the number that tells a twin from its sibling.
    QString label() const;
};

DeviceInfo nativeDevice();
DeviceInfo referenceDevice();

struct DeviceList {
    std::vector<DeviceInfo> devices; ///< the OpenCL devices, then native and reference
    Message openClProblem;           ///< one line on why there is no usable OpenCL device, or empty

    /// Null when no device has that id.
    const DeviceInfo* find(const QString& id) const;
};

/// Native and reference.
DeviceList builtInDevices();

struct PlatformInfo {
    QString name;
    QString version;
    QString problem; ///< why it could not list its devices, or empty
    std::vector<DeviceInfo> devices;
};

/// As scripts see it: "gpu", "cpu", ...
QString nameOf(DeviceType type);

QJsonObject toJson(const DeviceInfo& device);
DeviceInfo deviceFromJson(const QJsonObject& json);
QJsonObject toJson(const Route& route);
Route routeFromJson(const QJsonObject& json);
QJsonArray toJson(const std::vector<PlatformInfo>& platforms);
std::vector<PlatformInfo> platformsFromJson(const QJsonArray& json);

} // namespace pixelscope
