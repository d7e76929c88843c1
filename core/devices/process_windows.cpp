#include "core/devices/process.h"
#include "core/support/system_windows.h"

#include <QDeadlineTimer>
#include <QScopeGuard>
#include <QUuid>

#include <array>
#include <cstdio>
#include <list>
#include <map>

namespace pixelscope {
namespace {

constexpr DWORD pipeBytes = 1 << 16;

void require(BOOL succeeded) {
    if (succeeded == FALSE) {
        throw std::system_error(lastError());
    }
}

Handle required(HANDLE handle) {
    Handle owned = ownHandle(handle);
    require(owned != nullptr);
    return owned;
}

/// A message starts with the numbers that its handles have in the other process.
/// The pipe reports to a completion port, because Windows would otherwise cancel a write when its thread ends.
class PipeSocket : public MessageSocket {
public:
    /// `peer` is the process that gets the handles.
    PipeSocket(Handle pipe, HANDLE peer)
        : pipe_(std::move(pipe)), port_(required(CreateIoCompletionPort(pipe_.get(), nullptr, 0, MAXLONG))),
          peer_(peer) {}

    ~PipeSocket() override {
        CancelIoEx(pipe_.get(), nullptr);
        while (!writes_.empty()) {
            takeCompletion(INFINITE);
        }
    }

    void send(const QByteArray& message, const std::vector<SystemHandle>& handles) override {
        QByteArray numbers;
        for (const HANDLE handle : handles) {
            HANDLE theirs = nullptr; // stays null if the process has ended, which its reader then finds out
            DuplicateHandle(GetCurrentProcess(), handle, peer_, &theirs, 0, FALSE, DUPLICATE_SAME_ACCESS);
            numbers.append(reinterpret_cast<const char*>(&theirs), sizeof theirs);
        }
        Write& write = writes_.emplace_back(Write{{}, framed(framed(numbers) + message)});
        if (!hasBegun(WriteFile(pipe_.get(), write.bytes.constData(), static_cast<DWORD>(write.bytes.size()), nullptr,
                                &write.request))) {
            writes_.pop_back();
        }
    }

    std::optional<QByteArray> receive(std::chrono::milliseconds wait) override {
        for (const QDeadlineTimer deadline(wait);;) {
            if (std::optional<QByteArray> message = takeFramed(incoming_)) {
                const QByteArray numbers = takeFramed(*message).value();
                const auto* handles = reinterpret_cast<const HANDLE*>(numbers.constData());
                incomingHandles_.insert(incomingHandles_.end(), handles,
                                        handles + numbers.size() / qsizetype{sizeof(HANDLE)});
                return message;
            }
            if (!read(static_cast<DWORD>(deadline.remainingTime()))) {
                return std::nullopt;
            }
        }
    }

private:
    struct Write {
        OVERLAPPED request;
        QByteArray bytes;
    };

    static bool hasBegun(BOOL finished) { return finished != FALSE || GetLastError() == ERROR_IO_PENDING; }

    /// False if nothing arrives in that time. No read outlasts the call, since Wine loses one whose thread is ending.
    bool read(DWORD milliseconds) {
        DWORD available = 0;
        if (PeekNamedPipe(pipe_.get(), nullptr, 0, nullptr, &available, nullptr) == FALSE) {
            Sleep(std::min<DWORD>(milliseconds, 1)); // the other end has gone, and a caller's loop would spin
            return false;
        }
        std::array<char, pipeBytes> room;
        OVERLAPPED request{};
        if ((available == 0 && milliseconds == 0) ||
            !hasBegun(ReadFile(pipe_.get(), room.data(), pipeBytes, nullptr, &request))) {
            return false;
        }
        for (const OVERLAPPED* ended = nullptr; ended != &request;) {
            if (ended = takeCompletion(milliseconds); ended == nullptr) {
                CancelIoEx(pipe_.get(), &request);
                milliseconds = INFINITE;
            }
        }
        DWORD count = 0;
        GetOverlappedResult(pipe_.get(), &request, &count, FALSE);
        incoming_.append(room.data(), count);
        return count > 0;
    }

    /// The read or write that has ended; null if none does in that time.
    const OVERLAPPED* takeCompletion(DWORD milliseconds) {
        DWORD count = 0;
        ULONG_PTR key = 0;
        OVERLAPPED* request = nullptr;
        GetQueuedCompletionStatus(port_.get(), &count, &key, &request, milliseconds);
        writes_.remove_if([&](const Write& write) { return &write.request == request; });
        return request;
    }

