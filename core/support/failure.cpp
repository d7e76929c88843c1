#include "core/support/failure.h"

namespace pixelscope {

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
