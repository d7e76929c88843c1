#include "core/io/files.h"
#include "core/support/system_posix.h"

#include <QDeadlineTimer>
#include <QRandomGenerator>
#include <QScopeGuard>
#include <QScopedValueRollback>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <future>
#include <tuple>

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <unistd.h>

namespace pixelscope::io {
namespace {

/// The result of a system call, repeated while signals interrupt it. Throws FileFault where it fails.
template <class Call>
auto systemCall(const Call& call) {
    for (;;) {
        if (const auto result = call(); result >= 0) {
            return result;
        }
        if (errno != EINTR) {
            throw systemFault(errno);
        }
    }
}

[[nodiscard]] auto closerOf(int descriptor) {
    return qScopeGuard([descriptor] { close(descriptor); });
}

/// Reading where the file has been cut off raises SIGBUS. Zeros then take its place, until the reader can be stopped.
class FileMapping : public Mapping {
public:
    FileMapping(const ByteSource& file, void* start) : file_(file), start_(start), size_(file.size()) {}
    FileMapping(const FileMapping&) = delete;
    ~FileMapping() override { munmap(start_, size_); }

    void* start() const override { return start_; }

    void use(const std::function<void()>& body) override {
        [[maybe_unused]] static const int installed = [] {
            struct sigaction action{};
            action.sa_sigaction = onBusError;
            action.sa_flags = SA_SIGINFO;
            return sigaction(SIGBUS, &action, &earlierAction);
        }();
        std::exception_ptr failure;
        try {
            const QScopedValueRollback active(inUse, this);
            body();
        } catch (...) {
            failure = std::current_exception();
        }
        madvise(start_, size_, MADV_DONTNEED);
        // A cut within a page gives zeros without a signal, but this read fails.
        file_.bytes(size_ - 1, 1);
        if (cut_ || failure) {
            std::rethrow_exception(cut_ ? std::make_exception_ptr(truncatedFault()) : failure);
        }
    }

private:
    static void onBusError(int, siginfo_t* info, void*) {
        const auto address = [](void* pointer) { return reinterpret_cast<std::uintptr_t>(pointer); };
        if (inUse != nullptr && address(info->si_addr) - address(inUse->start_) < inUse->size_ &&
            mmap(inUse->start_, inUse->size_, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED, -1, 0) !=
                MAP_FAILED) {
            inUse->cut_ = true;
        } else {
            sigaction(SIGBUS, &earlierAction, nullptr);
            raise(SIGBUS);
        }
    }

    static inline thread_local FileMapping* inUse = nullptr;
    static inline struct sigaction earlierAction{};
    const ByteSource& file_;
    void* start_;
    std::size_t size_;
    std::atomic<bool> cut_ = false;
};

class RegularFile : public ByteSource {
public:
    explicit RegularFile(int file)
        : ByteSource(static_cast<std::uint64_t>(systemCall([&] { return lseek(file, 0, SEEK_END); }))),
          file_(systemCall([&] { return fcntl(file, F_DUPFD_CLOEXEC, 0); })) {}
    RegularFile(const RegularFile&) = delete;
    ~RegularFile() override { close(file_); }

    bool hasChanged() const override { return stamp() != opened_; }

    std::unique_ptr<Mapping> map() const override {
        void* start = mmap(nullptr, size(), PROT_READ, MAP_PRIVATE, file_, 0);
        return start == MAP_FAILED ? nullptr : std::make_unique<FileMapping>(*this, start);
    }

private:
    void fetch(std::uint64_t offset, void* to, std::size_t count) const override {
        for (std::size_t done = 0; done < count;) {
            const ssize_t got = systemCall([&] {
                return pread(file_, static_cast<char*>(to) + done, count - done, static_cast<off_t>(offset + done));
            });
            if (got == 0) {
                throw truncatedFault();
            }
            done += static_cast<std::size_t>(got);
        }
    }

    FileStamp stamp() const {
        struct stat status{};
        systemCall([&] { return fstat(file_, &status); });
        return stampFrom(status);
    }

