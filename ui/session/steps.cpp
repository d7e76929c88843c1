#include "ui/session/steps.h"

#include "ui/session/preparing.h"

#include <QScopedValueRollback>

#include <set>

namespace pixelscope {
namespace {

const Document* findIn(const std::vector<Document>& documents, const std::optional<Source>& input) {
    const auto found = std::ranges::find(documents, input ? input->id : DocumentId(), &Document::id);
    return found != documents.end() ? &*found : nullptr;
}

/// With each input as it is now, at the page that it was at.
Making renewed(Making making, const std::vector<Document>& documents, const Progress& progress) {
    for (std::optional<Source>& input : making.inputs) {
        if (const Document* now = findIn(documents, input)) {
            const int page = std::min(input->page, now->source.axes().pageCount());
            input = now->source;
            if (!making.takesStacks() && page != input->page) {
                input->picture = *input->planes->view(page, progress).result.picture;
                input->page = page;
            }
        }
    }
    return making;
}

} // namespace

/// Holds the result only while it is undone.
class Steps::Addition : public QUndoCommand {
public:
    Addition(Library& library, const Document& document)
        : QUndoCommand(document.derivation->making.operation.title), library_(library), undone_(document) {}

    void redo() override {
        id_ = library_.add(*undone_);
        undone_.reset();
    }

    void undo() override {
        const Document* document = library_.find(id_);
        setObsolete(document == nullptr);
        if (document != nullptr) {
            undone_ = *document;
            library_.close(id_);
            if (const DocumentId input = undone_->derivation->making.inputs.front()->id;
                library_.find(input) != nullptr) {
                library_.setCurrent(input);
            }
        }
    }

private:
    Library& library_;
    std::optional<Document> undone_;
    DocumentId id_{};
};

/// Holds no image, so that closing one frees it.
class Steps::Change : public QUndoCommand {
public:
    Change(Steps& steps, DocumentId id, const Making& before, const Making& after, bool continues)
        : QUndoCommand(Steps::tr("Change of %1").arg(after.operation.title)), steps_(steps), id_(id),
          before_(settingsOf(before)), after_(settingsOf(after)), continues_(continues) {}

    void redo() override { restore(after_); }
    void undo() override { restore(before_); }
    int id() const override { return 2; }

    bool mergeWith(const QUndoCommand* other) override {
        const auto& next = *static_cast<const Change*>(other);
        const bool joins = next.continues_ && next.id_ == id_;
        after_ = joins ? next.after_ : after_;
        return joins;
    }

    bool changesAnything() const { return before_ != after_; }

private:
    struct Settings {
        Arguments arguments;
        bool wholeStack;
        DocumentId firstInput;
        bool operator==(const Settings&) const = default;
    };

    static Settings settingsOf(const Making& making) {
        return {making.arguments, making.wholeStack, making.inputs.front()->id};
    }

    void restore(const Settings& settings) {
        Library& library = steps_.session_.library;
        const Document* document = library.find(id_);
        setObsolete(document == nullptr);
        if (document == nullptr) {
            return;
        }
        Making making = steps_.makingOf(*document);
        making.arguments = settings.arguments;
        making.wholeStack = settings.wholeStack;
        if (making.inputs.front()->id != settings.firstInput) {
            std::swap(making.inputs[0], making.inputs[1]);
        }
        steps_.wanted_[id_] = std::make_shared<Making>(making);
        steps_.update();
        if (std::exchange(pushed_, true)) {
            library.setCurrent(id_);
            Q_EMIT steps_.restored();
        }
    }

