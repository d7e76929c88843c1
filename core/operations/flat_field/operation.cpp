#include "core/operations/operation.h"

#include "core/operations/flat_field/correction.h"
#include "core/operations/missing.h"

#include <deque>
#include <numeric>

namespace pixelscope {
namespace {

Figure deadFigure() {
    return {"dead", Tr::tr("Dead samples")};
}

std::vector<Image> framesOf(const Correction& correction) {
    return {correction.flat, correction.dark.value_or(correction.flat)};
}

/// Calls `body(x, channel, flat, dark)`.
void forEachFrameSample(const Correction& correction, int y, const auto& body) {
    for (int x = 0; x < correction.flat.width(); ++x) {
        for (int channel = 0; channel < correction.flat.channels(); ++channel) {
            body(x, channel, static_cast<float>(correction.flat.sample(x, y, channel)),
                 correction.dark ? static_cast<float>(correction.dark->sample(x, y, channel)) : 0);
        }
    }
}

Kernel flatFieldKernel(Launcher& launcher, const char* name, const Correction& correction) {
    const auto typeOf = [](const Image& image) {
        return QStringList{"uchar", "ushort", "float"}.at(static_cast<int>(image.type()));
    };
    return launcher.kernel(correction.image.layout(),
                           {name,
                            {"flat_field/flat_field.cl"},
                            {"IMAGE=" + typeOf(correction.image), "FLAT=" + typeOf(correction.flat),
                             "DARK=" + typeOf(framesOf(correction).back())}});
}

/// Sets the means, and returns the number of dead samples.
std::int64_t measureFlat(Device& device, Correction& correction, const Progress& progress) {
    const auto channels = static_cast<std::size_t>(correction.flat.channels());
    // Float sums depend on their order, so each row has its own. Exact sums go to their band's first row.
    std::vector<FlatTotals> rows(static_cast<std::size_t>(correction.flat.height()));
    const auto reference = [&](const Region& band, std::size_t) {
        for (int y = band.y; y < band.bottom(); ++y) {
            FlatTotals& row = rows.data()[y];
            forEachFrameSample(correction, y, [&](int, int channel, float flat, float dark) {
                const bool measured = isMeasured(flat, dark, correction.nodata);
                row.sums.data()[channel] += measured ? double{flat} - dark : 0;
                row.leftOut.data()[channel] += measured ? 0 : 1;
                row.dead += isAlive(flat, dark, correction.nodata) ? 0 : 1;
            });
        }
    };
    const std::vector<Image> frames = framesOf(correction);
    Pass pass{.inputs = frames, .area = correction.flat.bounds(), .reference = reference};
    if (std::max(frames[0].type(), frames[1].type()) != SampleType::F32 && std::isnan(correction.nodata[1]) &&
        std::isnan(correction.nodata[2])) {
        pass.native = [&](const Region& band, std::size_t) {
            rows.data()[band.y] = native::measureFlat(correction, band);
        };
        pass.launch = [&](Launcher& launcher, const Region& band) {
            const Kernel kernel = flatFieldKernel(launcher, "measureFlat", correction);
            const Grid grid = launcher.pixelGrid(kernel, band);
            const std::size_t count = grid.items() * (channels + 1);
            const Buffer totals = launcher.scratch(count * sizeof(std::int64_t));
            launcher.launch(kernel, grid, launcher.input(frames[0], band), launcher.input(frames[1], band),
                            int{correction.dark.has_value()}, band, totals);
            const auto found = launcher.read<std::int64_t>(totals, count);
            FlatTotals& row = rows.data()[band.y];
            for (auto own = found.begin(); own != found.end(); row.dead += *own++) {
                for (double& sum : std::span(row.sums).first(channels)) {
                    sum += static_cast<double>(*own++);
                }
            }
        };
    }
    device.run(pass, progress);

    for (std::size_t channel = 0; channel < channels; ++channel) {
        double sum = 0;
        std::int64_t count = pass.area.pixels();
        for (const FlatTotals& row : rows) {
            sum += row.sums[channel];
            count -= row.leftOut[channel];
        }
        correction.means[channel] = count > 0 ? static_cast<float>(sum / static_cast<double>(count)) : 0;
    }
    return std::transform_reduce(rows.begin(), rows.end(), std::int64_t{0}, std::plus(),
                                 std::mem_fn(&FlatTotals::dead));
}

/// What has been found in the latest frames, which serve every image of a batch and every plane of a stack.
class MeasuredFrames {
public:
    /// As measureFlat. A device is never given another's answer, which would hide its faults.
    std::int64_t measure(Device& device, const Request& request, Correction& correction, const Progress& progress) {
        Entry entry{device.info().id, correction.image.channels(), std::bit_cast<std::array<int, 3>>(correction.nodata),
                    request.inputs[1]->image.identity(),
                    request.inputs[2] ? request.inputs[2]->image.identity() : Identity()};
        entry.nodataBits[0] = 0;
        std::unique_lock lock(mutex_);
        if (const auto known = std::ranges::find_if(entries_, [&](const Entry& one) { return one.isFor(entry); });
            known != entries_.end()) {
            correction.means = known->means;
            return known->dead;
        }
        lock.unlock();
        entry.dead = measureFlat(device, correction, progress);
        entry.means = correction.means;
        lock.lock();
        entries_.push_front(entry);
        entries_.resize(std::min<std::size_t>(entries_.size(), maxBands));
        return entry.dead;
    }

private:
    using Identity = std::weak_ptr<const void>;