    int file_;
    FileStamp opened_ = stamp();
};

/// Decoders seek, so what a pipe delivers goes to a temporary file without a name.
std::unique_ptr<ByteSource> spooled(int pipe, const Progress& waiting) {
    std::string name = (temporaryFolder() / "pixelscope-XXXXXX").string();
    const int copy = inTemporaryFolder([&] { return systemCall([&] { return mkostemp(name.data(), O_CLOEXEC); }); });
    const auto closer = closerOf(copy);
    unlink(name.c_str());
    std::vector<char> buffer(1 << 16);
    // A writer gets a moment to open its end. Without one, a read finds the pipe empty.
    const QDeadlineTimer patience(1000);
    for (;;) {
        waiting.reach(0);
        constexpr int pollMs = 50;
        pollfd request{pipe, POLLIN, 0};
        if (systemCall([&] { return poll(&request, 1, pollMs); }) == 0 && !patience.hasExpired()) {
            continue;
        }
        const ssize_t got = read(pipe, buffer.data(), buffer.size());
        if (got == 0) {
            return std::make_unique<RegularFile>(copy);
        }
        if (got > 0) {
            inTemporaryFolder([&] { OutputFile{copy}.write({buffer.data(), got}); });
        } else if (errno != EAGAIN && errno != EINTR) {
            throw systemFault(errno);
        }
    }
}

constexpr mode_t newFileMode = 0666;

/// Where a chain of links ends, whether or not a file is there yet.
Path linkTarget(Path path) {
    constexpr int mostLinks = 40;
    for (int link = 0; link < mostLinks; ++link) {
        std::error_code notALink;
        const Path target = std::filesystem::read_symlink(path, notALink);
        if (notALink) {
            return path;
        }
        path = path.parent_path() / target;
    }
    throw systemFault(ELOOP);
}

/// A file without a name, which not even a killed process leaves behind. -1 where the system has none.
int openUnnamedBeside([[maybe_unused]] const Path& target) {
#ifdef O_TMPFILE
    if (access("/proc/self/fd", X_OK) == 0) {
        return open((target.parent_path() / ".").c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, newFileMode);
    }
#endif
    return -1;
}

/// Keeps the disk busy while a file is filled, so that little is left to wait for at its end.
class WriteBehind {
public:
    explicit WriteBehind([[maybe_unused]] int file) {
#ifdef SYNC_FILE_RANGE_WRITE
        try {
            thread_ = std::async(std::launch::async, [file, filled = filled_.get_future()] {
                while (filled.wait_for(std::chrono::milliseconds(20)) == std::future_status::timeout) {
                    sync_file_range(file, 0, 0, SYNC_FILE_RANGE_WRITE); // fsync reports what fails here
                }
            });
        } catch (const std::system_error&) {
            return; // it only takes longer
        }
#endif
    }

private:
    std::future<void> thread_;
    std::promise<void> filled_; ///< goes first, which ends the thread
};

} // namespace

std::unique_ptr<ByteSource> openInputFile(const Path& path, const Progress& waiting) {
    const int file = systemCall([&] { return open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY); });
    const auto closer = closerOf(file);
    struct stat status{};
    systemCall([&] { return fstat(file, &status); });
    if (S_ISFIFO(status.st_mode)) {
        return spooled(file, waiting);
    }
    if (!S_ISREG(status.st_mode)) {
        throw kindFault(S_ISDIR(status.st_mode) ? FileKind::Folder : FileKind::Other);
    }
    return std::make_unique<RegularFile>(file);
}

void OutputFile::write(QByteArrayView bytes) const {
    while (!bytes.isEmpty()) {
        const auto count = static_cast<std::size_t>(bytes.size());
        bytes = bytes.sliced(systemCall([&] { return ::write(handle, bytes.data(), count); }));
    }
}

void OutputFile::seek(std::uint64_t offset) const {
    systemCall([&] { return lseek(handle, static_cast<off_t>(offset), SEEK_SET); });
}

void writeFile(const Path& path, const std::function<void(const OutputFile&)>& fill) {
    struct stat old{};
    const bool exists = stat(path.c_str(), &old) == 0;
    if (!exists && (errno != ENOENT || !path.has_filename())) {
        throw systemFault(errno);
    }
    if (exists && S_ISDIR(old.st_mode)) {
        throw kindFault(FileKind::Folder);
    }
    if (exists && !S_ISREG(old.st_mode)) {
        const int file = systemCall([&] { return open(path.c_str(), O_WRONLY | O_CLOEXEC | O_NOCTTY); });
        const auto closer = closerOf(file);
        return fill({file});
    }
    if (exists) {
        // Renaming would replace even a file that is protected against writing.
        systemCall([&] { return access(path.c_str(), W_OK); });
    }

    const Path target = linkTarget(path);
    const Path scratch =
        target.parent_path() / (".pixelscope-" + std::to_string(QRandomGenerator::system()->generate64()));
    const auto openScratch = [&] {
        return open(scratch.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, newFileMode);
    };
    const int unnamed = openUnnamedBeside(target);
    const int file = unnamed >= 0 ? unnamed : systemCall(openScratch);
    const auto closer = closerOf(file);
    const auto remover = qScopeGuard([&] { unlink(scratch.c_str()); });
    if (exists) {
        // As far as this user and this file system allow.
        std::ignore = fchown(file, static_cast<uid_t>(-1), old.st_gid);
        std::ignore = fchown(file, old.st_uid, static_cast<gid_t>(-1));
        fchmod(file, old.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
    }
    {
        const WriteBehind meanwhile(file);
        fill({file});
    }
    // Some file systems report a full disk only now.
    if (fsync(file) != 0 && errno != EINVAL && errno != ENOTSUP) {
        throw systemFault(errno);
    }
    if (unnamed >= 0) {
        const std::string link = "/proc/self/fd/" + std::to_string(file);
        systemCall([&] { return linkat(AT_FDCWD, link.c_str(), AT_FDCWD, scratch.c_str(), AT_SYMLINK_FOLLOW); });
    }
    systemCall([&] { return rename(scratch.c_str(), target.c_str()); });
}

} // namespace pixelscope::io
