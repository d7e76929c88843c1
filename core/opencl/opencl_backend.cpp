#include "core/opencl/device_memory.h"
#include "core/opencl/launches.h"
#include "core/opencl/opencl.h"
#include "core/ops/taps.h"
#include "core/support/tr.h"

namespace pixelscope::opencl {
namespace {

kernel::Area areaOf(const Region& region) {
    return {region.x, region.y, region.width, region.height};
}

Int128 wideOf(std::span<const unsigned, 4> words) {
    unsigned __int128 value = 0;
    for (std::size_t word = words.size(); word-- > 0;) {
        value = value << 32 | words[word];
    }
    return static_cast<Int128>(value);
}

bool meansOutOfMemory(cl_int code) {
    return code == CL_MEM_OBJECT_ALLOCATION_FAILURE || code == CL_OUT_OF_RESOURCES || code == CL_OUT_OF_HOST_MEMORY ||
           code == CL_INVALID_BUFFER_SIZE;
}

[[noreturn]] void failOn(const DeviceInfo& device, const cl::Error& error) {
    throw DeviceError(Tr::bilingual("%1 failed: %2").arg(device.label(), describeError(error)));
}

class OpenClBackend : public Backend {
public:
    OpenClBackend(const DeviceInfo& device, KernelShape shape, const Tuning& tuning)
        : Backend(device), context_(device), launches_(context_, shape), shape_(shape) {
        // A band is short enough for a display's watchdog, and for a cancel to be felt at once. Three must fit
        // together.
        const std::size_t longestBand = std::size_t{shape == KernelShape::Cpu ? 128U
                                                    : device.unifiedMemory    ? 64U
                                                                              : 512U}
                                        << 20;
        bandBytes_ =
            tuning.bandBytes.value_or(std::min<std::size_t>({longestBand, device.maxBuffer, device.globalMemory / 8}));
        resetMemory(tuning.residentBytes.value_or(device.globalMemory / 2));
    }

    std::vector<Counts> countLevels(const Image& image, const Region& region, bool luma, const Run& run) override {
        return attempt([&] {
            const auto levels = levelCount(image.type());
            std::vector<Counts> result(resultCount(image, luma));
            const cl::Buffer& counts = context_.zeroedCounts(counts_, result.size() * levels);
            forEachInputBand(image, region, run, [&](const Region& band, const DeviceRows& in) {
                for (const auto& [launch, channel] : launches_.countLevels(image, band, luma)) {
                    context_.launch(launch.kernel, launch.grid, run, in.buffer, in.rows, areaOf(band), channel, counts,
                                    scratchFor(launch));
                }
            });
            const auto all = context_.read<cl_uint>(counts, result.size() * levels, run);
            for (std::size_t channel = 0; channel < result.size(); ++channel) {
                result[channel].assign(&all[channel * levels], &all[channel * levels] + levels);
            }
            return result;
        });
    }

    std::vector<FloatRange> findRanges(const Image& image, const Region& region, bool luma, const Run& run) override {
        return attempt([&] {
            std::vector<FloatRange> result(resultCount(image, luma));
            forEachInputBand(image, region, run, [&](const Region& band, const DeviceRows& in) {
                const Launch launch = launches_.floatPass("findRange", image.layout(), band);
                const cl::Buffer& ranges =
                    records_.atLeast(context_.handle(), launch.grid.items() * sizeof(kernel::KeyRange));
                for (std::size_t channel = 0; channel < result.size(); ++channel) {
                    context_.launch(launch.kernel, launch.grid, run, in.buffer, in.rows, areaOf(band),
                                    static_cast<cl_int>(channel), ranges);
                    for (const auto& range : context_.read<kernel::KeyRange>(ranges, launch.grid.items(), run)) {
                        merge(result[channel],
                              {fromOrderKey(range.least), fromOrderKey(range.greatest), range.nonFinite});
                    }
                }
            });
            return result;
        });
    }

    std::vector<FloatCounts> countFloats(const Image& image, const Region& region,
                                         const std::vector<FloatBinning>& binnings, const Run& run) override {
        return attempt([&] {
            std::vector<FloatCounts> result(binnings.size());
            forEachInputBand(image, region, run, [&](const Region& band, const DeviceRows& in) {
                const Launch launch = launches_.floatPass("countFloats", image.layout(), band);
                for (std::size_t channel = 0; channel < result.size(); ++channel) {
                    merge(result[channel],
                          countFloatChannel(launch, in, band, static_cast<cl_int>(channel), binnings[channel], run));
                }
            });
            return result;
        });
    }

