#include "core/io/codec.h"
#include "core/support/parallel.h"

#include <Iex.h>
#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfIO.h>
#include <ImfInputPart.h>
#include <ImfMultiPartInputFile.h>
#include <ImfOutputFile.h>
#include <ImfPartType.h>
#include <ImfRgbaFile.h>
#include <ImfThreading.h>

#include <map>

namespace pixelscope::io {
namespace {

/// OpenEXR turns what its streams throw into exceptions of its own, or swallows it. This keeps the cause.
class ExrGuard {
public:
    template <class Body>
    void callback(const Body& body) {
        try {
            body();
        } catch (const FileFault&) {
            failure_ = std::current_exception();
            throw Iex::InputExc("stream");
        }
    }

    template <class Calls>
    auto run(const Calls& calls) {
        failure_ = nullptr;
        try {
            return calls();
        } catch (const Iex::BaseExc& error) {
            check();
            throw damagedFault("OpenEXR: " + QString(error.what()).section("\"\". ", -1));
        }
    }

    void check() const {
        if (failure_) {
            std::rethrow_exception(failure_);
        }
    }

private:
    std::exception_ptr failure_;
};

class ExrInput : public Imf::IStream {
public:
    explicit ExrInput(const ByteSource& source) : IStream(""), source_(source) {}

    bool read(char* to, int count) override {
        guard.callback([&] { source_.read(position_, to, static_cast<std::size_t>(count)); });
        position_ += static_cast<std::uint64_t>(count);
        return position_ < source_.size();
    }
    std::uint64_t tellg() override { return position_; }
    void seekg(std::uint64_t position) override { position_ = position; }

    ExrGuard guard;

private:
    const ByteSource& source_;
    std::uint64_t position_ = 0;
};

class ExrOutput : public Imf::OStream {
public:
    explicit ExrOutput(const FloatImage& image) : OStream(""), image_(image) {}

    void write(const char* bytes, int count) override {
        guard.callback([&] { image_.write({bytes, count}); });
        position_ += static_cast<std::uint64_t>(count);
    }
    std::uint64_t tellp() override { return position_; }
    void seekp(std::uint64_t position) override {
        guard.callback([&] { image_.seek(position_ = position); });
    }

