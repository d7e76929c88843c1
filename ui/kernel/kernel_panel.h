#pragma once

#include "ui/session/steps.h"

class QLabel;
class QListWidget;
class QPushButton;

namespace pixelscope {

class CodeEditor;
class CodeField;
class ParameterForm;

/// The editor for the kernel of the operation's form, with what has gone wrong in it by line.
class KernelPanel : public FiguresPanel {
    Q_OBJECT

public:
    explicit KernelPanel(Session& session);

    /// Once, with the field of the form that makes the results.
    void edit(CodeField* field, const Steps& steps);

    bool suits(const Document& document) const override;
    void askAndExport() override;

Q_SIGNALS:
    /// When it first shows: that at which the examples' lines fit.
    void widthWanted(int width);

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Each line is listed, and marked where it starts with the kernel's name and a number.
    void showFindings(const QString& text);
    void showResult();
    void check(const Steps& steps);

    CodeField* field_ = nullptr;
    ParameterForm* form_ = nullptr;
    CodeEditor* editor_;
    QListWidget* findings_;
    QLabel* status_;
    Job checking_;
    bool hasShown_ = false;
    std::weak_ptr<const Derivation> shown_;
};

} // namespace pixelscope
