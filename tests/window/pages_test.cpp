#include "core/operations/agreement.h"
#include "tests/window/bench.h"
#include "ui/widgets/chart.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QScopeGuard>

namespace pixelscope::test {

class PagesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void comparesDevicesOnTheOpenImage() {
        Bench bench(withMissingDevices);
        bench.open("a.png", {rampImage(64, 48)});
        bench.press(Qt::Key_F4);
        QTest::keyClick(bench.find<QListWidget>("compare/devices"), Qt::Key_Home);
        QTest::keyClick(bench.find<QListWidget>("compare/devices"), Qt::Key_Space);
        bench.click("Compare");
        const auto* table = bench.find<QTableWidget>("compare/table");
        const int rows = 3 * static_cast<int>(checkedOperations().size());
        QCOMPARE(table->rowCount(), rows);
        const auto verdict = [&](int row) { return table->item(row, table->columnCount() - 1)->text(); };
        QVERIFY(verdict(1).contains("lost"));
        QCOMPARE(verdict(rows - 1), "identical");
        QCOMPARE(static_cast<QCPBars*>(bench.find<Chart>("compare/stages")->plottable(1))->dataCount(), 2);
        QCOMPARE(bench.find<Chart>("compare/scaling")->legend->itemCount(), 2);

        QTest::keyClick(bench.find<QListWidget>("compare/devices"), Qt::Key_Space);
        const auto* properties = bench.find<QTableWidget>("compare/properties");
        QVERIFY(properties->findItems("Compute units", Qt::MatchExactly).front()->font().bold());
        QVERIFY(!properties->findItems("Type", Qt::MatchExactly).front()->font().bold());

        for (const QString name : {"report.json", "report.csv", "report.pdf"}) {
            bench.click("compare/save");
            bench.answerDialog(name);
        }
        QCOMPARE(bench.contents("report.csv").count('\n'), rows + 1);
        QVERIFY(bench.contents("report.pdf").startsWith("%PDF"));
        bench.click("compare/load");
        bench.answerDialog("report.json");
        QCOMPARE(table->item(rows - 1, 7)->text(), "0 %");
    }

    void runsABatch() {
        Bench bench;
        bench.write("frames/a.png", {flatImage({4, 4}, 12)});
        bench.write("frames/b.png", {flatImage({4, 4}, 13)});
        bench.write("frames/c.png", {flatImage({4, 4}, 13)});
        bench.write("golden/a.png", {flatImage({4, 4}, 10)});
        bench.write("golden/b.tif", {flatImage({4, 4}, 10)});
        bench.press(Qt::Key_F3);
        bench.type("batch/fine", displayText(bench.path("frames")));
        bench.type("batch/coarse", displayText(bench.path("golden")));
        bench.type("batch/output", displayText(bench.path("out")));
        bench.type("batch/fail-above", "two");
        bench.click("Run");
        QVERIFY(bench.text("banner/text").startsWith("“Fail above” cannot be “two”"));
        QCOMPARE(bench.find<QTableWidget>("batch/table")->rowCount(), 0);
        bench.write("frames/older/a.png", {flatImage({4, 4}, 1)});
        bench.type("batch/fail-above", "2");
        bench.click("Run");
        QCOMPARE(bench.cell("batch/table", "a.png", 8), "");
        QCOMPARE(bench.cell("batch/table", "b.png", 8), "A difference is greater than 2.");
        QVERIFY(bench.cell("batch/table", "c.png", 8).contains("no partner"));
        QCOMPARE(ImageFile(bench.path("out/b.png")).read().image.sample(0, 0, 0), 3);
        bench.click("batch/save");
        bench.answerDialog("rows.csv");
        QCOMPARE(bench.contents("rows.csv").count(",1,nearest,clamp,native,"), 2);
        bench.click("batch/save");
        bench.answerDialog("rows.json");
        const QJsonDocument rows = QJsonDocument::fromJson(bench.contents("rows.json"));
        QCOMPARE(rows["results"][1]["passed"], false);
        QVERIFY(bench.text("batch/notices").contains("older"));
        QCOMPARE(rows["notices"], QJsonArray{bench.text("batch/notices")});
        QCOMPARE(rows["unpaired"], QJsonArray{displayText(bench.path("frames/c.png"))});

        bench.choose("batch/operation", "Histogram");
        bench.write("frames/d, the last and the longest.png", {flatImage({4, 4}, 1)});
        bench.write("frames/e, which comes later and is longer still.png", {flatImage({4, 4}, 1)});
        bench.click("Run");
        QCOMPARE(bench.cell("batch/table", "c.png", 4), "13");
        const auto* table = bench.find<QTableWidget>("batch/table");
        QCOMPARE_GT(table->columnWidth(0), table->fontMetrics().horizontalAdvance(table->item(4, 0)->text()));
    }

