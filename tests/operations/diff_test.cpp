#include "core/operations/diff/diff.h"
#include "core/operations/diff/flip.h"
#include "tests/support/images.h"
#include "tests/support/suite.h"

#include <cmath>

namespace pixelscope::test {
namespace {

Image drawn(const Layout& layout, const std::function<double(int x, int y, int channel)>& value) {
    std::vector<double> samples;
    for (int index = 0; index < layout.bounds().pixels() * layout.channels; ++index) {
        const int pixel = index / layout.channels;
        samples.push_back(value(pixel % layout.width, pixel / layout.width, index % layout.channels));
    }
    return imageOf(layout, samples);
}

Image woven(const Layout& layout, int variant) {
    return drawn(layout, [=](int x, int y, int channel) {
        return (x * x * 3 + y * 7 + channel * 50 + x * y * variant % 23) % 256;
    });
}

bool holds(const Region& region, int x, int y) {
    return !region.intersected({x, y, 1, 1}).empty();
}

Image patched(const Image& image, const Region& patch, double value) {
    return drawn(image.layout(),
                 [&](int x, int y, int channel) { return holds(patch, x, y) ? value : image.sample(x, y, channel); });
}

Image cut(const Image& image, const Region& part) {
    return drawn(image.layout().resized(part.width, part.height),
                 [&](int x, int y, int channel) { return image.sample(part.x + x, part.y + y, channel); });
}

bool mentions(const Messages& messages, const char* words) {
    return english(messages).join(u' ').contains(words);
}

} // namespace

class DiffTest : public QObject {
    Q_OBJECT

    Device device_;
    const Layout colour_{57, 40, 3};
    const Layout grey_{57, 40};
    const Layout floats_{57, 40, 1, SampleType::F32};

    Diff diff(const Picture& reference, const Picture& candidate, const Arguments& arguments = {},
              const std::vector<Region>& ignored = {}) {
        return diffPictures(device_, reference, candidate, {arguments, ignored});
    }

private Q_SLOTS:
    void itsMetricsAreThoseOfTheSubtraction() {
        std::mt19937 random(1);
        for (int round = 0; round < 18; ++round) {
            const Layout layout{between(random, 15, 300), between(random, 15, 40), round % 2 == 0 ? 1 : 3,
                                static_cast<SampleType>(round % 3)};
            const Image a = noiseImage(layout, random);
            const Image b = round < 9 ? noiseImage(layout, random) : patched(a, {between(random, 2, 12), 5, 140, 2}, 1);
            const Metrics right =
                computeMetrics(device_, {a, b}, {Region{2, 2, layout.width - 4, layout.height - 4}, true});
            const Metrics metrics = diff({a}, {b}, {{"border", 2}, {"ssim", true}}).scores->metrics;
            for (const auto figure : {&Metrics::min, &Metrics::max, &Metrics::mean, &Metrics::mae, &Metrics::mse,
                                      &Metrics::psnr, &Metrics::negativeShare}) {
                QCOMPARE_LE(std::abs(metrics.*figure - right.*figure), 1e-12 * (1 + std::abs(right.*figure)));
            }
            QCOMPARE(metrics.differingPixels, right.differingPixels);
            QCOMPARE(metrics.worst, right.worst);
            QCOMPARE(*metrics.ssim, *right.ssim);
        }
    }

    void thresholds() {
        const Layout layout{50, 20};
        const Picture a{flatImage(layout, 100)};
        const Picture b{patched(patched(a.image, {0, 0, 7, 1}, 110), {0, 5, 3, 1}, 98)};
        QVERIFY(diff(a, a).passed());
        QVERIFY(mentions(diff(a, b).failures, "10 of 1000"));
        QCOMPARE(diff(a, b, {{"tolerance", 2.0}}).scores->metrics.differingPixels, 7U);
        QVERIFY(diff(a, b, {{"tolerance", 10.0}}).passed());
        QVERIFY(diff(a, b, {{"allow", 10}}).passed() && !diff(a, b, {{"allow", 9}}).passed());
        QVERIFY(diff(a, b, {{"allow", 0.7}, {"tolerance", 2.0}}).passed() && !diff(a, b, {{"allow", 0.99}}).passed());
        // The mean square is 0.712, so PSNR is 49.606.
        QVERIFY(diff(a, b, {{"min-psnr", 49.6}}).passed() && !diff(a, b, {{"min-psnr", 49.61}}).passed());
        QVERIFY(!diff(a, b, {{"min-psnr", 40.0}, {"allow", 9}}).passed());
        QVERIFY(diff(a, b, {{"min-ssim", 0.99}}).passed() && !diff(a, b, {{"min-ssim", 1.0}}).passed());
        QVERIFY(diff(a, b, {{"max-flip", 0.1}}).passed() && !diff(a, b, {{"max-flip", 0.0}}).passed());
        QVERIFY(diff(a, a, {{"min-psnr", 99.0}, {"min-ssim", 1.0}, {"max-flip", 0.0}}).passed());
    }

