#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/jobs/comparison_report.h"
#include "core/jobs/comparison_verdict.h"
#include "core/operations/kernel/operation.h"
#include "core/support/message.h"

#include <QRegularExpression>

namespace pixelscope::cli {
namespace {

Parameter operationParameter() {
    Parameter::Choice choice;
    std::ranges::transform(checkedOperations(), std::back_inserter(choice.names), &Operation::name);
    return {.name = "operation", .type = choice, .help = {}, .valueName = "NAME"};
}

Parameter runsParameter() {
    return {.name = "runs",
            .type = Parameter::WholeNumber{1, 10'000},
            .help = Tr::tr("Timed runs after the warm-up."),
            .byDefault = ComparisonPlan().repeats};
}

std::vector<QSize> sizesFrom(const Invocation& invocation) {
    static const QRegularExpression pattern(QStringLiteral(R"(\A\s*([0-9]+)\s*[xX×*]\s*([0-9]+)\s*\z)"));
    std::vector<QSize> sizes;
    for (const QString& text : invocation.text("sizes").split(u',')) {
        const QRegularExpressionMatch match = pattern.match(text);
        const double width = match.captured(1).toDouble();
        const double height = match.captured(2).toDouble();
        if (width * height == 0) {
            refuseOption("sizes", invocation.text("sizes"), "640x480,1920x1080");
        }
        if (std::max(width, height) > maxSide || width * height > maxPixels) {
            refuseOption("sizes", text.trimmed(),
                         Tr::tr("at most %1 pixels a side, and %2 in all").arg(maxSide).arg(maxPixels));
        }
        sizes.emplace_back(static_cast<int>(width), static_cast<int>(height));
    }
    return sizes;
}

/// Those that say what runs, and for how long.
std::vector<Parameter> kernelParameters() {
    std::vector<Parameter> parameters = kernelOperation().parameters;
    std::erase_if(parameters, [](const Parameter& one) { return std::holds_alternative<Parameter::Flag>(one.type); });
    return parameters;
}

void addKernel(ComparisonPlan& plan, const Invocation& invocation) {
    for (const Parameter& parameter : kernelParameters()) {
        if (invocation.has(parameter.name) && !invocation.has("kernel")) {
            throw InputError(Tr::bilingual("--%1 needs --kernel.").arg(parameter.name));
        }
        plan.arguments.set(parameter.name, invocation.value(parameter));
    }
    if (invocation.has("kernel")) {
        if (invocation.has("operation")) {
            throw InputError(Tr::bilingual("Give either --kernel or --operation."));
        }
        plan.operations = {kernelOperation()};
    }
}

ComparisonPlan planFrom(const Invocation& invocation) {
    ComparisonPlan plan;
    plan.repeats = invocation.integer(runsParameter(), plan.repeats);
    if (const int index = invocation.integer(operationParameter(), -1); index >= 0) {
        plan.operations = {plan.operations[static_cast<std::size_t>(index)]};
    }
    addKernel(plan, invocation);
    if (invocation.has("sizes")) {
        plan.sizes = sizesFrom(invocation);
    }
    for (const Path& path : invocation.files(0, 1)) {
        if (invocation.has("sizes")) {
            throw InputError(Tr::bilingual("--sizes is for generated scenes, and cannot go with a file."));
        }
        ImageFile file(path, invocation.integer(pageParameter(), 1));
        plan.picture = file.read();
        Messages notices = file.notices();
        plan.picture->nodata = invocation.nodata().applyTo(file, notices);
        plan.imageName = displayText(path);
        for (const Message& notice : notices) {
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
        print((verdictText(comparison) + u'\n' + alignedText(setUpTable(comparison, baseline)) + u'\n' +
               alignedText(runsTable(comparison, baseline)))
                  .toUtf8());
    }
    if (invocation.has("kernel") && std::ranges::count(comparison.runs, RunStatus::Failed, &DeviceRun::status) > 0) {
        return ExitCode::DeviceProblem;
    }
    return comparison.passed() ? ExitCode::Done : ExitCode::CheckFailed;
}

} // namespace

Command compareDevicesCommand() {
    Option device = deviceOption();
    device.help = Tr::tr("Only this device beside the reference. May be repeated.");
    QList<Option> options{optionFor(operationParameter()),
                          {{"sizes"}, Tr::tr("The sizes of the generated scenes, without a file."), "WxH,..."},
                          optionFor(runsParameter()),
                          {{"baseline"}, Tr::tr("An earlier report in JSON to compare with."), "REPORT", {}, true},
                          optionFor(pageParameter()),
                          nodataOption(),
                          device};
    std::ranges::transform(kernelParameters(), std::back_inserter(options), optionFor);
    return {
        "compare-devices",        "[FILE]", Tr::tr("Time every device, and check its results against the reference."),
        {"table", "json", "csv"}, options,  runCompareDevices};
}

} // namespace pixelscope::cli
