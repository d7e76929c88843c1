#include "tests/window/bench.h"

#include <QSlider>
#include <QTableWidget>

namespace pixelscope::test {

class ChainTest : public QObject {
    Q_OBJECT

    /// A bar of 3 pixels, 40 over its surroundings, and one of 1 pixel, 80 over them; the flat frame is even.
    static void makeChain(Bench& bench) {
        bench.open("flat.png", {flatImage({12, 1}, 100)});
        bench.open("in/a.png", {imageOf({12, 1}, {10, 10, 50, 50, 50, 10, 10, 10, 90, 10, 10, 10})});
        bench.choose("images/operation", "Background");
        bench.choose("images/background/method", "Top");
        bench.type("images/background/radius", "1");
        bench.click("images/background/run");
        bench.choose("images/operation", "Flat field");
        bench.choose("images/flat-field/flat", "flat.png");
        bench.click("images/flat-field/run");
    }

    static double barIn(Bench& bench, std::size_t row) {
        return bench.library().documents().at(row).image().sample(3, 0, 0);
    }

private Q_SLOTS:
    void changingAStepRemakesThoseAfterItAndCanBeUndone() {
        Bench bench;
        makeChain(bench);
        QCOMPARE(barIn(bench, 3), 0);
        bench.clickInList(2);
        bench.type("images/background/radius", "2");
        QCOMPARE(barIn(bench, 2), 40);
        QCOMPARE(barIn(bench, 3), 40);
        QVERIFY(!bench.library().documents().back().outdated);

        bench.viewer()->setFocus();
        bench.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(bench.find<QLineEdit>("images/background/radius")->text(), "1");
        QCOMPARE(barIn(bench, 3), 0);
        bench.press(Qt::CTRL | Qt::Key_Z);
        bench.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(bench.library().rowCount(), 2);
        for (int step = 0; step < 3; ++step) {
            bench.press(Qt::CTRL | Qt::Key_Y);
        }
        QCOMPARE(barIn(bench, 3), 40);
    }

    void aDragIsLiveAndOneStep() {
        Bench bench;
        makeChain(bench);
        bench.clickInList(2);
        auto* slider = bench.find<QSlider>("images/background/radius/slider");
        const int steps = bench.window().session().history.count();
        slider->setSliderDown(true);
        for (const int place : {-90, -80, -70}) {
            slider->setValue(place);
        }
        bench.settle();
        QCOMPARE(bench.cell("statistics", "Max"), "80");
        QCOMPARE(barIn(bench, 2), 40);
        QVERIFY(bench.library().documents().back().outdated);
        slider->setSliderDown(false);
        bench.settle();
        QCOMPARE(barIn(bench, 3), 40);
        QCOMPARE(bench.window().session().history.count(), steps + 1);
    }

    void reloadingAFileRemakesItsResults() {
        Bench bench;
        makeChain(bench);
        bench.write("in/a.png", {imageOf({12, 1}, {10, 10, 10, 17, 10, 10, 10, 10, 10, 10, 10, 10})});
        bench.clickInList(1);
        bench.press(Qt::Key_F5);
        QCOMPARE(barIn(bench, 3), 7);
    }

    void theStepsGoToTheBatchPageWithTheShapes() {
        Bench bench;
        makeChain(bench);
        bench.write("in/b.png", {imageOf({12, 1}, {0, 0, 0, 0, 0, 0, 0, 0, 24, 0, 0, 0})});
        bench.press(Qt::Key_2);
        bench.window().session().shapes.add({{Shape::Kind::Rectangle, {{8, 0}, {10, 1}}}});
        bench.press(Qt::CTRL | Qt::Key_B);
        bench.click("Run");
        QCOMPARE(bench.column("batch/table", "Mean"), (QStringList{"40", "12"}));

        const auto* table = bench.find<QTableWidget>("batch/table");
        const QPoint row = table->visualItemRect(table->item(1, 0)).center();
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, row);
        QTest::mouseDClick(table->viewport(), Qt::LeftButton, {}, row);
        bench.settle();
        QCOMPARE(bench.library().current()->source.label(), "b.png");
    }

    void aClosedStepStaysInTheRecipe() {
        Bench bench;
        makeChain(bench);
        bench.library().close(bench.library().documents().at(2).id());
        bench.trigger("Save the Steps");
        bench.answerDialog("steps.json");
        QVERIFY(bench.contents("steps.json").contains("top-hat"));
    }

    void onePlaneTakesItsOwnChannelOfAFrameAndKeepsItsPlace() {
        Bench bench;
        bench.open("flat.tif", stackOf({{imageOf({2, 1}, {1, 1})}, {imageOf({2, 1}, {1, 3})}}, {{.c = 2}}));
        bench.open("cells.tif", rampStack(2, 1, {{2, 3, 1}}));
        bench.viewer()->setFocus();
        bench.press(Qt::Key_C);
        bench.choose("images/operation", "Flat field");
        bench.choose("images/flat-field/flat", "flat.tif");
        bench.click("images/flat-field/whole-stack");
        bench.click("images/flat-field/run");
        QCOMPARE(bench.library().current()->image().sample(0, 0, 0), 2 * 2110);
        bench.trigger("Save the Steps");
        bench.answerDialog("steps.json");
        QVERIFY(!bench.contents("steps.json").contains("flat-page"));

        bench.press(Qt::Key_2);
        bench.window().session().shapes.add({{Shape::Kind::Rectangle, {{0, 0}, {1, 1}}}});
        bench.settle();
        bench.click("Copy the Table");
        QVERIFY(QGuiApplication::clipboard()->text().contains("\tc 2, z 1\t4220\t"));
    }

    void theBackgroundIsNamedAsSuch() {
        Bench bench;
        makeChain(bench);
        bench.clickInList(2);
        bench.choose("images/background/keep", "Background");
        QCOMPARE(bench.library().current()->source.label(), "Background of a.png");
    }

    void replacingAnOpenFileIsAskedAbout() {
        Bench bench;
        makeChain(bench);
        bench.press(QKeySequence::Save);
        Bench::answerDuring([&] { bench.answerDialog("in/a.png"); }, "Yes");
        QVERIFY(Bench::answerQuestion("Yes").contains("a.png, which is open"));
        bench.settle();
        const Document& raw = bench.library().documents().at(1);
        QVERIFY(raw.unsaved && !raw.source.path);
    }

    void aSavedRecipeOpensOnTheBatchPage() {
        Bench bench;
        makeChain(bench);
        bench.trigger("Save the Steps");
        bench.answerDialog("steps.json");
        QVERIFY(bench.contents("steps.json").contains(R"("flat":"flat.png")"));
        bench.press(Qt::Key_F3);
        bench.choose("batch/operation", "Recipe");
        bench.click("Open a Recipe…");
        bench.answerDialog("steps.json");
        bench.type("batch/fine", displayText(bench.path("in")));
        bench.type("batch/recipe/output", displayText(bench.path("out")));
        bench.click("Run");
        QVERIFY(ImageFile(bench.path("out/a.png")).read().image == bench.library().current()->image());
    }

    void aRecipeNeverLeavesOutAClosedStep() {
        Bench bench;
        makeChain(bench);
        bench.library().close(bench.library().documents().at(2).id());
        bench.press(Qt::CTRL | Qt::Key_B);
        QVERIFY(bench.text("batch/steps").startsWith("1. Background"));
        QVERIFY(bench.text("batch/steps").contains("\n2. Flat field"));
    }
};

PIXELSCOPE_SUITE(ChainTest)

} // namespace pixelscope::test

#include "chain_test.moc"
