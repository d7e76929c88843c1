#pragma once

#include "core/support/path_text.h"

#include <QCoreApplication>

#include <span>

namespace pixelscope {

/// The program's arguments, in a form that pathFromText turns back into the very bytes.
inline QStringList losslessArguments([[maybe_unused]] int argc, [[maybe_unused]] char** argv) {
#ifdef Q_OS_WIN
    return QCoreApplication::arguments();
#else
    QStringList arguments;
    for (const char* argument : std::span(argv, static_cast<std::size_t>(argc))) {
        arguments << losslessText(argument);
    }
    return arguments;
#endif
}

} // namespace pixelscope
