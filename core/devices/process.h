#pragma once

#include "core/support/path_text.h"
#include "core/support/progress.h"

#include <deque>
#include <memory>
#include <optional>
#include <span>
#include <vector>

/// What the system provides for a child process. QProcess would tie it to one thread, and cannot pass handles.
namespace pixelscope {

/// One end of a connection that carries whole messages, and handles with them.
class MessageSocket {
public:
    MessageSocket() = default;
    MessageSocket(const MessageSocket&) = delete;
    MessageSocket& operator=(const MessageSocket&) = delete;
    virtual ~MessageSocket() = default;

    /// Never waits: what does not fit may go out only during `receive`, and the handles must stay open until then.
    virtual void send(const QByteArray& message, const std::vector<SystemHandle>& handles) = 0;

    /// Empty if none has arrived after about that long, or the other end has gone.
    virtual std::optional<QByteArray> receive(std::chrono::milliseconds wait) = 0;
    /// Waking a thread can take as long as a whole call on a fast GPU, so this stays awake.
    std::optional<QByteArray> spinFor(Milliseconds limit);

    /// The oldest that came with a message.
    SystemHandle takeHandle();

protected:
    /// After its length, so that it can be told from the next.
    static QByteArray framed(const QByteArray& message);
    /// Removes the first message from `bytes`, if all of it is there.
    static std::optional<QByteArray> takeFramed(QByteArray& bytes);

    std::deque<SystemHandle> incomingHandles_;
};

struct ProcessEnd {
    bool signalled = false; ///< on Windows, by an exception
    int number = 0;         ///< the signal, or the exit status
};

/// Its end kills the process with its own children, and waits no more than a moment: a driver can hold even that up.
class ChildProcess {
public:
    ChildProcess() = default;
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    virtual ~ChildProcess() = default;

    virtual MessageSocket& socket() = 0;
    /// Empty while it runs.
    virtual std::optional<ProcessEnd> end() = 0;
    /// The last that it printed. Call it now and then, or a child that prints much stands still.
    const QByteArray& lastOutput();

private:
    /// Never waits. Returns how many bytes it has read.
    virtual qsizetype readOutput(std::span<char> room) = 0;

    QByteArray lastOutput_;
};

/// Takes the program and its arguments. Throws std::system_error.
std::unique_ptr<ChildProcess> startProcess(const std::vector<Path>& command);

/// For the child: its end of the socket. From now on it leaves no core dump, and ends when its parent does.
std::unique_ptr<MessageSocket> attachToParent();

/// "SIGSEGV", "ACCESS_VIOLATION", or the number.
QString signalName(int number);

/// Whether that signal comes from a user or the system, and so says nothing about the code that was running.
bool isInterruption(int number);

} // namespace pixelscope
