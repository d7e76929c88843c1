#include "core/doctor/process.h"
#include "core/opencl/opencl.h"

#include <algorithm>
#include <atomic>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <mutex>

#include <execinfo.h>
#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

// The linker marks the bounds of the program's own code.
extern "C" const char programStart asm("__executable_start");
extern "C" const char programEnd asm("etext");

namespace pixelscope::doctor {
namespace {

constexpr int deviceProblemStatus = 3;

std::array<struct sigaction, NSIG> earlierActions;
std::array<std::atomic<const CrashNote*>, 64> watchedNotes;
thread_local const CrashNote* threadNote = nullptr;

/// This thread's, or failing that any.
const CrashNote* currentNote() {
    const CrashNote* note = threadNote;
    for (const auto& watched : watchedNotes) {
        note = note != nullptr ? note : watched.load();
    }
    return note;
}

void writeNote(const CrashNote& note) {
    for (const std::string& path : note.files) {
        if (const int file = open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0600); file >= 0) {
            std::ignore = write(file, note.text.data(), note.text.size());
            close(file);
        }
    }
}

/// A driver's own thread has none of the program's code on its stack, apart from the signal handler at its top.
bool isDriversThread() {
    std::array<void*, 128> frames{};
    const auto end = frames.begin() + backtrace(frames.data(), frames.size());
    const auto isOwn = [](const void* frame) { return frame >= &programStart && frame < &programEnd; };
    const auto belowHandler = std::find_if_not(std::find_if(frames.begin(), end, isOwn), end, isOwn);
    return gettid() != getpid() && std::none_of(belowHandler, end, isOwn);
}

void onFatalSignal(int number, siginfo_t* info, void* /*context*/) {
    sigaction(number, &earlierActions.at(static_cast<std::size_t>(number)), nullptr);
    const bool sent = info->si_code <= 0;
    const CrashNote* note = sent && info->si_pid != getpid() ? nullptr : currentNote();
    if (note != nullptr && (threadNote != nullptr || opencl::insideCall() || isDriversThread())) {
        writeNote(*note);
    }
    // A fault repeats itself on return, now for the earlier handler.
    if (sent || number == SIGTRAP) {
        raise(number);
    }
}

void onExit(int status, void* /*argument*/) {
    const CrashNote* note = currentNote();
    if (note == nullptr) {
        return;
    }
    // The program itself exits only from its main thread.
    if (gettid() != getpid()) {
        writeNote(*note);
        status = deviceProblemStatus;
    }
    std::fflush(stdout);
    _exit(status);
}

void handle(int number, struct sigaction* earlier) {
    struct sigaction action{};
    action.sa_sigaction = onFatalSignal;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK;
    sigaction(number, &action, earlier);
}

void installHandlers() {
    // Its first call loads a library, which a signal handler must not do.
    void* frame = nullptr;
    backtrace(&frame, 1);

    for (const int number : {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP}) {
        handle(number, &earlierActions.at(static_cast<std::size_t>(number)));
    }
    opencl::afterEachBuild(renewCrashWatch);
    on_exit(onExit, nullptr);
}

void replaceWatched(const CrashNote* from, const CrashNote* to) {
    for (auto& watched : watchedNotes) {
        if (const CrashNote* expected = from; watched.compare_exchange_strong(expected, to)) {
            return;
        }
    }
}

} // namespace

void becomeDisposable() {
    const rlimit none{};
    setrlimit(RLIMIT_CORE, &none);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
}

std::string signalName(int number) {
    const char* name = sigabbrev_np(number);
    return name == nullptr ? std::to_string(number) : std::string("SIG") + name;
}

bool isInterruption(int number) {
    return number == SIGINT || number == SIGTERM || number == SIGKILL || number == SIGHUP || number == SIGQUIT;
}

CrashWatch::CrashWatch(const CrashNote& note) {
    static std::once_flag installed;
    std::call_once(installed, installHandlers);
    threadNote = &note;
    replaceWatched(nullptr, &note);
}

CrashWatch::~CrashWatch() {
    replaceWatched(std::exchange(threadNote, nullptr), nullptr);
}

void renewCrashWatch() {
    // LLVM's handler hands a fault back to this one, but not an abort. Until there is a watch, leave things alone.
    if (currentNote() != nullptr) {
        handle(SIGABRT, nullptr);
    }
}

void skipCleanUpIfStuck() {
    // Exit handlers run last to first, so this one comes before any that a driver has registered so far.
    on_exit(onExit, nullptr);
}

} // namespace pixelscope::doctor
