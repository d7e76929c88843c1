#include "core/io/save.h"
#include "core/jobs/comparison_report.h"
#include "core/jobs/comparison_verdict.h"
#include "core/operations/histogram/operation.h"
#include "core/operations/subtract/operation.h"
#include "tests/support/devices.h"
#include "tests/support/folder.h"
#include "tests/support/images.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QStringEncoder>
#include <QThread>

#include <set>

namespace pixelscope::test {
namespace {

DeviceInfo nativeCalled(const QString& id) {
    DeviceInfo device = nativeDevice();
    device.id = device.name = id;
    return device;
}

using Honest = std::function<Result(Device&)>;

/// On any device but the reference, `instead` computes.
Operation tampered(Operation operation, const std::function<Result(Device&, const Request&, const Honest&)>& instead) {
    operation.compute = [real = operation.compute, instead](Device& device, const Request& request,
                                                            const Progress& progress) {
        const Honest honest = [&](Device& on) { return real(on, request, progress); };
        return device.info().type == DeviceType::Reference ? honest(device) : instead(device, request, honest);
    };
    return operation;
}

Result withFirstChannel(const Result& result, const std::function<void(ChannelHistogram&)>& change) {
    Histogram histogram = dynamic_cast<const HistogramFigures&>(*result.figures).histogram();
    change(histogram.channels.front());
    return {.figures = std::make_shared<HistogramFigures>(histogram)};
}

/// The id says what is amiss with a built-in device, and an OpenCL device is slow.
Result misbehave(Device& device, const Request&, const Honest& honest) {
    if (device.info().id == "failing") {
        throw DeviceError(Message("<b>CL_OUT_OF_RESOURCES</b>"));
    }
    QThread::msleep(device.info().isOpenCl() ? 150 : 0);
    Device native;
    Result result = honest(native);
    if (device.info().id != "wrong") {
        return result;
    }
    if (!result.picture) {
        return withFirstChannel(result, [](ChannelHistogram& channel) { channel.bins.counts[5] += 3; });
    }
    Canvas spoilt(result.picture->image.layout());
    std::ranges::copy(result.picture->image.bytes(), spoilt.bytes().begin());
    spoilt.row<std::uint8_t>(2)[3] ^= 16U;
    result.picture->image = spoilt.image();
    return result;
}

/// With the kernels and the memory of a GPU, where the device is OpenCL's.
DeviceRun runOn(const DeviceInfo& device, const Operation& operation, SampleType type = SampleType::U8) {
    std::mt19937 random(1);
    return compareDevices({.devices = {device},
                           .operations = {operation},
                           .picture = Picture{noiseImage({1100, 8, 3, type}, random)},
                           .repeats = 2,
                           .timeLimit = std::chrono::hours(1),
                           .tuning = {KernelShape::Gpu}})
        .runs.back();
}

} // namespace

class ComparisonTest : public QObject {
    Q_OBJECT

    DeviceInfo openCl_;
    Comparison comparison_;
    std::vector<std::size_t> sizesSeen_;

    const DeviceRun& runOf(const QString& operation, const QString& device) const {
        return *std::ranges::find_if(
            comparison_.runs, [&](const DeviceRun& run) { return run.operation == operation && run.device == device; });
    }

private Q_SLOTS:
    void initTestCase() {
        openCl_ = openClDevices().front();
        const ComparisonPlan plan{
            .devices = {nativeCalled("wrong"), nativeCalled("failing"), openCl_, nativeDevice()},
            .operations = {tampered(histogramOperation(), misbehave), tampered(subtractOperation(), misbehave)},
            .sizes = {{640, 480}},
            .repeats = 2};
        comparison_ = compareDevices(plan, [&](const Comparison& sofar) { sizesSeen_.push_back(sofar.runs.size()); });
    }

    void resultsArriveOneByOne() { QCOMPARE(sizesSeen_, (std::vector<std::size_t>{1, 2, 3, 4, 5, 6, 7, 8, 9, 10})); }

    void aRightDeviceIsIdentical() {
        const DeviceRun& run = runOf("subtract", "native");
        const DeviceRun& reference = runOf("subtract", "reference");
        QCOMPARE(run.status, RunStatus::Identical);
        QCOMPARE(run.checksum, reference.checksum);
        QCOMPARE(run.speedup, reference.total.median / run.total.median);
        QVERIFY(run.total.min <= run.total.median && run.total.median <= run.total.max);
    }

