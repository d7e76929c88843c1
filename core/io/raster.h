#pragma once

// What a format of plain numbers tells about its pages. The modules in core/io/codecs link none of core/io, so
// they use only what its headers define.

#include "core/io/tags.h"

#include <QFloat16>

namespace pixelscope::io {

enum class Stored { U8, U16, U32, U64, I8, I16, I32, I64, F16, F32, F64 };

constexpr const char* nameOf(Stored type) {
    return std::array{"u8", "u16", "u32", "u64", "i8", "i16", "i32", "i64", "f16", "f32", "f64"}.at(
        static_cast<std::size_t>(type));
}

/// As withSampleType.
template <class Body>
decltype(auto) withStored(Stored type, Body&& body) {
    // clang-format off
    switch (type) {
    case Stored::U8: return body(std::uint8_t{});
    case Stored::U16: return body(std::uint16_t{});
    case Stored::U32: return body(std::uint32_t{});
    case Stored::U64: return body(std::uint64_t{});
    case Stored::I8: return body(std::int8_t{});
    case Stored::I16: return body(std::int16_t{});
    case Stored::I32: return body(std::int32_t{});
    case Stored::I64: return body(std::int64_t{});
    case Stored::F16: return body(qfloat16{});
    case Stored::F32: return body(float{});
    default: return body(double{});
    }
    // clang-format on
}

inline std::size_t storedBytes(Stored type) {
    return withStored(type, [](auto sample) { return sizeof sample; });
}

inline Message convertedToRgbNotice(const QString& colourModel) {
    return Tr::bilingual("%1 is converted to RGB.").arg(colourModel);
}

inline Message bandsRescaledNotice() {
    return Tr::bilingual("Alpha or a further band has another depth than the colours, and is scaled to theirs.");
}

/// One page, as its library delivers it. rasterPages picks the bands, converts the samples, and says so.
struct Raster {
    /// Gives whole rows in this machine's byte order, with the bands of a pixel side by side.
    using Reader = std::function<void(int top, int rows, std::byte* to)>;

    /// For unsigned samples of up to 16 bits.
    void setDepth(int bits) {
        type = bits > 8 ? Stored::U16 : Stored::U8;
        maxValue = (1 << bits) - 1;
    }

    /// A colour space other than sRGB that only the numbers of ITU-T H.273 name.
    void noteCodePoints(int primaries, int transfer) {
        constexpr int unspecified = 2;
        constexpr int srgbCurve = 13;
        if (page.colourProfile.isEmpty() &&
            (primaries > unspecified || (transfer > unspecified && transfer != srgbCurve))) {
            // As in PNG, of RGB at full range.
            codePoints = QByteArray(1, static_cast<char>(primaries)) + static_cast<char>(transfer) + '\0' + '\1';
        }
    }

    std::size_t pixelBytes() const { return storedBytes(type) * static_cast<std::size_t>(bands); }
    std::size_t rowBytes() const { return pixelBytes() * width; }

    std::uint64_t width = 0;
    std::uint64_t height = 0;
    Stored type = Stored::U8;
    std::optional<Stored> convertedFrom = {}; ///< the file's own type, where the library gives another
    std::optional<int> maxValue = {};
    int bands = 1;   ///< the colours, any others, and alpha last
    int colours = 1; ///< or 3

    /// Without its layout and metadata. A sensor's filters are those of the stored image.
    PageHeader page = {};
    std::vector<Metadata> metadata = {};
    QByteArray codePoints = {};
    QByteArray exif = {}; ///< its orientation does not count
    Shot shot = {};       ///< where there is no EXIF data to take it from
    Messages notices = {};

    /// Above 0, rows may be read in any order, best in multiples of so many, and each thread starts a reader of its
    /// own. At 0, `start` decodes the whole page, once.
    int rowStep = 0;
    std::function<Reader(const Progress&)> start = {};
};

/// A reader of rows that lie in memory one after the other.
inline Raster::Reader readerOf(std::shared_ptr<const std::byte[]> samples, std::size_t rowBytes) {
    return [samples = std::move(samples), rowBytes](int top, int rows, std::byte* to) {
        std::memcpy(to, samples.get() + rowBytes * static_cast<std::size_t>(top),
                    rowBytes * static_cast<std::size_t>(rows));
    };
}

struct Rasters {
    std::function<Raster(int page)> open; ///< as in Pages
    Axes axes = {};
    Messages notices = {};
};

/// The axes of so many planes along c, z and t. Refuses more than pages can be counted.
inline Axes axesOf(std::uint64_t c, std::uint64_t z, std::uint64_t t) {
    constexpr int mostPages = std::numeric_limits<int>::max();
    if (static_cast<double>(c) * static_cast<double>(z) * static_cast<double>(t) > mostPages) {
        throw damagedFault(QStringLiteral("c %1, z %2, t %3").arg(c).arg(z).arg(t));
    }
    return {{static_cast<int>(c), static_cast<int>(z), static_cast<int>(t)}};
}

Pages rasterPages(Rasters rasters);

} // namespace pixelscope::io
