#pragma once

#include "ui/session/session.h"
#include "ui/viewer/viewer.h"

class QStatusBar;

namespace pixelscope {

/// Tells the user what the session has to say, and offers what to do about it. Trouble with the devices has a banner
/// of its own, so that it outlasts the rest.
QWidget* banners(Session& session, QAction* showDoctor);

/// The readout, the zoom, what was last done, and what is running now, with the button that cancels it.
QStatusBar* statusBarFor(Session& session, const Viewer* viewer, QAction* cancel);

} // namespace pixelscope
