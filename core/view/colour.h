#pragma once

#include "core/image/image.h"
#include "core/support/path_text.h"

namespace pixelscope {

/// Linear values are raised to one over this before they are cut to 8 bits, which would otherwise lose the shadows.
constexpr double gammaForLinear = 2.2;

/// From the colours that a file describes to those of a monitor, through Little CMS. For any thread.
class ColourTransform {
public:
    /// Whether it has an ICC profile, or chunks that stand for one. Any other picture is taken to be sRGB.
    static bool isDescribed(const Picture& picture);

    /// `monitor` is an ICC profile, or empty for sRGB.
    explicit ColourTransform(const Picture& picture, const QByteArray& monitor = {});

    /// False for a description that is damaged, unknown or of other channels. Pixels then stay as they are.
    bool works() const { return transform_ != nullptr; }
    /// The samples are in proportion to light, and must be given gammaForLinear first.
    bool isLinear() const { return linear_; }
    const QString& sourceName() const { return sourceName_; }
    const QString& monitorName() const { return monitorName_; }

    /// To pixels of 0xAARRGGBB.
    void apply(std::span<std::uint32_t> pixels) const;

private:
    std::shared_ptr<void> transform_;
    bool linear_ = false;
    QString sourceName_;
    QString monitorName_;
};

/// Throws InputError unless the file is the ICC profile of an RGB device.
QByteArray loadMonitorProfile(const Path& path);

} // namespace pixelscope
