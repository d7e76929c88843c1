#include "ui/kernel/code_editor.h"

#include "ui/widgets/theme.h"

#include <QPainter>
#include <QRegularExpression>
#include <QScrollBar>
#include <QSyntaxHighlighter>

namespace pixelscope {
namespace {

constexpr int indentWidth = 4;
constexpr QRgb markColour = 0xE0483C;

class Highlighter : public QSyntaxHighlighter {
public:
    explicit Highlighter(QPlainTextEdit* editor) : QSyntaxHighlighter(editor->document()), editor_(editor) {}

protected:
    void highlightBlock(const QString& text) override {
        // A group for each colour. The last comment has no end on its line.
        static const QRegularExpression pattern(QStringLiteral(
            R"re((//\s*@param\b.*|\b(?:input|pixel|filter|WIDTH|HEIGHT|CHANNELS|MAX_VALUE)\b)|)re"
            R"re((^\s*#\s*\w+|\b(?:(?:__)?(?:kernel|global|local|constant|private)|__attribute__|break|case|const|)re"
            R"re(continue|default|do|else|enum|for|goto|if|inline|restrict|return|sizeof|static|struct|switch|)re"
            R"re(typedef|union|volatile|while)\b)|)re"
            R"re((\b(?:(?:u?(?:char|short|int|long)|float|double|half)(?:2|3|4|8|16)?|bool|size_t|unsigned|void|)re"
            R"re(SAMPLE)\b)|)re"
            R"re(((?:\b|\.)\d[\w.]*|"(?:\\.|[^"\\])*")|(//.*|/\*.*?\*/)|(/\*.*))re"));
        constexpr std::array<QRgb, 6> onLight{0xA3430A, 0x7A2FB5, 0x0B5FB0, 0x0A7350, 0x686F77, 0x686F77};
        constexpr std::array<QRgb, 6> onDark{0xFFB070, 0xD2A0FF, 0x7DBBFF, 0x7FD6B0, 0x9AA3AD, 0x9AA3AD};
        const auto& colours = isDark(editor_->palette()) ? onDark : onLight;

        const QString carried = previousBlockState() == 1 ? "/*" : "";
        setCurrentBlockState(0);
        for (const QRegularExpressionMatch& match : pattern.globalMatch(carried + text)) {
            const auto group = static_cast<std::size_t>(match.lastCapturedIndex());
            const auto start = static_cast<int>(std::max<qsizetype>(0, match.capturedStart() - carried.size()));
            setFormat(start, static_cast<int>(match.capturedEnd() - carried.size()) - start,
                      QColor(colours.at(group - 1)));
            setCurrentBlockState(group == colours.size() ? 1 : 0);
        }
    }

private:
    const QPlainTextEdit* editor_;
};

} // namespace

CodeEditor::CodeEditor() {
    setFont(fixedFont());
    setLineWrapMode(NoWrap);
    setTabStopDistance(indentWidth * fontMetrics().horizontalAdvance(u' '));
    new Highlighter(this);
    numbers_->installEventFilter(this);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeEditor::placeNumbers);
    connect(this, &QPlainTextEdit::updateRequest, numbers_, qOverload<>(&QWidget::update));
    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        if (const QString text = toPlainText(); std::exchange(known_, text) != text) {
            Q_EMIT typed(text);
        }
    });
    placeNumbers();
}

void CodeEditor::replaceText(const QString& text) {
    // As the editor will hold it.
    const QString plain = QTextDocument(text).toPlainText();
    if (plain == known_) {
        return;
    }
    const bool isFirst = known_.isEmpty() && !document()->isUndoAvailable();
    const int place = textCursor().position();
    const int scrolled = verticalScrollBar()->value();
    known_ = plain;
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    cursor.select(QTextCursor::Document);
    cursor.insertText(plain);
    cursor.endEditBlock();
    cursor.setPosition(std::min(place, cursor.position()));
    setTextCursor(cursor);
    verticalScrollBar()->setValue(scrolled);
    if (isFirst) {
        document()->clearUndoRedoStacks();
    }
}

void CodeEditor::markLines(const QList<int>& lines) {
    QList<QTextEdit::ExtraSelection> marks;
    for (const int line : QSet(lines.begin(), lines.end())) {
        if (const QTextBlock block = document()->findBlockByNumber(line - 1); block.isValid()) {
            QColor tint(markColour);
            tint.setAlpha(56);
            marks << QTextEdit::ExtraSelection{QTextCursor(block), {}};
            marks.back().format.setBackground(tint);
            marks.back().format.setProperty(QTextFormat::FullWidthSelection, true);
        }
    }
    setExtraSelections(marks);
    numbers_->update();
}

void CodeEditor::goToLine(int line) {
    if (const QTextBlock block = document()->findBlockByNumber(line - 1); block.isValid()) {
        setTextCursor(QTextCursor(block));
        setFocus();
    }
}

bool CodeEditor::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->matches(QKeySequence::Save)) {
        event->accept();
        return true;
    }
    if (auto* highlighter = event->type() == QEvent::PaletteChange ? findChild<QSyntaxHighlighter*>() : nullptr) {
        highlighter->rehighlight();
    }
    return QPlainTextEdit::event(event);
}

