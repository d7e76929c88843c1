// Part of native_simd.cpp, so it has no guard: that includes it once per instruction set.

namespace pixelscope::native::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// Makes the rows of enlarge(coarse) one at a time. Asked for in rising order, they share their work.
template <class T>
class Enlarger {
public:
    explicit Enlarger(const Difference& difference)
        : coarse_(difference.coarse), taps_(difference), samples_(difference.fine.layout().rowSamples()),
          endX_(taps_.first(difference.fine.width() - 1) + taps_.count) {
        if (difference.scale > 1) {
            const int samples = ((endX_ - taps_.first(0)) * difference.scale + burst) * coarse_.channels();
            repeated_.resize(static_cast<std::size_t>(samples));
        }
    }
    virtual ~Enlarger() = default;

    /// Valid until the next call.
    virtual const T* row(int y) { return taps_.enlargement.scale == 1 ? coarse_.row<T>(y) : repeated(taps_.first(y)); }

protected:
    const Taps& taps() const { return taps_; }
    std::size_t samples() const { return samples_; }

    /// A coarse row with each pixel repeated `scale` times, so that fine pixel x finds tap k at x + k · scale.
    const T* repeated(int coarseY) {
        coarseY = std::clamp(coarseY, 0, coarse_.height() - 1);
        if (coarseY != repeatedY_) {
            repeatedY_ = coarseY;
            coarse_.channels() == 1 ? repeat<1>(coarse_.row<T>(coarseY)) : repeat<3>(coarse_.row<T>(coarseY));
        }
        const int skipped = taps_.enlargement.lead % taps_.enlargement.scale * coarse_.channels();
        return repeated_.data() + skipped;
    }

private:
    /// A pixel is stored this many times at once, whatever the scale. The next pixel overwrites what was too much.
    static constexpr int burst = 4;

    template <int Channels>
    void repeat(const T* HWY_RESTRICT source) {
        // Likewise, a colour pixel is stored as four samples, in one move.
        using Pixel = std::array<T, Channels == 3 ? 4 : 1>;
        const auto run = std::ptrdiff_t{taps_.enlargement.scale} * Channels;
        T* HWY_RESTRICT out = repeated_.data();
        const auto put = [&](const Pixel pixel) {
            std::ptrdiff_t at = 0;
            do {
                for (int time = 0; time < burst; ++time, at += Channels) {
                    std::memcpy(out + at, &pixel, sizeof pixel);
                }
            } while (HWY_UNLIKELY(at < run));
            out += run;
        };
        const auto putEdge = [&](std::ptrdiff_t x, std::ptrdiff_t times) {
            Pixel pixel{};
            std::copy_n(source + x * Channels, Channels, pixel.data());
            for (; times > 0; --times) {
                put(pixel);
            }
        };
        const std::ptrdiff_t last = coarse_.width() - 1;
        putEdge(0, -taps_.first(0));
        for (std::ptrdiff_t x = 0; x < last; ++x) {
            hwy::Prefetch(source + x * Channels + 1024);
            Pixel pixel;
            std::memcpy(&pixel, source + x * Channels, sizeof pixel);
            put(pixel);
        }
        putEdge(last, endX_ - last);
    }

    const Image& coarse_;
    Taps taps_;
    std::size_t samples_;
    int endX_; ///< one past the last tap of a row, before clamping
    std::vector<T> repeated_;
    int repeatedY_ = -1;
};

