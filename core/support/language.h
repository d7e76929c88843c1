#pragma once

#include <QStringList>
#include <QTranslator>

namespace pixelscope {

/// The codes of the languages that Pixelscope speaks, English first.
QStringList languageCodes();

/// Pixelscope's and Qt's own texts in one language, for as long as this lives. Needs the application object.
class Language {
public:
    /// An empty code follows the system.
    explicit Language(const QString& code = {});

private:
    QTranslator own_;
    QTranslator qt_;
};

} // namespace pixelscope
