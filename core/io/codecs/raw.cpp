#include "core/io/codec.h"

#include <QDateTime>

#include <libraw.h>

namespace pixelscope::io {
namespace {

/// Counts the bytes that are asked for past the end, for which many of LibRaw's decoders make up samples.
class WatchedStream : public LibRaw_buffer_datastream {
public:
    explicit WatchedStream(QByteArray& bytes)
        : LibRaw_buffer_datastream(bytes.data(), static_cast<std::size_t>(bytes.size())) {}

    int read(void* to, std::size_t itemBytes, std::size_t count) override {
        missing += std::max<std::int64_t>(0, tell() + static_cast<std::int64_t>(itemBytes * count) - size());
        return LibRaw_buffer_datastream::read(to, itemBytes, count);
    }

    int get_char() override {
        const int byte = LibRaw_buffer_datastream::get_char();
        if (byte < 0) {
            ++missing;
        }
        return byte;
    }

    std::atomic<std::int64_t> missing = 0;
};

/// How far past the end of a whole file a decoder may read. Those of variable-length codes look ahead.
std::int64_t readAheadOf(const QByteArray& decoder) {
    return decoder.startsWith("panasonic_") ? 0x4000 : decoder.contains("packed") || decoder.contains("arw2") ? 0 : 64;
}

/// The unpacked samples of a sensor. Most cameras' black level is known only then, from the masked photosites.
class RawFile {
public:
    RawFile(const ByteSource& source, const QString& format) : format_(format) {
        QByteArray bytes = source.bytes(0, source.size());
        WatchedStream stream(bytes);
        raw_.set_dataerror_handler(nullptr, nullptr);
        check(raw_.open_datastream(&stream));
        if (raw_.is_fuji_rotated() != 0 || raw_.is_floating_point() != 0) {
            throw variantFault(format + (raw_.is_fuji_rotated() != 0 ? ", Super CCD" : ", f32"));
        }
        requireSize(sizes().width, sizes().height);
        source.require(0, std::uint64_t{sizes().raw_width} * sizes().raw_height / bestDeflateRatio);
        // The search for metadata may well have looked past the end.
        stream.missing = 0;
        const std::int64_t readAhead = readAheadOf(raw_.unpack_function_name());
        const int status = raw_.unpack();
        raw_.recycle_datastream();
        if (stream.missing > readAhead) {
            throw truncatedFault();
        }
        check(status == LIBRAW_SUCCESS && raw_.error_count() > 0 ? LIBRAW_DATA_ERROR : status);
        findSamples();
    }

    Raster raster() const {
        Raster raster{sizes().width, sizes().height, Stored::U16};
        raster.bands = bands_;
        raster.colours = bands_ >= 3 ? 3 : 1;
        raster.maxValue = maxValue_;
        const int flip = sizes().flip;
        raster.page.orientation = {(flip & 1) != 0, (flip & 2) != 0, (flip & 4) != 0};
        raster.page.sensor = sensor_;
        raster.shot = shot();
        raster.metadata = {Metadata::Exif, Metadata::Sensor};
        raster.notices << (sensor_.period > 0
                               ? Tr::bilingual("The picture is the sensor's mosaic, one grey value for each photosite, "
                                               "without the masked border: no black level, white balance or "
                                               "demosaicing is applied. A histogram counts each photosite under the "
                                               "colour of its filter.")
                               : Tr::bilingual("The picture holds the camera's own linear values: no black level, "
                                               "white balance or colour matrix is applied."));
        if (const unsigned count = raw_.imgdata.idata.raw_count; count > 1) {
            raster.notices << furtherImagesNotice();
        }
        raster.rowStep = 1;
        raster.start = [this](const Progress&) {
            return [this](int top, int rows, std::byte* to) {
                auto* next = reinterpret_cast<std::uint16_t*>(to);
                forEachSample(top, rows, [&](std::uint16_t sample) { *next++ = sample; });
            };
        };
        return raster;
    }

private:
    const libraw_image_sizes_t& sizes() const { return raw_.imgdata.sizes; }

    void check(int status) const {
        const QString detail = format_ + ": " + libraw_strerror(status);
        if (status == LIBRAW_UNSUFFICIENT_MEMORY) {
            throw std::bad_alloc();
        }
        if (status == LIBRAW_FILE_UNSUPPORTED) {
            throw FileFault(
                Tr::bilingual("It is a %1 file that is damaged, or from a camera that LibRaw %2 does not know.")
                    .arg(format_, libraw_version()));
        }
        if (status != LIBRAW_SUCCESS) {
            throw status == LIBRAW_IO_ERROR ? truncatedFault()
            : status == LIBRAW_TOO_BIG      ? variantFault(detail)
                                            : damagedFault(detail);
        }
    }

