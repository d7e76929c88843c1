#pragma once

#include "ui/session/session.h"

namespace pixelscope {

/// The exact histogram of the current document or its region, from the chosen device.
FiguresPanel* histogramPanel(Session& session);

} // namespace pixelscope
