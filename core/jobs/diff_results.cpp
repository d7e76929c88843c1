#include "core/jobs/diff_results.h"

#include "core/operations/subtract/operation.h"

namespace pixelscope {
namespace {

QJsonValue diffPathJson(const std::optional<Path>& path) {
    return path ? displayText(*path) : QJsonValue();
}

QJsonObject diffMetricsJson(const DiffScores& scores) {
    QJsonObject json = joined(metricsFields(scores.metrics), {{"compared_pixels", jsonCount(scores.pixels)},
                                                              {"alpha_pixels", jsonCount(scores.alphaPixels)}});
    if (scores.flip) {
        json["flip"] = jsonNumber(*scores.flip);
    }
    return json;
}

QStringList scoreCells(const QString& psnr, const QString& ssim, const QString& flip, bool withSsim, bool withFlip) {
    return QStringList{psnr} + QStringList(withSsim ? 1 : 0, ssim) + QStringList(withFlip ? 1 : 0, flip);
}

} // namespace

QJsonObject toJson(const DiffRecord& record) {
    QJsonObject json{{"reference", diffPathJson(record.reference)},
                     {"candidate", diffPathJson(record.candidate)},
                     {"page", record.page},
                     {"passed", record.passed()}};
    if (record.error || record.isUnpaired()) {
        return joined(json, {{"error", english(record.reasons()).join(u' ')}});
    }
    for (const Axis axis : allAxes) {
        json[nameOf(axis)] = record.position[axis];
    }
    const std::optional<DiffScores>& scores = record.diff.scores;
    QJsonArray areas;
    for (const Region& area : scores ? scores->worstAreas : std::vector<Region>()) {
        areas << toJson(area);
    }
    return joined(json, {{"width", record.layout.width},
                         {"height", record.layout.height},
                         {"sample_type", nameOf(record.layout.type)},
                         {"max_value", record.layout.maxValue},
                         {"device", record.device.id},
                         {"device_name", record.device.label()},
                         {"region", scores ? toJson(scores->metrics.region) : QJsonValue()},
                         {"metrics", scores ? diffMetricsJson(*scores) : QJsonValue()},
                         {"worst_areas", areas},
                         {"failures", QJsonArray::fromStringList(english(record.diff.failures))},
                         {"notices", QJsonArray::fromStringList(english(record.diff.notices))}});
}

QStringList diffCsvColumns() {
    return QStringLiteral("reference candidate page c z t passed psnr ssim flip differing_pixels compared_pixels "
                          "alpha_pixels min max mean mae mse worst_x worst_y negative_share non_finite nodata range "
                          "width height sample_type max_value device failures notices error")
        .split(u' ');
}

QByteArray csvLine(const DiffRecord& record) {
    const QJsonObject json = toJson(record);
    return csvLine(diffCsvColumns(), flattened(joined(json, json["metrics"].toObject())));
}

QStringList diffHeadings(const DiffOptions& options) {
    return QStringList{Tr::tr("Differing pixels")} +
           scoreCells("PSNR", "SSIM", "FLIP", options.wantsSsim(), options.wantsFlip());
}

QStringList diffCells(const DiffRecord& record, const DiffOptions& options) {
    const std::optional<DiffScores>& scores = record.diff.scores;
    if (!scores) {
        return QStringList(diffHeadings(options).size());
    }
    const Metrics& metrics = scores->metrics;
    return QStringList{countText(metrics.differingPixels)} +
           scoreCells(numberText(metrics.psnr), numberText(metrics.ssim.value_or(NAN)),
                      numberText(scores->flip.value_or(NAN)), options.wantsSsim(), options.wantsFlip());
}

QString diffVerdict(const DiffRecord& record) {
    return record.isUnpaired() ? Tr::tr("No partner")
           : record.error      ? Tr::tr("Error")
           : record.passed()   ? Tr::tr("Passed")
                               : Tr::tr("Failed");
}

void DiffSummary::Mean::add(double value) {
    if (std::isfinite(value)) {
        sum_ += value;
        ++finite_;
    } else {
        ++others_;
        otherwise_ = std::isnan(value) ? otherwise_ : value;
    }
}

DiffSummary::DiffSummary(const DiffRequest& request)
    : ssim_(request.options.wantsSsim()), flip_(request.options.wantsFlip()) {
    std::ranges::transform(request.candidates, std::back_inserter(candidates_),
                           [](const Path& path) { return Candidate{path}; });
}

void DiffSummary::add(const DiffRecord& record) {
    Candidate& candidate = candidates_.at(record.candidateIndex);
    if (record.isUnpaired()) {
        ++candidate.unpaired;
        return;
    }
    ++candidate.pairs;
    candidate.failed += record.passed() ? 0 : 1;
    const std::optional<DiffScores>& scores = record.diff.scores;
    candidate.psnr.add(scores ? scores->metrics.psnr : NAN);
    candidate.ssim.add(scores ? scores->metrics.ssim.value_or(NAN) : NAN);
    candidate.flip.add(scores ? scores->flip.value_or(NAN) : NAN);
}

Messages DiffSummary::notices() const {
    Messages notices;
    for (const Candidate& candidate : candidates_) {
        QStringList names;
        for (const auto& [name, mean] :
             {std::pair("PSNR", candidate.psnr), {"SSIM", candidate.ssim}, {"FLIP", candidate.flip}}) {
            names << QStringList(mean.isPartial() ? 1 : 0, name);
        }
        if (!names.isEmpty()) {
            notices << aboutFile(
                candidate.path,
                Tr::bilingual("The mean of %1 leaves out the pairs for which it is infinite or missing.")
                    .arg(names.join(", ")));
        }
        if (const int most = std::ranges::max(candidates_, {}, &Candidate::pairs).pairs; candidate.pairs < most) {
            notices << aboutFile(
                candidate.path,
                Tr::bilingual("Its means are of fewer pairs than another's: %1 of %2.").arg(candidate.pairs, most));
        }
    }
    return notices;
}

QJsonArray DiffSummary::json() const {
    QJsonArray json;
    for (const Candidate& candidate : candidates_) {
        json << QJsonObject{{"candidate", displayText(candidate.path)},
                            {"pairs", candidate.pairs},
                            {"failed", candidate.failed},
                            {"unpaired", candidate.unpaired},
                            {"psnr", jsonNumber(candidate.psnr.value())},
                            {"ssim", jsonNumber(candidate.ssim.value())},
                            {"flip", jsonNumber(candidate.flip.value())}};
    }
    return json;
}

Table DiffSummary::table() const {
    Table table{QStringList{Tr::tr("Candidate"), Tr::tr("Pairs"), Tr::tr("Failed"), Tr::tr("No partner")} +
                scoreCells("PSNR", "SSIM", "FLIP", ssim_, flip_)};
    for (const Candidate& candidate : candidates_) {
        table.push_back(QStringList{displayText(candidate.path), numberText(candidate.pairs),
                                    numberText(candidate.failed), numberText(candidate.unpaired)} +
                        scoreCells(numberText(candidate.psnr.value()), numberText(candidate.ssim.value()),
                                   numberText(candidate.flip.value()), ssim_, flip_));
    }
    return table;
}

} // namespace pixelscope
