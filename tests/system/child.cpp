// The other process in the tests of processes. It does what each message says, and sends the message back.
#include "tests/system/child.h"

#include "core/image/pixel_memory.h"
#include "core/io/files.h"

#include <QLockFile>
#include <QThread>

using namespace pixelscope;

namespace {

[[noreturn]] void hang() {
    for (;;) {
        QThread::sleep(60);
    }
}

void obey(MessageSocket& socket, const QByteArray& message) {
    const QByteArray verb = message.left(message.indexOf(' '));
    const QByteArray rest = message.mid(verb.size() + 1);
    if (verb == "invert" || verb == "scribble") {
        for (const QByteArray& size : rest.split(' ')) {
            const PixelMemory memory(socket.takeHandle(), size.toULongLong(), verb == "invert");
            std::ranges::for_each(std::span(memory.data(), memory.size()), [](std::byte& byte) { byte = ~byte; });
        }
    } else if (verb == "exit") {
        std::fputs("last words", stderr);
        std::exit(rest.toInt());
    } else if (verb == "lock") {
        QLockFile lock(rest);
        socket.send(lock.lock() ? message : "", {});
        hang();
    } else if (verb == "save") {
        io::writeFile(pathFromBytes(rest), [&](const io::OutputFile& file) {
            file.write("half");
            socket.send(message, {});
            hang();
        });
    }
    socket.send(message, {});
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    // With a message as its argument, it is a parent that passes that on.
    if (argc > 1) {
        const std::unique_ptr<ChildProcess> child = startProcess({pathFromText(test::childProgram())});
        std::puts(test::ask(*child, QCoreApplication::arguments()[1].toUtf8()) ? "answered" : "ended");
        std::fflush(stdout);
        hang();
    }
    for (const std::unique_ptr<MessageSocket> socket = attachToParent();;) {
        if (const std::optional<QByteArray> message = socket->receive(std::chrono::hours(1))) {
            obey(*socket, *message);
        }
    }
}
