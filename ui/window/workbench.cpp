#include "ui/window/workbench.h"

#include "ui/histogram/histogram_panel.h"
#include "ui/histogram/region_field.h"
#include "ui/subtraction/difference_panel.h"
#include "ui/subtraction/subtraction_panel.h"
#include "ui/viewer/view_panel.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/remember.h"
#include "ui/widgets/theme.h"
#include "ui/window/file_actions.h"
#include "ui/window/image_list.h"

#include <QPushButton>
#include <QStackedWidget>
#include <QTabWidget>

namespace pixelscope {
namespace {

QWidget* welcomePage(const FileActions& actions) {
    auto* logo = new QLabel;
    logo->setPixmap(QIcon(":/pixelscope.svg").pixmap(96));
    logo->setAlignment(Qt::AlignCenter);
    QLabel* invitation = plainLabel("welcome");
    invitation->setText(Workbench::tr("Drop images here, or start with a generated picture."));
    invitation->setAlignment(Qt::AlignCenter);
    const auto buttonFor = [](QAction* action) {
        auto* button = new QPushButton(action->iconText());
        QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
        return button;
    };
    QBoxLayout* page =
        column({Stretch(), logo, invitation,
                row({Stretch(), buttonFor(actions.open), buttonFor(actions.sample), Stretch()}), Stretch()});
    page->setSpacing(16);
    return holding(page);
}

} // namespace

Workbench::Workbench(Session& session, Files& files, const FileActions& fileActions)
    : view_(new ViewPanel(session.library, files)),
      export_(new QAction(themedIcon("export"), tr("&Export Chart or Figures…"), this)) {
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

    auto* histogram = new HistogramPanel(session);
    auto* difference = new DifferencePanel(session);
    auto* figures = new QTabWidget;
    figures->setObjectName("figures");
    figures->addTab(histogram, tr("Histogram"));
    figures->addTab(difference, tr("Difference"));
    figures->setCornerWidget(toolButton(export_));
    addWidget(holding(column({row({new QLabel(tr("Region")), new RegionField(session)}), figures})));

    setChildrenCollapsible(false);
    setStretchFactor(1, 1);
    setSizes({270, 700, 390});
    remember(this, "window/panels");

    export_->setShortcut(Qt::CTRL | Qt::Key_E);
    export_->setEnabled(false);
    connect(export_, &QAction::triggered, this,
            [=] { figures->currentWidget() == histogram ? histogram->askAndExport() : difference->askAndExport(); });
    connect(subtraction, &SubtractionPanel::resultAdded, this, [=] { figures->setCurrentWidget(difference); });
    connect(difference, &DifferencePanel::pixelWanted, view_->viewer(), &Viewer::goTo);
    connect(&library, &Library::currentChanged, this, [this, &library, figures, histogram] {
        const Document* current = library.current();
        if (current == nullptr || !current->derivation) {
            figures->setCurrentWidget(histogram);
        }
        export_->setEnabled(current != nullptr);
    });
    filterActions_ = {subtraction->subtractAction(), nullptr, difference->goToWorstAction(),
                      difference->copyCommandAction(), fileActions.openCoarse};
}

} // namespace pixelscope