/// The last step of a bilinear enlargement whose sums fit 16 bits. It may run past `count` by less than a vector.
inline void blendShortSums(const std::uint16_t* HWY_RESTRICT above, const std::uint16_t* HWY_RESTRICT below,
                           std::array<std::uint16_t, 2> weights, int scale, kernel::Divisor divisor,
                           std::uint8_t* HWY_RESTRICT out, std::size_t count) {
    if (256 % (4 * scale * scale) == 0) {
        // With weights that add up to 256, the level is the sum's high byte.
        const auto upper = static_cast<std::uint16_t>(weights[0] * (64 / (scale * scale)));
        const auto lower = static_cast<std::uint16_t>(weights[1] * (64 / (scale * scale)));
        for (std::size_t index = 0; index < count; ++index) {
            const auto sum = static_cast<std::uint16_t>(above[index] * upper + below[index] * lower + 128);
            out[index] = static_cast<std::uint8_t>(sum >> 8);
        }
        return;
    }
    // Left to itself, the compiler would take the product's high half in 32-bit lanes.
    const hn::ScalableTag<std::uint16_t> sums;
    const hn::Rebind<std::int16_t, decltype(sums)> levels;
    const hn::Rebind<std::uint8_t, decltype(sums)> bytes;
    const auto all = [&](auto value) HWY_ATTR { return hn::Set(sums, static_cast<std::uint16_t>(value)); };
    for (std::size_t index = 0; index < count; index += hn::Lanes(sums)) {
        const auto sum = hn::Add(hn::Mul(hn::LoadU(sums, above + index), all(weights[0])),
                                 hn::Mul(hn::LoadU(sums, below + index), all(weights[1])));
        const auto rounded = hn::And(hn::Add(sum, all(2 * scale * scale)), all(~3U));
        const auto level = hn::ShiftRightSame(hn::MulHigh(rounded, all(divisor.multiplier)), divisor.shift);
        hn::StoreU(hn::DemoteTo(bytes, hn::BitCast(levels, level)), bytes, out + index);
    }
}

/// Bilinear or bicubic: across once per coarse row, then down once per fine row, both in unit strides.
/// `Sum` holds a sample times the weights of both axes.
template <class T, class Sum, int Count>
class BlendingEnlarger : public Enlarger<T> {
public:
    explicit BlendingEnlarger(const Difference& difference)
        : Enlarger<T>(difference), tapStride_(static_cast<std::size_t>(difference.scale * difference.fine.channels())),
          period_(ceilDiv<std::size_t>(1024, tapStride_) * tapStride_), enlarged_(paddedSamples()) {
        for (std::size_t tap = 0; tap < Count; ++tap) {
            across_[tap].resize(paddedSamples());
            for (std::size_t index = 0; index < period_; ++index) {
                weights_[tap].push_back(
                    weightOf(this->taps().phase(static_cast<int>(index) / difference.fine.channels()), tap));
            }
        }
    }

    const T* row(int y) override {
        const int first = this->taps().first(y);
        for (int coarseY = std::max(first, nextCoarseY_); coarseY < first + Count; ++coarseY) {
            std::rotate(across_.begin(), across_.begin() + 1, across_.end());
            blendAcross(this->repeated(coarseY), across_.back().data());
        }
        nextCoarseY_ = first + Count;
        blendDown(this->taps().phase(y), enlarged_.data());
        return enlarged_.data();
    }

private:
    std::size_t paddedSamples() const { return this->samples() + hn::Lanes(hn::ScalableTag<Sum>()); }

    static Sum weightOf(const kernel::Phase& phase, std::size_t tap) {
        if constexpr (std::is_integral_v<T>) {
            return static_cast<Sum>(phase.weight[tap]);
        } else {
            return phase.share[tap];
        }
    }

    static HWY_INLINE Sum blend(const std::array<Sum, Count>& values, const std::array<Sum, Count>& weights) {
        if constexpr (std::is_integral_v<T>) {
            Sum sum = 0;
            for (std::size_t tap = 0; tap < Count; ++tap) {
                sum = static_cast<Sum>(sum + values[tap] * weights[tap]);
            }
            return sum;
        } else {
            return blendFloats<Count>(values, weights.data());
        }
    }

