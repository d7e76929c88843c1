#pragma once

#include "core/image/layout.h"

#include <memory>
#include <span>

namespace pixelscope {

/// Colour samples at their stored depth. Immutable, so copies share them and any thread may read them.
class Image {
public:
    const Layout& layout() const { return data_->layout; }
    int width() const { return layout().width; }
    int height() const { return layout().height; }
    int channels() const { return layout().channels; }
    SampleType type() const { return layout().type; }
    Region bounds() const { return layout().bounds(); }

    std::span<const std::byte> bytes() const { return {data_->samples.get(), layout().bytes()}; }

    /// `T` is the sample type, or std::byte.
    template <class T>
    const T* row(int y) const {
        return reinterpret_cast<const T*>(data_->samples.get() + layout().rowBytes() * static_cast<std::size_t>(y));
    }

    /// One stored value, whatever its type. For readouts and tests, not for loops over an image.
    double sample(int x, int y, int channel) const;

    /// Shared by copies and expires with the last of them: the key under which a device keeps its upload.
    std::weak_ptr<const void> identity() const { return data_; }
    bool isCopyOf(const Image& other) const { return data_ == other.data_; }

    /// Equal layouts and equal bits.
    bool operator==(const Image& other) const;

private:
    friend class Canvas;
    struct Data {
        Layout layout;
        std::shared_ptr<const std::byte> samples;
    };
    explicit Image(std::shared_ptr<const Data> data) : data_(std::move(data)) {}

    std::shared_ptr<const Data> data_;
};

/// An image being written. Its samples start uninitialised.
class Canvas {
public:
    explicit Canvas(const Layout& layout);
    Canvas(Canvas&&) = default;
    Canvas& operator=(Canvas&&) = default;

    const Layout& layout() const { return layout_; }
    std::span<std::byte> bytes() { return {samples_.get(), layout_.bytes()}; }

    template <class T>
    T* row(int y) {
        return reinterpret_cast<T*>(samples_.get() + layout_.rowBytes() * static_cast<std::size_t>(y));
    }

    /// Shares the samples, without a copy. Write to the canvas again only when that image is no longer used.
    Image image() const { return topRows(layout_.height); }
    Image topRows(int rows) const;

private:
    Layout layout_;
    std::shared_ptr<std::byte> samples_;
};

} // namespace pixelscope
