#include "core/operations/subtract/operation.h"

#include "core/image/layout.h"
#include "core/operations/subtract/loops.h"
#include "core/operations/subtract/passes.h"
#include "core/support/message.h"
#include "core/support/report.h"

namespace pixelscope {
namespace {

Plan planSubtraction(const PerInput<Layout>& inputs, Arguments arguments) {
    const Layout& fine = *inputs[0];
    const Layout coarse = inputs[1].value_or(fine);
    const std::optional<int> asked = arguments.get<int>("scale");
    const int scale = inputs[1] ? checkedScale(fine, coarse, asked) : asked.value_or(defaultScale);
    arguments.set("scale", scale);

    const int channels = std::max(fine.channels, coarse.channels);
    const SampleType type = std::max(fine.type, coarse.type);
    Layout both = widened(fine, channels, type);
    both.maxValue = std::max(both.maxValue, widened(coarse, channels, type).maxValue);
    const Upsample upsample = scale == 1 ? Upsample::Nearest : *arguments.get<Upsample>("upsample");
    return {both, outputLayout(both, upsample, *arguments.get<Mode>("mode")), arguments};
}

/// With that many channels. Empty if no sample is nodata.
std::optional<Image> missingSamples(const Picture& picture, int channels) {
    if (!picture.nodata) {
        return std::nullopt;
    }
    const Image& image = picture.image;
    Canvas marks({image.width(), image.height(), image.channels()});
    withSampleType(image.type(), [&]<class T>(T) {
        parallelFor(image.height(), [&](int y, int) {
            std::ranges::transform(std::span(image.row<T>(y), image.layout().rowSamples()), marks.row<std::uint8_t>(y),
                                   [&](T sample) { return isNodata(sample, picture.nodata); });
        });
    });
    const bool any = std::memchr(marks.bytes().data(), 1, marks.bytes().size()) != nullptr;
    return any ? std::optional(widened(marks.image(), channels, SampleType::U8)) : std::nullopt;
}

/// No alpha is opaque.
Message alphaNotice(const Picture& fine, const Picture& coarse, int scale) {
    if (!fine.alpha && !coarse.alpha) {
        return {};
    }
    const auto opacities = [](const Picture& picture, int y) {
        std::vector<double> row(static_cast<std::size_t>(picture.image.width()), 1);
        if (const std::optional<Image>& alpha = picture.alpha) {
            withSampleType(alpha->type(), [&]<class T>(T) {
                std::transform(alpha->row<T>(y), alpha->row<T>(y) + row.size(), row.begin(),
                               [opaque = alpha->layout().maxValue](double value) { return value / opaque; });
            });
        }
        return row;
    };
    std::atomic<std::uint64_t> differing = 0;
    parallelFor(fine.image.height(), [&](int y, int) {
        const std::vector<double> own = opacities(fine, y);
        const std::vector<double> other = opacities(coarse, std::min(y / scale, coarse.image.height() - 1));
        std::uint64_t count = 0;
        for (std::size_t x = 0; x < own.size(); ++x) {
            count += own[x] != other[std::min(x / static_cast<std::size_t>(scale), other.size() - 1)] ? 1U : 0U;
        }
        differing += count;
    });
    return differing == 0 ? Message()
                          : Tr::bilingual("Alpha differs, but enters no metric or check. Pixels with another alpha: %1")
                                .arg(differing.load());
}

/// Derives the coarse image, if there is none.
Difference differenceFor(Device& device, const Request& request, Messages& notices, const Progress& progress) {
    const Picture& fine = *request.inputs[0];
    const int scale = *request.arguments.get<int>("scale");
    const Upsample upsample = *request.arguments.get<Upsample>("upsample");
    if (!request.inputs[1]) {
        return derivedDifference(device, fine.image, missingSamples(fine, fine.image.channels()), scale, upsample,
                                 progress);
    }
    const Picture& coarse = *request.inputs[1];
    Difference difference = matchedPair(fine, coarse, notices);
    difference.scale = scale;
    difference.upsample = upsample;
    notices << alphaNotice(fine, coarse, scale);
    return difference;
}

Message checkLimit(const Metrics& metrics, double limit) {
    if (metrics.nonFinite > 0) {
        return Tr::bilingual("A difference is NaN or infinite.");
    }
    if (metrics.gapsDiffer) {
        return Tr::bilingual("A sample is nodata in only one of the images.");
    }
    return metrics.exceeds(limit) ? Tr::bilingual("A difference is greater than %1.").arg(numberText(limit))
                                  : Message();
}

/// The fine pixel, the enlarged coarse one, and their signed difference.
QString differenceReadout(const Difference& difference, Point at) {
    QStringList fine;
    QStringList coarse;
    QStringList d;
    for (int channel = 0; channel < difference.fine.channels(); ++channel) {
        const double own = difference.fine.sample(at.x, at.y, channel);
        const double enlarged = reference::enlargedSample(difference, at, channel);
        fine << sampleText(own);
        coarse << sampleText(enlarged);
        d << (own > enlarged ? "+" : "") + sampleText(own - enlarged);
    }
    return Tr::tr("fine %1  −  coarse %2  =  %3").arg(fine.join(u' '), coarse.join(u' '), d.join(u' '));
}

Result computeSubtraction(Device& device, const Request& request, const Progress& progress) {
    const Arguments& arguments = request.arguments;
    const Mode mode = *arguments.get<Mode>("mode");
    Result result;
    const Difference difference = differenceFor(device, request, result.notices, progress.part(0, 0.2));
    if (difference.hasMissing()) {
        result.notices << Tr::bilingual("The processor subtracts images with missing samples, whatever the device.");
    }
    if (request.wantsFigures) {
        const MetricsOptions options{arguments.get<Region>("region"), arguments.flag("ssim"),
                                     arguments.get<double>("range")};
        Metrics metrics;
        if (request.wantsImage) {
            const MeasuredImage made = subtractAndMeasure(device, difference, mode, options, progress.part(0.2, 1));
            result.picture = {made.image};
            metrics = made.metrics;
        } else {
            metrics = computeMetrics(device, difference, options, progress.part(0.2, 1));
        }
        result.figures = std::make_shared<SubtractionFigures>(metrics, mode);
        if (!options.range) {
            result.notices << rangeNotice(difference);
        }
        if (options.ssim && metrics.nodata > 0) {
            result.notices << Tr::bilingual("There is no SSIM of a region with missing samples.");
        }
        if (const auto limit = arguments.get<double>("fail-above")) {
            result.failedCheck = checkLimit(metrics, *limit);
        }
    } else if (request.wantsImage) {
        result.picture = {subtractImages(device, difference, mode, progress.part(0.2, 1))};
    }
    if (result.picture) {
        const SampleType type = result.picture->image.type();
        if (difference.hasMissing() && type == SampleType::F32) {
            result.picture->nodata = NAN;
        } else if (difference.hasMissing()) {
            result.notices << Tr::bilingual(
                "An integer result cannot mark missing samples, and shows no difference there.");
        }
        result.zero = {mode == Mode::Offset ? static_cast<float>(offsetOf(type)) : 0,
                       mode == Mode::Offset || mode == Mode::Signed};
        result.readout = [difference](Point at) { return differenceReadout(difference, at); };
        result.alsoReads = {difference.fine, difference.coarse};
    }
    result.details = difference;
    result.notices.removeAll(Message());
    return result;
}

std::optional<Streaming> streamSubtraction(const Plan& plan) {
    const Arguments& arguments = plan.arguments;
    // Sums of floats depend on their order, and SSIM's windows cross from band to band.
    if (plan.measured.type == SampleType::F32 || arguments.flag("ssim")) {
        return std::nullopt;
    }
    const auto join = [arguments](Result& total, const Result& band, int top) {
        const auto metricsOf = [](const Result& part) {
            return dynamic_cast<const SubtractionFigures&>(*part.figures).metrics();
        };
        const Metrics metrics = joinedRows(metricsOf(total), metricsOf(band), top);
        total.figures = std::make_shared<SubtractionFigures>(metrics, *arguments.get<Mode>("mode"));
        if (const auto limit = arguments.get<double>("fail-above")) {
            total.failedCheck = checkLimit(metrics, *limit);
        }
    };
    const int scale = *arguments.get<int>("scale");
    return Streaming{scale, tapCount(*arguments.get<Upsample>("upsample")) / 2 * scale, join};
}

std::vector<Parameter> subtractionParameters() {
    using Role = Parameter::Role;
    return {{.name = "scale",
             .type = Parameter::WholeNumber{1, maxScale},
             .help = Tr::tr("By default it follows from the sizes, or is 4 for one input."),
             .title = Tr::tr("Scale"),
             .role = Role::Image,
             .unsetTitle = Tr::tr("Auto")},
            {"upsample",
             Parameter::Choice{{upsampleNames.begin(), upsampleNames.end()},
                               {Tr::tr("Nearest"), Tr::tr("Bilinear"), Tr::tr("Bicubic")}},
             Tr::tr("How the coarse image is enlarged."), Tr::tr("Upsampling"), Role::Image, "METHOD", 0},
            {"mode",
             Parameter::Choice{
                 {modeNames.begin(), modeNames.end()},
                 {Tr::tr("Clamp at zero"), Tr::tr("Absolute"), Tr::tr("Offset to mid-grey"), Tr::tr("Signed (float)")},
                 {{"absolute", static_cast<int>(Mode::Abs)}}},
             Tr::tr("What becomes of a negative difference."), Tr::tr("Mode"), Role::Image, "MODE", 0},
            {.name = "fail-above",
             .type = Parameter::Number{},
             .help = Tr::tr("Exit with 1 if any difference is greater, or a file has no partner."),
             .title = Tr::tr("Fail above"),
             .role = Role::Check,
             .unsetTitle = Tr::tr("No limit")},
            {.name = "range",
             .type = Parameter::Number{false},
             .help = Tr::tr("The peak for PSNR and SSIM, such as 4095. By default the images' white."),
             .title = Tr::tr("Peak"),
             .valueName = "MAX",
             .unsetTitle = Tr::tr("Auto")},
            regionParameter(),
            {"ssim", Parameter::Flag{}, Tr::tr("Compute SSIM as well."), "SSIM"}};
}

} // namespace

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
                     {"non_finite", jsonCount(metrics.nonFinite)},
                     {"nodata", jsonCount(metrics.nodata)},
                     {"range", metrics.range}};
    if (metrics.ssim) {
        json["ssim"] = jsonNumber(*metrics.ssim);
        json["ssim_device"] = metrics.ssimDevice;
    }
    return json;
}

