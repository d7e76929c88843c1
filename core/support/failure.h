#pragma once

#include "core/support/error.h"
#include "core/support/path_text.h"

#include <functional>
#include <optional>

namespace pixelscope {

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
