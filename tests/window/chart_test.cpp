#include "tests/window/bench.h"
#include "ui/histogram/histogram_chart.h"

namespace pixelscope::test {

class ChartTest : public QObject {
    Q_OBJECT

    static QPointF over(const HistogramChart* chart, double value) { return {chart->xAxis->coordToPixel(value), 60}; }

    static double highestStep(const QCPGraph* graph) {
        bool found = false;
        return graph->getValueRange(found).upper;
    }

private Q_SLOTS:
    void switchesChannelsAndScales() {
        Bench bench;
        bench.open("a.png", {imageOf({4, 1, 3}, {10, 20, 30, 10, 20, 30, 10, 50, 30, 90, 50, 30})});
        auto* chart = bench.find<HistogramChart>("histogram/chart");
        QCOMPARE(chart->graphCount(), 3);
        QStringList letters;
        for (int index = 0; index < chart->itemCount(); ++index) {
            letters << static_cast<QCPItemText*>(chart->item(index))->text();
        }
        QCOMPARE(letters, (QStringList{"R", "G", "B"}));
        Bench::moveMouse(chart, over(chart, 10));
        QCOMPARE(bench.text("histogram/hover").simplified(), "At 10: R 3 (75 %) G 0 (0 %) B 0 (0 %)");
        bench.click("Red");
        QCOMPARE(highestStep(chart->graph(0)), 2);
        bench.click("Luma");
        QCOMPARE(bench.cell("statistics", "Min", 4), "19");
        bench.click("Stack the channels");
        QCOMPARE(chart->axisRectCount(), 3);
        bench.choose("histogram/scale", "Log");
        QCOMPARE(chart->yAxis->scaleType(), QCPAxis::stLogarithmic);
        bench.choose("histogram/scale", "Cumulative");
        QCOMPARE(highestStep(chart->graph(0)), 100);
        bench.click("Stack the channels");
        QCOMPARE(chart->axisRectCount(), 1);
    }

    void keepsASpikeAndZoomsToSingleLevels() {
        Bench bench;
        bench.open("a.tif", {imageOf({5, 1, 1, SampleType::U16}, {1000, 20001, 20001, 20001, 30000})});
        auto* chart = bench.find<HistogramChart>("histogram/chart");
        QVERIFY(chart->xAxis->range().lower > 500 && chart->xAxis->range().upper < 30500);
        QCOMPARE_LE(chart->graph(0)->dataCount(), 2 * chart->width());
        QCOMPARE(highestStep(chart->graph(0)), 3);
        Bench::wheel(chart, over(chart, 20001), 40);
        QCOMPARE(qRound(chart->xAxis->range().size()), 6);
        Bench::moveMouse(chart, over(chart, 20001));
        QCOMPARE(bench.text("histogram/hover").simplified(), "At 20001: 3 (80 %)");
        QTest::keyClick(chart, Qt::Key_Left);
        QCOMPARE(bench.text("histogram/hover").simplified(), "At 20000: 0 (20 %)");
        const double before = chart->xAxis->range().lower;
        bench.drag(chart, over(chart, 20001), over(chart, 19999));
        QCOMPARE(qRound(chart->xAxis->range().lower - before), 2);
        QTest::keyClick(chart, Qt::Key_Home);
        QCOMPARE_GT(chart->xAxis->range().size(), 29000);
    }

    void clippedSamplesDoNotFlattenTheRest() {
        Bench bench;
        std::vector<double> samples(100, 0);
        std::fill_n(samples.begin(), 10, 77);
        bench.open("a.png", {imageOf({10, 10}, samples)});
        const auto* chart = bench.find<HistogramChart>("histogram/chart");
        QCOMPARE(highestStep(chart->graph(0)), 90);
        QCOMPARE(qRound(chart->yAxis->range().upper), 11);
    }

    void handlesSetTheDisplayRange() {
        Bench bench;
        bench.open("a.png", {flatImage({200, 200}, 100)});
        auto* chart = bench.find<HistogramChart>("histogram/chart");
        bench.drag(chart, over(chart, 255), over(chart, 100));
        QCOMPARE(bench.find<QLineEdit>("range/high")->text(), "100");
        QCOMPARE(bench.colourAt(bench.at(100, 100)), 0xFFFFFFU);
    }

    void overlaysCopiesAndExports() {
        Bench bench;
        bench.drop({bench.write("a.png", {flatImage({2, 2}, 7)}), bench.write("b.png", {flatImage({2, 2}, 9)})});
        bench.click("histogram/overlay");
        QCOMPARE(highestStep(bench.find<HistogramChart>("histogram/chart")->graph(1)), 4);
        bench.find<QWidget>("statistics")->setFocus();
        bench.press(QKeySequence::Copy);
        QVERIFY(QGuiApplication::clipboard()->text().startsWith("\tGrey\nMin\t7\n"));
        for (const QString name : {"out.csv", "out.json", "out.png", "out.pdf", "out.doc"}) {
            bench.press(Qt::CTRL | Qt::Key_E);
            bench.answerDialog(name);
        }
        QVERIFY(bench.contents("out.csv").contains(",grey,7,4,native,"));
        QVERIFY(bench.contents("out.csv").contains("b.png") && bench.contents("out.csv").contains(",grey,9,4,native,"));
        QCOMPARE(QJsonDocument::fromJson(bench.contents("out.json"))["results"][0]["channels"][0]["counts"][7], 4);
        QCOMPARE(ImageFile(bench.path("out.png")).layout().width, 1440);
        QVERIFY(bench.contents("out.pdf").startsWith("%PDF"));
        QVERIFY(bench.text("banner/text").contains(".csv"));
    }

    void twoImagesGetALaneForEachChannelAndRoomWhenAsked() {
        Bench bench;
        bench.drop({bench.write("a.png", {flatImage({2, 2, 3}, 7)}), bench.write("b.png", {flatImage({2, 2, 3}, 9)})});
        bench.click("histogram/overlay");
        const auto* chart = bench.find<HistogramChart>("histogram/chart");
        QCOMPARE(chart->axisRectCount(), 3);
        const int usual = chart->width();
        bench.click("Large Charts");
        QCOMPARE_GT(chart->width(), 2 * usual);
        bench.click("Large Charts");
        QCOMPARE(chart->width(), usual);
    }

    void nearlyAllIsNotAll() {
        QCOMPARE(percentText(5624.0 / 5625), "99.98 %");
        QCOMPARE(percentText(1 - 1e-9), "99.9999999 %");
        QCOMPARE(percentText(1), "100 %");
    }

    void followsTheTheme() {
        Bench bench;
        bench.open("a.png", {rampImage(8, 8)});
        auto* chart = bench.find<HistogramChart>("histogram/chart");
        for (const bool dark : {true, false}) {
            bench.trigger(dark ? "Dark" : "Light");
            QVERIFY(QTest::qWaitFor([&] { return (qGray(chart->grab().toImage().pixel(1, 1)) < 128) == dark; }));
        }
    }
};

PIXELSCOPE_SUITE(ChartTest)

} // namespace pixelscope::test

#include "chart_test.moc"
