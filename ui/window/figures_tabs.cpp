#include "ui/window/figures_tabs.h"

#include "core/jobs/batch.h"
#include "ui/histogram/histogram_panel.h"
#include "ui/kernel/kernel_panel.h"
#include "ui/measure/measure_panel.h"
#include "ui/scopes/scopes_panel.h"
#include "ui/session/exporting.h"
#include "ui/subtraction/difference_panel.h"
#include "ui/viewer/viewer.h"
#include "ui/widgets/controls.h"
#include "ui/window/info_panel.h"
#include "ui/window/result_panel.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QTabWidget>

namespace pixelscope {
namespace {

/// Shows the region as it is dragged, and takes a typed one.
class RegionField : public QLineEdit {
    Q_DECLARE_TR_FUNCTIONS(pixelscope::RegionField)

public:
    explicit RegionField(Session& session) : session_(session) {
        setObjectName("region");
        setAccessibleName(tr("Region"));
        setPlaceholderText(tr("Drag on the image, or type X,Y,W,H"));
        setClearButtonEnabled(true);
        connect(this, &QLineEdit::editingFinished, this, &RegionField::apply);
        connect(this, &QLineEdit::textEdited, this, [this](const QString& text) {
            if (text.isEmpty()) {
                session_.library.setRegion({});
            }
        });
        connect(&session.library, &Library::regionChanged, this, &RegionField::followLibrary);
        connect(&session.library, &Library::currentChanged, this, &RegionField::followLibrary);
        connect(&session.shapes, &ShapeSet::modeChanged, this, &RegionField::followLibrary);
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
        setEnabled(session_.library.current() != nullptr && !session_.shapes.active());
    }

    Session& session_;
};

/// Shows the tabs that suit the current document.
class PanelTabs : public QTabWidget {
    Q_DECLARE_TR_FUNCTIONS(pixelscope::PanelTabs)

public:
    PanelTabs(Session& session, Viewer* viewer)
        : panels_{histogramPanel(session), scopesPanel(session),     resultPanel(session), differencePanel(session),
                  measurePanel(session),   new KernelPanel(session), infoPanel(session)} {
        setObjectName("figures");
        for (FiguresPanel* panel : panels_) {
            addTab(panel, panel->windowTitle());
            connect(panel, &FiguresPanel::pixelWanted, viewer, &Viewer::goTo);
            connect(panel, &FiguresPanel::frontWanted, this, [this, panel] {
                setTabVisible(indexOf(panel), true);
                setCurrentWidget(panel);
            });
        }
        const Library& library = session.library;
        const auto followLibrary = [this, &library] {
            const Document* current = library.current();
            if (current == nullptr || !shownPanel()->suits(*current)) {
                setCurrentWidget(current != nullptr ? panelFor(*current) : panels_.front());
            }
            for (int index = 0; const FiguresPanel* panel : panels_) {
                const bool suits = index == 0 || (current != nullptr && panel->suits(*current));
                if (isTabVisible(index) != suits) {
                    setTabVisible(index, suits);
                }
                ++index;
            }
        };
        connect(&library, &Library::added, this, [this, &library](DocumentId id) {
            if (FiguresPanel* panel = panelFor(*library.find(id)); shownPanel()->isSpecific()) {
                setTabVisible(indexOf(panel), true);
                setCurrentWidget(panel);
            }
        });
        connect(&library, &Library::currentChanged, this, followLibrary);
        followLibrary();
    }

    const std::vector<FiguresPanel*>& panels() const { return panels_; }
    FiguresPanel* shownPanel() const { return static_cast<FiguresPanel*>(currentWidget()); }

