#pragma once

#include "ui/session/session.h"

namespace pixelscope {

/// The tools that draw shapes, their figures in the current document, and a plot for the selected one.
/// The viewer shows and edits the shapes while it is in front.
FiguresPanel* measurePanel(Session& session);

/// Asks where, and saves them as a file that the `measure` command takes.
void saveShapes(Session& session, QWidget* parent, const std::function<void()>& saved = {});

} // namespace pixelscope