    void aWrongDeviceShowsWhereAndByHowMuch() {
        const DeviceRun& run = runOf("subtract", "wrong");
        QCOMPARE(run.status, RunStatus::Different);
        QCOMPARE_NE(run.checksum, runOf("subtract", "reference").checksum);
        QCOMPARE(run.mismatch->values, 1U);
        QCOMPARE(run.mismatch->greatest, 16);
        QCOMPARE(run.mismatch->map->sample(0, 1, 0), 255);
        QCOMPARE(run.mismatch->map->sample(0, 0, 0), 0);
        QCOMPARE(run.mismatch->area, (Region{1, 2, 1, 1}));
        const WrongValue& worst = *run.mismatch->worst;
        QCOMPARE(worst.at, (Point{1, 2}));
        QCOMPARE(std::abs(worst.got - worst.wanted), 16);
        QVERIFY(resultSentences(comparison_, run).at(1).startsWith("Worst at x 1, y 2, channel 1: "));
        QCOMPARE(runOf("histogram", "wrong").mismatch->greatest, 3);
        QCOMPARE(runOf("histogram", "wrong").mismatch->worst->figure, "channels[0].counts[5]");
        QVERIFY(!comparison_.passed());
    }

    void floatsDifferByStepsAndANanByInfinity() {
        const auto row = [](std::vector<float> values) {
            Canvas canvas({static_cast<int>(values.size()), 1, 1, SampleType::F32});
            std::ranges::copy(values, canvas.row<float>(0));
            return Result{Picture{canvas.image()}};
        };
        const float least = std::numeric_limits<float>::denorm_min();
        const Result right = row({1, 1, least, 4, NAN});
        const Mismatch close = *findMismatch(row({1, std::nextafter(1.F, 2.F), -2 * least, 4, NAN}), right);
        QCOMPARE(close.ulps, 3U);
        QCOMPARE(close.area, (Region{1, 0, 2, 1}));
        QCOMPARE(close.map->sample(1, 0, 0), 255);
        QCOMPARE(close.map->sample(2, 0, 0), 1);
        const DeviceRun run{
            .operation = {}, .size = {}, .device = {}, .status = RunStatus::Different, .mismatch = close};
        QCOMPARE(resultSentences({}, run).at(1), "Worst at x 1, y 0, channel 1: 1.00000012 in place of 1");

        const Mismatch lost = *findMismatch(row({2, 1, least, NAN, NAN}), right);
        QCOMPARE(lost.greatest, INFINITY);
        QCOMPARE(lost.worst->at.x, 3);
    }

    void bandwidthCountsEachInputAndTheOutputOnce() {
        constexpr double image = 1100 * 8 * 3;
        const std::map<QString, double> bytes{
            {"histogram", image}, {"subtract", 2 * image + image / 16}, {"project", 5 * image}};
        for (const DeviceInfo& device : {nativeDevice(), openCl_}) {
            for (const auto& [name, moved] : bytes) {
                const DeviceRun run = runOn(device, *findOperation(name));
                QCOMPARE(run.bandwidth->reached * 1e6 * run.stages.kernel.count(), moved);
                QCOMPARE_GT(run.bandwidth->copying, 0);
            }
        }
    }

    void parametersReachTheWorkAndTheBaseline() {
        ComparisonPlan plan{.devices = {openCl_},
                            .operations = {subtractOperation()},
                            .sizes = {{40, 30}},
                            .repeats = 1,
                            .timeLimit = std::chrono::hours(1)};
        const Comparison usual = compareDevices(plan);
        plan.arguments = {{"scale", 3}, {"upsample", 0}};
        const Comparison other = compareDevices(plan);
        QCOMPARE(other.runs.back().status, RunStatus::Identical);
        QCOMPARE_NE(other.runs.back().checksum, usual.runs.back().checksum);
        QCOMPARE(other.runs.back().parameters, (QJsonObject{{"scale", 3}}));
        QCOMPARE(usual.counterpartOf(other.runs.back()), nullptr);
    }

    void aPictureIsAlsoTimedOnCropsUnlessARegionTiesTheWork() {
        ComparisonPlan plan{.devices = {openCl_},
                            .operations = {histogramOperation()},
                            .picture = Picture{flatImage({701, 500}, 9)},
                            .withCrops = true,
                            .repeats = 1,
                            .timeLimit = std::chrono::hours(1)};
        const Comparison cropped = compareDevices(plan);
        QCOMPARE(cropped.runs.size(), 4U);
        QCOMPARE(cropped.runs.front().size, QSize(350, 250));
        QCOMPARE(cropped.runs.back().size, QSize(701, 500));

        plan.arguments = {{"region", Region{600, 400, 10, 10}}};
        const Comparison tied = compareDevices(plan);
        QCOMPARE(tied.runs.size(), 2U);
        QCOMPARE(tied.runs.back().evidence->histogram.channels[0].bins.counts[9], 100U);
        QVERIFY(!tied.runs.back().bandwidth);
    }