    void blendAcross(const T* HWY_RESTRICT repeated, Sum* HWY_RESTRICT out) const {
        const std::size_t stride = tapStride_;
        std::array<const Sum*, Count> weightRows{};
        std::ranges::transform(weights_, weightRows.begin(), [](const auto& weights) { return weights.data(); });
        for (std::size_t start = 0; start < this->samples(); start += period_) {
            const std::size_t count = std::min(period_, this->samples() - start);
            for (std::size_t index = 0; index < count; ++index) {
                std::array<Sum, Count> values;
                std::array<Sum, Count> weights;
                for (std::size_t tap = 0; tap < Count; ++tap) {
                    values[tap] = repeated[start + index + tap * stride];
                    weights[tap] = weightRows[tap][index];
                }
                out[start + index] = blend(values, weights);
            }
        }
    }

    void blendDown(const kernel::Phase& phase, T* HWY_RESTRICT out) const {
        std::array<const Sum*, Count> lines{};
        std::array<Sum, Count> weights{};
        for (std::size_t tap = 0; tap < Count; ++tap) {
            lines[tap] = across_[tap].data();
            weights[tap] = weightOf(phase, tap);
        }
        const int scale = this->taps().enlargement.scale;
        const kernel::Divisor divisor = this->taps().bilinearDivisor(std::min<int>(32, 8 * sizeof(Sum)));
        const std::size_t count = this->samples();
        if constexpr (sizeof(Sum) == 2) {
            blendShortSums(lines[0], lines[1], weights, scale, divisor, out, count);
        } else {
            for (std::size_t index = 0; index < count; ++index) {
                std::array<Sum, Count> values;
                for (std::size_t tap = 0; tap < Count; ++tap) {
                    values[tap] = lines[tap][index];
                }
                out[index] = normalised(blend(values, weights), scale, divisor);
            }
        }
    }

    static HWY_INLINE T normalised(Sum sum, [[maybe_unused]] int scale, [[maybe_unused]] kernel::Divisor divisor) {
        if constexpr (!std::is_integral_v<T>) {
            return sum;
        } else if constexpr (Count == 2) {
            const auto rounded = (sum + static_cast<Sum>(2 * scale * scale)) & ~3U;
            return static_cast<T>(static_cast<Sum>(std::uint64_t{rounded} * divisor.multiplier >> 32) >> divisor.shift);
        } else {
            constexpr int bits = 2 * cubicBits(sampleTypeOf<T>);
            return static_cast<T>(
                std::clamp<Sum>((sum + (Sum{1} << (bits - 1))) >> bits, 0, std::numeric_limits<T>::max()));
        }
    }

    std::size_t tapStride_;
    std::size_t period_; ///< samples after which the weights repeat
    std::array<std::vector<Sum>, Count> weights_;
    std::array<std::vector<Sum>, Count> across_;
    std::vector<T> enlarged_;
    int nextCoarseY_ = std::numeric_limits<int>::min();
};

template <class T>
std::unique_ptr<Enlarger<T>> makeEnlarger(const Difference& difference) {
    const Upsample upsample = difference.effectiveUpsample();
    if (upsample == Upsample::Nearest) {
        return std::make_unique<Enlarger<T>>(difference);
    }
    if (upsample == Upsample::Bicubic) {
        using Whole = std::conditional_t<sizeof(T) == 1, std::int32_t, std::int64_t>;
        return std::make_unique<BlendingEnlarger<T, std::conditional_t<std::is_integral_v<T>, Whole, T>, 4>>(
            difference);
    }
    if constexpr (sizeof(T) == 1) {
        // Up to this scale the sums fit 16 bits, which doubles the lanes.
        if (difference.scale <= 8) {
            return std::make_unique<BlendingEnlarger<T, std::uint16_t, 2>>(difference);
        }
    }
    return std::make_unique<BlendingEnlarger<T, std::conditional_t<std::is_integral_v<T>, std::uint32_t, T>, 2>>(
        difference);
}

} // namespace pixelscope::native::HWY_NAMESPACE
