#include "ui/window/workbench.h"

#include "ui/kernel/kernel_panel.h"
#include "ui/operations/operation_panel.h"
#include "ui/subtraction/difference_panel.h"
#include "ui/widgets/code_field.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/settings.h"
#include "ui/window/figures_tabs.h"
#include "ui/window/image_list.h"
#include "ui/window/start_page.h"

#include <QPainter>
#include <QShortcut>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabWidget>

namespace pixelscope {
namespace {

/// Where there is no depth.
void projectAlongTime(Making& making) {
    if (const std::optional<Source>& first = making.inputs.front();
        making.operation.removedAxis && first && first->axes().size.z == 1 && first->axes().size.t > 1) {
        making.arguments.set("axis", 1);
    }
}

/// It fills the page, so that no figure can seem to be of it.
class Preview : public QWidget {
public:
    Preview() { setObjectName("preview"); }

    void set(const QString& name, const QImage& picture) {
        setAccessibleName(Tr::tr("Preview of %1, not measured. The file is being read.").arg(name));
        picture_ = picture;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), surroundColour);
        QRect fitted({}, picture_.size().scaled(size(), Qt::KeepAspectRatio));
        fitted.moveCenter(rect().center());
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(fitted, picture_);
        paintTitle(painter, rect(), accessibleName());
    }

private:
    QImage picture_;
};

/// While `enlarging` is on, the figures take the place of the list and most of the viewer's.
void enlargeFiguresWith(QAction* enlarging, QSplitter* panels) {
    QObject::connect(enlarging, &QAction::toggled, panels, [panels, usual = QList<int>()](bool on) mutable {
        usual = on ? panels->sizes() : usual;
        panels->widget(0)->setVisible(!on);
        panels->setSizes(on ? QList{0, panels->width() / 3, 2 * panels->width() / 3} : usual);
    });
}

} // namespace

Workbench makeWorkbench(Session& session, Files& files, const FileActions& fileActions) {
    auto* page = new QStackedWidget;
    auto* panels = new QSplitter;
    auto* view = new ViewPanel(session);
    Library& library = session.library;
    const ImageList list = makeImageList(library);
    list.widget->setContextMenuPolicy(Qt::ActionsContextMenu);
    list.widget->addActions({fileActions.save, fileActions.reload, fileActions.close});
    new QShortcut(Qt::Key_PageDown, view->viewer(), list.next, &QAction::trigger, Qt::WidgetShortcut);
    new QShortcut(Qt::Key_PageUp, view->viewer(), list.previous, &QAction::trigger, Qt::WidgetShortcut);

    // Connected before the panels are, so that a new image is drawn before their counting takes all the cores.
    QObject::connect(&library, &Library::currentChanged, page, [view, &library, page, panels] {
        if (library.current() == nullptr) {
            page->setCurrentIndex(0);
        } else if (page->currentWidget() != panels) {
            page->setCurrentWidget(panels);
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
    QWidget* form = scrolling(making);
    form->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    list.widget->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    list.widget->setMinimumHeight(100);
    panels->addWidget(holding(column({list.widget, form})));
    panels->addWidget(view);
    panels->addWidget(figures.widget);

    panels->setChildrenCollapsible(false);
    panels->setStretchFactor(1, 1);
    panels->setSizes({272, 684, 410});
    remember(panels, "window/panels");
    enlargeFiguresWith(figures.enlarging, panels);

    auto* editor = figures.widget->findChild<KernelPanel*>();
    editor->edit(making->findChild<CodeField*>(), *steps);
    QObject::connect(editor, &KernelPanel::widthWanted, panels, [panels](int width) {
        const QList<int> sizes = panels->sizes();
        const int more = std::max(0, std::min(width, (sizes[1] + sizes[2]) / 2) - sizes[2]);
        panels->setSizes({sizes[0], sizes[1] - more, sizes[2] + more});
    });

    auto* workspace = new Workspace(session, *steps, view, figures.widget->findChild<QTabWidget*>("figures"));
    page->addWidget(startPage(fileActions, files, workspace->reopenAction()));
    page->addWidget(panels);
    auto* preview = new Preview;
    page->addWidget(preview);
    QObject::connect(&files, &Files::previewChanged, page, [=, &library](const QString& name, const QImage& picture) {
        preview->set(name, picture);
        page->setCurrentIndex(!picture.isNull()              ? page->indexOf(preview)
                              : library.current() != nullptr ? page->indexOf(panels)
                                                             : 0);
    });
    return {page,
            view,
            workspace,
            figures.exporting,
            {list.next, list.previous, figures.enlarging},
            making->actions() << nullptr << figures.repeating << fileActions.openCoarse,
            figures.analysing};
}

} // namespace pixelscope