    void aSlowDeviceIsTimedWhereTheReferenceIsSlowerStill() {
        Operation slow = histogramOperation();
        slow.compute = [real = slow.compute](Device& device, const Request& request, const Progress& progress) {
            QThread::msleep(device.info().isOpenCl() ? 0 : 400);
            Device native;
            return real(native, request, progress);
        };
        const Comparison comparison = compareDevices(
            {.devices = {openCl_}, .operations = {slow}, .sizes = {{64, 64}}, .repeats = 1, .timeLimit = {}});
        QCOMPARE(comparison.runs.back().status, RunStatus::Identical);
        QVERIFY(comparison.processorStoodIn(comparison.runs.back()));
    }

    void codeIsHeldToTheFirstOpenClDeviceAndThatToItself() {
        Operation code = subtractOperation();
        code.parameters.insert(code.parameters.begin(), {.name = "kernel", .type = Parameter::Code{}, .help = {}});
        int timedRuns = 0;
        code.compute = [&, real = code.compute](Device& device, const Request& request, const Progress& progress) {
            Result result = real(device, request, progress);
            // The first two find out how long it takes.
            if (request.isTimed && ++timedRuns == 4) {
                result.picture->image = flatImage(result.picture->image.layout(), 255);
            }
            return result;
        };
        ComparisonPlan plan{.devices = {nativeDevice(), openCl_},
                            .operations = {code},
                            .arguments = {{"kernel", KernelCode{"a.cl", {}}}},
                            .picture = Picture{flatImage({16, 16}, 9)},
                            .repeats = 1};
        const Comparison comparison = compareDevices(plan);
        QCOMPARE(comparison.runs.size(), 1U);
        QCOMPARE(comparison.runs.front().parameters, (QJsonObject{{"kernel", "a.cl"}}));
        QCOMPARE(agreementSentence(comparison).english(), openCl_.label() + " differs from run to run, by up to 255.");

        plan.devices = {nativeDevice()};
        QVERIFY_THROWS_EXCEPTION(DeviceError, compareDevices(plan));
    }

    void aRefusalByOneDeviceIsItsFailure() {
        const auto refuse = [](Device&, const Request&, const Honest&) -> Result {
            throw InputError(Message("a.cl:1: no such function"));
        };
        const DeviceRun run = runOn(nativeDevice(), tampered(histogramOperation(), refuse));
        QCOMPARE(run.status, RunStatus::Failed);
        QCOMPARE(run.reason.english(), "a.cl:1: no such function");
    }

    void othersAreRowsWithTheirReasons() {
        QCOMPARE(runOf("histogram", "failing").status, RunStatus::Failed);
        QVERIFY(resultSentences(comparison_, runOf("histogram", "failing")).front().contains("CL_OUT_OF_RESOURCES"));
        QCOMPARE(runOf("histogram", openCl_.id).status, RunStatus::Skipped);
    }

    void catchesWrongStatisticsBesideRightCounts() {
        const DeviceRun right = runOn(nativeDevice(), histogramOperation(), SampleType::F32);
        QCOMPARE(right.status, RunStatus::Identical);
        for (const auto figure : {&Statistics::min, &Statistics::mean}) {
            const auto offByOneBit = [&](Device& device, const Request&, const Honest& honest) {
                return withFirstChannel(honest(device), [&](ChannelHistogram& channel) {
                    channel.statistics.*figure = std::nextafter(channel.statistics.*figure, 9);
                });
            };
            const DeviceRun run = runOn(nativeDevice(), tampered(histogramOperation(), offByOneBit), SampleType::F32);
            QCOMPARE(run.status, RunStatus::Different);
            QCOMPARE(run.mismatch->values, 1U);
        }
    }

    void catchesADeviceThatIsWrongOnlyWhenResident() {
        QCOMPARE(runOn(openCl_, histogramOperation()).status, RunStatus::Identical);
        int residentRuns = 0;
        const auto wrongWithoutUpload = [&](Device& device, const Request&, const Honest& honest) {
            const Result result = honest(device);
            const bool resident = device.takeTimes().upload.count() == 0;
            residentRuns += resident ? 1 : 0;
            return withFirstChannel(result, [&](auto& channel) { channel.bins.counts[5] += resident ? 1 : 0; });
        };
        QCOMPARE(runOn(openCl_, tampered(histogramOperation(), wrongWithoutUpload)).status, RunStatus::Different);
        QCOMPARE(residentRuns, 2);
    }