    void alphaIsComparedAndHidesWhatIsTransparent() {
        const Image image = woven(colour_, 5);
        const Image opaque = flatImage(grey_, 255);
        const Image holed = patched(opaque, {3, 4, 16, 10}, 0);
        QVERIFY(diff({image}, {image, opaque}).passed());
        QVERIFY(diff({image, holed}, {image, widened(holed, 1, SampleType::U16)}).passed());
        for (const Diff& found : {diff({image}, {image, holed}), diff({image, holed}, {image, opaque})}) {
            QCOMPARE(found.scores->metrics.differingPixels, 160U);
            QCOMPARE(found.scores->worstAreas, (std::vector<Region>{{3, 4, 16, 10}}));
            QVERIFY(std::isinf(found.scores->metrics.psnr) && !found.passed() && mentions(found.notices, "Alpha"));
        }
        QVERIFY(diff({image}, {image, flatImage(grey_, 253)}, {{"tolerance", 2.0}}).passed());

        const Diff hidden =
            diff({image, holed}, {patched(image, {3, 4, 16, 10}, 9), holed}, {{"ssim", true}, {"flip", true}});
        QVERIFY(hidden.passed() && hidden.scores->metrics.ssim == 1.0 && hidden.scores->flip == 0.0);
    }

    void whatIsNoNumberEqualsItsLike() {
        const Image plain = woven(floats_, 5);
        const Arguments scores{{"min-psnr", 1.0}, {"min-ssim", 0.1}, {"max-flip", 0.9}, {"range", 255.0}};
        for (const double odd : {std::nan(""), HUGE_VAL, -HUGE_VAL}) {
            const Image holed = patched(plain, {20, 20, 2, 1}, odd);
            QVERIFY(diff({holed}, {holed}).passed());
            QVERIFY(diff({holed}, {patched(holed, {22, 20, 1, 1}, 0)}, scores).passed());
            for (const Image& other : {plain, patched(plain, {20, 20, 2, 1}, odd > 0 ? -odd : HUGE_VAL)}) {
                const Diff found = diff({holed}, {other}, {{"tolerance", 1e30}});
                QCOMPARE(found.scores->metrics.differingPixels, 2U);
                QCOMPARE(found.scores->metrics.nonFinite, 2U);
                QCOMPARE(diff({other}, {holed}, scores).failures.size(), 3);
            }
        }
    }

    void nodataOnOneSideIsADifference() {
        const Image image = patched(flatImage(grey_, 9), {1, 1, 3, 1}, 0);
        const Picture holed{.image = image, .nodata = 0};
        const Diff same = diff(holed, {.image = patched(image, {1, 1, 3, 1}, 255), .nodata = 255}, {{"min-ssim", 1.0}});
        QVERIFY(same.passed());
        QCOMPARE(same.scores->metrics.nodata, 3U);
        QCOMPARE(diff(holed, {image}).scores->metrics.differingPixels, 3U);
        QVERIFY(!diff({image}, holed, {{"min-psnr", 1.0}}).passed());
    }

    void whatIsLeftOutChangesNothing() {
        const Image a = woven(colour_, 5);
        const Image b = woven(colour_, 9);
        const Region rest{0, 0, 40, 40};
        const Region strip{40, 0, 1'000'000, 40};
        const Arguments scores{{"ssim", true}, {"flip", true}};
        const DiffScores right = *diff({cut(a, rest)}, {cut(b, rest)}, scores).scores;
        const Diff ignored = diff({a}, {b}, scores, {strip});
        const Diff masked = diffPictures(device_, {a}, {patched(b, strip, 0)},
                                         {scores, {}, patched(flatImage(grey_, 1), strip, 0)}, {true, true, true});
        for (const Diff& found : {ignored, masked}) {
            QCOMPARE(found.scores->pixels, 1600U);
            QCOMPARE(found.scores->metrics.psnr, right.metrics.psnr);
            QCOMPARE(*found.scores->metrics.ssim, *right.metrics.ssim);
            QVERIFY(mentions(found.notices, "680 of 2280"));
        }
        QVERIFY(ignored.scores->flip == masked.scores->flip);
        for (const auto& map : {masked.images->difference, masked.images->ssim, masked.images->flip}) {
            QVERIFY(std::isnan(map->sample(40, 20, 0)) && map->sample(30, 21, 0) > 0);
        }
        const Region inner{4, 4, 49, 32};
        QVERIFY(diff({a}, {b}, {{"flip", true}, {"border", 4}}).scores->flip ==
                diff({cut(a, inner)}, {cut(b, inner)}, scores).scores->flip);
    }

