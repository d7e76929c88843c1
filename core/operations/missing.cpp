#include "core/operations/missing.h"

#include "core/operations/operation.h"

namespace pixelscope {

float comparableNodata(const std::optional<double>& nodata, SampleType type) {
    const bool possible = nodata && (type == SampleType::F32 || *nodata == std::trunc(*nodata));
    return possible ? static_cast<float>(*nodata) : NAN;
}

MissingSamples countMissingSamples(Device& device, const Picture& picture, const Progress& progress) {
    const Image& image = picture.image;
    const float nodata = comparableNodata(picture.nodata, image.type());
    if (image.type() != SampleType::F32 && std::isnan(nodata)) {
        return {};
    }
    const bool nanIsNodata = picture.nodata && std::isnan(*picture.nodata);
    std::atomic<std::int64_t> equal = 0;
    std::atomic<std::int64_t> notFinite = 0;
    const auto reference = [&](const Region& band, std::size_t) {
        withSampleType(image.type(), [&, nodata, nanIsNodata]<class T>(T) {
            for (int y = band.y; y < band.bottom(); ++y) {
                int equalInRow = 0;
                int notFiniteInRow = 0;
                for (const float sample : std::span(image.row<T>(y), image.layout().rowSamples())) {
                    const bool missing = (sample == nodata) | (nanIsNodata & std::isnan(sample));
                    equalInRow += int{missing};
                    notFiniteInRow += int{!missing} & int{!std::isfinite(sample)};
                }
                equal += equalInRow;
                notFinite += notFiniteInRow;
            }
        });
    };
    const auto launch = [&](Launcher& launcher, const Region& band) {
        const Kernel kernel = launcher.kernel(image.layout(), {"countMissing", {"shared/missing.cl"}, {}});
        const Buffer counts = launcher.zeroedCounts(2);
        launcher.launch(kernel, launcher.pixelGrid(kernel, band), launcher.input(image, band), band, nodata,
                        int{nanIsNodata}, counts);
        const auto found = launcher.read<unsigned>(counts, 2);
        equal += found[0];
        notFinite += found[1];
    };
    device.run({.inputs = {image}, .area = image.bounds(), .reference = reference, .launch = launch}, progress);
    return {equal, notFinite};
}

Messages newlyMissingNotice(Device& device, const Picture& source, const Picture& result, const Progress& progress) {
    const std::int64_t lost = source.nodata ? countMissingSamples(device, result, progress.part(0, 0.5)).nodata -
                                                  countMissingSamples(device, source, progress.part(0.5, 1)).nodata
                                            : 0;
    if (lost <= 0) {
        return {};
    }
    return {Tr::bilingual("Corrected samples that equal the nodata value now count as missing: %1.").arg(lost)};
}

} // namespace pixelscope
