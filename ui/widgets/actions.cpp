#include "ui/widgets/actions.h"

#include "ui/widgets/theme.h"

#include <QMenu>
#include <QRegularExpression>

namespace pixelscope {

QAction* makeAction(QObject* owner, const QString& text, const QString& icon, const QList<QKeySequence>& keys) {
    auto* action = new QAction(icon.isEmpty() ? QIcon() : themedIcon(icon), text, owner);
    action->setIconText(withoutMnemonic(text));
    action->setToolTip(action->iconText());
    action->setShortcuts(keys);
    return action;
}

QString withoutMnemonic(QString text) {
    static const QRegularExpression mnemonic(QStringLiteral(R"(\(&\w\)|&(.))"));
    return text.replace(mnemonic, "\\1");
}

void addEntries(QMenu* menu, const QList<QAction*>& actions) {
    for (QAction* action : actions) {
        action != nullptr ? menu->addAction(action) : static_cast<void>(menu->addSeparator());
    }
}

} // namespace pixelscope
