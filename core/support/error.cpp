#include "core/support/error.h"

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

Failure failureFrom(const std::exception& error) {
    return {describe(error), dynamic_cast<const DeviceError*>(&error) != nullptr};
}

std::optional<Failure> failureOf(const Path& file, const std::function<void()>& work) {
    try {
        work();
        return std::nullopt;
    } catch (const Cancelled&) {
        throw;
    } catch (const std::exception& error) {
        Failure failure = failureFrom(error);
        if (!failure.message.english().contains(displayText(file))) {
            failure.message = aboutFile(file, failure.message);
        }
        return failure;
    }
}

Message aboutFile(const Path& file, const Message& message) {
    return displayText(file) + ": " + message;
}

} // namespace pixelscope
