#include "tests/window/bench.h"

#include <QAbstractProxyModel>
#include <QApplication>
#include <QFileDialog>
#include <QLabel>
#include <QListView>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QTableWidget>

#include <numeric>

namespace pixelscope::test {

DeviceList withMissingDevices(const Progress& /*progress*/) {
    DeviceList list{builtInDevices().devices, {}};
    for (int units = 1; const char* name : {"lost", "gone"}) {
        DeviceInfo device;
        device.id = device.name = name;
        device.platform = "Missing";
        device.type = DeviceType::Gpu;
        device.computeUnits = units++;
        list.devices.insert(list.devices.begin(), device);
    }
    return list;
}

Image rampImage(int width, int height) {
    Canvas canvas({width, height});
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            canvas.row<std::uint8_t>(y)[x] = static_cast<std::uint8_t>(x + 2 * y);
        }
    }
    return canvas.image();
}

QByteArray twoPages() {
    QByteArray tiff = QByteArray::fromHex("49492a000a0000000709");
    for (const char* pixelAndNext :
         {"08000000 170104000100000001000000 58000000", "09000000 170104000100000001000000 00000000"}) {
        tiff += QByteArray::fromHex(
            QByteArray("0600 000103000100000001000000 010103000100000001000000 020103000100000008000000"
                       "060103000100000001000000 1101040001000000") +
            pixelAndNext);
    }
    return tiff;
}

Stack rampStack(int width, int height, const Axes& axes) {
    std::vector<Picture> planes;
    for (int page = 1; page <= axes.pageCount(); ++page) {
        const Position at = axes.positionOf(page);
        Canvas canvas({width, height, 1, SampleType::U16});
        for (int y = 0; y < height; ++y) {
            std::iota(canvas.row<std::uint16_t>(y), canvas.row<std::uint16_t>(y) + width,
                      1000 * at.c + 100 * at.t + 10 * at.z);
        }
        planes.push_back({.image = canvas.image(), .pixelSize = PixelSize{0.5, 0.5, 2, "µm"}});
    }
    return stackOf(planes, axes);
}

Bench::Bench(Discover discover, Settings settings) {
    if (settings == Settings::Fresh) {
        QSettings().clear();
    }
    window_ = std::make_unique<MainWindow>(std::move(discover));
    window_->resize(1366, 768);
    window_->show();
    if (!QTest::qWaitForWindowActive(window_.get())) {
        qFatal("The window does not become active");
    }
    settle();
}

