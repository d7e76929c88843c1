#include "core/report/comparison_tables.h"

#include "core/image/layout_text.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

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

} // namespace pixelscope
