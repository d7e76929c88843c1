#include "ui/window/workbench.h"

#include "ui/subtraction/subtraction_panel.h"
#include "ui/viewer/view_panel.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/remember.h"
#include "ui/window/figures_tabs.h"
#include "ui/window/file_actions.h"
#include "ui/window/image_list.h"

#include <QStackedWidget>

namespace pixelscope {
namespace {

QWidget* welcomePage(const FileActions& actions) {
    auto* logo = new QLabel;
    logo->setPixmap(QIcon(":/pixelscope.svg").pixmap(96));
    logo->setAlignment(Qt::AlignCenter);
    QLabel* invitation = plainLabel("welcome");
    invitation->setText(Workbench::tr("Drop images here, or start with a generated picture."));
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

    figures_ = new FiguresTabs(session);
    addWidget(figures_);
    connect(figures_, &FiguresTabs::pixelWanted, view_->viewer(), &Viewer::goTo);

    setChildrenCollapsible(false);
    setStretchFactor(1, 1);
    setSizes({270, 700, 390});
    remember(this, "window/panels");

    filterActions_ = QList<QAction*>{subtraction->subtractAction(), nullptr} + figures_->menuActions() +
                     QList<QAction*>{fileActions.openCoarse};
}

} // namespace pixelscope