Difference matchedPair(const Picture& fine, const Picture& coarse, Messages& notices) {
    const int channels = std::max(fine.image.channels(), coarse.image.channels());
    const SampleType type = std::max(fine.image.type(), coarse.image.type());
    if (fine.image.channels() != coarse.image.channels()) {
        notices << Tr::bilingual("The grey image was repeated in all three colour channels.");
    }
    if (fine.image.type() != coarse.image.type()) {
        notices << (type == SampleType::F32
                        ? Tr::bilingual("The integer image was converted to float, its values unchanged.")
                        : Tr::bilingual("The 8-bit image was multiplied by 257 to match the 16-bit image."));
    }
    const auto whiteOf = [&](const Picture& one) { return widened(one.image.layout(), channels, type).maxValue; };
    if (type != SampleType::F32 && whiteOf(fine) != whiteOf(coarse)) {
        notices << Tr::bilingual("White is %1 in one image and %2 in the other, and neither is scaled to match. "
                                 "In diff, --normalise does that.")
                       .arg(whiteOf(fine), whiteOf(coarse));
    }
    return {widened(fine.image, channels, type), widened(coarse.image, channels, type), 1, Upsample::Nearest, false,
            missingSamples(fine, channels),      missingSamples(coarse, channels)};
}

QJsonObject SubtractionFigures::json() const {
    return {{"region", toJson(metrics_.region)}, {"metrics", metricsFields(metrics_)}};
}

