#include "core/jobs/comparison_verdict.h"
#include "tests/support/suite.h"

#include <random>

namespace pixelscope::test {
namespace {

/// Of a reference, a native engine and a GPU.
Comparison threeDevices() {
    DeviceInfo gpu;
    gpu.id = gpu.name = "gpu";
    gpu.type = DeviceType::Gpu;
    return {{}, {}, 1, {{referenceDevice()}, {nativeDevice()}, {gpu}}, {}};
}

/// Adds a run for each time, in the devices' order.
void addTimes(Comparison& comparison, int side, const std::vector<double>& times,
              const QString& operation = "histogram") {
    for (std::size_t device = 0; device < times.size(); ++device) {
        const Milliseconds time(times[device]);
        comparison.runs.push_back({.operation = operation,
                                   .size = {side, side},
                                   .device = comparison.devices[device].info.id,
                                   .status = RunStatus::Identical,
                                   .total = {time, time, time},
                                   .stages = {.kernel = time}});
    }
}

Comparison withACrossing() {
    Comparison comparison = threeDevices();
    addTimes(comparison, 1000, {100, 20, 5});
    addTimes(comparison, 10, {3, 1, 2});
    addTimes(comparison, 100, {10, 4, 3});
    return comparison;
}

} // namespace

class VerdictTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void tellsWhoIsFastestAndFromWhatSize() {
        QCOMPARE(verdictText(withACrossing()),
                 "gpu is fastest from 100×100 up, and 4.0× as fast as native at 1000×1000. "
                 "At 10×10, native is fastest.\nAll 3 devices agree.\n");
        const QJsonValue lead = verdictFields(withACrossing()).value("fastest")[0];
        QCOMPARE(lead["device"], "gpu");
        QCOMPARE(lead["from"]["width"], 100);
        QCOMPARE(lead["factor"], 4);
    }

    void aWrongDeviceDoesNotWin() {
        Comparison comparison = withACrossing();
        comparison.runs[5].status = RunStatus::Different;
        comparison.runs[5].mismatch = {1, 0.5};
        QCOMPARE(verdictText(comparison),
                 "native is fastest at every size, and 5.0× as fast as reference at 1000×1000.\n"
                 "gpu differs from reference by up to 0.5. Of the 3 devices, 2 agree.\n");
    }

    void noiseMakesNoWinner() {
        Comparison comparison = threeDevices();
        addTimes(comparison, 10, {9, 1.02, 1});
        QCOMPARE(speedSentence(comparison).english(), "gpu and native are equally fast at 10×10.");
        comparison.runs[1].total.median = Milliseconds(2);
        QVERIFY(speedSentence(comparison).english().contains("gpu is fastest at 10×10, 2.0×"));
        comparison.runs[1].total.min = Milliseconds(0.9);
        QVERIFY(speedSentence(comparison).english().contains("equally fast"));
    }

    void aSizeThatWasCutShortDoesNotCount() {
        Comparison comparison = withACrossing();
        addTimes(comparison, 5000, {900, 300});
        QCOMPARE(speedSentence(comparison), speedSentence(withACrossing()));
    }

    void aDeviceThatDidNoWorkNeitherWinsNorAgrees() {
        Comparison comparison = threeDevices();
        addTimes(comparison, 10, {9, 3, 1});
        comparison.runs[2].stages = {};
        QVERIFY(speedSentence(comparison).english().startsWith("native is fastest"));
        QCOMPARE(agreementSentence(comparison).english(), "Of the 3 devices, 2 agree. The processor stood in for gpu.");
        comparison.runs[2].status = RunStatus::Skipped;
        QCOMPARE(agreementSentence(comparison).english(),
                 "Of the 3 devices, 2 agree. gpu was skipped where it would be too slow.");
        comparison.runs.resize(1);
        QCOMPARE(verdictText(comparison), "It takes a second device to compare.\n");
    }

    void severalOperationsAreCounted() {
        Comparison comparison = withACrossing();
        addTimes(comparison, 1000, {9, 1, 2}, "subtract");
        addTimes(comparison, 1000, {9, 1, 2}, "project");
        QCOMPARE(speedSentence(comparison).english(), "native is fastest at 2 of the 3 operations, gpu at 1.");
        QVERIFY(
            verdictText(comparison).contains("\nSubtraction: native is fastest at 1000×1000, 2.0× as fast as gpu.\n"));
        comparison.runs.back().status = RunStatus::Failed;
        QCOMPARE(agreementSentence(comparison).english(), "gpu (project) failed. Of the 3 devices, 2 agree.");
    }

    void theLeadHoldsFromItsSizeAndNoEarlier() {
        std::mt19937 random(1);
        for (int trial = 0; trial < 100; ++trial) {
            Comparison comparison = threeDevices();
            std::vector<QString> winners;
            for (int side = 1; side <= 4; ++side) {
                std::vector<double> times{1, 2, 3};
                std::ranges::shuffle(times, random);
                addTimes(comparison, side, times);
                winners.push_back(
                    comparison.devices[static_cast<std::size_t>(std::ranges::min_element(times) - times.begin())]
                        .info.id);
            }
            const QJsonValue lead = verdictFields(comparison).value("fastest")[0];
            const auto from = winners.begin() + lead["from"]["width"].toInt() - 1;
            QCOMPARE(std::count(from, winners.end(), lead["device"].toString()), winners.end() - from);
            QVERIFY(from == winners.begin() || *(from - 1) != *from);
        }
    }
};

PIXELSCOPE_SUITE(VerdictTest)

} // namespace pixelscope::test

#include "verdict_test.moc"
