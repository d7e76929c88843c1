#include "core/doctor/finding.h"

#include "core/support/tr.h"

namespace pixelscope::doctor {

QString titleOf(Link link) {
    return QStringList{Tr::tr("Loader"),    Tr::tr("Registrations"), Tr::tr("Driver libraries"),
                       Tr::tr("Platforms"), Tr::tr("Devices"),       Tr::tr("Self-test")}
        .at(static_cast<int>(link));
}

QString titleOf(Severity severity) {
    return QStringList{Tr::tr("Error"), Tr::tr("Warning"), Tr::tr("Note")}.at(static_cast<int>(severity));
}

QString escaped(const QString& text, bool keepLineFeeds) {
    QString shown;
    for (const QChar character : text) {
        const bool hidden = character.category() == QChar::Other_Control || character.category() == QChar::Other_Format;
        if (!hidden || (keepLineFeeds && character == u'\n')) {
            shown += character;
        } else if (character == u'\n' || character == u'\r' || character == u'\t') {
            shown += character == u'\n' ? "\\n" : character == u'\r' ? "\\r" : "\\t";
        } else {
            shown += QStringLiteral("\\u%1").arg(int{character.unicode()}, 4, 16, QChar(u'0'));
        }
    }
    return shown;
}

Message escaped(const Message& message) {
    return {escaped(message.translated()), escaped(message.english())};
}

} // namespace pixelscope::doctor