    void takesPastedPaths() {
        Bench bench;
        bench.write("frames/a.png", {flatImage({4, 4}, 12)});
        bench.write("frames /b.png", {flatImage({4, 4}, 12)});
        bench.press(Qt::Key_F3);
        const auto firstFileOf = [&](const QString& pasted) {
            QGuiApplication::clipboard()->setText(pasted.arg(displayText(bench.path("frames"))));
            bench.find<QLineEdit>("batch/fine")->clear();
            bench.find<QLineEdit>("batch/fine")->paste();
            bench.click("Run");
            return bench.find<QTableWidget>("batch/table")->model()->index(0, 0).data().toString();
        };
        for (const char* pasted : {"%1\n", " %1  ", "\"%1\"", "'%1' \r\n"}) {
            QCOMPARE(firstFileOf(pasted), "a.png");
            QCOMPARE(firstFileOf("%1 "), "b.png");
        }
        QCOMPARE(bench.text("banner/text"), "");
    }

    void aBatchOfHistogramsKeepsItsCounts() {
        Bench bench;
        bench.write("frames/a.png", {flatImage({4, 4, 3}, 12)});
        bench.write("frames/b.png", {flatImage({4, 2, 1, SampleType::U16}, 60'000)});
        bench.press(Qt::Key_F3);
        bench.type("batch/fine", displayText(bench.path("frames")));
        bench.choose("batch/operation", "Histogram");
        bench.click("batch/luma");
        bench.click("Run");
        for (const QString name : {"first.json", "second.json"}) {
            bench.click("batch/save");
            bench.answerDialog(name);
            const QJsonValue results = QJsonDocument::fromJson(bench.contents(name))["results"];
            QCOMPARE(results[0]["channels"][3]["counts"][12], 16);
            QCOMPARE(results[1]["channels"][0]["counts"][60'000], 8);
        }
    }

    void aBatchOutlivesAFailingTemporaryFolder_data() {
        QTest::addColumn<QString>("folder");
        QTest::newRow("a file") << "frames/a.png";
        QTest::newRow("missing") << "nowhere";
    }

    void aBatchOutlivesAFailingTemporaryFolder() {
        QFETCH(const QString, folder);
        Bench bench;
        bench.write("frames/a.png", {flatImage({4, 4}, 12)});
        bench.press(Qt::Key_F3);
        bench.type("batch/fine", displayText(bench.path("frames")));
        const auto restore = qScopeGuard([usual = QFile::encodeName(QDir::tempPath())] { qputenv("TMPDIR", usual); });
        qputenv("TMPDIR", bench.path(folder).c_str());
        bench.click("Run");
        for (const QString name : {"rows.csv", "rows.json"}) {
            bench.click("batch/save");
            bench.answerDialog(name);
        }
        QCOMPARE(bench.contents("rows.csv").count('\n'), 2);
        QVERIFY(!std::filesystem::exists(bench.path("rows.json")));
        QVERIFY(bench.text("banner/text").contains("rows.json"));
        QVERIFY(bench.text("banner/text").contains(folder));
    }
};

PIXELSCOPE_SUITE(PagesTest)

} // namespace pixelscope::test

#include "pages_test.moc"
