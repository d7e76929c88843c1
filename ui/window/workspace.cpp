#include "ui/window/workspace.h"

#include "core/operations/shapes.h"
#include "ui/session/stored_document.h"
#include "ui/widgets/code_field.h"
#include "ui/widgets/controls.h"

#include <QJsonDocument>
#include <QSettings>
#include <QTabWidget>

namespace pixelscope {
namespace {

constexpr auto workspaceKey = "workspace/last";

QStringList arrangementNames() {
    return {"single", "side-by-side", "wipe", "flip"};
}

} // namespace

Workspace::Workspace(Session& session, const Steps& steps, ViewPanel* view, QTabWidget* figures)
    : QObject(view), session_(session), steps_(steps), view_(view), figures_(figures),
      last_(QJsonDocument::fromJson(QSettings().value(workspaceKey).toString().toUtf8()).object()),
      reopening_(session.activity, tr("Opening")) {
    reopen_ = makeAction(this, tr("Reopen the Last &Workspace"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_T}, [this] {
        std::vector<KernelCode> code;
        for (const auto& image : last_["images"].toArray()) {
            std::ranges::copy(codeInStored(image.toObject()), std::back_inserter(code));
        }
        askToRunCode(view_->window(), code, [this] { reopen(); });
    });
    QStringList names;
    for (const auto& image : last_["images"].toArray()) {
        names << image.toObject()["name"].toString();
        keepsLast_ |= image.toObject().contains("step");
    }
    keepsLast_ |= !last_["shapes"].toArray().isEmpty();
    connect(&session.history, &QUndoStack::indexChanged, this, [this] { keepsLast_ &= reopening_.busy(); });
    reopen_->setData(names);
    reopen_->setEnabled(last_["schema"] == jsonSchema && !names.isEmpty());

    storing_.setSingleShot(true);
    storing_.callOnTimeout(this, &Workspace::store);
    const auto storeSoon = [this] {
        if (!storing_.isActive()) {
            storing_.start(1000);
        }
    };
    const Library& library = session.library;
    for (const auto signal : {&Library::currentChanged, &Library::companionChanged, &Library::displayChanged,
                              &Library::regionChanged, &Library::replaced}) {
        connect(&library, signal, this, storeSoon);
    }
    connect(&library, &Library::rowsInserted, this, storeSoon);
    connect(&library, &Library::dataChanged, this, storeSoon);
    connect(&session.shapes, &ShapeSet::changed, this, storeSoon);
    connect(view->viewer(), &Viewer::readoutChanged, this, storeSoon);
    connect(figures, &QTabWidget::currentChanged, this, storeSoon);
    connect(&library, &Library::rowsAboutToBeRemoved, this, [this, &library](const QModelIndex&, int row) {
        const Document& closing = library.documents().at(static_cast<std::size_t>(row));
        failureOf({}, [&] { closed_[closing.id()] = storedForm(closing); });
    });
}

void Workspace::store() {
    if (std::ranges::any_of(session_.library.documents(),
                            [](const Document& one) { return one.source.path.has_value(); }) &&
        !reopening_.busy() && !keepsLast_) {
        failureOf({}, [this] {
            const QString text = QJsonDocument(snapshot()).toJson(QJsonDocument::Compact);
            if (QSettings settings; settings.value(workspaceKey) != text) {
                settings.setValue(workspaceKey, text);
            }
        });
    }
}

QJsonObject Workspace::snapshot() const {
    const Library& library = session_.library;
    std::map<DocumentId, QJsonObject> needed;
    for (const Document& document : library.documents()) {
        needed[document.id()] = storedForm(document);
    }
    // Inputs have lower ids than their results, so one walk backwards finds them all.
    for (auto entry = needed.rbegin(); entry != needed.rend(); ++entry) {
        const QJsonObject stored = entry->second;
        for (const DocumentId input : inputsOfStored(stored)) {
            if (const auto closed = closed_.find(input); closed != closed_.end()) {
                needed.insert(*closed);
            }
        }
    }
    QJsonArray images;
    for (const auto& [id, stored] : needed) {
        images << stored;
    }
    const Camera& camera = view_->viewer()->camera();
    const Document& current = *library.current();
    return {{"schema", jsonSchema},
            {"images", images},
            {"current", static_cast<int>(current.id())},
            {"second", library.companion() != nullptr ? static_cast<int>(library.companion()->id()) : QJsonValue()},
            {"arrangement", arrangementNames().at(static_cast<int>(view_->arrangement()))},
            {"zoom", camera.showsAll() ? QJsonValue() : camera.zoom()},
            {"centre", QJsonArray{camera.centre().x(), camera.centre().y()}},
            {"mark_clipped", current.display.markClipped},
            {"stored_values", current.display.storedValues},
            {"region", library.region() ? regionText(*library.region()) : QJsonValue()},
            {"shapes", toJson(session_.shapes.all())},
            {"tab", figures_->currentIndex()}};
}

void Workspace::reopen() {
    Q_EMIT session_.attempted();
    const QJsonArray images = last_["images"].toArray();
    std::map<DocumentId, DocumentId> newIds;
    for (const auto& image : images) {
        newIds[DocumentId{image.toObject()["id"].toInt()}] = session_.library.newId();
    }
    reopening_.start(
        [this, images, newIds, make = steps_.maker(), cache = session_.library.cache()](const JobContext& context) {
            std::map<DocumentId, Document> restored;
            const auto share = [&](qsizetype index) {
                return static_cast<double>(index) / static_cast<double>(images.size());
            };
            for (qsizetype index = 0; index < images.size(); ++index) {
                const auto failure = failureOf({}, [&] {
                    const DocumentId id{images[index]["id"].toInt()};
                    Document document = restoredDocument(images[index].toObject(), restored, make, cache,
                                                         context.progress().part(share(index), share(index + 1)));
                    document.source.id = newIds.at(id);
                    restored.emplace(id, document);
                    context.post([this, document] {
                        Library& library = session_.library;
                        library.current() == nullptr ? library.add(document) : library.append(document);
                    });
                });
                if (failure) {
                    context.post([this, failure] { Q_EMIT session_.problem(failure->message.translated()); });
                }
            }
            context.post([this, newIds, isWhole = restored.size() == newIds.size()] {
                restoreView(newIds);
                keepsLast_ &= !isWhole;
            });
        });
}

void Workspace::restoreView(const std::map<DocumentId, DocumentId>& newIds) {
    Library& library = session_.library;
    const auto reopened = [&](const char* field) {
        const auto found = newIds.find(DocumentId{last_[field].toInt()});
        return found != newIds.end() ? library.find(found->second) : nullptr;
    };
    if (const Document* current = reopened("current")) {
        library.setCurrent(current->id());
        library.setCompanion(reopened("second") != nullptr ? reopened("second")->id() : current->id());
        Display display = current->display;
        display.markClipped = last_["mark_clipped"].toBool();
        display.storedValues = last_["stored_values"].toBool();
        library.setDisplay(display);
        view_->setArrangement(static_cast<Arrangement>(
            std::max<qsizetype>(0, arrangementNames().indexOf(last_["arrangement"].toString()))));
        if (last_["zoom"].toDouble() > 0) {
            view_->viewer()->lookAt({last_["centre"][0].toDouble(), last_["centre"][1].toDouble()},
                                    last_["zoom"].toDouble());
        }
        if (const std::optional<Region> region = parseRegion(last_["region"].toString())) {
            failureOf({}, [&] { library.setRegion(checkedRegion(region, current->image().layout())); });
        }
        if (const int tab = last_["tab"].toInt(); figures_->isTabVisible(tab)) {
            figures_->setCurrentIndex(tab);
        }
    }
    if (!last_["shapes"].toArray().isEmpty() && session_.shapes.all().empty()) {
        if (const auto failure = failureOf({}, [this] { session_.shapes.add(shapesFrom(last_["shapes"])); })) {
            Q_EMIT session_.problem(failure->message.translated());
        }
    }
}

} // namespace pixelscope
