#include "core/jobs/diff_previews.h"

#include "core/io/files.h"
#include "core/io/save.h"

#include <QTemporaryDir>

namespace pixelscope {
namespace {

using PreviewColour = std::array<double, 3>;

/// `colourOf` gets a block of the image, and its place in the preview.
Image previewByBlocks(const Region& part, int scale, const auto& colourOf) {
    Canvas preview({ceilDiv(part.width, scale), ceilDiv(part.height, scale), 3});
    parallelFor(preview.layout().height, [&](int y, int) {
        auto* out = preview.row<std::uint8_t>(y);
        for (int x = 0; x < preview.layout().width; ++x) {
            const Region block = Region{part.x + x * scale, part.y + y * scale, scale, scale}.intersected(part);
            for (const double level : colourOf(block, Point{x, y})) {
                *out++ = static_cast<std::uint8_t>(level > 0 ? std::min(level + 0.5, 255.0) : 0);
            }
        }
    });
    return preview.image();
}

/// Of the first three channels, or else three times that of the first.
PreviewColour blockMeans(const Image& image, const Region& block) {
    return withSampleType(image.type(), [&]<class T>(T) {
        const std::ptrdiff_t channels = image.channels();
        const std::ptrdiff_t step = channels >= 3 ? 1 : 0;
        PreviewColour sums{};
        for (int y = block.y; y < block.bottom(); ++y) {
            const T* pixel = image.row<T>(y) + block.x * channels;
            for (int x = 0; x < block.width; ++x, pixel += channels) {
                sums = {sums[0] + pixel[0], sums[1] + pixel[step], sums[2] + pixel[2 * step]};
            }
        }
        const double share = 1 / static_cast<double>(block.pixels());
        return PreviewColour{sums[0] * share, sums[1] * share, sums[2] * share};
    });
}

/// From dark violet at 0 through red to pale yellow at 1. The report's legend has the same stops.
PreviewColour errorColour(double error) {
    constexpr std::array<PreviewColour, 4> stops{{{80, 18, 123}, {200, 40, 100}, {251, 135, 60}, {252, 253, 191}}};
    const double place = std::clamp(error, 0.0, 1.0) * (stops.size() - 1);
    const std::size_t stop = std::min(static_cast<std::size_t>(place), stops.size() - 2);
    PreviewColour colour{};
    std::ranges::transform(stops[stop], stops[stop + 1], colour.begin(), [&](double from, double to) {
        return from + (to - from) * (place - static_cast<double>(stop));
    });
    return colour;
}

} // namespace

PreviewRange previewRangeOf(const Picture& reference) {
    const Image& image = reference.image;
    PreviewRange range{HUGE_VAL, -HUGE_VAL};
    if (image.type() != SampleType::U8) {
        withSampleType(image.type(), [&]<class T>(T) {
            for (const T sample : std::span(image.row<T>(0), image.bytes().size() / sizeof(T))) {
                if (std::isfinite(static_cast<float>(sample)) && !isNodata(sample, reference.nodata)) {
                    range = {std::min<double>(range.low, sample), std::max<double>(range.high, sample)};
                }
            }
        });
    }
    return range.low < range.high ? range : PreviewRange{0, static_cast<double>(image.layout().maxValue)};
}

Image previewOf(const Picture& picture, const Region& part, int scale, const PreviewRange& range) {
    const double gain = 255 / (range.high - range.low);
    return previewByBlocks(part, scale, [&](const Region& block, Point at) {
        const double opacity =
            picture.alpha ? blockMeans(*picture.alpha, block)[0] / picture.alpha->layout().maxValue : 1;
        const double behind = (1 - opacity) * ((at.x / 8 + at.y / 8) % 2 == 0 ? 204 : 153);
        PreviewColour colour = blockMeans(picture.image, block);
        for (double& level : colour) {
            level = (level - range.low) * gain * (picture.premultiplied ? 1 : opacity) + behind;
        }
        return colour;
    });
}

Image mapPreviewOf(const Image& map, const Region& part, int scale, double best, double worst, const Image& backdrop) {
    const double gain = 1 / (worst - best);
    return previewByBlocks(part, scale, [&](const Region& block, Point at) {
        double error = -1;
        for (int y = block.y; y < block.bottom(); ++y) {
            for (const float value : std::span(map.row<float>(y) + block.x, static_cast<std::size_t>(block.width))) {
                error = std::max(error, (value - best) * gain); // which NaN leaves as it is
            }
        }
        if (error > 0) {
            return errorColour(error);
        }
        // Stripes where nothing was compared.
        const bool stripe = error < -0.5 && (at.x + at.y) % 8 < 2;
        const double grey = stripe ? 110 : backdrop.row<std::uint8_t>(at.y)[3 * at.x + 1] / 5.0;
        return PreviewColour{grey, grey, grey};
    });
}

QByteArray embeddedImage(const Image& preview, bool lossless) {
    const QTemporaryDir folder(losslessText(temporaryFolder() / "pixelscope-XXXXXX"));
    if (!folder.isValid()) {
        throw InputError(aboutFile(temporaryFolder(), Message(folder.errorString())));
    }
    const Path path = pathFromText(folder.path()) / (lossless ? "preview.png" : "preview.jpg");
    savePicture({preview}, path, {.jpegQuality = 80});
    const std::unique_ptr<io::ByteSource> file = io::openInputFile(path, {});
    return (lossless ? "data:image/png;base64," : "data:image/jpeg;base64,") + file->bytes(0, file->size()).toBase64();
}

} // namespace pixelscope
