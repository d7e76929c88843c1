#include "core/io/write_job.h"

#include "core/io/rows.h"

namespace pixelscope::io {

void WriteJob::copyRow(int y, std::byte* to) const {
    const int width = layout().width;
    const std::size_t colourBytes = layout().pixelBytes();
    copyStrided({picture.image.row<std::byte>(y), colourBytes}, {to, pixelBytes()}, colourBytes, width);
    if (!picture.alpha) {
        return;
    }
    const Image& alpha = *picture.alpha;
    const int opaque = alpha.layout().maxValue;
    if (alpha.type() == layout().type && opaque == maxValue) {
        const std::size_t alphaBytes = sampleBytes(alpha.type());
        copyStrided({alpha.row<std::byte>(y), alphaBytes}, {to + colourBytes, pixelBytes()}, alphaBytes, width);
        return;
    }
    withSampleType(layout().type, [&]<class T>(T) {
        for (int x = 0; x < width; ++x) {
            const double share = alpha.sample(x, y, 0) / opaque;
            const double value = share > 0 ? std::min(share, 1.0) * maxValue : 0;
            reinterpret_cast<T*>(to)[x * bands() + layout().channels] =
                static_cast<T>(std::is_integral_v<T> ? value + 0.5 : value);
        }
    });
}

void WriteJob::copyBigEndianRow(int y, std::byte* to) const {
    copyRow(y, to);
    if (layout().type == SampleType::U16) {
        swapBigEndian16(to, to, rowBytes() / 2);
    }
}

} // namespace pixelscope::io
