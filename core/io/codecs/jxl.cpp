#include "core/io/boxes.h"
#include "core/io/codec.h"
#include "core/support/parallel.h"

#include <jxl/decode.h>

namespace pixelscope::io {
namespace {

void check(JxlDecoderStatus status) {
    if (status != JXL_DEC_SUCCESS) {
        throw status == JXL_DEC_NEED_MORE_INPUT ? truncatedFault() : damagedFault("JPEG XL");
    }
}

/// Before version 0.9, the functions for colour profiles took a pixel format that they did not use.
template <class Function, class... Arguments>
JxlDecoderStatus askProfile(Function function, const JxlDecoder* decoder, Arguments... arguments) {
    if constexpr (std::is_invocable_v<Function, const JxlDecoder*, Arguments...>) {
        return function(decoder, arguments...);
    } else {
        return function(decoder, nullptr, arguments...);
    }
}

/// One run through a file.
class JxlPass {
public:
    JxlPass(const QByteArray& bytes, int events, Progress progress = {}) : progress_(std::move(progress)) {
        check(JxlDecoderSubscribeEvents(get(), events | JXL_DEC_BASIC_INFO | JXL_DEC_COLOR_ENCODING));
        check(JxlDecoderSetKeepOrientation(get(), JXL_TRUE));
        check(JxlDecoderSetRenderSpotcolors(get(), JXL_FALSE));
        check(JxlDecoderSetParallelRunner(get(), runTasks, this));
        check(JxlDecoderSetInput(get(), reinterpret_cast<const std::uint8_t*>(bytes.constData()),
                                 static_cast<std::size_t>(bytes.size())));
        expect(JXL_DEC_BASIC_INFO);
        check(JxlDecoderGetBasicInfo(get(), &info));
        requireSize(info.xsize, info.ysize);
        expect(JXL_DEC_COLOR_ENCODING);
        JxlColorEncoding encoding{};
        if (info.uses_original_profile == JXL_FALSE &&
            askProfile(JxlDecoderGetColorAsEncodedProfile, get(), JXL_COLOR_PROFILE_TARGET_ORIGINAL, &encoding) !=
                JXL_DEC_SUCCESS) {
            // XYB cannot be taken to an ICC profile, and would come out linear, for which 8 bits are too few.
            encoding = {};
            encoding.color_space = info.num_color_channels == 1 ? JXL_COLOR_SPACE_GRAY : JXL_COLOR_SPACE_RGB;
            encoding.white_point = JXL_WHITE_POINT_D65;
            encoding.primaries = JXL_PRIMARIES_SRGB;
            encoding.transfer_function = JXL_TRANSFER_FUNCTION_SRGB;
            check(JxlDecoderSetPreferredColorProfile(get(), &encoding));
            givesSrgb = true;
        }
    }
    JxlPass(const JxlPass&) = delete;

    JxlDecoder* get() const { return decoder_.get(); }

    JxlDecoderStatus next() {
        const JxlDecoderStatus status = JxlDecoderProcessInput(get());
        if (failure_) {
            std::rethrow_exception(failure_);
        }
        return status;
    }

    void expect(JxlDecoderStatus event) {
        if (const JxlDecoderStatus status = next(); status != event) {
            check(status == JXL_DEC_SUCCESS ? JXL_DEC_ERROR : status);
        }
    }

    JxlBasicInfo info{};
    bool givesSrgb = false;

private:
    static JxlParallelRetCode runTasks(void* self, void* work, JxlParallelRunInit prepare, JxlParallelRunFunction run,
                                       std::uint32_t first, std::uint32_t end) {
        JxlPass& pass = *static_cast<JxlPass*>(self);
        if (const JxlParallelRetCode code = prepare(work, static_cast<std::size_t>(workerCount())); code != 0) {
            return code;
        }
        try {
            parallelFor(static_cast<int>(end - first), [&](int index, int worker) {
                pass.progress_.reach(0);
                run(work, first + static_cast<std::uint32_t>(index), static_cast<std::size_t>(worker));
            });
            return 0;
        } catch (...) {
            pass.failure_ = std::current_exception();
            return JXL_PARALLEL_RET_RUNNER_ERROR;
        }
    }

