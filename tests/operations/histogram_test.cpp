#include "core/operations/histogram/histogram.h"
#include "tests/support/images.h"
#include "tests/support/suite.h"

#include <bit>
#include <cmath>
#include <map>

namespace pixelscope::test {

class HistogramTest : public QObject {
    Q_OBJECT

    Device reference_{referenceDevice()};

    ChannelHistogram ofGrey(SampleType type, const std::vector<double>& samples, const HistogramOptions& options = {}) {
        return computeHistogram(reference_, imageOf({static_cast<int>(samples.size()), 1, 1, type}, samples), options)
            .channels.at(0);
    }

    static PixelSource rowByRow(const Image& image) {
        return [image](const Region& region, const PixelVisitor& visit, const Progress& progress) {
            for (int row = region.height; row-- > 0;) {
                visit(image, region.band(row, 1), progress);
            }
        };
    }

    /// Whole on the reference, and streamed on the native engine.
    std::array<Statistics, 2> bothWays(const Image& image, const HistogramOptions& options = {}) {
        Device native;
        return {computeHistogram(reference_, image, options).channels[0].statistics,
                computeHistogram(native, image.layout(), rowByRow(image), options).channels[0].statistics};
    }

private Q_SLOTS:
    void statisticsFollowImageJ() {
        const auto [channel, bins, statistics, band, clipping] = ofGrey(SampleType::U8, {0, 2, 2, 7, 7, 255});
        QCOMPARE(channel, Channel::Grey);
        QCOMPARE(bins.counts.size(), 256U);
        QCOMPARE(bins.counts[7], 2U);
        QCOMPARE(statistics.count, 6U);
        QCOMPARE(statistics.min, 0);
        QCOMPARE(statistics.max, 255);
        QCOMPARE(statistics.mean, 45.5);
        // The squares add up to 65131, and 6 · 45.5² is 12421.5.
        QCOMPARE(statistics.stddev, std::sqrt((65131 - 12421.5) / 5));
        // Level 2 reaches half of the samples, but does not exceed it.
        QCOMPARE(statistics.median, 7);
        QCOMPARE(statistics.mode, 2);
        QCOMPARE(statistics.levelsUsed, 4U);
        QCOMPARE(statistics.atZero, 1U);
        QCOMPARE(statistics.atMax, 1U);
        QCOMPARE(ofGrey(SampleType::U16, {40000}).statistics.stddev, 0);
    }

    void countsARegionAndLuma() {
        const Image image = imageOf({2, 2, 3, SampleType::U8}, {1, 1, 1, 255, 0, 0, 2, 2, 2, 0, 255, 10});
        const Histogram histogram = computeHistogram(reference_, image, {Region{1, 0, 1, 2}, true});
        QCOMPARE(histogram.channels.size(), 4U);
        QCOMPARE(histogram.channels[2].statistics.mean, 5);
        // (6966 · 255 + 16384) >> 15, and (23436 · 255 + 2366 · 10 + 16384) >> 15.
        QCOMPARE(histogram.channels[3].statistics.min, 54);
        QCOMPARE(histogram.channels[3].statistics.max, 183);
        for (const Region& outside :
             {Region{1, 0, 2, 1}, Region{-1, 0, 1, 1}, Region{0, 0, 0, 1}, Region{1, 1, INT_MAX, 1}}) {
            QVERIFY_THROWS_EXCEPTION(InputError, computeHistogram(reference_, image, {outside}));
        }
    }

    void groupsLevelsUpToTheMaxValue() {
        const Image image = imageOf({5, 1, 1, SampleType::U16, 1023}, {0, 255, 256, 1000, 1023});
        const ChannelHistogram grey = computeHistogram(reference_, image, {.bins = 4}).channels[0];
        QCOMPARE(grey.bins.counts, (Counts{2, 1, 0, 2}));
        QCOMPARE(grey.statistics.median, 256);
        QCOMPARE(grey.statistics.atMax, 1U);
    }

    void binsFloatsOverTheirFiniteRange() {
        const auto [channel, bins, statistics, band, clipping] =
            ofGrey(SampleType::F32, {-1, 0, 0.5, 3, NAN, INFINITY}, {.bins = 4});
        QCOMPARE(bins.counts, (Counts{1, 2, 0, 1}));
        QCOMPARE(statistics.nonFinite, 2U);
        QCOMPARE(statistics.count, 4U);
        QCOMPARE(statistics.min, -1);
        QCOMPARE(statistics.max, 3);
        QCOMPARE(statistics.mean, 0.625);
        QCOMPARE(statistics.stddev, std::sqrt((10.25 - 4 * 0.625 * 0.625) / 3));
        QCOMPARE(statistics.mode, 0.5);
        QCOMPARE(ofGrey(SampleType::F32, {2, 2}).statistics.median, 2);
        QVERIFY(std::isnan(ofGrey(SampleType::F32, {NAN}).statistics.mean));
    }

