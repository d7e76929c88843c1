#pragma once

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

#include <optional>
#include <variant>

class QLineEdit;

namespace pixelscope {

/// Never reads its text as markup, and never makes its window wider.
QLabel* plainLabel(const QString& objectName, bool wraps = true);
QLabel* textLabel(const QString& objectName, const QString& text);
QLabel* headingLabel(const QString& text);

/// A tool tip that shows `text` as it is, never as markup. Empty for no text.
QString plainToolTip(const QString& text);

/// As narrow as its place asks, whatever its entries.
QComboBox* comboBox(const QString& accessibleName, const QStringList& entries = {});

/// For a value of a display range. Calls back when editing ends, with the number if a valid one has been typed.
QLineEdit* numberField(const QString& objectName, const QString& accessibleName,
                       const std::function<void(std::optional<double>)>& edited);

/// Triggers the action, and is enabled with it.
QPushButton* pushButton(QAction* action);
QToolButton* toolButton(QAction* action);

/// A button that shows only its icon; `text` is its tool tip and accessible name.
QToolButton* iconButton(const QString& icon, const QString& text, bool checkable = false);

struct Stretch {};
using LayoutPart = std::variant<QWidget*, QLayout*, Stretch>;
QBoxLayout* row(std::initializer_list<LayoutPart> parts);
QBoxLayout* column(std::initializer_list<LayoutPart> parts);

void setContents(QWidget* widget, QLayout* layout, const QMargins& margins = {});
/// A widget around a layout.
QWidget* holding(QLayout* layout, int margin = 6);

/// As large as its contents, until there is not the height for them.
QWidget* scrolling(QWidget* contents);

/// `icon` names one of resources/icons. Buttons and tool tips show the text without its mnemonic.
QAction* makeAction(
    QObject* owner, const QString& text, const QString& icon = {}, const QList<QKeySequence>& keys = {},
    const std::function<void()>& triggered = [] {});

/// The text of a menu's entry, for anywhere else. Japanese adds its mnemonics in brackets, which go as well.
QString withoutMnemonic(QString text);

/// For a name in a menu or on a button, where its ampersands would become mnemonics.
QString withLiteralAmpersands(QString text);

/// A null action stands for a separator.
void addEntries(QMenu* menu, const QList<QAction*>& actions);

} // namespace pixelscope
