#include "core/operations/counts.h"
#include "core/operations/operation.h"
#include "core/operations/scope/counting.h"

namespace pixelscope {
namespace {

/// Empty for a sample that is left out.
template <class T>
std::optional<int> scopeLevelOf(T sample, const ScopePass& pass, Strays& strays) {
    if (isNodata(sample, pass.nodata)) {
        ++strays.nodata;
        return {};
    }
    const double value = sample;
    if (!std::isfinite(value)) {
        ++strays.nonFinite;
        return {};
    }
    strays.below += value < 0 ? 1 : 0;
    strays.above += value > pass.white ? 1 : 0;
    if constexpr (std::is_integral_v<T>) {
        return std::min(sample * scopeLevels / (static_cast<int>(pass.white) + 1), scopeLevels - 1);
    } else {
        return static_cast<int>(std::clamp(sample * pass.scale(), 0.F, scopeLevels - 1.F));
    }
}

template <class T>
void countScopePlainly(const ScopePass& pass, const Region& band, std::uint32_t* counts, Strays& strays) {
    const int channels = pass.image.channels();
    for (int y = band.y; y < band.bottom(); ++y) {
        const T* sample = pass.image.row<T>(y) + std::ptrdiff_t{band.x} * channels;
        for (int x = 0; x < band.width; ++x) {
            std::array<std::optional<int>, 3> levels;
            for (int channel = 0; channel < channels; ++channel) {
                const auto level = levels.data()[channel] = scopeLevelOf(*sample++, pass, strays);
                if (level && !pass.chroma) {
                    ++counts[(channel * pass.columns + pass.columnOf(x)) * scopeLevels + *level];
                }
            }
            if (channels == 1) {
                levels.fill(levels.front());
            }
            if (const auto [red, green, blue] = levels; pass.chroma && red && green && blue) {
                ++counts[crOf(*red, *green, *blue) * scopeLevels + cbOf(*red, *green, *blue)];
            }
        }
    }
}

ScopeCounts countScope(Device& device, const ScopePass& pass, Strays& strays, const Progress& progress) {
    // A GPU's counts are taken as they come: clearing as many would take as long as its kernel.
    ScopeCounts counts;
    std::once_flag cleared;
    const auto clear = [&] { std::call_once(cleared, [&] { counts.resize(pass.cells()); }); };
    native::SharedScope shared{counts};
    std::vector<std::pair<ScopeCounts, Strays>> workers(static_cast<std::size_t>(workerCount()));

    const auto reference = [&](const Region& band, std::size_t /*only worker*/) {
        clear();
        withSampleType(pass.image.type(), [&]<class T>(T) { countScopePlainly<T>(pass, band, counts.data(), strays); });
    };
    const auto native = [&](const Region& band, std::size_t worker) {
        clear();
        Strays found;
        pass.chroma ? native::countChroma(pass, band, workers[worker].first, found)
                    : native::countWaveform(pass, band, shared, found);
        workers[worker].second += found;
    };
    const auto launch = [&](Launcher& launcher, const Region& band) {
        launchScope(launcher, pass, band, counts, strays);
    };
    device.run(
        {.inputs = {pass.image}, .area = pass.region, .reference = reference, .native = native, .launch = launch},
        progress);

    for (const auto& [pairs, found] : workers) {
        for (std::size_t cell = 0; cell < pairs.size() / 2; ++cell) {
            counts[cell] += pairs[2 * cell] + pairs[2 * cell + 1];
        }
        strays += found;
    }
    return counts;
}

/// Within what every device computes alike.
double scopeWhite(const Layout& layout, const std::optional<double>& wanted) {
    const double white = wanted.value_or(layout.maxValue);
    return layout.type == SampleType::F32 ? static_cast<float>(std::clamp(white, 1e-30, 1e38))
                                          : std::floor(std::clamp(white, 1.0, 1e9));
}

} // namespace

Strays& Strays::operator+=(const Strays& more) {
    return *this = {nodata + more.nodata, nonFinite + more.nonFinite, below + more.below, above + more.above};
}

Scope computeScope(Device& device, const Picture& picture, const ScopeOptions& options, const Progress& progress) {
    constexpr int usualColumns = 1024;
    const Layout& layout = picture.image.layout();
    const Region region = checkedRegion(options.region, layout);
    const bool chroma = options.kind == ScopeKind::Vectorscope;
    Scope scope{.kind = options.kind,
                .layout = layout,
                .region = region,
                .columns = chroma ? 1 : options.columns.value_or(std::min(region.width, usualColumns)),
                .white = scopeWhite(layout, options.white),
                .ofBands = picture.ofBands};
    const auto count = [&](const Image& image, const Progress& part) {
        return countScope(device, {image, region, chroma, scope.columns, scope.white, picture.nodata}, scope.strays,
                          part);
    };
    if (!picture.ofBands || layout.channels == 1) {
        scope.counts = count(picture.image, progress);
        return scope;
    }
    if (chroma) {
        throw InputError(Tr::bilingual("A vectorscope shows colours, and cannot be made of bands."));
    }
    for (int band = 0; band < layout.channels; ++band) {
        const double share = 1.0 / layout.channels;
        const ScopeCounts own = count(channelOf(picture.image, band), progress.part(band * share, (band + 1) * share));
        scope.counts.insert(scope.counts.end(), own.begin(), own.end());
    }
    return scope;
}

} // namespace pixelscope
