#include "ui/window/workbench.h"

#include "core/image/text.h"
#include "ui/histogram/histogram_panel.h"
#include "ui/subtraction/difference_panel.h"
#include "ui/subtraction/subtraction_panel.h"
#include "ui/viewer/view_panel.h"
#include "ui/widgets/controls.h"
#include "ui/window/file_actions.h"

#include <QLineEdit>
#include <QListView>
#include <QPainter>
#include <QStackedWidget>
#include <QStyledItemDelegate>
#include <QTabWidget>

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

/// Shows the region as it is dragged, and takes a typed one.
class RegionField : public QLineEdit {
    Q_DECLARE_TR_FUNCTIONS(pixelscope::RegionField)

public:
    explicit RegionField(Session& session) : session_(session) {
        setObjectName("region");
        setAccessibleName(tr("Region"));
        setPlaceholderText(tr("Whole image. Drag on it, or type X,Y,W,H"));
        setClearButtonEnabled(true);
        connect(this, &QLineEdit::editingFinished, this, &RegionField::apply);
        connect(this, &QLineEdit::textEdited, this, [this](const QString& text) {
            if (text.isEmpty()) {
                session_.library.setRegion({});
            }
        });
        connect(&session.library, &Library::regionChanged, this, &RegionField::followLibrary);
        connect(&session.library, &Library::currentChanged, this, &RegionField::followLibrary);
        followLibrary();
    }

private:
    void apply() {
        const Document* document = session_.library.current();
        if (document == nullptr || !isModified() || text().isEmpty()) {
            return;
        }
        setModified(false);
        try {
            const std::optional<Region> region = parseRegion(text());
            if (!region) {
                throw InputError(Tr::bilingual("A region is four whole numbers, X,Y,W,H, such as 10,20,300,200."));
            }
            session_.library.setRegion(checkedRegion(region, document->image().layout()));
        } catch (const InputError& error) {
            Q_EMIT session_.problem(error.message().translated());
        }
    }

    void followLibrary() {
        const auto& region = session_.library.region();
        setText(region ? regionText(*region) : QString());
        setEnabled(session_.library.current() != nullptr);
    }

    Session& session_;
};

/// From the most general to the most specific.
std::vector<FiguresPanel*> figuresPanels(Session& session) {
    return {new HistogramPanel(session), new DifferencePanel(session)};
}

/// The region's field over a tab for each operation's figures.
class FiguresTabs : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(pixelscope::FiguresTabs)

public:
    FiguresTabs(Session& session, Viewer* viewer)
        : panels_(figuresPanels(session)), tabs_(new QTabWidget),
          export_(makeAction(this, tr("&Export Chart or Figures…"), "export", {Qt::CTRL | Qt::Key_E})) {
        tabs_->setObjectName("figures");
        tabs_->setCornerWidget(toolButton(export_));
        for (FiguresPanel* panel : panels_) {
            tabs_->addTab(panel, panel->title());
            connect(panel, &FiguresPanel::pixelWanted, viewer, &Viewer::goTo);
        }
        setContents(this, column({row({new QLabel(tr("Region")), new RegionField(session)}), tabs_}), {6, 6, 6, 6});

        const Library& library = session.library;
        export_->setEnabled(false);
        connect(export_, &QAction::triggered, this, [this] { shownPanel()->askAndExport(); });
        connect(&library, &Library::added, this, [this, &library] { showPanelFor(library.documents().back()); });
        connect(&library, &Library::currentChanged, this, [this, &library] {
            const Document* current = library.current();
            export_->setEnabled(current != nullptr);
            if (current == nullptr) {
                tabs_->setCurrentIndex(0);
            } else if (!shownPanel()->suits(*current)) {
                showPanelFor(*current);
            }
        });
    }

    QAction* exportAction() const { return export_; }
    QList<QAction*> menuActions() const {
        QList<QAction*> actions;
        for (const FiguresPanel* panel : panels_) {
            actions += panel->menuActions();
        }
        return actions;
    }

private:
    FiguresPanel* shownPanel() const { return panels_.at(static_cast<std::size_t>(tabs_->currentIndex())); }

    /// The most specific one, which is the last.
    void showPanelFor(const Document& document) {
        const auto suitable = std::find_if(panels_.rbegin(), panels_.rend(),
                                           [&](const FiguresPanel* panel) { return panel->suits(document); });
        tabs_->setCurrentWidget(suitable != panels_.rend() ? *suitable : panels_.front());
    }

    std::vector<FiguresPanel*> panels_;
    QTabWidget* tabs_;
    QAction* export_;
};

QWidget* welcomePage(const FileActions& actions) {
    auto* logo = new QLabel;
    logo->setPixmap(QIcon(":/pixelscope.svg").pixmap(96));
    logo->setAlignment(Qt::AlignCenter);
    QLabel* invitation = textLabel("welcome", Workbench::tr("Drop images here, or start with a generated picture."));
    invitation->setAlignment(Qt::AlignCenter);
    QBoxLayout* page =
        column({Stretch(), logo, invitation,
                row({Stretch(), pushButton(actions.open), pushButton(actions.sample), Stretch()}), Stretch()});
    page->setSpacing(16);
    return holding(page);
}

} // namespace

Workbench::Workbench(Session& session, Files& files, const FileActions& fileActions)
    : view_(new ViewPanel(session, files)) {
    Library& library = session.library;
    auto* list = new ImageList(library);
    list->setContextMenuPolicy(Qt::ActionsContextMenu);
    list->addActions({fileActions.save, fileActions.reload, fileActions.close});
    auto* subtraction = new SubtractionPanel(session);
    addWidget(holding(column({list, subtraction})));

    auto* middle = new QStackedWidget;
    middle->addWidget(welcomePage(fileActions));
    middle->addWidget(view_);
    addWidget(middle);
    // Connected before the panels are, so that a new image is drawn before their counting takes all the cores.
    connect(&library, &Library::currentChanged, this, [this, &library, middle] {
        if (library.current() == nullptr) {
            middle->setCurrentIndex(0);
        } else if (middle->currentWidget() != view_) {
            middle->setCurrentWidget(view_);
            view_->viewer()->setFocus();
        }
        view_->viewer()->repaint();
    });

    auto* figures = new FiguresTabs(session, view_->viewer());
    addWidget(figures);
    export_ = figures->exportAction();

    setChildrenCollapsible(false);
    setStretchFactor(1, 1);
    setSizes({270, 700, 390});
    remember(this, "window/panels");

    filterActions_ = QList<QAction*>{subtraction->subtractAction(), nullptr} + figures->menuActions() +
                     QList<QAction*>{fileActions.openCoarse};
}

} // namespace pixelscope
