#pragma once

#include "core/support/error.h"

#include <chrono>

namespace pixelscope {

/// How long work reports its advance and learns that it should stop. The default one does neither.
class Progress {
public:
    /// Receives the fraction done, from any thread, and returns whether to go on.
    using Listener = std::function<bool(double)>;

    Progress() = default;
    explicit Progress(Listener listener) : listener_(std::move(listener)) {}

    /// Throws Cancelled when the listener has had enough.
    void reach(double fraction) const {
        if (listener_ && !listener_(fraction)) {
            throw Cancelled();
        }
    }

    /// The progress of a step that fills `from`..`to` of this one.
    Progress part(double from, double to) const {
        if (!listener_) {
            return {};
        }
        return Progress([whole = listener_, from, to](double done) { return whole(from + done * (to - from)); });
    }

private:
    Listener listener_;
};

using Milliseconds = std::chrono::duration<double, std::milli>;

class Stopwatch {
public:
    Milliseconds elapsed() const { return std::chrono::steady_clock::now() - start_; }

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

} // namespace pixelscope
