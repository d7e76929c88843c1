#pragma once

#include "core/support/progress.h"

#include <QRegularExpression>

#include <functional>

namespace pixelscope::benchmark {

/// Does the work once, and returns the time that counts.
using Timed = std::function<Milliseconds()>;

/// By the host's clock.
Timed wallTime(std::function<void()> work);

/// For entrants in different contexts of a GPU: switching between those takes as long as a short kernel.
Timed secondOfTwo(const Timed& timed);

struct Entrant {
    QString name;
    Timed run;
};

/// Times ours beside a peer, and prints each comparison as a line of tab-separated values.
class Contest {
public:
    Contest(int runs, const QString& only);

    /// After a warm-up the two take turns, so that both meet the same disturbances; medians are reported. The `goal` is
    /// the least that the peer's time over ours should be, or 0 for none. `resultsAreRight` is asked at the end, and a
    /// no throws.
    void compare(const QString& work, const Entrant& ours, const Entrant& peer, double goal,
                 const std::function<bool()>& resultsAreRight) const;

private:
    int runs_;
    QRegularExpression only_;
};

class Inputs;

/// The main function of a benchmark.
int runBenchmark(int argc, char** argv, const std::function<void(const Contest&, const Inputs&)>& body);

} // namespace pixelscope::benchmark
