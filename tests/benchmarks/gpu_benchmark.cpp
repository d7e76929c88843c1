// The best GPU against CUB, against the limits of its own memory and bus, and against the reference.
#include "core/devices/choice.h"
#include "core/doctor/diagnosis.h"
#include "core/support/parallel.h"
#include "tests/benchmarks/bare_device.h"
#include "tests/benchmarks/cub_histogram.h"
#include "tests/benchmarks/jobs.h"

#include <cstdio>

namespace pixelscope::benchmark {
namespace {

/// The first use of OpenCL, as one file on the command line meets it.
std::unique_ptr<Device> startGpu(const Inputs& inputs) {
    const Stopwatch stopwatch;
    const DeviceInfo device = chooseDevice("gpu", [] { return doctor::discoverDevices(); }).device;
    const double found = stopwatch.elapsed().count();
    auto gpu = std::make_unique<Device>(device);
    gpu->open({});
    const double opened = stopwatch.elapsed().count();
    const double first = HistogramJob(*gpu, inputs.photograph()).total()().count();
    Device native;
    std::printf("# %s, driver %s, %d host threads\n", qPrintable(device.name), qPrintable(device.driverVersion),
                workerCount());
    std::printf("# start-up: listing %.0f ms, context %.0f ms, first histogram %.0f ms; native histogram %.1f ms\n",
                found, opened - found, first, HistogramJob(native, inputs.photograph()).total()().count());
    return gpu;
}

void compareHistograms(const Contest& contest, const Inputs& inputs, Device& gpu, BareDevice& bare) {
    for (const auto& [name, image] : inputs.eightBit()) {
        HistogramJob job(gpu, image);
        const auto isRight = [&] { return job.isRight(); };
        const QString work = "histogram, " + name;
#ifdef PIXELSCOPE_HAS_CUB
        if (gpu.info().vendor.startsWith("NVIDIA")) {
            CubHistogram cub(image.bytes().data(), fullWidth * fullHeight);
            contest.compare(work, {"kernel", job.kernel()}, {"CUB", [&] { return Milliseconds(cub.run()); }}, 2.5,
                            [&] { return job.counts() == cub.counts(); });
        }
#endif
        contest.compare(work, {"kernel", job.kernel()}, {"one read", [&] { return bare.read(); }}, 1 / 1.2, isRight);
    }
    HistogramJob job(gpu, inputs.photograph());
    contest.compare("histogram, photograph", {"total", job.total()},
                    {"pinned upload", wallTime([&] { bare.upload(); })}, 1 / 1.5, [&] { return job.isRight(); });
}

void compareDeepHistograms(const Contest& contest, const Inputs& inputs, Device& gpu) {
    const auto compare = [&](const QString& name, const Image& deep, const Image& plain, double goal) {
        HistogramJob job(gpu, deep);
        HistogramJob peer(gpu, plain);
        contest.compare("16-bit histogram, " + name, {"kernel", job.kernel()},
                        {"8-bit, as many bytes", [timed = peer.kernel()] { return 2 * timed(); }}, goal,
                        [&] { return job.isRight(); });
    };
    const Image twelve = inputs.deepPhotograph(12);
    const Image sixteen = inputs.deepPhotograph(16);
    compare("12-bit data", twelve, inputs.photograph(), 1 / 3.0);
    compare("flat", Inputs::deepFlat(), inputs.eightBit()[1].image, 1 / 3.0);
    compare("16-bit data", sixteen, inputs.photograph(), 0);

    // The largest region whose edges all miss the kernels' alignment.
    const Region region{1, 1, fullWidth - 2, fullHeight - 2};
    for (const auto& [name, image] :
         {NamedImage{"8-bit", inputs.photograph()}, {"12-bit data", twelve}, {"16-bit data", sixteen}}) {
        HistogramJob job(gpu, image, region, true);
        contest.compare("region with luma, " + name, {"resident", job.resident()},
                        {"5 ms", [] { return Milliseconds(5); }}, 1, [&] { return job.isRight(); });
    }
}

void compareDifferences(const Contest& contest, const Inputs& inputs, Device& gpu, BareDevice& bare) {
    const Entrant copy{"device copy", secondOfTwo(wallTime([&] { bare.copy(); }))};
    const Entrant copyAlone{"device copy", secondOfTwo([&] { return bare.copy(); })};
    const Entrant bothWays{"pinned upload + download", wallTime([&] {
                               bare.upload();
                               bare.download();
                           })};
    HistogramJob histogram(gpu, inputs.photograph());
    for (const Upsample upsample : {Upsample::Nearest, Upsample::Bilinear}) {
        const Difference difference = differenceOf(inputs.photograph(), upsample);
        const bool nearest = upsample == Upsample::Nearest;
        const double goal = nearest ? 1 / 1.2 : 1 / 2.0;
        const QString work = QStringLiteral("subtraction, ") + nameOf(upsample);
        SubtractionJob job(gpu, difference);
        const auto isRight = [&] { return job.isRight(); };
        contest.compare(work, {"kernel", secondOfTwo(job.kernel())}, copyAlone, goal, isRight);
        contest.compare(work, {"resident", secondOfTwo(job.resident())}, copy, goal, isRight);
        if (nearest) {
            contest.compare(work, {"total", job.total()}, bothWays, 1 / 1.5, isRight);
        }
        MetricsJob metrics(gpu, difference);
        contest.compare(QStringLiteral("metrics, ") + nameOf(upsample), {"resident", metrics.resident()},
                        {"our histogram", histogram.resident()}, 1, [&] { return metrics.isRight(); });
        MeasuredSubtractionJob both(gpu, difference);
        contest.compare(QStringLiteral("subtraction with metrics, ") + nameOf(upsample), {"resident", both.resident()},
                        {"subtraction alone", job.resident()}, 1 / 1.3, [&] { return both.isRight(); });
    }
}

void compareScores(const Contest& contest, const Inputs& inputs, Device& gpu) {
    const std::vector<Operation> operations = checkedOperations();
    for (const auto& [name, width, height] : {std::tuple{"ssim", 3840, 2160}, {"flip", 1920, 1080}}) {
        const Operation operation = *std::ranges::find(operations, QString(name), &Operation::name);
        ScoreJob job(gpu, operation, inputs.photograph(width, height));
        contest.compare(QStringLiteral("%1, %2x%3").arg(operation.title).arg(width).arg(height),
                        {"resident", job.resident()}, {"1 ms", [] { return Milliseconds(1); }}, 1,
                        [&] { return job.isRight(); });
    }
}

void compareScopes(const Contest& contest, const Inputs& inputs, Device& gpu) {
    for (const auto& [name, image] : inputs.eightBit()) {
        for (const ScopeKind kind : {ScopeKind::Waveform, ScopeKind::Vectorscope}) {
            ScopeJob job(gpu, image, kind);
            const QString work = (kind == ScopeKind::Waveform ? "scope, waveform, " : "scope, vectorscope, ") + name;
            const Entrant goal{"2 ms", [] { return Milliseconds(2); }};
            contest.compare(work, {"kernel", job.kernel()}, goal, 0, [&] { return job.isRight(); });
            contest.compare(work, {"resident", job.resident()}, goal, 1, [&] { return job.isRight(); });
        }
    }
}

void compareSizes(const Contest& contest, const Inputs& inputs, Device& gpu) {
    Device reference(referenceDevice());
    for (const auto& [width, height] :
         {std::pair{640, 480}, {800, 600}, {1600, 900}, {1920, 1080}, {3840, 2160}, {fullWidth, fullHeight}}) {
        const QString size = QStringLiteral(", %1x%2").arg(width).arg(height);
        const Difference difference = differenceOf(inputs.photograph(width, height), Upsample::Nearest);
        HistogramJob histogram(gpu, difference.fine);
        HistogramJob plainHistogram(reference, difference.fine);
        contest.compare("histogram" + size, {"total", histogram.total()}, {"reference", plainHistogram.total()}, 1,
                        [&] { return histogram.counts() == plainHistogram.counts(); });
        SubtractionJob subtraction(gpu, difference);
        SubtractionJob plainSubtraction(reference, difference);
        contest.compare("subtraction" + size, {"total", subtraction.total()}, {"reference", plainSubtraction.total()},
                        1, [&] { return subtraction.output() == plainSubtraction.output(); });
    }
}

void compareAll(const Contest& contest, const Inputs& inputs) {
    const auto gpu = startGpu(inputs);
    BareDevice bare(gpu->info(), inputs.photograph());
    compareHistograms(contest, inputs, *gpu, bare);
    compareDeepHistograms(contest, inputs, *gpu);
    compareDifferences(contest, inputs, *gpu, bare);
    compareScores(contest, inputs, *gpu);
    compareScopes(contest, inputs, *gpu);
    compareSizes(contest, inputs, *gpu);
}

} // namespace
} // namespace pixelscope::benchmark

int main(int argc, char** argv) {
    return pixelscope::benchmark::runBenchmark(argc, argv, pixelscope::benchmark::compareAll);
}
