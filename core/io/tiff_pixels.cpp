#include "core/io/tiff.h"

namespace pixelscope::io {
namespace {

using Triple = std::array<float, 3>;

Triple transformed(const std::array<Triple, 3>& matrix, const Triple& colour) {
    Triple result{};
    std::ranges::transform(matrix, result.begin(), [&](const Triple& row) {
        return row[0] * colour[0] + row[1] * colour[1] + row[2] * colour[2];
    });
    return result;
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

template <class T>
T sampleNearest(double value) {
    return static_cast<T>(std::is_integral_v<T> ? value + 0.5 : value);
}

int photometricOf(const TiffHandle& tiff) {
    // Without the tag, a fax is white at zero and all else is black.
    const bool bilevel = tiff.field<std::uint16_t>(TIFFTAG_BITSPERSAMPLE) == 1;
    return tiff.field<std::uint16_t>(TIFFTAG_PHOTOMETRIC, bilevel ? PHOTOMETRIC_MINISWHITE : PHOTOMETRIC_MINISBLACK);
}

} // namespace

TiffPixels::TiffPixels(const TiffHandle& tiff, const TiffPage& page)
    : photometric_(photometricOf(tiff)),
      hasDisplayTable_(!page.imageJ.isEmpty() &&
                       (photometric_ == PHOTOMETRIC_PALETTE || photometric_ == PHOTOMETRIC_MINISWHITE)),
      samples_(tiff.field<std::uint16_t>(TIFFTAG_SAMPLEFORMAT), tiff.field<std::uint16_t>(TIFFTAG_BITSPERSAMPLE),
               page.imageJ),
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
void TiffPixels::convertColour(const Bands<T>& bands, int width, T* to) const {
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
void TiffPixels::convertAlpha(const Bands<T>& bands, int width, std::byte* to) const {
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

bool TiffPixels::convert(std::span<const std::byte* const> rows, int width, RowTarget to,
                         std::vector<std::byte>& scratch) const {
    bool exact = true;
    withSampleType(samples_.type(), [&]<class T>(T) {
        Bands<T> bands{{}, planar_ ? 1 : bands_};
        const std::size_t count = bands.step * static_cast<std::size_t>(width);
        std::array<const T*, 5> planes{};
        scratch.resize(samples_.isNative() ? 0 : rows.size() * count * sizeof(T));
        for (std::size_t plane = 0; plane < rows.size(); ++plane) {
            const std::byte* row = rows[plane];
            if (!samples_.isNative()) {
                std::byte* const converted = &scratch[plane * count * sizeof(T)];
                exact &= samples_.convert(row, converted, count);
                row = converted;
            }
            planes[plane] = reinterpret_cast<const T*>(row);
        }
        for (std::size_t band = 0; band < used_.size(); ++band) {
            bands.first[band] = planar_ ? planes[band] : planes[0] + used_[band];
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
    return exact;
}

} // namespace pixelscope::io
