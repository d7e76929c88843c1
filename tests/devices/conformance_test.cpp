// Every back end against the reference. PoCL takes a second to compile each variant of a kernel, so an ordinary run
// gives OpenCL devices a selection in which every sample type meets every method and mode. PIXELSCOPE_TEST_ALL=1 gives
// them all.
#include "core/cpu/native_backend.h"
#include "core/devices/device_list.h"
#include "core/opencl/opencl.h"
#include "core/ops/reference_backend.h"
#include "core/ops/subtraction.h"
#include "tests/support/images.h"
#include "tests/support/suite.h"

#include <cmath>
#include <cstring>

namespace pixelscope::test {
namespace {

constexpr std::array allTypes{SampleType::U8, SampleType::U16, SampleType::F32};

/// Noise, flat, or the extremes that make sums overflow.
Image contentFor(int round, const Layout& layout, std::mt19937& random) {
    if (round % 4 == 1) {
        return flatImage(layout, between(random, 0, 1) == 0 ? layout.maxValue : between(random, 0, layout.maxValue));
    }
    Image noise = noiseImage(layout, random);
    if (round % 4 != 2) {
        return noise;
    }
    std::vector<double> samples = samplesOf(noise);
    for (double& sample : samples) {
        sample = 2 * sample > layout.maxValue ? layout.maxValue : 0;
    }
    return imageOf(layout, samples);
}

/// The image with a few levels of noise, and a few outliers: differences as small as those of real work.
Image perturbed(const Image& image, std::mt19937& random) {
    std::vector<double> samples = samplesOf(image);
    for (double& sample : samples) {
        const int reach = between(random, 0, 200) == 0 ? 65 : between(random, 0, 3) == 0 ? 63 : 0;
        sample = std::clamp<double>(sample + between(random, -reach, reach), 0, image.layout().maxValue);
    }
    return imageOf(image.layout(), samples);
}

Region regionIn(const Layout& layout, std::mt19937& random) {
    const int x = between(random, 0, layout.width - 1);
    const int y = between(random, 0, layout.height - 1);
    return {x, y, between(random, 1, layout.width - x), between(random, 1, layout.height - y)};
}

/// Filled with a pattern that would show where a device wrote nothing.
Canvas poisoned(const Layout& layout) {
    Canvas canvas(layout);
    std::ranges::fill(canvas.bytes(), std::byte{0x5A});
    return canvas;
}

QByteArray caseName(const Layout& layout, int round) {
    return QStringLiteral("%1×%2×%3 %4, round %5")
        .arg(layout.width)
        .arg(layout.height)
        .arg(layout.channels)
        .arg(nameOf(layout.type))
        .arg(round)
        .toUtf8();
}

} // namespace

class ConformanceTest : public QObject {
    Q_OBJECT

    struct Subject {
        QString name;
        std::unique_ptr<Backend> backend;
    };
    std::vector<Subject> subjects_;
    ReferenceBackend reference_;
    bool exhaustive_ = qEnvironmentVariableIsSet("PIXELSCOPE_TEST_ALL");

    Backend& subject() {
        QFETCH_GLOBAL(std::size_t, index);
        return *subjects_[index].backend;
    }

    int rounds() { return subject().device().simulator ? 4 : 24; }

    /// One pixel, then odd sizes; some wider than a CPU kernel's tile, some tall.
    Layout layoutFor(int round, int channels, SampleType type, std::mt19937& random) {
        if (round == 0) {
            return {1, 1, channels, type};
        }
        if (subject().device().simulator) {
            return {between(random, 17, 37), between(random, 9, 19), channels, type};
        }
        if (round % 8 == 7) {
            return {between(random, 4097, 4300), between(random, 1, 9), channels, type};
        }
        return {between(random, 1, 150), between(random, 1, round % 8 == 3 ? 400 : 70), channels, type};
    }

