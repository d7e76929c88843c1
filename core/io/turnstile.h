#pragma once

#include <QScopeGuard>

#include <condition_variable>
#include <mutex>
#include <optional>

namespace pixelscope::io {

/// Lets threads through a step one at a time. Once one has thrown, the step is over: the others skip it.
class Turnstile {
public:
    /// Runs `step` once all lower tickets, from 0, have passed; without a ticket, at once. Returns whether it ran.
    template <class Step>
    bool pass(const Step& step, std::optional<int> ticket = {}) {
        std::unique_lock lock(mutex_);
        moved_.wait(lock, [&] { return failed_ || served_ == ticket.value_or(served_); });
        if (failed_) {
            return false;
        }
        const auto wakeOthers = qScopeGuard([&] { moved_.notify_all(); });
        failed_ = true;
        step();
        failed_ = false;
        ++served_;
        return true;
    }

private:
    std::mutex mutex_;
    std::condition_variable moved_;
    int served_ = 0;
    bool failed_ = false;
};

} // namespace pixelscope::io