Table SubtractionFigures::table() const {
    Table table{{"PSNR", numberText(metrics_.psnr) + " dB"}};
    if (metrics_.ssim) {
        table.push_back({"SSIM", numberText(*metrics_.ssim)});
    }
    const double differing =
        static_cast<double>(metrics_.differingPixels) / static_cast<double>(metrics_.region.pixels());
    // Pixels that could not be compared would pass for equal ones.
    const QString share = metrics_.nodata > 0 ? QString() : " (" + percentText(differing) + u')';
    table.insert(table.end(),
                 {{Tr::tr("Min"), numberText(metrics_.min)},
                  {Tr::tr("Max"), numberText(metrics_.max)},
                  {Tr::tr("Mean"), numberText(metrics_.mean)},
                  {"MAE", numberText(metrics_.mae)},
                  {"MSE", numberText(metrics_.mse)},
                  {Tr::tr("Differing pixels"), countText(metrics_.differingPixels) + share},
                  {Tr::tr("Worst pixel"), QStringLiteral("%1, %2").arg(metrics_.worst.x).arg(metrics_.worst.y)}});
    if (mode_ == Mode::Clamp) {
        table.push_back({Tr::tr("Clipped to zero"), percentText(metrics_.negativeShare)});
    }
    if (metrics_.nonFinite > 0) {
        table.push_back({Tr::tr("Not finite"), countText(metrics_.nonFinite)});
    }
    if (metrics_.nodata > 0) {
        table.push_back({Tr::tr("No data"), countText(metrics_.nodata)});
    }
    return table;
}

