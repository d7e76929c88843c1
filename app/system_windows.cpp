#include "core/support/system_windows.h"
#include "app/system.h"
#include "core/support/path_text.h"

#include <QRegularExpression>

#include <shellapi.h>

#include <span>

namespace pixelscope {
namespace {

/// The files that * and ? in the last part of a path stand for; as a POSIX shell does, the word itself if there are
/// none.
QStringList expanded(const QString& word) {
    static const QRegularExpression wildcard(QStringLiteral("[*?]"));
    const Path path = pathFromText(word);
    const QString name = losslessText(path.filename());
    QStringList matches;
    if (name.contains(wildcard)) {
        // Brackets are ordinary in Windows' names.
        const QString pattern = QRegularExpression::escape(name).replace("\\*", ".*").replace("\\?", ".");
        const QRegularExpression wanted(QRegularExpression::anchoredPattern(pattern),
                                        QRegularExpression::CaseInsensitiveOption);
        for (const FolderEntry& entry : listingOf(path.parent_path()).entries) {
            if (!entry.isHidden && losslessText(entry.path.filename()).contains(wanted)) {
                matches << losslessText(entry.path);
            }
        }
    }
    return matches.isEmpty() ? QStringList{word} : matches;
}

HANDLE handleOf(std::FILE* stream) {
    return GetStdHandle(stream == stdout ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

bool isConsole(std::FILE* stream) {
    DWORD mode = 0;
    return GetConsoleMode(handleOf(stream), &mode) != FALSE;
}

} // namespace

/// argv is in a code page that lacks most characters.
QStringList losslessArguments(int /*argc*/, char** /*argv*/) {
    int count = 0;
    const std::unique_ptr<wchar_t*, decltype(&LocalFree)> words(CommandLineToArgvW(GetCommandLineW(), &count),
                                                                LocalFree);
    QStringList arguments;
    for (const wchar_t* word : std::span(words.get(), static_cast<std::size_t>(count))) {
        QString text = QString::fromWCharArray(word);
        // PowerShell completes a folder as 'my folder\', and the backslash then escapes the closing quote.
        arguments << expanded(text.endsWith(u'"') && text.count(u'"') == 1 ? text.replace(u'"', u'\\') : text);
    }
    return arguments;
}

bool onTerminal() {
    return isConsole(stderr);
}

bool writeText(std::FILE* stream, QByteArrayView text) {
    DWORD written = 0;
    if (isConsole(stream)) {
        const std::wstring wide = QString::fromUtf8(text).toStdWString();
        WriteConsoleW(handleOf(stream), wide.data(), static_cast<DWORD>(wide.size()), &written, nullptr);
        return true;
    }
    // Not through the C library, which would add a carriage return to each line, also inside a field of CSV.
    for (; !text.isEmpty(); text = text.sliced(written)) {
        const auto count = static_cast<DWORD>(std::min<qsizetype>(text.size(), 1 << 20));
        if (WriteFile(handleOf(stream), text.data(), count, &written, nullptr) == FALSE) {
            errno = GetLastError() == ERROR_DISK_FULL ? ENOSPC : GetLastError() == ERROR_NO_DATA ? EPIPE : EIO;
            return false;
        }
    }
    return true;
}

} // namespace pixelscope
