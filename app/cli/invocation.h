#pragma once

#include "core/jobs/batch.h"

#include <QCommandLineParser>

namespace pixelscope::cli {

struct Option {
    QStringList names;
    QString help;
    QString valueName = {}; ///< empty for a flag
    QStringList words = {}; ///< that a shell offers as its value
    bool takesPath = false;

    /// With their dashes.
    QStringList spellings() const;
};

Option optionFor(const Parameter& parameter);

// What several commands take.
Option deviceOption();
Option pagesOption();
Option nodataOption();

/// One command's arguments. Whatever is malformed or out of range throws an InputError that names the option.
class Invocation {
public:
    /// `arguments` starts with the command's name.
    Invocation(const QStringList& arguments, const QList<Option>& options, QString defaultFormat);

    bool has(const QString& option) const { return parser_.isSet(option); }
    QString text(const QString& option) const { return parser_.value(option); }
    QStringList texts(const QString& option) const { return parser_.values(option); }
    /// The name and the text of each use of these options.
    std::vector<std::pair<QString, QString>> inOrder(const QList<Option>& options) const;
    QString format() const { return has("format") ? text("format").trimmed().toLower() : defaultFormat_; }

    std::optional<Value> value(const Parameter& parameter) const;
    /// Of a whole number, or the index of a choice.
    int integer(const Parameter& parameter, int byDefault) const {
        return std::get<int>(value(parameter).value_or(byDefault));
    }

    /// The operands, of which there must be `least` to `most`.
    std::vector<Path> files(qsizetype least, qsizetype most) const;
    std::optional<Path> path(const QString& option) const;
    NodataRule nodata() const;

    /// Without OpenCL's under --no-opencl. Discovers them once.
    const DeviceList& devices() const;
    DeviceChoice choose(const QString& wanted, const Workload& workload = {}) const;

private:
    QCommandLineParser parser_;
    QString defaultFormat_;
    mutable std::optional<DeviceList> devices_;
};

} // namespace pixelscope::cli
