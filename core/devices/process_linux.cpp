#include "core/devices/process.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>
#include <thread>

namespace pixelscope {
namespace {

/// The most that Linux passes at once.
constexpr std::size_t mostHandles = 253;

/// The argument of sendmsg and recvmsg.
struct Envelope {
    Envelope(char* bytes, std::size_t count) : content{bytes, count} {
        header.msg_iov = &content;
        header.msg_iovlen = 1;
        header.msg_control = control.data();
    }

    iovec content;
    msghdr header{};
    alignas(cmsghdr) std::array<char, CMSG_SPACE(mostHandles * sizeof(int))> control{};
};

void require(bool succeeded) {
    if (!succeeded) {
        throw std::system_error(errno, std::generic_category());
    }
}

class UnixSocket : public MessageSocket {
public:
    explicit UnixSocket(int socket) : socket_(socket) {}
    ~UnixSocket() override { close(socket_); }

    void send(const QByteArray& message, const std::vector<SystemHandle>& handles) override;
    std::optional<QByteArray> receive(std::chrono::milliseconds wait) override;

private:
    void write();
    bool read();

    int socket_;
    bool closed_ = false;
    QByteArray outgoing_;
    QByteArray incoming_;
    std::vector<SystemHandle> outgoingHandles_;
};

class SpawnedProcess : public ChildProcess {
public:
    explicit SpawnedProcess(const std::vector<Path>& command);
    ~SpawnedProcess() override;

    MessageSocket& socket() override { return *socket_; }
    std::optional<ProcessEnd> end() override;

private:
    qsizetype readOutput(std::span<char> room) override { return ::read(output_, room.data(), room.size()); }

