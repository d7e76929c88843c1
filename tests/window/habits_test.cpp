#include "core/operations/shapes.h"
#include "tests/window/bench.h"
#include "ui/widgets/settings.h"

#include <QApplication>
#include <QListView>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTreeWidget>

namespace pixelscope::test {

class HabitsTest : public QObject {
    Q_OBJECT

    Folder folder_; ///< outlasts each window

    static QStringList listed(Bench& bench) {
        const QAbstractItemModel* model = bench.find<QListView>("images")->model();
        QStringList names;
        for (int row = 0; row < model->rowCount(); ++row) {
            names << model->index(row, 0).data().toString();
        }
        return names;
    }

    static void awaitStoring(const QString& part) {
        QVERIFY(QTest::qWaitFor([&] { return QSettings().value("workspace/last").toString().contains(part); }));
    }

private Q_SLOTS:
    void theWorkspaceComesBackThoughTheWindowWasNeverClosed() {
        const Path file = folder_.save({rampImage(300, 200)}, "a b%.png");
        std::optional<Image> result;
        {
            Bench bench;
            bench.drop({file});
            bench.click("Subtract");
            bench.choose("images/operation", "Background");
            bench.type("images/background/radius", "3");
            bench.click("images/background/run");
            result = bench.library().current()->image();
            bench.library().close(bench.library().documents().at(1).id());
            bench.type("range/high", "77");
            bench.viewer()->lookAt({40, 30}, 16);
            bench.window().session().shapes.add({parseShape(Shape::Kind::Ellipse, "cell=1,2,30,40")});
            awaitStoring("cell");
        }
        Bench bench(withoutOpenCl, Bench::Settings::Kept);
        bench.click("Reopen the Last Workspace");
        QCOMPARE(bench.library().rowCount(), 3);
        QVERIFY(bench.library().current()->image() == *result);
        QCOMPARE(bench.library().current()->display.range.high, 77);
        QCOMPARE(bench.viewer()->zoom(), 16);
        QCOMPARE(bench.viewer()->camera().centre(), QPointF(40, 30));
        QCOMPARE(bench.window().session().shapes.all().at(0).name, "cell");
        QCOMPARE(bench.find<QLineEdit>("images/background/radius")->text(), "3");

        std::filesystem::remove(file);
        while (bench.library().current() != nullptr) {
            bench.library().close(bench.library().current()->id());
        }
        const QVariant stored = QSettings().value("workspace/last");
        Bench without(withoutOpenCl, Bench::Settings::Kept);
        without.click("Reopen the Last Workspace");
        QVERIFY(without.text("banner/text").contains("a b%.png") &&
                without.text("banner/text").contains("not made again"));
        // Neither that nor a look at another file costs the stored work.
        without.open("other.png", {flatImage({2, 2}, 1)});
        without.window().findChild<Workspace*>()->store();
        QCOMPARE(QSettings().value("workspace/last"), stored);
        without.click("images/background/run");
        awaitStoring("other.png");
    }

    void aStoredWorkspaceStillOpens() {
        saveStack(rampStack(9, 4, {{2, 3, 1}}), folder_ / "cells.tif");
        QSettings().clear();
        QSettings().setValue("workspace/last",
                             QString(contentOf(PIXELSCOPE_SOURCE_DIR "/tests/stored/workspace-1.json"))
                                 .replace("FOLDER/", storedPath(folder_ / "")));
        Bench bench(withoutOpenCl, Bench::Settings::Kept);
        bench.press(Qt::CTRL | Qt::SHIFT | Qt::Key_T);
        const Document& shown = *bench.library().current();
        QCOMPARE(shown.image().sample(1, 0, 0), 2121);
        QCOMPARE(shown.display.range, (DisplayRange{2000, 2200}));
        QCOMPARE(shown.display.looks.at(0), (ChannelLook{0x00FFFF, false, DisplayRange{1000, 1200}}));
        QVERIFY(shown.display.markClipped && !shown.display.composite && bench.library().showsCompanion());
        QCOMPARE(bench.find<QLineEdit>("region")->text(), "1,1,2,2");
        QCOMPARE(bench.viewer()->zoom(), 200);
        QCOMPARE(bench.window().session().shapes.all().at(0).name, "cell");
    }

