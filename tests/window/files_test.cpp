#include "tests/window/bench.h"
#include "ui/session/files.h"

#include <QApplication>
#include <QLabel>
#include <QListView>
#include <QSettings>
#include <QSignalSpy>
#include <QSpinBox>
#include <QTableWidget>

#include <fstream>
#ifdef Q_OS_UNIX
#include <sys/stat.h>
#endif

namespace pixelscope::test {

class FilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void startsWithoutAFile() {
        Bench bench;
        QVERIFY(bench.text("deviceBanner/text").contains("native engine"));
        bench.click("Open the Sample Scene");
        QCOMPARE_GT(bench.cell("statistics", "Levels used").toInt(), 200);
        QCOMPARE_LE(bench.window().minimumSizeHint().width(), 1366);
        QCOMPARE_LE(bench.window().minimumSizeHint().height(), 700);
    }

    void aSelectionIsLegibleWithoutTheFocus() {
        Bench bench;
        bench.open("a.png", {flatImage({4, 4}, 0)});
        auto* list = bench.find<QListView>("images");
        QPalette palette = list->palette();
        palette.setColor(QPalette::Inactive, QPalette::Highlight, Qt::white);
        palette.setColor(QPalette::Inactive, QPalette::HighlightedText, Qt::red);
        list->setPalette(palette);
        list->clearFocus();
        const QImage shown = list->grab().toImage().convertToFormat(QImage::Format_RGB32);
        const std::span pixels(reinterpret_cast<const QRgb*>(shown.constBits()),
                               static_cast<std::size_t>(shown.sizeInBytes()) / sizeof(QRgb));
        QVERIFY(std::ranges::any_of(
            pixels, [](QRgb pixel) { return qRed(pixel) > 240 && qGreen(pixel) + qBlue(pixel) < 160; }));
    }

    void aDroppedFolderNamesWhatItLeavesOut() {
        Bench bench;
        bench.write("night/a.png", {rampImage(3, 3)});
        saveBytes("packed", bench.path("night/m31.fits.gz"));
        bench.drop({bench.path("night")});
        QCOMPARE(bench.library().rowCount(), 1);
        QVERIFY(bench.text("banner/text").contains("m31.fits.gz"));
    }

    void aBadFileIsAMessageAndTheRestOpen() {
        Bench bench;
        const char* markup = onWindows ? "&lt;bad.png" : "<b>bad.png";
        saveBytes("words", bench.path(markup));
        bench.drop({bench.path(markup), bench.path("missing.png"), bench.write("good.png", {rampImage(3, 3)})});
        QCOMPARE(bench.library().rowCount(), 1);
        QVERIFY(bench.text("banner/text").contains(markup) && bench.text("banner/text").contains("missing.png"));
        QCOMPARE(bench.find<QLabel>("banner/text")->textFormat(), Qt::PlainText);
        QCOMPARE(QApplication::activeModalWidget(), nullptr);
    }

    void reloadsClosesAndReopens() {
        Bench bench;
        bench.open("a.png", {flatImage({2, 2}, 1)});
        bench.write("a.png", {flatImage({3, 3}, 2)});
        bench.press(Qt::Key_F5);
        QCOMPARE(bench.cell("statistics", "Mean"), "2");
        const std::weak_ptr<const void> pixels = bench.library().current()->image().identity();
        bench.press(Qt::CTRL | Qt::Key_W);
        QCOMPARE(bench.cell("statistics", "Mean"), "");
        QVERIFY(QTest::qWaitFor([&] { return pixels.expired(); }));
        bench.trigger("a.png");
        QCOMPARE(bench.cell("statistics", "Mean"), "2");
    }

    void tellsFilesOfOneNameApart() {
        Bench bench;
        bench.drop({bench.write("truth/a.png", {rampImage(4, 4)}), bench.write("model/a.png", {rampImage(4, 4)})});
        bench.press(Qt::Key_F5);
        QCOMPARE(bench.find<QComboBox>("subtraction/fine")->currentText(), "truth/a.png");
        QCOMPARE(bench.find<QComboBox>("companion")->currentText(), "model/a.png");
    }

    void turnsPages() {
        Bench bench;
        saveBytes(twoPages(), bench.path("stack.tif"));
        bench.drop({bench.path("stack.tif")});
        QCOMPARE(bench.cell("statistics", "Mean"), "7");
        QTest::keyClick(bench.find<QWidget>("z"), Qt::Key_Up);
        bench.settle();
        QCOMPARE(bench.cell("statistics", "Mean"), "9");
    }

    void copiesAndPastes() {
        Bench bench;
        const Image image = imageOf({2, 1, 3}, {1, 2, 3, 250, 251, 252});
        bench.open("a.png", {image});
        bench.press(QKeySequence::Copy);
        bench.press(QKeySequence::Paste);
        QCOMPARE(bench.library().current()->source.label(), "Pasted image");
        QVERIFY(bench.library().current()->image() == image);
    }