    void shrink(const Image& fine, int scale, Canvas& coarse, const Run& run) override {
        attempt([&] {
            const std::size_t rowBytes = memory_->rowBytes(fine.layout()) * static_cast<std::size_t>(scale);
            forEachBand(coarse.layout().bounds(), rowBytes, run, [&](const Region& band) {
                const Region blocks =
                    Region{0, band.y * scale, fine.width(), band.height * scale}.intersected(fine.bounds());
                const DeviceRows in = memory_->input(Input::Fine, fine, blocks, run);
                const Launch launch = launches_.shrink(fine.layout(), band);
                memory_->output(coarse, band, run, [&](const DeviceRows& out) {
                    context_.launch(launch.kernel, launch.grid, run, in.buffer, in.rows, areaOf(fine.bounds()),
                                    cl_int{scale}, out.buffer, out.rows, areaOf(band));
                });
            });
        });
    }

    void subtract(const Difference& difference, Mode mode, Canvas& output, const Run& run) override {
        attempt([&] {
            forEachBand(difference.fine.bounds(), memory_->rowBytes(output.layout()), run, [&](const Region& band) {
                memory_->output(output, band, run, [&](const DeviceRows& out) {
                    launchDifference(launches_.subtract(difference, mode, band), difference, band, run, out.buffer,
                                     out.rows);
                });
            });
        });
    }

    DifferenceTally tally(const Difference& difference, const Region& region, const Run& run) override {
        return attempt([&] {
            const std::size_t bins = 2 * static_cast<std::size_t>(fullScale(difference.fine.type())) + 1;
            const int width = difference.fine.width();
            DifferenceTally result;
            forEachBand(region, memory_->rowBytes(difference.fine.layout()), run, [&](const Region& band) {
                const Launch launch = launches_.tally(difference, band);
                const cl::Buffer& counts = context_.zeroedCounts(counts_, bins);
                const cl::Buffer& findings =
                    records_.atLeast(context_.handle(), launch.grid.groups * sizeof(kernel::Finding));
                launchDifference(launch, difference, band, run, cl_int{width}, counts, findings);
                const auto counted = context_.read<cl_uint>(counts, bins, run);
                merge(result.counts, Counts(counted.begin(), counted.end()));
                for (const auto& finding : context_.read<kernel::Finding>(findings, launch.grid.groups, run)) {
                    const auto at = static_cast<int>(finding.worstAt);
                    result.differingPixels += finding.differingPixels;
                    result.considerWorst(static_cast<int>(finding.worstMagnitude), {at % width, at / width});
                }
            });
            return result;
        });
    }

    void releaseUnused() override { memory_->releaseUnused(); }

private:
    /// Out of memory, it starts over with nothing resident and smaller bands, for as long as that might help.
    template <class Work>
    std::invoke_result_t<Work> attempt(Work work) {
        constexpr std::size_t shortestBand = std::size_t{1} << 20;
        for (const std::size_t usualBand = bandBytes_;; bandBytes_ /= 4) {
            try {
                return work();
            } catch (const cl::Error& error) {
                if (!meansOutOfMemory(error.err()) || bandBytes_ <= shortestBand) {
                    bandBytes_ = usualBand;
                    failOn(device(), error);
                }
                resetMemory(0);
            }
        }
    }

    void resetMemory(std::size_t residentBytes) {
        memory_ = shape_ == KernelShape::Gpu ? makeStagedMemory(context_, residentBytes) : makeHostMemory(context_);
    }

    void forEachBand(const Region& region, std::size_t rowBytes, const Run& run,
                     const std::function<void(const Region&)>& body) const {
        // The coarse rows of a band, with their taps, may outnumber its own.
        const std::size_t fitting = std::max<std::size_t>(bandBytes_ / rowBytes, 5) - 4;
        const int bandRows = static_cast<int>(std::min<std::size_t>(fitting, maxSide));
        for (int band = 0, bands = ceilDiv(region.height, bandRows); band < bands; ++band) {
            run.progress.reach(static_cast<double>(band) / bands);
            body(region.band(band, bandRows));
        }
    }

