#pragma once

#include "core/support/report.h"

#include <QTableWidget>

namespace pixelscope {

/// Puts it on the clipboard, ready for a spreadsheet.
void copyTable(const Table& table);

/// Shows a Table, read-only. Copy takes the selected rows, or all, ready for a spreadsheet.
class TextTable : public QTableWidget {
    Q_OBJECT

public:
    enum class Fit {
        Compact, ///< as tall as its rows, its columns sharing the width
        Scrolling,
    };
    TextTable(const QString& objectName, const QString& accessibleName, Fit fit);

    /// Headings that are all empty are hidden.
    void setTable(const Table& table);
    /// Fits the columns only now and then; call fitColumns after the last row.
    void appendRow(const QStringList& cells);
    void fitColumns();
    void emphasiseRow(int row);
    void copyAll();
    /// Shown while there are no rows.
    void setPlaceholder(const QString& text) { placeholder_ = text; }

    /// A click on a heading sorts, with numbers by their values.
    void setSortable();
    /// How many rows were added before the one that is now in this place.
    int addedIndex(int row) const { return item(row, 0)->data(Qt::UserRole).toInt(); }
    void selectAdded(int index);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {70, 44}; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    int sizeHintForColumn(int column) const override;

private:
    void setRow(int row, const QStringList& cells);
    void copy() const;

    Fit fit_;
    QString placeholder_;
};

} // namespace pixelscope
