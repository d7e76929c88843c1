#include "ui/viewer/view_panel.h"

#include "ui/session/exporting.h"
#include "ui/viewer/display_bar.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/controls.h"

#include <QActionGroup>
#include <QSpinBox>
#include <QStandardItemModel>

namespace pixelscope {

ViewPanel::ViewPanel(Session& session, Files& files)
    : library_(session.library), viewer_(new Viewer(library_)),
      saveView_(makeAction(this, tr("Save the &View as Shown…"))) {
    QLayout* arrangementBar = makeArrangementBar(files);
    displayBar_ = new DisplayBar(library_);
    setLayout(column({arrangementBar, viewer_, displayBar_}));
    layout()->setContentsMargins(0, 6, 0, 6);

    connect(saveView_, &QAction::triggered, this, [this, &session] {
        askAndExport(session, this, library_.current()->stem().translated() + "-view",
                     {{{"PNG", {"png"}}, [shown = viewer_->grab()] { return pngBytes(shown); }}});
    });
    connect(&library_, &Library::currentChanged, this, &ViewPanel::followLibrary);
    connect(&library_, &Library::companionChanged, this, &ViewPanel::followLibrary);
    followLibrary();
}

QList<QAction*> ViewPanel::menuActions() const {
    return actions_.all() + QList<QAction*>{nullptr} + displayBar_->menuActions();
}

QLayout* ViewPanel::makeArrangementBar(Files& files) {
    QBoxLayout* bar = row({});
    auto* group = new QActionGroup(this);
    const std::array arrangements{std::pair("single", tr("&Single")), std::pair("side-by-side", tr("Side &by Side")),
                                  std::pair("wipe", tr("&Wipe")), std::pair("flip", tr("Fli&p While Space Is Held"))};
    for (int index = 0; const auto& [icon, text] : arrangements) {
        const auto arrange = [this, index](bool) {
            viewer_->setArrangement(static_cast<Arrangement>(index));
            viewer_->setFocus();
        };
        bar->addWidget(toolButton(
            group->addAction(actions_.addToggle(icon, text, QStringLiteral("Alt+%1").arg(++index), arrange))));
    }
    group->actions().front()->setChecked(true);

    companion_ = comboBox(tr("The image to compare with"));
    companion_->setObjectName("companion");
    companion_->setPlaceholderText(tr("No second image"));
    listDocumentsIn(companion_, library_);
    connect(companion_, &QComboBox::activated, this,
            [this] { library_.setCompanion(DocumentId{companion_->currentData().toInt()}); });
    page_ = new QSpinBox;
    page_->setObjectName("page");
    page_->setAccessibleName(tr("Page"));
    page_->setPrefix(tr("Page") + u' ');
    page_->setKeyboardTracking(false);
    connect(page_, &QSpinBox::valueChanged, &files, &Files::reload);

    actions_.addSeparator();
    QAction* zoomOut = actions_.add("zoom-out", tr("Zoom &Out"), {QKeySequence::ZoomOut, Qt::Key_Minus},
                                    [this] { viewer_->zoomBy(0.5); });
    QAction* zoomIn = actions_.add("zoom-in", tr("Zoom &In"),
                                   {QKeySequence::ZoomIn, Qt::Key_Plus, Qt::Key_Equal, Qt::CTRL | Qt::Key_Equal},
                                   [this] { viewer_->zoomBy(2); });
    QAction* fit = actions_.add("fit", tr("&Fit"), {Qt::CTRL | Qt::Key_0}, [this] { viewer_->zoomToFit(); });
    QAction* actual = actions_.add("actual", tr("Actual Si&ze"), {Qt::CTRL | Qt::Key_1},
                                   [this] { viewer_->zoomBy(1 / viewer_->zoom()); });
    actions_.addSeparator();
    QAction* draw =
        actions_.addToggle("region", tr("&Draw Regions"), Qt::Key_R, [this](bool on) { viewer_->setDrawsRegions(on); });
    actions_.add({}, tr("C&lear Region"), {Qt::CTRL | Qt::SHIFT | Qt::Key_A}, [this] { library_.setRegion({}); });
    bar->addLayout(row({new QLabel(tr("against")), companion_, page_, toolButton(draw), toolButton(zoomOut),
                        toolButton(zoomIn), toolButton(fit), toolButton(actual)}));
    return bar;
}

void ViewPanel::followLibrary() {
    const Document* document = library_.current();
    actions_.setEnabled(document != nullptr);
    saveView_->setEnabled(document != nullptr);
    if (document == nullptr) {
        return;
    }
    for (int row = 0; const Document& other : library_.documents()) {
        static_cast<QStandardItemModel*>(companion_->model())->item(row++)->setEnabled(&other != document);
    }
    companion_->setCurrentIndex(library_.companion() != nullptr ? library_.rowOf(library_.companion()->id()) : -1);
    companion_->setEnabled(library_.companion() != nullptr);

    const QSignalBlocker notTheUser(page_);
    page_->setVisible(document->pageCount > 1);
    page_->setRange(1, document->pageCount);
    page_->setSuffix(" / " + QString::number(document->pageCount));
    page_->setValue(document->source.page);
}

} // namespace pixelscope
