#include "core/io/tiff_ycbcr.h"

#include "core/io/file_fault.h"
#include "core/io/rows.h"

#include <QtEndian>

#include <array>

namespace pixelscope::io {

void readYCbCrCell(const Region& cell, const Block& block, TiffHandle& tiff) {
    Canvas pixels({cell.width, cell.height, 1, SampleType::F32}); // any type of four bytes
    std::array<char, 1024> problem{};
    TIFFRGBAImage reader{};
    if (TIFFRGBAImageBegin(&reader, tiff.get(), 1, problem.data()) == 0) {
        throw variantFault(problem.data());
    }
    reader.req_orientation = reader.orientation;
    reader.col_offset = cell.x;
    reader.row_offset = cell.y;
    const int done = TIFFRGBAImageGet(&reader, pixels.row<std::uint32_t>(0), static_cast<std::uint32_t>(cell.width),
                                      static_cast<std::uint32_t>(cell.height));
    TIFFRGBAImageEnd(&reader);
    tiff.check(done != 0);
    for (int y = 0; y < cell.height; ++y) {
        auto* const row = pixels.row<std::byte>(y);
        qToLittleEndian<quint32>(row, cell.width, row);
        copyStrided({row, 4}, {block.at(cell.x, cell.y + y).colour, 3}, 3, cell.width);
    }
}

} // namespace pixelscope::io
