#include "core/support/message.h"

#include <QLibraryInfo>
#include <QLocale>

#include <algorithm>

namespace pixelscope {
namespace {

QString englishPlural(const char* source, const char* disambiguation, int n) {
    QTranslator plurals;
    const QString form = plurals.load(":/translations/pixelscope_en")
                             ? plurals.translate("pixelscope::Tr", source, disambiguation, n)
                             : QString();
    return QString(form.isEmpty() ? source : form).replace("%n", QString::number(n));
}

/// The first of the user's languages that there is a translation for, whatever its territory.
QString systemLanguage() {
    for (const QString& preferred : QLocale::system().uiLanguages()) {
        for (const QString& code : languageCodes()) {
            if (QLocale(code).language() == QLocale(preferred).language()) {
                return code;
            }
        }
    }
    return languageCodes().front();
}

} // namespace

QStringList translated(const Messages& messages) {
    QStringList texts;
    std::ranges::transform(messages, std::back_inserter(texts), &Message::translated);
    return texts;
}

QStringList english(const Messages& messages) {
    QStringList texts;
    std::ranges::transform(messages, std::back_inserter(texts), &Message::english);
    return texts;
}

Message listed(const Messages& parts, const QString& separator) {
    return {translated(parts).join(separator), english(parts).join(separator)};
}

Message Tr::bilingual(const char* source, const char* disambiguation, int n) {
    return {tr(source, disambiguation, n), n < 0 ? source : englishPlural(source, disambiguation, n)};
}

QStringList languageCodes() {
    return {"en", "ja", "pt_BR", "ru", "sl"};
}

Language::Language(const QString& code) {
    const QString chosen = languageCodes().contains(code) ? code : systemLanguage();
    if (qt_.load("qtbase_" + chosen, QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
        QCoreApplication::installTranslator(&qt_);
    }
    if (own_.load(":/translations/pixelscope_" + chosen)) {
        QCoreApplication::installTranslator(&own_);
    }
}

} // namespace pixelscope
