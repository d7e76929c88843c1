#pragma once

#include "core/support/message.h"
#include "core/support/path_text.h"

#include <functional>
#include <optional>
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

/// An exception as a value: why a file or a job has no result.
struct Failure {
    Message message;
    bool ofDevice = false;
};

Failure failureFrom(const std::exception& error);

/// Turns what `work` throws into a Failure that names `file`. Only Cancelled passes through.
std::optional<Failure> failureOf(const Path& file, const std::function<void()>& work);

/// "name: message"
Message aboutFile(const Path& file, const Message& message);

} // namespace pixelscope
