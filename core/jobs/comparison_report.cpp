#include "core/jobs/comparison_report.h"

#include "core/image/layout.h"
#include "core/io/document.h"
#include "core/jobs/comparison_verdict.h"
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

QJsonObject mismatchFields(const Mismatch& mismatch) {
    QJsonObject json{{"differing_values", jsonCount(mismatch.values)},
                     {"greatest_difference", jsonNumber(mismatch.greatest)}};
    if (const std::optional<WrongValue>& worst = mismatch.worst) {
        json["worst"] =
            joined({{"value", jsonNumber(worst->got)}, {"expected", jsonNumber(worst->wanted)}},
                   worst->figure.isEmpty()
                       ? QJsonObject{{"x", worst->at.x}, {"y", worst->at.y}, {"channel", worst->channel + 1}}
                       : QJsonObject{{"figure", worst->figure}});
    }
    if (mismatch.area) {
        json["differing_area"] = toJson(*mismatch.area);
    }
    if (mismatch.ulps > 0) {
        json["greatest_ulps"] = jsonCount(mismatch.ulps);
    }
    return json;
}

Mismatch mismatchFrom(const QJsonValue& json) {
    Mismatch mismatch{.values = static_cast<std::uint64_t>(json["differing_values"].toInteger()),
                      .greatest = json["greatest_difference"].toDouble(INFINITY),
                      .ulps = static_cast<std::uint64_t>(json["greatest_ulps"].toInteger())};
    if (const QJsonValue worst = json["worst"]; worst.isObject()) {
        mismatch.worst = {worst["value"].toDouble(NAN),
                          worst["expected"].toDouble(NAN),
                          worst["figure"].toString(),
                          {worst["x"].toInt(), worst["y"].toInt()},
                          std::max(1, worst["channel"].toInt()) - 1};
    }
    if (const QJsonValue area = json["differing_area"]; area.isObject()) {
        mismatch.area = {area["x"].toInt(), area["y"].toInt(), area["width"].toInt(), area["height"].toInt()};
    }
    return mismatch;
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
        json = joined(json, mismatchFields(*run.mismatch));
    }
    if (run.bandwidth) {
        json["bandwidth"] = QJsonObject{{"gb_per_s", run.bandwidth->reached},
                                        {"copy_gb_per_s", run.bandwidth->copying},
                                        {"share_of_copy", jsonNumber(run.bandwidth->share())}};
    }
    if (!run.notices.isEmpty()) {
        json["notices"] = QJsonArray::fromStringList(english(run.notices));
    }
    if (!run.parameters.isEmpty()) {
        json["parameters"] = run.parameters;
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
    for (const auto& notice : json["notices"].toArray()) {
        run.notices << Message(notice.toString());
    }
    if (run.status == RunStatus::Different) {
        run.mismatch = mismatchFrom(json);
    }
    if (const QJsonValue bandwidth = json["bandwidth"]; bandwidth["copy_gb_per_s"].toDouble() > 0) {
        run.bandwidth = {bandwidth["gb_per_s"].toDouble(), bandwidth["copy_gb_per_s"].toDouble()};
    }
    run.parameters = json["parameters"].toObject();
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
            {"runs", runs},
            {"verdict", verdictFields(comparison)}};
}

QByteArray toCsv(const Comparison& comparison, const std::optional<Comparison>& baseline) {
    const QStringList columns =
        QStringLiteral(
            "operation width height device driver_version status checksum speedup resident_speedup "
            "total_ms_median total_ms_min total_ms_max resident_ms_median resident_ms_min resident_ms_max "
            "upload_ms kernel_ms download_ms differing_values greatest_difference reason baseline_total_ms "
            "baseline_time_ratio baseline_same_checksum baseline_driver_version parameters "
            "bandwidth_gb_per_s bandwidth_copy_gb_per_s bandwidth_share_of_copy greatest_ulps differing_area_x "
            "differing_area_y differing_area_width differing_area_height worst_x worst_y worst_channel worst_figure "
            "worst_value worst_expected")
            .split(u' ');
    QByteArray text = csvHeader(columns);
    for (const DeviceRun& run : comparison.runs) {
        QJsonObject fields = flattened(runFields(run, baseline));
        fields["driver_version"] = comparison.driverOf(run.device);
        fields["parameters"] = parametersText(run.parameters);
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

QStringList resultSentences(const Comparison& comparison, const DeviceRun& run) {
    if (!run.timed()) {
        return {(run.status == RunStatus::Skipped ? Tr::tr("Skipped. %1") : Tr::tr("Failed. %1"))
                    .arg(run.reason.translated())};
    }
    if (!run.mismatch) {
        return {comparison.processorStoodIn(run) ? Tr::tr("The processor stood in") : Tr::tr("identical")};
    }
    const Mismatch& mismatch = *run.mismatch;
    QStringList sentences{
        Tr::tr("Differing values: %1, by up to %2").arg(countText(mismatch.values), numberText(mismatch.greatest))};
    if (mismatch.ulps > 0) {
        sentences.back() += " (" + countText(mismatch.ulps) + " ULP)";
    }
    if (const std::optional<WrongValue>& worst = mismatch.worst) {
        const QString place =
            worst->figure.isEmpty()
                ? Tr::tr("x %1, y %2, channel %3").arg(worst->at.x).arg(worst->at.y).arg(worst->channel + 1)
                : worst->figure;
        // With as many digits as it takes to tell them apart.
        const auto text = [&](double value) {
            const bool isClear = sampleText(worst->got) != sampleText(worst->wanted);
            return isClear ? sampleText(value) : QLocale().toString(value, 'g', worst->figure.isEmpty() ? 9 : 17);
        };
        sentences << Tr::tr("Worst at %1: %2 in place of %3").arg(place, text(worst->got), text(worst->wanted));
    }
    if (const std::optional<Region>& area = mismatch.area; area && area->pixels() > 1) {
        sentences << Tr::tr("The samples lie within %1 pixels from x %2, y %3")
                         .arg(sizeText(area->width, area->height))
                         .arg(area->x)
                         .arg(area->y);
    }
    return sentences;
}

Table runsTable(const Comparison& comparison, const std::optional<Comparison>& baseline) {
    Table table{{Tr::tr("Operation"), Tr::tr("Size"), Tr::tr("Device"), Tr::tr("Total, ms"), Tr::tr("Speed-up"),
                 Tr::tr("Resident, ms"), Tr::tr("Speed-up"), Tr::tr("Of copy speed")}};
    if (baseline) {
        table.front() << Tr::tr("Time against baseline");
    }
    table.front() << Tr::tr("Result");
    for (const DeviceRun& run : comparison.runs) {
        QStringList row{workTitle(run).translated(), sizeText(run.size.width(), run.size.height()),
                        comparison.labelOf(run.device)};
        if (run.timed()) {
            row << spreadText(run.total) << roundedText(run.speedup) + u'×' << spreadText(run.resident)
                << roundedText(run.residentSpeedup) + u'×'
                << (run.bandwidth ? percentText(run.bandwidth->share()) : QString());
            if (baseline) {
                row << changeText(run, *baseline);
            }
        }
        row.resize(table.front().size() - 1);
        table.push_back(row << resultSentences(comparison, run).join(". "));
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