    Difference differenceFor(int round, const Layout& layout, Upsample upsample, bool unitScale, std::mt19937& random) {
        const int scale = unitScale        ? 1
                          : round % 5 == 4 ? between(random, 10, 128)
                          : round == 2     ? 128
                                           : between(random, 2, 9);
        const auto side = [&](int fine) { return std::max(1, (fine + between(random, 0, 1) * (scale - 1)) / scale); };
        const int width = side(layout.width);
        const Layout coarse = layout.resized(width, side(layout.height));
        return {contentFor(round, layout, random), contentFor(round, coarse, random), scale, upsample};
    }

    /// Calls `body(type, channels, upsample, unitScale, mode)` for the variants that this subject gets.
    template <class Body>
    void forEachVariant(bool withModes, Body body) {
        const bool all = exhaustive_ || !subject().device().isOpenCl();
        for (int type = 0; type < (withModes ? 3 : 2); ++type) {
            for (int method = 0; method < 4; ++method) {
                for (int mode = 0; mode < (withModes ? 4 : 1); ++mode) {
                    for (const int channels : {3, 1}) {
                        const bool selected = (!withModes || mode == (type + method) % 4) &&
                                              (channels == 1) == ((type + 2 * method) % 3 == 1);
                        if ((all || selected) && !QTest::currentTestFailed()) {
                            body(static_cast<SampleType>(type), channels, static_cast<Upsample>(method % 3),
                                 method == 3, static_cast<Mode>(mode));
                        }
                    }
                }
            }
        }
    }

private Q_SLOTS:
    void initTestCase_data() {
        constexpr std::size_t tinyBand = 3000;
        subjects_.push_back({"native", std::make_unique<NativeBackend>()});
        subjects_.push_back({"native, tiny bands", std::make_unique<NativeBackend>(tinyBand)});
        for (const DeviceInfo& device : opencl::listDevices()) {
            for (const auto shape : {opencl::KernelShape::Gpu, opencl::KernelShape::Cpu}) {
                const bool gpuShape = shape == opencl::KernelShape::Gpu;
                // The CPU shape needs more private memory than a GPU has.
                if (!gpuShape && device.type != DeviceType::Cpu && !device.simulator) {
                    continue;
                }
                const QString name = device.id + (gpuShape ? ", GPU shape" : ", CPU shape");
                subjects_.push_back({name + ", tiny bands", opencl::open(device, {shape, tinyBand, 4 * tinyBand})});
                if (!device.simulator) {
                    subjects_.push_back({name, opencl::open(device, {shape})});
                }
            }
        }
        QTest::addColumn<std::size_t>("index");
        for (std::size_t index = 0; index < subjects_.size(); ++index) {
            QTest::newRow(qPrintable(subjects_[index].name)) << index;
        }
    }

    void initTestCase() {
        QVERIFY2(subjects_.back().backend->device().isOpenCl(), "These tests need an OpenCL device");
    }
    void cleanupTestCase() { subjects_.clear(); }

    void countsLevels() {
        std::mt19937 random(1);
        for (const SampleType type : {SampleType::U8, SampleType::U16}) {
            for (const int channels : {1, 3}) {
                // A simulator needs seconds to clear the tables of 16-bit levels.
                const bool slow = subject().device().simulator && type == SampleType::U16;
                for (int round = slow ? rounds() - 1 : 0; round < rounds(); ++round) {
                    Layout layout = layoutFor(round, channels, type, random);
                    layout.maxValue = round % 8 == 4 ? std::min(4095, layout.maxValue) : layout.maxValue;
                    layout.height = slow ? 3 : layout.height;
                    const Image image = contentFor(round, layout, random);
                    const bool luma = channels == 3 && round % 3 != 1;
                    // The region first, so that the whole image finds only some of its rows on the device.
                    for (const Region& region : {regionIn(layout, random), layout.bounds()}) {
                        QVERIFY2(subject().countLevels(image, region, luma, {}) ==
                                     reference_.countLevels(image, region, luma, {}),
                                 caseName(layout, round));
                    }
                }
            }
        }
    }

