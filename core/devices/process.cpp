#include "core/devices/process.h"

#include <array>
#include <cstring>
#include <thread>

namespace pixelscope {

std::optional<QByteArray> MessageSocket::spinFor(Milliseconds limit) {
    for (const Stopwatch spun;; std::this_thread::yield()) {
        if (auto message = receive({}); message || spun.elapsed() > limit) {
            return message;
        }
    }
}

SystemHandle MessageSocket::takeHandle() {
    if (incomingHandles_.empty()) {
        throw std::runtime_error("a handle of shared memory did not arrive");
    }
    const SystemHandle handle = incomingHandles_.front();
    incomingHandles_.pop_front();
    return handle;
}

QByteArray MessageSocket::framed(const QByteArray& message) {
    const qsizetype size = message.size();
    return QByteArray(reinterpret_cast<const char*>(&size), sizeof size) + message;
}

std::optional<QByteArray> MessageSocket::takeFramed(QByteArray& bytes) {
    constexpr qsizetype prefix = sizeof(qsizetype);
    if (qsizetype size = 0; bytes.size() >= prefix) {
        std::memcpy(&size, bytes.constData(), prefix);
        if (bytes.size() - prefix >= size) {
            QByteArray message = bytes.sliced(prefix, size);
            bytes.remove(0, prefix + size);
            return message;
        }
    }
    return std::nullopt;
}

const QByteArray& ChildProcess::lastOutput() {
    std::array<char, 65536> bytes;
    if (const qsizetype count = readOutput(bytes); count > 0) {
        lastOutput_ = lastOutput_.append(bytes.data(), count).right(2000);
    }
    return lastOutput_;
}

} // namespace pixelscope
