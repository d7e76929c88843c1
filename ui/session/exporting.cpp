#include "ui/session/exporting.h"

#include "core/report/json.h"
#include "core/support/failure.h"
#include "core/support/tr.h"
#include "ui/widgets/file_dialogs.h"

#include <QJsonArray>

namespace pixelscope {
namespace {

const Export& exportFor(const Path& path, const std::vector<Export>& exports) {
    QStringList known;
    for (const Export& each : exports) {
        if (each.format.extensions.contains(extensionOf(path))) {
            return each;
        }
        known << u'.' + each.format.extensions.front();
    }
    throw InputError(Tr::bilingual("The name must end in one of: %1").arg(known.join(", ")));
}

void startExport(Session& session, const Export& chosen, const Path& path) {
    std::function<QByteArray()> bytes = chosen.bytes;
    if (!chosen.onAnyThread) {
        bytes = [made = chosen.bytes()] { return made; };
    }
    session.activity.run(Tr::tr("Saving"), [&session, bytes, path](const JobContext& context) {
        const auto save = [&] {
            const QByteArray made = bytes();
            context.progress().reach(1);
            saveBytes(made, path);
        };
        if (const auto failure = failureOf(path, save)) {
            throw InputError(failure->message);
        }
        context.post([&session, path] { Q_EMIT session.done(Tr::tr("Saved %1").arg(displayText(path.filename()))); });
    });
}

} // namespace

void askAndExport(Session& session, QWidget* parent, const QString& suggestedStem, const std::vector<Export>& exports) {
    std::vector<FileFormat> formats;
    std::ranges::transform(exports, std::back_inserter(formats), &Export::format);
    askWhereToSave(parent, suggestedStem, formats, [&session, exports](const Path& path) {
        if (const auto failure = failureOf(path, [&] { startExport(session, exportFor(path, exports), path); })) {
            Q_EMIT session.problem(failure->message.translated());
        }
    });
}

std::vector<Export> resultExports(const std::function<QByteArray()>& csv, const std::function<QJsonObject()>& json) {
    return {{{"CSV", {"csv"}}, csv, true},
            {{"JSON", {"json"}}, [json] { return toJsonText({{"results", QJsonArray{json()}}}); }, true}};
}

} // namespace pixelscope