    std::unique_ptr<JxlDecoder, void (*)(JxlDecoder*)> decoder_ = owned(JxlDecoderCreate(nullptr), JxlDecoderDestroy);
    Progress progress_;
    std::exception_ptr failure_;
};

/// A frame's samples, from libjxl's floats. Its own integers would be stretched to 8 or 16 bits, and dithered.
struct JxlFrame {
    /// `count` pixels of `given` bands each, of which the first go to `band` and the last to `lastBand`.
    void put(std::size_t pixel, std::size_t count, const float* from, int given, int band, int lastBand) const {
        const auto store = [&]<class T>(T* to) {
            to += pixel * static_cast<std::size_t>(raster.bands);
            for (std::size_t x = 0; x < count; ++x, to += raster.bands) {
                for (int index = 0; index < given; ++index) {
                    const int own = index == given - 1 ? lastBand : band + index;
                    const double value = *from++ * scales[static_cast<std::size_t>(own)];
                    if constexpr (std::is_integral_v<T>) {
                        to[own] = sampleNearest<T>(value > 0 ? std::min<double>(value, *raster.maxValue) : 0);
                    } else {
                        to[own] = static_cast<T>(scales[static_cast<std::size_t>(own)] > 1 ? std::round(value) : value);
                    }
                }
            }
        };
        raster.type == Stored::U8    ? store(reinterpret_cast<std::uint8_t*>(samples.get()))
        : raster.type == Stored::U16 ? store(reinterpret_cast<std::uint16_t*>(samples.get()))
                                     : store(reinterpret_cast<float*>(samples.get()));
    }

    const Raster& raster;
    const std::vector<double>& scales;
    std::shared_ptr<std::byte[]> samples{new std::byte[raster.rowBytes() * raster.height]};
};

class JxlFile {
public:
    explicit JxlFile(const ByteSource& source) {
        if (source.bytes(0, 1)[0] == 0) {
            std::map<QByteArray, Box> boxes = topLevelBoxes(source);
            first_.exif = exifInBox(source.bytes(boxes["Exif"].offset, boxes["Exif"].size));
            if (boxes.contains("xml ") || boxes.contains("brob")) {
                const bool isExif = boxes.contains("brob") && source.bytes(boxes["brob"].offset, 4) == "Exif";
                first_.metadata.push_back(isExif ? Metadata::Exif : Metadata::Xmp);
            }
        }
        bytes_ = source.bytes(0, source.size());
        JxlPass pass(bytes_, JXL_DEC_FRAME);
        chooseSamples(pass);
        readProfile(pass);
        // Their pixels are skipped, so a cut in the last one shows only when it is decoded.
        JxlDecoderStatus status = pass.next();
        for (; status == JXL_DEC_FRAME; status = pass.next()) {
            ++frames;
        }
        check(frames == 0 && status == JXL_DEC_SUCCESS ? JXL_DEC_ERROR : status);
    }

    Raster raster(int page) const {
        Raster raster = first_;
        raster.start = [this, page](const Progress& progress) { return decode(page, progress); };
        return raster;
    }

    int frames = 0;

private:
    void chooseSamples(const JxlPass& pass) {
        const JxlBasicInfo& info = pass.info;
        first_.width = info.xsize;
        first_.height = info.ysize;
        first_.page.orientation = Orientation::fromTag(info.orientation);
        first_.colours = static_cast<int>(info.num_color_channels);
        const auto scaleOf = [](const auto& depth) {
            return depth.exponent_bits_per_sample > 0 ? 1
                                                      : std::ldexp(1.0, static_cast<int>(depth.bits_per_sample)) - 1;
        };
        if (info.exponent_bits_per_sample > 0 || info.bits_per_sample > 16) {
            first_.type = Stored::F32;
            first_.convertedFrom = info.exponent_bits_per_sample == 0 ? Stored::U32
                                   : info.bits_per_sample <= 16       ? Stored::F16
                                                                      : Stored::F32;
        } else {
            first_.setDepth(static_cast<int>(info.bits_per_sample));
        }
        // A further channel is on the colours' scale, unless they are floats.
        const double white = first_.maxValue.value_or(1);
        scales_.assign(info.num_color_channels, scaleOf(info));
        for (std::uint32_t index = 0; index < info.num_extra_channels; ++index) {
            JxlExtraChannelInfo channel{};
            check(JxlDecoderGetExtraChannelInfo(pass.get(), index, &channel));
            if (channel.type == JXL_CHANNEL_BLACK) {
                throw variantFault("JPEG XL, CMYK");
            }
            if (first_.maxValue && scaleOf(channel) != white) {
                first_.notices << bandsRescaledNotice();
            }
            if (channel.type == JXL_CHANNEL_ALPHA && !first_.page.hasAlpha) {
                first_.page.hasAlpha = true;
                first_.page.premultiplied = channel.alpha_premultiplied != JXL_FALSE;
            } else {
                further_.push_back(index);
                scales_.push_back(first_.maxValue ? white : scaleOf(channel));
            }
        }
        scales_.insert(scales_.end(), first_.page.hasAlpha ? 1 : 0, white);
        first_.bands = static_cast<int>(scales_.size());
        if (info.uses_original_profile == JXL_FALSE) {
            first_.notices << (pass.givesSrgb ? Tr::bilingual("XYB is converted to sRGB, not to the file's profile.")
                                              : convertedToRgbNotice("XYB"));
        }
    }

