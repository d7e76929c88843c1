#pragma once

#include "core/jobs/recipe.h"
#include "ui/session/library.h"
#include "ui/session/shape_set.h"

#include <QWidget>

namespace pixelscope {

/// The state that the parts of a window share, and their way to speak to the user.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(Discover discover) : devices(activity, std::move(discover)) {}

    Activity activity;
    DeviceHub devices;
    Library library{devices};
    QUndoStack history;
    ShapeSet shapes{history};

    /// Whether a panel has shown a job's failure where it belongs, so that no banner need.
    std::function<bool(const Failure&)> showInPlace = [](const Failure&) { return false; };

    /// For what the user asks for. Bad input becomes a problem.
    void attempt(const std::function<void()>& step) {
        Q_EMIT attempted();
        try {
            step();
        } catch (const InputError& error) {
            Q_EMIT problem(error.message().translated());
        }
    }

Q_SIGNALS:
    /// Messages about earlier attempts no longer hold.
    void attempted();
    void problem(const QString& text);
    void notice(const QString& text);
    /// For the status bar: what was done, and where and how fast.
    void done(const QString& text);
    /// For the status bar: the values under the pointer.
    void pointed(const QString& text);
    /// For the Batch page, with the image that the steps were tried on.
    void batchWanted(const pixelscope::Recipe& recipe, const pixelscope::Source& origin);
};

/// One operation's figures for the current document or its region, as a tab beside the viewer. Its actions go into
/// the Analyse menu.
class FiguresPanel : public QWidget {
    Q_OBJECT

public:
    FiguresPanel(Session& session, const QString& title, QString operation = {})
        : session_(session), operation_(std::move(operation)) {
        setWindowTitle(title);
    }

    /// The name of the one that it measures for, if it has one.
    const QString& operation() const { return operation_; }
    /// Whether it has anything to say about that document.
    virtual bool suits(const Document& document) const = 0;
    /// Whether it comes to the front for a new document that it suits.
    virtual bool isSpecific() const { return true; }
    virtual void askAndExport() = 0;
    /// The step that gives its figures at the end of a recipe, if it is not the one that made the document.
    virtual std::optional<RecipeStep> closingStep() const { return std::nullopt; }
    /// That would repeat the current result with these figures. Throws InputError.
    virtual Arguments arguments() const { return current()->derivation->result.plan.arguments; }

Q_SIGNALS:
    /// Of the current document, to be shown close up.
    void pixelWanted(pixelscope::Point pixel);
    void frontWanted();

protected:
    const Document* current() const { return session_.library.current(); }

    Session& session_;

private:
    QString operation_;
};

} // namespace pixelscope
