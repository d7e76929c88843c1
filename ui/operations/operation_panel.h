#pragma once

#include "ui/session/session.h"

namespace pixelscope {

/// Makes results, with any operation that makes an image. While a result is shown and its inputs are left alone, any
/// other change remakes it in place. Its actions run the operations.
/// Those that are named have a panel of their own that measures their results.
QWidget* operationPanel(Session& session, const QStringList& measuredElsewhere);

} // namespace pixelscope
