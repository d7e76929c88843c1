// Every device against the reference. PoCL takes a second to compile each variant of a kernel, so an ordinary run
// gives OpenCL devices a selection in which every sample type meets every method and mode. PIXELSCOPE_TEST_ALL=1 gives
// them all.
#include "core/image/scene.h"
#include "core/operations/agreement.h"
#include "core/operations/diff/flip.h"
#include "core/operations/histogram/counting.h"
#include "core/operations/project/projection.h"
#include "core/operations/scope/scope.h"
#include "core/operations/subtract/passes.h"
#include "core/operations/subtract/ssim.h"
#include "tests/support/devices.h"
#include "tests/support/images.h"
#include "tests/support/suite.h"

#include <cmath>
#include <numeric>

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

/// Into memory filled with a pattern that would show where a device wrote nothing.
Image subtractedIntoPoison(Device& device, const Difference& difference, Mode mode) {
    const Layout layout = outputLayout(difference.fine.layout(), difference.effectiveUpsample(), mode);
    std::ranges::fill(device.output(layout).canvas.bytes(), std::byte{0x5A});
    return subtractImages(device, difference, mode);
}

/// Choices, which select a kernel's variant, have a generator of their own.
Arguments drawnArguments(const Operation& operation, const Layout& layout, std::mt19937& random, std::mt19937 choices) {
    Arguments arguments;
    for (const Parameter& parameter : operation.parameters) {
        if (const auto* choice = std::get_if<Parameter::Choice>(&parameter.type)) {
            arguments.set(parameter.name, between(choices, 0, static_cast<int>(choice->names.size()) - 1));
        } else if (between(random, 0, 2) == 0) {
            continue;
        } else if (const auto* range = std::get_if<Parameter::WholeNumber>(&parameter.type)) {
            const int most = std::min(range->most, range->least + (1 << between(random, 2, 10)));
            arguments.set(parameter.name, between(random, range->least, most));
        } else if (std::holds_alternative<Parameter::Number>(parameter.type)) {
            arguments.set(parameter.name, between(random, 1, 1000) / 4.0);
        } else if (std::holds_alternative<Parameter::Rectangle>(parameter.type)) {
            arguments.set(parameter.name, regionIn(layout, random));
        } else if (std::holds_alternative<Parameter::ShapeList>(parameter.type)) {
            Shapes shapes;
            for (const Shape::Kind kind : {Shape::Kind::Rectangle, Shape::Kind::Ellipse, Shape::Kind::Line}) {
                const Region box = regionIn(layout, random);
                shapes.push_back({kind, {QPointF(box.x, box.y), QPointF(box.right(), box.bottom())}});
            }
            arguments.set(parameter.name, shapes);
        } else {
            arguments.set(parameter.name, true);
        }
    }
    return arguments;
}

/// The operation's example with its first `inputs` inputs. Where they do not go with the arguments, its own prevail.
Request requestFor(const Operation& operation, const Image& image, std::size_t inputs, const Arguments& arguments) {
    Request request = operation.example(image);
    request.inputs.resize(inputs);
    const bool refused = !inputErrorOf([&] { operation.planFor(request.layouts(), arguments); }).isEmpty();
    for (const Parameter& parameter : operation.parameters) {
        if (!refused || !request.arguments.value(parameter.name)) {
            request.arguments.set(parameter.name, arguments.value(parameter.name));
        }
    }
    return request;
}

bool agree(const Result& result, const Result& right) {
    return result.picture.has_value() == right.picture.has_value() && !result.figures == !right.figures &&
           !findMismatch(result, right) && english(result.notices) == english(right.notices) &&
           result.failedCheck.value_or(Message()).english() == right.failedCheck.value_or(Message()).english();
}

