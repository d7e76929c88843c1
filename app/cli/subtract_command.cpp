#include "app/cli/console.h"
#include "app/cli/results.h"
#include "core/batch/folders.h"
#include "core/image/layout_text.h"
#include "core/image/region_text.h"
#include "core/ops/scale.h"
#include "core/report/histogram_report.h"
#include "core/report/json.h"
#include "core/report/subtraction_report.h"
#include "core/report/table.h"
#include "core/support/failure.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

#include <QJsonArray>

namespace pixelscope::cli {
namespace {

QStringList listOf(std::span<const char* const> names) {
    return {names.begin(), names.end()};
}

QStringList savedExtensions() {
    QStringList extensions;
    for (const FileFormat& format : saveFormatsFor({1, 1})) {
        extensions << format.extensions;
    }
    return extensions;
}

SubtractionRequest requestFrom(const Invocation& invocation) {
    const std::vector<Path> files = invocation.files(1, 2);
    SubtractionRequest request{files.front(), files.size() > 1 ? std::optional(files.back()) : std::nullopt,
                               invocation.path("output")};
    request.options = {invocation.integer("scale", 1, maxScale),
                       static_cast<Upsample>(invocation.choice("upsample", listOf(upsampleNames)).value_or(0)),
                       static_cast<Mode>(invocation.choice("mode", listOf(modeNames)).value_or(0))};
    request.metrics = {invocation.region(), invocation.has("ssim")};
    request.page = invocation.page();
    request.coarsePage = invocation.page("coarse-page");
    request.save.jpegQuality = invocation.integer("quality", 1, 100).value_or(request.save.jpegQuality);
    if (const auto index = invocation.choice("extension", savedExtensions())) {
        request.outputExtension = savedExtensions()[static_cast<qsizetype>(*index)];
    }
    request.overwrite = invocation.has("overwrite");
    request.failAbove = invocation.nonNegative("fail-above");
    return request;
}

QString subtractionText(const SubtractionRecord& record) {
    Table table{{Tr::tr("Fine"), displayText(record.fine)},
                {Tr::tr("Coarse"), record.coarse ? displayText(*record.coarse) : Tr::tr("derived from the fine image")},
                {Tr::tr("Image"), layoutText(record.layout)},
                {Tr::tr("Method"), methodText(record.options)},
                {Tr::tr("Device"), record.device.label()}};
    if (record.output) {
        table.push_back({Tr::tr("Output"), displayText(*record.output)});
    }
    if (record.metrics.region != record.layout.bounds()) {
        table.push_back({Tr::tr("Region"), regionText(record.metrics.region)});
    }
    table.emplace_back();
    std::ranges::copy(metricsTable(record.metrics, record.options.mode), std::back_inserter(table));
    return alignedText(table);
}

ExitCode runSubtract(const Invocation& invocation) {
    const SubtractionRequest request = requestFrom(invocation);
    const SubtractionBatch batch(request);
    const DeviceChoice choice = invocation.choose(invocation.text("device"), batch.workload());
    const auto backend = openBackend(choice.device);

    const QString format = invocation.format();
    if (format == "csv") {
        print(subtractionCsvHeader());
    }
    Results results;
    ResultsJson json;
    QJsonArray unpaired;
    for (const SubtractionRecord& record : batch.unpaired()) {
        results.note(record.fine, {record.failure->message}, {});
        unpaired << displayText(record.fine);
        if (format == "csv") {
            print(csvLines(record));
        }
        // A frame that was never rendered must not pass a regression check.
        if (request.failAbove) {
            results.failCheck();
        }
    }

    Table summary{subtractionHeadings()};
    batch.run(
        *backend,
        [&](const SubtractionRecord& record) {
            results.note(record.fine, record.notices, record.failure);
            if (record.passed == false) {
                printError(aboutFile(
                    record.fine,
                    record.metrics.nonFinite > 0
                        ? Tr::bilingual("A difference is NaN or infinite.")
                        : Tr::bilingual("A difference is greater than %1.").arg(numberText(*request.failAbove))));
                results.failCheck();
            }
            if (format == "json") {
                print(json.next(toJson(withNotice(record, choice))));
            } else if (format == "csv") {
                print(csvLines(withNotice(record, choice)));
            } else if (isFolder(request.fine)) {
                summary.push_back(summaryRow(record));
            } else if (!record.failure) {
                print(subtractionText(record).toUtf8());
            }
        },
        consoleProgress());
    if (format == "json") {
        print(json.end({{"unpaired", unpaired}}));
    } else if (summary.size() > 1) {
        print((alignedText({{Tr::tr("Device"), choice.device.label()}, {}}) + alignedText(summary)).toUtf8());
    }
    return results.exitCode();
}

} // namespace

Command subtractCommand() {
    return {"subtract",
            "FINE [COARSE]",
            Tr::tr("Subtract an enlarged coarse image from a fine one, or a folder from a folder."),
            {"table", "json", "csv"},
            {{{"o", "output"}, Tr::tr("The file, or the folder, for the result."), "OUT"},
             {"scale", Tr::tr("1 to 128. By default it follows from the sizes, or is 4 for one input."), "N"},
             {"upsample", Tr::tr("One of: %1.").arg(listOf(upsampleNames).join(", ")), "METHOD"},
             {"mode", Tr::tr("One of: %1.").arg(listOf(modeNames).join(", ")), "MODE"},
             {"ssim", Tr::tr("Compute SSIM as well.")},
             {"fail-above", Tr::tr("Exit with 1 if any difference is greater, or a file has no partner."), "N"},
             regionOption(),
             pageOption(),
             {"coarse-page", Tr::tr("The page of the coarse file."), "N"},
             {"quality", Tr::tr("JPEG quality, 1 to 100."), "N"},
             {"extension", Tr::tr("The format of the files in an output folder, such as tif."), "EXT"},
             {"overwrite", Tr::tr("Replace files that exist in the output folder.")},
             deviceOption()},
            runSubtract};
}

} // namespace pixelscope::cli
