#pragma once

#include "core/doctor/diagnosis.h"

#include <QWidget>

namespace pixelscope {

/// The links side by side, with arrows between them.
QWidget* chainView(const std::vector<doctor::ChainLink>& chain);

} // namespace pixelscope
