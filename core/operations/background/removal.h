#pragma once

#include "core/devices/device.h"
#include "kernels/background/parameters.h"

namespace pixelscope {

inline Region grownBy(const Region& region, int margin) {
    return {region.x - margin, region.y - margin, region.width + 2 * margin, region.height + 2 * margin};
}

/// What every method works on. The samples are all finite.
struct Removal {
    Image image;
    bool light = false;
    bool keepsBackground = false;

    /// Times the samples, it makes the background the dark side.
    float sign() const { return light ? -1 : 1; }
    kernel::Finish finish() const;
};

/// One sample of the result.
template <class T>
T withoutBackground(float sample, float background, const kernel::Finish& finish) {
    // For floats the offset is 0, which turns −0 into 0.
    const float value = (finish.keepsBackground != 0 ? background : sample - background) + finish.offset;
    return static_cast<T>(std::is_integral_v<T> ? std::clamp(value, 0.0F, finish.white) : value);
}

/// How the image's rows, or its columns, follow from the fewer lines at which a background was found.
struct Interpolation {
    int taps = 1;
    std::vector<kernel::Blend> blends;

    const kernel::Blend& operator[](int place) const { return blends[static_cast<std::size_t>(place)]; }
    /// Those that a band of rows is made from, at that width.
    Region linesOf(const Region& band, int width) const {
        const int first = (*this)[band.y].first;
        return {0, first, width, (*this)[band.bottom() - 1].first + taps - first};
    }
};

/// ImageJ's ball: the square middle of a half sphere, which rolls under a smoothed and shrunken image.
struct RollingBall {
    RollingBall(double radius, const Layout& image, float sign);

    static constexpr float third = 0.33333333F;

    int shrink = 1;
    int reach = 1;              ///< from the centre to a side, in shrunken pixels
    std::vector<float> heights; ///< of one quarter, row by row
    Region shrunken;
    Interpolation columns;
    Interpolation rows; ///< its weights undo the sign

    const float* heightsAt(int distance) const { return heights.data() + std::ptrdiff_t{distance} * (reach + 1); }
    /// Without the rows outside the image, but with the columns.
    Region touchedBy(const Region& centres) const {
        const Region all = grownBy(centres, reach);
        return all.intersected({all.x, 0, all.width, shrunken.height});
    }
};

/// Computed in full on every `spacing`th row, so that a wide one costs no more than a narrow one.
struct GaussianBlur {
    GaussianBlur(double sigma, int height);

    /// By distance. Each multiplies the sum of two samples, so the centre's is halved. Sums start at the far end.
    std::vector<float> weights;
    int spacing = 1;
    Interpolation rows;

    int reach() const { return static_cast<int>(weights.size()) - 1; }
    /// The row of the image that a line lies on, which may be outside it.
    int rowOf(int line) const { return line * spacing; }
    Region rowsRead(const Region& lines) const {
        return {0, rowOf(lines.y) - reach(), lines.width, rowOf(lines.height - 1) + 2 * reach() + 1};
    }
};

Image removeBall(Device& device, const Removal& removal, double radius, const Progress& progress);
Image removeGaussian(Device& device, const Removal& removal, double sigma, const Progress& progress);
Image removeOpening(Device& device, const Removal& removal, int radius, const Progress& progress);

// Each fills a band of whole rows.

namespace reference {

void removeBall(const Removal& removal, const RollingBall& ball, Canvas& output, const Region& band);
void removeGaussian(const Removal& removal, const GaussianBlur& blur, Canvas& output, const Region& band);
void removeOpening(const Removal& removal, int radius, Canvas& output, const Region& band);

} // namespace reference

namespace native {

/// What a worker keeps from band to band, because new memory costs as much as a narrow filter.
using Workspace = std::array<std::optional<PixelMemory>, 2>;

void removeBall(const Removal& removal, const RollingBall& ball, Canvas& output, const Region& band,
                Workspace& workspace);
void removeGaussian(const Removal& removal, const GaussianBlur& blur, Canvas& output, const Region& band,
                    Workspace& workspace);
void removeOpening(const Removal& removal, int radius, Canvas& output, const Region& band, Workspace& workspace);

} // namespace native

namespace opencl {

void removeBall(Launcher& launcher, const Removal& removal, const RollingBall& ball, const Output& output,
                const Region& band);
void removeGaussian(Launcher& launcher, const Removal& removal, const GaussianBlur& blur, const Output& output,
                    const Region& band);
void removeOpening(Launcher& launcher, const Removal& removal, int radius, const Output& output, const Region& band);

} // namespace opencl
} // namespace pixelscope
