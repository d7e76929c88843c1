#include "ui/window/preferences.h"

#include "core/support/language.h"
#include "core/support/tr.h"
#include "ui/widgets/theme.h"

#include <QActionGroup>
#include <QMenu>
#include <QSettings>

namespace pixelscope {
namespace {

/// A menu of which one entry is ticked: the one whose value is stored under `key`.
void addChoices(QMenu* menu, const QString& key, const QStringList& values, const QStringList& texts,
                const std::function<void()>& changed) {
    auto* group = new QActionGroup(menu);
    const qsizetype stored = std::max<qsizetype>(0, values.indexOf(QSettings().value(key).toString()));
    for (qsizetype index = 0; index < values.size(); ++index) {
        QAction* action = group->addAction(menu->addAction(texts[index], menu, [key, value = values[index], changed] {
            QSettings().setValue(key, value);
            changed();
        }));
        action->setCheckable(true);
        action->setChecked(index == stored);
    }
}

} // namespace

QString chosenLanguage() {
    return QSettings().value("window/language").toString();
}

void addPreferenceMenus(QMenu* menu, Session& session) {
    const QStringList themes{"system", "light", "dark"};
    const auto applyStoredTheme = [themes] {
        applyTheme(
            static_cast<Theme>(std::max<qsizetype>(0, themes.indexOf(QSettings().value("window/theme").toString()))));
    };
    addChoices(menu->addMenu(Tr::tr("&Theme")), "window/theme", themes,
               {Tr::tr("As the System"), Tr::tr("Light"), Tr::tr("Dark")}, applyStoredTheme);
    applyStoredTheme();

    QStringList names{Tr::tr("As the System")};
    for (const QString& code : languageCodes()) {
        names << (code == "en" ? "English" : QLocale(code).nativeLanguageName());
    }
    addChoices(menu->addMenu(Tr::tr("Lan&guage")), "window/language", QStringList{QString()} + languageCodes(), names,
               [&session] {
                   // Said in the new language, which the user presumably reads.
                   const Language next(chosenLanguage());
                   Q_EMIT session.notice(Tr::tr("The language changes at the next start."));
               });
}

} // namespace pixelscope
