#pragma once

#include "ui/session/steps.h"

namespace pixelscope {

/// Makes results, with any operation that makes an image. While a result is shown and its inputs are left alone, any
/// other change remakes it in place. Its actions run the operations.
/// A second image in sight is the second input. `suit` may change the settings for inputs that have just been picked.
QWidget* operationPanel(Session& session, Steps& steps, const std::function<void(Making&)>& suit);

} // namespace pixelscope
