#include "core/operations/agreement.h"
#include "tests/cli/workspace.h"
#include "tests/support/devices.h"

#include <QTest>

namespace pixelscope::test {

class FlatFieldTest : public QObject {
    Q_OBJECT

    Operation operation_ = *findOperation("flat-field");
    Device reference_{referenceDevice()};

    /// Floats get the scale of the integers beside them.
    static Picture randomPicture(Layout layout, SampleType type, int white, std::mt19937& random) {
        layout = {layout.width, layout.height, layout.channels, type};
        std::vector<double> samples(layout.rowSamples() * static_cast<std::size_t>(layout.height));
        std::ranges::generate(samples, [&] { return between(random, 0, 4 * white) / 4.0; });
        return {imageOf(layout, samples)};
    }

    /// Each integer type alone, and with floats in one place after another.
    static Request randomRequest(int round, std::mt19937& random) {
        const SampleType integer = round % 2 == 0 ? SampleType::U16 : SampleType::U8;
        const Layout layout{between(random, 1, 700), between(random, 1, 9), round % 3 == 0 ? 3 : 1};
        Request request;
        for (int input = 0; input < (round % 5 == 4 ? 2 : 3); ++input) {
            request.inputs.emplace_back(randomPicture(layout, round / 2 % 4 == input + 1 ? SampleType::F32 : integer,
                                                      fullScale(integer) / (input == 2 ? 8 : 1), random));
        }
        return request;
    }

private Q_SLOTS:
    void workedExample() {
        const Workspace here;
        here.save("in/a.png", imageOf({4, 1}, {60, 110, 250, 77}));
        here.save("flat.png", imageOf({4, 1}, {60, 210, 160, 10}));
        here.save("dark.png", flatImage({4, 1}, 10));
        // F − D is 50, 200, 150 and 0, so its mean is 100.
        const Reply reply = here.run("flat-field in --flat flat.png --dark dark.png -o out --format json");
        QCOMPARE(reply.status, 0);
        QCOMPARE(here.samples("out/a.png"), (std::vector<double>{100, 50, 160, 0}));
        QCOMPARE(reply.result()["dead"], 1);
        QCOMPARE(reply.result()["dark"], "dark.png");
        QVERIFY(reply.err.contains("1 of 4 samples"));

        const QStringList csv = here.run("flat-field in/a.png --flat flat.png -o b.png --format csv").out.split(u'\n');
        QCOMPARE(csv[1].split(u',')[csv[0].split(u',').indexOf("dead")], "0");
        QCOMPARE(here.samples("b.png"), (std::vector<double>{110, 58, 172, 255}));
    }

    void refusesFramesThatDoNotFit() {
        const Workspace here;
        here.save("a.png", flatImage({4, 2}, 9));
        here.save("small.png", flatImage({2, 2}, 9));
        here.save("colour.png", flatImage({4, 2, 3}, 9));
        here.save("deep.png", flatImage({4, 2, 1, SampleType::U16}, 9));
        for (const auto& [arguments, cause] : {std::pair("-o b.png", "--flat"),
                                               {"--flat a.png", "--output"},
                                               {"--flat small.png -o b.png", "flat frame of 2×2"},
                                               {"--flat a.png --dark small.png -o b.png", "dark frame of 2×2"},
                                               {"--flat a.png --dark-page 2 -o b.png", "--dark is needed"},
                                               {"--flat colour.png -o b.png", "colour"},
                                               {"--flat a.png --dark deep.png -o b.png", "u16"},
                                               {"--flat deep.png -o deep.png", "one of the inputs"}}) {
            const Reply reply = here.run("flat-field a.png " + QString(arguments));
            QCOMPARE(reply.status, 2);
            QVERIFY2(reply.err.contains(cause), qPrintable(reply.err));
        }
    }

    void staysWithinALevelOfTheRealValue() {
        std::mt19937 random(1);
        for (int round = 0; round < 40; ++round) {
            const Request request = randomRequest(round, random);
            const Image& image = request.inputs[0]->image;
            const std::vector<double> i = samplesOf(image);
            const std::vector<double> f = samplesOf(request.inputs[1]->image);
            const std::vector<double> d =
                request.inputs.size() > 2 ? samplesOf(request.inputs[2]->image) : std::vector<double>(i.size());
            std::vector<double> means(static_cast<std::size_t>(image.channels()));
            for (std::size_t index = 0; index < i.size(); ++index) {
                means[index % means.size()] += (f[index] - d[index]) / static_cast<double>(image.bounds().pixels());
            }

            const Result result = operation_.run(reference_, request);
            const std::vector<double> got = samplesOf(result.picture->image);
            int dead = 0;
            for (std::size_t index = 0; index < i.size(); ++index) {
                const double response = f[index] - d[index];
                const double real = response > 0 ? (i[index] - d[index]) * means[index % means.size()] / response : 0;
                dead += response > 0 ? 0 : 1;
                if (image.type() == SampleType::F32) {
                    QCOMPARE_LE(std::abs(got[index] - real), 1e-6 * std::abs(real));
                } else {
                    QCOMPARE_LE(std::abs(got[index] - std::clamp<double>(real, 0, fullScale(image.type()))), 0.55);
                }
            }
            QCOMPARE(result.figures->json()["dead"], dead);
        }
    }

