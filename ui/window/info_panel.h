#pragma once

#include "ui/session/session.h"

namespace pixelscope {

/// What the `info` command prints of the current document, and its file's notices.
FiguresPanel* infoPanel(Session& session);

} // namespace pixelscope
