#include "core/io/tiff.h"

#include <QFloat16>
#include <QRegularExpression>

#include <limits>

namespace pixelscope::io {
namespace {

template <class T>
bool narrowToFloat(const std::byte* from, float* to, std::size_t count) {
    // Holds every stored value exactly.
    using Wide = std::conditional_t<std::is_integral_v<T> && sizeof(T) == 8, long double, double>;
    bool exact = true;
    for (std::size_t index = 0; index < count; ++index) {
        T value{};
        std::memcpy(&value, from + index * sizeof(T), sizeof(T));
        to[index] = static_cast<float>(value);
        exact &= static_cast<Wide>(to[index]) == static_cast<Wide>(value) || std::isnan(to[index]);
    }
    return exact;
}

/// Photoshop's 24 bits: a sign, an exponent of 7 bits and a fraction of 16.
float fromFloat24(std::uint32_t bits) {
    const int exponent = static_cast<int>(bits >> 16 & 0x7F);
    const auto fraction = static_cast<float>(bits & 0xFFFF);
    const float special =
        fraction == 0 ? std::numeric_limits<float>::infinity() : std::numeric_limits<float>::quiet_NaN();
    const float size = exponent == 0x7F
                           ? special
                           : std::ldexp(fraction + (exponent > 0 ? 65536.0F : 0.0F), std::max(exponent, 1) - 79);
    return bits >> 23 != 0 ? -size : size;
}

} // namespace

TiffSamples::TiffSamples(int format, int bits, const QString& imageJ)
    : kind_(format == SAMPLEFORMAT_IEEEFP ? Kind::Float
            : format == SAMPLEFORMAT_INT  ? Kind::Signed
                                          : Kind::Unsigned),
      bits_(bits) {
    const bool known = bits == 64 || (bits >= 1 && bits <= 32 && (kind_ != Kind::Float || (bits > 8 && bits % 8 == 0)));
    if (!known || format > SAMPLEFORMAT_VOID) {
        throw variantFault(QStringLiteral("TIFF, SampleFormat %1, BitsPerSample %2").arg(format).arg(bits));
    }
    const auto says = [&](const QString& setting) {
        return imageJ.contains(QRegularExpression("(?m)^" + setting + R"((\.0*)?\s*$)"));
    };
    if (kind_ == Kind::Unsigned && bits == 16 && !imageJ.isEmpty() && says("cf=0") && says("c0=-32768") &&
        says("c1=1")) {
        kind_ = Kind::Offset;
    }
}

std::optional<std::uint64_t> TiffSamples::wordOf(double value) const {
    if (kind_ != Kind::Float) {
        const double least = kind_ == Kind::Signed ? -std::ldexp(1.0, bits_ - 1) : 0;
        const double past = least + std::ldexp(1.0, bits_);
        // The greatest integer of 64 bits has been rounded up.
        if (value != std::floor(value) || value < least || value > past - 1) {
            return {};
        }
        value = std::min(value, std::nextafter(past, 0));
        return value < 0 ? static_cast<std::uint64_t>(static_cast<std::int64_t>(value))
                         : static_cast<std::uint64_t>(value);
    }
    if (bits_ == 64 || value == 0) {
        return std::bit_cast<std::uint64_t>(value);
    }
    const auto single = static_cast<float>(value);
    const qfloat16 half(single);
    if (bits_ == 24 || std::isinf(bits_ == 16 ? static_cast<float>(half) : single) != std::isinf(value)) {
        return {};
    }
    return bits_ == 16 ? std::bit_cast<std::uint16_t>(half) : std::bit_cast<std::uint32_t>(single);
}

std::vector<std::byte> TiffSamples::rowOf(double value, std::size_t count) const {
    const std::optional<std::uint64_t> word = wordOf(value);
    const auto bits = static_cast<std::size_t>(bits_);
    const bool lowByteFirst = bits % 8 == 0 && std::endian::native == std::endian::little;
    std::vector<std::byte> row(word ? ceilDiv<std::size_t>(count * bits, 8) : 0);
    for (std::size_t at = 0; word && at < count * bits; ++at) {
        const std::size_t bit = lowByteFirst ? at % bits ^ 7 : bits - 1 - at % bits;
        row[at / 8] |= static_cast<std::byte>((*word >> bit & 1) << (7 - at % 8));
    }
    return row;
}

bool TiffSamples::convert(const std::byte* from, std::byte* to, std::size_t count) const {
    if (type() == SampleType::U8) {
        unpackBits(from, bits_, reinterpret_cast<std::uint8_t*>(to), count);
        return true;
    }
    if (type() == SampleType::U16) {
        unpackBits(from, bits_, reinterpret_cast<std::uint16_t*>(to), count);
        return true;
    }
    auto* const floats = reinterpret_cast<float*>(to);
    const bool isSigned = kind_ == Kind::Signed;
    if (bits_ == 64) {
        return kind_ == Kind::Float ? narrowToFloat<double>(from, floats, count)
               : isSigned           ? narrowToFloat<std::int64_t>(from, floats, count)
                                    : narrowToFloat<std::uint64_t>(from, floats, count);
    }
    if (bits_ == 32) {
        return isSigned ? narrowToFloat<std::int32_t>(from, floats, count)
                        : narrowToFloat<std::uint32_t>(from, floats, count);
    }
    if (kind_ == Kind::Offset) {
        narrowToFloat<std::uint16_t>(from, floats, count);
        std::transform(floats, floats + count, floats, [](float stored) { return stored - 32768; });
        return true;
    }
    if (bits_ == 16 && isSigned) {
        return narrowToFloat<std::int16_t>(from, floats, count);
    }
    if (bits_ == 16) {
        qFloatFromFloat16(floats, reinterpret_cast<const qfloat16*>(from), static_cast<qsizetype>(count));
        return true;
    }

    std::vector<std::int64_t> words(count);
    unpackBits(from, bits_, words.data(), count);
    for (std::int64_t& word : words) {
        // libtiff puts three bytes in this machine's order; all other odd sizes are packed from the top bit.
        if (bits_ == 24 && std::endian::native == std::endian::little) {
            word = (word & 0xFF) << 16 | (word & 0xFF00) | word >> 16;
        }
        if (isSigned && word >> (bits_ - 1) != 0) {
            word -= std::int64_t{1} << bits_;
        }
    }
    if (kind_ == Kind::Float) {
        std::ranges::transform(words, floats,
                               [](std::int64_t word) { return fromFloat24(static_cast<std::uint32_t>(word)); });
        return true;
    }
    return narrowToFloat<std::int64_t>(reinterpret_cast<const std::byte*>(words.data()), floats, count);
}

} // namespace pixelscope::io
