#pragma once

#include <QString>

#include <exception>
#include <stdexcept>

namespace pixelscope {

/// A failure that a user can act on. The message is a translated sentence that names its subject and the cause.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}
    QString message() const { return QString::fromUtf8(what()); }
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
QString describe(const std::exception& error);

} // namespace pixelscope
