#pragma once

#include "ui/session/session.h"

namespace pixelscope {

/// Moves through the current document's channels, slices and frames, and sets up its composite. A companion in sight
/// goes along. Hidden for an image of one plane. Its actions go into the View menu.
QWidget* planeBar(Session& session);

} // namespace pixelscope
