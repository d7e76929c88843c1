#include "tests/window/bench.h"

#include <QApplication>
#include <QScopeGuard>
#include <QSemaphore>

#include <csignal>
#ifdef Q_OS_UNIX
#include <sys/resource.h>
#include <sys/stat.h>
#endif

namespace pixelscope::test {

/// Nothing is lost without a question.
class LossesTest : public QObject {
    Q_OBJECT

    static QString quit(Bench& bench, const QString& answer) {
        return Bench::answerDuring([&] { bench.window().close(); }, answer);
    }

    static void makeResult(Bench& bench) {
        bench.open("a.png", {rampImage(8, 8)});
        bench.click("Subtract");
    }

    static void runBatch(Bench& bench) {
        bench.write("frames/a.png", {flatImage({4, 4, 1, SampleType::U16}, 12)});
        bench.press(Qt::Key_F3);
        bench.type("batch/fine", displayText(bench.path("frames")));
        bench.click("Run");
    }

    static void compare(Bench& bench, const QString& reference, const QString& candidate) {
        bench.write("truth/a.png", {rampImage(16, 16)});
        bench.write("model/a.png", {rampImage(16, 16)});
        bench.press(Qt::Key_F7);
        bench.type("diff/reference", displayText(bench.path(reference)));
        bench.type("diff/candidate1", displayText(bench.path(candidate)));
        bench.click("diff/run");
    }

private Q_SLOTS:
    void savingOverAStackSaysWhatWouldGo() {
        Bench bench;
        bench.open("a.png", {rampImage(8, 8)});
        saveBytes(twoPages(), bench.path("stack.tif"));
        for (const QString answer : {"Cancel", "Yes"}) {
            QCOMPARE(bench.contents("stack.tif"), twoPages());
            bench.press(QKeySequence::Save);
            Bench::answerDuring([&] { bench.answerDialog("stack.tif"); }, "Yes");
            QVERIFY(Bench::answerQuestion(answer).contains("further pages (1)"));
            bench.settle();
        }
        QVERIFY(ImageFile(bench.path("stack.tif")).read().image == rampImage(8, 8));
    }

    void exportingOverAnImageSaysWhatWouldGo() {
        Bench bench;
        bench.open("deep.png", {flatImage({4, 4, 1, SampleType::U16}, 12)});
        const QByteArray before = bench.contents("deep.png");
        bench.trigger("View as Shown");
        Bench::answerDuring([&] { bench.answerDialog("deep.png"); }, "Yes");
        QVERIFY(Bench::answerQuestion("Cancel").contains("u16"));
        bench.settle();
        QCOMPARE(bench.contents("deep.png"), before);
    }

    void aNoticeOfSavingKeepsTheWindowOpen() {
        Bench bench;
        bench.open("a.png", {rampImage(8, 8), rampImage(8, 8)});
        bench.window().files().save(bench.library().current()->source, bench.path("out.pgm"));
        QVERIFY(quit(bench, "When Finished").contains("Saving"));
        bench.settle();
        QVERIFY(bench.text("banner/text").contains("alpha", Qt::CaseInsensitive));
        QTest::qWait(200);
        QVERIFY(bench.window().isVisible());
    }

    void closingAResultOffersToSaveIt() {
        Bench bench;
        makeResult(bench);
        const auto close = [&] { bench.press(Qt::CTRL | Qt::Key_W); };
        Bench::answerDuring(close, "Save");
        bench.answerDialog("out.xyz");
        QVERIFY(bench.text("banner/text").contains("out.xyz"));
        QCOMPARE(bench.library().rowCount(), 2);
        Bench::answerDuring(close, "Save");
        bench.answerDialog("out.png");
        QVERIFY(!bench.contents("out.png").isEmpty());
        QCOMPARE(bench.library().rowCount(), 1);
        bench.click("Subtract");
        Bench::answerDuring(close, "Discard");
        QCOMPARE(bench.library().rowCount(), 1);
    }

    void quittingOffersToSaveEachResultAndTheTable() {
        Bench bench;
        makeResult(bench);
        runBatch(bench);
        QVERIFY(quit(bench, "Cancel").contains("2 unsaved"));
        QVERIFY(bench.window().isVisible());
        quit(bench, "Save");
        const QString next = Bench::answerDuring(
            [&] {
                bench.answerDialog("out.png");
                QVERIFY(QTest::qWaitFor([&] { return QApplication::activeModalWidget() != nullptr; }));
            },
            "Save");
        QVERIFY(next.contains("1 unsaved") && next.contains("Batch"));
        bench.answerDialog("rows.csv");
        QVERIFY(QTest::qWaitFor([&] { return !bench.window().isVisible(); }));
        QVERIFY(!bench.contents("out.png").isEmpty() && !bench.contents("rows.csv").isEmpty());
    }

