#pragma once

#include "core/image/layout.h"

#include <QString>

#include <optional>
#include <vector>

namespace pixelscope::io {

/// How a TIFF file stores one sample, and how that becomes one of our three types.
class TiffSamples {
public:
    /// From the SampleFormat and BitsPerSample tags. Throws FileFault for what it cannot convert.
    TiffSamples(int format, int bits);

    int bits() const { return bits_; }
    SampleType type() const;
    int maxValue() const { return type() == SampleType::F32 ? 1 : (1 << bits_) - 1; }

    /// Whether libtiff delivers them as type() already.
    bool isNative() const;

    /// Such as "i16" or "f64".
    QString name() const;

    /// The sum of a value and its inverse.
    double inversionSum() const;

    /// Converts samples that are not native. Returns whether every value stayed the same.
    bool convert(const std::byte* from, std::byte* to, std::size_t count) const;

    /// `count` samples of that value, as libtiff would deliver them. Empty if no sample can have it.
    std::vector<std::byte> rowOf(double value, std::size_t count) const;

private:
    std::optional<std::uint64_t> wordOf(double value) const;

    enum class Kind { Unsigned, Signed, Float };

    Kind kind_;
    int bits_;
};

} // namespace pixelscope::io