    void catchesADeviceThatWritesOnlyOnce() {
        for (const DeviceInfo& info : {nativeDevice(), openCl_}) {
            QCOMPARE(runOn(info, subtractOperation()).status, RunStatus::Identical);
            std::set<int> widthsWritten;
            const auto lazy = [&](Device& device, const Request& request, const Honest& honest) {
                const Layout layout = request.inputs[0]->image.layout();
                if (widthsWritten.insert(layout.width).second) {
                    return honest(device);
                }
                const Output output = device.output(layout);
                device.run({.inputs = {},
                            .area = layout.bounds(),
                            .pixelBytes = layout.pixelBytes(),
                            .reference = [](auto&&...) {},
                            .launch = [&](Launcher& launcher, const Region& band) { launcher.output(output, band); }},
                           {});
                return Result{.picture = Picture{output.image}};
            };
            const DeviceRun run = runOn(info, tampered(subtractOperation(), lazy));
            QCOMPARE(run.status, RunStatus::Different);
            // The pattern, and not whatever fresh memory held.
            QCOMPARE(run.evidence->histogram.channels[0].statistics.levelsUsed, 1U);
            QCOMPARE(run.evidence->histogram.channels[0].statistics.min, 0x5A);
        }
    }

    void aReportOpensWhole() {
        const Folder folder;
        const Path path = folder / "report.json";
        const QByteArray text = toJsonText(toJson(comparison_));
        const QByteArray utf16 = QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(text));
        for (const QByteArray& saved : {text, QByteArray("\xEF\xBB\xBF" + text), utf16}) {
            saveBytes(saved, path);
            QCOMPARE(toJson(loadComparison(path)), toJson(comparison_));
        }
        saveBytes(text.left(text.size() / 2), path);
        QVERIFY_THROWS_EXCEPTION(InputError, loadComparison(path));
    }

    void aReportOfTheFirstReleaseOpensWhole() {
        const Path stored = PIXELSCOPE_SOURCE_DIR "/tests/stored/comparison-1.0.0.json";
        const Comparison report = loadComparison(stored);
        QJsonObject written = toJson(report);
        QCOMPARE(written.take("verdict")["passed"].toBool(), true);
        QCOMPARE(QJsonDocument::fromJson(toJsonText(written)), QJsonDocument::fromJson(contentOf(stored)));

        // As a baseline, it must not cry wolf.
        const Comparison today = compareDevices({.devices = {nativeDevice()},
                                                 .operations = {histogramOperation(), subtractOperation()},
                                                 .sizes = {{40, 30}},
                                                 .repeats = 1});
        for (const DeviceRun& run : today.runs) {
            QVERIFY(report.counterpartOf(run) != nullptr);
            QCOMPARE(report.counterpartOf(run)->checksum, run.checksum);
        }
    }

    void aReportWithAVerdictOpensWhole() {
        const Path stored = PIXELSCOPE_SOURCE_DIR "/tests/stored/comparison-with-verdict.json";
        QJsonObject saved = QJsonDocument::fromJson(contentOf(stored)).object();
        QJsonObject written = QJsonDocument::fromJson(toJsonText(toJson(loadComparison(stored)))).object();
        // The verdict's words are free to change.
        QCOMPARE(written.take("verdict").toObject().value("fastest"),
                 saved.take("verdict").toObject().value("fastest"));
        QCOMPARE(written, saved);
    }

    void csvGainsColumnsOnlyAtItsEnd() {
        const QByteArrayList lines = toCsv(comparison_).split('\n');
        const QByteArrayList columns = lines.front().split(',');
        QCOMPARE(columns.indexOf("baseline_driver_version"), 24);
        const QByteArrayList wrong = lines.at(7).split(',');
        QCOMPARE(wrong.at(columns.indexOf("worst_y")), "2");
        QCOMPARE(wrong.at(columns.indexOf("differing_area_x")), "1");
        QCOMPARE_GT(wrong.at(columns.indexOf("bandwidth_share_of_copy")).toDouble(), 0);
    }

    void aBaselineShowsWhatChanged() {
        Comparison earlier = comparison_;
        earlier.devices[0].info.driverVersion = "0.9";
        earlier.runs[0].total.median *= 2;
        earlier.runs[0].checksum = "0";
        const QJsonValue change = toJson(comparison_, earlier)["runs"].toArray().at(0)["baseline"];
        QCOMPARE(change["time_ratio"], 0.5);
        QCOMPARE(change["same_checksum"], false);
        QCOMPARE(change["driver_version"], "0.9");
        QVERIFY(runsTable(comparison_, earlier)[1].contains("-50 %, another checksum"));

        earlier.runs.erase(earlier.runs.begin());
        QVERIFY(runsTable(comparison_, earlier)[1].contains("not in the baseline"));
    }
};

PIXELSCOPE_SUITE(ComparisonTest)

} // namespace pixelscope::test

#include "comparison_test.moc"
