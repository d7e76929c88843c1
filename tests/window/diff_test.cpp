#include "tests/window/bench.h"
#include "ui/diff/linked_views.h"

#include <QApplication>
#include <QHeaderView>
#include <QJsonDocument>
#include <QTabBar>
#include <QTableWidget>

namespace pixelscope::test {

class DiffPageTest : public QObject {
    Q_OBJECT

    /// Grey at 100, but for some rectangles.
    static Picture patched(const std::vector<Region>& patches, std::uint8_t value) {
        Canvas canvas({400, 300});
        std::ranges::fill(canvas.bytes(), std::byte{100});
        for (const Region& patch : patches) {
            for (int y = patch.y; y < patch.bottom(); ++y) {
                std::fill_n(canvas.row<std::uint8_t>(y) + patch.x, patch.width, value);
            }
        }
        return {canvas.image()};
    }

    static LinkedViews* compareThree(Bench& bench) {
        bench.drop({bench.write("truth.png", patched({}, 0)),
                    bench.write("a.png", patched({{20, 20, 10, 10}, {300, 200, 1, 1}}, 140)),
                    bench.write("b.png", patched({{100, 100, 3, 3}}, 110))});
        bench.press(Qt::CTRL | Qt::Key_D);
        return bench.find<LinkedViews>("diff/views");
    }

    static void show(Bench& bench, int kind) {
        bench.find<QTabBar>("diff/kind")->setCurrentIndex(kind);
        bench.settle();
    }

private Q_SLOTS:
    void scoresTheOpenImagesAndSortsByValue() {
        Bench bench;
        compareThree(bench);
        QCOMPARE(bench.column("diff/table", "Differing"), (QStringList{"101", "9"}));
        QHeaderView* header = bench.find<QTableWidget>("diff/table")->horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, {header->sectionPosition(3) + 20, 5});
        QCOMPARE(bench.column("diff/table", "Candidate"), (QStringList{"b.png", "a.png"}));
    }

    void mapsShareTheirRange() {
        Bench bench;
        const LinkedViews* grid = compareThree(bench);
        show(bench, 1);
        QCOMPARE(grid->views().size(), 3U);
        QCOMPARE(grid->views()[2].document->image().sample(101, 101, 0), 10);
        QCOMPARE(grid->views()[2].document->display, (Display{{0, 40}, {}, ColourMap::Heat}));
        bench.type("diff/high", "5");
        QCOMPARE(grid->views()[1].document->display.range.high, 5);
        show(bench, 2);
        QCOMPARE_LT(grid->views()[1].document->image().sample(20, 20, 0), 0.9);
        show(bench, 3);
        QCOMPARE_GT(grid->views()[1].document->image().sample(25, 25, 0), 0.1);
        QCOMPARE(grid->views()[1].document->image().sample(200, 25, 0), 0);
    }

    void stepsThroughTheWorstAreasWithTheirContext() {
        Bench bench;
        LinkedViews* grid = compareThree(bench);
        grid->setFocus();
        const auto isInSight = [&](QPointF pixel) {
            return std::abs(grid->positionOf(pixel, 0).x() - grid->width() / 4.0) < grid->width() / 4.0;
        };
        bench.press(Qt::Key_N);
        QVERIFY(isInSight({25, 25}) && !isInSight({300, 200}));
        bench.press(Qt::Key_N);
        QVERIFY(isInSight({300, 200}) && !isInSight({25, 25}));
        QCOMPARE_LT(grid->zoom(), 12);
    }

    void aRectangleThatIsDrawnIsIgnored() {
        Bench bench;
        LinkedViews* grid = compareThree(bench);
        bench.drag(grid, grid->positionOf({10, 10}, 1), grid->positionOf({120, 120}, 1), Qt::ShiftModifier);
        QCOMPARE(bench.column("diff/table", "Differing"), (QStringList{"1", "0"}));
        QCOMPARE(bench.column("diff/table", "Result"), (QStringList{"Failed", "Passed"}));
        QCOMPARE(grid->views().size(), 3U);
        QCOMPARE(bench.find<QLineEdit>("diff/ignored")->text(), "10,10,111,111");
        bench.click("Ignore Nothing");
        QCOMPARE(bench.column("diff/table", "Differing"), (QStringList{"101", "9"}));
    }

    void resultsOfOtherSettingsAreMarked() {
        Bench bench;
        compareThree(bench);
        QCOMPARE(bench.text("diff/verdict"), "Not passed: 2 of 2");
        QCOMPARE(QApplication::focusWidget()->objectName(), "diff/views");
        bench.find<QLineEdit>("diff/ignored")->setText("0,0,200,200");
        QVERIFY(bench.text("diff/verdict").contains("other settings"));
        bench.find<QWidget>("diff/diff/tolerance")->setFocus();
        bench.type("diff/diff/tolerance", "40");
        QCOMPARE(bench.text("diff/verdict"), "All passed: 2");
    }

    void candidatesOfOtherDepthsAndSizesShow() {
        Bench bench;
        const Picture brighter = patched({{0, 0, 400, 300}}, 110);
        bench.drop({bench.write("truth.png", patched({}, 0)), bench.write("a.png", brighter),
                    bench.write("b.png", {widened(brighter.image, 1, SampleType::U16)}),
                    bench.write("c.png", {rampImage(30, 20)})});
        bench.press(Qt::CTRL | Qt::Key_D);
        const auto& views = bench.find<LinkedViews>("diff/views")->views();
        QCOMPARE(views[2].document->display.range.high, 65535);
        QCOMPARE(views[3].document->image().width(), 30);
        show(bench, 1);
        QCOMPARE(views[1].document->display.range.high, 10);
        QCOMPARE(views[2].document->display.range.high, 2570);
    }

    void anEasierCheckIsNotRemembered() {
        {
            Bench first;
            first.press(Qt::Key_F7);
            first.click("Overlap only");
        }
        Bench second(withoutOpenCl, Bench::Settings::Kept);
        QVERIFY(!second.find<QAbstractButton>("diff/diff/overlap")->isChecked());
    }

    void foldersGiveMeansAndWhatHasNoPartner() {
        Bench bench;
        for (const char* name : {"truth/1.png", "truth/sub/2.png", "model/sub/2x4.png", "model/3x4.png"}) {
            bench.write(name, patched({}, 0));
        }
        bench.write("model/1x4.png", patched({{0, 0, 2, 2}}, 0));
        bench.press(Qt::Key_F7);
        bench.type("diff/reference", displayText(bench.path("truth")));
        bench.type("diff/candidate1", displayText(bench.path("model")));
        bench.click("diff/run");
        QVERIFY(bench.text("banner/text").contains("x4"));
        bench.type("diff/suffix", "x4");
        bench.click("diff/run");
        QCOMPARE(bench.column("diff/table", "Result"), (QStringList{"Failed", "Passed", "No partner"}));
        QCOMPARE(bench.column("diff/means", "Failed"), QStringList{"1"});
        bench.click("Save Results…");
        bench.answerDialog("scores.json");
        QCOMPARE(QJsonDocument::fromJson(bench.contents("scores.json"))["summary"][0]["pairs"], 2);
    }
};

PIXELSCOPE_SUITE(DiffPageTest)

} // namespace pixelscope::test

#include "diff_test.moc"
