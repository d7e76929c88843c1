#include "core/io/output_file.h"

#include "core/io/descriptor_posix.h"
#include "core/support/tr.h"

#include <QRandomGenerator>

#include <tuple>

#include <fcntl.h>
#include <sys/stat.h>

namespace pixelscope::io {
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
