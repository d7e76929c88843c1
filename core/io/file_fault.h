#pragma once

#include "core/support/error.h"
#include "core/support/path_text.h"

#include <new>

namespace pixelscope::io {

/// Why a file cannot be read or written. The public functions put the file's name before it.
class FileFault : public Error {
public:
    using Error::Error;
};

FileFault truncatedFault();

/// `detail` is a codec's own message, or the name of the field that is wrong.
FileFault damagedFault(const QString& detail);
FileFault damagedFault(const Message& detail);

/// A sound file that uses a rare part of its format, which `detail` names.
FileFault variantFault(const QString& detail);

FileFault unreadFormatFault(const Message& format);
FileFault systemFault(int errorNumber);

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

} // namespace pixelscope::io
