#include "core/operations/subtract/loops.h"
#include "core/operations/subtract/metrics.h"
#include "core/operations/subtract/operation.h"
#include "core/operations/subtract/passes.h"
#include "tests/support/images.h"
#include "tests/support/suite.h"

#include <cmath>
#include <numeric>

namespace pixelscope::test {
namespace {

Image patternImage(const Layout& layout, int variant) {
    const int top = layout.type == SampleType::U16 ? 65535 : 255;
    std::vector<double> samples;
    for (int y = 0; y < layout.height; ++y) {
        for (int x = 0; x < layout.width; ++x) {
            for (int channel = 0; channel < layout.channels; ++channel) {
                const int level = (x * x * 3 + y * 7 + channel * 50 + x * y * variant % 23) * (top / 255) % (top + 1);
                samples.push_back(layout.type == SampleType::F32 ? level / 256.0 : level);
            }
        }
    }
    return imageOf(layout, samples);
}

} // namespace

class MetricsTest : public QObject {
    Q_OBJECT

    Device reference_{referenceDevice()};

private Q_SLOTS:
    void workedExample() {
        for (const SampleType type : {SampleType::U8, SampleType::U16, SampleType::F32}) {
            const Layout layout{2, 2, 3, type};
            // d is 0 0 0, 1 -4 0 in the first row, and 4 0 0, 0 0 2 in the second.
            const Difference difference{imageOf(layout, {9, 9, 9, 10, 5, 9, 13, 9, 9, 9, 9, 11}), flatImage(layout, 9)};
            const Metrics metrics = computeMetrics(reference_, difference);
            QCOMPARE(metrics.min, -4);
            QCOMPARE(metrics.max, 4);
            QCOMPARE(metrics.mean, 3.0 / 12);
            QCOMPARE(metrics.mae, 11.0 / 12);
            QCOMPARE(metrics.mse, 37.0 / 12);
            QCOMPARE(metrics.psnr, 20 * std::log10(fullScale(type)) - 10 * std::log10(37.0 / 12));
            QCOMPARE(metrics.differingPixels, 3U);
            QCOMPARE(metrics.worst, (Point{1, 0}));
            QCOMPARE(metrics.negativeShare, 1.0 / 12);
            QCOMPARE(metrics.distribution.counts[metrics.distribution.counts.size() / 2], 8U);
            QVERIFY(metrics.exceeds(3.5) && !metrics.exceeds(4));

            const Metrics corner = computeMetrics(reference_, difference, {Region{1, 1, 1, 1}, true});
            QCOMPARE(corner.max, 2);
            QCOMPARE(corner.worst, (Point{1, 1}));
            QVERIFY(std::isnan(*corner.ssim));
        }
    }

    void equalImages() {
        const Image image = patternImage({20, 20}, 1);
        const Metrics metrics = computeMetrics(reference_, {image, image}, {.ssim = true});
        QVERIFY(std::isinf(metrics.psnr));
        QVERIFY(metrics.ssim == 1.0);
        QCOMPARE(metrics.worst, Point());
    }

    void aDifferenceThatIsNoNumberFailsEveryLimit() {
        const Layout layout{2, 1, 1, SampleType::F32};
        const Metrics metrics = computeMetrics(reference_, {imageOf(layout, {NAN, 3}), flatImage(layout, 1)});
        QCOMPARE(metrics.nonFinite, 1U);
        QCOMPARE(metrics.mean, 2);
        QVERIFY(metrics.exceeds(1e30));
    }

