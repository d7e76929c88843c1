#pragma once

#include "core/operations/operation.h"
#include "core/support/error.h"

namespace pixelscope {

/// What became of one run of an operation on files.
struct Record {
    PerInput<Path> inputs;
    int page = 1;
    std::optional<Path> output = {}; ///< if one was written
    DeviceInfo device = {};
    Plan plan = {}; ///< after a failure, perhaps only the arguments that were given
    Messages notices = {};
    std::shared_ptr<const Figures> figures = {};
    std::optional<Message> failedCheck = {}; ///< as in Result
    std::optional<Failure> failure = {};
    bool unpaired = false; ///< a failure that JSON lists beside the results
    Position position = {};
    QString channelName = {}; ///< of its c, if the file names it
    QString placeText = {};   ///< "DAPI, z 3"; empty unless it is one of several planes

    /// Sets the page, and where that lies: `origin` is where the stack's first plane does.
    void locate(const Axes& axes, int ownPage, Position origin = {});
    /// With its place in front, if it has one.
    Message aboutPlane(const Message& message) const;
    const Path& file() const { return *inputs.front(); }
    bool failsCheck() const { return failedCheck && !failedCheck->isEmpty(); }
};

QJsonObject toJson(const Operation& operation, const Record& record);

QStringList csvColumns(const Operation& operation, const Arguments& arguments);
QByteArray csvLines(const Operation& operation, const Record& record);

/// For people: what was done, and its figures. Not of a failure.
QString recordText(const Operation& operation, const Record& record);

/// A batch at a glance: its headings, and a row for each record.
QStringList summaryHeadings(const Operation& operation);
QStringList summaryRow(const Operation& operation, const Record& record);

} // namespace pixelscope
