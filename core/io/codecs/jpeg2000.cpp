#include "core/io/boxes.h"
#include "core/io/codec.h"
#include "core/support/parallel.h"

#include <openjpeg.h>

namespace pixelscope::io {
namespace {

/// The alternative is a bare code stream.
bool isJp2(const ByteSource& source) {
    return source.bytes(0, 1)[0] == 0;
}

/// One run of OpenJPEG through a file. The constructor reads the header.
class Jpeg2000Pass {
public:
    Jpeg2000Pass(const ByteSource& source, Progress progress)
        : source_(source), progress_(std::move(progress)),
          codec_(owned(opj_create_decompress(isJp2(source) ? OPJ_CODEC_JP2 : OPJ_CODEC_J2K), opj_destroy_codec)) {
        opj_stream_set_user_data(stream_.get(), this, nullptr);
        opj_stream_set_user_data_length(stream_.get(), source.size());
        opj_stream_set_read_function(stream_.get(), read);
        opj_stream_set_skip_function(stream_.get(), [](OPJ_OFF_T count, void* self) {
            static_cast<Jpeg2000Pass*>(self)->position_ += static_cast<std::uint64_t>(count);
            return count;
        });
        opj_stream_set_seek_function(stream_.get(), [](OPJ_OFF_T position, void* self) {
            static_cast<Jpeg2000Pass*>(self)->position_ = static_cast<std::uint64_t>(position);
            return OPJ_TRUE;
        });
        opj_set_error_handler(codec_.get(), complain, this);
        opj_dparameters_t parameters{};
        opj_set_default_decoder_parameters(&parameters);
        check(opj_setup_decoder(codec_.get(), &parameters));
        check(opj_decoder_set_strict_mode(codec_.get(), OPJ_TRUE));
        opj_codec_set_threads(codec_.get(), workerCount() > 1 ? workerCount() : 0);
        opj_image_t* header = nullptr;
        const OPJ_BOOL done = opj_read_header(stream_.get(), codec_.get(), &header);
        image.reset(header, opj_image_destroy);
        check(done);
    }
    Jpeg2000Pass(const Jpeg2000Pass&) = delete;

    std::shared_ptr<opj_image_t> decodeCorner() {
        const auto end = [](OPJ_UINT32 from, OPJ_UINT32 to) {
            return static_cast<OPJ_INT32>(std::min(to - from, 255U) + from);
        };
        check(opj_set_decode_area(codec_.get(), image.get(), static_cast<OPJ_INT32>(image->x0),
                                  static_cast<OPJ_INT32>(image->y0), end(image->x0, image->x1),
                                  end(image->y0, image->y1)));
        return decode();
    }

    std::shared_ptr<opj_image_t> decode() {
        check(opj_decode(codec_.get(), stream_.get(), image.get()));
        check(opj_end_decompress(codec_.get(), stream_.get()));
        return image;
    }

    std::shared_ptr<opj_image_t> image;

private:
    static OPJ_SIZE_T read(void* to, OPJ_SIZE_T count, void* self) {
        Jpeg2000Pass& pass = *static_cast<Jpeg2000Pass*>(self);
        try {
            pass.progress_.reach(0);
            count = pass.source_.readSome(pass.position_, to, count);
        } catch (...) {
            pass.failure_ = std::current_exception();
            count = 0;
        }
        pass.position_ += count;
        return count > 0 ? count : static_cast<OPJ_SIZE_T>(-1);
    }

    static void complain(const char* words, void* self) {
        Jpeg2000Pass& pass = *static_cast<Jpeg2000Pass*>(self);
        const std::scoped_lock lock(pass.mutex_);
        if (pass.complaint_.isEmpty()) {
            pass.complaint_ = ": " + QString(words).simplified();
        }
    }

    void check(OPJ_BOOL done) const {
        if (failure_) {
            std::rethrow_exception(failure_);
        }
        if (done == OPJ_FALSE) {
            throw damagedFault("JPEG 2000" + complaint_);
        }
    }