    ExrGuard guard;

private:
    const FloatImage& image_;
    std::uint64_t position_ = 0;
};

/// The channels of a part that make one page.
struct Layer {
    int part;
    QString name;
    QStringList channels;
    bool hasAlpha = false;
    bool isChroma = false; ///< luminance and two coarser differences
};

/// A layer's colours with its alpha, and then each other channel alone.
void addLayers(const Imf::Header& header, int part, bool namesPart, std::vector<Layer>& layers) {
    std::map<QString, QStringList> byPrefix;
    for (auto channel = header.channels().begin(); channel != header.channels().end(); ++channel) {
        const QString name = QString::fromLatin1(channel.name());
        byPrefix[name.left(name.lastIndexOf(u'.') + 1)] << name;
    }
    const QString partName = namesPart && header.hasName() ? QString::fromStdString(header.name()) + u'/' : QString();
    const auto titled = [&](const QString& name) { return partName + QString::fromUtf8(name.toLatin1()); };
    for (auto& entry : byPrefix) {
        const QString& prefix = entry.first;
        QStringList& rest = entry.second;
        const auto take = [&](const char* names) {
            QStringList found;
            for (const QString& name : QString(names).split(u' ')) {
                const qsizetype index = rest.indexOf(prefix + name, 0);
                const auto alike = std::ranges::find_if(
                    rest, [&](const QString& own) { return own.compare(prefix + name, Qt::CaseInsensitive) == 0; });
                if (alike == rest.end()) {
                    return QStringList();
                }
                found << (index >= 0 ? rest[index] : *alike);
            }
            rest.removeIf([&](const QString& name) { return found.contains(name); });
            return found;
        };
        for (const char* colours : {"R G B", "red green blue", "Y RY BY", "X Y Z", "Y"}) {
            // Beside an X, Y is a coordinate.
            if (colours == std::string_view("Y") && rest.contains(prefix + u'X', Qt::CaseInsensitive)) {
                break;
            }
            if (const QStringList channels = take(colours); !channels.isEmpty()) {
                const QStringList alpha = take(colours == std::string_view("red green blue") ? "alpha" : "A");
                layers.push_back({part, titled(prefix.isEmpty() ? channels.join("") : prefix.chopped(1)),
                                  channels + alpha, !alpha.isEmpty(), channels.contains(prefix + "RY")});
                break;
            }
        }
        for (const QString& channel : rest) {
            layers.push_back({part, titled(channel), {channel}});
        }
    }
}

/// Where OpenEXR expects pixel (0, 0) of a buffer that starts at `first`.
char* originOf(void* buffer, const Imath::V2i& first, std::size_t pixelBytes, std::size_t rowBytes) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the address lies outside the buffer
    return reinterpret_cast<char*>(reinterpret_cast<std::uintptr_t>(buffer) -
                                   static_cast<std::size_t>(first.x) * pixelBytes -
                                   static_cast<std::size_t>(first.y) * rowBytes);
}

Raster::Reader startLayer(const ByteSource& source, const Layer& layer, const Raster& raster) {
    const auto input = std::make_shared<ExrInput>(source);
    const auto file = input->guard.run([&] { return std::make_shared<Imf::MultiPartInputFile>(*input, 0); });
    return [input, file, layer, type = raster.type, pixelBytes = raster.pixelBytes(),
            rowBytes = raster.rowBytes()](int top, int rows, std::byte* to) {
        input->guard.run([&] {
            const Imath::V2i first = file->header(layer.part).dataWindow().min + Imath::V2i(0, top);
            Imf::FrameBuffer buffer;
            for (const QString& channel : layer.channels) {
                const Imf::PixelType wanted = type == Stored::U32 ? Imf::UINT : Imf::FLOAT;
                buffer.insert(channel.toLatin1().constData(),
                              Imf::Slice(wanted, originOf(to, first, pixelBytes, rowBytes), pixelBytes, rowBytes));
                to += sizeof(float);
            }
            Imf::InputPart part(*file, layer.part);
            part.setFrameBuffer(buffer);
            part.readPixels(first.y, first.y + rows - 1);
        });
    };
}

Raster::Reader startChroma(const ByteSource& source, const Layer& layer, const Raster& raster) {
    const auto input = std::make_shared<ExrInput>(source);
    const std::string name = layer.channels.front().chopped(1).section(u'.', 0, -2).toLatin1().toStdString();
    const auto file = input->guard.run([&] { return std::make_shared<Imf::RgbaInputFile>(*input, name, 0); });
    return [input, file, width = raster.width, bands = static_cast<std::size_t>(raster.bands)](int top, int rows,
                                                                                               std::byte* to) {
        std::vector<Imf::Rgba> pixels(width * static_cast<std::size_t>(rows));
        input->guard.run([&] {
            const Imath::V2i first = file->dataWindow().min + Imath::V2i(0, top);
            char* const origin = originOf(pixels.data(), first, sizeof(Imf::Rgba), sizeof(Imf::Rgba) * width);
            file->setFrameBuffer(reinterpret_cast<Imf::Rgba*>(origin), 1, width);
            file->readPixels(first.y, first.y + rows - 1);
        });
        for (const Imf::Rgba& pixel : pixels) {
            const std::array<float, 4> samples{pixel.r, pixel.g, pixel.b, pixel.a};
            std::memcpy(to, samples.data(), bands * sizeof(float));
            to += bands * sizeof(float);
        }
    };
}

class ExrFile {
public:
    explicit ExrFile(const ByteSource& source) : source_(source) {
        ExrInput input(source);
        input.guard.run([&] {
            // A cut file is refused, not pieced together.
            const Imf::MultiPartInputFile file(input, 0, false);
            for (int part = 0; part < file.parts(); ++part) {
                if (!file.partComplete(part)) {
                    throw truncatedFault();
                }
                addLayers(headers_.emplace_back(file.header(part)), part, file.parts() > 1, layers_);
            }
        });
        if (layers_.empty()) {
            throw FileFault(Tr::bilingual("The file holds no image."));
        }
    }

