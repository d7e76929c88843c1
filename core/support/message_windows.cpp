#include "core/support/message.h"
#include "core/support/system_windows.h"

namespace pixelscope {

Message systemMessage(const std::error_code& error) {
    if (error.category() != std::system_category()) {
        return Message(QString::fromStdString(error.message()));
    }
    // Without their full stop, as the C library's are.
    const auto wordsIn = [&](DWORD language) {
        const QString words = QString::fromStdWString(filledBy([&](wchar_t* room, DWORD size) {
                                  FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, nullptr,
                                                 static_cast<DWORD>(error.value()), language, room, size / 2, nullptr);
                              })).simplified();
        return words.isEmpty() ? QStringLiteral("Windows error %1").arg(error.value())
                               : words.chopped(words.endsWith(u'.') ? 1 : 0);
    };
    return {wordsIn(LANG_NEUTRAL), wordsIn(MAKELANGID(LANG_ENGLISH, SUBLANG_ENGLISH_US))};
}

} // namespace pixelscope
