#include "core/io/boxes.h"
#include "core/io/codec.h"
#include "core/support/parallel.h"

#include <avif/avif.h>

namespace pixelscope::io {
namespace {

/// First a turn against the clock, then a mirror.
Orientation orientationOf(const avifImage& image) {
    constexpr std::array tags{std::array{1, 8, 3, 6}, std::array{4, 5, 2, 7}, std::array{2, 7, 4, 5}};
    const std::size_t turns = (image.transformFlags & AVIF_TRANSFORM_IROT) != 0 ? image.irot.angle & 3U : 0;
    // Its one member has changed its name between versions. 0 exchanges top and bottom.
    const std::size_t mirror =
        (image.transformFlags & AVIF_TRANSFORM_IMIR) != 0 ? 1 + (std::bit_cast<std::uint8_t>(image.imir) & 1U) : 0;
    return Orientation::fromTag(static_cast<std::uint64_t>(tags.at(mirror).at(turns)));
}

/// What a header must not be wrong about. Some are, harmlessly, about the resolution of chroma.
std::array<std::uint32_t, 4> shapeOf(const avifImage& image) {
    return {image.width, image.height, image.depth, image.yuvFormat == AVIF_PIXEL_FORMAT_YUV400 ? 1U : 3U};
}

/// All frames share one decoder, so that reading them in order decodes each once.
class AvifFile {
public:
    explicit AvifFile(const ByteSource& source) : source_(source) {
        topLevelBoxes(source);
        input_.read = readInput;
        input_.sizeHint = source.size();
        input_.data = this;
        avifDecoderSetIO(decoder_.get(), &input_);
        decoder_->maxThreads = workerCount();
        decoder_->imageDimensionLimit = maxSide;
        // Early encoders left out boxes that no sample depends on.
        decoder_->strictFlags = AVIF_STRICT_DISABLED;
        check(avifDecoderParse(decoder_.get()));
        describe(*decoder_->image);
    }

    int frames() const { return decoder_->imageCount; }

    Raster raster(int page) {
        Raster raster = first_;
        raster.start = [this, page](const Progress&) { return decode(page); };
        return raster;
    }

private:
    static avifResult readInput(avifIO* input, std::uint32_t, std::uint64_t offset, std::size_t size, avifROData* out) {
        AvifFile& file = *static_cast<AvifFile*>(input->data);
        try {
            file.source_.require(offset, 0);
            file.piece_ = file.source_.bytes(offset, std::min<std::uint64_t>(size, file.source_.size() - offset));
        } catch (...) {
            file.failure_ = std::current_exception();
            return AVIF_RESULT_IO_ERROR;
        }
        *out = {reinterpret_cast<const std::uint8_t*>(file.piece_.constData()),
                static_cast<std::size_t>(file.piece_.size())};
        return AVIF_RESULT_OK;
    }

    void check(avifResult result) {
        if (failure_) {
            std::rethrow_exception(std::exchange(failure_, nullptr));
        }
        if (result == AVIF_RESULT_OUT_OF_MEMORY) {
            throw std::bad_alloc();
        }
        if (result != AVIF_RESULT_OK) {
            const char* const words = decoder_->diag.error;
            const QString detail = QStringLiteral("AVIF: ") + (*words != 0 ? words : avifResultToString(result));
            // libavif has a limit of its own, of 2^28 pixels.
            const bool isSound = detail.contains("too large") || result == AVIF_RESULT_NOT_IMPLEMENTED ||
                                 result == AVIF_RESULT_REFORMAT_FAILED;
            throw result == AVIF_RESULT_TRUNCATED_DATA ? truncatedFault()
            : isSound                                  ? variantFault(detail)
                                                       : damagedFault(detail);
        }
    }

