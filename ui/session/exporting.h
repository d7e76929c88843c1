#pragma once

#include "ui/session/session.h"
#include "ui/widgets/export.h"

#include <QJsonObject>

namespace pixelscope {

/// Asks where, and has a job write the export that the extension names. A failure is the session's problem.
void askAndExport(Session& session, QWidget* parent, const QString& suggestedStem, const std::vector<Export>& exports);

/// One result as CSV and as JSON, with the command line's fields. The functions run on another thread.
std::vector<Export> resultExports(const std::function<QByteArray()>& csv, const std::function<QJsonObject()>& json);

} // namespace pixelscope
