#include "core/io/raster.h"

#include "core/io/png_file.h"

namespace pixelscope::io {
namespace {

Narrowing convertToFloats(Stored type, std::span<const std::byte> from, std::vector<float>& to) {
    to.resize(from.size() / storedBytes(type));
    return withStored(type, [&]<class T>(T) {
        if constexpr (std::is_same_v<T, qfloat16>) {
            qFloatFromFloat16(to.data(), reinterpret_cast<const T*>(from.data()), std::ssize(to));
            return Narrowing::Exact;
        } else {
            return narrowToFloat<T>(from.data(), to.data(), to.size());
        }
    });
}

/// The filters as they lie over the upright image.
void turnFilters(Sensor& sensor, const Orientation& orientation, const Layout& stored) {
    const Sensor asStored = sensor;
    for (int index = 0; index < sensor.period * sensor.period; ++index) {
        const Region at = orientation.storedRegion({index % sensor.period, index / sensor.period, 1, 1}, stored);
        const auto inPeriod = [&](int place) { return place % sensor.period + sensor.period; };
        sensor.filters[static_cast<std::size_t>(index)] = asStored.colourAt(inPeriod(at.x), inPeriod(at.y));
    }
}

class RasterDecoder : public Decoder {
public:
    RasterDecoder(Raster raster, Bands bands) : raster_(std::move(raster)) {
        page = raster_.page;
        page.exif = exifFieldsOf(raster_.shot);
        readExif(raster_.exif, page);
        page.orientation = raster_.page.orientation;
        page.pngColour = raster_.codePoints.isEmpty() ? QByteArray() : pngChunk("cICP", raster_.codePoints);
        for (const Metadata kind : raster_.metadata) {
            page.note(kind);
        }
        for (const Message& text : raster_.notices) {
            notice(text);
        }
        chooseSamples(bands);
        if (page.sensor) {
            turnFilters(*page.sensor, page.orientation, page.layout);
        }

        const int step = std::max(1, raster_.rowStep);
        const int rows = ceilDiv(rowsPerBand(std::max(raster_.rowBytes(), page.layout.rowBytes())), step) * step;
        const bool independent = raster_.rowStep > 0;
        blocks = {page.layout.width,
                  rows,
                  independent,
                  independent ? 0 : 0.9,
                  raster_.rowBytes() * static_cast<std::size_t>(std::min(rows, page.layout.height)),
                  step};
    }

    void decode(const Block& block, int worker) override {
        Worker& own = workers_.at(blocks.independent ? static_cast<std::size_t>(worker) : 0);
        if (!own.read) {
            own.read = raster_.start(block.progress);
        }
        const Region& rows = block.region;
        if (!converts_ && raster_.bands == page.layout.channels) {
            own.read(rows.y, rows.height, block.at(0, rows.y).colour);
            return;
        }
        own.stored.resize(raster_.rowBytes() * static_cast<std::size_t>(rows.height));
        own.read(rows.y, rows.height, own.stored.data());
        if (converts_) {
            noticeNarrowing(convertToFloats(raster_.type, own.stored, own.floats));
        }
        const std::byte* from = converts_ ? std::as_bytes(std::span(own.floats)).data() : own.stored.data();
        const std::size_t bytes = sampleBytes(page.layout.type);
        const std::size_t step = bytes * static_cast<std::size_t>(raster_.bands);
        for (int y = rows.y; y < rows.bottom(); ++y, from += step * raster_.width) {
            const RowTarget to = block.at(0, y);
            copyStrided({from, step}, {to.colour, page.layout.pixelBytes()}, page.layout.pixelBytes(), rows.width);
            if (to.alpha != nullptr) {
                copyStrided({from + step - bytes, step}, {to.alpha, bytes}, bytes, rows.width);
            }
        }
    }

private:
    struct Worker {
        Raster::Reader read;
        std::vector<std::byte> stored;
        std::vector<float> floats;
    };

    void chooseSamples(Bands bands) {
        const int besideAlpha = raster_.bands - (page.hasAlpha ? 1 : 0);
        if (bands == Bands::All && raster_.bands > maxBands) {
            throw FileFault(
                Tr::bilingual("A pixel has %1 bands, and at most %2 can be read.").arg(raster_.bands, maxBands));
        }
        const SampleType type = raster_.type == Stored::U8    ? SampleType::U8
                                : raster_.type == Stored::U16 ? SampleType::U16
                                                              : SampleType::F32;
        setLayout(raster_.width, raster_.height, bands == Bands::All ? besideAlpha : raster_.colours, type);
        page.layout.maxValue = raster_.maxValue.value_or(fullScale(type));
        page.storedBands = raster_.bands;
        page.bandsLeftOut = besideAlpha - page.layout.channels;
        converts_ = type == SampleType::F32 && raster_.type != Stored::F32;
        if (const Stored own = raster_.convertedFrom.value_or(raster_.type);
            type == SampleType::F32 && own != Stored::F32) {
            notice(Tr::bilingual("Samples of type %1 are converted to f32.").arg(nameOf(own)));
            page.unread << Tr::bilingual("samples of type %1").arg(nameOf(own));
        }
        noticeBandsLeftOut(page.bandsLeftOut);
    }

    Raster raster_;
    bool converts_ = false;
    std::array<Worker, mostWorkers> workers_;
};

} // namespace

Pages rasterPages(Rasters rasters) {
    return {[open = std::move(rasters.open)](int page, Bands bands) {
                return std::make_unique<RasterDecoder>(open(page), bands);
            },
            rasters.axes, rasters.notices};
}

} // namespace pixelscope::io
