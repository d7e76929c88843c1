#pragma once

#include "ui/session/session.h"
#include "ui/session/table_page.h"

namespace pixelscope {

/// A reference against its candidates: what to compare, a table of scores, and linked views of the selected row.
/// Its one action compares the open images.
TablePage* diffPage(Session& session);

} // namespace pixelscope
