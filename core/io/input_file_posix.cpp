#include "core/io/input_file.h"

#include "core/io/descriptor_posix.h"
#include "core/support/tr.h"

#include <QDeadlineTimer>
#include <QDir>

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/stat.h>

namespace pixelscope::io {
namespace {

class FileMapping : public Mapping {
public:
    FileMapping(void* start, std::size_t size) : start_(start), size_(size) {}
    FileMapping(const FileMapping&) = delete;
    ~FileMapping() override { munmap(start_, size_); }

    void* start() const override { return start_; }
    void shed() override { madvise(start_, size_, MADV_DONTNEED); }

private:
    void* start_;
    std::size_t size_;
};

class RegularFile : public ByteSource {
public:
    explicit RegularFile(Descriptor file)
        : file_(std::move(file)),
          size_(static_cast<std::uint64_t>(systemCall([&] { return lseek(file_.number(), 0, SEEK_END); }))) {}

    std::uint64_t size() const override { return size_; }

    std::unique_ptr<Mapping> map() const override {
        void* start = mmap(nullptr, size_, PROT_READ, MAP_PRIVATE, file_.number(), 0);
        return start == MAP_FAILED ? nullptr : std::make_unique<FileMapping>(start, size_);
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

} // namespace pixelscope::io
