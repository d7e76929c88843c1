#include "ui/widgets/text_table.h"

#include "ui/widgets/controls.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QRegularExpression>

#include <bit>

namespace pixelscope {

namespace {

class Cell : public QTableWidgetItem {
public:
    using QTableWidgetItem::QTableWidgetItem;

    bool operator<(const QTableWidgetItem& other) const override { return keyOf(text()) < keyOf(other.text()); }

private:
    /// Text, and so a missing figure, goes before all numbers.
    static std::pair<std::optional<double>, QString> keyOf(const QString& text) {
        bool isNumber = true;
        const double value = text == "∞" ? qInf() : QLocale().toDouble(text, &isNumber);
        return {isNumber ? std::optional(value) : std::nullopt, text};
    }
};

} // namespace

TextTable::TextTable(const QString& objectName, const QString& accessibleName, Fit fit) : fit_(fit) {
    setObjectName(objectName);
    setAccessibleName(accessibleName);
    setEditTriggers(NoEditTriggers);
    setSelectionBehavior(SelectRows);
    setTabKeyNavigation(false);
    setAlternatingRowColors(true);
    setShowGrid(false);
    setWordWrap(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 5);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setResizeContentsPrecision(50);
    if (fit == Fit::Compact) {
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    }
    addAction(makeAction(this, tr("&Copy"), {}, {}, [this] { copy(); }));
    addAction(makeAction(this, tr("Copy &All"), {}, {}, [this] { copyAll(); }));
    setContextMenuPolicy(Qt::ActionsContextMenu);
}

void TextTable::setTable(const Table& table) {
    const QStringList headings = table.empty() ? QStringList() : table.front();
    const bool reshaped = columnCount() != headings.size() || fit_ == Fit::Scrolling;
    setColumnCount(static_cast<int>(headings.size()));
    setHorizontalHeaderLabels(headings);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    horizontalHeader()->setHidden(headings.join(QString()).isEmpty());
    setRowCount(std::max(0, static_cast<int>(table.size()) - 1));
    for (int row = 0; row < rowCount(); ++row) {
        setRow(row, table[static_cast<std::size_t>(row) + 1]);
    }
    if (fit_ == Fit::Scrolling) {
        fitColumns();
    } else if (columnCount() > 0) {
        if (reshaped) {
            horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
            horizontalHeader()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
        }
        updateGeometry();
    }
}

void TextTable::appendRow(const QStringList& cells) {
    insertRow(rowCount());
    setRow(rowCount() - 1, cells);
    if (std::has_single_bit(static_cast<unsigned>(rowCount()))) {
        fitColumns();
    }
}

void TextTable::fitColumns() {
    horizontalHeader()->setStretchLastSection(false);
    resizeColumnsToContents();
    // The last column takes what is left, unless its text needs more.
    horizontalHeader()->setStretchLastSection(true);
}

int TextTable::sizeHintForColumn(int column) const {
    return QTableWidget::sizeHintForColumn(column) + fontMetrics().averageCharWidth() * (fit_ == Fit::Compact ? 1 : 2);
}

void TextTable::setRow(int row, const QStringList& cells) {
    for (int column = 0; column < columnCount(); ++column) {
        auto* cell = new Cell(cells.value(column));
        cell->setData(Qt::UserRole, row);
        cell->setToolTip(plainToolTip(cell->text()));
        setItem(row, column, cell);
    }
}

void TextTable::setSortable() {
    // Not setSortingEnabled, which would move a row while its cells are being set.
    horizontalHeader()->setSortIndicatorShown(true);
    connect(horizontalHeader(), &QHeaderView::sortIndicatorChanged, this, [this](int column, Qt::SortOrder order) {
        if (column >= 0) {
            model()->sort(column, order);
        }
    });
}

void TextTable::selectAdded(int index) {
    for (int row = 0; row < rowCount(); ++row) {
        if (addedIndex(row) == index) {
            // selectRow would go by the keys that are held.
            setCurrentCell(row, 0, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
        }
    }
}

void TextTable::emphasiseRow(int row) {
    QFont bold = font();
    bold.setBold(true);
    for (int column = 0; column < columnCount(); ++column) {
        item(row, column)->setFont(bold);
        item(row, column)->setBackground(QColor(0xE0, 0xA0, 0x20, 44));
    }
}

QSize TextTable::sizeHint() const {
    if (fit_ == Fit::Scrolling) {
        return QTableWidget::sizeHint();
    }
    const int headings = horizontalHeader()->isHidden() ? 0 : horizontalHeader()->sizeHint().height();
    return {200, headings + verticalHeader()->length() + 2 * frameWidth()};
}

bool TextTable::event(QEvent* event) {
    // With the focus here, Copy means the table and not the image.
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (isKey && static_cast<QKeyEvent*>(event)->matches(QKeySequence::Copy)) {
        if (event->type() == QEvent::KeyPress) {
            copy();
        }
        event->accept();
        return true;
    }
    return QTableWidget::event(event);
}

void TextTable::paintEvent(QPaintEvent* event) {
    QTableWidget::paintEvent(event);
    if (rowCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(palette().placeholderText().color());
        painter.drawText(viewport()->rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap, placeholder_);
    }
}

void TextTable::copyAll() {
    clearSelection();
    copy();
}

void TextTable::copy() const {
    Table table;
    const auto addLine = [&](const std::function<QString(int)>& cellAt) {
        table.emplace_back();
        for (int column = 0; column < columnCount(); ++column) {
            table.back() << cellAt(column);
        }
    };
    if (!horizontalHeader()->isHidden()) {
        addLine([&](int column) { return horizontalHeaderItem(column)->text(); });
    }
    for (int row = 0; row < rowCount(); ++row) {
        if (!selectionModel()->hasSelection() || selectionModel()->isRowSelected(row)) {
            addLine([&](int column) { return item(row, column)->text(); });
        }
    }
    copyTable(table);
}

void copyTable(const Table& table) {
    static const QRegularExpression breaks(QStringLiteral("[\t\r\n]"));
    static const QRegularExpression figure(QStringLiteral(R"(\A[-+][0-9.,e+-]+( \S+)?\z)"));
    QString text;
    for (QStringList cells : table) {
        for (QString& cell : cells) {
            cell.replace(breaks, " ");
            cell = cell.contains(figure) ? cell : spreadsheetText(cell);
        }
        text += cells.join(u'\t') + u'\n';
    }
    QGuiApplication::clipboard()->setText(text);
}

} // namespace pixelscope
