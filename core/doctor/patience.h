#pragma once

#include "core/support/stopwatch.h"

#include <QByteArray>

#include <algorithm>

namespace pixelscope::doctor {

/// How long a driver may take to list its devices. The other deadlines are multiples of it.
inline Milliseconds listingDeadline() {
    const double seconds = qgetenv("PIXELSCOPE_DRIVER_TIMEOUT").toDouble();
    return std::chrono::duration<double>(seconds > 0 ? std::min(seconds, 86400.0) : 10);
}

inline Milliseconds selfTestDeadline() {
    return 6 * listingDeadline();
}

/// For one band of a job, the compiling of its kernel included.
inline Milliseconds silenceDeadline() {
    return 3 * listingDeadline();
}

/// A deadline that is polled. Time for which the whole process stood still, as after Ctrl-Z, is not held against it.
class Patience {
public:
    static constexpr std::chrono::milliseconds pollInterval{25};

    explicit Patience(Milliseconds allowed) : left_(allowed) {}

    bool exhausted() {
        left_ -= std::min<Milliseconds>(sincePoll_.elapsed(), 10 * pollInterval);
        sincePoll_ = {};
        return left_.count() <= 0;
    }

private:
    Milliseconds left_;
    Stopwatch sincePoll_;
};

} // namespace pixelscope::doctor
