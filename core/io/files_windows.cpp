#include "core/io/files.h"
#include "core/support/system_windows.h"

#include <QRandomGenerator>
#include <QScopeGuard>

namespace pixelscope::io {
namespace {

/// Network drives refuse much more at once.
constexpr std::size_t mostBytesPerCall = 16 << 20;

void checkCall(BOOL succeeded) {
    if (succeeded == FALSE) {
        throw systemFault(lastError());
    }
}

Handle required(Handle handle) {
    checkCall(handle != nullptr);
    return handle;
}

/// It is never mapped, which would keep other programs from saving over it.
class RegularFile : public ByteSource {
public:
    /// Opened with FILE_FLAG_OVERLAPPED, its readers do not wait for each other.
    explicit RegularFile(Handle file) : ByteSource(stampFrom(file.get()).size), file_(std::move(file)) {}

    bool hasChanged() const override { return stampFrom(file_.get()) != opened_; }

private:
    void fetch(std::uint64_t offset, void* to, std::size_t count) const override {
        const Handle arrived = required(ownHandle(CreateEventW(nullptr, TRUE, FALSE, nullptr)));
        for (std::size_t done = 0; done < count;) {
            OVERLAPPED request{};
            request.Offset = static_cast<DWORD>(offset + done);
            request.OffsetHigh = static_cast<DWORD>((offset + done) >> 32);
            request.hEvent = arrived.get();
            const auto wanted = static_cast<DWORD>(std::min(count - done, mostBytesPerCall));
            DWORD got = 0;
            const bool begun =
                ReadFile(file_.get(), static_cast<char*>(to) + done, wanted, nullptr, &request) != FALSE ||
                GetLastError() == ERROR_IO_PENDING;
            checkCall((begun && GetOverlappedResult(file_.get(), &request, &got, TRUE) != FALSE) ||
                      GetLastError() == ERROR_HANDLE_EOF);
            if (got == 0) {
                throw truncatedFault();
            }
            done += got;
        }
    }

    Handle file_;
    FileStamp opened_ = stampFrom(file_.get());
};

Path scratchNameIn(const Path& folder) {
    return folder / (".pixelscope-" + std::to_string(QRandomGenerator::system()->generate64()));
}

/// Windows deletes a file so marked when it is closed, even by the end of the process. Not every drive can mark one.
void markForDeletion(const Handle& file, bool marked) {
    FILE_DISPOSITION_INFO disposition{marked};
    SetFileInformationByHandle(file.get(), FileDispositionInfo, &disposition, sizeof disposition);
}

Handle createScratch(const Path& path) {
    Handle file = required(ownHandle(CreateFileW(systemPath(path).c_str(), GENERIC_READ | GENERIC_WRITE | DELETE, 0,
                                                 nullptr, CREATE_NEW, FILE_ATTRIBUTE_NORMAL, nullptr)));
    markForDeletion(file, true);
    return file;
}

/// Decoders seek, so what a pipe delivers goes to a temporary file.
std::unique_ptr<ByteSource> spooled(HANDLE pipe, const Progress& waiting) {
    Handle copy = inTemporaryFolder([] { return createScratch(scratchNameIn(temporaryFolder())); });
    std::vector<char> buffer(1 << 16);
    for (DWORD got = 0;;) {
        waiting.reach(0);
        // A read that waits could not be cancelled.
        if (PeekNamedPipe(pipe, nullptr, 0, nullptr, &got, nullptr) != FALSE && got == 0) {
            Sleep(1);
            continue;
        }
        checkCall(ReadFile(pipe, buffer.data(), static_cast<DWORD>(buffer.size()), &got, nullptr) != FALSE ||
                  GetLastError() == ERROR_BROKEN_PIPE);
        if (got == 0) {
            return std::make_unique<RegularFile>(std::move(copy));
        }
        inTemporaryFolder([&] { OutputFile{copy.get()}.write({buffer.data(), static_cast<qsizetype>(got)}); });
    }
}

/// Keeps the old file's permissions. Unlike a rename, it works while that is open for reading, as it is in the window.
void replaceFile(const Path& target, const Path& replacement) {
    // Without a name for it, a failure half way could lose the old file.
    const std::wstring old = systemPath(scratchNameIn(target.parent_path()));
    if (ReplaceFileW(systemPath(target).c_str(), systemPath(replacement).c_str(), old.c_str(),
                     REPLACEFILE_IGNORE_MERGE_ERRORS, nullptr, nullptr) == FALSE) {
        const std::error_code cause = lastError();
        MoveFileExW(old.c_str(), systemPath(target).c_str(), 0);
        throw systemFault(cause);
    }
    DeleteFileW(old.c_str());
}

} // namespace

std::unique_ptr<ByteSource> openInputFile(const Path& path, const Progress& waiting) {
    const FileKind kind = statusOf(path).kind;
    if (kind == FileKind::File || kind == FileKind::Missing) {
        return std::make_unique<RegularFile>(required(openShared(path, GENERIC_READ, FILE_FLAG_OVERLAPPED)));
    }
    if (kind == FileKind::Other) {
        const Handle named = isStandardInput(path) ? Handle() : required(openShared(path, GENERIC_READ));
        if (const HANDLE input = named ? named.get() : GetStdHandle(STD_INPUT_HANDLE);
            GetFileType(input) != FILE_TYPE_CHAR) {
            return spooled(input, waiting);
        }
    }
    throw kindFault(kind);
}

void OutputFile::write(QByteArrayView bytes) const {
    while (!bytes.isEmpty()) {
        const auto count = static_cast<DWORD>(std::min(static_cast<std::size_t>(bytes.size()), mostBytesPerCall));
        DWORD written = 0;
        checkCall(WriteFile(handle, bytes.data(), count, &written, nullptr));
        bytes = bytes.sliced(written);
    }
}

void OutputFile::seek(std::uint64_t offset) const {
    // Windows would let it pass, and go on at the end.
    if (GetFileType(handle) == FILE_TYPE_PIPE) {
        throw systemFault(ESPIPE);
    }
    LARGE_INTEGER place{};
    place.QuadPart = static_cast<LONGLONG>(offset);
    checkCall(SetFilePointerEx(handle, place, nullptr, FILE_BEGIN));
}

void writeFile(const Path& path, const std::function<void(const OutputFile&)>& fill) {
    const FileStatus old = statusOf(path);
    if (old.error && (old.error != std::errc::no_such_file_or_directory || !path.has_filename())) {
        throw systemFault(old.error);
    }
    if (old.kind == FileKind::Folder) {
        throw kindFault(old.kind);
    }
    if (old.kind != FileKind::Missing) {
        // This also says at once that a file is protected, or that another program keeps it to itself.
        const Handle file = required(openShared(path, GENERIC_WRITE));
        if (old.kind == FileKind::Other) {
            return fill({file.get()});
        }
    }

    const Path target = resolvedPath(path);
    const Path scratch = scratchNameIn(target.parent_path());
    const auto remover = qScopeGuard([&] { DeleteFileW(systemPath(scratch).c_str()); });
    {
        const Handle file = createScratch(scratch);
        fill({file.get()});
        checkCall(FlushFileBuffers(file.get()) != FALSE || GetLastError() == ERROR_INVALID_FUNCTION);
        markForDeletion(file, false);
    }
    if (old.kind == FileKind::File) {
        replaceFile(target, scratch);
    } else {
        checkCall(MoveFileExW(systemPath(scratch).c_str(), systemPath(target).c_str(), MOVEFILE_REPLACE_EXISTING));
    }
}

} // namespace pixelscope::io
