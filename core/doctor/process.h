#pragma once

#include <array>
#include <string>

/// The ways in which a process that has loaded drivers ends.
namespace pixelscope::doctor {

/// For a probe: it leaves no core dump, and does not outlive its parent.
void becomeDisposable();

/// "SIGSEGV", or the number.
std::string signalName(int number);

/// Whether that signal comes from a user or the system, and so says nothing about the code that was running.
bool isInterruption(int number);

/// Made in advance, because a dying process can do little more than write it.
struct CrashNote {
    std::string text;
    std::array<std::string, 2> files;
};

/// While it lives, this thread is taken to be in a driver. Should the process fault or exit in this thread, in an
/// OpenCL call or in a driver's own thread meanwhile, the note is written.
class CrashWatch {
public:
    explicit CrashWatch(const CrashNote& note);
    CrashWatch(const CrashWatch&) = delete;
    CrashWatch& operator=(const CrashWatch&) = delete;
    ~CrashWatch();
};

/// Call it now and then during a long call: drivers put signal handlers of their own in the watch's place.
void renewCrashWatch();

/// Call it on leaving a thread behind in a driver. If one is still there when the process exits, the drivers' clean-up
/// is skipped: it would wait for that thread, or free what the thread uses.
void skipCleanUpIfStuck();

} // namespace pixelscope::doctor
