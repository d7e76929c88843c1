#include "app/cli/console.h"

#include "app/system.h"
#include "core/support/message.h"
#include "core/support/report.h"

#include <atomic>

namespace pixelscope::cli {
namespace {

/// Replaces the percentage, if one is showing.
void writeStatusLine(const QByteArray& text) {
    writeText(stderr, (onTerminal() ? "\r     \r" : "") + text);
}

} // namespace

void print(QByteArrayView text) {
    writeStatusLine({});
    if (!writeText(stdout, text)) {
        const Message cause = systemMessage(errno);
        throw InputError(Tr::bilingual("The results cannot be written: %1").arg(cause));
    }
}

void printNotice(const Message& message) {
    writeStatusLine(printable(Tr::tr("notice: %1").arg(message.translated())).toUtf8() + '\n');
}

void printError(const Message& message) {
    writeStatusLine(printable(Tr::tr("error: %1").arg(message.translated())).toUtf8() + '\n');
}

Progress consoleProgress() {
    if (!onTerminal()) {
        return {};
    }
    return Progress([stopwatch = Stopwatch(), shown = std::make_shared<std::atomic<int>>(-1)](double done) {
        const auto percent = static_cast<int>(100 * done);
        if (stopwatch.elapsed() > std::chrono::seconds(1) && percent > *shown) {
            *shown = percent;
            writeStatusLine(QByteArray::number(percent) + " %");
        }
        return true;
    });
}

} // namespace pixelscope::cli