    Steps& steps_;
    DocumentId id_;
    Settings before_;
    Settings after_;
    bool continues_;
    bool pushed_ = false;
};

Steps::Steps(Session& session)
    : session_(session), adding_(session.activity, tr("Computing")), remaking_(session.activity, tr("Computing")) {
    Library& library = session.library;
    connect(&adding_, &Job::redoWanted, this, &Steps::additionWanted);
    connect(&remaking_, &Job::redoWanted, this, &Steps::update);
    connect(&library, &Library::replaced, this, [this] {
        if (!posting_) {
            update();
        }
    });
    connect(&library, &Library::rowsAboutToBeRemoved, this, [this, &library](const QModelIndex&, int row) {
        const Document& closing = library.documents().at(static_cast<std::size_t>(row));
        failureOf({}, [&] { closed_.insert_or_assign(closing.id(), recipeOf(closing)); });
    });
    connect(&library, &Library::rowsRemoved, this, [this, &library] {
        std::erase_if(wanted_, [&](const auto& one) { return library.find(one.first) == nullptr; });
    });
    // What a cancel or a failure has left behind is taken up again when it is next shown.
    connect(&library, &Library::currentChanged, this, [this, &library, shown = DocumentId()]() mutable {
        const Document* current = library.current();
        if (current != nullptr && std::exchange(shown, current->id()) != current->id() && !remaking_.busy() &&
            (current->outdated || wanted_.contains(current->id()))) {
            update();
        }
    });
    connect(&session.devices, &DeviceHub::currentChanged, this, [this, &library] {
        if (const Document* current = library.current(); current != nullptr && current->derivation) {
            wanted_[current->id()] = std::make_shared<Making>(makingOf(*current));
            update();
        }
    });
}

Steps::Make Steps::maker() const {
    return [device = session_.devices.inUse(), forCode = session_.devices.inUse(true), cache = session_.library.cache(),
            elsewhere = measuredElsewhere_](const Making& making, const Document* shownLike, const Progress& progress) {
        return makeResult(making, shownLike, making.operation.runsCode() ? forCode : device,
                          !elsewhere.contains(making.operation.name), cache, progress);
    };
}

void Steps::add(const Making& making) {
    const Document* open = session_.library.find(making.inputs.front()->id);
    adding_.start([this, make = maker(), making,
                   input = open != nullptr ? std::optional(*open) : std::nullopt](const JobContext& context) {
        context.post([this, document = make(making, input ? &*input : nullptr, context.progress())] {
            session_.history.push(new Addition(session_.library, document));
            for (const QString& notice : translated(document.notices)) {
                Q_EMIT session_.notice(notice);
            }
        });
    });
}

void Steps::change(DocumentId id, const Making& making, bool dragging) {
    const bool wasDragging = std::exchange(dragging_, dragging);
    auto command = std::make_unique<Change>(*this, id, makingOf(*session_.library.find(id)), making, wasDragging);
    if (command->changesAnything()) {
        session_.history.push(command.release());
    } else {
        dragging_ = dragging && wasDragging;
        if (!dragging && (wasDragging || !remaking_.busy())) {
            update();
        }
    }
}

const Making& Steps::makingOf(const Document& document) const {
    const auto wanted = wanted_.find(document.id());
    return wanted != wanted_.end() ? *wanted->second : document.derivation->making;
}

RecipeStep Steps::stepOf(const Making& making, std::size_t firstInput) const {
    RecipeStep step{making.operation, PerInput<Path>(making.inputs.size()), {}, making.arguments};
    step.pages.resize(making.inputs.size());
    const auto& inputsUsed = making.operation.inputsUsed;
    for (std::size_t index = firstInput; index < (inputsUsed ? inputsUsed(making.arguments) : making.inputs.size());
         ++index) {
        if (const std::optional<Source>& input = making.inputs[index]) {
            // An input that was a result may have been saved since.
            const Document* open = session_.library.find(input->id);
            step.inputs[index] = open != nullptr && open->source.isCopyOf(*input) ? open->source.path : input->path;
            if (!step.inputs[index]) {
                throw InputError(Tr::bilingual("%1 is in no file yet. Save it first.").arg(input->name));
            }
            // A frame whose page follows the image's must do so in a batch too.
            const Source& first = *making.inputs.front();
            const Position size = (first.origin ? first.origin->first : first.axes()).size;
            const bool follows =
                making.operation.inputs[index].isOption() && std::ranges::all_of(allAxes, [&](Axis axis) {
                    return input->axes().size[axis] == 1 || input->axes().size[axis] == size[axis];
                });
            if (input->planes && !making.takesStacks() && !follows) {
                Source used = *input;
                used.page = making.pageOf(index);
                step.pages[index] = used.pageInFile();
            }
        }
    }
    return step;
}

Recipe Steps::recipeOf(const Document& document) const {
    if (!document.derivation) {
        return {};
    }
    const Making& making = makingOf(document);
    const Source& input = *making.inputs.front();
    const Document* open = session_.library.find(input.id);
    if (open == nullptr && input.isResult && !closed_.contains(input.id)) {
        throw InputError(Tr::bilingual("%1 has been closed, and its step with it.").arg(input.name));
    }
    Recipe recipe = open != nullptr ? recipeOf(*open) : input.isResult ? closed_.at(input.id) : Recipe();
    recipe.push_back(stepOf(making, 1));
    return recipe;
}

void Steps::update() {
    const auto work = [this, make = maker(), documents = session_.library.documents(), wanted = wanted_,
                       dragging = dragging_](const JobContext& context) mutable {
        std::set<DocumentId> remade;
        const auto isRemade = [&](const std::optional<Source>& input) { return input && remade.contains(input->id); };
        for (Document& document : documents) {
            const DocumentId id = document.id();
            const std::shared_ptr<const Making> asked = wanted[id];
            const bool follows =
                document.derivation && !dragging &&
                (document.outdated || std::ranges::any_of(document.derivation->making.inputs, isRemade));
            if (!asked && !follows) {
                continue;
            }
            const Making making =
                renewed(asked ? *asked : document.derivation->making, documents, context.progress().part(0, 0));
            document = make(making, &document, context.progress());
            document.source.id = id;
            remade.insert(id);
            context.post([this, id, asked, document] {
                std::erase_if(wanted_, [&](const auto& one) { return one.second == asked; });
                const QScopedValueRollback posting(posting_, true);
                const Document* old = session_.library.find(id);
                for (const Message& notice : document.notices) {
                    if (old != nullptr && !dragging_ && !old->notices.contains(notice)) {
                        Q_EMIT session_.notice(notice.translated());
                    }
                }
                session_.library.replace(id, document);
            });
        }
    };
    if (!wanted_.empty() || std::ranges::any_of(session_.library.documents(), &Document::outdated)) {
        dragging_ ? remaking_.follow(work) : remaking_.start(work);
    }
}

} // namespace pixelscope