    void quittingOffersToSaveADiffOfFolders() {
        Bench bench;
        compare(bench, "truth", "model");
        bench.click("Save Results…");
        bench.answerDialog("first.csv");
        bench.click("diff/run");
        bench.press(Qt::Key_F2);
        QVERIFY(quit(bench, "Cancel").contains("Diff"));
        QVERIFY(bench.window().isVisible());
        quit(bench, "Save");
        bench.answerDialog("second.csv");
        QVERIFY(QTest::qWaitFor([&] { return !bench.window().isVisible(); }));
        QVERIFY(bench.contents("second.csv").contains("model/a.png"));
    }

    void quittingLetsADiffOfFilesGo() {
        Bench bench;
        compare(bench, "truth/a.png", "model/a.png");
        QCOMPARE(bench.text("diff/verdict"), "All passed: 1");
        QCOMPARE(quit(bench, "Cancel"), "");
        QVERIFY(!bench.window().isVisible());
    }

    void quittingWaitsForASave() {
        QSemaphore disk;
        Bench bench;
        auto unblock = qScopeGuard([&] { disk.release(); });
        bench.window().session().activity.save([&](const JobContext&) { disk.acquire(); });
        QVERIFY(quit(bench, "Cancel").contains("Saving"));
        quit(bench, "When Finished");
        QTest::qWait(200);
        QVERIFY(bench.window().isVisible());
        disk.release();
        QVERIFY(QTest::qWaitFor([&] { return !bench.window().isVisible(); }));
    }

#ifdef Q_OS_UNIX
    void quittingAsksInMidBatch() {
        Bench bench;
        QCOMPARE(mkfifo(bench.path("never.pgm").c_str(), 0600), 0);
        bench.write("frames/a.png", {rampImage(8, 8)});
        bench.type("batch/coarse", displayText(bench.path("never.pgm")));
        bench.type("batch/fine", displayText(bench.path("frames")));
        bench.find<QAbstractButton>("batch/run")->click();
        QVERIFY(quit(bench, "Stop").contains("Batch"));
        QVERIFY(!bench.window().isVisible());
    }
#endif

    void stoppingHoldsWhileAResultIsSaved() {
        Bench bench;
        makeResult(bench);
        bench.window().session().activity.save([](const JobContext& context) {
            for (;; QThread::msleep(5)) {
                context.progress().reach(0);
            }
        });
        bool stopped = false;
        QTimer answering;
        answering.callOnTimeout([&] { stopped |= !Bench::answerQuestion(stopped ? "Save" : "Stop").isEmpty(); });
        answering.start(0);
        bench.window().close();
        answering.stop();
        QVERIFY(QTest::qWaitFor([&] { return bench.window().session().activity.unfinished() == nullptr; }));
        bench.answerDialog("out.png");
        QVERIFY(QTest::qWaitFor([&] { return !bench.window().isVisible(); }));
        QVERIFY(!bench.contents("out.png").isEmpty());
    }

    void anotherAttemptTakesAwayTheLastRefusal() {
        Bench bench;
        bench.press(Qt::Key_F3);
        bench.click("Run");
        QVERIFY(bench.text("banner/text").contains("Fill in"));
        runBatch(bench);
        QCOMPARE(bench.text("banner/text"), "");

        makeResult(bench);
        Q_EMIT bench.window().session().problem("Cannot write");
        bench.press(QKeySequence::Save);
        bench.answerDialog("out.png");
        QCOMPARE(bench.text("banner/text"), "");
    }

    void aBatchThatCannotStartKeepsTheLastTable() {
        Bench bench;
        runBatch(bench);
        bench.type("batch/fine", displayText(bench.path("framse")));
        bench.click("Run");
        QVERIFY(bench.text("banner/text").contains("framse"));
        // An output folder that cannot be made, after a file without a partner.
        bench.write("other/a.png", {rampImage(4, 4)});
        bench.write("other/b.png", {rampImage(4, 4)});
        bench.type("batch/fine", displayText(bench.path("other")));
        bench.type("batch/coarse", displayText(bench.path("frames")));
        bench.type("batch/output", displayText(bench.path("frames/a.png/out")));
        bench.click("Run");
        QVERIFY(bench.text("banner/text").contains("a.png/out"));
        QCOMPARE(bench.cell("batch/table", "b.png", 0), "");
        bench.click("batch/save");
        bench.answerDialog("rows.csv");
        QCOMPARE(bench.contents("rows.csv").count("frames/a.png"), 1);
    }

#ifdef Q_OS_UNIX
    void aFullTemporaryFolderIsNamedWithTheCause() {
        Bench bench;
        bench.choose("batch/operation", "Histogram");
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{50'000, usual.rlim_max};
        const auto restore = qScopeGuard([&, handler = std::signal(SIGXFSZ, SIG_IGN)] {
            setrlimit(RLIMIT_FSIZE, &usual);
            std::signal(SIGXFSZ, handler);
        });
        setrlimit(RLIMIT_FSIZE, &tight);
        runBatch(bench);
        bench.click("batch/save");
        bench.answerDialog("rows.json");
        QVERIFY(bench.text("banner/text")
                    .contains(QDir::tempPath() + " cannot be written: " + systemMessage(EFBIG).translated()));
    }
#endif
};

PIXELSCOPE_SUITE(LossesTest)

} // namespace pixelscope::test

#include "losses_test.moc"