    // From scikit-image 0.19.3: structural_similarity with gaussian_weights, sigma 1.5 and population covariance, and
    // peak_signal_noise_ratio.
    void agreesWithScikitImage() {
        const auto check = [&](const Layout& layout, double ssim, double psnr) {
            const Metrics metrics =
                computeMetrics(reference_, {patternImage(layout, 5), patternImage(layout, 9)}, {.ssim = true});
            QCOMPARE_LT(std::abs(*metrics.ssim - ssim), 1e-9);
            QCOMPARE_LT(std::abs(metrics.psnr - psnr), 1e-9);
        };
        check({57, 90, 3, SampleType::U8}, 0.8170547335943782, 15.276882171355506);
        check({57, 90, 1, SampleType::U16}, 0.7995059366076869, 15.055848463314137);
        check({57, 90, 3, SampleType::F32}, 0.8170709673421812, 15.310877868913394);
    }

    void ssimOfARegionSeesTheEnlargedImage() {
        const Difference difference{patternImage({60, 45}, 5), patternImage({20, 15}, 9), 3, Upsample::Bicubic};
        const Region region{7, 5, 31, 22};
        std::vector<double> fine;
        std::vector<double> enlarged;
        for (int index = 0; index < region.pixels(); ++index) {
            const Point at{region.x + index % region.width, region.y + index / region.width};
            fine.push_back(difference.fine.sample(at.x, at.y, 0));
            enlarged.push_back(reference::enlargedSample(difference, at, 0));
        }
        const Layout cropped{region.width, region.height};
        QCOMPARE(
            *computeMetrics(reference_, difference, {region, true}).ssim,
            *computeMetrics(reference_, {imageOf(cropped, fine), imageOf(cropped, enlarged)}, {.ssim = true}).ssim);
    }

    void onePassGivesWhatTwoDo() {
        std::mt19937 random(2);
        Device native;
        for (const SampleType type : {SampleType::U8, SampleType::U16, SampleType::F32}) {
            const Difference difference{noiseImage({45, 33, 3, type}, random), noiseImage({15, 11, 3, type}, random), 3,
                                        Upsample::Bilinear};
            for (const MetricsOptions& options : {MetricsOptions{{}, true, 100}, {Region{5, 3, 20, 17}}}) {
                const auto [image, metrics] = subtractAndMeasure(native, difference, Mode::Offset, options);
                const Metrics right = computeMetrics(native, difference, options);
                QVERIFY(image == subtractImages(native, difference, Mode::Offset));
                QCOMPARE(metricsFields(metrics), metricsFields(right));
                QCOMPARE(metrics.region, right.region);
                QCOMPARE(metrics.distribution.counts, right.distribution.counts);
            }
        }
    }

    void floatMetricsOfARegionAreThoseOfTheCroppedImages() {
        std::mt19937 random(1);
        const Layout layout{300, 200, 3, SampleType::F32};
        const Difference whole{noiseImage(layout, random), noiseImage(layout, random)};
        const Region region{151, 77, 8, 8};
        const auto cropped = [&](const Image& image) {
            Canvas part(layout.resized(region.width, region.height));
            for (int y = 0; y < region.height; ++y) {
                std::copy_n(image.row<float>(region.y + y) + std::ptrdiff_t{region.x} * 3, region.width * 3,
                            part.row<float>(y));
            }
            return part.image();
        };
        const Metrics right = computeMetrics(reference_, {cropped(whole.fine), cropped(whole.coarse)});
        Device native;
        for (Device* device : {&reference_, &native}) {
            const Metrics metrics = computeMetrics(*device, whole, {region});
            for (const auto figure : {&Metrics::min, &Metrics::max, &Metrics::mean, &Metrics::mae, &Metrics::mse,
                                      &Metrics::psnr, &Metrics::negativeShare}) {
                QVERIFY(metrics.*figure == right.*figure);
            }
            QCOMPARE(metrics.differingPixels, 64U);
            QCOMPARE(metrics.worst, (Point{region.x + right.worst.x, region.y + right.worst.y}));
            QCOMPARE(metrics.distribution.counts, right.distribution.counts);
        }
    }
};

PIXELSCOPE_SUITE(MetricsTest)

} // namespace pixelscope::test

#include "metrics_test.moc"
