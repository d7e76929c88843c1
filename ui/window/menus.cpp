#include "ui/window/menus.h"

#include "core/support/message.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text_table.h"
#include "ui/widgets/theme.h"
#include "ui/window/manual.h"

#include <QActionGroup>
#include <QDialog>
#include <QDialogButtonBox>
#include <QMainWindow>
#include <QMenuBar>
#include <QSettings>
#include <QToolBar>

namespace pixelscope {
namespace {

/// Every shortcut in the menus, and the gestures that no menu shows.
void showShortcuts(const QMenuBar* menus, QWidget* parent) {
    Table table{QStringList(2),
                {Tr::tr("Draw a region"), Tr::tr("Shift+drag, or drag while the whole image shows")},
                {Tr::tr("Pan"), Tr::tr("Drag, or the arrow keys")},
                {Tr::tr("Zoom about the pointer"), Tr::tr("Wheel")},
                {Tr::tr("In the viewer: next and previous image"), "PgDown, PgUp"},
                {Tr::tr("Show the second image"), Tr::tr("Hold Space")},
                {Tr::tr("Move the wipe"), "Shift+← →"},
                {Tr::tr("Move the selected shape"), "← → ↑ ↓"},
                {Tr::tr("Pair two images"), Tr::tr("Ctrl+click in the list")},
                {Tr::tr("In a chart: step, zoom, reset"), "← →, ↑ ↓, Home"}};
    for (const QAction* menu : menus->actions()) {
        for (const QAction* action : menu->menu()->actions()) {
            if (!action->shortcut().isEmpty()) {
                table.push_back(
                    {withoutMnemonic(action->text()), action->shortcut().toString(QKeySequence::NativeText)});
            }
        }
    }
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Shortcuts"));
    auto* list = new TextTable("shortcuts", dialog->windowTitle(), TextTable::Fit::Scrolling);
    list->setTable(table);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    dialog->setLayout(column({list, buttons}));
    dialog->resize(680, 600);
    dialog->show();
}

void showAbout(QWidget* parent) {
    QMessageBox::about(
        parent, {},
        "Pixelscope " PIXELSCOPE_VERSION "\n\n" +
            Tr::tr("Measures, corrects and compares images exactly, on any OpenCL device.") + "\n\n" +
            Tr::tr("Free software under the GNU GPL, version 3 or later. The translations are model-translated."));
}

/// Every device of every platform. One that cannot be used may be picked too, so that the user learns why.
QWidget* devicePicker(DeviceHub& hub) {
    QComboBox* box = comboBox(Tr::tr("Device"));
    box->setObjectName("device");
    box->setMaximumWidth(380);
    const auto followHub = [box, &hub] {
        box->clear();
        for (const DeviceInfo& device : hub.list().devices) {
            const bool native = device.type == DeviceType::Native;
            const QString origin = device.isOpenCl() ? device.platform
                                   : native          ? Tr::tr("all cores, built in")
                                                     : Tr::tr("one core, for checking");
            const QString about =
                !device.usable()    ? device.problem.translated()
                : device.isOpenCl() ? Tr::tr("A device of the OpenCL platform %1.").arg(device.platform)
                : native ? Tr::tr("Pixelscope's own engine, on every core of the processor. It needs no driver.")
                         : Tr::tr("The plain, slow code that defines the right result.");
            box->addItem(device.label() + " · " + origin, device.id);
            box->setItemData(box->count() - 1, plainToolTip(about), Qt::ToolTipRole);
            if (!device.usable()) {
                // An item keeps its colour when the theme changes, so it must suit both.
                box->setItemData(box->count() - 1, QBrush(Qt::darkGray), Qt::ForegroundRole);
            }
        }
        box->setCurrentIndex(box->findData(hub.current().id));
        box->setToolTip(box->currentData(Qt::ToolTipRole).toString());
        box->view()->setMinimumWidth(box->view()->sizeHintForColumn(0) + 24);
    };
    QObject::connect(box, &QComboBox::activated, box, [box, &hub] { hub.choose(box->currentData().toString()); });
    QObject::connect(&hub, &DeviceHub::listChanged, box, followHub);
    QObject::connect(&hub, &DeviceHub::currentChanged, box, followHub);
    followHub();
    QBoxLayout* layout = row({Stretch(), new QLabel(Tr::tr("Device")), box});
    layout->setStretchFactor(box, 1);
    QWidget* picker = holding(layout, 0);
    layout->setContentsMargins(6, 0, 4, 0);
    picker->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    return picker;
}

/// A menu of which one entry is ticked: the one whose value is stored under `key`.
void addChoices(QMenu* menu, const QString& key, const QStringList& values, const QStringList& texts,
                const std::function<void()>& changed) {
    auto* group = new QActionGroup(menu);
    const qsizetype stored = std::max<qsizetype>(0, values.indexOf(QSettings().value(key).toString()));
    for (qsizetype index = 0; index < values.size(); ++index) {
        QAction* action = group->addAction(menu->addAction(texts[index], menu, [key, value = values[index], changed] {
            QSettings().setValue(key, value);
            changed();
        }));
        action->setCheckable(true);
        action->setChecked(index == stored);
    }
}

/// Adds the Theme and Language submenus, and applies the remembered theme.
void addPreferenceMenus(QMenu* menu, Session& session) {
    const QStringList themes{"system", "light", "dark"};
    const auto applyStoredTheme = [themes] {
        applyTheme(
            static_cast<Theme>(std::max<qsizetype>(0, themes.indexOf(QSettings().value("window/theme").toString()))));
    };
    addChoices(menu->addMenu(Tr::tr("&Theme")), "window/theme", themes,
               {Tr::tr("As the System"), Tr::tr("Light"), Tr::tr("Dark")}, applyStoredTheme);
    applyStoredTheme();

    QStringList names{Tr::tr("As the System")};
    for (const QString& code : languageCodes()) {
        names << (code == "en" ? "English" : QLocale(code).nativeLanguageName());
    }
    addChoices(menu->addMenu(Tr::tr("Lan&guage")), "window/language", QStringList{QString()} + languageCodes(), names,
               [&session] {
                   // Said in the new language, which the user presumably reads.
                   const Language next(chosenLanguage());
                   Q_EMIT session.notice(Tr::tr("The language changes at the next start."));
               });
}

} // namespace

QString chosenLanguage() {
    return QSettings().value("window/language").toString();
}

void addMenusAndToolBar(QMainWindow& window, Session& session, const FileActions& files, const Workbench& workbench,
                        const Pages& pages, QAction* cancel) {
    QMenuBar* bar = window.menuBar();
    const ViewPanel& viewPanel = *workbench.view;

    QMenu* file = bar->addMenu(Tr::tr("&File"));
    file->addAction(files.open);
    QMenu* recent = file->addMenu(Tr::tr("Open Recen&t"));
    QObject::connect(recent, &QMenu::aboutToShow, &files, [&files, recent] { files.fillWithRecent(recent); });
    addEntries(file, {workbench.workspace->reopenAction(), files.sample, files.reload, nullptr, files.save,
                      files.savePlane, files.saveCoarse, viewPanel.saveViewAction(), workbench.exportFigures,
                      files.jpegQuality, nullptr, files.close});
    file->addAction(Tr::tr("&Quit"), Qt::CTRL | Qt::Key_Q, &window, &QWidget::close);

    QAction* undo = session.history.createUndoAction(&window);
    QAction* redo = session.history.createRedoAction(&window);
    undo->setShortcut(Qt::CTRL | Qt::Key_Z);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    addEntries(bar->addMenu(Tr::tr("&Edit")), {undo, redo, nullptr, files.copy, files.paste});

    QMenu* view = bar->addMenu(Tr::tr("&View"));
    addEntries(view, QList{pages.images} + workbench.viewActions + QList<QAction*>{nullptr} + viewPanel.menuActions());
    view->addSeparator();
    addPreferenceMenus(view, session);

    addEntries(bar->addMenu(Tr::tr("Fi&lter")),
               workbench.filterActions + QList<QAction*>{nullptr, pages.batch, cancel});
    addEntries(bar->addMenu(Tr::tr("&Analyse")), QList{pages.diff, pages.diffOfOpenImages} + workbench.analyseActions);
    addEntries(bar->addMenu(Tr::tr("&Devices")), {pages.compare, pages.doctor});

    QMenu* help = bar->addMenu(Tr::tr("&Help"));
    help->addAction(Tr::tr("&Manual"), Qt::SHIFT | Qt::Key_F1, &window, [&window] { showManual(&window); });
    help->addAction(Tr::tr("&Shortcuts"), Qt::Key_F1, &window, [bar, &window] { showShortcuts(bar, &window); });
    help->addAction(Tr::tr("&About Pixelscope"), &window, [&window] { showAbout(&window); });

    QToolBar* tools = window.addToolBar(QString());
    tools->setMovable(false);
    tools->setIconSize({18, 18});
    tools->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    for (QAction* action : {files.open, files.save}) {
        action->setPriority(QAction::LowPriority); // the icon alone
        tools->addAction(action);
    }
    tools->addSeparator();
    tools->addActions({pages.images, pages.batch, pages.diff, pages.compare, pages.doctor});
    tools->addWidget(devicePicker(session.devices));
}

} // namespace pixelscope