    void keepsASmallDeviationBesideALargeMean() {
        QCOMPARE(ofGrey(SampleType::F32, {16777213, 16777214, 16777215}).statistics.stddev, 1);
        QCOMPARE(ofGrey(SampleType::F32, {0x1p-149, 0x3p-149}).statistics.mean * 0x1p149, 2);
    }

    void theMedianOfFloatsIsTheMiddleSample() {
        std::mt19937 random(2);
        const std::array<std::function<float()>, 8> kinds{
            [&] { return 100 + static_cast<float>(between(random, -999, 999)) / 1000; },
            [&] { return static_cast<float>(between(random, -999, -1)) / 7; },
            [&] { return between(random, 0, 1) == 0 ? 0.F : -0.F; },
            [&] { return static_cast<float>(between(random, -40, 40)) * 0x1p-149F; },
            [&] { return static_cast<float>(between(random, -9, 9)); },
            [&] { return static_cast<float>(between(random, -9, 9)) * 1e6F; },
            [&] { return between(random, 0, 1) == 0 ? 0x1.fffffep127F : -0x1.fffffep127F; },
            [&] { return std::bit_cast<float>(static_cast<std::uint32_t>(random())); }};
        for (std::size_t round = 0; round < 2 * kinds.size() * kinds.size(); ++round) {
            const Layout layout{between(random, 1, 60), between(random, 1, 3), 1, SampleType::F32};
            const int oneIn = round < kinds.size() * kinds.size() ? 2 : 30;
            std::vector<double> samples(layout.bytes() / sizeof(float));
            std::ranges::generate(samples, [&] {
                return kinds.at((between(random, 1, oneIn) == 1 ? round / kinds.size() : round) % kinds.size())();
            });
            samples[0] = std::isfinite(samples[0]) ? samples[0] : 1;
            const Image image = imageOf(layout, samples);
            std::erase_if(samples, [](double sample) { return !std::isfinite(sample); });
            const auto middle = samples.begin() + std::ssize(samples) / 2;
            std::ranges::nth_element(samples, middle);
            for (const Statistics& statistics : bothWays(image, {.bins = between(random, 1, 300)})) {
                QVERIFY2(statistics.median == *middle, qPrintable(QString::number(round)));
            }
        }
    }

    void wholeFloatsHaveAnExactModeAndLevels() {
        std::mt19937 random(3);
        // The greatest span that a table holds, the least that it does not, and far more.
        for (const double span : {700.0, maxBins - 1.0, 1.0 * maxBins, 0x1p100}) {
            std::vector<double> samples{-300, static_cast<float>(span - 300), 0.0, -0.0};
            std::generate_n(std::back_inserter(samples), 200, [&] { return between(random, -20, 20); });
            std::map<double, int> counts;
            for (const double sample : samples) {
                ++counts[sample];
            }
            const auto mode = std::ranges::max_element(counts, {}, [](const auto& level) { return level.second; });
            for (const Statistics& statistics : bothWays(imageOf({102, 2, 1, SampleType::F32}, samples))) {
                QCOMPARE(statistics.mode, mode->first);
                QCOMPARE(statistics.levelsUsed, counts.size());
            }
        }
    }

    void partsAddUpToTheWhole() {
        std::mt19937 random(1);
        for (int round = 0; round < 12; ++round) {
            const Image image = noiseImage(
                {between(random, 1, 30), between(random, 1, 30), 3, static_cast<SampleType>(round % 3)}, random);
            const ChannelHistogram whole = computeHistogram(reference_, image, {.luma = true}).channels[3];
            const ChannelHistogram parts =
                computeHistogram(reference_, image.layout(), rowByRow(image), {.luma = true}).channels[3];
            QCOMPARE(parts.bins.counts, whole.bins.counts);
            QVERIFY(parts.statistics.stddev == whole.statistics.stddev);
            QCOMPARE(parts.statistics.count, static_cast<std::uint64_t>(image.bounds().pixels()));
        }
    }
};

PIXELSCOPE_SUITE(HistogramTest)

} // namespace pixelscope::test

#include "histogram_test.moc"