    /// The most specific one.
    FiguresPanel* panelFor(const Document& document) const {
        return *std::find_if(panels_.rbegin(), panels_.rend(),
                             [&](const auto* one) { return one->isSpecific() && one->suits(document); });
    }

private:
    std::vector<FiguresPanel*> panels_; ///< the first suits every document
};

/// The command that repeats a result. Throws InputError.
QString commandOf(const Steps& steps, const Derivation& made, const Arguments& arguments) {
    const RecipeStep step = steps.stepOf(made.making, 0);
    const Source& first = *made.making.inputs.front();
    BatchRequest request{
        .operation = step.operation, .inputs = step.inputs, .pages = step.pages, .arguments = arguments};
    if (first.planes && made.making.takesStacks()) {
        request.pageRange = PageRange();
    }
    request.bands = first.ofBands ? Bands::All : Bands::Colours;
    request.output = request.inputs.front()->stem() += pathFromText(u'-' + request.operation.making->suffix + ".tif");
    return commandLineFor(request, made.device.id);
}

/// The document at the start of the chain.
const Document& originOf(const Library& library, const Document& document) {
    const Document* input =
        document.derivation ? library.find(document.derivation->making.inputs.front()->id) : nullptr;
    return input != nullptr ? originOf(library, *input) : document;
}

QList<QAction*> repeatingActions(Session& session, const Steps& steps, PanelTabs* tabs) {
    const Library& library = session.library;
    const auto recipe = [tabs, &library, &steps] {
        Recipe made = steps.recipeOf(*library.current());
        if (const std::optional<RecipeStep> closing = tabs->shownPanel()->closingStep()) {
            made.push_back(*closing);
        }
        if (made.empty()) {
            throw InputError(Tr::bilingual("There are no steps yet. Make a result, or draw shapes to measure."));
        }
        return made;
    };
    const auto action = [&](const QString& text, const QString& icon, const QList<QKeySequence>& keys,
                            const std::function<void()>& step) {
        return makeAction(tabs, text, icon, keys, [&session, step] { session.attempt(step); });
    };
    const QList<QAction*> actions{
        action(Tr::tr("Copy as Co&mmand"), "command", {Qt::CTRL | Qt::SHIFT | Qt::Key_C},
               [tabs, &session, &library, &steps] {
                   const Document& current = *library.current();
                   QGuiApplication::clipboard()->setText(
                       commandOf(steps, *current.derivation, tabs->panelFor(current)->arguments()));
                   Q_EMIT session.done(Tr::tr("The command is on the clipboard."));
               }),
        action(Tr::tr("Send the Steps to Batch"), "batch", {Qt::CTRL | Qt::Key_B},
               [&session, &library, recipe] {
                   Q_EMIT session.batchWanted(recipe(), originOf(library, *library.current()).source);
               }),
        action(Tr::tr("Save the Steps as a Recipe…"), {}, {},
               [tabs, &session, recipe] { saveRecipe(session, tabs, recipe()); })};
    const auto enable = [actions, &library] {
        for (QAction* each : actions) {
            each->setEnabled(library.current() != nullptr &&
                             (library.current()->derivation || each != actions.front()));
        }
    };
    QObject::connect(&library, &Library::currentChanged, tabs, enable);
    enable();
    return actions;
}

} // namespace

FiguresTabs makeFiguresTabs(Session& session, Steps& steps, Viewer* viewer) {
    auto* tabs = new PanelTabs(session, viewer);
    QAction* exporting = makeAction(tabs, Tr::tr("&Export Chart or Figures…"), "export", {Qt::CTRL | Qt::Key_E},
                                    [tabs] { tabs->shownPanel()->askAndExport(); });
    exporting->setEnabled(false);
    QObject::connect(&session.library, &Library::currentChanged, exporting,
                     [exporting, &session] { exporting->setEnabled(session.library.current() != nullptr); });
    const QList<QAction*> repeating = repeatingActions(session, steps, tabs);

    QList<QAction*> analysing;
    for (const FiguresPanel* panel : tabs->panels()) {
        steps.skipFiguresOf(panel->operation());
        if (!panel->actions().isEmpty()) {
            analysing << nullptr << panel->actions();
        }
    }
    QAction* enlarging = makeAction(tabs, Tr::tr("&Large Charts"), "enlarge", {Qt::Key_L});
    enlarging->setCheckable(true);
    QBoxLayout* top = row({new QLabel(Tr::tr("Region")), new RegionField(session), toolButton(repeating[1]),
                           toolButton(exporting), toolButton(enlarging)});
    return {holding(column({top, tabs})), exporting, enlarging, repeating, analysing};
}

} // namespace pixelscope
