#include "core/io/codec_guard.h"
#include "core/io/exif.h"
#include "core/io/file_fault.h"
#include "core/io/palette.h"
#include "core/io/read_formats.h"
#include "core/io/rows.h"

#include <png.h>

namespace pixelscope::io {
namespace {

class PngDecoder : public Decoder {
public:
    explicit PngDecoder(const ByteSource& source) : source_(source) {
        requireSize(source.number(16, 4, std::endian::big), source.number(20, 4, std::endian::big));
        const std::uint64_t compressedBytes = surveyChunks();
        guard_.run([&] { readInfo(); });
        describe();
        constexpr std::uint64_t bestDeflateRatio = 1032;
        if (png_get_rowbytes(png(), info()) * png_get_image_height(png(), info()) / bestDeflateRatio >
            compressedBytes) {
            throw truncatedFault();
        }
    }

    void decode(const Block& block, int) override {
        if (block.region.y == 0) {
            guard_.run([&] { startRows(); });
            row_.resize(png_get_rowbytes(png(), info()));
        }
        if (png_get_interlace_type(png(), info()) == PNG_INTERLACE_NONE) {
            for (int y = block.region.y; y < block.region.bottom(); ++y) {
                readRow(block.at(0, y), page.layout.width);
            }
        } else {
            readPasses(block);
        }
        if (block.region.bottom() == page.layout.height) {
            guard_.run([&] { png_read_end(png(), nullptr); });
        }
    }

private:
    struct Handles {
        png_structp png = nullptr;
        png_infop info = nullptr;
        ~Handles() { png_destroy_read_struct(&png, &info, nullptr); }
    };

    png_structp png() const { return handles_.png; }
    png_infop info() const { return handles_.info; }

    /// Looks ahead, since the orientation may follow the pixels. Returns the size of those.
    std::uint64_t surveyChunks() {
        std::uint64_t compressedBytes = 0;
        for (std::uint64_t at = 8;;) {
            const QByteArray start = source_.bytes(at, 8);
            const std::uint64_t length = numberFrom(start.first(4), std::endian::big);
            source_.require(at + 8, length + 4);
            if (start.endsWith("IEND")) {
                return compressedBytes;
            }
            if (start.endsWith("IDAT")) {
                compressedBytes += length;
            } else if (start.endsWith("eXIf")) {
                page.orientation = exifOrientation(source_.bytes(at + 8, length));
            } else if (start.endsWith("fdAT")) {
                noticeFurtherImages();
            }
            at += length + 12;
        }
    }

