#pragma once

#include <QAction>
#include <QList>

class QMenu;

namespace pixelscope {

/// `icon` names one of resources/icons. Buttons and tool tips show the text without its mnemonic.
QAction* makeAction(QObject* owner, const QString& text, const QString& icon = {},
                    const QList<QKeySequence>& keys = {});

/// The text of a menu's entry, for anywhere else. Japanese adds its mnemonics in brackets, which go as well.
QString withoutMnemonic(QString text);

/// A null action stands for a separator.
void addEntries(QMenu* menu, const QList<QAction*>& actions);

} // namespace pixelscope
