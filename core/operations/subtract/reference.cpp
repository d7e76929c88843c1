#include "core/operations/subtract/loops.h"

#include <cmath>

namespace pixelscope::reference {
namespace {

/// Empty if every sample is missing.
template <class T>
std::optional<T> blockMean(const Image& fine, const Region& block, int channel, const Image* missing) {
    using Sum = std::conditional_t<std::is_integral_v<T>, std::int64_t, float>;
    const int channels = fine.channels();
    // Floats are summed as steps away from the first, which keeps a flat block exact and a bright one precise.
    Sum first = 0;
    Sum sum = 0;
    int count = 0;
    for (int y = block.y; y < block.bottom(); ++y) {
        const T* row = fine.row<T>(y);
        const std::uint8_t* absent = missing != nullptr ? missing->row<std::uint8_t>(y) : nullptr;
        Sum rowSum = 0;
        for (int index = block.x * channels + channel; index < block.right() * channels; index += channels) {
            if (absent == nullptr || absent[index] == 0) {
                first = count++ == 0 && !std::is_integral_v<T> ? row[index] : first;
                rowSum += row[index] - first;
            }
        }
        sum += rowSum;
    }
    if (count == 0) {
        return std::nullopt;
    }
    if constexpr (std::is_integral_v<T>) {
        return static_cast<T>((sum + count / 2) / count);
    } else {
        return first + sum / static_cast<float>(count);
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

void shrink(const Image& fine, int scale, Canvas& coarse, const Region& band, const Image* missing,
            Canvas* coarseMissing) {
    withSampleType(fine.type(), [&]<class T>(T) {
        for (int y = band.y; y < band.bottom(); ++y) {
            for (int x = 0, index = 0; x < band.width; ++x) {
                const Region block = Region{x * scale, y * scale, scale, scale}.intersected(fine.bounds());
                for (int channel = 0; channel < fine.channels(); ++channel, ++index) {
                    const std::optional<T> mean = blockMean<T>(fine, block, channel, missing);
                    coarse.row<T>(y)[index] = mean.value_or(fine.row<T>(block.y)[block.x * fine.channels() + channel]);
                    if (coarseMissing != nullptr) {
                        coarseMissing->row<std::uint8_t>(y)[index] = mean ? 0 : 1;
                    }
                }
            }
        }
    });
}

void subtract(const Difference& difference, Mode mode, Canvas& output, const Region& band) {
    const Layout layout = difference.fine.layout();
    withSampleType(layout.type, [&]<class T>(T) {
        const PlainEnlarger<T> enlarged(difference);
        for (int y = band.y; y < band.bottom(); ++y) {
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
        }
    });
}

void visitRows(const Difference& difference, const Region& band, const DifferenceRowVisitor& visit) {
    const int channels = difference.fine.channels();
    withSampleType(difference.fine.type(), [&]<class T>(T) {
        const PlainEnlarger<T> enlarged(difference);
        std::vector<float> d;
        for (int y = band.y; y < band.bottom(); ++y, d.clear()) {
            const T* fine = difference.fine.row<T>(y);
            for (int x = band.x; x < band.right(); ++x) {
                for (int channel = 0; channel < channels; ++channel) {
                    d.push_back(static_cast<float>(fine[x * channels + channel] - enlarged.at(x, y, channel)));
                }
            }
            visit(y, d);
        }
    });
}

void enlarge(const Difference& difference, const Region& band, std::byte* rows) {
    withSampleType(difference.fine.type(), [&]<class T>(T) {
        const PlainEnlarger<T> enlarged(difference);
        T* out = reinterpret_cast<T*>(rows);
        for (int y = band.y; y < band.bottom(); ++y) {
            for (int x = 0; x < band.width; ++x) {
                for (int channel = 0; channel < difference.fine.channels(); ++channel) {
                    *out++ = enlarged.at(x, y, channel);
                }
            }
        }
    });
}

double enlargedSample(const Difference& difference, Point at, int channel) {
    return withSampleType(difference.fine.type(), [&]<class T>(T) {
        return static_cast<double>(PlainEnlarger<T>(difference).at(at.x, at.y, channel));
    });
}

std::vector<std::uint8_t> missingIn(const Difference& difference, const Region& band, int y) {
    const int channels = difference.fine.channels();
    std::vector<std::uint8_t> missing(static_cast<std::size_t>(band.width) * static_cast<std::size_t>(channels));
    if (difference.fineMissing) {
        std::copy_n(difference.fineMissing->row<std::uint8_t>(y) + std::ptrdiff_t{band.x} * channels, missing.size(),
                    missing.begin());
    }
    if (const std::optional<Image>& coarse = difference.coarseMissing) {
        const Taps taps(difference);
        for (int down = 0; down < taps.count; ++down) {
            const auto* row = coarse->row<std::uint8_t>(std::clamp(taps.first(y) + down, 0, coarse->height() - 1));
            for (int x = 0; x < band.width; ++x) {
                for (int across = 0, first = taps.first(band.x + x); across < taps.count; ++across) {
                    const int tap = std::clamp(first + across, 0, coarse->width() - 1) * channels;
                    for (int channel = 0; channel < channels; ++channel) {
                        missing.data()[x * channels + channel] |= row[tap + channel] != 0 ? missingInCoarse : 0;
                    }
                }
            }
        }
    }
    return missing;
}

} // namespace pixelscope::reference
