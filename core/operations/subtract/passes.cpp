#include "core/operations/subtract/passes.h"

#include "core/operations/subtract/loops.h"

#include <bit>
#include <cmath>

namespace pixelscope {
namespace {

/// What a GPU's work-item takes of a difference, and how many work together.
struct ColumnShape {
    std::size_t samples;
    int rows;
    std::size_t groupSize;
};

/// The subtract or the tally kernel, on a band.
class DifferenceLaunch {
public:
    DifferenceLaunch(Launcher& launcher, const char* name, const QStringList& variant, const Difference& difference,
                     const Region& band, const ColumnShape& shape)
        : launcher_(launcher), taps_(difference), band_(band) {
        const Layout& layout = difference.fine.layout();
        // Then 24 bits of 1 / 4s² divide every bilinear sum exactly.
        const bool shortReciprocal =
            taps_.count == 2 && layout.type == SampleType::U8 &&
            (difference.scale <= 8 || std::has_single_bit(static_cast<unsigned>(difference.scale)));
        const QString folder = "subtract/";
        kernel_ = launcher.kernel(
            layout,
            {name,
             {folder + "parameters.h", folder + "difference.cl",
              folder + (launcher.onGpu() ? "column_gpu.cl" : "tile_cpu.cl"),
              folder + name + (launcher.onGpu() ? "_gpu.cl" : "_cpu.cl")},
             variant + QStringList{define("TAPS", taps_.count), define("CUBIC_BITS", cubicBits(layout.type)),
                                   define("UNIT_SCALE", difference.scale == 1),
                                   define("SHORT_RECIPROCAL", shortReciprocal), define("ROWS_PER_ITEM", shape.rows)}});
        const std::size_t columns = spansTouched(band, static_cast<std::size_t>(layout.channels), shape.samples);
        grid_ = launcher.onGpu() ? gridFor(columns * static_cast<std::size_t>(ceilDiv(band.height, shape.rows)),
                                           kernel_, shape.groupSize)
                                 : launcher.cpuGrid(band);
        const int last = difference.coarse.height() - 1;
        const int top = std::clamp(taps_.first(band.y), 0, last);
        const int bottom = std::clamp(taps_.first(band.bottom() - 1) + taps_.count - 1, 0, last) + 1;
        fine_ = launcher.input(difference.fine, band);
        coarse_ = launcher.input(difference.coarse, {0, top, difference.coarse.width(), bottom - top});
    }

    const Grid& grid() const { return grid_; }

