#include "core/image/text.h"
#include "core/jobs/comparison_report.h"
#include "core/support/message.h"
#include "core/support/number_text.h"

#include <QLocale>

#include <set>

namespace pixelscope {
namespace {

QString spreadText(const Spread& spread) {
    return QStringLiteral("%1 (%2–%3)")
        .arg(roundedText(spread.median.count()), roundedText(spread.min.count()), roundedText(spread.max.count()));
}

QString changeText(const DeviceRun& run, const Comparison& baseline) {
    const DeviceRun* earlier = baseline.counterpartOf(run);
    if (earlier == nullptr) {
        return Tr::tr("not in the baseline");
    }
    const double change = run.total.median / earlier->total.median - 1;
    const QString time = (change > 0 ? "+" : "") + percentText(change);
    return earlier->checksum == run.checksum ? time : Tr::tr("%1, another checksum").arg(time);
}

} // namespace

QString operationTitle(const QString& name) {
    const std::optional<Operation> operation = findOperation(name);
    return operation ? operation->title : name;
}

QString verdictText(const DeviceRun& run) {
    if (run.mismatch) {
        return Tr::tr("Differing values: %1, by up to %2")
            .arg(countText(run.mismatch->values), numberText(run.mismatch->greatest));
    }
    if (run.timed()) {
        return Tr::tr("identical");
    }
    return (run.status == RunStatus::Skipped ? Tr::tr("Skipped. %1") : Tr::tr("Failed. %1"))
        .arg(run.reason.translated());
}

Table runsTable(const Comparison& comparison, const std::optional<Comparison>& baseline) {
    Table table{{Tr::tr("Operation"), Tr::tr("Size"), Tr::tr("Device"), Tr::tr("Total, ms"), Tr::tr("Speed-up"),
                 Tr::tr("Resident, ms"), Tr::tr("Speed-up")}};
    if (baseline) {
        table.front() << Tr::tr("Time against baseline");
    }
    table.front() << Tr::tr("Result");
    for (const DeviceRun& run : comparison.runs) {
        QStringList row{operationTitle(run.operation), sizeText(run.size.width(), run.size.height()),
                        comparison.labelOf(run.device)};
        if (run.timed()) {
            row << spreadText(run.total) << roundedText(run.speedup) + u'×' << spreadText(run.resident)
                << roundedText(run.residentSpeedup) + u'×';
            if (baseline) {
                row << changeText(run, *baseline);
            }
        }
        row.resize(table.front().size() - 1);
        table.push_back(row << verdictText(run));
    }
    return table;
}

Table setUpTable(const Comparison& comparison, const std::optional<Comparison>& baseline) {
    Table table{{Tr::tr("Device"), Tr::tr("Context, ms"), Tr::tr("Compiling, ms"), Tr::tr("Driver")}};
    for (const auto& [info, context, compile] : comparison.devices) {
        const QString earlier = baseline ? baseline->driverOf(info.id) : QString();
        table.push_back({info.label(), roundedText(context.count()), roundedText(compile.count()),
                         earlier.isEmpty() || earlier == info.driverVersion ? info.driverVersion
                                                                            : earlier + " → " + info.driverVersion});
    }
    return table;
}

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
