#pragma once

#include <cstddef>
#include <vector>

namespace pixelscope::io {

/// The filters that PNG puts on each row, over the rows of one image or pass from the top down.
class PngFilters {
public:
    /// How many bytes past the end of a filtered row must be there to be read or overwritten.
    static constexpr std::size_t slack = 8;

    /// `pixelBytes` is 1 where a pixel is smaller than that.
    PngFilters(std::size_t rowBytes, std::size_t pixelBytes);

    /// Takes a filter byte and a row. Returns the plain row, which lasts until the next call. Throws FileFault.
    const std::byte* undo(const std::byte* filtered);

    /// Moves down a row, and returns where to put it for apply().
    std::byte* nextRow();

    /// Writes a filter byte and the row.
    void apply(std::byte* filtered) const;

private:
    std::size_t rowBytes_;
    std::size_t pixelBytes_;
    std::vector<std::byte> row_; ///< with slack on either side, zero on the left
    std::vector<std::byte> above_;
};

} // namespace pixelscope::io
