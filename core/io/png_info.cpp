#include "core/io/png_info.h"

#include "core/io/codec_guard.h"
#include "core/io/file_fault.h"

#include <png.h>

namespace pixelscope::io {
namespace {

class PngInfoReader {
public:
    explicit PngInfoReader(const ByteSource& source) : source_(source) {}
    PngInfoReader(const PngInfoReader&) = delete;
    ~PngInfoReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

    PngInfo read() {
        guard_.run([&] { readChunks(); });
        PngInfo found;
        found.width = png_get_image_width(png_, info_);
        found.height = png_get_image_height(png_, info_);
        found.depth = png_get_bit_depth(png_, info_);
        found.bands = png_get_channels(png_, info_);
        found.interlaced = png_get_interlace_type(png_, info_) != PNG_INTERLACE_NONE;
        addColours(found);

        png_charp name = nullptr;
        int compression = 0;
        png_bytep profile = nullptr;
        png_uint_32 length = 0;
        if (png_get_iCCP(png_, info_, &name, &compression, &profile, &length) != 0) {
            found.colourProfile = QByteArray(reinterpret_cast<const char*>(profile), length);
        }
        return found;
    }

private:
    void readChunks() {
        const auto fail = [](png_structp png, png_const_charp message) {
            static_cast<CodecGuard*>(png_get_error_ptr(png))->callback([&] { throw damagedFault(message); });
        };
        png_ = png_create_read_struct(PNG_LIBPNG_VER_STRING, &guard_, fail, [](png_structp, png_const_charp) {});
        info_ = png_create_info_struct(png_);
        if (info_ == nullptr) {
            throw std::bad_alloc();
        }
        png_set_read_fn(png_, this, [](png_structp png, png_bytep to, std::size_t count) {
            auto& self = *static_cast<PngInfoReader*>(png_get_io_ptr(png));
            self.guard_.callback([&] { self.source_.read(self.position_, to, count); });
            self.position_ += count;
        });
        png_set_user_limits(png_, maxSide, maxSide);
        // Of the optional chunks, only tRNS and iCCP matter.
        png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
        png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_AS_DEFAULT, reinterpret_cast<png_const_bytep>("iCCP"), 1);
        png_read_info(png_, info_);
    }

    void addColours(PngInfo& found) const {
        png_bytep alphas = nullptr;
        int alphaCount = 0;
        png_color_16p key = nullptr;
        const bool keyed = png_get_tRNS(png_, info_, &alphas, &alphaCount, &key) != 0 && alphaCount > 0;
        found.hasAlpha = keyed || found.bands % 2 == 0;
        constexpr png_byte opaque = 255;
        if (png_get_color_type(png_, info_) == PNG_COLOR_TYPE_PALETTE) {
            png_colorp colours = nullptr;
            int count = 0;
            png_get_PLTE(png_, info_, &colours, &count);
            for (int index = 0; index < count; ++index) {
                const auto [red, green, blue] = colours[index];
                found.palette.entries.push_back({red, green, blue, index < alphaCount ? alphas[index] : opaque});
            }
        } else if (found.depth < 8) {
            const int white = (1 << found.depth) - 1;
            for (int level = 0; level <= white; ++level) {
                const auto grey = static_cast<png_byte>(level * 255 / white);
                found.palette.entries.push_back({grey, grey, grey, keyed && key->gray == level ? png_byte{0} : opaque});
            }
        } else if (keyed) {
            found.key = found.bands == 1 ? std::vector{key->gray} : std::vector{key->red, key->green, key->blue};
        }
    }

    const ByteSource& source_;
    std::uint64_t position_ = 0;
    CodecGuard guard_;
    png_structp png_ = nullptr;
    png_infop info_ = nullptr;
};

} // namespace

PngInfo PngInfo::read(const ByteSource& source) {
    return PngInfoReader(source).read();
}

} // namespace pixelscope::io
