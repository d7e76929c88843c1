#pragma once

#include "ui/session/session.h"

namespace pixelscope {

/// The waveform, parade or vectorscope of the current document or its region. It counts only while it is visible.
FiguresPanel* scopesPanel(Session& session);

} // namespace pixelscope
