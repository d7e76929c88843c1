#include "core/devices/guarded_backend.h"

#include "core/devices/driver_thread.h"

namespace pixelscope {
namespace {

class GuardedBackend : public Backend {
public:
    GuardedBackend(const DeviceInfo& device, BackendOpener open, Milliseconds patience, doctor::CrashNote note)
        : Backend(device), inner_(std::make_shared<Inner>(Inner{std::move(open)})),
          thread_(device.label(), patience, std::move(note)) {
        thread_.runOrLeave([inner = inner_](const Progress&) { inner->opened(); });
    }

    ~GuardedBackend() override {
        thread_.runOrLeave([inner = inner_](const Progress&) { inner->backend.reset(); });
    }

    std::vector<Counts> countLevels(const Image& image, const Region& region, bool luma, const Run& run) override {
        return fetch(run, &Backend::countLevels, image, region, luma);
    }

    std::vector<FloatRange> findRanges(const Image& image, const Region& region, bool luma, const Run& run) override {
        return fetch(run, &Backend::findRanges, image, region, luma);
    }

    std::vector<FloatCounts> countFloats(const Image& image, const Region& region,
                                         const std::vector<FloatBinning>& binnings, const Run& run) override {
        return fetch(run, &Backend::countFloats, image, region, binnings);
    }

    void shrink(const Image& fine, int scale, Canvas& coarse, const Run& run) override {
        fill(coarse, run,
             [=](Backend& backend, Canvas& lent, const Run& own) { backend.shrink(fine, scale, lent, own); });
    }

    void subtract(const Difference& difference, Mode mode, Canvas& output, const Run& run) override {
        fill(output, run,
             [=](Backend& backend, Canvas& lent, const Run& own) { backend.subtract(difference, mode, lent, own); });
    }

    DifferenceTally tally(const Difference& difference, const Region& region, const Run& run) override {
        return fetch(run, &Backend::tally, difference, region);
    }

    void releaseUnused() override {
        thread_.runOrLeave([inner = inner_](const Progress&) { inner->opened().releaseUnused(); });
    }

private:
    /// Touched only on the driver's thread.
    struct Inner {
        BackendOpener open;
        std::unique_ptr<Backend> backend = {};

        Backend& opened() {
            if (!backend) {
                backend = open();
            }
            return *backend;
        }
    };

    void relay(const Run& run, std::function<void(Backend&, const Run&)> body) {
        const auto times = run.times == nullptr ? nullptr : std::make_shared<StageTimes>(*run.times);
        thread_.run([inner = inner_, body = std::move(body), transfers = run.transfers,
                     times](const Progress& progress) { body(inner->opened(), {progress, transfers, times.get()}); },
                    run.progress);
        if (times) {
            *run.times = *times;
        }
    }

    template <class Result, class... Parameters, class... Arguments>
    Result fetch(const Run& run, Result (Backend::*method)(Parameters...), const Arguments&... arguments) {
        const auto result = std::make_shared<Result>();
        relay(run, [=](Backend& backend, const Run& own) { *result = (backend.*method)(arguments..., own); });
        return std::move(*result);
    }

    void fill(Canvas& canvas, const Run& run, std::function<void(Backend&, Canvas&, const Run&)> body) {
        const auto lent = std::make_shared<Canvas>(std::move(canvas));
        try {
            relay(run, [lent, body = std::move(body)](Backend& backend, const Run& own) { body(backend, *lent, own); });
        } catch (...) {
            canvas = thread_.busy() ? Canvas(lent->layout()) : std::move(*lent);
            throw;
        }
        canvas = std::move(*lent);
    }

    std::shared_ptr<Inner> inner_;
    DriverThread thread_;
};

} // namespace

std::unique_ptr<Backend> openGuarded(const DeviceInfo& device, BackendOpener open, Milliseconds patience,
                                     doctor::CrashNote note) {
    return std::make_unique<GuardedBackend>(device, std::move(open), patience, std::move(note));
}

} // namespace pixelscope
