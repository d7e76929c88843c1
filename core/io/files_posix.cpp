#include "core/io/files.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QRandomGenerator>
#include <QScopedValueRollback>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <tuple>
#include <utility>

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

namespace pixelscope::io {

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

/// Owns a file descriptor.
class Descriptor {
public:
    explicit Descriptor(int number = -1) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor() {
        if (isOpen()) {
            close(number_);
        }
    }

    int number() const { return number_; }
    bool isOpen() const { return number_ >= 0; }

    void writeAll(const void* bytes, std::size_t count) const {
        for (std::size_t done = 0; done < count;) {
            done += static_cast<std::size_t>(
                systemCall([&] { return write(number_, static_cast<const char*>(bytes) + done, count - done); }));
        }
    }

private:
    int number_;
};

namespace {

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
    explicit RegularFile(Descriptor file)
        : file_(std::move(file)),
          size_(static_cast<std::uint64_t>(systemCall([&] { return lseek(file_.number(), 0, SEEK_END); }))) {}

    std::uint64_t size() const override { return size_; }

    std::unique_ptr<Mapping> map() const override {
        void* start = mmap(nullptr, size_, PROT_READ, MAP_PRIVATE, file_.number(), 0);
        return start == MAP_FAILED ? nullptr : std::make_unique<FileMapping>(*this, start);
    }

private:
    void fetch(std::uint64_t offset, void* to, std::size_t count) const override {
        for (std::size_t done = 0; done < count;) {
            const ssize_t got = systemCall([&] {
                return pread(file_.number(), static_cast<char*>(to) + done, count - done,
                             static_cast<off_t>(offset + done));
            });
            if (got == 0) {
                throw truncatedFault();
            }
            done += static_cast<std::size_t>(got);
        }
    }

    Descriptor file_;
    std::uint64_t size_;
};

/// Decoders seek, so what a pipe delivers goes to a temporary file without a name.
Descriptor spooled(const Descriptor& pipe, const Progress& waiting) {
    std::string name = (pathFromText(QDir::tempPath()) / "pixelscope-XXXXXX").string();
    Descriptor copy(systemCall([&] { return mkostemp(name.data(), O_CLOEXEC); }));
    unlink(name.c_str());
    std::vector<char> buffer(1 << 16);
    // A writer gets a moment to open its end. Without one, a read finds the pipe empty.
    const QDeadlineTimer patience(1000);
    for (;;) {
        waiting.reach(0);
        constexpr int pollMs = 50;
        pollfd request{pipe.number(), POLLIN, 0};
        if (systemCall([&] { return poll(&request, 1, pollMs); }) == 0 && !patience.hasExpired()) {
            continue;
        }
        const ssize_t got = read(pipe.number(), buffer.data(), buffer.size());
        if (got == 0) {
            return copy;
        }
        if (got > 0) {
            copy.writeAll(buffer.data(), static_cast<std::size_t>(got));
        } else if (errno != EAGAIN && errno != EINTR) {
            throw systemFault(errno);
        }
    }
}

} // namespace

std::unique_ptr<ByteSource> openInputFile(const Path& path, const Progress& waiting) {
    Descriptor file(systemCall([&] { return open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY); }));
    struct stat status{};
    systemCall([&] { return fstat(file.number(), &status); });
    if (S_ISFIFO(status.st_mode)) {
        return std::make_unique<RegularFile>(spooled(file, waiting));
    }
    if (!S_ISREG(status.st_mode)) {
        throw FileFault(S_ISDIR(status.st_mode) ? Tr::bilingual("It is a folder, not a file.")
                                                : Tr::bilingual("It is a device, not a file."));
    }
    return std::make_unique<RegularFile>(std::move(file));
}

namespace {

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

Path scratchNameBeside(const Path& target) {
    return target.parent_path() / (".pixelscope-" + std::to_string(QRandomGenerator::system()->generate64()));
}

/// A file without a name, which not even a killed process leaves behind. Not every file system has them.
Descriptor openUnnamedBeside([[maybe_unused]] const Path& target) {
#ifdef O_TMPFILE
    if (access("/proc/self/fd", X_OK) == 0) {
        return Descriptor(open((target.parent_path() / ".").c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, newFileMode));
    }
#endif
    return Descriptor();
}

} // namespace

struct OutputFile::State {
    Descriptor file;
    Path target;  ///< empty where the file is written directly
    Path scratch; ///< the file's name until it is complete, if it has one

    ~State() {
        if (!scratch.empty()) {
            unlink(scratch.c_str());
        }
    }
};

OutputFile::OutputFile(const Path& path) : state_(std::make_unique<State>()) {
    Descriptor& file = state_->file;
    struct stat old{};
    const bool exists = stat(path.c_str(), &old) == 0;
    if (!exists && (errno != ENOENT || !path.has_filename())) {
        throw systemFault(errno);
    }
    if (exists && S_ISDIR(old.st_mode)) {
        throw FileFault(Tr::bilingual("It is a folder, not a file."));
    }
    if (exists && !S_ISREG(old.st_mode)) {
        file = Descriptor(systemCall([&] { return open(path.c_str(), O_WRONLY | O_CLOEXEC | O_NOCTTY); }));
        return;
    }
    if (exists) {
        // Renaming would replace even a file that is protected against writing.
        systemCall([&] { return access(path.c_str(), W_OK); });
    }

    state_->target = linkTarget(path);
    file = openUnnamedBeside(state_->target);
    if (!file.isOpen()) {
        const Path name = scratchNameBeside(state_->target);
        file = Descriptor(
            systemCall([&] { return open(name.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, newFileMode); }));
        state_->scratch = name;
    }
    if (exists) {
        // As far as this user and this file system allow.
        std::ignore = fchown(file.number(), static_cast<uid_t>(-1), old.st_gid);
        std::ignore = fchown(file.number(), old.st_uid, static_cast<gid_t>(-1));
        fchmod(file.number(), old.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
    }
}

OutputFile::~OutputFile() = default;

void OutputFile::write(const void* bytes, std::size_t count) {
    state_->file.writeAll(bytes, count);
}

void OutputFile::seek(std::uint64_t offset) {
    systemCall([&] { return lseek(state_->file.number(), static_cast<off_t>(offset), SEEK_SET); });
}

void OutputFile::commit() {
    State& state = *state_;
    if (state.target.empty()) {
        return;
    }
    // Some file systems report a full disk only now.
    if (fsync(state.file.number()) != 0 && errno != EINVAL && errno != ENOTSUP) {
        throw systemFault(errno);
    }
    if (state.scratch.empty()) {
        const std::string unnamed = "/proc/self/fd/" + std::to_string(state.file.number());
        const Path name = scratchNameBeside(state.target);
        systemCall([&] { return linkat(AT_FDCWD, unnamed.c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW); });
        state.scratch = name;
    }
    systemCall([&] { return rename(state.scratch.c_str(), state.target.c_str()); });
    state.scratch.clear();
}

} // namespace pixelscope::io
