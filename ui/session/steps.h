#pragma once

#include "ui/session/session.h"

namespace pixelscope {

/// Makes results, and keeps each in step with the documents that it is made from. Every step can be undone.
class Steps : public QObject {
    Q_OBJECT

public:
    explicit Steps(Session& session);

    /// A panel measures this operation's results, which then need no figures of their own.
    void skipFiguresOf(const QString& operation) { measuredElsewhere_ << operation; }

    void add(const Making& making);
    /// While a control is being dragged, each result that is finished shows, and those made from it wait.
    void change(DocumentId id, const Making& making, bool dragging);

    /// Of a result, with the changes that are still being computed.
    const Making& makingOf(const Document& document) const;
    /// The steps that have led to this document. Throws InputError if they need an image that is in no file.
    Recipe recipeOf(const Document& document) const;
    /// With the files of its inputs from `firstInput` on. Throws InputError if one is in none.
    RecipeStep stepOf(const Making& making, std::size_t firstInput) const;

    /// For a worker thread: makes a result on the device that is chosen.
    using Make = std::function<Document(const Making&, const Document* shownLike, const Progress&)>;
    Make maker() const;

Q_SIGNALS:
    /// Undo or redo has changed what makingOf gives.
    void restored();
    /// Adding has failed at its device, and the user asks for another try.
    void additionWanted();

private:
    class Addition;
    class Change;

    /// Remakes what is wanted or outdated, inputs first.
    void update();

    Session& session_;
    Job adding_;
    Job remaking_;
    QStringList measuredElsewhere_;
    std::map<DocumentId, std::shared_ptr<const Making>> wanted_;
    std::map<DocumentId, Recipe> closed_; ///< how each was made, for the results that were made from it
    bool dragging_ = false;
    bool posting_ = false;
};

} // namespace pixelscope