    void readInfo() {
        const auto fail = [](png_structp png, png_const_charp message) {
            static_cast<CodecGuard*>(png_get_error_ptr(png))->callback([&] { throw damagedFault(message); });
        };
        handles_.png =
            png_create_read_struct(PNG_LIBPNG_VER_STRING, &guard_, fail, [](png_structp, png_const_charp) {});
        handles_.info = png_create_info_struct(png());
        if (info() == nullptr) {
            throw std::bad_alloc();
        }
        png_set_read_fn(png(), this, [](png_structp png, png_bytep to, std::size_t count) {
            auto& self = *static_cast<PngDecoder*>(png_get_io_ptr(png));
            self.guard_.callback([&] { self.source_.read(self.position_, to, count); });
            self.position_ += count;
        });
        png_set_user_limits(png(), maxSide, maxSide);
        png_set_keep_unknown_chunks(png(), PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
        png_set_keep_unknown_chunks(png(), PNG_HANDLE_CHUNK_AS_DEFAULT, reinterpret_cast<png_const_bytep>("iCCP"), 1);
        png_read_info(png(), info());
    }

    void describe() {
        const int colourType = png_get_color_type(png(), info());
        int channels = (colourType & PNG_COLOR_MASK_COLOR) != 0 ? 3 : 1;
        if (colourType == PNG_COLOR_TYPE_PALETTE) {
            readPalette();
            channels = palette_.channels();
        }
        setLayout(png_get_image_width(png(), info()), png_get_image_height(png(), info()), channels,
                  png_get_bit_depth(png(), info()) == 16 ? SampleType::U16 : SampleType::U8);
        page.hasAlpha = (colourType & PNG_COLOR_MASK_ALPHA) != 0 || png_get_valid(png(), info(), PNG_INFO_tRNS) != 0;
        if (png_get_interlace_type(png(), info()) != PNG_INTERLACE_NONE) {
            blocks.height = page.layout.height;
        }
        png_charp name = nullptr;
        int compression = 0;
        png_bytep profile = nullptr;
        png_uint_32 length = 0;
        if (png_get_iCCP(png(), info(), &name, &compression, &profile, &length) != 0) {
            page.colourProfile = QByteArray(reinterpret_cast<const char*>(profile), length);
        }
    }

    void readPalette() {
        png_colorp colours = nullptr;
        png_bytep alphas = nullptr;
        int colourCount = 0;
        int alphaCount = 0;
        png_get_PLTE(png(), info(), &colours, &colourCount);
        png_get_tRNS(png(), info(), &alphas, &alphaCount, nullptr);
        for (int index = 0; index < colourCount; ++index) {
            const png_color& colour = colours[index];
            palette_.entries.push_back(
                {colour.red, colour.green, colour.blue, index < alphaCount ? alphas[index] : png_byte{255}});
        }
    }

    void startRows() {
        if (palette_.entries.empty()) {
            png_set_expand(png());
        } else {
            png_set_packing(png());
        }
        if (std::endian::native == std::endian::little) {
            png_set_swap(png());
        }
        png_read_update_info(png(), info());
    }

    void readRow(RowTarget to, int width) {
        const bool direct = palette_.entries.empty() && !page.hasAlpha;
        auto* const row = reinterpret_cast<png_bytep>(direct ? to.colour : row_.data());
        guard_.run([&] { png_read_row(png(), row, nullptr); });
        if (!palette_.entries.empty()) {
            palette_.lookUp(row, 1, width, page.layout.channels, to);
        } else if (page.hasAlpha) {
            const std::size_t colourBytes = page.layout.pixelBytes();
            const std::size_t alphaBytes = sampleBytes(page.layout.type);
            copyStrided({row_.data(), colourBytes + alphaBytes}, {to.colour, colourBytes}, colourBytes, width);
            if (to.alpha != nullptr) {
                copyStrided({row_.data() + colourBytes, colourBytes + alphaBytes}, {to.alpha, alphaBytes}, alphaBytes,
                            width);
            }
        }
    }

    /// Each of Adam7's passes is a small image whose pixels are spread over the whole.
    void readPasses(const Block& block) {
        const Layout& layout = page.layout;
        const std::size_t colourBytes = layout.pixelBytes();
        const std::size_t alphaBytes = sampleBytes(layout.type);
        std::vector<std::byte> colour(layout.rowBytes());
        std::vector<std::byte> alpha(layout.rowBytes());
        double done = 0;
        for (int pass = 0; pass < PNG_INTERLACE_ADAM7_PASSES; ++pass) {
            const int width = PNG_PASS_COLS(layout.width, pass);
            const auto spacing = static_cast<std::size_t>(PNG_PASS_COL_OFFSET(pass));
            for (int y = PNG_PASS_START_ROW(pass); y < layout.height && width > 0; y += PNG_PASS_ROW_OFFSET(pass)) {
                readRow({colour.data(), alpha.data()}, width);
                const RowTarget to = block.at(PNG_PASS_START_COL(pass), y);
                copyStrided({colour.data(), colourBytes}, {to.colour, colourBytes * spacing}, colourBytes, width);
                if (to.alpha != nullptr) {
                    copyStrided({alpha.data(), alphaBytes}, {to.alpha, alphaBytes * spacing}, alphaBytes, width);
                }
                done += width;
                block.progress.reach(done / static_cast<double>(layout.bounds().pixels()));
            }
        }
    }

    const ByteSource& source_;
    std::uint64_t position_ = 0;
    CodecGuard guard_;
    Handles handles_;
    Palette palette_;
    std::vector<std::byte> row_;
};

} // namespace

std::unique_ptr<Decoder> openPng(const ByteSource& source, int) {
    return std::make_unique<PngDecoder>(source);
}

} // namespace pixelscope::io
