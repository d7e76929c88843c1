#include "core/ops/reference_backend.h"

#include "core/ops/taps.h"

#include <cmath>

namespace pixelscope {
namespace {

template <class Body>
void forEachRow(const Region& region, const Run& run, Body body) {
    for (int y = region.y; y < region.bottom(); ++y) {
        run.progress.reach(static_cast<double>(y - region.y) / region.height);
        body(y);
    }
}

/// Calls `body(channel, value)`, with luma as channel 3.
template <class T, class Body>
void forEachSample(const Image& image, const Region& region, bool luma, const Run& run, Body body) {
    const auto channels = static_cast<std::size_t>(image.channels());
    forEachRow(region, run, [&](int y) {
        const T* pixel = image.row<T>(y) + static_cast<std::size_t>(region.x) * channels;
        for (int x = 0; x < region.width; ++x, pixel += channels) {
            for (std::size_t channel = 0; channel < channels; ++channel) {
                body(channel, pixel[channel]);
            }
            if (luma) {
                body(channels, lumaOf(pixel));
            }
        }
    });
}

template <class T>
T blockMean(const Image& fine, const Region& block, int channel) {
    using Sum = std::conditional_t<std::is_integral_v<T>, std::int64_t, float>;
    const int channels = fine.channels();
    // Floats are summed as steps away from the first, which keeps a flat block exact and a bright one precise.
    const Sum first = std::is_integral_v<T> ? 0 : fine.row<T>(block.y)[block.x * channels + channel];
    Sum sum = 0;
    for (int y = block.y; y < block.bottom(); ++y) {
        Sum rowSum = 0;
        for (int x = block.x; x < block.right(); ++x) {
            rowSum += fine.row<T>(y)[x * channels + channel] - first;
        }
        sum += rowSum;
    }
    if constexpr (std::is_integral_v<T>) {
        return static_cast<T>((sum + block.pixels() / 2) / block.pixels());
    } else {
        return first + sum / static_cast<float>(block.pixels());
    }
}

template <class T>
class PlainEnlarger {
public:
    explicit PlainEnlarger(const Difference& difference)
        : coarse_(difference.coarse), scale_(difference.scale), upsample_(difference.effectiveUpsample()) {
        for (int f = 0; f < 2 * scale_; ++f) {
            weights_.push_back(phaseAt(f, scale_, upsample_, coarse_.type()));
        }
    }

    T at(int x, int y, int channel) const {
        if (upsample_ == Upsample::Nearest) {
            return coarseAt(x / scale_, y / scale_, channel);
        }
        return upsample_ == Upsample::Bilinear ? blend<2>(x, y, channel) : blend<4>(x, y, channel);
    }

private:
    T coarseAt(int x, int y, int channel) const {
        const T* row = coarse_.row<T>(std::clamp(y, 0, coarse_.height() - 1));
        return row[std::clamp(x, 0, coarse_.width() - 1) * coarse_.channels() + channel];
    }

    /// i = floor((2x + 1 − s) / 2s), and the weights at f, its remainder.
    std::pair<int, const kernel::Phase&> locate(int fine) const {
        const int shifted = 2 * fine + 1 + scale_;
        return {shifted / (2 * scale_) - 1, weights_[static_cast<std::size_t>(shifted % (2 * scale_))]};
    }

    template <int Count>
    T blend(int x, int y, int channel) const {
        constexpr int before = Count / 2 - 1;
        const auto [left, across] = locate(x);
        const auto [top, down] = locate(y);
        if constexpr (std::is_integral_v<T>) {
            std::int64_t sum = 0;
            for (int j = 0; j < Count; ++j) {
                for (int i = 0; i < Count; ++i) {
                    sum += std::int64_t{across.weight[i]} * down.weight[j] *
                           coarseAt(left - before + i, top - before + j, channel);
                }
            }
            const std::int64_t one =
                Count == 2 ? std::int64_t{4} * scale_ * scale_ : std::int64_t{1} << 2 * cubicBits(coarse_.type());
            return static_cast<T>(std::clamp<std::int64_t>((sum + one / 2) / one, 0, fullScale(coarse_.type())));
        } else {
            std::array<float, Count> rows{};
            for (int j = 0; j < Count; ++j) {
                std::array<float, Count> taps{};
                for (int i = 0; i < Count; ++i) {
                    taps.data()[i] = coarseAt(left - before + i, top - before + j, channel);
                }
                rows.data()[j] = blendFloats<Count>(taps, across.share);
            }
            return blendFloats<Count>(rows, down.share);
        }
    }

