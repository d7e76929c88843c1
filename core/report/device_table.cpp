#include "core/report/device_table.h"

#include "core/support/tr.h"

#include <QLocale>

#include <functional>
#include <set>

namespace pixelscope {

Table propertiesTable(const std::vector<DeviceInfo>& devices) {
    Table table;
    const auto addRow = [&](const QString& title, bool openClOnly,
                            const std::function<QString(const DeviceInfo&)>& text) {
        table.push_back({title});
        for (const DeviceInfo& device : devices) {
            table.back() << (openClOnly && !device.isOpenCl() ? QString() : text(device));
        }
    };
    const auto bytes = [](std::uint64_t DeviceInfo::* member) {
        return [member](const DeviceInfo& device) {
            return QLocale().formattedDataSize(static_cast<qint64>(device.*member), 1);
        };
    };
    const auto yesOrNo = [](bool yes) { return yes ? Tr::tr("yes") : Tr::tr("no"); };
    addRow({}, false, &DeviceInfo::label);
    addRow(Tr::tr("Platform"), false, &DeviceInfo::platform);
    addRow(Tr::tr("Type"), false, [](const DeviceInfo& device) { return nameOf(device.type); });
    addRow(Tr::tr("Version"), true, &DeviceInfo::version);
    addRow(Tr::tr("Driver"), false, &DeviceInfo::driverVersion);
    addRow(Tr::tr("Compute units"), false,
           [](const DeviceInfo& device) { return QString::number(device.computeUnits); });
    addRow(Tr::tr("Clock, MHz"), true, [](const DeviceInfo& device) { return QString::number(device.clockMhz); });
    addRow(Tr::tr("Shares the host's memory"), true,
           [&](const DeviceInfo& device) { return yesOrNo(device.unifiedMemory); });
    addRow(Tr::tr("Global memory"), true, bytes(&DeviceInfo::globalMemory));
    addRow(Tr::tr("Largest buffer"), true, bytes(&DeviceInfo::maxBuffer));
    addRow(Tr::tr("Local memory"), true, bytes(&DeviceInfo::localMemory));
    addRow(Tr::tr("Largest work-group"), true,
           [](const DeviceInfo& device) { return QString::number(device.maxWorkGroup); });
    addRow(Tr::tr("Work-item limits"), true, [](const DeviceInfo& device) {
        return QStringLiteral("%1×%2×%3")
            .arg(device.maxWorkItems[0])
            .arg(device.maxWorkItems[1])
            .arg(device.maxWorkItems[2]);
    });
    std::set<QString> extensions;
    for (const DeviceInfo& device : devices) {
        extensions.insert(device.extensions.begin(), device.extensions.end());
    }
    for (const QString& extension : extensions) {
        addRow(extension, true,
               [&](const DeviceInfo& device) { return yesOrNo(device.extensions.contains(extension)); });
    }
    return table;
}

} // namespace pixelscope