    const ByteSource& source_;
    std::uint64_t position_ = 0;
    Progress progress_;
    std::exception_ptr failure_;
    std::mutex mutex_;
    QString complaint_;
    std::unique_ptr<opj_stream_t, void (*)(opj_stream_t*)> stream_ =
        owned(opj_stream_default_create(OPJ_TRUE), opj_stream_destroy);
    std::unique_ptr<opj_codec_t, void (*)(opj_codec_t*)> codec_;
};

class Jpeg2000File {
public:
    explicit Jpeg2000File(const ByteSource& source) : source_(source) {
        requireWholeStream();
        std::shared_ptr<opj_image_t> image = Jpeg2000Pass(source, {}).image;
        raster_.width = image->comps[0].w;
        raster_.height = image->comps[0].h;
        requireSize(raster_.width, raster_.height);
        // A JP2 file's palette, alpha and colour space show only after decoding.
        if (isJp2(source)) {
            try {
                image = Jpeg2000Pass(source, {}).decodeCorner();
            } catch (const FileFault&) {
                // OpenJPEG cannot pass over tiles whose packet headers are kept together.
                image = Jpeg2000Pass(source, {}).decode();
            }
        }
        chooseBands(*image);
        chooseType(*image);
        raster_.page.colourProfile = QByteArray(reinterpret_cast<const char*>(image->icc_profile_buf),
                                                static_cast<qsizetype>(image->icc_profile_len));
    }

    Raster raster() const {
        Raster raster = raster_;
        raster.start = [this](const Progress& progress) { return decode(progress); };
        return raster;
    }

private:
    /// OpenJPEG leaves tiles that are missing black. A code stream ends with a marker, and perhaps with padding.
    void requireWholeStream() const {
        Box stream{0, source_.size()};
        if (isJp2(source_)) {
            stream = topLevelBoxes(source_)["jp2c"];
        }
        const std::uint64_t tail = std::min<std::uint64_t>(stream.size, 4096);
        const QByteArray end = source_.bytes(stream.offset + stream.size - tail, tail);
        if (!end.contains("\xFF\xD9")) {
            throw truncatedFault();
        }
    }

    void chooseBands(const opj_image_t& image) {
        const std::span components(image.comps, image.numcomps);
        const auto alpha = std::ranges::find_if(components, [](const auto& one) { return one.alpha != 0; });
        raster_.page.hasAlpha = alpha != components.end() && components.size() > 1;
        for (std::size_t index = 0; index < components.size(); ++index) {
            order_.push_back(index);
            if (components[index].dx != components[0].dx || components[index].dy != components[0].dy) {
                raster_.notices << Tr::bilingual("Bands of another resolution than the first are brought to its "
                                                 "size, by their nearest samples.");
            }
        }
        if (raster_.page.hasAlpha) {
            raster_.page.premultiplied = alpha->alpha == 2;
            const auto place = order_.begin() + (alpha - components.begin());
            std::rotate(place, place + 1, order_.end());
        }
        raster_.bands = static_cast<int>(components.size());
        raster_.colours = raster_.bands - (raster_.page.hasAlpha ? 1 : 0) >= 3 ? 3 : 1;
        if (image.color_space == OPJ_CLRSPC_CMYK || image.color_space == OPJ_CLRSPC_EYCC ||
            (image.icc_profile_buf != nullptr && image.icc_profile_len == 0)) {
            throw variantFault(image.color_space == OPJ_CLRSPC_CMYK   ? "JPEG 2000, CMYK"
                               : image.color_space == OPJ_CLRSPC_EYCC ? "JPEG 2000, e-sYCC"
                                                                      : "JPEG 2000, CIELAB");
        }
        // Only a JP2 file names its colour space; for a bare stream, some versions of OpenJPEG guess.
        isYcc_ = image.color_space == OPJ_CLRSPC_SYCC && raster_.colours == 3 && isJp2(source_);
        if (isYcc_) {
            raster_.notices << convertedToRgbNotice("YCbCr");
        }
    }

