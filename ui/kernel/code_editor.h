#pragma once

#include <QPlainTextEdit>

namespace pixelscope {

/// For OpenCL C, with line numbers, highlighting and marked lines.
class CodeEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    CodeEditor();

    /// As one step that can be undone, and without `typed`. The cursor stays near its place.
    void replaceText(const QString& text);
    /// Counted from 1. The marks move with their text.
    void markLines(const QList<int>& lines);
    void goToLine(int line);

Q_SIGNALS:
    void typed(const QString& text);
    void saveWanted();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void placeNumbers();
    void paintNumbers();

    QWidget* numbers_ = new QWidget(this);
    QString known_; ///< highlighting reports changes too
};

} // namespace pixelscope