    pid_t id_ = 0;
    std::optional<UnixSocket> socket_;
    int output_ = -1;
    std::optional<ProcessEnd> end_;
};

void UnixSocket::send(const QByteArray& message, const std::vector<SystemHandle>& handles) {
    outgoing_ += framed(message);
    outgoingHandles_.insert(outgoingHandles_.end(), handles.begin(), handles.end());
    write();
}

void UnixSocket::write() {
    while (!outgoing_.isEmpty()) {
        const std::size_t handles = std::min(outgoingHandles_.size(), mostHandles);
        // Handles travel with bytes, so bytes are kept back for those that must wait.
        Envelope envelope(outgoing_.data(),
                          handles < outgoingHandles_.size() ? 1 : static_cast<std::size_t>(outgoing_.size()));
        if (handles > 0) {
            envelope.header.msg_controllen = CMSG_SPACE(handles * sizeof(int));
            cmsghdr* rights = CMSG_FIRSTHDR(&envelope.header);
            rights->cmsg_len = CMSG_LEN(handles * sizeof(int));
            rights->cmsg_level = SOL_SOCKET;
            rights->cmsg_type = SCM_RIGHTS;
            std::memcpy(CMSG_DATA(rights), outgoingHandles_.data(), handles * sizeof(int));
        }
        const ssize_t sent = sendmsg(socket_, &envelope.header, MSG_DONTWAIT | MSG_NOSIGNAL);
        if (sent <= 0) {
            return;
        }
        outgoing_.remove(0, sent);
        outgoingHandles_.erase(outgoingHandles_.begin(), outgoingHandles_.begin() + static_cast<int>(handles));
    }
}

bool UnixSocket::read() {
    std::array<char, 65536> bytes;
    Envelope envelope(bytes.data(), bytes.size());
    envelope.header.msg_controllen = envelope.control.size();
    const ssize_t count = recvmsg(socket_, &envelope.header, MSG_DONTWAIT | MSG_CMSG_CLOEXEC);
    if (count <= 0) {
        closed_ = count == 0 || (errno != EAGAIN && errno != EINTR);
        return false;
    }
    incoming_.append(bytes.data(), count);
    if (const cmsghdr* rights = CMSG_FIRSTHDR(&envelope.header)) {
        std::vector<SystemHandle> handles((rights->cmsg_len - CMSG_LEN(0)) / sizeof(int));
        std::memcpy(handles.data(), CMSG_DATA(rights), handles.size() * sizeof(int));
        incomingHandles_.insert(incomingHandles_.end(), handles.begin(), handles.end());
    }
    return true;
}

std::optional<QByteArray> UnixSocket::receive(std::chrono::milliseconds wait) {
    for (bool waited = wait.count() == 0;;) {
        if (auto message = takeFramed(incoming_)) {
            return message;
        }
        write();
        if (!read()) {
            if (std::exchange(waited, true)) {
                return std::nullopt;
            }
            // A closed socket is always ready, and its reader would spin.
            pollfd ready{closed_ ? -1 : socket_, static_cast<short>(POLLIN | (outgoing_.isEmpty() ? 0 : POLLOUT)), 0};
            poll(&ready, 1, closed_ ? 1 : static_cast<int>(wait.count()));
        }
    }
}

SpawnedProcess::SpawnedProcess(const std::vector<Path>& command) {
    std::vector<const char*> arguments(command.size() + 1);
    std::ranges::transform(command, arguments.begin(), &Path::c_str);
    std::array<int, 2> sockets{};
    require(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, sockets.data()) == 0);
    socket_.emplace(sockets[0]);
    const UnixSocket childsEnd(sockets[1]);
    std::array<int, 2> output{};
    require(pipe2(output.data(), O_CLOEXEC) == 0);
    fcntl(output[0], F_SETFL, O_NONBLOCK);

    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, sockets[1], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, output[1], STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&files, output[1], STDERR_FILENO);
    // A group of its own takes in the compilers that it starts, and keeps a terminal's Ctrl+Z from it.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    const int error =
        posix_spawn(&id_, arguments.front(), &files, &attributes, const_cast<char* const*>(arguments.data()), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    close(output[1]);
    if (error != 0) {
        close(output[0]);
        throw std::system_error(error, std::generic_category());
    }
    output_ = output[0];
}

SpawnedProcess::~SpawnedProcess() {
    kill(-id_, SIGKILL);
    close(output_);
    for (const Stopwatch waited; waited.elapsed() < std::chrono::milliseconds(250);) {
        if (waitpid(id_, nullptr, WNOHANG) != 0) {
            return;
        }
        std::this_thread::sleep_for(std::chrono::microseconds(500));
    }
    try {
        std::thread([id = id_] { waitpid(id, nullptr, 0); }).detach();
    } catch (const std::exception&) { // NOLINT(bugprone-empty-catch): it then stays a zombie until the program ends
    }
}

std::optional<ProcessEnd> SpawnedProcess::end() {
    // Not reaped yet, so that its number cannot pass to a stranger whom the destructor would kill.
    siginfo_t status{};
    if (!end_ &&
        (waitid(P_PID, static_cast<id_t>(id_), &status, WEXITED | WNOHANG | WNOWAIT) != 0 || status.si_pid != 0)) {
        end_ = {status.si_code == CLD_KILLED || status.si_code == CLD_DUMPED, status.si_status};
    }
    return end_;
}

} // namespace

std::unique_ptr<ChildProcess> startProcess(const std::vector<Path>& command) {
    return std::make_unique<SpawnedProcess>(command);
}

std::unique_ptr<MessageSocket> attachToParent() {
    const rlimit none{};
    setrlimit(RLIMIT_CORE, &none);
    const SystemHandle socket = fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
    // PR_SET_PDEATHSIG would follow the parent's thread, which a pool may end at any time.
    std::thread([socket] {
        for (pollfd parent{socket, POLLRDHUP, 0}; poll(&parent, 1, -1) <= 0;) {
        }
        kill(-getpid(), SIGKILL);
        _exit(1);
    }).detach();
    return std::make_unique<UnixSocket>(socket);
}

QString signalName(int number) {
    const char* name = sigabbrev_np(number);
    return name == nullptr ? QString::number(number) : QStringLiteral("SIG") + name;
}

bool isInterruption(int number) {
    return number == SIGINT || number == SIGTERM || number == SIGKILL || number == SIGHUP || number == SIGQUIT;
}

} // namespace pixelscope
