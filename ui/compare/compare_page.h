#pragma once

#include "ui/session/session.h"

namespace pixelscope {

/// Is a device faster, and is it right?
QWidget* comparePage(Session& session);

} // namespace pixelscope