    void aWorkspaceAsksBeforeItsKernelRuns() {
        folder_.save({flatImage({2, 2}, 1)}, "k.png");
        QSettings().clear();
        QSettings().setValue("workspace/last",
                             QStringLiteral(R"({"schema": 1, "images": [{"id": 1, "file": "%1"}, {"id": 2,
            "inputs": [{"id": 1}], "step": {"operation": "kernel", "kernel": {"name": "own", "text": "x"}}}]})")
                                 .arg(storedPath(folder_ / "k.png")));
        Bench bench(withoutOpenCl, Bench::Settings::Kept);
        for (const QString answer : {"Cancel", "Allow"}) {
            bench.click("Reopen the Last Workspace");
            QVERIFY(Bench::answerQuestion(answer).contains("your rights"));
            bench.settle();
            QCOMPARE(bench.library().rowCount(), answer == "Allow" ? 1 : 0);
        }
    }

    void aLargeJpegHasAPreviewThatIsNoDocument() {
        Bench bench;
        const auto* preview = bench.find<QWidget>("preview");
        QList<QRgb> shown;
        connect(&bench.window().files(), &Files::previewChanged, [&] {
            if (preview->isVisible() && bench.library().rowCount() == 0) {
                shown << bench.find<QWidget>("preview")->grab().toImage().pixel(preview->rect().center());
            }
        });
        bench.open("large.jpg", {flatImage({4200, 4200}, 90)});
        QCOMPARE(shown, QList{qRgb(90, 90, 90)});
        QVERIFY(!preview->isVisible());
        QCOMPARE(bench.library().current()->image().width(), 4200);
    }

    void aFileThatChangesIsReadAgainWithItsResults() {
        Bench bench;
        bench.open("a.png", {flatImage({4, 4}, 7)});
        bench.click("Subtract");
        saveBytes("half a file", bench.path("a.png"));
        QVERIFY(QTest::qWaitFor([&] { return bench.text("banner/text").contains("a.png"); }));
        QCOMPARE(bench.library().documents().front().image().sample(0, 0, 0), 7);
        bench.write("a.png", {flatImage({8, 4}, 9)});
        QVERIFY(QTest::qWaitFor([&] { return bench.library().current()->image().width() == 8; }));
        QVERIFY(bench.text("banner/text").contains("changed on disk"));
    }

    void resultsHangUnderTheirSourcesAndKeysStepThrough() {
        Bench bench;
        bench.open("a.png", {flatImage({4, 4}, 1)});
        bench.open("b.png", {flatImage({4, 4}, 2)});
        bench.clickInList(0);
        bench.click("Subtract");
        QCOMPARE(listed(bench), (QStringList{"a.png", "• a.png − its coarse version", "b.png"}));
        bench.viewer()->setFocus();
        for (const QString name : {"b.png", "a.png"}) {
            bench.press(Qt::Key_PageDown);
            QCOMPARE(bench.library().current()->source.label(), name);
        }
        bench.press(Qt::CTRL | Qt::Key_PageUp);
        QCOMPARE(bench.library().current()->source.label(), "b.png");
    }

    void closingTakesTheSelectedAndNothingHidden() {
        Bench bench;
        for (const QString name : {"a.png", "b.png", "c.png", "d.png"}) {
            bench.open(name, {flatImage({4, 4}, 1)});
        }
        bench.clickInList(0);
        bench.clickInList(2, Qt::ShiftModifier);
        bench.press(Qt::Key_F3);
        bench.press(Qt::CTRL | Qt::Key_W);
        QCOMPARE(bench.library().rowCount(), 4);
        bench.press(Qt::Key_F2);
        bench.press(Qt::CTRL | Qt::Key_W);
        QCOMPARE(listed(bench), QStringList{"d.png"});
    }

    void recentFilesAndBatchFoldersAreRemembered() {
        {
            Bench bench;
            bench.drop({folder_.save({flatImage({4, 4}, 1)}, "recent.png")});
            bench.press(Qt::Key_F3);
            bench.type("batch/fine", "/some/where");
        }
        Bench bench(withoutOpenCl, Bench::Settings::Kept);
        QCOMPARE(bench.find<QLineEdit>("batch/fine")->text(), "/some/where");
        const auto* recent = bench.find<QTreeWidget>("recent");
        // A colour of its own would outlast a change of theme.
        QVERIFY(!recent->topLevelItem(0)->data(1, Qt::ForegroundRole).isValid());
        QTest::mouseClick(recent->viewport(), Qt::LeftButton, {},
                          recent->visualItemRect(recent->topLevelItem(0)).center());
        bench.settle();
        QCOMPARE(listed(bench), QStringList{"recent.png"});
    }

    void theManualOpensAndItsLinksLeadSomewhere() {
        Bench bench;
        bench.trigger("Manual");
        auto* browser = bench.find<QTextBrowser>("manual");
        QVERIFY(browser->toPlainText().startsWith("The window"));
        browser->setSource(QUrl("command-line.md#exit-codes"));
        QCOMPARE(browser->cursorForPosition({30, 4}).block().text(), "Exit codes");
    }

    void everyPageFitsAFullHdScreenAtDoubleScale() {
        const auto restore = qScopeGuard([usual = QApplication::font()] { QApplication::setFont(usual); });
        QFont font("DejaVu Sans");
        font.setPixelSize(12);
        QApplication::setFont(font);
        Bench bench;
        bench.open("cells.tif", rampStack(9, 4, {{3, 3, 3}}));
        bench.click("Subtract");
        for (const Operation& operation : imageOperations()) {
            bench.choose("images/operation", operation.title);
            for (const Qt::Key page : {Qt::Key_F3, Qt::Key_F7, Qt::Key_F4, Qt::Key_F2}) {
                bench.press(page);
            }
            QCOMPARE_LE(bench.window().minimumSizeHint().width(), 960);
            // Less a title bar and a task bar.
            QCOMPARE_LE(bench.window().minimumSizeHint().height(), 540 - 70);
        }
    }
};

PIXELSCOPE_SUITE(HabitsTest)

} // namespace pixelscope::test

#include "habits_test.moc"
