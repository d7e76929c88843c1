#include "core/support/error.h"

#include "core/support/tr.h"

#include <new>

namespace pixelscope {

Message describe(const std::exception& error) {
    if (const auto* own = dynamic_cast<const Error*>(&error)) {
        return own->message();
    }
    if (dynamic_cast<const std::bad_alloc*>(&error) != nullptr) {
        return Tr::bilingual("There is not enough memory.");
    }
    if (dynamic_cast<const Cancelled*>(&error) != nullptr) {
        return Tr::bilingual("Cancelled.");
    }
    return Message(error.what());
}

} // namespace pixelscope