    void mixedTypesGiveTheSameBitsEverywhere() {
        std::vector<DeviceInfo> devices = openClDevices();
        devices.push_back(nativeDevice());
        for (const DeviceInfo& info : devices) {
            for (const KernelShape shape : {KernelShape::Gpu, KernelShape::Cpu}) {
                Device device(info, {shape});
                std::mt19937 random(2);
                for (const int round : info.isOpenCl() ? std::vector{4, 7} : std::vector{0, 1, 2, 3, 4, 5, 6, 7}) {
                    const Request request = randomRequest(round, random);
                    QVERIFY2(!findMismatch(operation_.run(device, request), operation_.run(reference_, request)),
                             qPrintable(info.id));
                }
            }
        }
    }

    void missingSamplesEnterNoMean() {
        const Layout layout{4, 1, 1, SampleType::F32};
        const Result result =
            operation_.run(reference_, {{Picture{.image = imageOf(layout, {1, -9, 3, 4}), .nodata = -9},
                                         Picture{.image = imageOf(layout, {2, 6, 7, NAN}), .nodata = 7}}});
        QCOMPARE(samplesOf(result.picture->image), (std::vector<double>{2, -9, 0, 0}));
        QCOMPARE(result.picture->nodata, -9);
        QCOMPARE(result.figures->json()["dead"], 2);
    }

    void saysWhenValuesBecomeNodata() {
        const auto noticesWith = [&](double nodata) {
            const Picture image{.image = imageOf({3, 1}, {nodata, 10, 30}), .nodata = nodata};
            return english(operation_.run(reference_, {{image, Picture{imageOf({3, 1}, {100, 50, 150})}}}).notices);
        };
        QVERIFY(noticesWith(20).join(u' ').contains("missing: 2"));
        QVERIFY(noticesWith(21).isEmpty());
    }

    void countsClippedSamples() {
        // The gains are 2, 2, 1, a third and, for a dead sample, none. The first comes to 256, and the third to −1.
        const auto nineTimes = [](std::vector<double> samples) {
            for (std::size_t index = 0; index < 40; ++index) {
                samples.push_back(samples[index]);
            }
            return Picture{imageOf({45, 1}, samples)};
        };
        const Request request{
            {nineTimes({138, 137, 9, 255, 255}), nineTimes({30, 30, 50, 130, 10}), Picture{flatImage({45, 1}, 10)}}};
        Device native;
        for (Device* device : {&reference_, &native}) {
            QVERIFY(operation_.run(*device, request).notices.back().english().endsWith("type: 18."));
        }
    }

    void measuresTheSameFramesOnce() {
        const Picture image{imageOf({2, 1}, {10, 30})};
        Canvas flat({2, 1});
        const auto corrected = [&](const Picture& frame) {
            return samplesOf(operation_.run(reference_, {{image, frame}}).picture->image);
        };
        std::ranges::fill(flat.bytes(), std::byte{100});
        const Image frame = flat.image();
        QCOMPARE(corrected({frame}), (std::vector<double>{10, 30}));
        // No image ever changes, but doing so shows which mean is used.
        std::ranges::fill(flat.bytes(), std::byte{50});
        QCOMPARE(corrected({frame}), (std::vector<double>{20, 60}));
        QCOMPARE(corrected({.image = frame, .nodata = 1}), (std::vector<double>{10, 30}));
        QCOMPARE(corrected({flat.image()}), (std::vector<double>{10, 30}));
    }

    void aGreyFlatServesEveryColour() {
        const Result result = operation_.run(
            reference_, {{Picture{imageOf({2, 1, 3}, {10, 20, 30, 30, 60, 90})}, Picture{imageOf({2, 1}, {50, 150})}}});
        QCOMPARE(samplesOf(result.picture->image), (std::vector<double>{20, 40, 60, 20, 40, 60}));
        QCOMPARE(result.notices.size(), 1);
    }
};

PIXELSCOPE_SUITE(FlatFieldTest)

} // namespace pixelscope::test

#include "flat_field_test.moc"