    void findSamples() {
        const libraw_rawdata_t& data = raw_.imgdata.rawdata;
        step_ = data.raw_image != nullptr ? 1 : data.color3_image != nullptr ? 3 : 4;
        samples_ = step_ == 1   ? data.raw_image
                   : step_ == 3 ? reinterpret_cast<const std::uint16_t*>(data.color3_image)
                                : reinterpret_cast<const std::uint16_t*>(data.color4_image);
        bands_ = std::min(step_, raw_.imgdata.idata.colors);
        if (samples_ == nullptr || sizes().left_margin + sizes().width > sizes().raw_width ||
            sizes().top_margin + sizes().height > sizes().raw_height ||
            std::cmp_less(sizes().raw_pitch / 2, sizes().raw_width * step_)) {
            check(LIBRAW_DATA_ERROR);
        }
        readSensor();
        auto greatest = static_cast<std::uint16_t>(sensor_.white);
        forEachSample(0, sizes().height, [&](std::uint16_t sample) { greatest = std::max(greatest, sample); });
        maxValue_ = (1 << std::bit_width(std::max<unsigned>(greatest, 255))) - 1;
    }

    template <class Visit>
    void forEachSample(int top, int rows, const Visit& visit) const {
        for (int y = top; y < top + rows; ++y) {
            const std::uint16_t* pixel = samples_ + std::ptrdiff_t{sizes().top_margin + y} * (sizes().raw_pitch / 2) +
                                         std::ptrdiff_t{sizes().left_margin} * step_;
            for (int x = 0; x < sizes().width; ++x, pixel += step_) {
                std::for_each_n(pixel, bands_, visit);
            }
        }
    }

    void readSensor() {
        const libraw_iparams_t& camera = raw_.imgdata.idata;
        const libraw_colordata_t& levels = raw_.imgdata.color;
        const bool isMosaic = step_ == 1 && camera.filters != 0 && camera.colors > 1;
        // LibRaw numbers the second green as a fourth colour.
        const QString letters = camera.colors > 1 ? QString::fromLatin1(camera.cdesc, 4) : QStringLiteral("Y");
        sensor_.colours = letters.left(isMosaic || camera.colors == 1 ? 4 : bands_);
        sensor_.colours.truncate(sensor_.colours == "RGBG" && (isMosaic || bands_ == 3) ? 3 : 4);

        // Filters repeat after 2, 6, 8 or 16 photosites.
        constexpr int side = 48;
        const auto indexAt = [&](int x, int y) { return isMosaic ? raw_.COLOR(y, x) & 3 : 0; };
        std::vector<double> sums(static_cast<std::size_t>(sensor_.colours.size()));
        std::vector<int> counts(sums.size());
        const auto colourOf = [&](int index) {
            return static_cast<std::uint8_t>(isMosaic ? sensor_.colours.indexOf(letters[index]) : index);
        };
        for (int place = 0; place < side * side; ++place) {
            for (int band = 0; band < bands_; ++band) {
                const int index = indexAt(place % side, place / side) + band;
                sums.at(colourOf(index)) += levels.black + levels.cblack[index] + blackAt(place % side, place / side);
                ++counts.at(colourOf(index));
            }
        }
        std::ranges::transform(sums, counts, std::back_inserter(sensor_.black),
                               [](double sum, int count) { return sum / std::max(1, count); });
        sensor_.white = static_cast<int>(std::min(levels.maximum, 65535U));
        if (const auto limit = *std::ranges::min_element(levels.linear_max);
            limit > 0 && std::cmp_less(limit, sensor_.white)) {
            sensor_.linearLimit = static_cast<int>(limit);
        }
        for (int period = 1; isMosaic && sensor_.period == 0; ++period) {
            bool repeats = side % period == 0;
            sensor_.filters.clear();
            for (int place = 0; repeats && place < side * side; ++place) {
                const int x = place % side;
                const int y = place / side;
                repeats = colourOf(indexAt(x, y)) == colourOf(indexAt(x % period, y % period));
                if (x < period && y < period) {
                    sensor_.filters.push_back(colourOf(indexAt(x, y)));
                }
            }
            sensor_.period = repeats ? period : 0;
        }
    }

    /// What a repeating pattern adds to the black level.
    unsigned blackAt(int x, int y) const {
        const auto& table = raw_.imgdata.color.cblack;
        const std::uint64_t rows = table[4];
        const std::uint64_t columns = table[5];
        return rows * columns > 0 && rows * columns <= std::size(table) - 6
                   ? table[6 + static_cast<unsigned>(y) % rows * columns + static_cast<unsigned>(x) % columns]
                   : 0;
    }

    /// The formats that are not built on TIFF keep their EXIF in places of their own.
    Shot shot() const {
        const libraw_data_t& data = raw_.imgdata;
        // LibRaw takes the camera's clock for local time.
        const QString taken = data.other.timestamp > 0
                                  ? QDateTime::fromSecsSinceEpoch(data.other.timestamp).toString("yyyy-MM-dd HH:mm:ss")
                                  : QString();
        return {data.idata.make,    data.idata.model,    data.lens.Lens,       taken,
                data.other.shutter, data.other.aperture, data.other.iso_speed, data.other.focal_len};
    }

    QString format_;
    LibRaw raw_;
    const std::uint16_t* samples_ = nullptr;
    int step_ = 1; ///< from pixel to pixel
    int bands_ = 1;
    int maxValue_ = 0;
    Sensor sensor_;
};

Rasters openRaw(const ByteSource& source, const QString& format) {
    return {[file = std::make_shared<const RawFile>(source, format)](int) { return file->raster(); }};
}

} // namespace

const Codec* pixelscopeCodec() {
    static constexpr Codec codec{openRaw};
    return &codec;
}

} // namespace pixelscope::io