    /// Levels that share a slot of a GPU's local memory, often enough for its small counters to overflow into each
    /// other: among many other levels, and among too few for a sample of the image to show them.
    void countsCrowdedLevels() {
        std::mt19937 random(7);
        const bool simulator = subject().device().simulator;
        const Layout layout{simulator ? 40 : 300, simulator ? 6 : 200, simulator ? 1 : 3, SampleType::U16};
        for (const int oneIn : {1, 400}) {
            std::vector<double> samples(layout.bytes() / 2);
            std::ranges::generate(samples, [&] {
                const int high = between(random, 1, oneIn) == 1 ? between(random, 0, 15) : 0;
                return high << 12 | (between(random, 0, 1) == 0 ? high : between(random, 0, 1));
            });
            const Image image = imageOf(layout, samples);
            QVERIFY(subject().countLevels(image, image.bounds(), !simulator, {}) ==
                    reference_.countLevels(image, image.bounds(), !simulator, {}));
        }
    }

    void countsFloats() {
        std::mt19937 random(2);
        for (int round = 0; round < rounds(); ++round) {
            const Layout layout = layoutFor(round, round % 3 == 1 ? 1 : 3, SampleType::F32, random);
            std::vector<double> samples = samplesOf(contentFor(round, layout, random));
            const double factor = std::ldexp(1, between(random, -100, 100));
            for (double& sample : samples) {
                const int dice = between(random, 0, 40);
                sample = dice == 0 ? std::nan("") : dice == 1 ? -HUGE_VAL : sample * factor;
            }
            const Image image = imageOf(layout, samples);
            const Region region = round % 2 == 0 ? layout.bounds() : regionIn(layout, random);
            const auto ranges = subject().findRanges(image, region, layout.channels == 3, {});
            const auto rightRanges = reference_.findRanges(image, region, layout.channels == 3, {});
            QVERIFY2(std::ranges::equal(ranges, rightRanges,
                                        [](const FloatRange& a, const FloatRange& b) {
                                            return a.least == b.least && a.greatest == b.greatest &&
                                                   a.nonFinite == b.nonFinite;
                                        }),
                     caseName(layout, round));

            const int bins = between(random, 1, 300);
            std::vector<FloatBinning> binnings;
            std::ranges::transform(ranges, std::back_inserter(binnings),
                                   [&](const auto& range) { return FloatBinning(range, bins); });
            const auto counts = subject().countFloats(image, region, binnings, {});
            QVERIFY2(std::ranges::equal(counts, reference_.countFloats(image, region, binnings, {}),
                                        [](const FloatCounts& a, const FloatCounts& b) {
                                            return a.counts == b.counts && a.sum == b.sum && a.squares == b.squares;
                                        }),
                     caseName(layout, round));
        }
    }

    void shrinks() {
        std::mt19937 random(3);
        for (const SampleType type : allTypes) {
            for (int round = 0; round < rounds(); ++round) {
                const Layout layout = layoutFor(round, round % 2 == 0 ? 1 : 3, type, random);
                const Image image = contentFor(round / 2, layout, random);
                const int scale = round % 5 == 3 ? 128 : between(random, 1, 9);
                QVERIFY2(shrinkImage(subject(), image, scale) == shrinkImage(reference_, image, scale),
                         caseName(layout, round));
            }
        }
    }

    void subtracts() {
        std::mt19937 random(4);
        forEachVariant(true, [&](SampleType type, int channels, Upsample upsample, bool unitScale, Mode mode) {
            for (int round = 0; round < rounds(); ++round) {
                const Layout layout = layoutFor(round, channels, type, random);
                const Difference difference = differenceFor(round, layout, upsample, unitScale, random);
                Canvas output = poisoned(outputLayout(difference, mode));
                subject().subtract(difference, mode, output, {});
                QVERIFY2(output.image() == subtractImages(reference_, difference, mode),
                         caseName(layout, round) + ' ' + nameOf(upsample) + ' ' + nameOf(mode));
            }
        });
    }