    void nothingPassesUnseen() {
        const Picture a{woven(grey_, 5)};
        QVERIFY(inputErrorOf([&] { diff(a, a, {{"border", 20}}); }).contains("nothing to compare"));
        QVERIFY(inputErrorOf([&] { diff(a, a, {}, {grey_.bounds()}); }).contains("nothing to compare"));
        QVERIFY(inputErrorOf([&] { diffPictures(device_, a, a, {.mask = flatImage({5, 5}, 1)}); }).contains("5×5"));
        QVERIFY(mentions(diff(a, a, {{"min-ssim", 0.0}, {"border", 15}}).failures, "11×11"));

        // The three columns at the left are too narrow for a window.
        const std::vector<Region> wall{{3, 0, 2, 40}};
        QVERIFY(diff(a, {patched(a.image, {5, 0, 1, 1}, 200)}, {{"min-ssim", 0.5}}, wall).passed());
        QVERIFY(
            mentions(diff(a, {patched(a.image, {2, 9, 1, 1}, 200)}, {{"min-ssim", 0.5}}, wall).failures, "no window"));

        const Picture bright{flatImage(floats_, 50)};
        QVERIFY(mentions(diff(bright, {flatImage(floats_, 200)}, {{"max-flip", 0.5}}).failures, "above the peak"));
        const Picture empty{.image = flatImage(grey_, 0), .nodata = 0};
        QVERIFY(diff(empty, empty).passed() && !diff(empty, empty, {{"min-psnr", 1.0}}).passed());
    }

    void sizesThatDiffer() {
        const Image tall = woven(colour_, 5);
        const Picture shorter{cut(tall, {0, 0, 57, 39})};
        QVERIFY(mentions(diff({tall}, shorter).failures, "--overlap"));
        for (const Diff& found :
             {diff({tall}, shorter, {{"overlap", true}}), diff(shorter, {tall}, {{"overlap", true}})}) {
            QVERIFY(found.passed() && mentions(found.notices, "57×39"));
        }

        const Image small = woven({19, 14, 3}, 9);
        QVERIFY(mentions(diff({tall}, {small}).failures, "--upsample"));
        for (const Upsample upsample : {Upsample::Nearest, Upsample::Bilinear, Upsample::Bicubic}) {
            const Diff found =
                diff({tall}, {small, flatImage({19, 14}, 255)}, {{"upsample", static_cast<int>(upsample)}});
            QCOMPARE(found.scores->metrics.mse, computeMetrics(device_, {tall, small, 3, upsample}).mse);
            QCOMPARE(found.scores->alphaPixels, 0U);
        }
    }

    void luma() {
        const Layout pixel{1, 1, 3};
        const Picture black{flatImage(pixel, 0)};
        const Image orange = imageOf(pixel, {255, 51, 0});
        const auto d = [&](const Picture& reference, DiffChannel channel) {
            return diff(reference, black, {{"channel", static_cast<int>(channel)}}).scores->metrics;
        };
        QCOMPARE_LT(std::abs(d({orange}, DiffChannel::Y).max - (65.481 + 128.553 / 5)), 1e-5);
        QCOMPARE(d({orange}, DiffChannel::Y8).max, 91);
        const Metrics deep = d({widened(orange, 3, SampleType::U16)}, DiffChannel::Y8);
        QCOMPARE(deep.max, 91);
        QCOMPARE(deep.range, 255);
        QCOMPARE(diff({flatImage(grey_, 255)}, {flatImage(grey_, 0)}, {{"channel", 1}}).scores->metrics.max, 255);
    }

