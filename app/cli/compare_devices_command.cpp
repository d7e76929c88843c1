#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/io/image_file.h"
#include "core/report/comparison_file.h"
#include "core/report/comparison_tables.h"
#include "core/report/json.h"
#include "core/report/table.h"
#include "core/support/failure.h"
#include "core/support/tr.h"

#include <QRegularExpression>

namespace pixelscope::cli {
namespace {

QStringList operationIds() {
    QStringList ids;
    std::ranges::transform(operations(), std::back_inserter(ids), &Operation::id);
    return ids;
}

std::vector<QSize> sizesFrom(const Invocation& invocation) {
    static const QRegularExpression pattern(QStringLiteral(R"(\A\s*([0-9]+)[xX×]([0-9]+)\s*\z)"));
    std::vector<QSize> sizes;
    for (const QString& text : invocation.text("sizes").split(u',')) {
        const QRegularExpressionMatch match = pattern.match(text);
        const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
        if (size.isEmpty() || std::max(size.width(), size.height()) > maxSide ||
            std::int64_t{size.width()} * size.height() > maxPixels) {
            invocation.refuse("sizes", "640x480,1920x1080");
        }
        sizes.push_back(size);
    }
    return sizes;
}

ComparisonPlan planFrom(const Invocation& invocation) {
    ComparisonPlan plan;
    plan.repeats = invocation.integer("runs", 1, 10'000).value_or(plan.repeats);
    if (const auto index = invocation.choice("operation", operationIds())) {
        plan.operations = {plan.operations[*index]};
    }
    if (invocation.has("sizes")) {
        plan.sizes = sizesFrom(invocation);
    }
    for (const Path& path : invocation.files(0, 1)) {
        if (invocation.has("sizes")) {
            throw InputError(Tr::bilingual("--sizes is for generated scenes, and cannot go with a file."));
        }
        ImageFile file(path, invocation.page());
        plan.image = file.read().image;
        plan.imageName = displayText(path);
        for (const Message& notice : file.notices()) {
            printNotice(aboutFile(path, notice));
        }
    }
    if (invocation.has("device")) {
        for (const QString& wanted : invocation.texts("device")) {
            plan.devices.push_back(invocation.choose(wanted).device);
        }
    } else {
        plan.devices = invocation.devices().devices;
        if (!invocation.devices().openClProblem.isEmpty()) {
            printNotice(invocation.devices().openClProblem);
        }
    }
    return plan;
}

ExitCode runCompareDevices(const Invocation& invocation) {
    const std::optional<Path> baselineFile = invocation.path("baseline");
    const auto baseline = baselineFile ? std::optional(loadComparison(*baselineFile)) : std::nullopt;
    const Comparison comparison = compareDevices(planFrom(invocation), {}, consoleProgress());
    if (baseline && std::ranges::none_of(comparison.runs, [&](const DeviceRun& run) {
            return baseline->counterpartOf(run) != nullptr;
        })) {
        printNotice(Tr::bilingual("The baseline has no run of the same operation, size and device."));
    }
    if (invocation.format() == "json") {
        print(toJsonText(toJson(comparison, baseline)));
    } else if (invocation.format() == "csv") {
        print(toCsv(comparison, baseline));
    } else {
        print((alignedText(setUpTable(comparison, baseline)) + u'\n' + alignedText(runsTable(comparison, baseline)))
                  .toUtf8());
    }
    return comparison.passed() ? ExitCode::Done : ExitCode::CheckFailed;
}

} // namespace

Command compareDevicesCommand() {
    return {"compare-devices",
            "[FILE]",
            Tr::tr("Time every device, and check its results against the reference."),
            {"table", "json", "csv"},
            {{"operation", Tr::tr("One of: %1.").arg(operationIds().join(", ")), "NAME"},
             {"sizes", Tr::tr("The sizes of the generated scenes, without a file."), "WxH,..."},
             {"runs", Tr::tr("Timed runs after the warm-up; 5 by default."), "N"},
             {"baseline", Tr::tr("An earlier report in JSON to compare with."), "REPORT"},
             pageOption(),
             {"device", Tr::tr("Only this device beside the reference. May be repeated."), "DEVICE"}},
            runCompareDevices};
}

} // namespace pixelscope::cli
