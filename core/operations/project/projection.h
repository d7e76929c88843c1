#pragma once

#include "core/operations/operation.h"

#include <bit>
#include <cmath>

namespace pixelscope {

enum class Statistic { Max, Min, Mean, Sum, Sd, Median };

struct Projection {
    Statistic statistic = Statistic::Max;
    float nodata = NAN; ///< as comparableNodata gives it

    bool keepsType() const { return statistic == Statistic::Max || statistic == Statistic::Min; }
    Layout outputFor(const Layout& plane) const {
        return keepsType() ? plane : Layout{plane.width, plane.height, plane.channels, SampleType::F32};
    }
};

template <class T>
bool isPresent(T sample, float nodata) {
    const auto value = static_cast<float>(sample);
    return (value != nodata) & !std::isnan(value);
}

/// Of two samples, either of which may be missing. The first stays unless the second is better.
template <class T>
T extremeOf(T kept, T sample, bool greatest, float nodata) {
    const bool better = (greatest & (sample > kept)) | (!greatest & (sample < kept));
    return (isPresent(sample, nodata) & (better | !isPresent(kept, nodata))) ? sample : kept;
}

/// One row of what is kept of the planes so far, for a mean, a sum or an sd. It is stored as a row of an image, in the
/// order of these members, of which only the sd has the last two.
template <class T>
struct TotalsRow {
    using Total = std::conditional_t<std::is_integral_v<T>, std::int64_t, double>;

    Total* sums;
    std::uint32_t* counts;
    float* origins; ///< the first sample, which the sd's totals are taken about so that they do not cancel
    Total* squares;

    TotalsRow(std::byte* row, std::size_t samples, Statistic statistic)
        : sums(reinterpret_cast<Total*>(row)), counts(reinterpret_cast<std::uint32_t*>(sums + samples)),
          origins(statistic == Statistic::Sd ? reinterpret_cast<float*>(counts + samples) : nullptr),
          squares(statistic == Statistic::Sd ? reinterpret_cast<Total*>(origins + samples) : nullptr) {}
};

/// The operation itself. `share` is the most bytes for a group of planes, and for the totals of a slab of rows. It
/// holds about three shares at a time.
Result projectPlanes(Device& device, const Request& request, std::size_t share, const Progress& progress);

/// What is kept between groups of planes: for the maximum and the minimum, the result so far.
Layout totalsLayout(const Projection& projection, const Layout& plane);

/// Takes in further planes. All have the same rows.
Image addPlanes(Device& device, const Projection& projection, const std::optional<Image>& totals,
                const std::vector<Image>& planes, const Progress& progress);
Image finishTotals(Device& device, const Projection& projection, const Image& totals, const Layout& plane,
                   const Progress& progress);
/// `rows` holds the first row of every plane, then the second of every plane, and so on.
Image medianOfPlanes(Device& device, const Projection& projection, const Image& rows, int planes,
                     const Progress& progress);

/// Every device gives one kind of NaN and of zero.
inline float plainFloat(float value) {
    return std::isnan(value) ? NAN : value + 0;
}

inline float meanOfMiddles(float lower, float upper) {
    return plainFloat(lower == upper ? lower : lower * 0.5F + upper * 0.5F);
}

namespace native {

/// Into totals that hold the earlier planes.
void addRows(const Projection& projection, const std::vector<Image>& planes, Canvas& totals, int y);
void medianOfRows(const Projection& projection, const Image& rows, int planes, Canvas& output, const Region& band);

} // namespace native
} // namespace pixelscope
