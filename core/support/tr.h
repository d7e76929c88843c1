#pragma once

#include "core/support/message.h"

#include <QCoreApplication>

namespace pixelscope {

/// The translation context of code that is no QObject.
/// Fill placeholders with one call, `arg(a, b)`: chained calls would expand a "%1" inside a file name.
struct Tr {
    /// As tr, for text that may end up in JSON or CSV.
    static Message bilingual(const char* source, const char* disambiguation = nullptr, int n = -1);

    Q_DECLARE_TR_FUNCTIONS(pixelscope::Tr)
};

} // namespace pixelscope
