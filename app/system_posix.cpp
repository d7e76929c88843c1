#include "app/system.h"

#include "core/support/path_text.h"

#include <unistd.h>

#include <span>

namespace pixelscope {

QStringList losslessArguments(int argc, char** argv) {
    QStringList arguments;
    for (const char* argument : std::span(argv, static_cast<std::size_t>(argc))) {
        arguments << losslessText(argument);
    }
    return arguments;
}

bool onTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

bool writeText(std::FILE* stream, QByteArrayView text) {
    const auto bytes = static_cast<std::size_t>(text.size());
    return (bytes == 0 || std::fwrite(text.data(), 1, bytes, stream) == bytes) && std::fflush(stream) == 0;
}

} // namespace pixelscope
