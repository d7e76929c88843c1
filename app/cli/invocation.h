#pragma once

#include "core/devices/choice.h"
#include "core/support/path_text.h"

#include <QCommandLineParser>

#include <optional>

namespace pixelscope::cli {

// Options that several commands take.
QCommandLineOption deviceOption();
QCommandLineOption regionOption();
QCommandLineOption pageOption();

/// One command's arguments. Whatever is malformed or out of range throws an InputError that names the option.
class Invocation {
public:
    /// `arguments` starts with the command's name.
    Invocation(const QStringList& arguments, const QList<QCommandLineOption>& options);

    bool has(const QString& option) const { return parser_.isSet(option); }
    QString text(const QString& option) const { return parser_.value(option); }
    QStringList texts(const QString& option) const { return parser_.values(option); }
    QString format() const { return text("format").toLower(); }

    /// The operands, of which there must be `least` to `most`.
    std::vector<Path> files(qsizetype least, qsizetype most) const;
    std::optional<Path> path(const QString& option) const;
    std::optional<int> integer(const QString& option, int least, int most) const;
    std::optional<double> nonNegative(const QString& option) const;
    /// The index of the value among `names`.
    std::optional<std::size_t> choice(const QString& option, const QStringList& names) const;
    std::optional<Region> region() const;
    int page(const QString& option = "page") const;

    /// Without OpenCL's under --no-opencl. Discovers them once.
    const DeviceList& devices() const;
    DeviceChoice choose(const QString& wanted, const Workload& workload = {}) const;

    [[noreturn]] void refuse(const QString& option, const QString& expected) const;

private:
    QCommandLineParser parser_;
    mutable std::optional<DeviceList> devices_;
};

} // namespace pixelscope::cli
