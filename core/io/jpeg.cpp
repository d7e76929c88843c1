#include "core/io/formats.h"
#include "core/io/tags.h"

#include <cstdio>

#include <jpeglib.h>

#include <jerror.h>

namespace pixelscope::io {
namespace {

QString lastMessageOf(j_common_ptr jpeg) {
    std::array<char, JMSG_LENGTH_MAX> message{};
    jpeg->err->format_message(jpeg, message.data());
    return message.data();
}

class JpegDecoder : public Decoder {
public:
    JpegDecoder(const ByteSource& source, Bands bands) : source_(source) {
        connectCallbacks();
        guard_.run([&] {
            jpeg_create_decompress(&jpeg_);
            jpeg_.src = &input_;
            jpeg_.progress = &monitor_;
            for (const int marker : {JPEG_APP0 + 1, JPEG_APP0 + 2, JPEG_APP0 + 13, JPEG_COM}) {
                jpeg_save_markers(&jpeg_, marker, 0xFFFF);
            }
            jpeg_read_header(&jpeg_, TRUE);
            inOneScan_ = jpeg_has_multiple_scans(&jpeg_) == FALSE;
            readProfile();
        });
        if (jpeg_.out_color_space == JCS_UNKNOWN) {
            throw variantFault(QStringLiteral("JPEG, Nf = %1").arg(jpeg_.num_components));
        }
        page.storedBands = jpeg_.num_components;
        setLayout(jpeg_.image_width, jpeg_.image_height,
                  bands == Bands::All ? jpeg_.num_components : std::min(jpeg_.num_components, 3), SampleType::U8);
        // All scans are read before the first row comes out.
        blocks.preparation = inOneScan_ ? 0 : 0.75;
        requireEnoughData();
        readMarkers();
        if (jpeg_.out_color_space == JCS_CMYK) {
            if (bands == Bands::Colours) {
                noticeConversionFrom("CMYK");
                page.colourProfile.clear();
            }
            inks_.resize(std::size_t{4} * jpeg_.image_width);
        }
    }

    void decode(const Block& block, int) override {
        progress_ = block.progress;
        if (block.region.y == 0) {
            guard_.run([&] { jpeg_start_decompress(&jpeg_); });
        }
        for (int y = block.region.y; y < block.region.bottom(); ++y) {
            auto* const colour = reinterpret_cast<JSAMPLE*>(block.at(0, y).colour);
            JSAMPROW row = inks_.empty() ? colour : inks_.data();
            guard_.run([&] { jpeg_read_scanlines(&jpeg_, &row, 1); });
            convertInks(colour);
        }
        if (block.region.bottom() == page.layout.height) {
            guard_.run([&] { jpeg_finish_decompress(&jpeg_); });
            if (ranOut_) {
                notice(Tr::bilingual("The file lacks its end marker, but holds every pixel."));
            }
        }
    }

private:
    struct Decompressor : jpeg_decompress_struct {
        ~Decompressor() { jpeg_destroy_decompress(this); }
    };

    /// Calls a member from a callback of libjpeg.
    template <auto Member, class Jpeg, class... Arguments>
    static void forward(Jpeg jpeg, Arguments... arguments) {
        auto& self = *static_cast<JpegDecoder*>(jpeg->client_data);
        self.guard_.callback([&] { (self.*Member)(arguments...); });
    }

    void connectCallbacks() {
        jpeg_.client_data = this;
        jpeg_.err = jpeg_std_error(&errors_);
        errors_.error_exit = forward<&JpegDecoder::fail>;
        errors_.emit_message = forward<&JpegDecoder::judgeMessage>;
        monitor_.progress_monitor = forward<&JpegDecoder::reportProgress>;
        input_.init_source = input_.term_source = [](j_decompress_ptr) {};
        input_.resync_to_restart = jpeg_resync_to_restart;
        input_.skip_input_data = forward<&JpegDecoder::skip>;
        input_.fill_input_buffer = [](j_decompress_ptr jpeg) -> boolean {
            forward<&JpegDecoder::refill>(jpeg);
            return TRUE;
        };
    }

    void reportProgress() {
        if (!inOneScan_) {
            progress_.reach(static_cast<double>(position_ - input_.bytes_in_buffer) /
                            static_cast<double>(std::max(position_, source_.size())));
        }
    }

    void refill() {
        input_.next_input_byte = buffer_.data();
        input_.bytes_in_buffer = source_.readSome(position_, buffer_.data(), buffer_.size());
        position_ += input_.bytes_in_buffer;
        if (input_.bytes_in_buffer > 0) {
            return;
        }
        // Only in a single Huffman scan does libjpeg notice missing data, so only there can the end marker be supplied.
        if (ranOut_ || !inOneScan_ || jpeg_.arith_code != FALSE) {
            throw truncatedFault();
        }
        ranOut_ = true;
        buffer_ = {0xFF, JPEG_EOI};
        input_.bytes_in_buffer = 2;
    }

