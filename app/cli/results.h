#pragma once

#include "app/cli/commands.h"
#include "core/support/failure.h"

namespace pixelscope::cli {

/// What the commands that go through files share: notices and errors on stderr, and the exit code of the worst that
/// happened.
class Results {
public:
    /// Call it for each file, in any format.
    void note(const Path& file, const Messages& notices, const std::optional<Failure>& failure);
    void failCheck() { worst_ = std::max(worst_, ExitCode::CheckFailed); }
    ExitCode exitCode() const { return worst_; }

private:
    ExitCode worst_ = ExitCode::Done;
};

/// The record with the notice of a device that stood in for the one asked for.
template <class Record>
Record withNotice(Record record, const DeviceChoice& choice) {
    if (!choice.notice.isEmpty()) {
        record.notices.prepend(choice.notice);
    }
    return record;
}

} // namespace pixelscope::cli
