#pragma once

class QMenuBar;
class QWidget;

namespace pixelscope {

/// Every shortcut in the menus, and the gestures that no menu shows.
void showShortcuts(const QMenuBar* menus, QWidget* parent);

void showAbout(QWidget* parent);

} // namespace pixelscope
