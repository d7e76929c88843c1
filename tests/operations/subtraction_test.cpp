#include "core/operations/subtract/loops.h"
#include "core/operations/subtract/operation.h"
#include "core/operations/subtract/passes.h"
#include "tests/support/images.h"
#include "tests/support/suite.h"

#include <cmath>

namespace pixelscope::test {
namespace {

using Samples = std::vector<double>;

struct SubtractionOptions {
    std::optional<int> scale = {};
    Upsample upsample = Upsample::Nearest;
    Mode mode = Mode::Clamp;
};

double realCatmullRom(const Image& coarse, int scale, Point at) {
    const auto weight = [](double distance) {
        const double d = std::abs(distance);
        return d < 1 ? 1.5 * d * d * d - 2.5 * d * d + 1 : d < 2 ? -0.5 * d * d * d + 2.5 * d * d - 4 * d + 2 : 0;
    };
    double sum = 0;
    for (int y = -2; y < coarse.height() + 2; ++y) {
        for (int x = -2; x < coarse.width() + 2; ++x) {
            sum += weight((at.x + 0.5) / scale - 0.5 - x) * weight((at.y + 0.5) / scale - 0.5 - y) *
                   coarse.sample(std::clamp(x, 0, coarse.width() - 1), std::clamp(y, 0, coarse.height() - 1), 0);
        }
    }
    return sum;
}

} // namespace

class SubtractionTest : public QObject {
    Q_OBJECT

    Device reference_{referenceDevice()};

    Result resultOf(const Image& fine, const std::optional<Image>& coarse, const SubtractionOptions& options) {
        Request request{{Picture{fine}, coarse ? std::optional(Picture{*coarse}) : std::nullopt},
                        {{"upsample", static_cast<int>(options.upsample)}, {"mode", static_cast<int>(options.mode)}}};
        request.arguments.set("scale", options.scale);
        request.wantsFigures = false;
        return subtractOperation().run(reference_, request);
    }

    Samples subtracted(const Image& fine, const std::optional<Image>& coarse, const SubtractionOptions& options) {
        return samplesOf(resultOf(fine, coarse, options).picture->image);
    }

private Q_SLOTS:
    void modes() {
        const Image fine = imageOf({4, 1}, {0, 210, 5, 255});
        const Image coarse = imageOf({2, 1}, {200, 10});
        QCOMPARE(subtracted(fine, coarse, {}), (Samples{0, 10, 0, 245}));
        QCOMPARE(subtracted(fine, coarse, {.mode = Mode::Abs}), (Samples{200, 10, 5, 245}));
        QCOMPARE(subtracted(fine, coarse, {.mode = Mode::Offset}), (Samples{0, 138, 123, 255}));
        QCOMPARE(subtracted(fine, coarse, {.mode = Mode::Signed}), (Samples{-200, 10, -5, 245}));
        const Layout deep{1, 1, 1, SampleType::U16};
        QCOMPARE(subtracted(flatImage(deep, 1), flatImage(deep, 3), {.mode = Mode::Offset}), Samples{32766});
        const Layout real{1, 1, 1, SampleType::F32};
        QCOMPARE(subtracted(flatImage(real, 1), flatImage(real, 3), {.mode = Mode::Offset}), Samples{-1.5});
    }

    void derivesRoundedMeansOfPartialBlocks() {
        const Image fine = imageOf({3, 3}, {1, 2, 10, 3, 4, 13, 7, 8, 200});
        QCOMPARE(samplesOf(shrinkImage(reference_, fine, 2)), (Samples{3, 12, 8, 200}));
        QCOMPARE(subtracted(fine, std::nullopt, {2}), (Samples{0, 0, 0, 0, 1, 1, 0, 0, 0}));
        QCOMPARE(resultOf(fine, std::nullopt, {}).plan.arguments.get<int>("scale"), 4);
    }

    void repeatsTheEdgeOfACoarseImageThatWasRoundedDown() {
        QCOMPARE(subtracted(flatImage({5, 2}, 9), imageOf({2, 1}, {1, 2}), {2}),
                 (Samples{8, 8, 7, 7, 7, 8, 8, 7, 7, 7}));
    }

