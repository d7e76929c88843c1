#pragma once

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

#include <variant>

namespace pixelscope {

/// Never reads its text as markup, and never makes its window wider.
QLabel* plainLabel(const QString& objectName, bool wraps = true);
QLabel* headingLabel(const QString& text);

/// A tool tip that shows `text` as it is, never as markup. Empty for no text.
QString plainToolTip(const QString& text);

/// As narrow as its place asks, whatever its entries.
QComboBox* comboBox(const QString& accessibleName, const QStringList& entries = {});

/// Triggers the action, and is enabled with it.
QPushButton* pushButton(QAction* action);
QToolButton* toolButton(QAction* action);

/// A button that shows only its icon; `text` is its tool tip and accessible name.
QToolButton* iconButton(const QString& icon, const QString& text, bool checkable = false);

struct Stretch {};
using LayoutPart = std::variant<QWidget*, QLayout*, Stretch>;
QBoxLayout* row(std::initializer_list<LayoutPart> parts);
QBoxLayout* column(std::initializer_list<LayoutPart> parts);

/// A widget around a layout.
QWidget* holding(QLayout* layout, int margin = 6);

} // namespace pixelscope