    void forEachInputBand(const Image& image, const Region& region, const Run& run,
                          const std::function<void(const Region&, const DeviceRows&)>& body) {
        forEachBand(region, memory_->rowBytes(image.layout()), run,
                    [&](const Region& band) { body(band, memory_->input(Input::Fine, image, band, run)); });
    }

    const cl::Buffer& scratchFor(const Launch& launch) {
        return scratch_.atLeast(context_.handle(), launch.scratchBytes);
    }

    FloatCounts countFloatChannel(const Launch& launch, const DeviceRows& in, const Region& band, cl_int channel,
                                  const FloatBinning& binning, const Run& run) {
        // Work-items spread over copies of the bins, so that their atomics seldom meet.
        const auto bins = static_cast<std::size_t>(binning.bins());
        const std::size_t copies = std::clamp<std::size_t>((std::size_t{1} << 18) / bins, 1, launch.grid.items());
        const cl::Buffer& counts = context_.zeroedCounts(counts_, copies * bins);
        const cl::Buffer& moments = records_.atLeast(context_.handle(), launch.grid.items() * sizeof(kernel::Moments));
        context_.launch(launch.kernel, launch.grid, run, in.buffer, in.rows, areaOf(band), channel,
                        context_.write(binEdges_, binning.firstKeys()), cl_int{binning.bins()},
                        cl_int{binning.fixedShift()}, counts, static_cast<cl_int>(copies), moments);
        FloatCounts result{Counts(bins)};
        const auto counted = context_.read<cl_uint>(counts, copies * bins, run);
        for (std::size_t index = 0; index < counted.size(); ++index) {
            result.counts[index % bins] += counted[index];
        }
        for (const auto& own : context_.read<kernel::Moments>(moments, launch.grid.items(), run)) {
            result.sum += wideOf(own.sum);
            result.squares += wideOf(own.squares);
        }
        return result;
    }

    /// Sent only when they change: a write takes a tenth as long as subtracting a large image.
    const cl::Buffer& phasesOf(const Difference& difference, const Taps& taps) {
        const std::tuple key(difference.scale, difference.upsample, difference.fine.type());
        if (key != phasesKey_) {
            phasesKey_ = {};
            context_.write(phases_, taps.phases);
            phasesKey_ = key;
        }
        return phases_.atLeast(context_.handle(), 0);
    }

    /// Passes the arguments that the subtract and tally kernels share, then the rest.
    template <class... Rest>
    void launchDifference(const Launch& launch, const Difference& difference, const Region& band, const Run& run,
                          const Rest&... rest) {
        const Taps taps(difference);
        const int last = difference.coarse.height() - 1;
        const int top = std::clamp(taps.first(band.y), 0, last);
        const int bottom = std::clamp(taps.first(band.bottom() - 1) + taps.count - 1, 0, last) + 1;
        const DeviceRows fine = memory_->input(Input::Fine, difference.fine, band, run);
        const DeviceRows coarse =
            memory_->input(Input::Coarse, difference.coarse, {0, top, difference.coarse.width(), bottom - top}, run);
        context_.launch(launch.kernel, launch.grid, run, fine.buffer, fine.rows, coarse.buffer, coarse.rows,
                        areaOf(band), taps.enlargement, taps.bilinearDivisor(32), phasesOf(difference, taps),
                        scratchFor(launch), rest...);
    }

    Context context_;
    Launches launches_;
    KernelShape shape_;
    std::size_t bandBytes_;
    std::unique_ptr<DeviceMemory> memory_;
    ReusedBuffer counts_;
    ReusedBuffer records_; ///< one result per work-item or group
    ReusedBuffer binEdges_;
    ReusedBuffer phases_;
    std::tuple<int, Upsample, SampleType> phasesKey_; ///< of what `phases_` holds; scale 0 for nothing
    ReusedBuffer scratch_;
};

} // namespace

std::unique_ptr<Backend> open(const DeviceInfo& device, const Tuning& tuning) {
    const KernelShape shape =
        tuning.shape.value_or(device.type == DeviceType::Cpu ? KernelShape::Cpu : KernelShape::Gpu);
    try {
        return std::make_unique<OpenClBackend>(device, shape, tuning);
    } catch (const cl::Error& error) {
        failOn(device, error);
    }
}

} // namespace pixelscope::opencl
