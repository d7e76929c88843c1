#pragma once

#include "core/batch/subtraction_batch.h"

namespace pixelscope {

/// The `pixelscope-cli` line, for a POSIX shell, that carries out the request on that device.
QString commandLineFor(const SubtractionRequest& request, const QString& deviceId);

} // namespace pixelscope
