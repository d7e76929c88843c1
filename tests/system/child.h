#pragma once

#include "core/devices/process.h"

#include <QCoreApplication>

namespace pixelscope::test {

/// Of child.cpp.
inline QString childProgram() {
    return QCoreApplication::applicationDirPath() + "/system-test-child" + (onWindows ? ".exe" : "");
}

/// Sends a message, and waits for the answer. Empty if the process ends first.
inline std::optional<QByteArray> ask(ChildProcess& child, const QByteArray& message,
                                     const std::vector<SystemHandle>& handles = {}) {
    child.socket().send(message, handles);
    for (;;) {
        const bool hasEnded = child.end().has_value();
        if (auto answer = child.socket().receive(std::chrono::milliseconds(20)); answer || hasEnded) {
            return answer;
        }
    }
}

} // namespace pixelscope::test
