#include "core/io/tiff.h"

#include <QFloat16>
#include <QRegularExpression>

namespace pixelscope::io {
namespace {

/// Photoshop's 24 bits: a sign, an exponent of 7 bits and a fraction of 16.
float fromFloat24(std::uint32_t bits) {
    const int exponent = static_cast<int>(bits >> 16 & 0x7F);
    const auto fraction = static_cast<float>(bits & 0xFFFF);
    const float special = fraction == 0 ? INFINITY : NAN;
    const float size = exponent == 0x7F
                           ? special
                           : std::ldexp(fraction + (exponent > 0 ? 65536.0F : 0.0F), std::max(exponent, 1) - 79);
    return bits >> 23 != 0 ? -size : size;
}

using Triple = std::array<float, 3>;

Triple transformed(const std::array<Triple, 3>& matrix, const Triple& colour) {
    const auto dot = [&](const Triple& row) { return row[0] * colour[0] + row[1] * colour[1] + row[2] * colour[2]; };
    return {dot(matrix[0]), dot(matrix[1]), dot(matrix[2])};
}

/// To linear values on the primaries of sRGB, with white at equal X, Y and Z, as LogLuv has it.
Triple rgbFromXyz(const Triple& xyz) {
    return transformed({{{2.690F, -1.276F, -0.414F}, {-1.022F, 1.978F, 0.044F}, {0.061F, -0.224F, 1.163F}}}, xyz);
}

/// From CIELAB under D50 to sRGB in 0..1.
Triple rgbFromLab(float lightness, float a, float b) {
    const auto expand = [](float root) {
        return root > 6.0F / 29 ? root * root * root : (116 * root - 16) * 27 / 24389;
    };
    const float root = (lightness + 16) / 116;
    Triple rgb = transformed({{{3.1338561F, -1.6168667F, -0.4906146F},
                               {-0.9787684F, 1.9161415F, 0.0334540F},
                               {0.0719453F, -0.2289914F, 1.4052427F}}},
                             {0.96422F * expand(root + a / 500), expand(root), 0.82521F * expand(root - b / 200)});
    for (float& value : rgb) {
        value = std::clamp(value, 0.0F, 1.0F);
        value = value <= 0.0031308F ? 12.92F * value : 1.055F * std::pow(value, 1 / 2.4F) - 0.055F;
    }
    return rgb;
}

int photometricOf(const TiffHandle& tiff) {
    // Without the tag, a fax is white at zero and all else is black.
    const bool bilevel = tiff.field<std::uint16_t>(TIFFTAG_BITSPERSAMPLE) == 1;
    return tiff.field<std::uint16_t>(TIFFTAG_PHOTOMETRIC, bilevel ? PHOTOMETRIC_MINISWHITE : PHOTOMETRIC_MINISBLACK);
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
        return imageJ.contains(setting) && imageJ.contains(QRegularExpression("(?m)^" + setting + R"((\.0*)?\s*$)"));
    };
    if (kind_ == Kind::Unsigned && bits == 16 && says("cf=0") && says("c0=-32768") && says("c1=1")) {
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

Narrowing TiffSamples::convert(const std::byte* from, std::byte* to, std::size_t count, double nodata) const {
    if (type() != SampleType::F32) {
        type() == SampleType::U8 ? unpackBits(from, bits_, reinterpret_cast<std::uint8_t*>(to), count)
                                 : unpackBits(from, bits_, reinterpret_cast<std::uint16_t*>(to), count);
        return Narrowing::Exact;
    }
    auto* const floats = reinterpret_cast<float*>(to);
    const bool isSigned = kind_ == Kind::Signed;
    if (bits_ == 64) {
        return kind_ == Kind::Float ? narrowToFloat<double>(from, floats, count, nodata)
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
        return Narrowing::Exact;
    }
    if (bits_ == 16 && isSigned) {
        return narrowToFloat<std::int16_t>(from, floats, count);
    }
    if (bits_ == 16) {
        qFloatFromFloat16(floats, reinterpret_cast<const qfloat16*>(from), static_cast<qsizetype>(count));
        return Narrowing::Exact;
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
        return Narrowing::Exact;
    }
    return narrowToFloat<std::int64_t>(reinterpret_cast<const std::byte*>(words.data()), floats, count);
}

TiffPixels::TiffPixels(const TiffHandle& tiff, const QString& imageJ, Bands wanted)
    : photometric_(photometricOf(tiff)),
      hasDisplayTable_(!imageJ.isEmpty() &&
                       (photometric_ == PHOTOMETRIC_PALETTE || photometric_ == PHOTOMETRIC_MINISWHITE)),
      samples_(tiff.field<std::uint16_t>(TIFFTAG_SAMPLEFORMAT), tiff.field<std::uint16_t>(TIFFTAG_BITSPERSAMPLE),
               imageJ),
      bands_(tiff.field<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL)),
      planar_(bands_ > 1 && tiff.field<std::uint16_t>(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE) {
    std::uint16_t extraCount = 0;
    const std::uint16_t* extras = nullptr;
    TIFFGetFieldDefaulted(tiff.get(), TIFFTAG_EXTRASAMPLES, &extraCount, &extras);
    std::vector<std::uint16_t> alphas;
    for (std::uint16_t band = 0; band < static_cast<std::uint16_t>(bands_); ++band) {
        const int extra = band + extraCount - static_cast<int>(bands_);
        const bool isAlpha = band > 0 && extra >= 0 && extras[extra] != EXTRASAMPLE_UNSPECIFIED;
        (isAlpha ? alphas : used_).push_back(band);
    }
    chooseModel(tiff, used_.size());
    hasOtherBands_ =
        model_ == Model::Cmyk || (model_ != Model::YCbCr && bands_ > colourBands_ + (alphas.empty() ? 0 : 1));
    if (wanted == Bands::All && hasOtherBands_) {
        if (bands_ > maxBands) {
            throw FileFault(Tr::bilingual("A pixel has %1 bands, and at most %2 can be read.").arg(bands_, maxBands));
        }
        used_.insert(used_.end(), alphas.begin() + (alphas.empty() ? 0 : 1), alphas.end());
        colourBands_ = used_.size();
        channels_ = static_cast<int>(colourBands_);
        model_ = model_ == Model::Inverted ? model_ : Model::Plain;
    }
    used_.resize(colourBands_);
    if (!alphas.empty() && model_ != Model::YCbCr) {
        used_.push_back(alphas.front());
        premultiplied_ = extras[alphas.front() + extraCount - static_cast<int>(bands_)] == EXTRASAMPLE_ASSOCALPHA;
    }
}

void TiffPixels::chooseModel(const TiffHandle& tiff, std::size_t colourBands) {
    channels_ = colourBands >= 3 ? 3 : 1;
    colourBands_ = static_cast<std::size_t>(channels_);
    const bool integer = samples_.type() != SampleType::F32;
    const bool isLab = photometric_ == PHOTOMETRIC_CIELAB || photometric_ == PHOTOMETRIC_ICCLAB;
    if (hasDisplayTable_) {
        model_ = Model::Plain;
    } else if (photometric_ == PHOTOMETRIC_MINISWHITE) {
        model_ = Model::Inverted;
    } else if (photometric_ == PHOTOMETRIC_PALETTE && integer) {
        model_ = Model::Palette;
        readPalette(tiff);
        channels_ = palette_.channels();
        colourBands_ = 1;
    } else if (photometric_ == PHOTOMETRIC_SEPARATED && colourBands >= 4 &&
               tiff.field<std::uint16_t>(TIFFTAG_INKSET, INKSET_CMYK) == INKSET_CMYK) {
        model_ = Model::Cmyk;
        colourBands_ = 4;
    } else if (isLab && channels_ == 3 && integer && samples_.isNative()) {
        model_ = Model::Lab;
    } else if (photometric_ == PHOTOMETRIC_LOGLUV && channels_ == 3 && !integer) {
        model_ = Model::Xyz;
    } else if (photometric_ == PHOTOMETRIC_YCBCR && channels_ == 3) {
        const bool byLibjpeg = tiff.field<std::uint16_t>(TIFFTAG_COMPRESSION) == COMPRESSION_JPEG && !planar_;
        model_ = byLibjpeg ? Model::Plain : Model::YCbCr;
        if (!byLibjpeg && (!integer || samples_.bits() != 8)) {
            throw variantFault("TIFF, YCbCr, " + samples_.name());
        }
    } else if (photometric_ == PHOTOMETRIC_PALETTE || (photometric_ > PHOTOMETRIC_SEPARATED && channels_ == 3)) {
        throw variantFault(
            QStringLiteral("TIFF, PhotometricInterpretation %1, %2").arg(photometric_).arg(samples_.name()));
    }
}

void TiffPixels::readPalette(const TiffHandle& tiff) {
    const std::uint16_t* red = nullptr;
    const std::uint16_t* green = nullptr;
    const std::uint16_t* blue = nullptr;
    if (TIFFGetField(tiff.get(), TIFFTAG_COLORMAP, &red, &green, &blue) == 0) {
        throw damagedFault("ColorMap");
    }
    const int count = 1 << samples_.bits();
    // Some programs store 8-bit entries, whose high bytes would all be black.
    const int greatest = std::max({*std::max_element(red, red + count), *std::max_element(green, green + count),
                                   *std::max_element(blue, blue + count)});
    const auto level = [&](int entry) { return static_cast<std::uint8_t>(greatest > 255 ? entry >> 8 : entry); };
    for (int index = 0; index < count; ++index) {
        palette_.entries.push_back({level(red[index]), level(green[index]), level(blue[index]), 255});
    }
}

template <class T>
void TiffPixels::convertColour(const BandRows<T>& bands, int width, T* to) const {
    const auto pixels = static_cast<std::size_t>(width);
    const auto at = [&](std::size_t band, std::size_t x) { return bands.first[band][x * bands.step]; };
    const auto fill = [&](const auto& colourAt) {
        for (std::size_t x = 0; x < pixels; ++x) {
            to = std::ranges::transform(colourAt(x), to, sampleNearest<T>).out;
        }
    };
    const double white = samples_.maxValue();
    if (model_ == Model::Cmyk) {
        fill([&](std::size_t x) {
            const double light = (white - at(3, x)) / white;
            return std::array{(white - at(0, x)) * light, (white - at(1, x)) * light, (white - at(2, x)) * light};
        });
    } else if (model_ == Model::Xyz) {
        fill([&](std::size_t x) {
            return rgbFromXyz(
                {static_cast<float>(at(0, x)), static_cast<float>(at(1, x)), static_cast<float>(at(2, x))});
        });
    } else if (model_ == Model::Lab) {
        // a and b span -128..128: in two's complement, or in ICC's encoding with an offset.
        const auto axis = [&](double stored) {
            const double value = stored * 256 / (white + 1);
            return static_cast<float>(photometric_ == PHOTOMETRIC_ICCLAB ? value - 128
                                      : value < 128                      ? value
                                                                         : value - 256);
        };
        fill([&](std::size_t x) {
            const Triple rgb = rgbFromLab(static_cast<float>(at(0, x) * 100.0 / white), axis(at(1, x)), axis(at(2, x)));
            return std::array{rgb[0] * white, rgb[1] * white, rgb[2] * white};
        });
    } else {
        for (std::size_t band = 0; band < colourBands_; ++band) {
            copyStrided({reinterpret_cast<const std::byte*>(bands.first[band]), bands.step * sizeof(T)},
                        {reinterpret_cast<std::byte*>(to + band), colourBands_ * sizeof(T)}, sizeof(T), width);
        }
        const std::span row(to, pixels * colourBands_);
        if (model_ == Model::Inverted) {
            const auto sum = static_cast<T>(samples_.inversionSum());
            std::ranges::transform(row, to, [sum](T value) { return static_cast<T>(sum - value); });
        }
        if (isStretched()) {
            const auto factor = static_cast<T>(255 / white);
            std::ranges::transform(row, to, [factor](T value) { return static_cast<T>(value * factor); });
        }
    }
}

template <class T>
void TiffPixels::convertAlpha(const BandRows<T>& bands, int width, std::byte* to) const {
    const T* const alpha = bands.first[colourBands_];
    // Integers that became floats are still opaque at their greatest value.
    const double sum = samples_.inversionSum();
    const double factor = maxValue() / (sum > 0 ? sum : std::ldexp(1.0, samples_.bits() - 1));
    if (factor == 1) {
        copyStrided({reinterpret_cast<const std::byte*>(alpha), bands.step * sizeof(T)}, {to, sizeof(T)}, sizeof(T),
                    width);
        return;
    }
    for (std::size_t x = 0; x < static_cast<std::size_t>(width); ++x) {
        const double value = alpha[x * bands.step] * factor;
        if (type() == SampleType::F32) {
            reinterpret_cast<float*>(to)[x] = static_cast<float>(value);
        } else {
            to[x] = std::byte{sampleNearest<std::uint8_t>(value)};
        }
    }
}

Narrowing TiffPixels::convert(std::span<const std::byte* const> rows, int width, double nodata, RowTarget to,
                              std::vector<std::byte>& scratch) const {
    Narrowing worst = Narrowing::Exact;
    withSampleType(samples_.type(), [&]<class T>(T) {
        BandRows<T> bands{{}, planar_ ? 1 : bands_};
        const std::size_t count = bands.step * static_cast<std::size_t>(width);
        scratch.resize(samples_.isNative() ? 0 : rows.size() * count * sizeof(T));
        for (std::size_t plane = 0; plane < rows.size(); ++plane) {
            bands.first[plane] =
                reinterpret_cast<const T*>(samples_.isNative() ? rows[plane] : &scratch[plane * count * sizeof(T)]);
            if (!samples_.isNative()) {
                worst =
                    std::max(worst, samples_.convert(rows[plane], &scratch[plane * count * sizeof(T)], count, nodata));
            }
        }
        if (const T* const row = bands.first[0]; !planar_) {
            std::ranges::transform(used_, bands.first.begin(), [&](std::uint16_t band) { return row + band; });
        }

        if (model_ != Model::Palette) {
            convertColour(bands, width, reinterpret_cast<T*>(to.colour));
        } else if constexpr (std::is_integral_v<T>) {
            palette_.lookUp(bands.first[0], bands.step, width, channels_, {to.colour, nullptr});
        }
        if (to.alpha != nullptr) {
            convertAlpha(bands, width, to.alpha);
        }
    });
    return worst;
}

} // namespace pixelscope::io
