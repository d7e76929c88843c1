#pragma once

#include "core/io/files.h"
#include "core/support/compiler.h"

#include <cstring>

#include <png.h>

namespace pixelscope::io {

/// The filters that PNG puts on each row, over the rows of one image or pass from the top down.
class PngFilters {
public:
    /// How many bytes past the end of a filtered row must be there to be read or overwritten.
    static constexpr std::size_t slack = 8;

    /// `pixelBytes` is 1 where a pixel is smaller than that.
    PngFilters(std::size_t rowBytes, std::size_t pixelBytes)
        : rowBytes_(rowBytes), pixelBytes_(pixelBytes), row_(rowBytes + 2 * slack), above_(row_) {}

    /// Takes a filter byte and a row. Returns the plain row, which lasts until the next call. Throws FileFault.
    const std::byte* undo(const std::byte* filtered) {
        std::byte* const row = nextRow();
        switch (const int filter = std::to_integer<int>(*filtered)) {
        case PNG_FILTER_VALUE_NONE:
            std::memcpy(row, filtered + 1, rowBytes_);
            break;
        case PNG_FILTER_VALUE_SUB:
            add(filtered + 1, row, pixelBytes_, [](WideLanes left, WideLanes, WideLanes) { return left; });
            break;
        case PNG_FILTER_VALUE_UP:
            add(filtered + 1, row, laneCount, [](WideLanes, WideLanes above, WideLanes) { return above; });
            break;
        case PNG_FILTER_VALUE_AVG:
            add(filtered + 1, row, pixelBytes_,
                [](WideLanes left, WideLanes above, WideLanes) { return (left + above) >> 1; });
            break;
        case PNG_FILTER_VALUE_PAETH:
            add(filtered + 1, row, pixelBytes_, [](auto... neighbours) { return paethPrediction(neighbours...); });
            break;
        default:
            throw damagedFault(QStringLiteral("IDAT, filter %1").arg(filter));
        }
        return row;
    }

    /// Moves down a row, and returns where to put it for apply().
    std::byte* nextRow() {
        row_.swap(above_);
        return &row_[slack];
    }

    /// Writes a filter byte and the row. The first row ignores the one above, so that any row may be the first.
    void apply(std::byte* filtered) {
        // Below a row of zeros, Paeth's prediction is the pixel to the left.
        *filtered++ =
            static_cast<std::byte>(std::exchange(applied_, true) ? PNG_FILTER_VALUE_PAETH : PNG_FILTER_VALUE_SUB);
        const std::byte* const row = &row_[slack];
        const std::byte* const above = &above_[slack];
        for (std::size_t at = 0; at < rowBytes_; at += laneCount) {
            const WideLanes prediction = paethPrediction(loadLanes(row + at - pixelBytes_), loadLanes(above + at),
                                                         loadLanes(above + at - pixelBytes_));
            storeLanes(loadLanes(row + at) - prediction, filtered + at);
        }
    }

private:
#ifdef PIXELSCOPE_GNU_EXTENSIONS
    /// Eight bytes at once: the largest pixel, or a stretch of a row.
    using ByteLanes = std::uint8_t __attribute__((vector_size(slack)));
    using WideLanes = std::int16_t __attribute__((vector_size(2 * slack)));
    static WideLanes wide(ByteLanes bytes) { return __builtin_convertvector(bytes, WideLanes); }
    static ByteLanes narrow(WideLanes lanes) { return __builtin_convertvector(lanes, ByteLanes); }
#else
    using ByteLanes = std::uint8_t;
    using WideLanes = int;
    static WideLanes wide(ByteLanes bytes) { return bytes; }
    static ByteLanes narrow(WideLanes lanes) { return static_cast<ByteLanes>(lanes); }
#endif
    static constexpr std::size_t laneCount = sizeof(ByteLanes);

    static WideLanes loadLanes(const std::byte* from) {
        ByteLanes bytes;
        std::memcpy(&bytes, from, sizeof bytes);
        return wide(bytes);
    }

    static void storeLanes(WideLanes lanes, std::byte* to) {
        const ByteLanes bytes = narrow(lanes);
        std::memcpy(to, &bytes, sizeof bytes);
    }

    static WideLanes paethPrediction(WideLanes left, WideLanes above, WideLanes corner) {
        const auto distance = [](WideLanes a, WideLanes b) { return a - b > b - a ? a - b : b - a; };
        const WideLanes fromLeft = distance(above, corner);
        const WideLanes fromAbove = distance(left, corner);
        const WideLanes fromCorner = distance(left, corner + corner - above);
        const WideLanes fromOther = fromAbove < fromCorner ? fromAbove : fromCorner;
        return fromLeft > fromOther ? (fromAbove > fromCorner ? corner : above) : left;
    }

    /// Steps a pixel at a time where the prediction needs the pixel to the left, and otherwise by all lanes.
    template <class Predict>
    void add(const std::byte* filtered, std::byte* row, std::size_t step, const Predict& predict) const {
        const std::byte* const above = &above_[slack];
        for (std::size_t first = 0; first < step; first += laneCount) {
            WideLanes left{};
            WideLanes corner{};
            for (std::size_t at = first, end = rowBytes_; at < end; at += step) {
                const WideLanes up = loadLanes(above + at);
                left = (loadLanes(filtered + at) + predict(left, up, corner)) & 0xFF;
                corner = up;
                storeLanes(left, row + at);
            }
        }
    }

    std::size_t rowBytes_;
    std::size_t pixelBytes_;
    std::vector<std::byte> row_; ///< with slack on either side, zero on the left
    std::vector<std::byte> above_;
    bool applied_ = false;
};

} // namespace pixelscope::io
