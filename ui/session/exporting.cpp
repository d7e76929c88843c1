#include "ui/session/exporting.h"

#include "core/report/json.h"
#include "core/support/failure.h"
#include "core/support/tr.h"
#include "ui/widgets/file_dialogs.h"

#include <QJsonArray>

namespace pixelscope {

void askAndExport(Session& session, QWidget* parent, const QString& suggestedStem, const std::vector<Export>& exports) {
    std::vector<FileFormat> formats;
    std::ranges::transform(exports, std::back_inserter(formats), &Export::format);
    askWhereToSave(parent, suggestedStem, formats, [&session, exports](const Path& path) {
        const auto failure = failureOf(path, [&] {
            QStringList known;
            for (const auto& [format, bytes] : exports) {
                if (format.extensions.contains(extensionOf(path))) {
                    saveBytes(bytes(), path);
                    return;
                }
                known << u'.' + format.extensions.front();
            }
            throw InputError(Tr::bilingual("The name must end in one of: %1").arg(known.join(", ")));
        });
        if (failure) {
            Q_EMIT session.problem(failure->message.translated());
        }
    });
}

std::vector<Export> resultExports(const QByteArray& csv, const QJsonObject& json) {
    return {{{"CSV", {"csv"}}, [csv] { return csv; }},
            {{"JSON", {"json"}}, [json] { return toJsonText({{"results", QJsonArray{json}}}); }}};
}

} // namespace pixelscope
