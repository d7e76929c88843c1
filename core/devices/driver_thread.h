#pragma once

#include "core/doctor/process.h"
#include "core/support/progress.h"
#include "core/support/stopwatch.h"

#include <memory>
#include <thread>

namespace pixelscope {

/// Makes one device's calls on a thread of its own, because the only way out of a driver that hangs is to leave that
/// thread behind. Work may therefore outlive its call, and must own all that it touches.
class DriverThread {
public:
    using Work = std::function<void(const Progress&)>;

    /// `patience` is how long work may go without reporting progress.
    DriverThread(QString deviceLabel, Milliseconds patience, doctor::CrashNote note);
    DriverThread(const DriverThread&) = delete;
    DriverThread& operator=(const DriverThread&) = delete;
    ~DriverThread();

    /// Throws what the work throws; or, without waiting for it, Cancelled or a DeviceError for its silence.
    void run(Work work, const Progress& progress);

    /// For callers that have no way to cancel: after a moment, it returns and lets the work go on alone.
    void runOrLeave(Work work);

    /// Whether work that nobody waits for is still going on.
    bool busy() const;

private:
    struct Call;
    struct Shared;

    static void serve(const std::shared_ptr<Shared>& shared);
    std::shared_ptr<Call> post(Work work, const Progress* progress);
    void watch(Call& call);

    QString deviceLabel_;
    Milliseconds patience_;
    std::shared_ptr<Shared> shared_;
    std::thread thread_;
};

} // namespace pixelscope