    void opensManyFilesWithWorkInProportion() {
        Bench bench;
        constexpr int count = 200;
        for (int index = 0; index < count; ++index) {
            bench.write(QStringLiteral("many/%1.pgm").arg(1000 + index), {flatImage({2, 2}, index)});
        }
        // Whoever hears the first two goes through every document.
        const QSignalSpy shown(&bench.library(), &Library::currentChanged);
        const QSignalSpy paired(&bench.library(), &Library::companionChanged);
        const QSignalSpy counted(&bench.window().session(), &Session::done);
        const QSignalSpy listed(bench.find<QComboBox>("subtraction/fine")->model(), &QAbstractItemModel::rowsInserted);
        bench.drop({bench.path("many")});
        QCOMPARE(shown.size(), 1);
        QCOMPARE(paired.size(), 1);
        QCOMPARE(counted.size(), 1);
        QCOMPARE(listed.size(), count);
        bench.choose("companion", "1199.pgm");
        QCOMPARE(bench.library().companion()->source.label(), "1199.pgm");
    }

#ifdef Q_OS_UNIX
    void showsTheFirstHistogramBeforeTheRestIsRead() {
        Bench bench;
        QCOMPARE(mkfifo(bench.path("late.pgm").c_str(), 0600), 0);
        bench.window().files().open({bench.write("a.png", {flatImage({2, 2}, 5)}), bench.path("late.pgm")});
        const bool shown = QTest::qWaitFor([&] { return bench.cell("statistics", "Mean") == "5"; }, 60'000);
        std::ofstream(bench.path("late.pgm")) << "P2 1 1 255 9\n";
        bench.settle();
        QVERIFY(shown);
        QCOMPARE(bench.library().rowCount(), 2);
    }

    void cancelsTheWaitForAPipe() {
        Bench bench;
        QCOMPARE(mkfifo(bench.path("never.pgm").c_str(), 0600), 0);
        bench.window().files().open({bench.write("a.png", {flatImage({2, 2}, 5)}), bench.path("never.pgm")});
        QVERIFY(QTest::qWaitFor([&] { return bench.library().rowCount() == 1; }, 60'000));
        bench.press(Qt::Key_Escape);
        QCOMPARE(bench.library().rowCount(), 1);
        QCOMPARE(bench.text("banner/text"), "");
    }
#endif

    void leavesNodataOut() {
        Bench bench;
        bench.open("a.tif", {.image = imageOf({4, 1, 1, SampleType::F32}, {-9999, 2, 4, 6}), .nodata = -9999});
        QVERIFY(bench.text("banner/text").contains("-9999"));
        QCOMPARE(bench.cell("statistics", "Mean"), "4");
        QCOMPARE(bench.cell("statistics", "No data"), "1");
        bench.type("subtraction/scale", "1");
        bench.click("Subtract");
        QCOMPARE(bench.cell("metrics", "No data"), "1");
    }

    void remembersItsOptions() {
        {
            Bench bench;
            bench.open("a.png", {rampImage(8, 8)});
            bench.choose("device", "reference");
            bench.choose("subtraction/upsample", "Bicubic");
            bench.choose("histogram/scale", "Log");
        }
        Bench again(withoutOpenCl, Bench::Settings::Kept);
        QCOMPARE(again.find<QComboBox>("device")->currentData(), "reference");
        QCOMPARE(again.find<QComboBox>("subtraction/upsample")->currentText(), "Bicubic");
        QCOMPARE(again.find<QComboBox>("histogram/scale")->currentText(), "Log");
    }

    void readsTheSettingsOfTheFirstRelease() {
        QSettings settings;
        settings.clear();
        const QSettings stored(PIXELSCOPE_SOURCE_DIR "/tests/stored/settings-1.0.0.conf", QSettings::IniFormat);
        for (const QString& key : stored.allKeys()) {
            settings.setValue(key, stored.value(key));
        }
        Bench bench(withoutOpenCl, Bench::Settings::Kept);

        const std::map<QString, QString> choices{{"device", "reference · one core, for checking"},
                                                 {"batch/operation", "Histogram"},
                                                 {"compare/largest", "1600×900"},
                                                 {"histogram/scale", "Log"},
                                                 {"subtraction/mode", "Absolute"},
                                                 {"subtraction/upsample", "Bicubic"}};
        for (const auto& [box, entry] : choices) {
            QCOMPARE(bench.find<QComboBox>(box)->currentText(), entry);
        }
        for (const char* button : {"batch/ssim", "difference/ssim", "histogram/luma", "histogram/stacked"}) {
            QVERIFY2(bench.find<QAbstractButton>(button)->isChecked(), button);
        }
        QVERIFY(!bench.find<QAbstractButton>("histogram/green")->isChecked());
        QCOMPARE(bench.find<QSpinBox>("subtraction/scale")->value(), 2);
        QCOMPARE(bench.find<QSpinBox>("compare/runs")->value(), 9);
        QCOMPARE(storedSaveOptions().jpegQuality, 80);
        QCOMPARE(recentFiles(), std::vector{pathFromBytes("/photos/caf\xE9, 100%.png")});
    }

    void namesEveryControlAndListsItsShortcuts() {
        Bench bench;
        for (const QWidget* widget : bench.window().findChildren<QWidget*>()) {
            const auto* button = qobject_cast<const QAbstractButton*>(widget);
            const bool partOfAnother =
                widget->objectName().startsWith("qt_") || widget->parent()->inherits("QComboBoxPrivateContainer");
            if ((widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr && !partOfAnother) {
                QVERIFY2(!widget->accessibleName().isEmpty() || (button != nullptr && !button->text().isEmpty()) ||
                             widget->parent()->inherits("QTabBar") || widget->inherits("QTableCornerButton"),
                         widget->metaObject()->className());
            }
        }
        bench.press(Qt::Key_F1);
        QCOMPARE(bench.cell("shortcuts", "Subtract"), "Ctrl+Return");
    }
};

PIXELSCOPE_SUITE(FilesTest)

} // namespace pixelscope::test

#include "files_test.moc"
