#pragma once

#include "core/jobs/diff.h"
#include "ui/session/library.h"

#include <QScrollArea>

class QBoxLayout;
class QLineEdit;

namespace pixelscope {

class ParameterForm;
class PathField;

/// What to compare, and how.
class DiffForm : public QScrollArea {
    Q_OBJECT

public:
    DiffForm();

    /// Throws InputError.
    DiffRequest request() const;
    /// Whether it still says what that request does.
    bool asksFor(const DiffRequest& earlier) const;
    /// With the titles of the fields in place of the command line's options.
    QStringList reworded(const Messages& messages) const;

    /// The one that shows is the reference. Throws InputError.
    void takeOpenImages(const Library& library);
    void addIgnored(const Region& region);
    void clearIgnored();

Q_SIGNALS:
    void changed();

private:
    QLineEdit* textField(const QString& objectName, const QString& title, const QString& help) const;
    void addCandidateField();

    PathField* reference_;
    std::vector<PathField*> candidates_;
    QBoxLayout* candidateFields_;
    ParameterForm* options_;
    QLineEdit* suffixes_;
    QLineEdit* ignored_;
    PathField* mask_;
};

} // namespace pixelscope
