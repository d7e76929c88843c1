#include "core/support/message.h"

#include <clocale>
#include <cstring>
#include <memory>

namespace pixelscope {

Message systemMessage(const std::error_code& error) {
    const std::unique_ptr<std::remove_pointer_t<locale_t>, decltype(&freelocale)> untranslated(
        newlocale(LC_ALL_MASK, "C", nullptr), freelocale);
    if (!untranslated) {
        throw std::bad_alloc();
    }
    return {qt_error_string(error.value()), QString::fromUtf8(strerror_l(error.value(), untranslated.get()))};
}

} // namespace pixelscope
