#include "core/jobs/comparison_report.h"

#include "core/image/layout.h"
#include "core/io/document.h"
#include "core/support/report.h"

#include <QJsonDocument>
#include <QLocale>
#include <QStringConverter>

#include <set>

namespace pixelscope {
namespace {

QStringList statusNames() {
    return {"identical", "different", "failed", "skipped"};
}

QJsonValue spreadFields(const Spread& spread) {
    return QJsonObject{{"median", spread.median.count()}, {"min", spread.min.count()}, {"max", spread.max.count()}};
}

Milliseconds millisecondsFrom(const QJsonValue& json) {
    return Milliseconds(json.toDouble());
}

Spread spreadFrom(const QJsonValue& json) {
    return {millisecondsFrom(json["median"]), millisecondsFrom(json["min"]), millisecondsFrom(json["max"])};
}

QJsonObject runFields(const DeviceRun& run, const std::optional<Comparison>& baseline) {
    const auto ifTimed = [&](const QJsonValue& value) { return run.timed() ? value : QJsonValue(); };
    QJsonObject json{{"operation", run.operation},
                     {"width", run.size.width()},
                     {"height", run.size.height()},
                     {"device", run.device},
                     {"status", statusNames()[static_cast<int>(run.status)]},
                     {"checksum", ifTimed(run.checksum)},
                     {"speedup", ifTimed(run.speedup)},
                     {"resident_speedup", ifTimed(run.residentSpeedup)},
                     {"total_ms", ifTimed(spreadFields(run.total))},
                     {"resident_ms", ifTimed(spreadFields(run.resident))},
                     {"upload_ms", ifTimed(run.stages.upload.count())},
                     {"kernel_ms", ifTimed(run.stages.kernel.count())},
                     {"download_ms", ifTimed(run.stages.download.count())}};
    if (!run.timed()) {
        json["reason"] = run.reason.english();
    }
    if (run.mismatch) {
        json["differing_values"] = jsonCount(run.mismatch->values);
        json["greatest_difference"] = jsonNumber(run.mismatch->greatest);
    }
    if (const DeviceRun* earlier = baseline ? baseline->counterpartOf(run) : nullptr) {
        json["baseline"] = QJsonObject{{"total_ms", earlier->total.median.count()},
                                       {"time_ratio", jsonNumber(run.total.median / earlier->total.median)},
                                       {"same_checksum", earlier->checksum == run.checksum},
                                       {"driver_version", baseline->driverOf(run.device)}};
    }
    return json;
}

DeviceRun runFrom(const QJsonValue& json) {
    const qsizetype status = statusNames().indexOf(json["status"].toString());
    DeviceRun run{json["operation"].toString(),
                  {json["width"].toInt(), json["height"].toInt()},
                  json["device"].toString(),
                  status < 0 ? RunStatus::Failed : static_cast<RunStatus>(status),
                  Message(json["reason"].toString()),
                  json["checksum"].toString(),
                  json["speedup"].toDouble(),
                  json["resident_speedup"].toDouble(),
                  spreadFrom(json["total_ms"]),
                  spreadFrom(json["resident_ms"]),
                  {millisecondsFrom(json["upload_ms"]), millisecondsFrom(json["kernel_ms"]),
                   millisecondsFrom(json["download_ms"])}};
    if (run.status == RunStatus::Different) {
        run.mismatch = {static_cast<std::uint64_t>(json["differing_values"].toInteger()),
                        json["greatest_difference"].toDouble()};
    }
    return run;
}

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

QJsonObject toJson(const Comparison& comparison, const std::optional<Comparison>& baseline) {
    QJsonArray devices;
    for (const ComparedDevice& device : comparison.devices) {
        QJsonObject json = toJson(device.info);
        json["context_ms"] = device.context.count();
        json["compile_ms"] = device.compile.count();
        devices << json;
    }
    QJsonArray runs;
    for (const DeviceRun& run : comparison.runs) {
        runs << runFields(run, baseline);
    }
    return {{"file", comparison.source.isEmpty() ? QJsonValue() : comparison.source},
            {"date", comparison.date.toString(Qt::ISODate)},
            {"repeats", comparison.repeats},
            {"devices", devices},
            {"runs", runs}};
}

QByteArray toCsv(const Comparison& comparison, const std::optional<Comparison>& baseline) {
    const QStringList columns =
        QStringLiteral("operation width height device driver_version status checksum speedup resident_speedup "
                       "total_ms_median total_ms_min total_ms_max resident_ms_median resident_ms_min resident_ms_max "
                       "upload_ms kernel_ms download_ms differing_values greatest_difference reason baseline_total_ms "
                       "baseline_time_ratio baseline_same_checksum baseline_driver_version")
            .split(u' ');
    QByteArray text = csvHeader(columns);
    for (const DeviceRun& run : comparison.runs) {
        QJsonObject fields = flattened(runFields(run, baseline));
        fields["driver_version"] = comparison.driverOf(run.device);
        text += csvLine(columns, fields);
    }
    return text;
}

Comparison loadComparison(const Path& path) {
    const QJsonDocument json = QJsonDocument::fromJson(loadText(path));
    if (json["schema"].toInt() > jsonSchema) {
        throw InputError(Tr::bilingual("%1 was written by a newer version of Pixelscope.").arg(displayText(path)));
    }
    if (json["schema"].toInt() < 1 || !json["runs"].isArray() || !json["devices"].isArray()) {
        throw InputError(Tr::bilingual("%1 is not a device comparison saved as JSON.").arg(displayText(path)));
    }
    Comparison comparison{json["file"].toString(),
                          QDateTime::fromString(json["date"].toString(), Qt::ISODate),
                          json["repeats"].toInt(),
                          {},
                          {}};
    for (const QJsonValue device : json["devices"].toArray()) {
        comparison.devices.push_back({deviceFromJson(device.toObject()), millisecondsFrom(device["context_ms"]),
                                      millisecondsFrom(device["compile_ms"])});
    }
    for (const QJsonValue run : json["runs"].toArray()) {
        comparison.runs.push_back(runFrom(run));
    }
    return comparison;
}

QString operationTitle(const QString& name) {
    const std::vector<Operation> all = checkedOperations();
    const auto operation = std::ranges::find(all, name, &Operation::name);
    return operation != all.end() ? operation->title : name;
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
