#pragma once

#include "core/support/file_system.h"
#include "core/support/progress.h"

#include <algorithm>
#include <bit>
#include <csetjmp>
#include <memory>
#include <vector>

namespace pixelscope::io {

/// Why a file cannot be read or written. The public functions put the file's name before it.
class FileFault : public Error {
public:
    using Error::Error;
};

inline FileFault truncatedFault() {
    return FileFault(Tr::bilingual("The file is truncated: it holds less than its header claims."));
}

/// `detail` is a message, a codec's own words, or the name of the field that is wrong.
FileFault damagedFault(const auto& detail) {
    return FileFault(Tr::bilingual("The file is damaged (%1).").arg(detail));
}

/// A sound file that uses a rare part of its format, which `detail` names.
inline FileFault variantFault(const QString& detail) {
    return FileFault(Tr::bilingual("This variant of the format is not supported (%1).").arg(detail));
}

inline FileFault unreadFormatFault(const Message& format) {
    return FileFault(Tr::bilingual("Its format, %1, is not supported. Convert it to TIFF or PNG.").arg(format));
}

/// A file of another format's signature, TIFF's, turns out to be a camera's RAW file. The message is its format's name.
class CameraRawFound : public FileFault {
public:
    using FileFault::FileFault;
};

/// Of an errno or a std::error_code.
FileFault systemFault(const auto& error) {
    return FileFault(systemMessage(error) + ".");
}

/// For a folder or a device, where a file is wanted.
inline FileFault kindFault(FileKind kind) {
    return FileFault(kind == FileKind::Folder ? Tr::bilingual("It is a folder, not a file.")
                                              : Tr::bilingual("It is a device, not a file."));
}

/// Runs a `step` that writes to the temporary folder, and names that in its fault.
auto inTemporaryFolder(const auto& step) {
    try {
        return step();
    } catch (const FileFault& cause) {
        throw FileFault(Tr::bilingual("The temporary folder %1 cannot be written: %2")
                            .arg(displayText(temporaryFolder()), cause.message()));
    }
}

/// Runs `body`, and turns a fault or a lack of memory into an InputError: `sentence` with the path and the cause.
template <class Body>
auto namingFile(const Message& sentence, const Path& path, const Body& body) {
    try {
        return body();
    } catch (const FileFault& cause) {
        throw InputError(sentence.arg(displayText(path), cause.message()));
    } catch (const std::bad_alloc& cause) {
        throw InputError(sentence.arg(displayText(path), describe(cause)));
    }
}

/// Takes over what a C library has allocated. Null means a lack of memory.
template <class T, class Free>
std::unique_ptr<T, Free> owned(T* allocated, Free free) {
    return allocated != nullptr ? std::unique_ptr<T, Free>(allocated, free) : throw std::bad_alloc();
}

/// Carries exceptions across libpng and libjpeg, which a failing callback may leave only by longjmp.
class CodecGuard {
public:
    /// Runs `calls` and throws what a callback threw. No object with a destructor may live in `calls` meanwhile.
    template <class Calls>
    void run(const Calls& calls) {
        if (setjmp(exit_) != 0) {
            std::rethrow_exception(failure_);
        }
        calls();
    }

    /// Runs the `body` of a callback. If that throws, so does run().
    template <class Body>
    void callback(const Body& body) {
        try {
            body();
            return;
        } catch (...) {
            failure_ = std::current_exception();
        }
        std::longjmp(exit_, 1);
    }

private:
    std::jmp_buf exit_{};
    std::exception_ptr failure_;
};

/// The whole number that up to eight bytes spell.
inline std::uint64_t numberFrom(QByteArrayView bytes, std::endian order) {
    std::uint64_t number = 0;
    for (qsizetype at = 0; at < bytes.size(); ++at) {
        number = number << 8 | static_cast<std::uint8_t>(bytes[order == std::endian::big ? at : bytes.size() - 1 - at]);
    }
    return number;
}

/// A file seen as memory, for a codec that takes its input in one piece.
class Mapping {
public:
    virtual ~Mapping() = default;
    virtual void* start() const = 0;