    void describe(const avifImage& image) {
        stored_ = shapeOf(image);
        crop_ = {0, 0, image.width, image.height};
        if ((image.transformFlags & AVIF_TRANSFORM_CLAP) != 0) {
            avifCropRect crop{};
            avifDiagnostics ignored{};
            // Full colour is cropped, so the edges need not be even.
            if (avifCropRectConvertCleanApertureBox(&crop, &image.clap, image.width, image.height,
                                                    AVIF_PIXEL_FORMAT_YUV444, &ignored) != 0) {
                crop_ = crop;
            } else {
                first_.notices << Tr::bilingual("The file's crop is not one of whole pixels, and is ignored.");
            }
        }
        first_.width = crop_.width;
        first_.height = crop_.height;
        first_.setDepth(static_cast<int>(image.depth));
        first_.colours = image.yuvFormat == AVIF_PIXEL_FORMAT_YUV400 ? 1 : 3;
        first_.page.hasAlpha = decoder_->alphaPresent != 0;
        first_.bands = first_.colours + (first_.page.hasAlpha ? 1 : 0);
        first_.page.premultiplied = image.alphaPremultiplied != 0;
        first_.page.orientation = orientationOf(image);
        const auto bytesIn = [](const avifRWData& data) {
            return QByteArray(reinterpret_cast<const char*>(data.data), static_cast<qsizetype>(data.size));
        };
        first_.page.colourProfile = bytesIn(image.icc);
        first_.exif = bytesIn(image.exif);
        if (image.xmp.size > 0) {
            first_.metadata.push_back(Metadata::Xmp);
        }
        first_.noteCodePoints(image.colorPrimaries, image.transferCharacteristics);
        if (first_.colours == 3 && image.matrixCoefficients != AVIF_MATRIX_COEFFICIENTS_IDENTITY) {
            first_.notices << convertedToRgbNotice("YCbCr");
        } else if (image.yuvRange == AVIF_RANGE_LIMITED) {
            first_.notices << Tr::bilingual("Video levels are stretched to the full range.");
        }
    }

    Raster::Reader decode(int page) {
        const std::scoped_lock lock(mutex_);
        check(avifDecoderNthImage(decoder_.get(), static_cast<std::uint32_t>(page - 1)));
        const avifImage& image = *decoder_->image;
        if (shapeOf(image) != stored_) {
            throw damagedFault(Tr::bilingual("its pixels do not match its header"));
        }
        avifRGBImage rgb{};
        avifRGBImageSetDefaults(&rgb, &image);
        // Without a place for alpha, premultiplied colours would be divided by it.
        rgb.format = first_.page.hasAlpha ? AVIF_RGB_FORMAT_RGBA : AVIF_RGB_FORMAT_RGB;
        rgb.alphaPremultiplied = image.alphaPremultiplied;
        rgb.chromaUpsampling = AVIF_CHROMA_UPSAMPLING_BILINEAR;
        // libyuv is quicker, and a few levels off.
        rgb.avoidLibYUV = AVIF_TRUE;
        const std::size_t step = avifRGBImagePixelSize(&rgb);
        rgb.rowBytes = static_cast<std::uint32_t>(step * rgb.width);
        const std::shared_ptr<std::uint8_t[]> pixels(new std::uint8_t[std::size_t{rgb.rowBytes} * rgb.height]);
        rgb.pixels = pixels.get();
        check(avifImageYUVToRGB(&image, &rgb));
        return [this, pixels, step, stride = step * rgb.width](int top, int rows, std::byte* to) {
            const std::size_t bytes = first_.pixelBytes();
            // Grey is the last of three equal colours, which alpha follows.
            const std::uint8_t* from =
                pixels.get() + (crop_.y + static_cast<std::size_t>(top)) * stride + crop_.x * step + step - bytes;
            for (int y = 0; y < rows; ++y, from += stride, to += first_.rowBytes()) {
                const std::size_t run = bytes == step ? crop_.width : 1;
                for (std::size_t x = 0; x < crop_.width; x += run) {
                    std::memcpy(to + x * bytes, from + x * step, run * bytes);
                }
            }
        };
    }

    const ByteSource& source_;
    avifIO input_{};
    QByteArray piece_;
    std::exception_ptr failure_;
    std::unique_ptr<avifDecoder, void (*)(avifDecoder*)> decoder_ = owned(avifDecoderCreate(), avifDecoderDestroy);
    std::mutex mutex_;
    std::array<std::uint32_t, 4> stored_{};
    avifCropRect crop_{};
    Raster first_;
};

Rasters openAvif(const ByteSource& source, const QString&) {
    const auto file = std::make_shared<AvifFile>(source);
    return {[file](int page) { return file->raster(page); }, {{.z = file->frames()}}};
}

} // namespace

const Codec* pixelscopeCodec() {
    static constexpr Codec codec{openAvif};
    return &codec;
}

} // namespace pixelscope::io
