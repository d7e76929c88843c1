#pragma once

#include "core/image/layout.h"
#include "core/image/pixel_memory.h"
#include "core/support/message.h"
#include "core/support/progress.h"

#include <QByteArray>

#include <atomic>
#include <optional>
#include <span>

namespace pixelscope {

/// Colour samples at their stored depth. Immutable, so copies share them and any thread may read them.
/// A GPU's result stays on the GPU until it is first read, which can throw DeviceError.
class Image {
public:
    using Fetch = std::function<void(const Progress&)>;

    const Layout& layout() const { return data_->layout; }
    int width() const { return layout().width; }
    int height() const { return layout().height; }
    int channels() const { return layout().channels; }
    SampleType type() const { return layout().type; }
    Region bounds() const { return layout().bounds(); }

    std::span<const std::byte> bytes() const { return {row<std::byte>(0), layout().bytes()}; }

    /// `T` is the sample type, or std::byte.
    template <class T>
    const T* row(int y) const {
        if (!isOnHost()) [[unlikely]] {
            fetch({});
        }
        return reinterpret_cast<const T*>(data_->samples + data_->rowBytes * static_cast<std::size_t>(y));
    }

    /// One stored value, whatever its type. For readouts and tests, not for loops over an image.
    double sample(int x, int y, int channel) const;

    bool isOnHost() const { return data_->onHost.load(std::memory_order_acquire); }
    /// Does what the first read would, but can be cancelled.
    void fetch(const Progress& progress) const;

    /// Shared by copies and expires with the last of them: the key under which a device keeps its copy.
    std::weak_ptr<const void> identity() const { return data_; }
    const std::shared_ptr<PixelMemory>& memory() const { return data_->memory; }

    bool isCopyOf(const Image& other) const { return data_ == other.data_; }

    /// Equal layouts and equal bits.
    bool operator==(const Image& other) const;

private:
    friend class Canvas;

    struct Data {
        Layout layout;
        std::shared_ptr<PixelMemory> memory;
        Fetch fetch;
        std::atomic<bool> onHost = !fetch;
        const std::byte* samples = memory->data();
        std::size_t rowBytes = layout.rowBytes();
        std::mutex mutex = {};
    };

    Image(const Layout& layout, std::shared_ptr<PixelMemory> memory, Fetch fetch);

    std::shared_ptr<Data> data_;
};

/// An image being written. Its samples start uninitialised.
class Canvas {
public:
    explicit Canvas(const Layout& layout) : Canvas(layout, std::make_shared<PixelMemory>(layout.bytes())) {}
    Canvas(const Layout& layout, std::shared_ptr<PixelMemory> memory) : layout_(layout), memory_(std::move(memory)) {}
    Canvas(Canvas&&) = default;
    Canvas& operator=(Canvas&&) = default;

    const Layout& layout() const { return layout_; }
    std::span<std::byte> bytes() { return {memory_->data(), layout_.bytes()}; }

    template <class T>
    T* row(int y) {
        return reinterpret_cast<T*>(memory_->data() + layout_.rowBytes() * static_cast<std::size_t>(y));
    }

    /// Shares the samples, without a copy. Write to the canvas again only when that image is no longer used.
    /// `fetch` completes them before they are read.
    Image image(Image::Fetch fetch = {}) const { return {layout_, memory_, std::move(fetch)}; }
    Image topRows(int rows) const { return {layout_.resized(layout_.width, rows), memory_, {}}; }

private:
    Layout layout_;
    std::shared_ptr<PixelMemory> memory_;
};

/// With as many channels or more, of as wide a type or wider. Grey is repeated, and u8 becomes u16 times 257.
Layout widened(const Layout& layout, int channels, SampleType type);
Image widened(const Image& image, int channels, SampleType type);

/// One channel, as grey.
Image channelOf(const Image& image, int channel);
/// The channels of images of one size and type, one after the other.
Image joinedChannels(const std::vector<Image>& images);

/// What a pixel spans in the world.
struct PixelSize {
    double x = 1;
    double y = 1;
    std::optional<double> z = {}; ///< from one slice to the next
    QString unit = {};            ///< such as "µm"

    bool operator==(const PixelSize&) const = default;
};

/// The camera sensor whose own values an image holds.
struct Sensor {
    /// In a mosaic: which of the colours the photosite has.
    std::uint8_t colourAt(int x, int y) const {
        const int place = y % period * period + x % period;
        return filters[static_cast<std::size_t>(place)];
    }

    QString colours = {};                   ///< a letter for each, as in "RGB"
    std::vector<double> black = {};         ///< of each colour: its value without light
    int white = 0;                          ///< from here on, a value is clipped
    std::optional<int> linearLimit = {};    ///< below white: up to where the camera calls its response linear
    int period = 0;                         ///< of a mosaic, both ways; 0 where the colours are the image's channels
    std::vector<std::uint8_t> filters = {}; ///< of one period, row by row
};

/// An image with what travels beside its colour samples.
struct Picture {
    Image image;
    std::optional<Image> alpha = {};   ///< one channel, of the image's size; its maxValue is opaque
    QByteArray colourProfile = {};     ///< ICC, or empty
    bool premultiplied = false;        ///< the colours have been multiplied by alpha
    Messages metadata = {};            ///< names what else the source holds, which no saved file will
    std::optional<double> nodata = {}; ///< the value of a sample that is missing
    std::optional<PixelSize> pixelSize = {};
    QByteArray pngColour = {}; ///< a PNG's cICP, sRGB, gAMA and cHRM chunks, as they are stored
    bool ofBands = false;      ///< its channels, up to maxBands, are bands of the file and not colours
    std::optional<Sensor> sensor = {};
};

} // namespace pixelscope