    /// Only `body` may read the memory, which is given back afterwards. Throws FileFault if the file has shrunk.
    virtual void use(const std::function<void()>& body) = 0;
};

/// Bytes that any thread may read at any offset. Reading past the end throws truncatedFault().
class ByteSource {
public:
    explicit ByteSource(std::uint64_t size) : size_(size) {}
    virtual ~ByteSource() = default;
    std::uint64_t size() const { return size_; }

    /// Whether it has been written to since it was opened.
    virtual bool hasChanged() const { return false; }

    /// Null where that is not possible.
    virtual std::unique_ptr<Mapping> map() const { return nullptr; }

    bool holds(std::uint64_t offset, std::uint64_t count) const { return offset <= size() && count <= size() - offset; }
    void require(std::uint64_t offset, std::uint64_t count) const {
        if (!holds(offset, count)) {
            throw truncatedFault();
        }
    }

    void read(std::uint64_t offset, void* to, std::size_t count) const {
        require(offset, count);
        fetch(offset, to, count);
    }

    QByteArray bytes(std::uint64_t offset, std::uint64_t count) const {
        require(offset, count);
        QByteArray bytes(static_cast<qsizetype>(count), Qt::Uninitialized);
        fetch(offset, bytes.data(), count);
        return bytes;
    }

    std::uint64_t number(std::uint64_t offset, int count, std::endian order) const {
        return numberFrom(bytes(offset, static_cast<std::uint64_t>(count)), order);
    }

    /// Reads fewer bytes at the end, and returns how many.
    std::size_t readSome(std::uint64_t offset, void* to, std::size_t count) const {
        if (offset >= size()) {
            return 0;
        }
        count = std::min<std::uint64_t>(count, size() - offset);
        fetch(offset, to, count);
        return count;
    }

private:
    virtual void fetch(std::uint64_t offset, void* to, std::size_t count) const = 0;

    std::uint64_t size_;
};

/// Does not own its bytes.
class MemorySource : public ByteSource {
public:
    explicit MemorySource(QByteArrayView bytes) : ByteSource(static_cast<std::uint64_t>(bytes.size())), bytes_(bytes) {}

private:
    void fetch(std::uint64_t offset, void* to, std::size_t count) const override {
        std::copy_n(bytes_.data() + offset, count, static_cast<char*>(to));
    }

    QByteArrayView bytes_;
};

/// Reads a source byte by byte, through a buffer.
class ByteCursor {
public:
    ByteCursor(const ByteSource& source, std::uint64_t position) : source_(source), position_(position) {}

    std::uint64_t position() const { return position_; }
    void seek(std::uint64_t position) { position_ = position; }
    void skip(std::uint64_t count) { position_ += count; }

    /// -1 at the end.
    int peek() { return position_ - start_ < buffer_.size() || refill() ? buffer_[position_ - start_] : -1; }

    /// Throws truncatedFault() at the end.
    int take() {
        const int byte = peek();
        if (byte < 0) {
            throw truncatedFault();
        }
        ++position_;
        return byte;
    }

private:
    bool refill() {
        constexpr std::size_t bufferBytes = 16 << 10;
        start_ = position_;
        buffer_.resize(bufferBytes);
        buffer_.resize(source_.readSome(start_, buffer_.data(), buffer_.size()));
        return !buffer_.empty();
    }

    const ByteSource& source_;
    std::uint64_t position_;
    std::uint64_t start_ = 0;
    std::vector<std::uint8_t> buffer_;
};

/// Opens a file, or takes in all that a pipe delivers. Throws FileFault.
std::unique_ptr<ByteSource> openInputFile(const Path& path, const Progress& waiting);

/// A file that is open for writing. Throws FileFault.
struct OutputFile {
    void write(QByteArrayView bytes) const;
    void seek(std::uint64_t offset) const;

    SystemHandle handle;
};

/// What `fill` writes takes the place of `path` once it is complete, and otherwise leaves no trace. Throws FileFault.
/// A pipe or a device cannot be replaced, and is written directly.
void writeFile(const Path& path, const std::function<void(const OutputFile&)>& fill);

} // namespace pixelscope::io
