#include "core/operations/operation.h"

#include "core/operations/background/removal.h"
#include "core/operations/missing.h"
#include "core/support/parallel.h"

namespace pixelscope {
namespace {

enum class BackgroundMethod { RollingBall, Gaussian, TopHat };
enum class Kept { Result, Background };

template <class T>
bool isGap(T sample, const std::optional<double>& nodata) {
    return isNodata(sample, nodata) || !std::isfinite(sample);
}

/// Calls `fill(place, nearest)` for each place that is not known, with the nearest that is. False if none is.
bool fillFromNearest(int count, const auto& isKnown, const auto& fill) {
    int before = -1;
    for (int after = 0; after <= count; ++after) {
        if (after < count && !isKnown(after)) {
            continue;
        }
        if (before < 0 && after == count) {
            return false;
        }
        for (int place = before + 1; place < after; ++place) {
            fill(place, after == count || (before >= 0 && place - before <= after - place) ? before : after);
        }
        before = after;
    }
    return true;
}

/// A gap is treated as the outside of the image is: the nearest sample in its row is repeated, or else the nearest row.
template <class T>
Image withGapsFilled(const Picture& source) {
    const Image& image = source.image;
    const std::ptrdiff_t step = image.channels();
    Canvas filled(image.layout());
    for (int channel = 0; channel < image.channels(); ++channel) {
        std::vector<char> rowIsKnown(static_cast<std::size_t>(image.height()));
        const auto at = [&](int x, int y) -> T& { return filled.row<T>(y)[x * step + channel]; };
        parallelFor(image.height(), [&](int y, int) {
            const T* row = image.row<T>(y) + channel;
            for (int x = 0; x < image.width(); ++x) {
                at(x, y) = isGap(row[x * step], source.nodata) ? 0 : row[x * step];
            }
            rowIsKnown.data()[y] = fillFromNearest(
                image.width(), [&](int x) { return !isGap(row[x * step], source.nodata); },
                [&](int x, int nearest) { at(x, y) = row[nearest * step]; });
        });
        fillFromNearest(
            image.height(), [&](int y) { return rowIsKnown.data()[y] != 0; },
            [&](int y, int nearest) {
                for (int x = 0; x < image.width(); ++x) {
                    at(x, y) = at(x, nearest);
                }
            });
    }
    return filled.image();
}

template <class T>
Image withGapsOf(const Picture& source, const Image& result) {
    Canvas restored(result.layout());
    parallelFor(result.height(), [&](int y, int) {
        const T* row = source.image.row<T>(y);
        std::transform(row, row + result.layout().rowSamples(), result.row<T>(y), restored.row<T>(y),
                       [&](T sample, T made) { return isGap(sample, source.nodata) ? sample : made; });
    });
    return restored.image();
}

Result computeBackground(Device& device, const Request& request, const Progress& progress) {
    const Picture& source = *request.inputs[0];
    const Arguments& arguments = request.arguments;
    const BackgroundMethod method = *arguments.get<BackgroundMethod>("method");
    const double radius = *arguments.get<double>("radius");
    const auto wholeRadius = static_cast<int>(std::lround(radius));
    Result result;
    if (method == BackgroundMethod::TopHat && wholeRadius != radius) {
        result.notices << Tr::bilingual("The top-hat's radius is rounded to %1 pixels.").arg(wholeRadius);
    }

    Removal removal{source.image, arguments.flag("light"), arguments.get<Kept>("keep") == Kept::Background};
    const MissingSamples missing = countMissingSamples(device, source, progress.part(0, 0.05));
    const std::int64_t gaps = missing.nodata + missing.notFinite;
    if (gaps > 0) {
        source.image.fetch(progress.part(0.05, 0.05));
        removal.image = withSampleType(source.image.type(), [&]<class T>(T) { return withGapsFilled<T>(source); });
        result.notices << Tr::bilingual("Samples that are missing or not finite stay as they are, and their nearest "
                                        "neighbours stand in for them in the background: %1.")
                              .arg(gaps);
    }
    const Progress removing = progress.part(0.05, 0.95);
    Image made = method == BackgroundMethod::RollingBall ? removeBall(device, removal, radius, removing)
                 : method == BackgroundMethod::Gaussian  ? removeGaussian(device, removal, radius, removing)
                                                         : removeOpening(device, removal, wholeRadius, removing);
    if (gaps > 0) {
        made.fetch(progress.part(0.95, 0.95));
        made = withSampleType(made.type(), [&]<class T>(T) { return withGapsOf<T>(source, made); });
    }

    result.picture = {.image = made, .nodata = source.nodata};
    result.notices << newlyMissingNotice(device, source, *result.picture, progress.part(0.95, 1));
    return result;
}

double backgroundCost(const Layout& layout, const Arguments& arguments) {
    const BackgroundMethod method = *arguments.get<BackgroundMethod>("method");
    const RollingBall ball(*arguments.get<double>("radius"), {1, 1}, 1);
    const double perSample = method == BackgroundMethod::RollingBall
                                 ? 3.5 + 0.25 * static_cast<double>(ball.heights.size()) / (ball.shrink * ball.shrink)
                                 : 4;
    return method == BackgroundMethod::TopHat ? 2.5 : perSample / static_cast<double>(sampleBytes(layout.type));
}

std::vector<Parameter> backgroundParameters() {
    using Role = Parameter::Role;
    return {{"method",
             Parameter::Choice{{"rolling-ball", "gaussian", "top-hat"},
                               {Tr::tr("Rolling ball"), Tr::tr("Gaussian"), Tr::tr("Top-hat")}},
             Tr::tr("How the background is found."), Tr::tr("Method"), Role::Image, "METHOD", 0},
            {"radius", Parameter::Number{false, 1000},
             Tr::tr("In pixels, and larger than what should stay. For the Gaussian it is σ."), Tr::tr("Radius"),
             Role::Image, "R", 50.0},
            {"light", Parameter::Flag{}, Tr::tr("The background is lighter than what lies on it."),
             Tr::tr("Light background"), Role::Image},
            {"keep", Parameter::Choice{{"result", "background"}, {Tr::tr("Result"), Tr::tr("Background")}},
             Tr::tr("The image without its background, or the background itself."), Tr::tr("Keep"), Role::Image, "WHAT",
             0}};
}

} // namespace

Operation backgroundOperation() {
    return {
        .name = "background",
        .title = Tr::tr("Background"),
        .summary = Tr::tr("Remove an uneven background."),
        .inputs = {{"file", Tr::tr("File")}},
        .parameters = backgroundParameters(),
        .making = {{Tr::tr("Remove &background"), "filtered",
                    [](const PerInput<Message>& names, const Arguments& arguments) {
                        return arguments.get<Kept>("keep") == Kept::Background
                                   ? Tr::bilingual("Background of %1").arg(*names[0])
                                   : *names[0] + " − " + Tr::bilingual("its background");
                    }}},
        .plan = [](const PerInput<Layout>& inputs,
                   const Arguments& arguments) { return Plan{*inputs[0], inputs[0], arguments}; },
        .compute = computeBackground,
        .nanosecondsPerByte = backgroundCost,
        .structs = {PIXELSCOPE_MEMBER(Blend, first), PIXELSCOPE_MEMBER(Blend, weights),
                    PIXELSCOPE_MEMBER(Finish, keepsBackground), PIXELSCOPE_MEMBER(Finish, offset),
                    PIXELSCOPE_MEMBER(Finish, white)},
    };
}

} // namespace pixelscope