    void skip(long count) {
        const auto wanted = static_cast<std::size_t>(std::max(count, 0L));
        const std::size_t buffered = std::min(wanted, input_.bytes_in_buffer);
        input_.next_input_byte += buffered;
        input_.bytes_in_buffer -= buffered;
        position_ += wanted - buffered;
    }

    [[noreturn]] void fail() {
        if (errors_.msg_code == JERR_OUT_OF_MEMORY) {
            throw std::bad_alloc();
        }
        if (ranOut_) {
            throw truncatedFault();
        }
        const QString message = lastMessageOf(reinterpret_cast<j_common_ptr>(&jpeg_));
        const int code = errors_.msg_code;
        const bool isSound = code == JERR_BAD_PRECISION || code == JERR_SOF_UNSUPPORTED || code == JERR_IMAGE_TOO_BIG;
        throw isSound ? variantFault(message) : damagedFault(message);
    }

    /// libjpeg only warns where it makes up pixels, so a warning is a failure unless it is known to be harmless.
    void judgeMessage(int level) {
        const int code = errors_.msg_code;
        const bool harmless = level >= 0 || code == JWRN_JFIF_MAJOR || code == JWRN_ADOBE_XFORM ||
                              code == JWRN_NOT_SEQUENTIAL || code == JWRN_BOGUS_ICC ||
                              (code == JWRN_EXTRANEOUS_DATA && (jpeg_.input_scan_number == 0 || skippedPadding()));
        if (!harmless) {
            fail();
        }
    }

    /// Cameras leave a few stray bytes after a scan, or pad it with one value. Anything else left over means that
    /// decoding went astray.
    bool skippedPadding() {
        constexpr std::uint64_t mostStrayBytes = 8;
        const std::uint64_t end = position_ - input_.bytes_in_buffer;
        const std::uint64_t count = std::min(end, static_cast<std::uint64_t>(errors_.msg_parm.i[0]));
        const QByteArray skipped = source_.bytes(end - count, count);
        if (std::ranges::adjacent_find(skipped, std::not_equal_to()) == skipped.end()) {
            return true;
        }
        notice(Tr::bilingual("Stray bytes follow the pixels, which can be a sign of damage."));
        return count <= mostStrayBytes;
    }

    void readProfile() {
        JOCTET* profile = nullptr;
        unsigned length = 0;
        if (jpeg_read_icc_profile(&jpeg_, &profile, &length) != FALSE) {
            const auto owner = owned(profile, std::free);
            page.colourProfile = QByteArray(reinterpret_cast<const char*>(profile), length);
        }
    }

    void readMarkers() {
        bool hasExif = false;
        std::optional<PixelSize> exactSize;
        for (jpeg_saved_marker_ptr marker = jpeg_.marker_list; marker != nullptr; marker = marker->next) {
            const QByteArrayView data(marker->data, marker->data_length);
            if (data.startsWith("Exif") && !std::exchange(hasExif, true)) {
                readExif(data, page);
            } else if (data.startsWith(QByteArrayView("MPF\0", 4))) {
                noticeFurtherImages(furtherImagesIn(data.sliced(4)));
            } else if (data.startsWith("http://ns.adobe.com/x")) {
                page.note(Metadata::Xmp);
            } else if (data.startsWith(pixelSizeKeyword)) {
                exactSize = pixelSizeInComment(data);
            } else if (marker->marker > JPEG_APP0 + 2) {
                page.note(marker->marker == JPEG_COM ? Metadata::Text : Metadata::Iptc);
            }
        }
        const Density density{static_cast<double>(jpeg_.X_density), static_cast<double>(jpeg_.Y_density),
                              static_cast<Density::Unit>(jpeg_.density_unit <= 2 ? jpeg_.density_unit : 0)};
        // Another program may have changed the density and kept the comment.
        if (exactSize && Density::forJfif(*exactSize) == density) {
            page.pixelSize = exactSize;
        } else if (density.unit != Density::Unit::None || density.x != density.y) {
            page.setDensity(density);
        }
    }

    /// Huffman codes spend at least a bit on each block. Arithmetic ones have no such floor, and get a wide margin.
    void requireEnoughData() const {
        std::uint64_t blockCount = 0;
        for (const jpeg_component_info& component :
             std::span(jpeg_.comp_info, jpeg_.comp_info + jpeg_.num_components)) {
            blockCount += std::uint64_t{component.width_in_blocks} * component.height_in_blocks;
        }
        source_.require(0, blockCount / (jpeg_.arith_code != FALSE ? 1 << 16 : 8));
    }

    void convertInks(JSAMPLE* colour) const {
        // Adobe's marker means that 255 is no ink.
        const int flip = jpeg_.saw_Adobe_marker != FALSE ? 0 : 255;
        if (page.layout.channels == 4) {
            std::ranges::transform(inks_, colour,
                                   [flip](JSAMPLE light) { return static_cast<JSAMPLE>(255 - (light ^ flip)); });
            return;
        }
        for (std::size_t at = 0; at < inks_.size(); at += 4) {
            for (std::size_t ink = 0; ink < 3; ++ink) {
                *colour++ = static_cast<JSAMPLE>(((inks_[at + ink] ^ flip) * (inks_[at + 3] ^ flip) + 127) / 255);
            }
        }
    }

