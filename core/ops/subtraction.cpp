#include "core/ops/subtraction.h"

#include "core/ops/scale.h"
#include "core/support/parallel.h"
#include "core/support/tr.h"

namespace pixelscope {
namespace {

/// To as many channels or more, of as wide a type or wider.
Image widened(const Image& image, int channels, SampleType type) {
    if (image.channels() == channels && image.type() == type) {
        return image;
    }
    const int factor = image.type() == SampleType::U8 && type == SampleType::U16 ? 257 : 1;
    const int maxValue = type == SampleType::F32 ? 1 : image.layout().maxValue * factor;
    Canvas canvas({image.width(), image.height(), channels, type, maxValue});
    const int repeats = channels / image.channels();
    withSampleType(image.type(), [&]<class From>(From) {
        withSampleType(type, [&]<class To>(To) {
            if constexpr (sizeof(To) >= sizeof(From)) {
                parallelFor(image.height(), [&](int y, int) {
                    To* out = canvas.row<To>(y);
                    for (const From value : std::span(image.row<From>(y), image.layout().rowSamples())) {
                        out = std::fill_n(out, repeats, static_cast<To>(value * static_cast<To>(factor)));
                    }
                });
            }
        });
    });
    return canvas.image();
}

Messages conversionNotices(const Layout& fine, const Layout& coarse) {
    Messages notices;
    if (fine.channels != coarse.channels) {
        notices << Tr::bilingual("The grey image was repeated in all three colour channels.");
    }
    if (fine.type != coarse.type) {
        notices << (std::max(fine.type, coarse.type) == SampleType::F32
                        ? Tr::bilingual("The integer image was converted to float, its values unchanged.")
                        : Tr::bilingual("The 8-bit image was multiplied by 257 to match the 16-bit image."));
    }
    return notices;
}

} // namespace

PreparedDifference prepareDifference(Backend& backend, const Image& fine, const std::optional<Image>& coarse,
                                     const SubtractionOptions& options, const Run& run) {
    if (!coarse) {
        const int scale = options.scale.value_or(defaultScale);
        return {{fine, shrinkImage(backend, fine, scale, run), scale, options.upsample}, {}};
    }
    const int scale = checkedScale(fine.layout(), coarse->layout(), options.scale);
    const int channels = std::max(fine.channels(), coarse->channels());
    const SampleType type = std::max(fine.type(), coarse->type());
    return {{widened(fine, channels, type), widened(*coarse, channels, type), scale, options.upsample},
            conversionNotices(fine.layout(), coarse->layout())};
}

Image shrinkImage(Backend& backend, const Image& fine, int scale, const Run& run) {
    Canvas coarse(fine.layout().resized(ceilDiv(fine.width(), scale), ceilDiv(fine.height(), scale)));
    backend.shrink(fine, scale, coarse, run);
    return coarse.image();
}

Image subtractImages(Backend& backend, const Difference& difference, Mode mode, const Run& run) {
    Canvas output(outputLayout(difference, mode));
    backend.subtract(difference, mode, output, run);
    return output.image();
}

Picture resultPicture(const Image& result, const Picture& fine) {
    const bool sameEncoding = result.channels() == fine.image.channels() &&
                              (result.type() == SampleType::F32) == (fine.image.type() == SampleType::F32);
    return {result, std::nullopt, sameEncoding ? fine.colourProfile : QByteArray()};
}

} // namespace pixelscope
