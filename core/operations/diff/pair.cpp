#include "core/operations/diff/pair.h"

#include "core/operations/subtract/loops.h"
#include "core/operations/subtract/operation.h"

#include <cstring>

namespace pixelscope {
namespace {

/// An image whose rows `fill(y, row)` writes, on all cores.
template <class T>
Image imageByRows(const Layout& layout, const std::function<void(int, T*)>& fill) {
    Canvas canvas(layout);
    parallelFor(layout.height, [&](int y, int) { fill(y, canvas.row<T>(y)); });
    return canvas.image();
}

/// 1 where the candidate stays as it is.
int enlargingScale(const Layout& reference, const Layout& candidate, const Arguments& arguments) {
    return arguments.value("upsample") ? findScale(reference, candidate).value_or(1) : 1;
}

Image enlargedImage(const Image& small, const Layout& size, int scale, Upsample upsample, const Progress& progress) {
    if (small.channels() != 1 && small.channels() != 3) {
        std::vector<Image> bands;
        bands.reserve(static_cast<std::size_t>(small.channels()));
        for (int band = 0; band < small.channels(); ++band) {
            bands.push_back(enlargedImage(channelOf(small, band), size, scale, upsample, progress));
        }
        return joinedChannels(bands);
    }
    Canvas large(small.layout().resized(size.width, size.height));
    const Difference difference{large.image(), small, scale, upsample};
    Device().run({.inputs = {small},
                  .area = size.bounds(),
                  .reference = [&](const Region& band,
                                   std::size_t) { native::enlarge(difference, band, large.row<std::byte>(band.y)); }},
                 progress);
    return large.image();
}

Image enlargedMissing(Difference colours) {
    colours.fineMissing.reset();
    const Layout& size = colours.fine.layout();
    return imageByRows<std::uint8_t>({size.width, size.height, size.channels}, [&](int y, std::uint8_t* row) {
        std::ranges::copy(reference::missingIn(colours, size.bounds(), y), row);
    });
}

Image topLeftOf(const Image& image, const Region& part) {
    if (image.bounds() == part) {
        return image;
    }
    const Layout layout = image.layout().resized(part.width, part.height);
    return imageByRows<std::byte>(
        layout, [&](int y, std::byte* row) { std::memcpy(row, image.row<std::byte>(y), layout.rowBytes()); });
}

/// As floats, with white at 1.
Image normalised(const Image& image) {
    const Layout floats{image.width(), image.height(), image.channels(), SampleType::F32};
    return imageByRows<float>(floats, [&](int y, float* row) {
        withSampleType(image.type(), [&]<class T>(T) {
            std::transform(
                image.row<T>(y), image.row<T>(y) + floats.rowSamples(), row,
                [white = image.layout().maxValue](double value) { return static_cast<float>(value / white); });
        });
    });
}

Picture normalised(Picture picture) {
    if (picture.nodata) {
        *picture.nodata /= picture.image.layout().maxValue;
    }
    picture.image = normalised(picture.image);
    return picture;
}

Image opaqueLike(const Image& alpha) {
    return withSampleType(alpha.type(), [&]<class T>(T) {
        return imageByRows<T>(alpha.layout(), [&](int, T* row) {
            std::fill_n(row, alpha.width(), static_cast<T>(alpha.layout().maxValue));
        });
    });
}

std::optional<std::array<Image, 2>> matchedAlphas(const std::optional<Image>& a, const std::optional<Image>& b) {
    if (!a && !b) {
        return std::nullopt;
    }
    if (a && b && a->layout() != b->layout()) {
        return std::array{normalised(*a), normalised(*b)};
    }
    return std::array{a ? *a : opaqueLike(*b), b ? *b : opaqueLike(*a)};
}

std::optional<Image> leftOutPixels(const Region& bounds, const DiffOptions& options) {
    if (options.ignored.empty() && !options.mask) {
        return std::nullopt;
    }
    return imageByRows<std::uint8_t>({bounds.width, bounds.height}, [&](int y, std::uint8_t* row) {
        std::fill_n(row, bounds.width, 0);
        if (const std::optional<Image>& mask = options.mask) {
            withSampleType(mask->type(), [&]<class T>(T) {
                const T* pixel = mask->row<T>(y);
                for (int x = 0, channels = mask->channels(); x < bounds.width; ++x, pixel += channels) {
                    row[x] = std::all_of(pixel, pixel + channels, [](T sample) { return sample == 0; }) ? 1 : 0;
                }
            });
        }
        for (const Region& ignored : options.ignored) {
            if (y >= ignored.y && y - ignored.y < ignored.height && ignored.x < bounds.width) {
                const int left = std::max(ignored.x, 0);
                std::fill_n(row + left, std::min(ignored.width - (left - ignored.x), bounds.width - left), 1);
            }
        }
    });
}

Image lumaImage(const Image& image, double white, bool rounded, bool fullRange) {
    // The weights add up to 219,000.
    const double black = fullRange ? 0 : 16;
    const double divisor = 1000 * (fullRange ? 219 : white);
    const bool rounds = rounded && (!fullRange || image.type() != SampleType::F32);
    const auto convert = [&]<class To>(To) {
        return imageByRows<To>({image.width(), image.height(), 1, sampleTypeOf<To>}, [&](int y, To* row) {
            withSampleType(image.type(), [&]<class T>(T) {
                const T* pixel = image.row<T>(y);
                for (int x = 0, width = image.width(); x < width; ++x, pixel += 3) {
                    // The sum of whole numbers is exact, so a tie is rounded up every time.
                    const double luma =
                        black + (65481.0 * pixel[0] + 128553.0 * pixel[1] + 24966.0 * pixel[2]) / divisor;
                    row[x] = static_cast<To>(rounds ? std::floor(luma + 0.5) : luma);
                }
            });
        });
    };
    // Otherwise a sample may pass the white, or be no number.
    const bool fitsByte = fullRange ? image.type() == SampleType::U8
                                    : image.type() != SampleType::F32 && white >= fullScale(image.type());
    return rounds && fitsByte ? convert(std::uint8_t{}) : convert(float{});
}

std::optional<Image> missingPixels(const std::optional<Image>& missing) {
    if (!missing) {
        return std::nullopt;
    }
    return imageByRows<std::uint8_t>({missing->width(), missing->height()}, [&](int y, std::uint8_t* row) {
        const auto* pixel = missing->row<std::uint8_t>(y);
        for (int x = 0; x < missing->width(); ++x, pixel += 3) {
            row[x] = pixel[0] | pixel[1] | pixel[2];
        }
    });
}

void markGaps(const PixelPair& pair, int y, std::uint8_t* gaps) {
    const Difference& colours = pair.colours;
    const int width = colours.fine.width();
    const int channels = colours.fine.channels();
    const auto mark = [&](const auto* sample, const auto& isGap) {
        for (int x = 0; x < width; ++x, sample += channels) {
            gaps[x] = std::any_of(sample, sample + channels, isGap) ? 1 : gaps[x];
        }
    };
    pair.leftOut ? std::copy_n(pair.leftOut->row<std::uint8_t>(y), width, gaps) : std::fill_n(gaps, width, 0);
    for (const std::optional<Image>& missing : {colours.fineMissing, colours.coarseMissing}) {
        if (missing) {
            mark(missing->row<std::uint8_t>(y), [](std::uint8_t lacking) { return lacking != 0; });
        }
    }
    if (colours.fine.type() == SampleType::F32) {
        for (const Image& image : {colours.fine, colours.coarse}) {
            mark(image.row<float>(y), [](float sample) { return !std::isfinite(sample); });
        }
    }
}

} // namespace

Message shapeMismatch(const Picture& reference, const Picture& candidate, const Arguments& arguments) {
    const Layout& a = reference.image.layout();
    const Layout& b = candidate.image.layout();
    if (a.channels != b.channels && (reference.ofBands || candidate.ofBands)) {
        return Tr::bilingual("The numbers of bands differ: %1 and %2.").arg(a.channels, b.channels);
    }
    if (a.bounds() == b.bounds() || arguments.flag("overlap") || enlargingScale(a, b, arguments) > 1) {
        return {};
    }
    return Tr::bilingual("The sizes differ: %1 and %2.").arg(sizeText(a.width, a.height), sizeText(b.width, b.height)) +
           " " +
           (findScale(a, b) ? Tr::bilingual("--upsample enlarges the candidate.")
                            : Tr::bilingual("--overlap compares the part that they share."));
}

AlignedPictures alignPictures(const Picture& reference, const Picture& candidate, const DiffOptions& options,
                              Messages& notices, const Progress& progress) {
    const Layout& size = reference.image.layout();
    if (options.mask && options.mask->bounds() != size.bounds()) {
        throw InputError(
            Tr::bilingual("The mask has %1 pixels, and the reference %2.")
                .arg(sizeText(options.mask->width(), options.mask->height()), sizeText(size.width, size.height)));
    }
    for (const Region& ignored : options.ignored) {
        if (ignored.intersected(size.bounds()).empty()) {
            notices << Tr::bilingual("The rectangle to ignore, %1, lies outside the image.").arg(regionText(ignored));
        }
    }
    DiffImages images = options.arguments.flag("normalise") ? DiffImages{normalised(reference), normalised(candidate)}
                                                            : DiffImages{reference, candidate};
    Difference colours = matchedPair(images.reference, images.candidate, notices);
    std::optional<Image>& alpha = images.candidate.alpha;
    if (const int scale = enlargingScale(size, candidate.image.layout(), options.arguments); scale > 1) {
        Difference enlarging = colours;
        enlarging.scale = scale;
        enlarging.upsample = *options.arguments.get<Upsample>("upsample");
        const auto enlarged = [&](const Image& image) {
            return enlargedImage(image, size, scale, enlarging.upsample, progress);
        };
        colours.coarse = enlarged(colours.coarse);
        colours.coarseMissing = colours.coarseMissing ? std::optional(enlargedMissing(enlarging)) : std::nullopt;
        alpha = alpha ? std::optional(enlarged(*alpha)) : std::nullopt;
        notices << Tr::bilingual("The candidate was enlarged %1 times (%2).")
                       .arg(scale, QString(nameOf(enlarging.upsample)));
    }

    const Region common = colours.fine.bounds().intersected(colours.coarse.bounds());
    if (colours.fine.bounds() != colours.coarse.bounds()) {
        notices << Tr::bilingual("The sizes differ, and only the top left %1 pixels are compared.")
                       .arg(sizeText(common.width, common.height));
    }
    images.reference.image = colours.fine = topLeftOf(colours.fine, common);
    images.candidate.image = colours.coarse = topLeftOf(colours.coarse, common);
    for (std::optional<Image>* image :
         {&colours.fineMissing, &colours.coarseMissing, &images.reference.alpha, &alpha}) {
        *image = *image ? std::optional(topLeftOf(**image, common)) : std::nullopt;
    }

    const int border = options.arguments.get<int>("border").value_or(0);
    return {images,
            {colours, matchedAlphas(images.reference.alpha, alpha),
             Region{border, border, common.width - 2 * border, common.height - 2 * border}.intersected(common),
             leftOutPixels(common, options), options.arguments.get<double>("range").value_or(colours.maxValue())}};
}

PixelPair lumaPair(const PixelPair& pair, bool rounded, bool fullRange) {
    PixelPair luma = pair;
    luma.white = fullRange ? pair.white : 255;
    luma.colours = {.fine = lumaImage(pair.colours.fine, pair.white, rounded, fullRange),
                    .coarse = lumaImage(pair.colours.coarse, pair.white, rounded, fullRange),
                    .fineMissing = missingPixels(pair.colours.fineMissing),
                    .coarseMissing = missingPixels(pair.colours.coarseMissing)};
    return luma;
}

ScoredPair scoredPair(const PixelPair& pair) {
    ScoredPair scored{pair.colours.fine, pair.colours.coarse, {}};
    const Layout layout = scored.candidate.layout();
    if (pair.leftOut || pair.colours.hasMissing() || layout.type == SampleType::F32) {
        const Image gaps = imageByRows<std::uint8_t>({layout.width, layout.height},
                                                     [&](int y, std::uint8_t* row) { markGaps(pair, y, row); });
        if (std::memchr(gaps.bytes().data(), 1, gaps.bytes().size()) != nullptr) {
            scored.gaps = gaps;
        }
    }
    if (!scored.gaps && !pair.alphas) {
        return scored;
    }
    scored.candidate = imageByRows<std::byte>(layout, [&](int y, std::byte* row) {
        std::memcpy(row, pair.colours.coarse.row<std::byte>(y), layout.rowBytes());
        const auto takeReferenceWhere = [&](const auto& holds) {
            for (std::size_t x = 0, bytes = layout.pixelBytes(); std::cmp_less(x, layout.width); ++x) {
                if (holds(x)) {
                    std::memcpy(row + x * bytes, scored.reference.row<std::byte>(y) + x * bytes, bytes);
                }
            }
        };
        if (scored.gaps) {
            takeReferenceWhere([gaps = scored.gaps->row<std::uint8_t>(y)](std::size_t x) { return gaps[x] != 0; });
        }
        if (pair.alphas) {
            withSampleType(pair.alphas->front().type(), [&]<class T>(T) {
                takeReferenceWhere([a = pair.alphas->front().row<T>(y), b = pair.alphas->back().row<T>(y)](
                                       std::size_t x) { return a[x] == 0 && b[x] == 0; });
            });
        }
    });
    return scored;
}

Image pixelsNear(const Image& marks, std::uint8_t wanted, int reach, const Region& region) {
    return imageByRows<std::uint8_t>(marks.layout(), [&](int y, std::uint8_t* row) {
        // First down the columns, which have `reach` more on either side, and then along the row.
        const bool seesOutside = y - reach < region.y || y + reach >= region.bottom();
        std::vector<std::uint8_t> columns(static_cast<std::size_t>(marks.width() + 2 * reach), wanted);
        std::uint8_t* inside = columns.data() + reach + region.x;
        const int width = region.width;
        std::fill_n(inside, width, seesOutside ? wanted : 0);
        for (int line = std::max(y - reach, region.y); line < std::min(y + reach + 1, region.bottom()); ++line) {
            const std::uint8_t* own = marks.row<std::uint8_t>(line) + region.x;
            std::transform(own, own + width, inside, inside,
                           [wanted](std::uint8_t mark, std::uint8_t found) { return mark == wanted ? 1 : found; });
        }
        std::fill_n(row, marks.width(), 0);
        for (int step = 0; step <= 2 * reach; ++step) {
            std::transform(row, row + marks.width(), columns.begin() + step, row, std::bit_or());
        }
    });
}

} // namespace pixelscope
