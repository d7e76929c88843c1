#include "ui/window/workbench.h"

#include "ui/kernel/kernel_panel.h"
#include "ui/operations/operation_panel.h"
#include "ui/subtraction/difference_panel.h"
#include "ui/widgets/code_field.h"
#include "ui/widgets/controls.h"
#include "ui/window/figures_tabs.h"

#include <QListView>
#include <QPainter>
#include <QSplitter>
#include <QStackedWidget>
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

/// The open documents with their thumbnails. Selecting two pairs them.
class ImageList : public QListView {
    Q_DECLARE_TR_FUNCTIONS(pixelscope::ImageList)

public:
    explicit ImageList(Library& library) : library_(library) {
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

protected:
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override {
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

private:
    void followLibrary() {
        following_ = true;
        if (const Document* current = library_.current()) {
            const QModelIndex index = library_.index(library_.rowOf(current->id()));
            if (!selectionModel()->isSelected(index)) {
                selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
            }
        }
        following_ = false;
    }

    DocumentId idAt(const QModelIndex& index) const {
        return library_.documents().at(static_cast<std::size_t>(index.row())).id();
    }

    Library& library_;
    bool following_ = false;
};

QWidget* welcomePage(const FileActions& actions) {
    auto* logo = new QLabel;
    logo->setPixmap(QIcon(":/pixelscope.svg").pixmap(96));
    logo->setAlignment(Qt::AlignCenter);
    QLabel* invitation = textLabel("welcome", Tr::tr("Drop images here, or start with a generated picture."));
    invitation->setAlignment(Qt::AlignCenter);
    QBoxLayout* page =
        column({Stretch(), logo, invitation,
                row({Stretch(), pushButton(actions.open), pushButton(actions.sample), Stretch()}), Stretch()});
    page->setSpacing(16);
    return holding(page);
}

/// Where there is no depth.
void projectAlongTime(Making& making) {
    if (const std::optional<Source>& first = making.inputs.front();
        making.operation.removedAxis && first && first->axes().size.z == 1 && first->axes().size.t > 1) {
        making.arguments.set("axis", 1);
    }
}

} // namespace

Workbench makeWorkbench(Session& session, const FileActions& fileActions) {
    auto* page = new QSplitter;
    auto* view = new ViewPanel(session);
    Library& library = session.library;
    auto* list = new ImageList(library);
    list->setContextMenuPolicy(Qt::ActionsContextMenu);
    list->addActions({fileActions.save, fileActions.reload, fileActions.close});

    auto* middle = new QStackedWidget;
    middle->addWidget(welcomePage(fileActions));
    middle->addWidget(view);
    // Connected before the panels are, so that a new image is drawn before their counting takes all the cores.
    QObject::connect(&library, &Library::currentChanged, page, [view, &library, middle] {
        if (library.current() == nullptr) {
            middle->setCurrentIndex(0);
        } else if (middle->currentWidget() != view) {
            middle->setCurrentWidget(view);
            view->viewer()->setFocus();
        }
        view->viewer()->repaint();
    });

    auto* steps = new Steps(session);
    steps->setParent(page);
    const FiguresTabs figures = makeFiguresTabs(session, *steps, view->viewer());
    QWidget* making = operationPanel(session, *steps, [](Making& planned) {
        showBothSigns(planned);
        projectAlongTime(planned);
    });
    page->addWidget(holding(column({list, making})));
    page->addWidget(middle);
    page->addWidget(figures.widget);

    page->setChildrenCollapsible(false);
    page->setStretchFactor(1, 1);
    page->setSizes({270, 700, 390});
    remember(page, "window/panels");

    auto* editor = figures.widget->findChild<KernelPanel*>();
    editor->edit(making->findChild<CodeField*>(), *steps);
    QObject::connect(editor, &KernelPanel::widthWanted, page, [page](int width) {
        const QList<int> sizes = page->sizes();
        const int more = std::max(0, std::min(width, (sizes[1] + sizes[2]) / 2) - sizes[2]);
        page->setSizes({sizes[0], sizes[1] - more, sizes[2] + more});
    });

    return {page, view, figures.exporting, making->actions() << nullptr << figures.repeating << fileActions.openCoarse,
            figures.analysing};
}

} // namespace pixelscope