    /// libjxl makes up a profile for a colour space that the file only names. Plain sRGB needs none.
    void readProfile(const JxlPass& pass) {
        constexpr auto target = JXL_COLOR_PROFILE_TARGET_DATA;
        if (JxlColorEncoding named{};
            askProfile(JxlDecoderGetColorAsEncodedProfile, pass.get(), target, &named) == JXL_DEC_SUCCESS &&
            named.transfer_function == JXL_TRANSFER_FUNCTION_SRGB && named.white_point == JXL_WHITE_POINT_D65 &&
            (first_.colours == 1 || named.primaries == JXL_PRIMARIES_SRGB)) {
            return;
        }
        if (std::size_t size = 0;
            askProfile(JxlDecoderGetICCProfileSize, pass.get(), target, &size) == JXL_DEC_SUCCESS) {
            QByteArray& profile = first_.page.colourProfile;
            profile.resize(static_cast<qsizetype>(size));
            check(askProfile(JxlDecoderGetColorAsICCProfile, pass.get(), target,
                             reinterpret_cast<std::uint8_t*>(profile.data()), size));
        }
    }

    Raster::Reader decode(int page, const Progress& progress) const {
        JxlPass pass(bytes_, JXL_DEC_FULL_IMAGE, progress);
        JxlDecoderSkipFrames(pass.get(), static_cast<std::size_t>(page - 1));
        pass.expect(JXL_DEC_NEED_IMAGE_OUT_BUFFER);
        JxlFrame frame{first_, scales_};
        const auto takeRun = [](void* to, std::size_t x, std::size_t y, std::size_t count, const void* pixels) {
            const JxlFrame& own = *static_cast<JxlFrame*>(to);
            const Raster& raster = own.raster;
            own.put(y * raster.width + x, count, static_cast<const float*>(pixels),
                    raster.colours + (raster.page.hasAlpha ? 1 : 0), 0,
                    (raster.page.hasAlpha ? raster.bands : raster.colours) - 1);
        };
        JxlPixelFormat format{static_cast<std::uint32_t>(first_.colours + (first_.page.hasAlpha ? 1 : 0)),
                              JXL_TYPE_FLOAT, JXL_NATIVE_ENDIAN, 0};
        check(JxlDecoderSetImageOutCallback(pass.get(), &format, takeRun, &frame));
        const std::size_t pixels = first_.width * first_.height;
        std::vector<float> planes(pixels * further_.size());
        for (std::size_t index = 0; index < further_.size(); ++index) {
            check(JxlDecoderSetExtraChannelBuffer(pass.get(), &format, &planes[index * pixels], pixels * sizeof(float),
                                                  further_[index]));
        }
        pass.expect(JXL_DEC_FULL_IMAGE);
        for (std::size_t index = 0; index < further_.size(); ++index) {
            const int band = first_.colours + static_cast<int>(index);
            frame.put(0, pixels, &planes[index * pixels], 1, band, band);
        }
        return readerOf(frame.samples, first_.rowBytes());
    }

    QByteArray bytes_;
    Raster first_;
    std::vector<std::uint32_t> further_; ///< the extra channels besides alpha
    std::vector<double> scales_;         ///< what each band's float 1 becomes
};

Rasters openJxl(const ByteSource& source, const QString&) {
    const auto file = std::make_shared<const JxlFile>(source);
    return {[file](int page) { return file->raster(page); }, {{.z = file->frames}}};
}

} // namespace

const Codec* pixelscopeCodec() {
    static constexpr Codec codec{openJxl};
    return &codec;
}

} // namespace pixelscope::io
