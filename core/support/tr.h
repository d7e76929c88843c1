#pragma once

#include <QCoreApplication>

namespace pixelscope {

/// The translation context of code that is no QObject.
/// Fill placeholders with one call, `arg(a, b)`: chained calls would expand a "%1" inside a file name.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(pixelscope::Tr)
};

} // namespace pixelscope
