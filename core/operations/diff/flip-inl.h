// FLIP on the processor. It has no guard: the reference includes it where Real is a float and Whole an int, and the
// native engine once per instruction set, where they are vectors.

constexpr int flipLanes = sizeof(Real) / sizeof(std::uint32_t);

Q_ALWAYS_INLINE Real loadReal(const float* place) {
    Real values;
    std::memcpy(&values, place, sizeof values);
    return values;
}

Q_ALWAYS_INLINE void storeReal(Real values, float* place) {
    std::memcpy(place, &values, sizeof values);
}

#define LOAD loadReal
#define STORE storeReal
#define BITS_OF(values) __builtin_bit_cast(Whole, values)
#define REAL_OF(bits) __builtin_bit_cast(Real, bits)
#define EVERY_LANE(value) ((value) - Real{})
#define MEMORY
#define INLINE Q_ALWAYS_INLINE
#include "kernels/diff/flip.h"
#undef LOAD
#undef STORE
#undef BITS_OF
#undef REAL_OF
#undef EVERY_LANE
#undef MEMORY
#undef INLINE

/// Works a band through in tiles whose planes stay in the cache.
class FlipTiles {
public:
    explicit FlipTiles(const FlipInputs& inputs)
        : inputs_(inputs), pitch_(ceilDiv(tileWidth + 2 * inputs.reach, flipLanes) * flipLanes),
          plane_(pitch_ * (tileHeight + 2 * inputs.reach)), opponents_(6 * static_cast<std::size_t>(plane_)),
          filtered_(static_cast<std::size_t>(pitch_) * 2 * FLIP_FILTERS) {}

    void visitBand(const Region& band, const ScoreVisitor& visit) {
        for (int y = band.y; y < band.bottom(); y += tileHeight) {
            for (int x = band.x; x < band.right(); x += tileWidth) {
                visitTile(Region{x, y, tileWidth, tileHeight}.intersected(band), visit);
            }
        }
    }

private:
    static constexpr int tileWidth = 192;
    static constexpr int tileHeight = 96;

    template <class T>
    void gather(const Image& image, Point first, int columns, float* out) const {
        const Region& region = inputs_.region;
        const T* row = image.row<T>(std::clamp(first.y, region.y, region.bottom() - 1));
        const std::ptrdiff_t channels = image.channels();
        for (int x = 0, last = region.right() - 1; x < columns; ++x) {
            const T* pixel = row + std::clamp(first.x + x, region.x, last) * channels;
            out[x] = pixel[0];
            out[x + plane_] = pixel[channels >> 1];
            out[x + 2 * plane_] = pixel[channels - 1];
        }
    }

    void convertRow(const Image& image, Point first, int columns, float* out) const {
        withSampleType(image.type(), [&]<class T>(T) { gather<T>(image, first, columns, out); });
        const float gain = inputs_.gain;
        for (float* end = out + columns; out < end; out += flipLanes) {
            storeOpponents(gain * loadReal(out), gain * loadReal(out + plane_), gain * loadReal(out + plane_ + plane_),
                           out, plane_);
        }
    }

    void visitTile(const Region& tile, const ScoreVisitor& visit) {
        const int reach = inputs_.reach;
        const int columns = ceilDiv(tile.width + 2 * reach, flipLanes) * flipLanes;
        const std::array opponents{opponents_.data(), opponents_.data() + opponents_.size() / 2};
        const std::array filtered{filtered_.data(), filtered_.data() + filtered_.size() / 2};
        const float* weights = inputs_.weights.data();
        std::array<float, tileWidth> errors{};
        std::array<double, tileWidth> scores{};
        for (int y = -2 * reach; y < tile.height; ++y) {
            const std::ptrdiff_t newest = std::ptrdiff_t{y + 2 * reach} * pitch_;
            const std::ptrdiff_t centre = std::ptrdiff_t{y + reach} * pitch_;
            for (std::size_t image = 0; image < 2; ++image) {
                convertRow(inputs_.images[image], {tile.x - reach, tile.y + y + reach}, columns,
                           opponents[image] + newest);
                for (int x = 0; y >= 0 && x < columns; x += flipLanes) {
                    filterDown(opponents[image] + centre + x, plane_, pitch_, weights, reach, filtered[image] + x,
                               pitch_);
                }
            }
            if (y >= 0) {
                for (int x = 0; x < tile.width; x += flipLanes) {
                    storeReal(flipAt(filtered[0] + reach + x, filtered[1] + reach + x, pitch_, weights, reach),
                              errors.data() + x);
                }
                std::ranges::copy(errors, scores.begin());
                visit({tile.x, tile.y + y}, {scores.data(), static_cast<std::size_t>(tile.width)});
            }
        }
    }

    const FlipInputs& inputs_;
    int pitch_;
    int plane_;
    std::vector<float> opponents_;
    std::vector<float> filtered_; ///< one row
};
