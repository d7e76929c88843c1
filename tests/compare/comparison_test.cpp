#include "core/io/save.h"
#include "core/jobs/comparison_report.h"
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
        QCOMPARE(runOf("histogram", "wrong").mismatch->greatest, 3);
        QVERIFY(!comparison_.passed());
    }

    void othersAreRowsWithTheirReasons() {
        QCOMPARE(runOf("histogram", "failing").status, RunStatus::Failed);
        QVERIFY(verdictText(runOf("histogram", "failing")).contains("CL_OUT_OF_RESOURCES"));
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
        QCOMPARE(QJsonDocument::fromJson(toJsonText(toJson(report))), QJsonDocument::fromJson(contentOf(stored)));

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
