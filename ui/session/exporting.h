#pragma once

#include "ui/session/session.h"
#include "ui/widgets/export.h"

#include <QJsonObject>

namespace pixelscope {

/// Asks where, and writes the export that the extension names. A failure is the session's problem.
void askAndExport(Session& session, QWidget* parent, const QString& suggestedStem, const std::vector<Export>& exports);

/// One result as CSV and as JSON, just as the command line writes it.
std::vector<Export> resultExports(const QByteArray& csv, const QJsonObject& json);

} // namespace pixelscope
