#pragma once

#include "core/io/image_file.h"
#include "tests/support/folder.h"
#include "tests/support/images.h"
#include "tests/support/suite.h"
#include "ui/viewer/viewer.h"
#include "ui/window/main_window.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QSettings>

namespace pixelscope::test {

/// Native, reference, and two GPUs that no driver offers: "gone", and the weaker "lost".
DeviceList withMissingDevices(const Progress& progress);

/// Grey; each pixel is (x + 2y) mod 256.
Image rampImage(int width, int height);

/// A TIFF with two pages of one 8-bit pixel each, 7 and 9.
QByteArray twoPages();

/// Of 16-bit planes, with pixels of 0.5 µm and slices 2 µm apart. A sample is 1000 c + 100 t + 10 z + x.
Stack rampStack(int width, int height, const Axes& axes);

/// The real window, worked with mouse and keys. Every step returns when the work that it caused is done.
class Bench {
public:
    enum class Settings { Fresh, Kept };
    explicit Bench(Discover discover = withoutOpenCl, Settings settings = Settings::Fresh);

    MainWindow& window() { return *window_; }
    Library& library() { return window_->session().library; }
    Viewer* viewer() { return find<Viewer>("viewer"); }

    template <class Widget>
    Widget* find(const QString& name) {
        auto* found = window_->findChild<Widget*>(name);
        if (found == nullptr) {
            qFatal("There is no widget named %s", qPrintable(name));
        }
        return found;
    }

    Path path(const QString& name) const { return folder_ / pathFromText(name); }
    Path write(const QString& name, const Picture& picture) const { return folder_.save(picture, pathFromText(name)); }
    QByteArray contents(const QString& name) const { return contentOf(path(name)); }

    void settle();
    /// The first such device, if there is one.
    void chooseOpenCl();
    void open(const QString& name, const Picture& picture);
    void open(const QString& name, const Stack& stack);
    void drop(const std::vector<Path>& paths);
    void press(const QKeySequence& keys);
    /// By object name, text or accessible name.
    void click(const QString& button);
    /// Through the menu that holds it.
    void trigger(const QString& entry);
    void choose(const QString& box, const QString& entry);
    void type(const QString& field, const QString& text);
    /// Types a name in the file dialog that is open.
    void answerDialog(const QString& name);
    /// Clicks a button of the question that is open, and returns its text.
    static QString answerQuestion(const QString& button);
    /// The same, for a question that blocks the step that asks it. Empty if none came.
    static QString answerDuring(const std::function<void()>& step, const QString& button);
    void clickInList(int row, Qt::KeyboardModifiers modifiers = {});

    static void moveMouse(QWidget* widget, QPointF to, Qt::MouseButtons held = {});
    void drag(QWidget* widget, QPointF from, QPointF to, Qt::KeyboardModifiers modifiers = {});
    static void wheel(QWidget* widget, QPointF at, int notches);

    /// The middle of that pixel of the current document, in the viewer.
    QPointF at(int x, int y) { return viewer()->positionOf({x + 0.5, y + 0.5}); }
    QRgb colourAt(QPointF inViewer);
    QString text(const QString& label);
    /// Under the heading that starts with `heading`.
    QStringList column(const QString& table, const QString& heading);
    /// From the table's row that starts with `row`.
    QString cell(const QString& table, const QString& row, int column = 1);

private:
    Folder folder_;
    std::unique_ptr<MainWindow> window_;
};

} // namespace pixelscope::test
