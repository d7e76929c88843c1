#include "core/support/error.h"

#include "core/support/tr.h"

#include <new>

namespace pixelscope {

QString describe(const std::exception& error) {
    if (dynamic_cast<const std::bad_alloc*>(&error) != nullptr) {
        return Tr::tr("There is not enough memory.");
    }
    if (dynamic_cast<const Cancelled*>(&error) != nullptr) {
        return Tr::tr("Cancelled.");
    }
    return QString::fromUtf8(error.what());
}

} // namespace pixelscope
