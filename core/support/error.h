#pragma once

#include "core/support/message.h"

#include <exception>
#include <stdexcept>

namespace pixelscope {

/// A failure that a user can act on. The message is a sentence that names its subject and the cause.
class Error : public std::runtime_error {
public:
    explicit Error(Message message)
        : std::runtime_error(message.english().toStdString()), message_(std::move(message)) {}
    const Message& message() const { return message_; }

private:
    Message message_;
};

/// Bad usage or a file problem.
class InputError : public Error {
public:
    using Error::Error;
};

/// A device or its driver failed; another device may well succeed.
class DeviceError : public Error {
public:
    using Error::Error;
};

/// Unwinds work that nobody wants any more.
class Cancelled : public std::exception {};

/// What to tell the user about any exception, running out of memory included.
Message describe(const std::exception& error);

} // namespace pixelscope
