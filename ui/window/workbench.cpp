#include "ui/window/workbench.h"

#include "core/image/layout.h"
#include "core/jobs/batch.h"
#include "ui/histogram/histogram_panel.h"
#include "ui/operations/operation_panel.h"
#include "ui/session/exporting.h"
#include "ui/subtraction/difference_panel.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text_table.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QListView>
#include <QPainter>
#include <QSplitter>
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
        session_.attempt([&] {
            const std::optional<Region> region = parseRegion(text());
            if (!region) {
                throw InputError(Tr::bilingual("A region is four whole numbers, X,Y,W,H, such as 10,20,300,200."));
            }
            session_.library.setRegion(checkedRegion(region, document->image().layout()));
        });
    }

    void followLibrary() {
        const auto& region = session_.library.region();
        setText(region ? regionText(*region) : QString());
        setEnabled(session_.library.current() != nullptr);
    }

    Session& session_;
};

/// The figures that came with a result whose operation has no panel of its own.
class ResultPanel : public FiguresPanel {
    Q_DECLARE_TR_FUNCTIONS(pixelscope::ResultPanel)

public:
    explicit ResultPanel(Session& session) : FiguresPanel(session, tr("Result")) {
        QLabel* method = plainLabel("result/method");
        auto* table = new TextTable("result/figures", windowTitle(), TextTable::Fit::Compact);
        setContents(this, column({method, headingLabel(regionParameter().unsetTitle), table, Stretch()}), {6, 6, 6, 6});
        connect(&session.library, &Library::currentChanged, this, [this, method, table] {
            Table rows{QStringList(2)};
            const bool any = current() != nullptr && suits(*current());
            if (any) {
                std::ranges::copy(current()->derivation->result.figures->table(), std::back_inserter(rows));
                rows.front().resize(rows.back().size());
            }
            method->setText(any ? current()->derivation->description() : QString());
            table->setTable(rows);
        });
    }

    bool suits(const Document& document) const override {
        return document.derivation && document.derivation->result.figures;
    }

    void askAndExport() override {
        const Derivation& made = *current()->derivation;
        askAndExportRecord(session_, this, made.recipe.operation.name, made.recipe.operation,
                           recordOf(made.recipe.inputs, made.result, made.device));
    }
};

/// The command that repeats the current result. Throws InputError.
QString commandOf(const Library& library, const Arguments& arguments) {
    const Derivation& made = *library.current()->derivation;
    BatchRequest request{.operation = made.recipe.operation, .inputs = {}, .arguments = arguments};
    for (std::optional<Source> input : made.recipe.inputs) {
        // An input that was a result may have been saved since.
        if (const Document* open = input ? library.find(input->id) : nullptr;
            open != nullptr && open->image().isCopyOf(input->picture.image)) {
            input = open->source;
        }
        if (input && !input->path) {
            throw InputError(
                Tr::bilingual("%1 is in no file yet. Save it, and a command can name it.").arg(input->name));
        }
        request.inputs.push_back(input ? input->path : std::nullopt);
        request.pages.push_back(input ? input->page : 1);
    }
    request.output = request.inputs.front()->stem() += pathFromText(u'-' + request.operation.making->suffix + ".tif");
    return commandLineFor(request, made.device.id);
}

/// A tab for each kind of figures. Its actions are those of the Filter menu.
class FiguresTabs : public QTabWidget {
    Q_DECLARE_TR_FUNCTIONS(pixelscope::FiguresTabs)

public:
    FiguresTabs(Session& session, Viewer* viewer, QAction* exporting)
        : panels_{histogramPanel(session), differencePanel(session), new ResultPanel(session)} {
        QAction* command = makeAction(this, tr("Copy as Co&mmand"), "command", {Qt::CTRL | Qt::SHIFT | Qt::Key_C});
        setObjectName("figures");
        setCornerWidget(holding(row({toolButton(command), toolButton(exporting)}), 0));
        for (FiguresPanel* panel : panels_) {
            addTab(panel, panel->windowTitle());
            addActions(panel->actions());
            connect(panel, &FiguresPanel::pixelWanted, viewer, &Viewer::goTo);
        }
        addAction(command);

        const Library& library = session.library;
        connect(exporting, &QAction::triggered, this, [this] { shownPanel()->askAndExport(); });
        connect(command, &QAction::triggered, this, [this, &session, &library] {
            session.attempt([&] {
                QGuiApplication::clipboard()->setText(commandOf(library, panelFor(*library.current())->arguments()));
                Q_EMIT session.done(tr("The command is on the clipboard."));
            });
        });
        const auto followLibrary = [=, this, &library] {
            const Document* current = library.current();
            exporting->setEnabled(current != nullptr);
            command->setEnabled(current != nullptr && current->derivation);
            if (current == nullptr || !shownPanel()->suits(*current)) {
                setCurrentWidget(current != nullptr ? panelFor(*current) : panels_.front());
            }
            setTabVisible(count() - 1, current != nullptr && panels_.back()->suits(*current));
        };
        connect(&library, &Library::added, this,
                [this, &library] { setCurrentWidget(panelFor(library.documents().back())); });
        connect(&library, &Library::currentChanged, this, followLibrary);
        followLibrary();
    }

    QStringList operations() const {
        QStringList names;
        std::ranges::transform(panels_, std::back_inserter(names), &FiguresPanel::operation);
        return names;
    }

private:
    FiguresPanel* shownPanel() const { return static_cast<FiguresPanel*>(currentWidget()); }

    /// The most specific one.
    FiguresPanel* panelFor(const Document& document) const {
        return *std::find_if(panels_.rbegin(), panels_.rend(), [&](const auto* one) { return one->suits(document); });
    }

    std::vector<FiguresPanel*> panels_; ///< the first suits every document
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

} // namespace

Workbench makeWorkbench(Session& session, Files& files, const FileActions& fileActions) {
    auto* page = new QSplitter;
    auto* view = new ViewPanel(session, files);
    QAction* exporting = makeAction(page, Tr::tr("&Export Chart or Figures…"), "export", {Qt::CTRL | Qt::Key_E});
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

    auto* figures = new FiguresTabs(session, view->viewer(), exporting);
    QWidget* making = operationPanel(session, figures->operations());
    page->addWidget(holding(column({list, making})));
    page->addWidget(middle);
    page->addWidget(holding(column({row({new QLabel(Tr::tr("Region")), new RegionField(session)}), figures})));

    page->setChildrenCollapsible(false);
    page->setStretchFactor(1, 1);
    page->setSizes({270, 700, 390});
    remember(page, "window/panels");

    return {page, view, exporting, making->actions() << nullptr << figures->actions() << fileActions.openCoarse};
}

} // namespace pixelscope