    void greyScoresTheSameWhenItIsSavedAsColour() {
        for (const SampleType type : {SampleType::U8, SampleType::U16, SampleType::F32}) {
            const Image a = widened(woven(grey_, 5), 1, type);
            const Image b = widened(woven(grey_, 9), 1, type);
            for (const int channel : {1, 2}) {
                const double right = diff({a}, {b}, {{"channel", channel}}).scores->metrics.psnr;
                QCOMPARE(diff({a}, {widened(b, 3, type)}, {{"channel", channel}}).scores->metrics.psnr, right);
                QCOMPARE(diff({widened(a, 3, type)}, {b}, {{"channel", channel}}).scores->metrics.psnr, right);
            }
        }
    }

    void integersAgainstFloatsFromZeroToOne() {
        const Image truth = woven(grey_, 5);
        const Image output = drawn(floats_, [&](int x, int y, int) { return truth.sample(x, y, 0) / 255 + 0.01; });
        QVERIFY(mentions(diff({truth}, {output}, {{"range", 255.0}}).notices, "--normalise"));
        QCOMPARE_LT(std::abs(diff({truth}, {output}, {{"normalise", true}}).scores->metrics.psnr - 40), 1e-3);
    }

    void everyBandCounts() {
        const Image a = woven({30, 20, 5}, 5);
        const Image b = drawn(a.layout(), [&](int x, int y, int band) { return band == 4 ? 0 : a.sample(x, y, band); });
        const Diff found =
            diff({.image = a, .ofBands = true}, {.image = b, .ofBands = true}, {{"ssim", true}, {"max-flip", 1.0}});
        const Metrics last = diff({channelOf(a, 4)}, {channelOf(b, 4)}, {{"ssim", true}}).scores->metrics;
        QCOMPARE(found.scores->metrics.mse, last.mse / 5);
        QCOMPARE(*found.scores->metrics.ssim, (4 + *last.ssim) / 5);
        QVERIFY(mentions(found.failures, "3 of 5 bands"));
        QVERIFY(mentions(diff({.image = a, .ofBands = true}, {woven({30, 20, 3}, 5)}).failures, "5 and 3"));
    }

    void worstAreas() {
        const Image flat = flatImage({300, 200}, 100);
        const std::vector<Region> patches{{201, 133, 37, 21}, {3, 5, 30, 9}, {299, 199, 1, 1}};
        const Image three = patched(patched(patched(flat, patches[0], 0), patches[1], 150), patches[2], 101);
        QCOMPARE(diff({flat}, {three}).scores->worstAreas, patches);

        std::mt19937 random(2);
        for (int round = 0; round < 8; ++round) {
            Image image = drawn(flat.layout(), [&](int, int, int) { return 100 + between(random, 0, round % 2 * 2); });
            for (int patch = 0; patch < 25; ++patch) {
                image =
                    patched(image, {between(random, 0, 290), between(random, 0, 190), between(random, 1, 12), 4}, 120);
            }
            const Region worst{between(random, 0, 280), between(random, 0, 180), 20, 20};
            const std::vector<Region> areas = diff({flat}, {patched(image, worst, 255)}).scores->worstAreas;
            QCOMPARE(areas.size(), 10U);
            QVERIFY(holds(areas.front(), worst.x + 10, worst.y + 10) && areas.front().pixels() < 10'000);
            for (const Region& area : areas) {
                QCOMPARE(
                    std::ranges::count_if(areas, [&](const Region& other) { return !other.intersected(area).empty(); }),
                    1);
            }
        }
    }

    // From NVIDIA's FLIP tool 1.6, on the same patterns.
    void flipAgreesWithItsAuthorsTool() {
        const auto flip = [&](const Image& a, const Image& b, double ppd) {
            return *diff({a}, {b}, {{"flip", true}, {"ppd", ppd}}).scores->flip;
        };
        const Image a = woven({257, 110, 3}, 5);
        const Image b = woven({257, 110, 3}, 9);
        QCOMPARE_LT(std::abs(flip(a, b, defaultPixelsPerDegree) - 0.207780), 1e-5);
        QCOMPARE_LT(std::abs(flip(a, b, 20) - 0.312550), 1e-5);
        QCOMPARE_LT(std::abs(flip(a, flatImage(a.layout(), 0), 150) - 0.963779), 1e-5);
        QCOMPARE_LT(std::abs(flip(channelOf(a, 0), channelOf(b, 0), defaultPixelsPerDegree) - 0.116439), 1e-5);
        QCOMPARE_LT(std::abs(flip(widened(a, 3, SampleType::U16), b, 20) - 0.312550), 1e-5);
        QVERIFY(std::isfinite(flip(a, b, 1e-9)));
    }
};

PIXELSCOPE_SUITE(DiffTest)

} // namespace pixelscope::test

#include "diff_test.moc"