    void chooseType(const opj_image_t& image) {
        int bits = 0;
        bool isSigned = false;
        for (const std::size_t index : std::span(order_).first(order_.size() - (raster_.page.hasAlpha ? 1 : 0))) {
            bits = std::max(bits, static_cast<int>(image.comps[index].prec));
            isSigned |= image.comps[index].sgnd != 0;
        }
        if (bits < 1 || bits > 31 || (isYcc_ && isSigned)) {
            throw variantFault(QStringLiteral("JPEG 2000, %1%2").arg(isSigned ? 'i' : 'u').arg(bits));
        }
        white_ = std::ldexp(1.0, bits) - 1;
        if (isSigned || bits > 16) {
            raster_.type = Stored::F64;
            raster_.convertedFrom = !isSigned ? Stored::U32 : bits > 16 ? Stored::I32 : Stored::I16;
        } else {
            raster_.setDepth(bits);
        }
        if (raster_.page.hasAlpha) {
            alphaScale_ =
                raster_.maxValue.value_or(1) / (std::ldexp(1.0, static_cast<int>(image.comps[order_.back()].prec)) - 1);
            if (alphaScale_ != 1) {
                raster_.notices << bandsRescaledNotice();
            }
        }
    }

    Raster::Reader decode(const Progress& progress) const {
        const std::shared_ptr<opj_image_t> image = Jpeg2000Pass(source_, progress).decode();
        const std::span components(image->comps, image->numcomps);
        if (components.size() != order_.size() || std::ranges::any_of(components, [](const auto& one) {
                return one.data == nullptr || one.w * one.h == 0;
            })) {
            throw damagedFault(Tr::bilingual("its pixels do not match its header"));
        }
        return [this, image](int top, int rows, std::byte* to) {
            std::vector<double> row(raster_.width * order_.size());
            for (int y = top; y < top + rows; ++y, to += raster_.rowBytes()) {
                gatherRow(*image, static_cast<std::uint64_t>(y), row);
                const auto store = [&]<class T>(T* samples) { std::ranges::transform(row, samples, sampleNearest<T>); };
                raster_.type == Stored::U8    ? store(reinterpret_cast<std::uint8_t*>(to))
                : raster_.type == Stored::U16 ? store(reinterpret_cast<std::uint16_t*>(to))
                                              : store(reinterpret_cast<double*>(to));
            }
        };
    }

    void gatherRow(const opj_image_t& image, std::uint64_t y, std::vector<double>& row) const {
        const opj_image_comp_t& first = image.comps[0];
        const std::size_t bands = order_.size();
        for (std::size_t band = 0; band < bands; ++band) {
            const opj_image_comp_t& own = image.comps[order_[band]];
            const double scale = band + 1 == bands ? alphaScale_ : 1;
            const OPJ_INT32* const from = own.data + std::min<std::uint64_t>(y * first.dy / own.dy, own.h - 1) * own.w;
            for (std::uint64_t x = 0; x < raster_.width; ++x) {
                const std::uint64_t column = own.dx == first.dx ? x : x * first.dx / own.dx;
                row[x * bands + band] = from[std::min<std::uint64_t>(column, own.w - 1)] * scale;
            }
        }
        for (std::size_t at = 0; isYcc_ && at < row.size(); at += bands) {
            const double luma = row[at];
            const double blue = row[at + 1] - (white_ + 1) / 2;
            const double red = row[at + 2] - (white_ + 1) / 2;
            row[at] = std::clamp(luma + 1.402 * red, 0.0, white_);
            row[at + 1] = std::clamp(luma - 0.344136 * blue - 0.714136 * red, 0.0, white_);
            row[at + 2] = std::clamp(luma + 1.772 * blue, 0.0, white_);
        }
    }

    const ByteSource& source_;
    Raster raster_;
    std::vector<std::size_t> order_; ///< the component of each band
    bool isYcc_ = false;
    double white_ = 0;
    double alphaScale_ = 1;
};

Rasters openJpeg2000(const ByteSource& source, const QString&) {
    return {[file = std::make_shared<const Jpeg2000File>(source)](int) { return file->raster(); }};
}

} // namespace

const Codec* pixelscopeCodec() {
    static constexpr Codec codec{openJpeg2000};
    return &codec;
}

} // namespace pixelscope::io
