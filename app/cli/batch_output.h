#pragma once

#include "app/cli/commands.h"

namespace pixelscope::cli {

/// Chooses the device, runs the batch, and prints its records as they come. JSON's results also get `fields`.
ExitCode runBatch(const BatchRequest& request, const Invocation& invocation, const QJsonObject& fields = {});

} // namespace pixelscope::cli
