#include "core/support/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>

namespace pixelscope {
namespace {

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