    /// Layers that are all alike are channels; the window could not show others together.
    Axes axes() const {
        const auto shapeOf = [&](const Layer& layer) {
            const Imath::V2i size = headerOf(layer).dataWindow().size();
            return std::tuple(size.x, size.y, layer.channels.size());
        };
        const bool alike =
            std::ranges::all_of(layers_, [&](const Layer& layer) { return shapeOf(layer) == shapeOf(layers_[0]); });
        Axes axes = axesOf(alike ? layers_.size() : 1, alike ? 1 : layers_.size(), 1);
        for (int index = 0; axes.size.c > 1 && index < axes.size.c; ++index) {
            axes.channelNames << layers_[static_cast<std::size_t>(index)].name;
        }
        return axes;
    }

    Messages notices() const {
        QStringList names;
        for (const Layer& layer : layers_) {
            names << QStringLiteral("%1 %2").arg(names.size() + 1).arg(layer.name);
        }
        return names.size() > 1 ? Messages{Tr::bilingual("The layers are pages: %1.").arg(names.join(", "))}
                                : Messages();
    }

    Raster raster(int page) const {
        const Layer& layer = layers_[static_cast<std::size_t>(page - 1)];
        const Imf::Header& header = headerOf(layer);
        const Imath::Box2i& window = header.dataWindow();
        Raster raster{static_cast<std::uint64_t>(std::int64_t{window.max.x} - window.min.x + 1),
                      static_cast<std::uint64_t>(std::int64_t{window.max.y} - window.min.y + 1)};
        raster.bands = static_cast<int>(layer.channels.size());
        raster.colours = raster.bands - (layer.hasAlpha ? 1 : 0);
        raster.page.hasAlpha = raster.page.premultiplied = layer.hasAlpha;
        chooseType(layer, raster);
        requireRoomFor(raster, header.compression());
        describe(header, raster);
        const int chunkRows = header.compression() == Imf::DWAB_COMPRESSION ? 256 : 32;
        raster.rowStep = header.hasTileDescription()
                             ? static_cast<int>(std::min<std::uint64_t>(header.tileDescription().ySize, raster.height))
                             : chunkRows;
        raster.start = [this, &layer, raster](const Progress&) {
            return (layer.isChroma ? startChroma : startLayer)(source_, layer, raster);
        };
        return raster;
    }

private:
    const Imf::Header& headerOf(const Layer& layer) const { return headers_[static_cast<std::size_t>(layer.part)]; }

    void chooseType(const Layer& layer, Raster& raster) const {
        const Imf::Header& header = headerOf(layer);
        if (header.hasType() && Imf::isDeepData(header.type())) {
            throw variantFault("OpenEXR, " + QString::fromStdString(header.type()));
        }
        std::array<int, Imf::NUM_PIXELTYPES> counts{};
        for (const QString& name : layer.channels) {
            const Imf::Channel& channel = header.channels()[name.toLatin1().constData()];
            ++counts.at(channel.type);
            if (layer.isChroma ? layer.part > 0 : channel.xSampling != 1 || channel.ySampling != 1) {
                throw variantFault(QStringLiteral("OpenEXR, xSampling %1, ySampling %2")
                                       .arg(channel.xSampling)
                                       .arg(channel.ySampling));
            }
        }
        raster.type = counts[Imf::UINT] == raster.bands && !layer.isChroma ? Stored::U32 : Stored::F32;
        raster.convertedFrom = counts[Imf::UINT] > 0 ? Stored::U32 : counts[Imf::HALF] > 0 ? Stored::F16 : Stored::F32;
        if (layer.isChroma) {
            raster.notices << convertedToRgbNotice("Y/RY/BY");
        }
    }

