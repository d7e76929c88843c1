#pragma once

#include "ui/session/session.h"
#include "ui/widgets/file_dialogs.h"

class QTemporaryFile;

namespace pixelscope {

/// Calls `replace`, but asks first if the file at `path` holds more than it would with such planes saved there.
void confirmReplacing(Session& session, QWidget* parent, const Path& path, const Picture& picture, const Axes& axes,
                      const std::function<void()>& replace);

/// Asks where, and has a job write the export that the extension names. A failure is the session's problem.
void askAndExport(Session& session, QWidget* parent, const QString& suggestedStem, const std::vector<Export>& exports,
                  const std::function<void()>& saved = {});

/// Offers `exports`, and figures of the current document as CSV and JSON with the command line's fields.
/// `records` runs on a worker thread, and gives at least one.
void askAndExportRecords(Session& session, QWidget* parent, const QString& suffix, const Operation& operation,
                         const std::function<std::vector<Record>()>& records, std::vector<Export> exports = {});

void askAndExportRecord(Session& session, QWidget* parent, const QString& suffix, const Operation& operation,
                        const Record& record, std::vector<Export> exports = {});

FileFormat recipeFormat();
/// Asks where, and writes it with paths relative to that place.
void saveRecipe(Session& session, QWidget* parent, const Recipe& recipe);

/// Opens the file if need be. Throws an InputError that names the folder and the cause.
void appendTo(QTemporaryFile& file, const QByteArray& bytes);

} // namespace pixelscope