void Bench::settle() {
    if (!QTest::qWaitFor([&] { return window_->session().activity.foremost() == nullptr; }, 120'000)) {
        qFatal("The window's work does not end");
    }
    QTest::qWait(0);
}

void Bench::chooseOpenCl() {
    DeviceHub& hub = window_->session().devices;
    const std::vector<DeviceInfo> all = hub.list().devices;
    if (const auto found = std::ranges::find_if(all, &DeviceInfo::isOpenCl); found != all.end()) {
        hub.choose(found->id);
        settle();
    }
}

void Bench::open(const QString& name, const Picture& picture) {
    drop({write(name, picture)});
}

void Bench::open(const QString& name, const Stack& stack) {
    saveStack(stack, path(name));
    drop({path(name)});
}

void Bench::drop(const std::vector<Path>& paths) {
    QList<QUrl> urls;
    std::ranges::transform(paths, std::back_inserter(urls),
                           [](const Path& file) { return QUrl::fromLocalFile(displayText(file)); });
    QMimeData data;
    data.setUrls(urls);
    QDragEnterEvent enter({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent dropped({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window_.get(), &enter);
    QApplication::sendEvent(window_.get(), &dropped);
    settle();
}

void Bench::press(const QKeySequence& keys) {
    // Without a window manager, a popup that has closed keeps the focus.
    window_->activateWindow();
    if (!QTest::qWaitFor([&] { return QApplication::focusWindow() == window_->windowHandle(); })) {
        qFatal("The window does not become active");
    }
    QTest::keySequence(window_->focusWidget() != nullptr ? window_->focusWidget() : window_.get(), keys);
    settle();
}

void Bench::click(const QString& button) {
    for (QAbstractButton* each : window_->findChildren<QAbstractButton*>()) {
        if (each->isVisible() &&
            QStringList{each->objectName(), each->text(), each->accessibleName()}.contains(button)) {
            QTest::mouseClick(each, Qt::LeftButton, {}, {8, each->height() / 2});
            settle();
            return;
        }
    }
    qFatal("No button %s is showing", qPrintable(button));
}

void Bench::trigger(const QString& entry) {
    for (QMenu* menu : window_->menuBar()->findChildren<QMenu*>()) {
        menu->popup({});
        for (QAction* action : menu->actions()) {
            if (action->text().remove(u'&').contains(entry)) {
                menu->setActiveAction(action);
                QTest::keyClick(menu, Qt::Key_Return);
                menu->close();
                settle();
                return;
            }
        }
        menu->close();
    }
    qFatal("No menu has the entry %s", qPrintable(entry));
}

void Bench::choose(const QString& box, const QString& entry) {
    auto* combo = find<QComboBox>(box);
    combo->showPopup();
    combo->view()->setCurrentIndex(combo->model()->index(combo->findText(entry, Qt::MatchContains), 0));
    QTest::keyClick(combo->view(), Qt::Key_Return);
    settle();
}

void Bench::type(const QString& field, const QString& text) {
    auto* widget = find<QWidget>(field);
    QTest::keySequence(widget, QKeySequence::SelectAll);
    QTest::keyClicks(widget, text);
    QTest::keyClick(widget, Qt::Key_Return);
    settle();
}

void Bench::answerDialog(const QString& name) {
    auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
    if (dialog == nullptr) {
        qFatal("No file dialog is open");
    }
    auto* edit = dialog->findChild<QLineEdit*>("fileNameEdit");
    edit->setText(displayText(path(name)));
    QTest::keyClick(edit, Qt::Key_Return);
    settle();
}

QString Bench::answerQuestion(const QString& button) {
    const auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
    if (box == nullptr) {
        return {};
    }
    for (QAbstractButton* each : box->buttons()) {
        if (each->text().remove(u'&').contains(button)) {
            QString text = box->text();
            QTest::mouseClick(each, Qt::LeftButton);
            return text;
        }
    }
    qFatal("The question has no button %s", qPrintable(button));
}

QString Bench::answerDuring(const std::function<void()>& step, const QString& button) {
    QString text;
    QTimer timer;
    timer.callOnTimeout([&] { text = text.isEmpty() ? answerQuestion(button) : text; });
    timer.start(0);
    step();
    return text;
}

void Bench::clickInList(int row, Qt::KeyboardModifiers modifiers) {
    const auto* list = find<QListView>("images");
    QTest::mouseClick(
        list->viewport(), Qt::LeftButton, modifiers,
        list->visualRect(static_cast<QAbstractProxyModel*>(list->model())->mapFromSource(library().index(row)))
            .center());
    settle();
}

void Bench::moveMouse(QWidget* widget, QPointF to, Qt::MouseButtons held) {
    QMouseEvent event(QEvent::MouseMove, to, widget->mapToGlobal(to), Qt::NoButton, held, {});
    QApplication::sendEvent(widget, &event);
}

void Bench::drag(QWidget* widget, QPointF from, QPointF to, Qt::KeyboardModifiers modifiers) {
    QTest::mousePress(widget, Qt::LeftButton, modifiers, from.toPoint());
    moveMouse(widget, ((from + to) / 2).toPoint(), Qt::LeftButton);
    moveMouse(widget, to.toPoint(), Qt::LeftButton);
    QTest::mouseRelease(widget, Qt::LeftButton, modifiers, to.toPoint());
    settle();
}

void Bench::wheel(QWidget* widget, QPointF at, int notches) {
    QWheelEvent event(at, widget->mapToGlobal(at), {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(widget, &event);
}

QRgb Bench::colourAt(QPointF inViewer) {
    const QImage shown = viewer()->grab().toImage();
    const QPointF at = inViewer * shown.devicePixelRatio();
    return shown.pixel(static_cast<int>(at.x()), static_cast<int>(at.y())) & 0xFFFFFFU;
}

QString Bench::text(const QString& label) {
    return find<QLabel>(label)->text();
}

QStringList Bench::column(const QString& table, const QString& heading) {
    const auto* widget = find<QTableWidget>(table);
    QStringList cells;
    for (int index = 0; index < widget->columnCount() && cells.isEmpty(); ++index) {
        for (int row = 0; row < widget->rowCount() && widget->horizontalHeaderItem(index)->text().startsWith(heading);
             ++row) {
            cells << widget->item(row, index)->text();
        }
    }
    return cells;
}

QString Bench::cell(const QString& table, const QString& row, int column) {
    const auto* widget = find<QTableWidget>(table);
    for (int index = 0; index < widget->rowCount() && column < widget->columnCount(); ++index) {
        if (widget->item(index, 0)->text() == row) {
            return widget->item(index, column)->text();
        }
    }
    return {};
}

} // namespace pixelscope::test