    const Image& coarse_;
    int scale_;
    Upsample upsample_;
    std::vector<kernel::Phase> weights_;
};

/// `d` is an int, or a float for float samples.
template <class T, class D>
T shownAs(Mode mode, D d) {
    constexpr SampleType type = sampleTypeOf<T>;
    if (mode == Mode::Clamp) {
        return static_cast<T>(d < 0 ? 0 : d);
    }
    if (mode == Mode::Abs) {
        return static_cast<T>(std::abs(d));
    }
    const D shifted = d + static_cast<D>(offsetOf(type));
    if constexpr (std::is_integral_v<T>) {
        return static_cast<T>(std::clamp(shifted, 0, fullScale(type)));
    } else {
        return shifted;
    }
}

} // namespace

DeviceInfo referenceDevice() {
    DeviceInfo device;
    device.id = device.name = "reference";
    device.platform = "Pixelscope";
    device.type = DeviceType::Reference;
    device.driverVersion = PIXELSCOPE_VERSION;
    return device;
}

std::vector<Counts> ReferenceBackend::countLevels(const Image& image, const Region& region, bool luma, const Run& run) {
    std::vector counts(resultCount(image, luma), Counts(levelCount(image.type())));
    withSampleType(image.type(), [&]<class T>(T) {
        if constexpr (std::is_integral_v<T>) {
            forEachSample<T>(image, region, luma, run, [&](std::size_t channel, T level) { ++counts[channel][level]; });
        }
    });
    return counts;
}

std::vector<FloatRange> ReferenceBackend::findRanges(const Image& image, const Region& region, bool luma,
                                                     const Run& run) {
    std::vector<FloatRange> ranges(resultCount(image, luma));
    forEachSample<float>(image, region, luma, run, [&](std::size_t channel, float value) {
        FloatRange& range = ranges[channel];
        if (std::isfinite(value)) {
            range.least = std::min(range.least, value);
            range.greatest = std::max(range.greatest, value);
        } else {
            ++range.nonFinite;
        }
    });
    return ranges;
}

std::vector<FloatCounts> ReferenceBackend::countFloats(const Image& image, const Region& region,
                                                       const std::vector<FloatBinning>& binnings, const Run& run) {
    std::vector results(binnings.size(), FloatCounts{Counts(static_cast<std::size_t>(binnings.front().bins()))});
    forEachSample<float>(image, region, binnings.size() == 4, run, [&](std::size_t channel, float value) {
        if (std::isfinite(value)) {
            const std::int64_t fixed = binnings[channel].toFixed(value);
            ++results[channel].counts[static_cast<std::size_t>(binnings[channel].binOf(value))];
            results[channel].sum += fixed;
            results[channel].squares += Int128{fixed} * fixed;
        }
    });
    return results;
}

void shrinkRow(const Image& fine, int scale, Canvas& coarse, int y) {
    withSampleType(fine.type(), [&]<class T>(T) {
        T* out = coarse.row<T>(y);
        for (int x = 0; x < coarse.layout().width; ++x) {
            const Region block = Region{x * scale, y * scale, scale, scale}.intersected(fine.bounds());
            for (int channel = 0; channel < fine.channels(); ++channel) {
                *out++ = blockMean<T>(fine, block, channel);
            }
        }
    });
}

void ReferenceBackend::shrink(const Image& fine, int scale, Canvas& coarse, const Run& run) {
    forEachRow(coarse.layout().bounds(), run, [&](int y) { shrinkRow(fine, scale, coarse, y); });
}

void ReferenceBackend::subtract(const Difference& difference, Mode mode, Canvas& output, const Run& run) {
    const Layout layout = difference.fine.layout();
    withSampleType(layout.type, [&]<class T>(T) {
        const PlainEnlarger<T> enlarged(difference);
        forEachRow(layout.bounds(), run, [&](int y) {
            const T* fine = difference.fine.row<T>(y);
            T* shown = output.row<T>(y);
            auto* signedOutput = output.row<float>(y);
            for (int x = 0, index = 0; x < layout.width; ++x) {
                for (int channel = 0; channel < layout.channels; ++channel, ++index) {
                    const auto d = fine[index] - enlarged.at(x, y, channel);
                    if (mode == Mode::Signed) {
                        signedOutput[index] = static_cast<float>(d);
                    } else {
                        shown[index] = shownAs<T>(mode, d);
                    }
                }
            }
        });
    });
}

DifferenceTally ReferenceBackend::tally(const Difference& difference, const Region& region, const Run& run) {
    const Layout layout = difference.fine.layout();
    const int top = fullScale(layout.type);
    DifferenceTally result;
    result.counts.resize(2 * static_cast<std::size_t>(top) + 1);
    withSampleType(layout.type, [&]<class T>(T) {
        if constexpr (std::is_integral_v<T>) {
            const PlainEnlarger<T> enlarged(difference);
            forEachRow(region, run, [&](int y) {
                const T* fine = difference.fine.row<T>(y);
                for (int x = region.x; x < region.right(); ++x) {
                    int magnitude = 0;
                    for (int channel = 0; channel < layout.channels; ++channel) {
                        const int d = fine[x * layout.channels + channel] - enlarged.at(x, y, channel);
                        ++result.counts.data()[d + top];
                        magnitude = std::max(magnitude, std::abs(d));
                    }
                    result.differingPixels += magnitude > 0 ? 1 : 0;
                    result.considerWorst(magnitude, {x, y});
                }
            });
        }
    });
    return result;
}

double enlargedSample(const Difference& difference, Point at, int channel) {
    return withSampleType(difference.fine.type(), [&]<class T>(T) {
        return static_cast<double>(PlainEnlarger<T>(difference).at(at.x, at.y, channel));
    });
}

} // namespace pixelscope
