#pragma once

#include "core/devices/device_info.h"
#include "core/devices/process.h"
#include "core/devices/protocol.h"
#include "core/support/progress.h"

#include <QDir>

namespace pixelscope {

enum class Ending {
    Answered,
    Signalled,
    Exited, ///< before its answer, with whatever status
    Hung,
    NotStarted, ///< no fault of a driver
};

/// How a request to a driver went wrong.
struct DriverFailure {
    Ending ending = Ending::Answered;
    int number = 0; ///< the signal, the exit status, or the seconds waited
    protocol::Fault fault = protocol::Fault::None;
    QString evidence = {}; ///< of the fault, or the last that the process printed
};

class DriverError : public DeviceError {
public:
    DriverError(const QString& deviceLabel, DriverFailure failure);
    const DriverFailure& failure() const { return failure_; }

private:
    DriverFailure failure_;
};

/// How often whatever waits for a driver asks whether it is still wanted.
constexpr std::chrono::milliseconds pollInterval{25};

/// How long a driver may take to list its devices: 10 s, or PIXELSCOPE_DRIVER_TIMEOUT.
Milliseconds listingDeadline();

/// For one request of a job, the compiling of a kernel included.
Milliseconds workDeadline(const DeviceInfo& device);

/// Where all of the user's Pixelscope programs keep what only saves time. It may not exist yet.
QDir cacheFolder(const QString& name);
/// Whole or not at all. Its folder then keeps only its `kept` newest files of that suffix.
bool saveInCache(const QString& path, const QByteArray& bytes, qsizetype kept);

/// Changes when a device that was listed turns out to be gone, so that no remembered listing outlives that.
QByteArray lastChangeOfDevices();
void noteChangeOfDevices();

/// The process in which a driver runs, so that its crash or its hang ends nothing else. For one thread at a time.
/// Whatever waits throws DriverError, or Cancelled, which leaves the request running and the process usable.
class DriverProcess {
public:
    /// Starts the process, but does not wait for it. `deadline` is for each request, and a thread that waits for one
    /// stays awake for `spinTime`. `wrapper` is a command, such as a simulator's, that the program is appended to.
    DriverProcess(QString deviceLabel, Milliseconds deadline, Milliseconds spinTime = {},
                  std::vector<Path> wrapper = {});

    void setDeadline(Milliseconds deadline) { deadline_ = deadline; }

    /// To the next request.
    void add(const protocol::Command& command, const QByteArray& bytes = {});
    void add(const protocol::MapMemory& command, SystemHandle handle);

    /// Sends the request, if there is one. The last must have been answered.
    void send();
    /// Waits for the reply to the last request, if it is still due.
    void await(const Progress& progress);
    /// Both.
    void complete(const Progress& progress);

    /// Whether it is working on a request now.
    bool isBusy();
    /// Whether it has ended although nothing was asked of it.
    bool hasEndedIdle() { return due_ == 0 && child_->end(); }

    const protocol::Reply& reply() const { return reply_; }
    /// Of the replies since the last call.
    StageTimes takeTimes() { return std::exchange(times_, {}); }

    void loadLoader(const Progress& progress);
    std::vector<PlatformInfo> listPlatforms(const Route& route, const Progress& progress);

private:
    void accept(const QByteArray& message);

    QString deviceLabel_;
    Milliseconds deadline_;
    Milliseconds spinTime_;
    std::unique_ptr<ChildProcess> child_;
    QByteArray request_;
    std::vector<SystemHandle> handles_;
    bool started_ = false;
    int due_ = 1; ///< replies; the first says only that the process has started
    Stopwatch sinceRequest_;
    protocol::Reply reply_;
    QByteArray answer_;
    StageTimes times_;
};

} // namespace pixelscope
