#pragma once

#include "ui/session/session.h"

class QMenu;

namespace pixelscope {

/// The code of the language that the user chose, or empty to follow the system.
QString chosenLanguage();

/// Adds the Theme and Language submenus, and applies the remembered theme.
void addPreferenceMenus(QMenu* menu, Session& session);

} // namespace pixelscope
