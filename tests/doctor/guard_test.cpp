#include "core/devices/guarded_backend.h"
#include "core/ops/histogram.h"
#include "core/ops/reference_backend.h"
#include "core/ops/subtraction.h"
#include "tests/support/images.h"
#include "tests/support/suite.h"

#include <QSemaphore>
#include <QThread>

namespace pixelscope::test {

struct Gate {
    QSemaphore open;
    QSemaphore passed;
};

namespace {

using namespace std::chrono_literals;

/// Shrinks only when the gate lets it, and counts slowly but steadily.
class StickyBackend : public ReferenceBackend {
public:
    explicit StickyBackend(std::shared_ptr<Gate> gate) : gate_(std::move(gate)) {}

    void shrink(const Image& fine, int scale, Canvas& coarse, const Run& /*run*/) override {
        gate_->open.acquire();
        ReferenceBackend::shrink(fine, scale, coarse, {});
        gate_->passed.release();
    }

    std::vector<Counts> countLevels(const Image& image, const Region& region, bool luma, const Run& run) override {
        for (int step = 0; run.times != nullptr && step < 100; ++step) {
            run.progress.reach(step / 100.0);
            QThread::msleep(10);
            run.times->kernel += 10ms;
        }
        return ReferenceBackend::countLevels(image, region, luma, run);
    }

private:
    std::shared_ptr<Gate> gate_;
};

} // namespace

class GuardTest : public QObject {
    Q_OBJECT

    std::shared_ptr<Gate> gate_;
    Image image_ = flatImage({8, 8, 3, SampleType::U8}, 7);

    std::unique_ptr<Backend> guarded(Milliseconds patience) {
        gate_ = std::make_shared<Gate>();
        return openGuarded(referenceDevice(), [gate = gate_] { return std::make_unique<StickyBackend>(gate); },
                           patience, {});
    }

private Q_SLOTS:
    void givesWhatTheDeviceGives() {
        const auto backend = guarded(1h);
        ReferenceBackend reference;
        std::mt19937 random(1);
        for (int round = 0; round < 200; ++round) {
            const Layout layout{between(random, 1, 9), between(random, 1, 9), 3,
                                round % 2 == 0 ? SampleType::U8 : SampleType::F32};
            const Difference difference{noiseImage(layout, random), noiseImage(layout, random)};
            QVERIFY(subtractImages(*backend, difference, Mode::Abs) ==
                    subtractImages(reference, difference, Mode::Abs));
            QCOMPARE(computeHistogram(*backend, difference.fine).channels[1].bins.counts,
                     computeHistogram(reference, difference.fine).channels[1].bins.counts);
        }
    }

    void slowIsNotSilent() {
        StageTimes times{.kernel = 5ms};
        QCOMPARE(guarded(500ms)->countLevels(image_, image_.bounds(), false, {.times = &times})[0][7], 64U);
        QCOMPARE(times.kernel.count(), 1005.0);
    }

    void silenceIsAnErrorAndTheCanvasStaysOurs() {
        const auto backend = guarded(200ms);
        Canvas canvas(image_.layout());
        QVERIFY_THROWS_EXCEPTION(DeviceError, backend->shrink(flatImage(image_.layout(), 9), 1, canvas, {}));
        QVERIFY_THROWS_EXCEPTION(DeviceError, backend->countLevels(image_, image_.bounds(), false, {}));
        std::ranges::fill(canvas.bytes(), std::byte{7});

        gate_->open.release();
        gate_->passed.acquire();
        QVERIFY(canvas.image() == image_);
        QTest::qSleep(100);
        QCOMPARE(backend->countLevels(image_, image_.bounds(), false, {})[0][7], 64U);
    }

    void hangCanBeCancelledAndClosed() {
        auto backend = guarded(1h);
        int polls = 0;
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 shrinkImage(*backend, image_, 2, {Progress([&](double) { return ++polls < 8; })}));
        backend->releaseUnused();
        backend.reset();

        // Under AddressSanitizer, this shows that the abandoned call still owns all that it touches.
        gate_->open.release();
        gate_->passed.acquire();
        QTRY_COMPARE(gate_.use_count(), 1);
        QCOMPARE(polls, 8);
    }

    void failureToOpenIsPassedOn() {
        const auto fail = []() -> std::unique_ptr<Backend> { throw DeviceError(Message("no context")); };
        QVERIFY_THROWS_EXCEPTION(DeviceError, openGuarded(referenceDevice(), fail, 1h, {}));
    }
};

PIXELSCOPE_SUITE(GuardTest)

} // namespace pixelscope::test

#include "guard_test.moc"