    void bilinear() {
        const SubtractionOptions options{{}, Upsample::Bilinear, Mode::Abs};
        // A quarter and three quarters of 10 both end in a half, which rounds up.
        QCOMPARE(subtracted(flatImage({4, 1}, 0), imageOf({2, 1}, {0, 10}), options), (Samples{0, 3, 8, 10}));
        QCOMPARE(subtracted(flatImage({1, 6}, 0), imageOf({1, 2}, {0, 90}), options), (Samples{0, 0, 30, 60, 90, 90}));
    }

    void bicubicStaysNearTheRealValue() {
        std::mt19937 random(1);
        for (int round = 0; round < 60; ++round) {
            const auto type = static_cast<SampleType>(round % 3);
            const int scale = round < 30 ? 2 + round / 3 : between(random, 12, maxScale);
            const Image coarse = noiseImage({5, 4, 1, type}, random);
            const Difference difference{Canvas({5 * scale, 4 * scale, 1, type}).image(), coarse, scale,
                                        Upsample::Bicubic};
            for (int probe = 0; probe < 100; ++probe) {
                const Point at{between(random, 0, 5 * scale - 1), between(random, 0, 4 * scale - 1)};
                const double real = realCatmullRom(coarse, scale, at);
                const bool floats = type == SampleType::F32;
                const double right = floats ? real : std::clamp<double>(std::round(real), 0, fullScale(type));
                QCOMPARE_LE(std::abs(reference::enlargedSample(difference, at, 0) - right), floats ? 1e-5 : 1.0);
            }
        }
    }

    void aFlatImageLeavesNothing() {
        for (int variant = 0; variant < 9; ++variant) {
            const auto type = static_cast<SampleType>(variant % 3);
            const Image flat = flatImage({23, 17, 1, type}, type == SampleType::F32 ? 0.1 : 251);
            QCOMPARE(subtracted(flat, std::nullopt, {7, static_cast<Upsample>(variant / 3), Mode::Signed}),
                     Samples(std::size_t{23} * 17));
        }
    }

    void mixedInputs() {
        const Image colour = imageOf({1, 1, 3, SampleType::U16}, {1000, 514, 0});
        const Image grey = flatImage({1, 1}, 2);
        QCOMPARE(subtracted(colour, grey, {.mode = Mode::Signed}), (Samples{486, 0, -514}));
        QCOMPARE(resultOf(colour, grey, {}).notices.size(), 2);
        QCOMPARE(subtracted(grey, flatImage({1, 1, 1, SampleType::F32}, 0.25), {}), Samples{1.75});
    }

    void findsTheScale() {
        QCOMPARE(findScale({640, 480}, {160, 120}), 4);
        QCOMPARE(findScale({641, 483}, {161, 120}), 4);
        QCOMPARE(findScale({7, 7}, {7, 7}), 1);
        // 3 and 4 both leave one pixel over on each side.
        QCOMPARE(findScale({7, 7}, {2, 2}), 3);
        QCOMPARE(findScale({100, 100}, {1, 1}), 100);
        QCOMPARE(findScale({640, 480}, {160, 160}), std::nullopt);
        QCOMPARE(findScale({2580, 2580}, {20, 20}), 128);
    }

    void refusesSizesThatDoNotFit() {
        const auto refusal = [](const Layout& fine, const Layout& coarse, std::optional<int> scale) {
            return inputErrorOf([&] { checkedScale(fine, coarse, scale); });
        };
        QVERIFY(refusal({640, 480}, {160, 160}, {}).contains("640×480 and a coarse image of 160×160"));
        QVERIFY(!refusal({640, 480}, {160, 160}, {}).contains("swapped"));
        QVERIFY(refusal({160, 120}, {640, 480}, {}).contains("swapped"));
        QVERIFY(refusal({640, 480}, {160, 120}, 2).contains("Scale 4 does"));
    }
};

PIXELSCOPE_SUITE(SubtractionTest)

} // namespace pixelscope::test

#include "subtraction_test.moc"
