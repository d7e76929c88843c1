#include "tests/window/bench.h"

#include <QJsonDocument>
#include <qcustomplot.h>

namespace pixelscope::test {

class MeasureViewTest : public QObject {
    Q_OBJECT

    static QPointF corner(Bench& bench, int x, int y) { return bench.viewer()->positionOf(QPointF(x, y)); }

    static void draw(Bench& bench, Qt::Key tool, Point from, Point to) {
        bench.press(tool);
        bench.drag(bench.viewer(), corner(bench, from.x, from.y), corner(bench, to.x, to.y));
    }

    static QList<double> plotted(Bench& bench, int curve) {
        QList<double> values;
        for (const QCPGraphData& point : *bench.find<QCustomPlot>("measure/plot")->graph(curve)->data()) {
            values << point.key << point.value;
        }
        return values;
    }

private Q_SLOTS:
    void severalShapesAreMeasuredInEveryChannel() {
        Bench bench;
        bench.open("=cells.tif", rampStack(40, 30, {{2, 3, 1}, {}, {"DAPI", "GFP"}}));
        draw(bench, Qt::Key_2, {2, 2}, {6, 8});
        draw(bench, Qt::Key_3, {20, 10}, {24, 14});
        bench.type("measure/name", "nucleus");
        QCOMPARE(bench.column("measure/table", "Shape"), (QStringList{"1", "1", "nucleus", "nucleus"}));
        QCOMPARE(bench.column("measure/table", "Mean"), (QStringList{"1113.5", "2113.5", "1131.5", "2131.5"}));
        QCOMPARE(bench.column("measure/table", "Area (µm²)"), (QStringList{"6", "6", "3", "3"}));

        bench.viewer()->setFocus();
        bench.press(Qt::Key_Period);
        bench.find<QWidget>("measure/table")->setFocus();
        bench.press(QKeySequence::Copy);
        const QStringList line = QGuiApplication::clipboard()->text().split(u'\n').value(4).split(u'\t');
        QCOMPARE(line.first(3), (QStringList{"nucleus", "GFP, z 2", "2141.5"}));
        QCOMPARE(line.last(), "'=cells.tif");

        bench.click("measure/whole-stack");
        QCOMPARE(bench.column("measure/table", "Mean").size(), 12);
        bench.press(Qt::CTRL | Qt::Key_E);
        bench.answerDialog("all.json");
        const QJsonValue last = QJsonDocument::fromJson(bench.contents("all.json"))["results"][11];
        QCOMPARE(last["c"].toInt() * 10 + last["z"].toInt(), 23);
        QCOMPARE(last["channels"][0]["mean"], 2151.5);
    }

    void aShapeIsMovedReshapedAndRemovedWithUndo() {
        Bench bench;
        bench.open("ramp.tif", rampStack(40, 30, {}));
        const auto figures = [&] {
            return bench.column("measure/table", "Mean") + bench.column("measure/table", "Pixels");
        };
        draw(bench, Qt::Key_2, {2, 2}, {6, 8});
        draw(bench, Qt::Key_1, {4, 5}, {14, 5});
        QCOMPARE(figures(), (QStringList{"1123.5", "24"}));
        draw(bench, Qt::Key_1, {16, 8}, {20, 3});
        QCOMPARE(figures(), (QStringList{"1125.5", "8"}));
        bench.press(Qt::Key_Delete);
        QCOMPARE(figures(), QStringList());
        for (const QStringList& earlier : {QStringList{"1125.5", "8"}, {"1123.5", "24"}, {"1113.5", "24"}, {}}) {
            bench.press(Qt::CTRL | Qt::Key_Z);
            QCOMPARE(figures(), earlier);
        }
        bench.press(Qt::CTRL | Qt::Key_Y);
        QCOMPARE(figures(), (QStringList{"1113.5", "24"}));
    }

    void aPolygonEndsAtItsFirstCorner() {
        Bench bench;
        bench.open("ramp.tif", rampStack(40, 30, {}));
        bench.press(Qt::Key_4);
        for (const Point at : {Point{2, 2}, {10, 2}, {10, 4}, {4, 4}, {4, 10}, {2, 10}, {2, 2}}) {
            QTest::mouseClick(bench.viewer(), Qt::LeftButton, {}, corner(bench, at.x, at.y).toPoint());
        }
        bench.settle();
        QCOMPARE(bench.column("measure/table", "Pixels"), QStringList{"28"});
    }

    void aClickDrawsNothingWithAnyTool() {
        Bench bench;
        bench.open("ramp.tif", rampStack(40, 30, {}));
        for (const Qt::Key tool : {Qt::Key_2, Qt::Key_3, Qt::Key_4, Qt::Key_5}) {
            bench.press(tool);
            const QRgb before = bench.colourAt(bench.at(9, 9));
            QTest::mousePress(bench.viewer(), Qt::LeftButton, {}, bench.at(20, 20).toPoint());
            QCOMPARE(bench.colourAt(bench.at(9, 9)), before);
            QTest::mouseRelease(bench.viewer(), Qt::LeftButton, {}, bench.at(20, 20).toPoint());
            bench.press(Qt::Key_Return);
            QVERIFY(bench.window().session().shapes.all().empty());
        }
    }

    void plotsAProfileAndAMeanAlongAnAxis() {
        Bench bench;
        bench.open("cells.tif", rampStack(40, 30, {{2, 3, 1}}));
        bench.press(Qt::Key_5);
        bench.drag(bench.viewer(), bench.at(3, 20), bench.at(5, 20));
        QCOMPARE(plotted(bench, 1), (QList<double>{0, 2113, 0.5, 2114, 1, 2115}));
        bench.press(Qt::Key_Period);
        QCOMPARE(plotted(bench, 0), (QList<double>{0, 1123, 0.5, 1124, 1, 1125}));
        draw(bench, Qt::Key_2, {2, 2}, {5, 8});
        bench.choose("measure/along", "along z");
        QCOMPARE(plotted(bench, 1), (QList<double>{0, 2113, 2, 2123, 4, 2133}));
    }

    void shapesAreSavedBeforeQuittingAndOpenAgain() {
        Bench bench;
        bench.open("ramp.tif", rampStack(40, 30, {}));
        draw(bench, Qt::Key_3, {2, 2}, {16, 8});
        const Shapes drawn = bench.window().session().shapes.all();
        QVERIFY(Bench::answerDuring([&] { bench.window().close(); }, "Cancel").contains("Shapes"));
        bench.trigger("Save Shapes");
        bench.answerDialog("cells.json");
        QVERIFY(!bench.window().session().shapes.unsaved());
        bench.trigger("Remove All Shapes");
        bench.trigger("Open Shapes");
        bench.answerDialog("cells.json");
        QCOMPARE(bench.window().session().shapes.all(), drawn);
    }
};

PIXELSCOPE_SUITE(MeasureViewTest)

} // namespace pixelscope::test

#include "measure_test.moc"
