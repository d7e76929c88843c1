#pragma once

#include "core/support/message.h"

#include <QJsonObject>
#include <QStringList>

#include <array>
#include <cstdint>

namespace pixelscope {

enum class DeviceType { Gpu, Cpu, Accelerator, Custom, Native, Reference };

/// What is known of a device without opening it.
struct DeviceInfo {
    QString id; ///< from the platform's and the device's names, so it outlives a change in their order
    QString name;
    QString platform;
    DeviceType type = DeviceType::Native;
    bool simulator = false; ///< claims to be both a CPU and a GPU
    Message problem;        ///< why it cannot be used, or empty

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

/// As scripts see it: "gpu", "cpu", ...
QString nameOf(DeviceType type);

QJsonObject toJson(const DeviceInfo& device);
DeviceInfo deviceFromJson(const QJsonObject& json);

} // namespace pixelscope
