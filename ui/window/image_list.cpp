#include "ui/window/image_list.h"

#include "ui/widgets/controls.h"

#include <QListView>
#include <QPainter>
#include <QSortFilterProxyModel>
#include <QStyledItemDelegate>

namespace pixelscope {
namespace {

class ChainOrder : public QSortFilterProxyModel {
public:
    ChainOrder(Library& library, QObject* parent) : QSortFilterProxyModel(parent), library_(library) {
        setSourceModel(&library);
        sort(0);
    }

    const Document& documentAt(const QModelIndex& index) const { return inLibrary(mapToSource(index)); }
    QModelIndex indexOf(DocumentId id) const { return mapFromSource(library_.index(library_.rowOf(id))); }

    /// How many of the documents that it hangs under are open, without a gap.
    int depthOf(const Document& document) const {
        const std::vector<DocumentId>& above = document.source.ancestors;
        const auto isClosed = [this](DocumentId id) { return library_.find(id) == nullptr; };
        return static_cast<int>(std::find_if(above.rbegin(), above.rend(), isClosed) - above.rbegin());
    }

protected:
    bool lessThan(const QModelIndex& left, const QModelIndex& right) const override {
        const auto lineOf = [this](const QModelIndex& index) {
            std::vector<DocumentId> line = inLibrary(index).source.ancestors;
            line.push_back(inLibrary(index).id());
            return line;
        };
        return lineOf(left) < lineOf(right);
    }

private:
    const Document& inLibrary(const QModelIndex& index) const {
        return library_.documents().at(static_cast<std::size_t>(index.row()));
    }

    const Library& library_;
};

/// Under its source, a result need not repeat that name.
QString stepName(const Document& result) {
    const Making& making = result.derivation->making;
    QStringList parts{making.operation.title};
    if (making.inputs.size() > 1 && making.inputs[1]) {
        parts << making.inputs[1]->label();
    }
    if (result.source.origin) {
        parts << result.source.placeText(result.source.page);
    }
    return (result.unsaved ? "• " : "") + parts.join(", ");
}

/// A thumbnail beside two lines: the name, and what it is or how it was made.
class DocumentDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {0, std::max(48, 2 * option.fontMetrics.height() + 10)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        option.widget->style()->drawControl(QStyle::CE_ItemViewItem, &option, painter, option.widget);
        const auto& order = *static_cast<const ChainOrder*>(index.model());
        const Document& document = order.documentAt(index);
        const int depth = order.depthOf(document);
        const QRect box(option.rect.left() + 4 + 12 * std::min(depth, 3), option.rect.top() + 4, 52,
                        option.rect.height() - 8);
        const auto thumbnail = index.data(Qt::DecorationRole).value<QImage>();
        QRect fitted({}, thumbnail.size().scaled(box.size(), Qt::KeepAspectRatio).expandedTo({2, 2}));
        fitted.moveCenter(box.center());
        painter->save();
        painter->setRenderHint(QPainter::SmoothPixmapTransform);
        painter->drawImage(fitted, thumbnail);

        const bool selected = option.state.testFlag(QStyle::State_Selected);
        // Without the focus, Windows has other colours for a selection.
        const auto group = option.state.testFlag(QStyle::State_Active) ? QPalette::Active : QPalette::Inactive;
        const QRect text(QPoint(box.right() + 8, box.top() + 2), option.rect.bottomRight() - QPoint(4, 6));
        const auto drawLine = [&](const QString& line, Qt::TextElideMode elide, Qt::Alignment where,
                                  QPalette::ColorRole colour) {
            painter->setPen(option.palette.color(group, selected ? QPalette::HighlightedText : colour));
            painter->drawText(text, static_cast<int>(where) | Qt::TextSingleLine,
                              option.fontMetrics.elidedText(line, elide, text.width()));
        };
        drawLine(depth > 0 ? stepName(document) : index.data().toString(), depth > 0 ? Qt::ElideRight : Qt::ElideMiddle,
                 Qt::AlignTop, QPalette::Text);
        drawLine(index.data(Library::DetailsRole).toString(), Qt::ElideRight, Qt::AlignBottom,
                 QPalette::PlaceholderText);
        painter->restore();
    }
};

class DocumentView : public QListView {
public:
    explicit DocumentView(Library& library) : library_(library) {
        setObjectName("images");
        setAccessibleName(Tr::tr("Images"));
        // Before the view's own connection: the selection that it moves off a closing row is not the user's doing.
        connect(&library, &Library::rowsAboutToBeRemoved, this, [this] { following_ = true; });
        setModel(order_ = new ChainOrder(library, this));
        setItemDelegate(new DocumentDelegate(this));
        setUniformItemSizes(true);
        setSelectionMode(ExtendedSelection);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        connect(&library, &Library::currentChanged, this, &DocumentView::followLibrary);
    }

    /// Past an end, it goes round.
    void step(int by) {
        if (const Document* current = library_.current()) {
            const int rows = order_->rowCount();
            const QModelIndex next = order_->index((order_->indexOf(current->id()).row() + by + rows) % rows, 0);
            selectionModel()->setCurrentIndex(next, QItemSelectionModel::ClearAndSelect);
        }
    }

protected:
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override {
        QListView::selectionChanged(selected, deselected);
        const std::vector<DocumentId> chosen = selectedIds();
        library_.setSelection(chosen);
        if (following_ || chosen.empty()) {
            return;
        }
        library_.setCurrent(chosen.front());
        if (chosen.size() == 2) {
            library_.setCompanion(chosen.back());
            Q_EMIT library_.paired(chosen.front(), chosen.back());
        }
    }

    void showEvent(QShowEvent* event) override {
        library_.setSelection(selectedIds());
        QListView::showEvent(event);
    }

    void hideEvent(QHideEvent* event) override {
        library_.setSelection({});
        QListView::hideEvent(event);
    }

private:
    std::vector<DocumentId> selectedIds() const {
        std::vector<DocumentId> ids;
        for (const QModelIndex& index : selectedIndexes()) {
            ids.push_back(order_->documentAt(index).id());
        }
        return ids;
    }

    void followLibrary() {
        following_ = true;
        if (const Document* current = library_.current()) {
            const QModelIndex index = order_->indexOf(current->id());
            if (!selectionModel()->isSelected(index)) {
                selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
            }
        }
        following_ = false;
    }

    Library& library_;
    ChainOrder* order_ = nullptr;
    bool following_ = false;
};

} // namespace

ImageList makeImageList(Library& library) {
    auto* view = new DocumentView(library);
    return {view, makeAction(view, Tr::tr("&Next Image"), {}, {Qt::CTRL | Qt::Key_PageDown}, [view] { view->step(1); }),
            makeAction(view, Tr::tr("P&revious Image"), {}, {Qt::CTRL | Qt::Key_PageUp}, [view] { view->step(-1); })};
}

} // namespace pixelscope
