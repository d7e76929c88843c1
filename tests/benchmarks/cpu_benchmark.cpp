// The native engine against OpenCV, and the best OpenCL CPU device against the native engine.
#include "core/devices/choice.h"
#include "core/doctor/diagnosis.h"
#include "core/support/parallel.h"
#include "tests/benchmarks/jobs.h"

#include <opencv2/imgproc.hpp>

#include <cstdio>

namespace pixelscope::benchmark {
namespace {

/// Shares the samples.
cv::Mat matOf(const Image& image) {
    return {image.height(), image.width(), CV_8UC3, const_cast<std::byte*>(image.bytes().data())};
}

void compareHistogram(const Contest& contest, const NamedImage& input, Device& native, Device& openCl) {
    const cv::Mat image = matOf(input.image);
    std::array<cv::Mat, 3> theirs;
    const Timed calcHist = wallTime([&] {
        constexpr int bins = 256;
        constexpr std::array range{0.F, 256.F};
        const float* ranges = range.data();
        for (int channel = 0; channel < 3; ++channel) {
            cv::calcHist(&image, 1, &channel, cv::noArray(), theirs.data()[channel], 1, &bins, &ranges);
        }
    });
    HistogramJob job(native, input.image);
    const auto agree = [&] {
        // OpenCV's counts are floats.
        return std::ranges::equal(job.counts(), theirs, [](const Counts& counts, const cv::Mat& floats) {
            return std::equal(counts.begin(), counts.end(), floats.ptr<float>(),
                              [](std::uint64_t count, float rounded) { return static_cast<float>(count) == rounded; });
        });
    };
    const QString work = "histogram, " + input.name;
    contest.compare(work, {"native", job.total()}, {"OpenCV", calcHist}, 2.5, agree);
    HistogramJob onOpenCl(openCl, input.image);
    contest.compare(work, {"OpenCL", onOpenCl.total()}, {"native", job.total()}, 1 / 1.5,
                    [&] { return onOpenCl.counts() == job.counts(); });
}

void compareDeepHistogram(const Contest& contest, const NamedImage& deep, const Image& plain, double goal,
                          Device& native) {
    HistogramJob job(native, deep.image);
    HistogramJob peer(native, plain);
    contest.compare("16-bit histogram, " + deep.name, {"native", job.total()},
                    {"8-bit, as many bytes", [timed = peer.total()] { return 2 * timed(); }}, goal,
                    [&] { return job.isRight(); });
}

void compareDifference(const Contest& contest, const Difference& difference, Device& native, Device& openCl) {
    const bool nearest = difference.upsample == Upsample::Nearest;
    const cv::Mat fine = matOf(difference.fine);
    cv::Mat enlarged;
    cv::Mat theirs;
    const Timed resizeAndSubtract = wallTime([&] {
        cv::resize(matOf(difference.coarse), enlarged, fine.size(), 0, 0,
                   nearest ? cv::INTER_NEAREST : cv::INTER_LINEAR);
        cv::subtract(fine, enlarged, theirs);
    });
    SubtractionJob job(native, difference);
    const QString work = QStringLiteral("subtraction, ") + nameOf(difference.upsample);
    // OpenCV rounds a blend its own way.
    contest.compare(work, {"native", job.total()}, {"OpenCV", resizeAndSubtract}, nearest ? 3 : 2, [&] {
        return job.isRight() && cv::norm(matOf(job.output()), theirs, cv::NORM_INF) <= (nearest ? 0 : 1);
    });
    SubtractionJob onOpenCl(openCl, difference);
    contest.compare(work, {"OpenCL", onOpenCl.total()}, {"native", job.total()}, nearest ? 1 / 1.5 : 0,
                    [&] { return onOpenCl.output() == job.output(); });

    MetricsJob metrics(native, difference);
    HistogramJob histogram(native, difference.fine);
    contest.compare(QStringLiteral("metrics, ") + nameOf(difference.upsample), {"native", metrics.total()},
                    {"our histogram", histogram.total()}, 1, [&] { return metrics.isRight(); });
}

/// What dragging a selection asks for.
void compareSmallRegions(const Contest& contest, const NamedImage& input, Device& native) {
    Device reference(referenceDevice());
    for (const int side : {100, 1000}) {
        HistogramJob job(native, input.image, {1, 1, side, side}, true);
        HistogramJob plain(reference, input.image, {1, 1, side, side}, true);
        contest.compare(QStringLiteral("%1x%1 region with luma, %2").arg(side).arg(input.name), {"native", job.total()},
                        {"reference", plain.total()}, 0, [&] { return job.counts() == plain.counts(); });
    }
}

void compareAll(const Contest& contest, const Inputs& inputs) {
    Device native;
    Device openCl(chooseDevice("cpu", [] { return doctor::discoverDevices(); }).device);
    std::printf("# %s, %d threads; OpenCV %s, %d threads\n", qPrintable(openCl.info().name), workerCount(), CV_VERSION,
                cv::getNumThreads());
    for (const NamedImage& input : inputs.eightBit()) {
        compareHistogram(contest, input, native, openCl);
    }
    const NamedImage twelve{"12-bit data", inputs.deepPhotograph(12)};
    compareDeepHistogram(contest, twelve, inputs.photograph(), 1 / 3.0, native);
    compareDeepHistogram(contest, {"flat", Inputs::deepFlat()}, inputs.eightBit()[1].image, 1 / 3.0, native);
    compareDeepHistogram(contest, {"16-bit data", inputs.deepPhotograph(16)}, inputs.photograph(), 0, native);
    for (const Upsample upsample : {Upsample::Nearest, Upsample::Bilinear}) {
        compareDifference(contest, differenceOf(inputs.photograph(), upsample), native, openCl);
    }
    compareSmallRegions(contest, {"8-bit", inputs.photograph()}, native);
    compareSmallRegions(contest, twelve, native);
}

} // namespace
} // namespace pixelscope::benchmark

int main(int argc, char** argv) {
    return pixelscope::benchmark::runBenchmark(argc, argv, pixelscope::benchmark::compareAll);
}