/// A single pixel's score may stray further than a mean.
bool agree(const Score& score, const Score& right) {
    const auto within = [](double limit) {
        return [limit](double a, double b) { return std::isnan(b) ? std::isnan(a) : std::abs(a - b) <= limit; };
    };
    return within(scoreTolerance)(score.mean, right.mean) && score.map.has_value() == right.map.has_value() &&
           (!right.map || std::ranges::equal(samplesOf(*score.map), samplesOf(*right.map), within(5 * scoreTolerance)));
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
        std::unique_ptr<Device> device;
    };
    std::vector<Subject> subjects_;
    Device reference_{referenceDevice()};
    bool exhaustive_ = qEnvironmentVariableIsSet("PIXELSCOPE_TEST_ALL");

    Device& subject() {
        QFETCH_GLOBAL(std::size_t, index);
        return *subjects_[index].device;
    }

    int rounds() { return subject().info().simulator ? 4 : 24; }

    /// One pixel, then odd sizes; some wider than a CPU kernel's tile, some tall.
    Layout layoutFor(int round, int channels, SampleType type, std::mt19937& random) {
        if (round == 0) {
            return {1, 1, channels, type};
        }
        if (subject().info().simulator) {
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
        const bool all = exhaustive_ || !subject().info().isOpenCl();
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
        subjects_.push_back({"native", std::make_unique<Device>()});
        subjects_.push_back(
            {"native, tiny bands", std::make_unique<Device>(nativeDevice(), Tuning{.bandBytes = tinyBand})});
        for (const DeviceInfo& device : openClDevices()) {
            for (const auto shape : {KernelShape::Gpu, KernelShape::Cpu}) {
                const bool gpuShape = shape == KernelShape::Gpu;
                // The CPU shape needs more private memory than a GPU has.
                if (!gpuShape && device.type != DeviceType::Cpu && !device.simulator) {
                    continue;
                }
                const QString name = device.id + (gpuShape ? ", GPU shape" : ", CPU shape");
                subjects_.push_back(
                    {name + ", tiny bands", std::make_unique<Device>(device, Tuning{shape, tinyBand, 4 * tinyBand})});
                if (!device.simulator) {
                    subjects_.push_back({name, std::make_unique<Device>(device, Tuning{shape})});
                }
            }
        }
        QTest::addColumn<std::size_t>("index");
        for (std::size_t index = 0; index < subjects_.size(); ++index) {
            QTest::newRow(qPrintable(subjects_[index].name)) << index;
        }
    }

    void initTestCase() {
        QVERIFY2(subjects_.back().device->info().simulator || !qEnvironmentVariableIsSet("OCLGRIND_DATA_RACES"),
                 "The drivers' process has escaped Oclgrind");
    }
    void cleanupTestCase() { subjects_.clear(); }

    /// Knows nothing of an operation but its declaration.
    void everyOperation() {
        const bool simulator = subject().info().simulator;
        const bool all = exhaustive_ || !subject().info().isOpenCl();
        for (const Operation& operation : checkedOperations()) {
            for (unsigned variant = 0; variant < (simulator ? 1 : all ? 12 : 3); ++variant) {
                std::mt19937 random(variant);
                for (const int round : simulator ? std::vector{3} : std::vector{0, 1, 2, 3, 4, 7}) {
                    Layout layout = layoutFor(round, variant % 2 == 0 ? 3 : 1, allTypes.at(variant % 3), random);
                    layout.height = std::min(layout.height, round == 7 ? 2 : 19);
                    const Image image = contentFor(round, layout, random);
                    for (std::size_t inputs = operation.inputs.size();; --inputs) {
                        Request request = requestFor(operation, image, inputs,
                                                     drawnArguments(operation, layout, random, std::mt19937(variant)));
                        for (std::optional<Picture>& input : request.inputs) {
                            if (input && round > 0 && round % 2 == 0) {
                                input->nodata = input->image.sample(0, 0, 0);
                            }
                        }
                        QVERIFY2(agree(operation.run(subject(), request), operation.run(reference_, request)),
                                 operation.name.toUtf8() + ' ' + caseName(layout, round));
                        if (operation.inputs[inputs - 1].isRequired()) {
                            break;
                        }
                    }
                }
            }
        }
    }

    /// Every shrink and spacing, on images with several bands and on images smaller than the radius.
    void removesBackgrounds() {
        const Operation operation = *findOperation("background");
        const bool simulator = subject().info().simulator;
        const bool all = exhaustive_ || !subject().info().isOpenCl();
        const std::vector radii =
            simulator ? std::vector{1.0, 10.5} : std::vector{0.4, 1.0, 2.5, 6.0, 10.0, 13.0, 33.3, 105.0, 1000.0};
        std::mt19937 random(11);
        for (int variant = 0; variant < (simulator ? 1 : all ? 6 : 2); ++variant) {
            for (int round = 0; round < 3 * std::ssize(radii); ++round) {
                const double radius = radii.data()[round / 3];
                const int height = simulator      ? 23
                                   : radius > 200 ? 5
                                                  : between(random, 1, 3) * static_cast<int>(20 + 9 * radius);
                const int width = simulator ? 5 : between(random, 1, height > 300 ? 20 : 300);
                const Layout layout{width, height, variant % 2 == 0 ? 3 : 1, allTypes.data()[(variant + 1) % 3]};
                const Request request{{Picture{contentFor(between(random, 2, 4), layout, random)}},
                                      {{"method", round % 3},
                                       {"radius", radius},
                                       {"light", between(random, 0, 1) == 0},
                                       {"keep", between(random, 0, 1)}}};
                subject().overwriteUnused({});
                QVERIFY2(operation.run(subject(), request).picture->image ==
                             operation.run(reference_, request).picture->image,
                         caseName(layout, round));
            }
        }
    }

    /// In several groups of planes, with gaps and with floats of every kind.
    void projects() {
        const bool simulator = subject().info().simulator;
        std::mt19937 random(12);
        for (int round = 0; round < (exhaustive_ || !subject().info().isOpenCl() ? 72 : 12); ++round) {
            const Layout layout{between(random, 1, simulator ? 5 : 400), between(random, 1, simulator ? 3 : 7),
                                round / 6 % 2 == 0 ? 1 : 3, allTypes.data()[(round / 6 + 1) % 3]};
            std::vector<Picture> planes;
            std::generate_n(std::back_inserter(planes), between(random, 4, 9), [&] {
                std::vector<double> samples = samplesOf(noiseImage(layout, random));
                for (double& sample : samples) {
                    constexpr std::array special{1.0, 1.0, 1.0, 0.0, double{NAN}, HUGE_VAL, -HUGE_VAL, -0.0};
                    const int dice = between(random, 0, 11);
                    sample = dice < (layout.type == SampleType::F32 ? 8 : 4) ? special.data()[dice] : sample;
                }
                return Picture{.image = imageOf(layout, samples),
                               .nodata = round % 5 < 2 ? std::optional(1.0) : std::nullopt};
            });
            const Request request{.inputs = {planes.front()},
                                  .arguments = {{"method", round % 6}},
                                  .along = stackOf(planes, {{.z = static_cast<int>(planes.size())}})};
            subject().overwriteUnused({});
            QVERIFY2(projectPlanes(subject(), request, 3 * layout.bytes(), {}).picture->image ==
                         projectPlanes(reference_, request, 9 * layout.bytes(), {}).picture->image,
                     caseName(layout, round));
        }
    }

    void countsLevels() {
        std::mt19937 random(1);
        for (const SampleType type : {SampleType::U8, SampleType::U16}) {
            for (const int channels : {1, 3}) {
                // A simulator needs seconds to clear the tables of 16-bit levels.
                const bool slow = subject().info().simulator && type == SampleType::U16;
                for (int round = slow ? rounds() - 1 : 0; round < rounds(); ++round) {
                    Layout layout = layoutFor(round, channels, type, random);
                    layout.maxValue = round % 8 == 4 ? std::min(4095, layout.maxValue) : layout.maxValue;
                    layout.height = slow ? 3 : layout.height;
                    const Image image = contentFor(round, layout, random);
                    const bool luma = channels == 3 && round % 3 != 1;
                    // The region first, so that the whole image finds only some of its rows on the device.
                    for (const Region& region : {regionIn(layout, random), layout.bounds()}) {
                        QVERIFY2(countLevels(subject(), {image, region, luma}) ==
                                     countLevels(reference_, {image, region, luma}),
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
        const bool simulator = subject().info().simulator;
        const Layout layout{simulator ? 40 : 300, simulator ? 6 : 200, simulator ? 1 : 3, SampleType::U16};
        for (const int oneIn : {1, 400}) {
            std::vector<double> samples(layout.bytes() / 2);
            std::ranges::generate(samples, [&] {
                const int high = between(random, 1, oneIn) == 1 ? between(random, 0, 15) : 0;
                return high << 12 | (between(random, 0, 1) == 0 ? high : between(random, 0, 1));
            });
            const Image image = imageOf(layout, samples);
            QVERIFY(countLevels(subject(), {image, image.bounds(), !simulator}) ==
                    countLevels(reference_, {image, image.bounds(), !simulator}));
        }
    }

    /// The native engine counts fewer 16-bit pixels plainly.
    void countsManyDeepPixels() {
        if (subject().info().isOpenCl()) {
            QSKIP("Kernels count all sizes alike");
        }
        std::mt19937 random(9);
        for (int round = 0; round < 8; ++round) {
            const Layout layout{between(random, 401, 440), 263, round < 4 ? 3 : 1, SampleType::U16};
            const Image image = contentFor(round, layout, random);
            for (const Region& region : {layout.bounds(), Region{3, 5, 391, 257}}) {
                const Samples samples{image, region, round < 3};
                QVERIFY2(countLevels(subject(), samples) == countLevels(reference_, samples), caseName(layout, round));
            }
        }
    }

    /// With fewer columns than pixels and with more, another white, and samples that have no level.
    void countsScopes() {
        std::mt19937 random(15);
        const bool simulator = subject().info().simulator;
        const bool all = exhaustive_ || !subject().info().isOpenCl();
        for (int variant = 0; variant < 24; ++variant) {
            const bool chroma = variant % 2 == 1;
            const bool plain = variant / 2 % 2 == 0;
            const int channels = variant / 4 % 2 == 0 ? 3 : 1;
            const SampleType type = allTypes.data()[variant / 8];
            if (!all && !QList{0, 1, 11, 12, 18}.contains(variant)) {
                continue;
            }
            for (int round = simulator ? 3 : 0; round < (simulator ? 4 : 16); ++round) {
                const Layout layout = layoutFor(round, channels, type, random);
                std::vector<double> samples = samplesOf(contentFor(round, layout, random));
                for (double& sample : samples) {
                    constexpr std::array special{double{NAN}, HUGE_VAL, -0.0, -0x1p-140, 0x1p-140, 1.0, 3e38};
                    const int dice = between(random, 0, 60);
                    sample = type == SampleType::F32 && dice < std::ssize(special) ? special.data()[dice] : sample;
                }
                Picture picture{imageOf(layout, samples)};
                ScopeOptions options{chroma ? ScopeKind::Vectorscope : ScopeKind::Waveform};
                options.region = round % 2 == 1 ? regionIn(layout, random) : layout.bounds();
                if (round % 3 != 1) {
                    options.columns = between(random, 1, round % 3 == 0 ? 9 : 300);
                }
                if (!plain) {
                    picture.nodata = std::array{samples.back(), 0.0, double{NAN}, 0.5}.data()[round / 2 % 4];
                    options.white = layout.maxValue * between(random, 1, 120) / 100.0;
                }
                QVERIFY2(computeScope(subject(), picture, options) == computeScope(reference_, picture, options),
                         caseName(layout, round) + ", variant " + QByteArray::number(variant));
            }
        }
    }

    /// Two colours whose counters share a word of a GPU's local memory, often enough for both to overflow: in turns,
    /// so that they overflow together, and in runs.
    void countsCrowdedColours() {
        QFETCH_GLOBAL(std::size_t, index);
        if (subject().info().simulator || subjects_[index].name.endsWith("tiny bands")) {
            QSKIP("Counters overflow only in large bands");
        }
        static_assert(cbOf(9, 9, 9) == 128 && cbOf(10, 9, 12) == 129 && crOf(9, 9, 9) == crOf(10, 9, 12));
        constexpr int width = 512;
        for (const int rowsAlike : {1, 100}) {
            Canvas canvas({width, 6000, 3});
            std::ranges::fill(canvas.bytes(), std::byte{9});
            for (int y = 0; y < canvas.layout().height; ++y) {
                for (int x = 0; x < width && y / rowsAlike % 2 == 1; ++x) {
                    canvas.row<std::uint8_t>(y)[std::ptrdiff_t{3} * x] = 10;
                    canvas.row<std::uint8_t>(y)[3 * x + 2] = 12;
                }
            }
            const Picture picture{canvas.image()};
            QVERIFY(computeScope(subject(), picture, {ScopeKind::Vectorscope}) ==
                    computeScope(reference_, picture, {ScopeKind::Vectorscope}));
        }
    }

    void countsCells() {
        std::mt19937 random(10);
        for (int round = 0; round < rounds(); ++round) {
            const Layout layout = layoutFor(round, round % 3 == 1 ? 1 : 3, SampleType::F32, random);
            const bool whole = round % 2 == 1;
            std::vector<double> values = samplesOf(noiseImage(layout, random));
            for (double& value : values) {
                const int dice = between(random, 0, 40);
                value = dice == 0 ? NAN : dice == 1 ? -0.0 : dice == 2 ? 0x1p-140 : dice == 3 ? 1 : value;
                value = whole ? std::round(value * 20) : value;
            }
            const Samples samples{imageOf(layout, values), round % 4 < 2 ? layout.bounds() : regionIn(layout, random),
                                  layout.channels == 3 && !whole, round % 3 == 0 ? std::optional(1.0) : std::nullopt};
            std::vector cells(samples.channels(), whole ? Cells{orderKey(-30), orderKey(35), Cells::wholeNumbers}
                                                        : Cells{orderKey(-1.5F), orderKey(1.75F), 24});
            if (layout.channels == 3) {
                cells[1] = whole ? Cells() : Cells{orderKey(0.5F), orderKey(1), 17};
            }
            QVERIFY2(countCells(subject(), samples, cells) == countCells(reference_, samples, cells),
                     caseName(layout, round));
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
            const std::array<std::optional<double>, 3> nodata{std::nullopt, NAN, image.sample(0, 0, 0)};
            const Samples part{image, region, layout.channels == 3, nodata.at(static_cast<std::size_t>(round / 2 % 3))};
            const auto ranges = findRanges(subject(), part);
            QVERIFY2(ranges == findRanges(reference_, part), caseName(layout, round));

            const int bins = between(random, 1, 300);
            std::vector<FloatBinning> binnings;
            std::ranges::transform(ranges, std::back_inserter(binnings),
                                   [&](const auto& range) { return FloatBinning(range, bins); });
            QVERIFY2(countFloats(subject(), part, binnings) == countFloats(reference_, part, binnings),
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
                QVERIFY2(subtractedIntoPoison(subject(), difference, mode) ==
                             subtractImages(reference_, difference, mode),
                         caseName(layout, round) + ' ' + nameOf(upsample) + ' ' + nameOf(mode));
            }
        });
    }

    void tallies() {
        std::mt19937 random(5);
        forEachVariant(false, [&](SampleType type, int channels, Upsample upsample, bool unitScale, Mode) {
            const bool slow = subject().info().simulator && type == SampleType::U16;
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
                QVERIFY2(tallyDifference(subject(), difference, region) ==
                             tallyDifference(reference_, difference, region),
                         caseName(layout, round) + ' ' + nameOf(upsample));
            }
        });
    }

    void subtractsAndTallies() {
        std::mt19937 random(14);
        const bool simulator = subject().info().simulator;
        forEachVariant(true, [&](SampleType type, int channels, Upsample upsample, bool unitScale, Mode mode) {
            // A simulator takes seconds over the bins of 16 bits.
            if (type == SampleType::F32 || (simulator && type == SampleType::U16 && upsample != Upsample::Nearest)) {
                return;
            }
            for (int round = simulator ? 3 : 0; round < (simulator ? 4 : 12); ++round) {
                Layout layout = layoutFor(round, channels, type, random);
                layout.height = simulator ? 3 : layout.height;
                const Difference difference = differenceFor(round, layout, upsample, unitScale, random);
                const Image right = subtractImages(reference_, difference, mode);
                std::ranges::fill(subject().output(right.layout()).canvas.bytes(), std::byte{0x5A});
                const auto [image, tally] = subtractAndTally(subject(), difference, mode);
                QVERIFY2(image == right && tally == tallyDifference(reference_, difference, layout.bounds()),
                         caseName(layout, round) + ' ' + nameOf(upsample) + ' ' + nameOf(mode));
            }
        });
    }

    /// With maps, masks and regions, and on bright images that hardly vary, whose variance floats lose most easily.
    void scores() {
        std::mt19937 random(11);
        const bool simulator = subject().info().simulator;
        for (int round = 0; round < (simulator ? 2 : 12); ++round) {
            const Layout layout{between(random, 12, simulator ? 24 : 230), between(random, 12, simulator ? 14 : 110),
                                round % 3 == 1 ? 1 : 3, allTypes.at(static_cast<std::size_t>(round % 3))};
            const auto bright = [&] {
                std::vector<double> samples(layout.bytes() / sampleBytes(layout.type));
                const double step = layout.type == SampleType::F32 ? 1e-6 : 1;
                std::ranges::generate(samples, [&] { return layout.maxValue - step * between(random, 0, 3); });
                return imageOf(layout, samples);
            };
            Difference difference = differenceFor(round, layout, Upsample::Bicubic, round % 6 != 3, random);
            if (round % 4 == 2) {
                difference = {bright(), bright()};
            }
            ScoreRequest request{round % 5 == 4 ? regionIn(layout, random) : layout.bounds(), {}, round % 4 != 3};
            if (round % 2 == 1) {
                request.leftOut = noiseImage({layout.width, layout.height, 1, SampleType::U8, 1}, random);
            }
            const double peak = layout.maxValue / (round == 10 ? 1000.0 : 1);
            const auto ssim = [&](Device& device) { return structuralSimilarity(device, difference, peak, request); };
            const Score similarity = ssim(subject());
            QVERIFY2(agree(similarity, ssim(reference_)), caseName(layout, round));
            if (!std::isnan(similarity.mean) && !simulator) {
                QCOMPARE(similarity.device, subject().info().id);
                QVERIFY(ssim(subject()).mean == similarity.mean);
            }
            if (difference.scale == 1) {
                const auto flip = [&](Device& device) {
                    return flipError(device, difference.fine, difference.coarse, layout.maxValue,
                                     simulator ? 20 : 10 + 13 * round, request);
                };
                const Score error = flip(subject());
                QVERIFY2(agree(error, flip(reference_)), caseName(layout, round));
                QVERIFY(simulator || flip(subject()).mean == error.mean);
            }
        }
    }

    void scoresSamplesThatOverflowFloats() {
        const Layout layout{30, 11, 3, SampleType::F32};
        std::vector<double> samples(layout.bytes() / sizeof(float));
        std::iota(samples.begin(), samples.end(), 0);
        std::ranges::transform(samples, samples.begin(), [](double index) { return index * 1e28; });
        const Difference huge{imageOf(layout, samples), flatImage(layout, 1e30)};
        const double right = structuralSimilarity(reference_, huge, 1, {layout.bounds()}).mean;
        QVERIFY(std::isfinite(right));
        QVERIFY(structuralSimilarity(subject(), huge, 1, {layout.bounds()}).mean == right);
    }

    void stopsWhenCancelled() {
        const Image image = flatImage({9, 9, 3, SampleType::U8}, 7);
        const Progress refused([](double) { return false; });
        QVERIFY_THROWS_EXCEPTION(Cancelled, countLevels(subject(), {image, image.bounds()}, refused));
        QCOMPARE(countLevels(subject(), {image, image.bounds(), false})[2][7], 81U);
    }

    void sendsAnImageOnce() {
        const Image image = flatImage({16, 8, 3, SampleType::U8}, 7);
        subject().takeTimes();
        countLevels(subject(), {image, image.bounds()});
        QFETCH_GLOBAL(std::size_t, index);
        QCOMPARE(subject().takeTimes().upload.count() > 0, subjects_[index].name.contains("GPU shape"));

        countLevels(subject(), {image, {3, 2, 5, 5}});
        QCOMPARE(subject().takeTimes().upload.count(), 0.0);
    }

    /// Several pieces for each of the threads that copy to a GPU, ending in the middle of padded rows.
    void movesRowsInPieces() {
        if (subject().info().simulator) {
            QSKIP("It takes megabytes");
        }
        std::mt19937 random(8);
        const Image fine = noiseImage({2001, 800, 3, SampleType::U8}, random);
        const Difference difference{fine, shrinkImage(reference_, fine, 4), 4};
        QVERIFY(subtractedIntoPoison(subject(), difference, Mode::Clamp) ==
                subtractImages(reference_, difference, Mode::Clamp));
    }

    /// Shows that oclgrind.sh hears of a fault in a driver's process that is not the last.
    void readsOutOfBounds() {
        if (!subject().info().simulator || !qEnvironmentVariableIsSet("PIXELSCOPE_TEST_FAULT")) {
            QSKIP("It is for Oclgrind, with PIXELSCOPE_TEST_FAULT=1");
        }
        const auto launch = [](Launcher& launcher, const Region&) {
            const KernelSource source{
                "stray", {}, {}, "kernel void stray(global uint* words) { words[0] = words[9]; }"};
            launcher.launch(launcher.kernel(source), {}, launcher.zeroedCounts(1));
        };
        Device(subject().info())
            .run({.inputs = {}, .area = {0, 0, 1, 1}, .pixelBytes = 1, .reference = {}, .launch = launch}, {});
        subject().open({});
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
            return std::tuple(made, countLevels(reference_, {made.fine, made.fine.bounds(), false}),
                              subtractImages(reference_, made, Mode::Clamp));
        }();
        QVERIFY(countLevels(subject(), {difference.fine, difference.fine.bounds(), false}) == counts);
        QVERIFY(shrinkImage(subject(), difference.fine, 4) == difference.coarse);
        QVERIFY(subtractImages(subject(), difference, Mode::Clamp) == output);
        Device native;
        const auto [image, tally] = subtractAndTally(subject(), difference, Mode::Clamp);
        QVERIFY(image == output && tally == tallyDifference(native, difference, image.bounds()));
    }

    /// Against the native engine, because the reference would take minutes.
    void largeScores() {
        QFETCH_GLOBAL(std::size_t, index);
        if (!qEnvironmentVariableIsSet("PIXELSCOPE_TEST_LARGE") || subjects_[index].name.endsWith("tiny bands") ||
            !subject().info().isOpenCl()) {
            QSKIP("Scores in several bands are tested on OpenCL with PIXELSCOPE_TEST_LARGE=1");
        }
        const Image image = makeScene(9001, 5003);
        Device native;
        for (const Operation& operation : checkedOperations()) {
            if (operation.name == "ssim" || operation.name == "flip") {
                const Request request = operation.example(image);
                QVERIFY(agree(operation.run(subject(), request), operation.run(native, request)));
            }
        }
    }

    /// Against the native engine, because the reference would take minutes. On a small device, the first has several
    /// bands with wide halos, and the halos of the others do not fit.
    void largeBackgrounds() {
        QFETCH_GLOBAL(std::size_t, index);
        if (!qEnvironmentVariableIsSet("PIXELSCOPE_TEST_LARGE") || subjects_[index].name.endsWith("tiny bands") ||
            !subject().info().isOpenCl()) {
            QSKIP("15360×8640 is tested on OpenCL with PIXELSCOPE_TEST_LARGE=1, in bands of the usual size");
        }
        Canvas canvas({15360, 8640, 1, SampleType::U16});
        std::generate(canvas.row<std::uint64_t>(0), canvas.row<std::uint64_t>(8640), std::mt19937_64(13));
        const Operation operation = *findOperation("background");
        Device native;
        for (const auto& [method, radius] : {std::pair{0, 101.0}, {1, 1000.0}, {2, 1000.0}}) {
            const Request request{{Picture{canvas.image()}}, {{"method", method}, {"radius", radius}, {"keep", 1}}};
            QVERIFY(operation.run(subject(), request).picture->image == operation.run(native, request).picture->image);
        }
    }
};

PIXELSCOPE_SUITE(ConformanceTest)

} // namespace pixelscope::test

#include "conformance_test.moc"
