#pragma once

#include "core/operations/parameter.h"

#include <QFileSystemWatcher>
#include <QPushButton>
#include <QTimer>

namespace pixelscope {

/// A form's kernel: an example, a file whose changes it follows, or text from an editor. What has been typed and not
/// saved stays in the settings and in its menu, and the latest is back after a restart.
class CodeField : public QPushButton {
    Q_OBJECT

public:
    CodeField();
    ~CodeField() override;

    const KernelCode& code() const { return code_; }
    /// Gives way to typing that is still going on.
    void setCode(const KernelCode& code);
    /// `edited` and `paused` follow when no more comes.
    void type(const QString& text);

    bool isUnsaved() const { return !draft_.isEmpty(); }
    void open();
    /// Asks where if it has no file yet, or if another program has changed that.
    void save();
    void saveAs();

Q_SIGNALS:
    void changed();
    /// By the user, here or in another program.
    void edited();
    void paused();
    /// Its file has changed while it has unsaved text, which it keeps.
    void diverged();

private:
    void adopt(const KernelCode& code);
    void choose(const KernelCode& code);
    void announce();
    void storeDraft();
    void followFile();
    void write(const Path& file);
    void fillMenu();
    void attempt(const std::function<void()>& step);

    KernelCode code_;
    KernelCode original_; ///< what the typing has started from
    QString draft_;       ///< of `code_`, as the settings hold it
    QString stored_;      ///< the entry in the settings that `draft_` replaces
    QTimer typing_;
    QTimer settling_;
    QFileSystemWatcher watcher_;
};

/// Calls `agreed` at once if there is no code, and otherwise only if the user trusts it.
void askToRunCode(QWidget* parent, const std::vector<KernelCode>& code, const std::function<void()>& agreed);

} // namespace pixelscope