    const ByteSource& source_;
    std::uint64_t position_ = 0;
    std::vector<JOCTET> buffer_ = std::vector<JOCTET>(std::size_t{256} << 10);
    bool inOneScan_ = false;
    bool ranOut_ = false;
    std::vector<JSAMPLE> inks_; ///< a row of CMYK, or empty
    Progress progress_;
    CodecGuard guard_;
    jpeg_error_mgr errors_{};
    jpeg_source_mgr input_{};
    jpeg_progress_mgr monitor_{};
    Decompressor jpeg_{};
};

/// libjpeg's compressor, connected to our file.
struct JpegCompressor : jpeg_compress_struct {
    static constexpr std::size_t bufferBytes = std::size_t{256} << 10;

    explicit JpegCompressor(const OutputFile& target) : jpeg_compress_struct{}, file(target) {
        client_data = this;
        err = jpeg_std_error(&errors);
        errors.error_exit = [](j_common_ptr jpeg) {
            of(jpeg->client_data).guard.callback([&] { throw FileFault(Message(lastMessageOf(jpeg))); });
        };
        output.init_destination = [](j_compress_ptr jpeg) { of(jpeg->client_data).flush(0); };
        output.empty_output_buffer = [](j_compress_ptr jpeg) { return of(jpeg->client_data).flush(bufferBytes); };
        output.term_destination = [](j_compress_ptr jpeg) {
            of(jpeg->client_data).flush(bufferBytes - jpeg->dest->free_in_buffer);
        };
    }
    JpegCompressor(const JpegCompressor&) = delete;
    ~JpegCompressor() { jpeg_destroy_compress(this); }

    static JpegCompressor& of(void* client) { return *static_cast<JpegCompressor*>(client); }

    boolean flush(std::size_t count) {
        guard.callback([&] { file.write(std::span(buffer).first(count)); });
        output.next_output_byte = buffer.data();
        output.free_in_buffer = buffer.size();
        return TRUE;
    }

    const OutputFile& file;
    std::vector<JOCTET> buffer = std::vector<JOCTET>(bufferBytes);
    CodecGuard guard;
    jpeg_error_mgr errors{};
    jpeg_destination_mgr output{};
};

} // namespace

Pages openJpeg(const ByteSource& source) {
    return {[&source](int, Bands bands) { return std::make_unique<JpegDecoder>(source, bands); }};
}

void writeJpeg(const WriteJob& job, const OutputFile& file) {
    const std::optional<PixelSize>& size = job.picture.pixelSize;
    const Density density = size ? Density::forJfif(*size) : Density();
    const QByteArray comment = size ? pixelSizeComment(*size, ' ') : QByteArray();
    JpegCompressor jpeg(file);
    jpeg.guard.run([&] {
        jpeg_create_compress(&jpeg);
        jpeg.dest = &jpeg.output;
        jpeg.image_width = static_cast<JDIMENSION>(job.layout().width);
        jpeg.image_height = static_cast<JDIMENSION>(job.layout().height);
        jpeg.input_components = job.layout().channels;
        jpeg.in_color_space = job.layout().channels == 1 ? JCS_GRAYSCALE : JCS_RGB;
        jpeg_set_defaults(&jpeg);
        jpeg_set_quality(&jpeg, job.options.jpegQuality, TRUE);
        // From here on, halving the colour resolution would cost more than the quality setting does.
        constexpr int fullColourQuality = 90;
        if (job.options.jpegQuality >= fullColourQuality) {
            jpeg.comp_info[0].h_samp_factor = jpeg.comp_info[0].v_samp_factor = 1;
        }
        jpeg.density_unit = static_cast<UINT8>(density.unit);
        jpeg.X_density = static_cast<UINT16>(density.x);
        jpeg.Y_density = static_cast<UINT16>(density.y);
        jpeg_start_compress(&jpeg, TRUE);
        if (size) {
            jpeg_write_marker(&jpeg, JPEG_COM, reinterpret_cast<const JOCTET*>(comment.constData()),
                              static_cast<unsigned>(comment.size()));
        }
        if (const QByteArray& profile = job.picture.colourProfile; !profile.isEmpty()) {
            jpeg_write_icc_profile(&jpeg, reinterpret_cast<const JOCTET*>(profile.constData()),
                                   static_cast<unsigned>(profile.size()));
        }
        for (int y = 0; y < job.layout().height; ++y) {
            constexpr int rowsPerReport = 64;
            if (y % rowsPerReport == 0) {
                job.reachRow(y);
            }
            auto* row = const_cast<JSAMPLE*>(job.picture.image.row<JSAMPLE>(y));
            jpeg_write_scanlines(&jpeg, &row, 1);
        }
        jpeg_finish_compress(&jpeg);
    });
}

} // namespace pixelscope::io