    struct Entry {
        QString device;
        int channels = 0;
        std::array<int, 3> nodataBits = {};
        Identity flat;
        Identity dark;
        std::array<float, 3> means = {};
        std::int64_t dead = 0;

        bool isFor(const Entry& other) const {
            const auto same = [](const Identity& a, const Identity& b) {
                return !a.owner_before(b) && !b.owner_before(a);
            };
            return device == other.device && channels == other.channels && nodataBits == other.nodataBits &&
                   same(flat, other.flat) && same(dark, other.dark);
        }
    };

    std::mutex mutex_;
    std::deque<Entry> entries_;
};

/// Correcting brightens the dim parts, which can pass the white that the image declares.
Layout correctedLayout(const Layout& image) {
    return {image.width, image.height, image.channels, image.type};
}

/// And how many of its samples were clipped.
std::pair<Image, std::int64_t> correctImage(Device& device, const Correction& correction, const Progress& progress) {
    const Image& image = correction.image;
    const std::vector<Image> frames = framesOf(correction);
    Output output = device.output(correctedLayout(image.layout()));
    std::atomic<std::int64_t> clipped = 0;
    const auto reference = [&](const Region& band, std::size_t) {
        withSampleType(image.type(), [&]<class T>(T) {
            for (int y = band.y; y < band.bottom(); ++y) {
                int clippedInRow = 0;
                forEachFrameSample(correction, y, [&](int x, int channel, float flat, float dark) {
                    const int index = x * image.channels() + channel;
                    output.canvas.row<T>(y)[index] =
                        corrected<T>(image.row<T>(y)[index], flat, dark, correction.means.data()[channel],
                                     correction.nodata, clippedInRow);
                });
                clipped += clippedInRow;
            }
        });
    };
    const auto launch = [&](Launcher& launcher, const Region& band) {
        const Kernel kernel = flatFieldKernel(launcher, "correct", correction);
        Grid grid = launcher.pixelGrid(kernel, band);
        // Enough to keep a GPU's memory busy.
        grid.groups = launcher.onGpu() ? std::min(8 * launcher.computeUnits(), static_cast<std::size_t>(band.height))
                                       : grid.groups;
        const Buffer counters = launcher.scratch(grid.groups * sizeof(unsigned));
        launcher.launch(kernel, grid, launcher.input(image, band), launcher.input(frames[0], band),
                        launcher.input(frames[1], band), int{correction.dark.has_value()}, band,
                        launcher.table(std::vector{correction.nodata, correction.means}), launcher.output(output, band),
                        counters);
        const auto counts = launcher.read<unsigned>(counters, grid.groups);
        clipped += std::accumulate(counts.begin(), counts.end(), std::int64_t{0});
    };
    device.run({.inputs = {image, frames[0], frames[1]},
                .area = image.bounds(),
                .reference = reference,
                .native = [&](const Region& band,
                              std::size_t) { clipped += native::correct(correction, output.canvas, band); },
                .launch = launch},
               progress);
    return {output.image, clipped};
}

Plan planFlatField(const PerInput<Layout>& inputs, const Arguments& arguments) {
    const Layout& image = *inputs[0];
    for (const std::optional<Layout>& frame : inputs) {
        if (frame && frame->bounds() != image.bounds()) {
            throw InputError((&frame == &inputs[1] ? Tr::bilingual("The flat frame of %1 does not fit an image of %2.")
                                                   : Tr::bilingual("The dark frame of %1 does not fit an image of %2."))
                                 .arg(sizeText(frame->width, frame->height), sizeText(image.width, image.height)));
        }
        if (frame && frame->channels > image.channels) {
            throw InputError(Tr::bilingual("A flat or dark frame in colour cannot correct a grey image."));
        }
        // Floats are taken to be averages on the integers' scale; two integer types have two scales.
        if (frame && inputs[2] && frame->type != inputs[2]->type &&
            std::max(frame->type, inputs[2]->type) != SampleType::F32) {
            throw InputError(Tr::bilingual("A dark frame of type %1 cannot be subtracted from an image of type %2.")
                                 .arg(nameOf(inputs[2]->type), nameOf(frame->type)));
        }
    }
    return {image, correctedLayout(image), arguments};
}

Result computeFlatField(MeasuredFrames& measured, Device& device, const Request& request, const Progress& progress) {
    const Picture& source = *request.inputs[0];
    const auto frameOf = [&](const Picture& frame) {
        return widened(frame.image, source.image.channels(), frame.image.type());
    };
    Correction correction{source.image,
                          frameOf(*request.inputs[1]),
                          request.inputs[2] ? std::optional(frameOf(*request.inputs[2])) : std::nullopt,
                          {}};
    std::ranges::transform(request.inputs, correction.nodata.begin(), [](const std::optional<Picture>& input) {
        return input ? comparableNodata(input->nodata, input->image.type()) : NAN;
    });
    const std::int64_t dead = measured.measure(device, request, correction, progress.part(0, 0.3));

    Result result{.figures = plainFigures({{deadFigure(), static_cast<double>(dead)}})};
    if (std::ranges::any_of(request.layouts(),
                            [&](auto input) { return input && input->channels < source.image.channels(); })) {
        result.notices << Tr::bilingual("The grey image was repeated in all three colour channels.");
    }
    if (std::ranges::any_of(request.layouts(),
                            [&](auto input) { return input && input->type != source.image.type(); })) {
        result.notices << Tr::bilingual(
            "The images have different sample types. Their stored values are used as they are.");
    }
    if (dead > 0) {
        result.notices << Tr::bilingual("The result is 0 in %1 of %2 samples, where the flat frame shows no light.")
                              .arg(dead, source.image.bounds().pixels() * source.image.channels());
    }
    if (request.wantsImage) {
        const auto [image, clipped] = correctImage(device, correction, progress.part(0.3, 0.9));
        result.picture = {.image = image, .nodata = source.nodata};
        if (clipped > 0) {
            result.notices
                << Tr::bilingual("Corrected samples that were clipped to the range of their type: %1.").arg(clipped);
        }
        result.notices << newlyMissingNotice(device, source, *result.picture, progress.part(0.9, 1));
    }
    return result;
}

/// A lens that darkens towards the sides, and a sensor with a pattern of its own and a dead column.
Request flatFieldExample(const Image& image) {
    const auto frame = [&](const auto& shareOfWhite) {
        Canvas canvas(image.layout());
        const auto samples = static_cast<int>(image.layout().rowSamples());
        withSampleType(image.type(), [&]<class T>(T) {
            for (int y = 0; y < image.height(); ++y) {
                for (int index = 0; index < samples; ++index) {
                    const double across = 2.0 * index / samples - 1;
                    canvas.row<T>(y)[index] =
                        static_cast<T>(image.layout().maxValue * shareOfWhite(across, index + 3 * y));
                }
            }
        });
        return Picture{canvas.image()};
    };
    return {{Picture{image}, frame([](double across, int) { return across == -1 ? 0 : 0.9 - 0.5 * across * across; }),
             frame([](double, int place) { return 0.01 * (place % 5); })}};
}

} // namespace

Operation flatFieldOperation() {
    return {
        .name = "flat-field",
        .title = Tr::tr("Flat field"),
        .summary = Tr::tr("Even out the lighting and the sensor, by a flat and a dark frame."),
        .inputs = {{"file", Tr::tr("File")},
                   {"flat", Tr::tr("Flat frame"), Tr::tr("A picture of an evenly lit field.")},
                   {"dark", Tr::tr("Dark frame"), Tr::tr("A picture taken without light."), Tr::tr("None")}},
        .figures = {deadFigure()},
        .making = {{Tr::tr("&Correct the flat field"), "corrected",
                    [](const PerInput<Message>& names, const Arguments&) {
                        return (names[2] ? Message("(") + *names[0] + " − " + *names[2] + ")" : *names[0]) + " ÷ " +
                               *names[1];
                    }}},
        .plan = planFlatField,
        .compute = [measured = std::make_shared<MeasuredFrames>()](
                       Device& device, const Request& request,
                       const Progress& progress) { return computeFlatField(*measured, device, request, progress); },
        .example = flatFieldExample,
        .nanosecondsPerByte = [](const Layout& layout,
                                 const Arguments&) { return 1.4 / static_cast<double>(sampleBytes(layout.type)); },
    };
}

} // namespace pixelscope
