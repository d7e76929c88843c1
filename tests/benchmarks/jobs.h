#pragma once

#include "core/operations/agreement.h"
#include "core/operations/scope/scope.h"
#include "tests/benchmarks/contest.h"
#include "tests/benchmarks/inputs.h"

namespace pixelscope::benchmark {

/// One pass on a device, which can be timed in several ways and keeps its last result.
class Job {
public:
    explicit Job(Device& device) : device_(device) {}
    virtual ~Job() = default;

    /// Whether the last result is the reference's.
    virtual bool isRight() = 0;

    /// From pixels in host memory to the result in host memory.
    Timed total() {
        return wallTime([this] {
            device_.forgetUploads();
            call(device_);
            fetch();
        });
    }

    /// The whole call, with images staying on the device.
    Timed resident() {
        return wallTime([this] { call(device_); });
    }

    /// By the device's clock.
    Timed kernel() {
        return [this] {
            device_.takeTimes();
            call(device_);
            return device_.takeTimes().kernel;
        };
    }

protected:
    virtual void call(Device& device) = 0;
    virtual void fetch() {}

private:
    Device& device_;
};

class HistogramJob : public Job {
public:
    HistogramJob(Device& device, const Image& image) : HistogramJob(device, image, image.bounds(), false) {}
    HistogramJob(Device& device, Image image, const Region& region, bool luma)
        : Job(device), samples_{std::move(image), region, luma} {}

    const std::vector<Counts>& counts() const { return counts_; }
    bool isRight() override { return counts_ == rightCounts(samples_.image, samples_.region, samples_.luma); }

private:
    void call(Device& device) override { counts_ = countLevels(device, samples_); }

    Samples samples_;
    std::vector<Counts> counts_;
};

class SubtractionJob : public Job {
public:
    SubtractionJob(Device& device, Difference difference) : Job(device), difference_(std::move(difference)) {}

    const Image& output() const { return *output_; }
    bool isRight() override { return isRightOutput(difference_, output()); }

private:
    void call(Device& device) override {
        output_.reset(); // so that its memory is reused
        output_ = subtractImages(device, difference_, Mode::Clamp);
    }
    void fetch() override { output_->fetch({}); }

    Difference difference_;
    std::optional<Image> output_;
};

class MetricsJob : public Job {
public:
    MetricsJob(Device& device, Difference difference) : Job(device), difference_(std::move(difference)) {}

    bool isRight() override { return isRightTally(difference_, tally_); }

private:
    void call(Device& device) override { tally_ = tallyDifference(device, difference_, difference_.fine.bounds()); }

    Difference difference_;
    DifferenceTally tally_;
};

/// The image and its metrics, in one pass.
class MeasuredSubtractionJob : public Job {
public:
    MeasuredSubtractionJob(Device& device, Difference difference) : Job(device), difference_(std::move(difference)) {}

    bool isRight() override {
        return isRightOutput(difference_, made_->image) && isRightTally(difference_, made_->tally);
    }

private:
    void call(Device& device) override {
        made_.reset(); // so that its memory is reused
        made_ = subtractAndTally(device, difference_, Mode::Clamp);
    }

    Difference difference_;
    std::optional<TalliedImage> made_;
};

class ScopeJob : public Job {
public:
    ScopeJob(Device& device, Image image, ScopeKind kind) : Job(device), picture_{std::move(image)}, options_{kind} {}

    /// By the native engine, because the reference would take seconds.
    bool isRight() override {
        Device native;
        return agreesWith(native);
    }
    bool agreesWith(Device& other) const { return scope_ == computeScope(other, picture_, options_); }

private:
    void call(Device& device) override { scope_ = computeScope(device, picture_, options_); }

    Picture picture_;
    ScopeOptions options_;
    std::optional<Scope> scope_;
};

/// SSIM or FLIP of the operation's example: an image against its block means.
class ScoreJob : public Job {
public:
    ScoreJob(Device& device, Operation operation, const Image& image)
        : Job(device), operation_(std::move(operation)), request_(operation_.example(image)) {}

    bool isRight() override {
        Device reference(referenceDevice());
        return !findMismatch(result_, operation_.run(reference, request_));
    }

private:
    void call(Device& device) override { result_ = operation_.run(device, request_); }

    Operation operation_;
    Request request_;
    Result result_;
};

} // namespace pixelscope::benchmark
