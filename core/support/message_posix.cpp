#include "core/support/message.h"

#include <clocale>
#include <cstring>
#include <memory>

namespace pixelscope {

Message systemMessage(int errorNumber) {
    const std::unique_ptr<std::remove_pointer_t<locale_t>, decltype(&freelocale)> untranslated(
        newlocale(LC_ALL_MASK, "C", nullptr), freelocale);
    if (!untranslated) {
        throw std::bad_alloc();
    }
    return {qt_error_string(errorNumber), QString::fromUtf8(strerror_l(errorNumber, untranslated.get()))};
}

} // namespace pixelscope
