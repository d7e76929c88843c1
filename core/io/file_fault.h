#pragma once

#include "core/support/error.h"
#include "core/support/message.h"
#include "core/support/path_text.h"

#include <csetjmp>
#include <new>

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

inline FileFault systemFault(int errorNumber) {
    return FileFault(systemMessage(errorNumber) + ".");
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

} // namespace pixelscope::io
