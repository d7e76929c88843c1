#pragma once

#include <QAction>

#include <functional>

namespace pixelscope {

/// Entries of the View menu, whose tool tips name their shortcuts.
class ViewActions {
public:
    explicit ViewActions(QObject* owner) : owner_(owner) {}

    QAction* add(const QString& icon, const QString& text, const QList<QKeySequence>& keys,
                 const std::function<void()>& triggered);
    QAction* addToggle(const QString& icon, const QString& text, const QKeySequence& key,
                       const std::function<void(bool)>& toggled);
    void addSeparator() { all_ << nullptr; }

    void setEnabled(bool enabled) const;
    /// A null one stands for a separator.
    const QList<QAction*>& all() const { return all_; }

private:
    QAction* append(const QString& icon, const QString& text, const QList<QKeySequence>& keys);

    QObject* owner_;
    QList<QAction*> all_;
};

} // namespace pixelscope
