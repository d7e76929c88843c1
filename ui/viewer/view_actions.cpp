#include "ui/viewer/view_actions.h"

#include "ui/widgets/actions.h"

namespace pixelscope {

QAction* ViewActions::append(const QString& icon, const QString& text, const QList<QKeySequence>& keys) {
    QAction* action = makeAction(owner_, text, icon, keys);
    action->setToolTip(action->iconText() + " (" + action->shortcut().toString(QKeySequence::NativeText) + u')');
    all_ << action;
    return action;
}

QAction* ViewActions::add(const QString& icon, const QString& text, const QList<QKeySequence>& keys,
                          const std::function<void()>& triggered) {
    QAction* action = append(icon, text, keys);
    QObject::connect(action, &QAction::triggered, owner_, triggered);
    return action;
}

QAction* ViewActions::addToggle(const QString& icon, const QString& text, const QKeySequence& key,
                                const std::function<void(bool)>& toggled) {
    QAction* action = append(icon, text, {key});
    action->setCheckable(true);
    QObject::connect(action, &QAction::triggered, owner_, toggled);
    return action;
}

void ViewActions::setEnabled(bool enabled) const {
    for (QAction* action : all_) {
        if (action != nullptr) {
            action->setEnabled(enabled);
        }
    }
}

} // namespace pixelscope
