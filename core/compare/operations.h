#pragma once

#include "core/ops/histogram.h"

#include <variant>

namespace pixelscope {

using Outcome = std::variant<Histogram, Image>;

/// One operation on one image, ready to be repeated with the same buffers. An image outcome lasts until the next call.
using Trial = std::function<Outcome(Backend& backend, const Run& run)>;

/// What devices can be compared on. Both programs offer whatever is listed here.
struct Operation {
    QString id; ///< as scripts write it
    QString title;
    std::function<Trial(const Image& image)> prepare;
};

std::vector<Operation> operations();

/// The id itself for an operation that this version does not know.
QString operationTitle(const QString& id);

} // namespace pixelscope
