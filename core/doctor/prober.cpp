#include "core/doctor/prober.h"

#include "core/doctor/child.h"
#include "core/doctor/patience.h"
#include "core/doctor/process.h"

#include <future>
#include <mutex>

namespace pixelscope::doctor {
namespace {

/// Threads that ask at once wait for one another's answers, instead of starting the same children.
std::timed_mutex probing;

} // namespace

std::vector<ProbeOutcome> askProbes(const std::vector<Question>& questions, Verdicts verdicts,
                                    const Progress& progress) {
    const auto known = [&](const Question& question) {
        return verdicts == Verdicts::Reuse ? recall(question) : std::nullopt;
    };
    std::unique_lock turn(probing, std::defer_lock);
    std::vector<std::future<ProbeOutcome>> pending;
    for (const Question& question : questions) {
        std::optional<ProbeOutcome> outcome = known(question);
        while (!outcome && !turn.owns_lock()) {
            progress.reach(0);
            std::ignore = turn.try_lock_for(Patience::pollInterval);
            outcome = known(question);
        }
        pending.push_back(std::async(outcome ? std::launch::deferred : std::launch::async, [&, outcome] {
            if (outcome) {
                return *outcome;
            }
            ProbeOutcome fresh = askChild(question.request, question.deadline, progress);
            const bool interrupted = fresh.ending == Ending::Signalled && isInterruption(fresh.number);
            if (fresh.ending != Ending::NotStarted && !interrupted) {
                remember(question, fresh);
            }
            return fresh;
        }));
    }
    std::vector<ProbeOutcome> outcomes;
    std::ranges::transform(pending, std::back_inserter(outcomes), &std::future<ProbeOutcome>::get);
    return outcomes;
}

} // namespace pixelscope::doctor
