#pragma once

#include "core/support/message.h"

#include <QString>

#include <string>

namespace pixelscope::doctor {

/// The chain from a program to a working device, in order.
enum class Link { Loader, Registrations, Libraries, Platforms, Devices, SelfTest };

/// A fault is an error when no device is usable, and a warning otherwise.
enum class Severity { Error, Warning, Info };

struct Remedy {
    QString advice;
    QString command = {}; ///< ready to paste; empty where no command does it
};

/// All of its text is plain text, and may hold whatever a driver or a file said.
struct Finding {
    QString code;
    Severity severity = Severity::Info;
    Link link = Link::Loader;
    QString subject; ///< the file, variable, key or device
    Message message; ///< one line that stands on its own
    QString evidence;
    Remedy remedy;
};

QString titleOf(Link link);
QString titleOf(Severity severity);

/// Writes characters that would steer a terminal, or not show, as escapes. Line feeds stay if they may.
QString escaped(const QString& text, bool keepLineFeeds = false);
Message escaped(const Message& message);

inline QString textOf(const std::string& fact) {
    return QString::fromStdString(fact);
}

} // namespace pixelscope::doctor
