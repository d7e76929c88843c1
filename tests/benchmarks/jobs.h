#pragma once

#include "core/devices/backend.h"
#include "tests/benchmarks/contest.h"
#include "tests/benchmarks/inputs.h"

namespace pixelscope::benchmark {

/// One call of a back end, which can be timed in several ways and keeps its last result.
class Job {
public:
    virtual ~Job() = default;

    /// Whether the last result is the reference's.
    virtual bool isRight() = 0;

    /// From pixels in host memory to the result in host memory.
    Timed total() {
        return wallTime([this] { call({.transfers = Transfers::Always}); });
    }

    /// The whole call, with images staying on the device.
    Timed resident() {
        return wallTime([this] { call({.transfers = Transfers::InputsOnly}); });
    }

    /// By the device's clock.
    Timed kernel() {
        return [this] {
            StageTimes times;
            call({.transfers = Transfers::InputsOnly, .times = &times});
            return times.kernel;
        };
    }

protected:
    virtual void call(const Run& run) = 0;
};

class HistogramJob : public Job {
public:
    HistogramJob(Backend& backend, const Image& image) : HistogramJob(backend, image, image.bounds(), false) {}
    HistogramJob(Backend& backend, Image image, const Region& region, bool luma)
        : backend_(backend), image_(std::move(image)), region_(region), luma_(luma) {}

    const std::vector<Counts>& counts() const { return counts_; }
    bool isRight() override { return counts_ == rightCounts(image_, region_, luma_); }

private:
    void call(const Run& run) override { counts_ = backend_.countLevels(image_, region_, luma_, run); }

    Backend& backend_;
    Image image_;
    Region region_;
    bool luma_;
    std::vector<Counts> counts_;
};

class SubtractionJob : public Job {
public:
    SubtractionJob(Backend& backend, Difference difference)
        : backend_(backend), difference_(std::move(difference)), output_(outputLayout(difference_, Mode::Clamp)) {}

    Image output() const { return output_.image(); }
    bool isRight() override {
        if (leftOnDevice_) {
            call({});
        }
        return isRightOutput(difference_, output());
    }

private:
    void call(const Run& run) override {
        backend_.subtract(difference_, Mode::Clamp, output_, run);
        leftOnDevice_ = run.transfers == Transfers::InputsOnly;
    }

    Backend& backend_;
    Difference difference_;
    Canvas output_;
    bool leftOnDevice_ = false;
};

class MetricsJob : public Job {
public:
    MetricsJob(Backend& backend, Difference difference) : backend_(backend), difference_(std::move(difference)) {}

    bool isRight() override { return isRightTally(difference_, tally_); }

private:
    void call(const Run& run) override { tally_ = backend_.tally(difference_, difference_.fine.bounds(), run); }

    Backend& backend_;
    Difference difference_;
    DifferenceTally tally_;
};

} // namespace pixelscope::benchmark
