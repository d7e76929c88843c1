#include "ui/window/image_list.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace pixelscope {
namespace {

/// A thumbnail beside two lines: the name, and what it is or how it was made.
class DocumentDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {0, std::max(48, 2 * option.fontMetrics.height() + 10)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        option.widget->style()->drawControl(QStyle::CE_ItemViewItem, &option, painter, option.widget);
        const QRect box(option.rect.left() + 4, option.rect.top() + 4, 52, option.rect.height() - 8);
        const auto thumbnail = index.data(Qt::DecorationRole).value<QImage>();
        QRect fitted({}, thumbnail.size().scaled(box.size(), Qt::KeepAspectRatio).expandedTo({2, 2}));
        fitted.moveCenter(box.center());
        painter->save();
        painter->setRenderHint(QPainter::SmoothPixmapTransform);
        painter->drawImage(fitted, thumbnail);

        const bool selected = option.state.testFlag(QStyle::State_Selected);
        const QRect text(QPoint(box.right() + 8, box.top() + 2), option.rect.bottomRight() - QPoint(4, 6));
        const auto drawLine = [&](int role, Qt::Alignment where, QPalette::ColorRole colour) {
            painter->setPen(option.palette.color(selected ? QPalette::HighlightedText : colour));
            painter->drawText(
                text, static_cast<int>(where) | Qt::TextSingleLine,
                option.fontMetrics.elidedText(index.data(role).toString(), Qt::ElideMiddle, text.width()));
        };
        drawLine(Qt::DisplayRole, Qt::AlignTop, QPalette::Text);
        drawLine(Library::DetailsRole, Qt::AlignBottom, QPalette::PlaceholderText);
        painter->restore();
    }
};

} // namespace

ImageList::ImageList(Library& library) : library_(library) {
    setObjectName("images");
    setAccessibleName(tr("Images"));
    // Before the view's own connection: the selection that it moves off a closing row is not the user's doing.
    connect(&library, &Library::rowsAboutToBeRemoved, this, [this] { following_ = true; });
    setModel(&library);
    setItemDelegate(new DocumentDelegate(this));
    setUniformItemSizes(true);
    setSelectionMode(ExtendedSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&library, &Library::currentChanged, this, &ImageList::followLibrary);
}

DocumentId ImageList::idAt(const QModelIndex& index) const {
    return library_.documents().at(static_cast<std::size_t>(index.row())).id();
}

void ImageList::followLibrary() {
    following_ = true;
    if (const Document* current = library_.current()) {
        const QModelIndex index = library_.index(library_.rowOf(current->id()));
        if (!selectionModel()->isSelected(index)) {
            selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
        }
    }
    following_ = false;
}

void ImageList::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QListView::selectionChanged(selected, deselected);
    const QModelIndexList chosen = selectedIndexes();
    if (following_ || chosen.isEmpty()) {
        return;
    }
    library_.setCurrent(idAt(chosen.front()));
    if (chosen.size() == 2) {
        library_.setCompanion(idAt(chosen.back()));
        Q_EMIT library_.paired(idAt(chosen.front()), idAt(chosen.back()));
    }
}

} // namespace pixelscope
