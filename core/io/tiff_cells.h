#pragma once

#include "core/image/layout.h"
#include "core/io/tiff_handle.h"

#include <span>

namespace pixelscope::io {

/// How a page is cut into cells: its strips or tiles.
struct TiffCells {
    /// Throws FileFault.
    static TiffCells of(const TiffHandle& tiff, const Layout& page);

    bool tiled = false;
    int width = 0;
    int height = 0;
    std::size_t rowBytes = 0;    ///< of one plane
    std::size_t paddedBytes = 0; ///< the most that one may hold
};

std::uint32_t cellIndex(const TiffHandle& tiff, Point pixel, std::uint16_t plane);

/// Refuses a truncated file, or one that claims far more than it holds, before any memory is spent on it.
/// Returns the size of the largest cell, as it is stored.
std::uint64_t checkStoredCells(const ByteSource& source, const TiffHandle& tiff, const Layout& page,
                               std::span<const std::uint16_t> planes);

} // namespace pixelscope::io