    /// Passes the arguments that the two kernels share, then the rest.
    void operator()(std::size_t scratchBytes, const auto&... rest) const {
        launcher_.launch(kernel_, grid_, fine_, coarse_, band_, taps_.enlargement, taps_.bilinearDivisor(32),
                         launcher_.table(taps_.phases), launcher_.scratch(scratchBytes), rest...);
    }

private:
    Launcher& launcher_;
    Taps taps_;
    Region band_;
    Kernel kernel_{};
    Grid grid_;
    DeviceRows fine_{};
    DeviceRows coarse_{};
};

ColumnShape subtractingShape(const Difference& difference) {
    // Short columns keep the device's accesses close together; long ones share the coarse rows of a blend.
    return {chunkSamples(difference.fine.type()), difference.effectiveUpsample() == Upsample::Nearest ? 4 : 32, 128};
}

ColumnShape tallyingShape(const Difference& difference) {
    const auto channels = static_cast<std::size_t>(difference.fine.channels());
    if (difference.fine.type() == SampleType::U16) {
        // Long columns, because each group clears and publishes thousands of bins.
        return {4 * channels, 128, 256};
    }
    // Wide spans move faster, but a cubic's rows would not fit the registers.
    const Upsample upsample = difference.effectiveUpsample();
    return {(upsample == Upsample::Bicubic ? 4 : 8) * channels, upsample == Upsample::Nearest ? 16 : 32, 128};
}

Layout coarseLayoutOf(const Layout& fine, int scale) {
    return fine.resized(ceilDiv(fine.width, scale), ceilDiv(fine.height, scale));
}

Pass shrinkingPass(const Image& fine, int scale, Pass::Loop reference) {
    return {.inputs = {fine},
            .area = coarseLayoutOf(fine.layout(), scale).bounds(),
            .pixelBytes = fine.layout().pixelBytes() * static_cast<std::size_t>(scale * scale),
            .reference = std::move(reference)};
}

void markMissing(const Difference& difference, Mode mode, Canvas& output, const Region& band) {
    withSampleType(output.layout().type, [&]<class T>(T) {
        const double zero = mode == Mode::Offset ? offsetOf(sampleTypeOf<T>) : 0;
        const auto mark = std::is_integral_v<T> ? static_cast<T>(zero) : std::numeric_limits<T>::quiet_NaN();
        for (int y = band.y; y < band.bottom(); ++y) {
            T* sample = output.row<T>(y);
            for (const std::uint8_t missing : reference::missingIn(difference, band, y)) {
                *sample = missing != 0 ? mark : *sample;
                ++sample;
            }
        }
    });
}

void tallyPlainly(const Difference& difference, const Region& band, DifferenceTally& tally) {
    const int top = fullScale(difference.fine.type());
    const int channels = difference.fine.channels();
    tally.counts.resize(2 * static_cast<std::size_t>(top) + 1);
    reference::visitRows(difference, band, [&](int y, std::span<const float> d) {
        const std::vector<std::uint8_t> missing = reference::missingIn(difference, band, y);
        for (int x = 0, index = 0; x < band.width; ++x) {
            int magnitude = -1;
            for (int channel = 0; channel < channels; ++channel, ++index) {
                if (const auto value = static_cast<int>(d.data()[index]); missing.data()[index] == 0) {
                    ++tally.counts.data()[value + top];
                    magnitude = std::max(magnitude, std::abs(value));
                }
            }
            tally.differingPixels += magnitude > 0 ? 1 : 0;
            tally.considerWorst(magnitude, {band.x + x, y});
        }
    });
}

QString modeDefine(Mode mode) {
    return "MODE_" + QString(nameOf(mode)).toUpper();
}

/// With SUBTRACTS and a mode in the `variant`, a GPU's kernel also subtracts, into the `output`.
DifferenceTally launchTally(Launcher& launcher, const Difference& difference, const Region& band,
                            const QStringList& variant, const auto&... output) {
    const Layout& layout = difference.fine.layout();
    const auto channels = static_cast<std::size_t>(layout.channels);
    const std::size_t bins = 2 * levelCount(layout.type) - 1;
    const ColumnShape shape = tallyingShape(difference);
    const DifferenceLaunch launch(launcher, "tally",
                                  variant + QStringList{"TALLY", define("PIXELS", shape.samples / channels)},
                                  difference, band, shape);
    // As publishFinding lays it out. It is one buffer, since a second read would take as long as a short kernel.
    const std::size_t words = bins + 1 + levelCount(layout.type);
    const Buffer results = launcher.zeroedCounts(words);
    launch(launcher.onGpu() ? 0 : launch.grid().items() * channels * bins * sizeof(unsigned), layout.width, results,
           output...);

    const unsigned* counts = launcher.read<unsigned>(results, words).data();
    const unsigned* places = counts + bins + 1;
    int worst = fullScale(layout.type);
    while (worst > 0 && places[worst] == 0) {
        --worst;
    }
    const auto at = static_cast<int>(~places[worst]);
    return {Counts(counts, counts + bins), counts[bins], worst, {at % layout.width, at / layout.width}};
}

Output outputOf(Device& device, const Difference& difference, Mode mode) {
    Layout inputs = difference.fine.layout();
    inputs.maxValue = difference.maxValue();
    return device.output(outputLayout(inputs, difference.effectiveUpsample(), mode));
}

/// Refers to `difference` and `output`.
Pass subtractingPass(const Difference& difference, Mode mode, Output& output) {
    const auto loopOf = [&](auto subtract) {
        return [&difference, &output, mode, subtract](const Region& band, std::size_t) {
            subtract(difference, mode, output.canvas, band);
            if (difference.hasMissing()) {
                markMissing(difference, mode, output.canvas, band);
            }
        };
    };
    Pass pass{.inputs = {difference.fine, difference.coarse},
              .area = difference.fine.bounds(),
              .pixelBytes = output.image.layout().pixelBytes(),
              .halo = tapRows,
              .reference = loopOf(reference::subtract),
              .native = loopOf(native::subtract)};
    if (!difference.hasMissing()) {
        pass.launch = [&difference, &output, mode](Launcher& launcher, const Region& band) {
            const DifferenceLaunch launch(launcher, "subtract", {modeDefine(mode)}, difference, band,
                                          subtractingShape(difference));
            launch(0, launcher.output(output, band));
        };
    }
    return pass;
}

} // namespace

Image shrinkImage(Device& device, const Image& fine, int scale, const Progress& progress) {
    Output coarse = device.output(coarseLayoutOf(fine.layout(), scale));
    Pass pass = shrinkingPass(
        fine, scale, [&](const Region& band, std::size_t) { reference::shrink(fine, scale, coarse.canvas, band); });
    // Floats must be added in the reference's order.
    if (fine.type() != SampleType::F32) {
        pass.native = [&](const Region& band, std::size_t) { native::shrink(fine, scale, coarse.canvas, band); };
    }
    pass.launch = [&](Launcher& launcher, const Region& band) {
        const Kernel kernel = launcher.kernel(fine.layout(), {"shrink", {"subtract/shrink.cl"}, {}});
        const auto samples = static_cast<std::size_t>(band.pixels() * fine.channels());
        const DeviceRows blocks = launcher.input(
            fine, Region{0, band.y * scale, fine.width(), band.height * scale}.intersected(fine.bounds()));
        launcher.launch(kernel, launcher.onGpu() ? gridFor(samples, kernel, 256) : launcher.cpuGrid(band), blocks,
                        fine.bounds(), scale, launcher.output(coarse, band), band);
    };
    device.run(pass, progress);
    return coarse.image;
}

Difference derivedDifference(Device& device, const Image& fine, const std::optional<Image>& missing, int scale,
                             Upsample upsample, const Progress& progress) {
    if (!missing) {
        return {fine, shrinkImage(device, fine, scale, progress), scale, upsample, true};
    }
    Canvas coarse(coarseLayoutOf(fine.layout(), scale));
    Canvas coarseMissing(coarseLayoutOf(missing->layout(), scale));
    device.run(shrinkingPass(fine, scale,
                             [&](const Region& band, std::size_t) {
                                 reference::shrink(fine, scale, coarse, band, &*missing, &coarseMissing);
                             }),
               progress);
    return {fine, coarse.image(), scale, upsample, true, missing, coarseMissing.image()};
}

Image subtractImages(Device& device, const Difference& difference, Mode mode, const Progress& progress) {
    Output output = outputOf(device, difference, mode);
    device.run(subtractingPass(difference, mode, output), progress);
    return output.image;
}

TalliedImage subtractAndTally(Device& device, const Difference& difference, Mode mode, const Progress& progress) {
    Output output = outputOf(device, difference, mode);
    const Pass subtracting = subtractingPass(difference, mode, output);
    PerWorker<DifferenceTally> tallies;
    Pass pass = subtracting;
    pass.reference = [&](const Region& band, std::size_t worker) {
        subtracting.reference(band, worker);
        tallyPlainly(difference, band, tallies[worker]);
    };
    pass.native = [&](const Region& band, std::size_t worker) {
        subtracting.native(band, worker);
        merge(tallies[worker], native::tally(difference, band));
    };
    pass.launch = [&](Launcher& launcher, const Region& band) {
        // A span of signed floats is so wide that two kernels are faster than one.
        if (launcher.onGpu() && mode != Mode::Signed) {
            merge(tallies[0], launchTally(launcher, difference, band, {"SUBTRACTS", modeDefine(mode)},
                                          launcher.output(output, band)));
        } else {
            subtracting.launch(launcher, band);
            merge(tallies[0], launchTally(launcher, difference, band, {}));
        }
    };
    device.run(pass, progress);
    return {output.image, std::move(tallies).merged()};
}

DeviceRows launchEnlargement(Launcher& launcher, const Difference& difference, const Region& band) {
    const Layout rows = difference.fine.layout().resized(ceilDiv(band.width, 16) * 16, band.height);
    const DeviceRows enlarged{launcher.scratch(rows.bytes()), {band.y, static_cast<int>(rows.rowSamples())}};
    DifferenceLaunch(launcher, "subtract", {"MODE_ENLARGED"}, difference, band, subtractingShape(difference))(0,
                                                                                                              enlarged);
    return enlarged;
}

DifferenceTally tallyDifference(Device& device, const Difference& difference, const Region& region,
                                const Progress& progress) {
    PerWorker<DifferenceTally> tallies;
    Pass pass{
        .inputs = {difference.fine, difference.coarse},
        .area = region,
        .halo = tapRows,
        .reference = [&](const Region& band, std::size_t worker) { tallyPlainly(difference, band, tallies[worker]); }};
    if (!difference.hasMissing()) {
        pass.native = [&](const Region& band, std::size_t worker) {
            merge(tallies[worker], native::tally(difference, band));
        };
        pass.launch = [&](Launcher& launcher, const Region& band) {
            merge(tallies[0], launchTally(launcher, difference, band, {}));
        };
    }
    device.run(pass, progress);
    return std::move(tallies).merged();
}

} // namespace pixelscope
