// peers.py holds the methods to ImageJ and SciPy, and the conformance tests hold every device to the reference.
#include "core/operations/operation.h"
#include "tests/support/images.h"
#include "tests/support/suite.h"

namespace pixelscope::test {

class BackgroundTest : public QObject {
    Q_OBJECT

    static constexpr int rollingBall = 0;
    static constexpr int gaussian = 1;
    static constexpr int topHat = 2;
    static constexpr std::array methods{rollingBall, gaussian, topHat};

    Operation operation_ = *findOperation("background");
    Device native_;

    Result removed(const Picture& picture, int method, double radius, bool light = false, bool keep = false) {
        return operation_.run(
            native_, {{picture}, {{"method", method}, {"radius", radius}, {"light", light}, {"keep", int{keep}}}});
    }

    static std::vector<double> samplesIn(const Result& result) { return samplesOf(result.picture->image); }

private Q_SLOTS:
    void workedTopHat() {
        const Picture row{imageOf({7, 1}, {10, 10, 50, 10, 30, 30, 30})};
        QCOMPARE(samplesIn(removed(row, topHat, 1)), (std::vector<double>{0, 0, 40, 0, 0, 0, 0}));
        QCOMPARE(samplesIn(removed(row, topHat, 1, false, true)), (std::vector<double>{10, 10, 10, 10, 30, 30, 30}));
        QCOMPARE(samplesIn(removed(row, topHat, 1, true)), (std::vector<double>{255, 255, 255, 235, 255, 255, 255}));
        QVERIFY(removed(row, topHat, 1).notices.isEmpty());

        const Result rounded = removed(row, topHat, 1.4);
        QCOMPARE(samplesIn(rounded), samplesIn(removed(row, topHat, 1)));
        QVERIFY(english(rounded.notices).join(u' ').contains("rounded to 1"));
    }

    /// ImageJ fails where its shrunken image is one pixel wide.
    void aFlatImageIsAllBackground() {
        for (const int method : methods) {
            for (const double radius : {0.01, 3.0, 50.0, 1000.0}) {
                for (const auto& [width, height] : {std::pair{1, 1}, {3, 40}, {40, 2}}) {
                    const Layout layout{width, height, 3, SampleType::U16};
                    const Image image = flatImage(layout, 65535);
                    QVERIFY(removed({image}, method, radius).picture->image == flatImage(layout, 0));
                    QVERIFY(removed({image}, method, radius, true, true).picture->image == image);
                }
            }
        }
    }

    void lightInvertsAboutTheDeclaredWhite() {
        std::mt19937 random(1);
        const Layout layout{41, 33, 3, SampleType::U16, 4095};
        const auto inverted = [&](std::vector<double> samples) {
            std::ranges::transform(samples, samples.begin(), [](double sample) { return 4095 - sample; });
            return samples;
        };
        const Image image = noiseImage(layout, random);
        for (const int method : methods) {
            for (const bool keep : {false, true}) {
                const auto dark =
                    samplesIn(removed({imageOf(layout, inverted(samplesOf(image)))}, method, 12, false, keep));
                QVERIFY(std::ranges::equal(samplesIn(removed({image}, method, 12, true, keep)), inverted(dark),
                                           [](double a, double b) { return std::abs(a - b) <= 1; }));
            }
        }
    }

    void gapsStayAndDoNotSpread() {
        const Layout layout{5, 3, 1, SampleType::F32};
        const Picture gappy{.image =
                                imageOf(layout, {-9, 1, NAN, -9, 8, -9, -9, -9, -9, -9, 3, INFINITY, 5, 2, -HUGE_VAL}),
                            .nodata = -9};
        const Picture filled{imageOf(layout, {1, 1, 1, 8, 8, 1, 1, 1, 8, 8, 3, 3, 5, 2, 2})};
        for (const int method : methods) {
            const Result result = removed(gappy, method, 1);
            std::vector<double> wanted = samplesOf(gappy.image);
            for (const std::size_t known : {1U, 4U, 10U, 12U, 13U}) {
                wanted[known] = samplesIn(removed(filled, method, 1))[known];
            }
            QVERIFY(result.picture->image == imageOf(layout, wanted));
            QCOMPARE(result.picture->nodata, -9);
            QCOMPARE(result.notices.size(), 1);
            QVERIFY(result.notices.front().english().endsWith(": 10."));

            const Image unknown = flatImage(layout, NAN);
            QVERIFY(removed({unknown}, method, 2).picture->image == unknown);
        }
    }

    void saysWhenResultsBecomeNodata() {
        const Result result = removed({.image = imageOf({5, 1}, {0, 7, 9, 7, 7}), .nodata = 0}, topHat, 1);
        QCOMPARE(samplesIn(result), (std::vector<double>{0, 0, 2, 0, 0}));
        QVERIFY(result.notices.back().english().endsWith("count as missing: 3."));
    }
};

PIXELSCOPE_SUITE(BackgroundTest)

} // namespace pixelscope::test

#include "background_test.moc"