bool CodeEditor::eventFilter(QObject* watched, QEvent* event) {
    if (watched == numbers_ && event->type() == QEvent::Paint) {
        paintNumbers();
        return true;
    }
    return QPlainTextEdit::eventFilter(watched, event);
}

void CodeEditor::keyPressEvent(QKeyEvent* event) {
    static const QRegularExpression indentation(QStringLiteral(R"(\A\s*)"));
    const QTextCursor cursor = textCursor();
    const QString before = cursor.block().text().first(cursor.positionInBlock());
    if (event->matches(QKeySequence::Save)) {
        Q_EMIT saveWanted();
    } else if (event->matches(QKeySequence::InsertParagraphSeparator) ||
               event->matches(QKeySequence::InsertLineSeparator)) {
        insertPlainText(u'\n' + indentation.match(before).captured() +
                        QString(before.endsWith(u'{') ? indentWidth : 0, u' '));
        ensureCursorVisible();
    } else if (event->key() == Qt::Key_Tab && event->modifiers() == Qt::NoModifier) {
        if (!cursor.hasSelection()) {
            insertPlainText(QString(indentWidth - before.size() % indentWidth, u' '));
        }
    } else if (event->key() == Qt::Key_Backtab) {
        QWidget::focusNextPrevChild(false); // NOLINT(bugprone-parent-virtual-call): an editor never lets the focus go
    } else {
        QPlainTextEdit::keyPressEvent(event);
    }
}

void CodeEditor::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    placeNumbers();
}

void CodeEditor::placeNumbers() {
    const int width = fontMetrics().horizontalAdvance(QString::number(std::max(10, blockCount()))) + 10;
    setViewportMargins(width, 0, 0, 0);
    numbers_->setGeometry(contentsRect().left(), contentsRect().top(), width, contentsRect().height());
}

void CodeEditor::paintNumbers() {
    QPainter painter(numbers_);
    painter.fillRect(numbers_->rect(), palette().window());
    const QList<QTextEdit::ExtraSelection> marks = extraSelections();
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF line = blockBoundingGeometry(block).translated(contentOffset());
        if (line.top() > height()) {
            break;
        }
        const QRectF box(0, line.top(), numbers_->width(), fontMetrics().height());
        const bool marked = std::ranges::any_of(marks, [&](const auto& mark) { return mark.cursor.block() == block; });
        if (marked) {
            painter.fillRect(box, QColor(markColour));
        }
        painter.setPen(marked ? QColor(Qt::white) : palette().color(QPalette::PlaceholderText));
        painter.drawText(box.adjusted(0, 0, -5, 0), Qt::AlignRight, QString::number(block.blockNumber() + 1));
    }
}

} // namespace pixelscope
