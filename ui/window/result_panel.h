#pragma once

#include "ui/session/session.h"

namespace pixelscope {

/// The figures that came with a result whose operation has no panel of its own.
FiguresPanel* resultPanel(Session& session);

} // namespace pixelscope
