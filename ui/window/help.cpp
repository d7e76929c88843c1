#include "ui/window/help.h"

#include "core/report/table.h"
#include "core/support/tr.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text_table.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QMenuBar>
#include <QMessageBox>

namespace pixelscope {

void showShortcuts(const QMenuBar* menus, QWidget* parent) {
    Table table{QStringList(2),
                {Tr::tr("Draw a region"), Tr::tr("Shift+drag, or drag while the whole image shows")},
                {Tr::tr("Pan"), Tr::tr("Drag, or the arrow keys")},
                {Tr::tr("Zoom about the pointer"), Tr::tr("Wheel")},
                {Tr::tr("Show the second image"), Tr::tr("Hold Space")},
                {Tr::tr("Move the wipe"), "Shift+← →"},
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
            Tr::tr("Exact histograms and cross-scale subtraction on any OpenCL device.") + "\n\n" +
            Tr::tr("Free software under the GNU GPL, version 3 or later. The translations are model-translated."));
}

} // namespace pixelscope
