#pragma once

#include "ui/session/session.h"

namespace pixelscope {

/// The metrics of the current subtraction or its region, and the histogram of d.
FiguresPanel* differencePanel(Session& session);

/// Two images of one size are being compared, and clamping would hide all that is brighter in the second.
void showBothSigns(Making& making);

/// The coarse image that a subtraction has used. Empty for any other document.
std::optional<Picture> coarsePictureOf(const Document* document);

} // namespace pixelscope