    void tallies() {
        std::mt19937 random(5);
        forEachVariant(false, [&](SampleType type, int channels, Upsample upsample, bool unitScale, Mode) {
            const bool slow = subject().device().simulator && type == SampleType::U16;
            for (int round = slow ? rounds() - 1 : 0; round < rounds(); ++round) {
                Layout layout = layoutFor(round, channels, type, random);
                layout.height = slow ? 3 : layout.height;
                Difference difference = differenceFor(round, layout, upsample, unitScale, random);
                if (unitScale && round % 3 == 2) {
                    difference.coarse = difference.fine;
                } else if (unitScale && round % 3 == 0) {
                    difference.coarse = perturbed(difference.fine, random);
                }
                const Region region = round % 2 == 0 ? layout.bounds() : regionIn(layout, random);
                QVERIFY2(subject().tally(difference, region, {}) == reference_.tally(difference, region, {}),
                         caseName(layout, round) + ' ' + nameOf(upsample));
            }
        });
    }

    void stopsWhenCancelled() {
        const Image image = flatImage({9, 9, 3, SampleType::U8}, 7);
        const Run refused{Progress([](double) { return false; })};
        QVERIFY_THROWS_EXCEPTION(Cancelled, subject().countLevels(image, image.bounds(), false, refused));
        QCOMPARE(subject().countLevels(image, image.bounds(), false, {})[2][7], 81U);
    }

    void sendsAnImageOnce() {
        const Image image = flatImage({16, 8, 3, SampleType::U8}, 7);
        StageTimes first;
        subject().countLevels(image, image.bounds(), false, {.times = &first});
        QFETCH_GLOBAL(std::size_t, index);
        QCOMPARE(first.upload.count() > 0, subjects_[index].name.contains("GPU shape"));

        StageTimes times;
        subject().countLevels(image, {3, 2, 5, 5}, false, {.times = &times});
        QCOMPARE(times.upload.count(), 0.0);
    }

    /// Several pieces for each of the threads that copy to a GPU, ending in the middle of padded rows.
    void movesRowsInPieces() {
        if (subject().device().simulator) {
            QSKIP("It takes megabytes");
        }
        std::mt19937 random(8);
        const Image fine = noiseImage({2001, 800, 3, SampleType::U8}, random);
        const Difference difference{fine, shrinkImage(reference_, fine, 4), 4};
        Canvas output = poisoned(fine.layout());
        subject().subtract(difference, Mode::Clamp, output, {});
        QVERIFY(output.image() == subtractImages(reference_, difference, Mode::Clamp));
    }

    void largeImage() {
        QFETCH_GLOBAL(std::size_t, index);
        if (!qEnvironmentVariableIsSet("PIXELSCOPE_TEST_LARGE") || subjects_[index].name.endsWith("tiny bands")) {
            QSKIP("15360×8640 is tested with PIXELSCOPE_TEST_LARGE=1, in bands of the usual size");
        }
        static const auto [difference, counts, output] = [&] {
            Canvas fine({15360, 8640, 3, SampleType::U8});
            std::mt19937_64 random(6);
            std::generate(fine.row<std::uint64_t>(0), fine.row<std::uint64_t>(8640), random);
            const Difference made{fine.image(), shrinkImage(reference_, fine.image(), 4), 4};
            return std::tuple(made, reference_.countLevels(made.fine, made.fine.bounds(), false, {}),
                              subtractImages(reference_, made, Mode::Clamp));
        }();
        QVERIFY(subject().countLevels(difference.fine, difference.fine.bounds(), false, {}) == counts);
        QVERIFY(shrinkImage(subject(), difference.fine, 4) == difference.coarse);
        QVERIFY(subtractImages(subject(), difference, Mode::Clamp) == output);
    }
};

PIXELSCOPE_SUITE(ConformanceTest)

} // namespace pixelscope::test

#include "conformance_test.moc"
