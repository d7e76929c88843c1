#include "tests/window/bench.h"

#include <QListWidget>
#include <QTabWidget>

namespace pixelscope::test {

class StackViewTest : public QObject {
    Q_OBJECT

    static Axes cells() { return {{2, 3, 2}, {}, {"DAPI", "GFP"}}; }
    static Position shown(Bench& bench) { return bench.library().current()->source.position(); }

private Q_SLOTS:
    void theFirstRangeOfAResultTakesInTheMiddleSlice() {
        Bench bench;
        bench.open("deep.tif", rampStack(8, 8, {{.z = 5}}));
        bench.choose("images/operation", "Background");
        bench.choose("images/background/keep", "Background");
        bench.click("Remove background");
        QCOMPARE_GE(bench.library().current()->display.range.high, 1130);
    }

    void keysMoveAlongEachAxisWithTheHistogramFollowing() {
        Bench bench;
        bench.open("cells.tif", rampStack(9, 4, cells()));
        QCOMPARE(bench.cell("statistics", "Min"), "1110");
        for (const auto& [key, least] :
             {std::pair(Qt::Key_Period, "1120"), std::pair(Qt::Key_BracketRight, "1220"), std::pair(Qt::Key_C, "2220"),
              std::pair(Qt::Key_Comma, "2210"), std::pair(Qt::Key_Comma, "2230")}) {
            bench.press(key);
            QCOMPARE(bench.cell("statistics", "Min"), least);
        }
        bench.click("Count the whole stack");
        QCOMPARE(bench.cell("statistics", "Min"), "2110");
        QCOMPARE(bench.cell("statistics", "Max"), "2238");
        bench.press(Qt::Key_C);
        QCOMPARE(bench.cell("statistics", "Min"), "1110");
    }

    void playsUntilItIsPaused() {
        Bench bench;
        bench.open("cells.tif", rampStack(9, 4, {{1, 1, 5}}));
        QTest::keyClick(bench.viewer(), Qt::Key_P);
        QVERIFY(QTest::qWaitFor([&] { return shown(bench).t == 4; }));
        bench.press(Qt::Key_P);
        QVERIFY(!bench.find<QAbstractButton>("t/play")->isChecked());
        QCOMPARE(bench.cell("statistics", "Min"), QString::number(1010 + 100 * shown(bench).t));
    }

    void eachChannelHasItsColourRangeAndSwitch() {
        Bench bench;
        bench.open("cells.tif", rampStack(9, 4, cells()));
        const auto setRange = [&](const char* low, const char* high) {
            bench.type("range/low", "0");
            bench.type("range/high", high);
            bench.type("range/low", low);
        };
        setRange("1110", "1118");
        bench.press(Qt::Key_C);
        setRange("2110", "2114");
        QCOMPARE(bench.colourAt(bench.at(4, 2)), 0x00FF80U);
        bench.find<QListWidget>("channels")->item(1)->setCheckState(Qt::Unchecked);
        bench.settle();
        QCOMPARE(bench.colourAt(bench.at(4, 2)), 0x000080U);
        bench.click("composite");
        QCOMPARE(bench.colourAt(bench.at(2, 2)), 0x808080U);
        bench.press(Qt::Key_C);
        QCOMPARE(bench.find<QLineEdit>("range/high")->text(), "1118");
    }

    void tellsOfRealUnits() {
        Bench bench;
        bench.open("cells.tif", rampStack(9, 4, cells()));
        Bench::moveMouse(bench.viewer(), bench.at(5, 2));
        QCOMPARE(bench.text("readout").simplified(), "x 5 y 2 (2.5, 1 µm) DAPI: 1115 GFP: 2115");
        auto* tabs = bench.find<QTabWidget>("figures");
        tabs->setCurrentIndex(tabs->count() - 1);
        QVERIFY(bench.cell("info/table", "Pixel size").contains("0.5"));
    }

    void aResultOfOnePlaneKeepsItsName() {
        Bench bench;
        bench.open("cells.tif", rampStack(8, 4, cells()));
        bench.press(Qt::Key_Period);
        bench.click("subtraction/whole-stack");
        bench.press(Qt::CTRL | Qt::Key_Return);
        QVERIFY(bench.library().current()->source.label().startsWith("cells.tif [DAPI, z 2, t 1]"));
        QVERIFY(!bench.library().current()->source.planes);
        bench.clickInList(0);
        bench.press(Qt::Key_Period);
        bench.clickInList(1);
        bench.choose("subtraction/mode", "Signed");
        QVERIFY(bench.library().current()->source.label().startsWith("cells.tif [DAPI, z 2, t 1]"));
        QVERIFY(bench.library().current()->derivation->result.readout({0, 0}).startsWith("fine 1120"));
    }

    void aResultOfTheWholeStackMovesWithItsSource() {
        Bench bench;
        bench.open("cells.tif", rampStack(8, 4, cells()));
        bench.press(Qt::Key_Period);
        bench.press(Qt::CTRL | Qt::Key_Return);
        QCOMPARE(shown(bench), (Position{1, 2, 1}));
        bench.press(Qt::Key_BracketRight);
        QVERIFY(bench.library().current()->derivation->result.readout({0, 0}).startsWith("fine 1220"));
        bench.press(Qt::ALT | Qt::Key_2);
        QCOMPARE(bench.library().companion()->source.position(), (Position{1, 2, 2}));
        bench.press(Qt::Key_Period);
        QCOMPARE(bench.library().companion()->source.position(), (Position{1, 3, 2}));
    }

    void aProjectionIsSavedAndReopenedWithItsAxesAndPixelSize() {
        Bench bench;
        bench.open("cells.tif", rampStack(9, 4, cells()));
        bench.choose("images/operation", "Proj");
        bench.press(Qt::CTRL | Qt::Key_Return);
        bench.press(QKeySequence::Save);
        bench.answerDialog("max.tif");
        QVERIFY(!bench.library().current()->unsaved);
        bench.drop({bench.path("max.tif")});
        const Source& source = bench.library().current()->source;
        QCOMPARE(source.axes(), (Axes{{2, 1, 2}, {}, {"DAPI", "GFP"}}));
        QCOMPARE(source.picture.pixelSize->x, 0.5);
        QCOMPARE(source.stack().read(4, {}).picture.image.sample(3, 0, 0), 2233);
    }

    void bandsOpenAsChannels() {
        Bench bench;
        bench.open("bands.tif", {.image = imageOf({1, 1, 5}, {1, 2, 3, 4, 50}), .ofBands = true});
        bench.find<QListWidget>("channels")->setCurrentRow(4);
        bench.settle();
        QCOMPARE(bench.cell("statistics", "Mean"), "50");
    }

    void theCacheKeepsWhatWasLookedAtLastWithinItsBudget() {
        const Stack stack = rampStack(50, 10, {{1, 9, 1}});
        int reads = 0;
        Stack counting = stack;
        counting.read = [&](int page, const Progress& progress) {
            ++reads;
            return stack.read(page, progress);
        };
        const auto planes = std::make_shared<Planes>(std::make_shared<PlaneCache>(2 * stack.layout.bytes()), counting);
        for (const auto& [page, readsSoFar] : {std::pair(1, 1), {2, 2}, {1, 2}, {3, 3}, {1, 3}, {2, 4}}) {
            planes->view(page, {});
            QCOMPARE(reads, readsSoFar);
        }
        planes->stack().read(9, {});
        planes->stack().read(1, {});
        planes->view(2, {});
        QCOMPARE(reads, 5);
    }
};

PIXELSCOPE_SUITE(StackViewTest)

} // namespace pixelscope::test

#include "stack_test.moc"
