#include "core/operations/subtract/loops.h"

#include <bit>
#include <cmath>
#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/operations/subtract/native_simd.cpp"
#include <hwy/foreach_target.h>

#include <hwy/cache_control.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
#include "core/operations/subtract/enlarger-inl.h"
#include "core/operations/subtract/tally-inl.h"

namespace pixelscope::native::HWY_NAMESPACE {

/// Sums down the columns first, which vectorises, and leaves 1/scale of the work to the scalar sums across.
template <class T, int Channels>
void shrinkBand(const Image& fine, int scale, Canvas& coarse, const Region& band) {
    const std::size_t samples = fine.layout().rowSamples();
    std::vector<std::uint32_t> columns(samples);
    for (int y = band.y; y < band.bottom(); ++y) {
        const Region strip = fine.bounds().band(y, scale);
        std::uint32_t* HWY_RESTRICT column = columns.data();
        std::fill_n(column, samples, 0U);
        for (int line = strip.y; line < strip.bottom(); ++line) {
            const T* HWY_RESTRICT row = fine.row<T>(line);
            for (std::size_t index = 0; index < samples; ++index) {
                column[index] += row[index];
            }
        }
        T* out = coarse.row<T>(y);
        for (int x = 0; x < strip.width; x += scale) {
            const int width = std::min(scale, strip.width - x);
            const auto pixels = static_cast<std::uint32_t>(width * strip.height);
            std::array<std::uint32_t, Channels> sums{};
            for (int step = 0; step < width; ++step) {
                for (std::uint32_t& sum : sums) {
                    sum += *column++;
                }
            }
            const bool powerOfTwo = std::has_single_bit(pixels);
            for (const std::uint32_t sum : sums) {
                const std::uint32_t rounded = sum + pixels / 2;
                *out++ = static_cast<T>(powerOfTwo ? rounded >> std::countr_zero(pixels) : rounded / pixels);
            }
        }
    }
}

void shrinkOn(const Image& fine, int scale, Canvas& coarse, const Region& band) {
    const bool grey = fine.channels() == 1;
    if (fine.type() == SampleType::U8) {
        (grey ? shrinkBand<std::uint8_t, 1> : shrinkBand<std::uint8_t, 3>)(fine, scale, coarse, band);
    } else {
        (grey ? shrinkBand<std::uint16_t, 1> : shrinkBand<std::uint16_t, 3>)(fine, scale, coarse, band);
    }
}

template <Mode Shown, class D, class V = hn::Vec<D>>
HWY_INLINE V combine(D d, V fine, V coarse) {
    using T = hn::TFromD<D>;
    const V above = hn::SaturatedSub(fine, coarse);
    if constexpr (Shown == Mode::Clamp) {
        return above;
    } else if constexpr (Shown == Mode::Abs) {
        return hn::Or(above, hn::SaturatedSub(coarse, fine));
    } else {
        const V middle = hn::Set(d, static_cast<T>(offsetOf(sampleTypeOf<T>)));
        return hn::SaturatedSub(hn::SaturatedAdd(middle, above), hn::SaturatedSub(coarse, fine));
    }
}

template <Mode Shown, class T>
void combineIntegers(const T* HWY_RESTRICT fine, const T* HWY_RESTRICT coarse, T* HWY_RESTRICT out, std::size_t count) {
    const hn::ScalableTag<T> wide;
    const hn::CappedTag<T, 1> single;
    const std::size_t lanes = hn::Lanes(wide);
    for (std::size_t index = 0; index < count;) {
        if (reinterpret_cast<std::uintptr_t>(out + index) % (lanes * sizeof(T)) == 0) {
            // Past the cache: an ordinary store would first read the line that it is about to replace.
            for (; index + lanes <= count; index += lanes) {
                hn::Stream(combine<Shown>(wide, hn::LoadU(wide, fine + index), hn::LoadU(wide, coarse + index)), wide,
                           out + index);
            }
        }
        if (index < count) {
            hn::StoreU(combine<Shown>(single, hn::LoadU(single, fine + index), hn::LoadU(single, coarse + index)),
                       single, out + index);
            ++index;
        }
    }
}

template <Mode Shown, class T>
void combineFloats(const T* HWY_RESTRICT fine, const T* HWY_RESTRICT coarse, float* HWY_RESTRICT out,
                   std::size_t count) {
    for (std::size_t index = 0; index < count; ++index) {
        const auto d = static_cast<float>(fine[index] - coarse[index]);
        if constexpr (Shown == Mode::Clamp) {
            out[index] = d < 0 ? 0 : d;
        } else {
            out[index] = Shown == Mode::Abs      ? std::abs(d)
                         : Shown == Mode::Offset ? d + float{offsetOf(SampleType::F32)}
                                                 : d;
        }
    }
}

template <Mode Shown, class T>
void subtractBand(const Difference& difference, Canvas& output, const Region& band) {
    const auto enlarger = makeEnlarger<T>(difference);
    const std::size_t count = output.layout().rowSamples();
    for (int y = band.y; y < band.bottom(); ++y) {
        if constexpr (std::is_integral_v<T> && Shown != Mode::Signed) {
            combineIntegers<Shown>(difference.fine.row<T>(y), enlarger->row(y), output.row<T>(y), count);
        } else {
            combineFloats<Shown>(difference.fine.row<T>(y), enlarger->row(y), output.row<float>(y), count);
        }
    }
    hwy::FlushStream();
}

template <class T>
constexpr std::array subtractBands{subtractBand<Mode::Clamp, T>, subtractBand<Mode::Abs, T>,
                                   subtractBand<Mode::Offset, T>, subtractBand<Mode::Signed, T>};

void subtractOn(const Difference& difference, Mode mode, Canvas& output, const Region& band) {
    const auto byMode = withSampleType(difference.fine.type(), []<class T>(T) { return subtractBands<T>; });
    byMode.at(static_cast<std::size_t>(mode))(difference, output, band);
}

template <class T>
void visitBand(const Difference& difference, const Region& band, const DifferenceRowVisitor& visit) {
    const auto enlarger = makeEnlarger<T>(difference);
    const auto channels = static_cast<std::size_t>(difference.fine.channels());
    const std::size_t start = static_cast<std::size_t>(band.x) * channels;
    std::vector<float> d(static_cast<std::size_t>(band.width) * channels);
    for (int y = band.y; y < band.bottom(); ++y) {
        combineFloats<Mode::Signed>(difference.fine.row<T>(y) + start, enlarger->row(y) + start, d.data(), d.size());
        visit(y, d);
    }
}

void visitRowsOn(const Difference& difference, const Region& band, const DifferenceRowVisitor& visit) {
    withSampleType(difference.fine.type(), []<class T>(T) { return &visitBand<T>; })(difference, band, visit);
}

DifferenceTally tallyOn(const Difference& difference, const Region& band) {
    return (difference.fine.type() == SampleType::U8 ? tallyBand<std::uint8_t> : tallyBand<std::uint16_t>)(difference,
                                                                                                           band);
}

template <class T>
void enlargeBand(const Difference& difference, const Region& band, std::byte* rows) {
    const auto enlarger = makeEnlarger<T>(difference);
    const std::size_t bytes = difference.fine.layout().rowBytes();
    for (int y = band.y; y < band.bottom(); ++y, rows += bytes) {
        std::memcpy(rows, enlarger->row(y), bytes);
    }
}

void enlargeOn(const Difference& difference, const Region& band, std::byte* rows) {
    withSampleType(difference.fine.type(), []<class T>(T) { return &enlargeBand<T>; })(difference, band, rows);
}

} // namespace pixelscope::native::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace pixelscope::native {

HWY_EXPORT(shrinkOn);
HWY_EXPORT(subtractOn);
HWY_EXPORT(visitRowsOn);
HWY_EXPORT(tallyOn);
HWY_EXPORT(enlargeOn);

void shrink(const Image& fine, int scale, Canvas& coarse, const Region& band) {
    HWY_DYNAMIC_DISPATCH(shrinkOn)(fine, scale, coarse, band);
}

void subtract(const Difference& difference, Mode mode, Canvas& output, const Region& band) {
    HWY_DYNAMIC_DISPATCH(subtractOn)(difference, mode, output, band);
}

void visitRows(const Difference& difference, const Region& band, const DifferenceRowVisitor& visit) {
    HWY_DYNAMIC_DISPATCH(visitRowsOn)(difference, band, visit);
}

DifferenceTally tally(const Difference& difference, const Region& band) {
    return HWY_DYNAMIC_DISPATCH(tallyOn)(difference, band);
}

void enlarge(const Difference& difference, const Region& band, std::byte* rows) {
    HWY_DYNAMIC_DISPATCH(enlargeOn)(difference, band, rows);
}

} // namespace pixelscope::native
#endif
