#include "tests/benchmarks/contest.h"

#include "core/image/scene.h"
#include "core/io/image_file.h"
#include "tests/benchmarks/inputs.h"

#include <QCommandLineParser>
#include <QCoreApplication>

#include <clocale>
#include <cstdio>

namespace pixelscope::benchmark {
namespace {

double medianOf(std::vector<Milliseconds> times) {
    std::ranges::sort(times);
    return times[times.size() / 2].count();
}

} // namespace

Timed wallTime(std::function<void()> work) {
    return [work = std::move(work)] {
        const Stopwatch stopwatch;
        work();
        return stopwatch.elapsed();
    };
}

Timed secondOfTwo(const Timed& timed) {
    return [timed] {
        timed();
        return timed();
    };
}

Contest::Contest(int runs, const QString& only) : runs_(std::max(runs, 1)), only_(only) {
    std::puts("work\tours\tours_ms\tpeer\tpeer_ms\tspeedup\tgoal\tverdict");
}

void Contest::compare(const QString& work, const Entrant& ours, const Entrant& peer, double goal,
                      const std::function<bool()>& resultsAreRight) const {
    if (!only_.match(work + u' ' + ours.name).hasMatch()) {
        return;
    }
    peer.run();
    ours.run();
    std::vector<Milliseconds> ourTimes;
    std::vector<Milliseconds> peerTimes;
    // Short work gets more runs, because it scatters more.
    constexpr Milliseconds leastTime{300};
    for (const Stopwatch stopwatch; std::ssize(ourTimes) < runs_ || stopwatch.elapsed() < leastTime;) {
        peerTimes.push_back(peer.run());
        ourTimes.push_back(ours.run());
    }
    if (!resultsAreRight()) {
        throw std::runtime_error("wrong result: " + work.toStdString());
    }
    const double speedup = medianOf(peerTimes) / medianOf(ourTimes);
    const char* verdict = speedup >= goal ? "met" : "missed";
    std::printf("%s\t%s\t%.4g\t%s\t%.4g\t%.3f\t%.3f\t%s\n", qPrintable(work), qPrintable(ours.name), medianOf(ourTimes),
                qPrintable(peer.name), medianOf(peerTimes), speedup, goal, goal > 0 ? verdict : "-");
    std::fflush(stdout);
}

int runBenchmark(int argc, char** argv, const std::function<void(const Contest&, const Inputs&)>& body) {
    const QCoreApplication application(argc, argv);
    std::setlocale(LC_NUMERIC, "C");
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addPositionalArgument("photograph", "8-bit RGB, tiled to size. Without one, the generated scene.", "[FILE]");
    parser.addOptions({{"runs", "The least number of timed runs.", "N", "11"},
                       {"only", "Just the comparisons whose first two columns match.", "REGEX"}});
    parser.process(application);
    try {
        const QStringList files = parser.positionalArguments();
        const Inputs inputs(files.isEmpty() ? makeScene(fullWidth, fullHeight)
                                            : ImageFile(files.front().toStdU16String()).read().image);
        body(Contest(parser.value("runs").toInt(), parser.value("only")), inputs);
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}

} // namespace pixelscope::benchmark
