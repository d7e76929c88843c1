#include "core/report/subtraction_report.h"

#include "core/report/csv.h"
#include "core/report/json.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

#include <QJsonArray>

namespace pixelscope {
namespace {

QJsonValue pathOrNull(const std::optional<Path>& path) {
    return path ? displayText(*path) : QJsonValue();
}

QJsonObject metricsFields(const Metrics& metrics) {
    QJsonObject json{{"min", jsonNumber(metrics.min)},
                     {"max", jsonNumber(metrics.max)},
                     {"mean", jsonNumber(metrics.mean)},
                     {"mae", jsonNumber(metrics.mae)},
                     {"mse", jsonNumber(metrics.mse)},
                     {"psnr", jsonNumber(metrics.psnr)},
                     {"differing_pixels", jsonCount(metrics.differingPixels)},
                     {"worst", QJsonObject{{"x", metrics.worst.x}, {"y", metrics.worst.y}}},
                     {"negative_share", jsonNumber(metrics.negativeShare)},
                     {"non_finite", jsonCount(metrics.nonFinite)}};
    if (metrics.ssim) {
        json["ssim"] = jsonNumber(*metrics.ssim);
        json["ssim_device"] = "native";
    }
    return json;
}

QStringList subtractionColumns() {
    return {"fine",
            "coarse",
            "output",
            "scale",
            "upsample",
            "mode",
            "device",
            "width",
            "height",
            "sample_type",
            "max_value",
            "region_x",
            "region_y",
            "region_width",
            "region_height",
            "min",
            "max",
            "mean",
            "mae",
            "mse",
            "psnr",
            "ssim",
            "differing_pixels",
            "worst_x",
            "worst_y",
            "negative_share",
            "non_finite",
            "passed",
            "notices",
            "error"};
}

} // namespace

QJsonObject toJson(const SubtractionRecord& record) {
    QJsonObject json{{"fine", displayText(record.fine)},
                     {"coarse", pathOrNull(record.coarse)},
                     {"output", pathOrNull(record.output)},
                     {"scale", record.options.scale ? *record.options.scale : QJsonValue()},
                     {"upsample", nameOf(record.options.upsample)},
                     {"mode", nameOf(record.options.mode)}};
    if (record.failure) {
        json["error"] = record.failure->message.english();
        return json;
    }
    json["width"] = record.layout.width;
    json["height"] = record.layout.height;
    json["sample_type"] = nameOf(record.layout.type);
    json["max_value"] = record.layout.maxValue;
    json["region"] = toJson(record.metrics.region);
    json["device"] = record.device.id;
    json["device_name"] = record.device.label();
    json["notices"] = QJsonArray::fromStringList(english(record.notices));
    json["metrics"] = metricsFields(record.metrics);
    if (record.passed) {
        json["passed"] = *record.passed;
    }
    return json;
}

QByteArray subtractionCsvHeader() {
    return csvHeader(subtractionColumns());
}

QByteArray csvLines(const SubtractionRecord& record) {
    const QJsonObject fields = flattened(flattened(toJson(record), "metrics"), "worst", "worst_");
    return csvLine(subtractionColumns(), flattened(fields, "region", "region_"));
}

QString methodText(const SubtractionOptions& options) {
    return Tr::tr("scale %1, %2, %3")
        .arg(options.scale ? QString::number(*options.scale) : "?", nameOf(options.upsample), nameOf(options.mode));
}

Table metricsTable(const Metrics& metrics, Mode mode) {
    Table table{{"PSNR", numberText(metrics.psnr) + " dB"}};
    if (metrics.ssim) {
        table.push_back({"SSIM", numberText(*metrics.ssim)});
    }
    const double differing =
        static_cast<double>(metrics.differingPixels) / static_cast<double>(metrics.region.pixels());
    table.insert(
        table.end(),
        {{Tr::tr("Min"), numberText(metrics.min)},
         {Tr::tr("Max"), numberText(metrics.max)},
         {Tr::tr("Mean"), numberText(metrics.mean)},
         {"MAE", numberText(metrics.mae)},
         {"MSE", numberText(metrics.mse)},
         {Tr::tr("Differing pixels"), countText(metrics.differingPixels) + " (" + percentText(differing) + u')'},
         {Tr::tr("Worst pixel"), QStringLiteral("%1, %2").arg(metrics.worst.x).arg(metrics.worst.y)}});
    if (mode == Mode::Clamp) {
        table.push_back({Tr::tr("Clipped to zero"), percentText(metrics.negativeShare)});
    }
    if (metrics.nonFinite > 0) {
        table.push_back({Tr::tr("Not finite"), countText(metrics.nonFinite)});
    }
    return table;
}

QStringList subtractionHeadings() {
    return {Tr::tr("File"), Tr::tr("Method"),           Tr::tr("Min"),    Tr::tr("Max"), Tr::tr("Mean"), "PSNR",
            "SSIM",         Tr::tr("Differing pixels"), Tr::tr("Remarks")};
}

QStringList summaryRow(const SubtractionRecord& record) {
    QStringList row{displayText(record.fine.filename())};
    if (record.failure) {
        row.resize(subtractionHeadings().size() - 1);
        return row << record.failure->message.translated();
    }
    const Metrics& metrics = record.metrics;
    const QStringList remarks =
        (record.passed == false ? QStringList{Tr::tr("Over the limit.")} : QStringList()) + translated(record.notices);
    return row << methodText(record.options) << numberText(metrics.min) << numberText(metrics.max)
               << numberText(metrics.mean) << numberText(metrics.psnr) << numberText(metrics.ssim.value_or(NAN))
               << countText(metrics.differingPixels) << remarks.join(u' ');
}

} // namespace pixelscope