    /// Only DWA gives more than Deflate does, beside which the others save at most a half.
    void requireRoomFor(const Raster& raster, Imf::Compression compression) const {
        requireSize(raster.width, raster.height);
        const std::uint64_t ratio = compression == Imf::NO_COMPRESSION    ? 1
                                    : compression < Imf::DWAA_COMPRESSION ? 2 * bestDeflateRatio
                                                                          : 128 * bestDeflateRatio;
        source_.require(0, raster.width * raster.height * sizeof(half) / ratio);
    }

    static void describe(const Imf::Header& header, Raster& raster) {
        const Imath::Box2i& data = header.dataWindow();
        if (const Imath::Box2i& display = header.displayWindow(); data != display) {
            const auto textOf = [](const Imath::Box2i& box) {
                return QStringLiteral("(%1, %2)–(%3, %4)").arg(box.min.x).arg(box.min.y).arg(box.max.x).arg(box.max.y);
            };
            raster.notices << Tr::bilingual("The picture is the data window, %1, not the display window, %2.")
                                  .arg(textOf(data), textOf(display));
        }
        if (header.hasTileDescription() && header.tileDescription().mode != Imf::ONE_LEVEL) {
            raster.notices << Tr::bilingual("Copies of the image at lower resolutions are left out.");
            raster.page.unread << Tr::bilingual("copies at lower resolutions");
        }
        const Imf::Header plain;
        for (auto attribute = header.begin(); attribute != header.end(); ++attribute) {
            if (plain.find(attribute.name()) == plain.end() &&
                !QByteArrayList{"type", "tiles", "chunkCount", "name", "version"}.contains(attribute.name())) {
                raster.metadata = {Metadata::Attributes};
            }
        }
    }

    const ByteSource& source_;
    std::vector<Imf::Header> headers_;
    std::vector<Layer> layers_;
};

Rasters openExr(const ByteSource& source, const QString&) {
    const auto file = std::make_shared<const ExrFile>(source);
    return {[file](int page) { return file->raster(page); }, file->axes(), file->notices()};
}

void writeFloats(const FloatImage& image) {
    // For compressing. A reader's threads are ours, and each has one chunk in work at a time.
    static const int threads = (Imf::setGlobalThreadCount(workerCount()), workerCount());
    const std::string names = std::string(image.colours == 1 ? "Y" : "RGB") + (image.hasAlpha ? "A" : "");
    const std::size_t pixelBytes = names.size() * sizeof(float);
    const std::size_t rowBytes = pixelBytes * static_cast<std::size_t>(image.width);
    Imf::Header header(image.width, image.height);
    header.compression() = Imf::ZIP_COMPRESSION;
    for (const char name : names) {
        header.channels().insert(std::string{name}, Imf::Channel(Imf::FLOAT));
    }
    ExrOutput output(image);
    output.guard.run([&] {
        Imf::OutputFile file(output, header, threads);
        constexpr int chunkRows = 16;
        image.forEachBand(chunkRows * threads, [&](std::span<const float> band) {
            Imf::FrameBuffer buffer;
            for (std::size_t index = 0; index < names.size(); ++index) {
                char* const origin =
                    originOf(const_cast<float*>(&band[index]), {0, file.currentScanLine()}, pixelBytes, rowBytes);
                buffer.insert(names.substr(index, 1), Imf::Slice(Imf::FLOAT, origin, pixelBytes, rowBytes));
            }
            file.setFrameBuffer(buffer);
            file.writePixels(static_cast<int>(band.size_bytes() / rowBytes));
        });
    });
    // The table of offsets is written by a destructor.
    output.guard.check();
}

} // namespace

const Codec* pixelscopeCodec() {
    static constexpr Codec codec{openExr, writeFloats};
    return &codec;
}

} // namespace pixelscope::io
