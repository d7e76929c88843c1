#include "core/io/rows.h"
#include "core/io/write_formats.h"

namespace pixelscope::io {

void writePnm(const WriteJob& job, OutputFile& file) {
    const Layout& layout = job.layout();
    // The maxval also tells how wide the samples are.
    const int maxValue = layout.type == SampleType::U16 ? std::max(job.maxValue, 256) : job.maxValue;
    const std::string header = (layout.channels == 1 ? "P5\n" : "P6\n") + std::to_string(layout.width) + ' ' +
                               std::to_string(layout.height) + '\n' + std::to_string(maxValue) + '\n';
    file.write(header.data(), header.size());

    const int bandRows = std::min(layout.height, rowsPerBand(layout.rowBytes()));
    Canvas band(layout.resized(layout.width, bandRows));
    for (int top = 0; top < layout.height; top += bandRows) {
        job.reachRow(top);
        const int rows = std::min(bandRows, layout.height - top);
        for (int y = 0; y < rows; ++y) {
            job.copyBigEndianRow(top + y, band.row<std::byte>(y));
        }
        file.write(band.bytes().data(), layout.resized(layout.width, rows).bytes());
    }
}

} // namespace pixelscope::io
