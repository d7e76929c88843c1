#include "core/cpu/native_backend.h"
#include "core/io/save.h"
#include "core/report/comparison_file.h"
#include "core/report/comparison_tables.h"
#include "core/report/json.h"
#include "tests/support/faulty_backend.h"
#include "tests/support/folder.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QStringEncoder>

namespace pixelscope::test {

class ComparisonTest : public QObject {
    Q_OBJECT

    Comparison comparison_;
    std::vector<std::size_t> sizesSeen_;

    const DeviceRun& runOf(const QString& operation, const QString& device) const {
        return *std::ranges::find_if(
            comparison_.runs, [&](const DeviceRun& run) { return run.operation == operation && run.device == device; });
    }

private Q_SLOTS:
    void initTestCase() {
        const ComparisonPlan plan{
            .devices = {faultyDevice("wrong"), faultyDevice("failing"), faultyDevice("slow"), nativeDevice()},
            .sizes = {{640, 480}},
            .repeats = 2,
            .open = openMaybeFaulty};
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
        QCOMPARE(runOf("histogram", "slow").status, RunStatus::Skipped);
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
        const Comparison today = compareDevices({.devices = {nativeDevice()}, .sizes = {{40, 30}}, .repeats = 1});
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