QStringList SubtractionFigures::summary() const {
    return {numberText(metrics_.min),
            numberText(metrics_.max),
            numberText(metrics_.mean),
            numberText(metrics_.psnr),
            numberText(metrics_.ssim.value_or(NAN)),
            countText(metrics_.differingPixels)};
}

QByteArray SubtractionFigures::csv(const QStringList& columns, const QJsonObject& others) const {
    return Figures::csv(columns, joined(others, metricsFields(metrics_)));
}

Operation subtractOperation() {
    return {
        .name = "subtract",
        .title = Tr::tr("Subtraction"),
        .summary = Tr::tr("Subtract from an image another one, or its own smaller (coarse) version enlarged again, "
                          "which leaves the fine detail."),
        .inputs = {{"fine", Tr::tr("Source")}, {"coarse", Tr::tr("Minus"), {}, Tr::tr("Its coarse copy")}},
        .parameters = subtractionParameters(),
        .figures = {{"min", Tr::tr("Min")},
                    {"max", Tr::tr("Max")},
                    {"mean", Tr::tr("Mean")},
                    {"psnr", "PSNR"},
                    {"ssim", "SSIM"},
                    {"differing_pixels", Tr::tr("Differing pixels")}},
        .making = {{.action = Tr::tr("&Subtract"),
                    .suffix = "difference",
                    .resultName =
                        [](const PerInput<Message>& names, const Arguments&) {
                            return *names[0] + " − " + names[1].value_or(Tr::bilingual("its coarse version"));
                        },
                    .optional = true}},
        .plan = planSubtraction,
        .compute = computeSubtraction,
        .streaming = streamSubtraction,
        .joinFigures = joinSubtractedBands,
        .example =
            [](const Image& image) {
                Device native;
                return Request{{Picture{image}, Picture{shrinkImage(native, image, defaultScale)}},
                               {{"scale", defaultScale}}};
            },
        .nanosecondsPerByte =
            [](const Layout&, const Arguments& arguments) {
                return std::array{0.9, 1.1, 2.0}.at(static_cast<std::size_t>(*arguments.get<int>("upsample")));
            },
        .structs = {PIXELSCOPE_MEMBER(Phase, weight), PIXELSCOPE_MEMBER(Phase, share),
                    PIXELSCOPE_MEMBER(Enlargement, scale), PIXELSCOPE_MEMBER(Enlargement, lead),
                    PIXELSCOPE_MEMBER(Enlargement, coarseWidth), PIXELSCOPE_MEMBER(Enlargement, coarseHeight),
                    PIXELSCOPE_MEMBER(Divisor, multiplier), PIXELSCOPE_MEMBER(Divisor, shift)},
        .csvColumns =
            [](const Arguments&) {
                return QStringLiteral(
                           "fine coarse output scale upsample mode device width height sample_type max_value "
                           "region_x region_y region_width region_height min max mean mae mse psnr ssim "
                           "differing_pixels worst_x worst_y negative_share non_finite passed notices error "
                           "nodata range")
                    .split(u' ');
            },
    };
}

} // namespace pixelscope
