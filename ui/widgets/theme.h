#pragma once

#include <QFont>
#include <QIcon>
#include <QPalette>

namespace pixelscope {

enum class Theme { System, Light, Dark };

/// For the whole application.
void applyTheme(Theme theme);

bool isDark(const QPalette& palette);

/// For code and commands.
QFont fixedFont();

/// Whether its size is in points or in pixels.
QFont scaledFont(QFont font, double factor);

/// One of resources/icons, drawn in the text colour of whichever theme is on.
QIcon themedIcon(const QString& name);

} // namespace pixelscope
