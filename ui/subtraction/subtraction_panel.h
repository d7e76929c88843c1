#pragma once

#include "ui/session/session.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace pixelscope {

class MethodForm;

/// Makes results. While a result is shown and its inputs are left alone, any other change remakes it in place.
class SubtractionPanel : public QWidget {
    Q_OBJECT

public:
    explicit SubtractionPanel(Session& session);

    QAction* subtractAction() const { return subtract_; }

private:
    void followCurrent();
    /// The larger becomes the fine one, if a scale fits that way round.
    void pair(std::optional<Source> fine, std::optional<Source> coarse);
    void pickInputs();
    void swap();
    void showInputs();
    /// Says what is wrong when there is none.
    std::optional<Recipe> checkedRecipe();
    void remake();
    /// Without a result to replace, adds a new one.
    void compute(Job& job, const Recipe& recipe, std::optional<DocumentId> replaced);

    Session& session_;
    Job adding_;
    Job remaking_;
    std::optional<Source> fine_;
    std::optional<Source> coarse_;
    std::optional<DocumentId> edited_;
    DocumentId followed_{};

    QComboBox* fineBox_;
    QComboBox* coarseBox_;
    MethodForm* method_ = nullptr;
    QLabel* hint_;
    QAction* subtract_;
    QWidget* swap_ = nullptr;
};

} // namespace pixelscope
