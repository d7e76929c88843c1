#pragma once

#include "ui/session/session.h"

namespace pixelscope {

/// The metrics of the current subtraction or its region, and the histogram of d.
FiguresPanel* differencePanel(Session& session);

/// The coarse image that a subtraction has used. Empty for any other document.
std::optional<Picture> coarsePictureOf(const Document* document);

} // namespace pixelscope
