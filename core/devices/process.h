#pragma once

#include "core/image/pixel_memory.h"
#include "core/support/path_text.h"
#include "core/support/progress.h"

#include <deque>
#include <optional>
#include <vector>

/// What the system provides for a child process. QProcess would tie it to one thread, and cannot pass handles.
namespace pixelscope {

/// One end of a connection that carries whole messages, and handles with them.
class MessageSocket {
public:
    explicit MessageSocket(SystemHandle socket) : socket_(socket) {}
    MessageSocket(const MessageSocket&) = delete;
    MessageSocket& operator=(const MessageSocket&) = delete;
    ~MessageSocket();

    /// Never waits: what does not fit goes out during `receive`, and the handles must stay open until then.
    void send(const QByteArray& message, const std::vector<SystemHandle>& handles = {});

    /// Empty if none has arrived after about that long, or the other end has gone.
    std::optional<QByteArray> receive(std::chrono::milliseconds wait);
    /// Waking a thread can take as long as a whole call on a fast GPU, so this stays awake.
    std::optional<QByteArray> spinFor(Milliseconds limit);

    /// The oldest that came with a message.
    SystemHandle takeHandle();
    bool isClosed() const { return closed_; }

private:
    void write();
    bool read();

    SystemHandle socket_;
    bool closed_ = false;
    QByteArray outgoing_;
    QByteArray incoming_;
    std::vector<SystemHandle> outgoingHandles_;
    std::deque<SystemHandle> incomingHandles_;
};

struct ProcessEnd {
    bool signalled = false;
    int number = 0; ///< the signal, or the exit status
};

class ChildProcess {
public:
    /// The program and its arguments. Throws std::system_error.
    explicit ChildProcess(const std::vector<Path>& command);
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    /// Kills it with its own children, and waits no more than a moment: a driver can hold even that up.
    ~ChildProcess();

    MessageSocket& socket() { return *socket_; }
    /// Empty while it runs.
    std::optional<ProcessEnd> end();
    /// The last that it printed. Call it now and then, or a child that prints much stands still.
    const QByteArray& lastOutput();

private:
    int id_ = 0;
    std::optional<MessageSocket> socket_;
    SystemHandle output_ = -1;
    QByteArray lastOutput_;
    std::optional<ProcessEnd> end_;
};

/// For the child: its end of the socket. From now on it leaves no core dump, and ends when its parent does.
SystemHandle attachToParent();

/// "SIGSEGV", or the number.
QString signalName(int number);

/// Whether that signal comes from a user or the system, and so says nothing about the code that was running.
bool isInterruption(int number);

} // namespace pixelscope
