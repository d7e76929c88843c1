#include "core/io/formats.h"
#include "core/io/jpeg_strips.h"
#include "core/io/tags.h"
#include "core/support/parallel.h"

namespace pixelscope::io {
namespace {

class JpegReader : public JpegDecoder {
public:
    /// `shrink` is 1, or 8 for a pixel from each block.
    JpegReader(const ByteSource& source, Bands bands, std::optional<JpegSplit> split, int shrink) : source_(source) {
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
        jpeg_.scale_denom = static_cast<unsigned>(shrink);
        setLayout(ceilDiv(jpeg_.image_width, jpeg_.scale_denom), ceilDiv(jpeg_.image_height, jpeg_.scale_denom),
                  bands == Bands::All ? jpeg_.num_components : std::min(jpeg_.num_components, 3), SampleType::U8);
        // All scans are read before the first row comes out.
        blocks.preparation = inOneScan_ ? 0 : 0.75;
        if (JpegStrips::fit(jpeg_)) {
            split_ = split.value_or(bestSplit());
        }
        if (split_.strips > 0) {
            // Many cores need more rows between their meetings. A preview's rows each stand for several of the file.
            blocks.height = ceilDiv(blocks.height * std::clamp(workerCount() / 4, 1, 4), shrink * shrink);
        }
        requireEnoughData();
        readMarkers();
        if (jpeg_.out_color_space == JCS_CMYK && bands == Bands::Colours) {
            noticeConversionFrom("CMYK");
            page.colourProfile.clear();
        }
    }

    void decode(const Block& block, int) override {
        if (block.region.y == 0) {
            progress_ = block.progress;
            guard_.run([&] { jpeg_start_decompress(&jpeg_); });
            if (split_.strips > 0) {
                strips_.emplace(source_, position_ - input_.bytes_in_buffer, jpeg_, split_);
            }
        }
        if (strips_) {
            strips_->prepare(block.region);
        }
    }

    void complete(const Block& block, int) override {
        const auto storeInBlock = [&](std::span<const JSAMPLE> samples, int x, int y) {
            store(samples, reinterpret_cast<JSAMPLE*>(block.at(x, y).colour));
        };
        if (!strips_ || !strips_->decode(block.region, storeInBlock)) {
            decodeAlone(block);
        }
    }

    bool isSplit() const override { return strips_ && jpeg_.output_scanline == 0; }

    std::unique_ptr<Decoder> preview() const override {
        constexpr std::int64_t leastPixels = 16'000'000;
        return JpegStrips::fit(jpeg_) && page.layout.bounds().pixels() >= leastPixels
                   ? std::make_unique<JpegReader>(source_, Bands::Colours, std::nullopt, DCTSIZE)
                   : nullptr;
    }

private:
    JpegSplit bestSplit() const {
        // On one core, splitting takes about as long and needs more memory. A preview does gain even there.
        constexpr std::int64_t leastPixels = 2'000'000;
        if (jpeg_.scale_denom == 1 && (freeWorkers() == 1 || page.layout.bounds().pixels() < leastPixels)) {
            return {};
        }
        // The margins of a narrower strip would cost more than an eighth.
        constexpr unsigned leastStripWidth = 256;
        const auto most = static_cast<int>(ceilDiv(jpeg_.image_width, leastStripWidth));
        return {.strips = std::min(std::max(2 * workerCount(), 8), most), .chunkBytes = std::size_t{16} << 10};
    }

    /// Where strips have given up, it starts from the top, so that libjpeg's verdict is on the whole file.
    void decodeAlone(const Block& block) {
        std::vector<JSAMPLE> spare(std::size_t{jpeg_.output_width} * static_cast<std::size_t>(jpeg_.output_components));
        for (auto y = static_cast<int>(jpeg_.output_scanline); y < block.region.bottom(); ++y) {
            auto* const colour = y < block.region.y ? nullptr : reinterpret_cast<JSAMPLE*>(block.at(0, y).colour);
            JSAMPROW row = colour == nullptr || jpeg_.out_color_space == JCS_CMYK ? spare.data() : colour;
            guard_.run([&] { jpeg_read_scanlines(&jpeg_, &row, 1); });
            if (colour != nullptr && colour != row) {
                store(spare, colour);
            }
        }
        if (block.region.bottom() == page.layout.height) {
            guard_.run([&] { jpeg_finish_decompress(&jpeg_); });
            if (ranOut_) {
                notice(Tr::bilingual("The file lacks its end marker, but holds every pixel."));
            }
        }
    }

    struct Decompressor : jpeg_decompress_struct {
        ~Decompressor() { jpeg_destroy_decompress(this); }
    };

    /// Calls a member from a callback of libjpeg.
    template <auto Member, class Jpeg, class... Arguments>
    static void forward(Jpeg jpeg, Arguments... arguments) {
        auto& self = *static_cast<JpegReader*>(jpeg->client_data);
        self.guard_.callback([&] { (self.*Member)(arguments...); });
    }

    void connectCallbacks() {
        jpeg_.client_data = this;
        jpeg_.err = jpeg_std_error(&errors_);
        errors_.error_exit = forward<&JpegReader::fail>;
        errors_.emit_message = forward<&JpegReader::judgeMessage>;
        monitor_.progress_monitor = forward<&JpegReader::reportProgress>;
        input_.init_source = input_.term_source = [](j_decompress_ptr) {};
        input_.resync_to_restart = jpeg_resync_to_restart;
        input_.skip_input_data = forward<&JpegReader::skip>;
        input_.fill_input_buffer = [](j_decompress_ptr jpeg) -> boolean {
            forward<&JpegReader::refill>(jpeg);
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

    /// Copies what libjpeg gives, and converts it if it is inks.
    void store(std::span<const JSAMPLE> samples, JSAMPLE* colour) const {
        // Adobe's marker means that 255 is no ink.
        const int flip = jpeg_.saw_Adobe_marker != FALSE ? 0 : 255;
        if (jpeg_.out_color_space != JCS_CMYK) {
            std::memcpy(colour, samples.data(), samples.size());
        } else if (page.layout.channels == 4) {
            std::ranges::transform(samples, colour,
                                   [flip](JSAMPLE light) { return static_cast<JSAMPLE>(255 - (light ^ flip)); });
        } else {
            for (std::size_t at = 0; at < samples.size(); at += 4) {
                for (std::size_t ink = 0; ink < 3; ++ink) {
                    *colour++ =
                        static_cast<JSAMPLE>(((samples[at + ink] ^ flip) * (samples[at + 3] ^ flip) + 127) / 255);
                }
            }
        }
    }

    const ByteSource& source_;
    std::uint64_t position_ = 0;
    std::vector<JOCTET> buffer_ = std::vector<JOCTET>(std::size_t{256} << 10);
    bool inOneScan_ = false;
    bool ranOut_ = false;
    Progress progress_;
    CodecGuard guard_;
    jpeg_error_mgr errors_{};
    jpeg_source_mgr input_{};
    jpeg_progress_mgr monitor_{};
    Decompressor jpeg_{};
    JpegSplit split_;
    std::optional<JpegStrips> strips_;
};

} // namespace

std::unique_ptr<JpegDecoder> JpegDecoder::open(const ByteSource& source, Bands bands, std::optional<JpegSplit> split) {
    return std::make_unique<JpegReader>(source, bands, split, 1);
}

Pages openJpeg(const ByteSource& source) {
    return {[&source](int, Bands bands) { return JpegDecoder::open(source, bands); }};
}

} // namespace pixelscope::io