    Handle pipe_;
    Handle port_;
    HANDLE peer_;
    QByteArray incoming_;
    std::list<Write> writes_;
};

/// The parent's end and the child's. Only a named pipe goes both ways, and can be read without waiting.
std::pair<Handle, Handle> connectedPipe() {
    const std::wstring name = LR"(\\.\pipe\pixelscope-)" + QUuid::createUuid().toString(QUuid::Id128).toStdWString();
    Handle parents = required(
        CreateNamedPipeW(name.c_str(), PIPE_ACCESS_DUPLEX | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
                         PIPE_REJECT_REMOTE_CLIENTS, 1, pipeBytes, pipeBytes, 0, nullptr));
    return {std::move(parents), required(CreateFileW(name.c_str(), GENERIC_READ | GENERIC_WRITE, 0, nullptr,
                                                     OPEN_EXISTING, FILE_FLAG_OVERLAPPED, nullptr))};
}

/// Its processes end with its last handle, and so with this process, however that ends.
Handle killingJob() {
    Handle job = required(CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    require(SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits));
    return job;
}

/// Suspended. It inherits these two handles and no others, since another thread may be starting a process too.
PROCESS_INFORMATION createProcess(const std::vector<Path>& command, HANDLE input, HANDLE output) {
    std::wstring line;
    for (const Path& word : command) {
        line += L'"' + word.native() + L"\" "; // no file's name holds a quote
    }
    std::array inherited{input, output};
    for (const HANDLE handle : inherited) {
        require(SetHandleInformation(handle, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT));
    }
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    std::vector<std::byte> attributes(size);
    STARTUPINFOEXW start{};
    start.StartupInfo.cb = sizeof start;
    start.StartupInfo.dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK;
    start.StartupInfo.hStdInput = input;
    start.StartupInfo.hStdOutput = start.StartupInfo.hStdError = output;
    start.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes.data());
    require(InitializeProcThreadAttributeList(start.lpAttributeList, 1, 0, &size));
    const auto deleting = qScopeGuard([&] { DeleteProcThreadAttributeList(start.lpAttributeList); });
    require(UpdateProcThreadAttribute(start.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, inherited.data(),
                                      sizeof inherited, nullptr, nullptr));
    PROCESS_INFORMATION process{};
    require(CreateProcessW(absolutePath(command.front()).c_str(), line.data(), nullptr, nullptr, TRUE,
                           CREATE_SUSPENDED | CREATE_NO_WINDOW | EXTENDED_STARTUPINFO_PRESENT, nullptr, nullptr,
                           &start.StartupInfo, &process));
    return process;
}

class JobProcess : public ChildProcess {
public:
    explicit JobProcess(const std::vector<Path>& command) {
        auto [ours, theirs] = connectedPipe();
        std::array<HANDLE, 2> ends{};
        require(CreatePipe(&ends[0], &ends[1], nullptr, pipeBytes));
        output_.reset(ends[0]);
        const PROCESS_INFORMATION started = createProcess(command, theirs.get(), Handle(ends[1]).get());
        process_.reset(started.hProcess);
        const Handle thread(started.hThread);
        QScopeGuard killing([this] { TerminateProcess(process_.get(), 1); });
        require(AssignProcessToJobObject(job_.get(), process_.get()));
        socket_.emplace(std::move(ours), process_.get());
        ResumeThread(thread.get());
        killing.dismiss();
    }

    ~JobProcess() override {
        TerminateJobObject(job_.get(), 1);
        WaitForSingleObject(process_.get(), 250);
    }

    MessageSocket& socket() override { return *socket_; }

    std::optional<ProcessEnd> end() override {
        DWORD status = 0;
        if (WaitForSingleObject(process_.get(), 0) != WAIT_OBJECT_0 ||
            GetExitCodeProcess(process_.get(), &status) == FALSE) {
            return std::nullopt;
        }
        // An exception's code has a severity in its first two bits; exit(-1) has too.
        return ProcessEnd{status >> 30 != 0 && status < 0xFFFF0000, static_cast<int>(status)};
    }

private:
    qsizetype readOutput(std::span<char> room) override {
        DWORD count = 0;
        if (PeekNamedPipe(output_.get(), nullptr, 0, nullptr, &count, nullptr) != FALSE && count > 0) {
            ReadFile(output_.get(), room.data(), static_cast<DWORD>(room.size()), &count, nullptr);
        }
        return count;
    }

    Handle job_ = killingJob();
    Handle process_;
    Handle output_;
    std::optional<PipeSocket> socket_;
};

} // namespace

std::unique_ptr<ChildProcess> startProcess(const std::vector<Path>& command) {
    return std::make_unique<JobProcess>(command);
}

std::unique_ptr<MessageSocket> attachToParent() {
    // A dialog about a missing DLL, or a debugger after a crash, would pass for a hang.
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX);
    SetUnhandledExceptionFilter([](EXCEPTION_POINTERS* crash) -> LONG {
        TerminateProcess(GetCurrentProcess(), crash->ExceptionRecord->ExceptionCode);
        return EXCEPTION_EXECUTE_HANDLER;
    });
    HANDLE pipe = nullptr;
    require(DuplicateHandle(GetCurrentProcess(), GetStdHandle(STD_INPUT_HANDLE), GetCurrentProcess(), &pipe, 0, FALSE,
                            DUPLICATE_SAME_ACCESS));
    std::ignore = std::freopen("NUL", "r", stdin);
    return std::make_unique<PipeSocket>(Handle(pipe), nullptr);
}

QString signalName(int number) {
    const std::map<DWORD, QString> names{{STATUS_ACCESS_VIOLATION, "ACCESS_VIOLATION"},
                                         {STATUS_CONTROL_C_EXIT, "CONTROL_C_EXIT"},
                                         {STATUS_DLL_NOT_FOUND, "DLL_NOT_FOUND"},
                                         {STATUS_ILLEGAL_INSTRUCTION, "ILLEGAL_INSTRUCTION"},
                                         {STATUS_INTEGER_DIVIDE_BY_ZERO, "INTEGER_DIVIDE_BY_ZERO"},
                                         {STATUS_STACK_BUFFER_OVERRUN, "STACK_BUFFER_OVERRUN"},
                                         {STATUS_STACK_OVERFLOW, "STACK_OVERFLOW"}};
    const auto code = static_cast<DWORD>(number);
    return names.contains(code) ? names.at(code) : "0x" + QString::number(code, 16).toUpper();
}

bool isInterruption(int number) {
    const auto code = static_cast<DWORD>(number);
    return code == STATUS_CONTROL_C_EXIT || code == DBG_TERMINATE_PROCESS;
}

} // namespace pixelscope
