#include "ui/window/figures_tabs.h"

#include "ui/histogram/histogram_panel.h"
#include "ui/histogram/region_field.h"
#include "ui/subtraction/difference_panel.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/controls.h"

#include <QTabWidget>

namespace pixelscope {
namespace {

/// From the most general to the most specific.
std::vector<FiguresPanel*> figuresPanels(Session& session) {
    return {new HistogramPanel(session), new DifferencePanel(session)};
}

} // namespace

FiguresTabs::FiguresTabs(Session& session)
    : panels_(figuresPanels(session)), tabs_(new QTabWidget),
      export_(makeAction(this, tr("&Export Chart or Figures…"), "export", {Qt::CTRL | Qt::Key_E})) {
    tabs_->setObjectName("figures");
    tabs_->setCornerWidget(toolButton(export_));
    for (FiguresPanel* panel : panels_) {
        tabs_->addTab(panel, panel->title());
        connect(panel, &FiguresPanel::pixelWanted, this, &FiguresTabs::pixelWanted);
    }
    setLayout(column({row({new QLabel(tr("Region")), new RegionField(session)}), tabs_}));
    layout()->setContentsMargins(6, 6, 6, 6);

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

QList<QAction*> FiguresTabs::menuActions() const {
    QList<QAction*> actions;
    for (const FiguresPanel* panel : panels_) {
        actions += panel->menuActions();
    }
    return actions;
}

FiguresPanel* FiguresTabs::shownPanel() const {
    return panels_.at(static_cast<std::size_t>(tabs_->currentIndex()));
}

void FiguresTabs::showPanelFor(const Document& document) {
    const auto suitable = std::find_if(panels_.rbegin(), panels_.rend(),
                                       [&](const FiguresPanel* panel) { return panel->suits(document); });
    tabs_->setCurrentWidget(suitable != panels_.rend() ? *suitable : panels_.front());
}

} // namespace pixelscope
