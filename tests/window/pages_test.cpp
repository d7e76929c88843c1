#include "core/operations/agreement.h"
#include "tests/window/bench.h"
#include "ui/compare/comparison_view.h"
#include "ui/widgets/theme.h"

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
        QVERIFY(bench.text("compare/advice").startsWith("Press Compare to time “Subtraction” on a.png"));
        bench.choose("compare/operation", "All operations");
        bench.click("Compare");
        QVERIFY(bench.text("compare/source").startsWith("On a.png"));
        QCOMPARE(bench.text("compare/agreement"),
                 QString("✗ lost (%1 operations) failed. Of the 3 devices, 2 agree.").arg(checkedOperations().size()));
        const auto* table = bench.find<QTableWidget>("compare/table");
        const int rows = 3 * static_cast<int>(checkedOperations().size());
        QCOMPARE(table->rowCount(), rows);
        const auto verdict = [&](int row) { return table->item(row, table->columnCount() - 1)->text(); };
        QVERIFY(verdict(1).contains("lost"));
        QCOMPARE(verdict(rows - 1), "identical");
        QCOMPARE(bench.find<Chart>("compare/stages")->itemCount(), 2);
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
        QCOMPARE(table->item(rows - 1, 8)->text(), "0 %");
    }

    void comparesWithParametersAndOneColourADevice() {
        Bench bench;
        bench.open("a.png", {rampImage(640, 480)});
        bench.press(Qt::Key_F4);
        bench.choose("compare/operation", "Background");
        bench.choose("compare/background/method", "hat");
        bench.type("compare/background/radius", "wide");
        bench.click("Compare");
        QVERIFY(bench.text("banner/text").startsWith("“Radius” cannot be “wide”"));
        bench.type("compare/background/radius", "2");
        bench.click("Compare");
        QVERIFY(bench.text("compare/source").startsWith("Background (method top-hat, radius 2) · On a.png and crops"));
        QVERIFY(bench.text("compare/speed").contains(" at 640×480"));
        QCOMPARE(bench.text("compare/agreement"), "Both devices agree.");
        QCOMPARE(bench.column("compare/table", "Size"), (QStringList{"320×240", "320×240", "640×480", "640×480"}));

        // The native engine is first in the list, and second in the results.
        const auto colourOf = [](const QIcon& icon) { return icon.pixmap(16).toImage().pixelColor(8, 8); };
        const QColor native = colourOf(bench.find<QListWidget>("compare/devices")->item(0)->icon());
        QCOMPARE(colourOf(bench.find<QTableWidget>("compare/table")->item(1, 2)->icon()), native);
        for (const char* name : {"compare/stages", "compare/scaling", "compare/bandwidth"}) {
            QList<QColor> colours;
            auto* chart = bench.find<Chart>(name);
            for (int index = 0; index < chart->plottableCount(); ++index) {
                if (chart->plottable(index)->interface1D()->dataCount() > 0) {
                    colours << chart->plottable(index)->pen().color();
                }
            }
            QCOMPARE(colours.count(native), colours.size() / 2);
            QCOMPARE(colours.back(), native);
        }
    }

    void deviceColoursStayApartForColourBlindEyes() {
        using Triple = std::array<double, 3>;
        using Matrix = std::array<Triple, 3>;
        // Normal sight, then protanopia, deuteranopia and tritanopia after Machado, Oliveira and Fernandes (2009).
        const std::array<Matrix, 4> eyes{{{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
                                          {{{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}}},
                                          {{{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}}},
                                          {{{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.148}, {0.005, 0.691, 0.304}}}}};
        const auto times = [](const Matrix& matrix, const Triple& values) {
            Triple product{};
            std::ranges::transform(matrix, product.begin(), [&](const Triple& weights) {
                return std::clamp(std::inner_product(weights.begin(), weights.end(), values.begin(), 0.0), 0.0, 1.0);
            });
            return product;
        };
        const auto xyzOf = [&](const QColor& colour, const Matrix& eye) { // as shares of white's
            const auto linear = [](int value) { return std::pow((value / 255.0 + 0.055) / 1.055, 2.4); };
            return times({{{0.434, 0.376, 0.190}, {0.213, 0.715, 0.072}, {0.018, 0.109, 0.873}}},
                         times(eye, {linear(colour.red()), linear(colour.green()), linear(colour.blue())}));
        };
        const auto labOf = [&](const QColor& colour, const Matrix& eye) {
            const auto [x, y, z] = xyzOf(colour, eye);
            return Triple{116 * std::cbrt(y), 500 * (std::cbrt(x) - std::cbrt(y)), 200 * (std::cbrt(y) - std::cbrt(z))};
        };
        const auto restore = qScopeGuard([] { applyTheme(Theme::System); });
        for (const Theme theme : {Theme::Light, Theme::Dark}) {
            applyTheme(theme);
            const QPalette palette = QApplication::palette();
            for (int device = 0; device < DeviceMark::colours; ++device) {
                const QColor colour = DeviceMark(device).colour(palette);
                const double contrast =
                    (xyzOf(colour, eyes[0])[1] + 0.05) / (xyzOf(palette.base().color(), eyes[0])[1] + 0.05);
                QCOMPARE_GT(std::max(contrast, 1 / contrast), 3);
                for (int other = 0; other < device; ++other) {
                    for (const Matrix& eye : eyes) {
                        const Triple a = labOf(colour, eye);
                        const Triple b = labOf(DeviceMark(other).colour(palette), eye);
                        QCOMPARE_GT(std::hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]), 20);
                    }
                }
            }
        }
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
        if (!onWindows) { // where no name ends in a space
            bench.write("frames /b.png", {flatImage({4, 4}, 12)});
        }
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
            QCOMPARE(firstFileOf("%1 "), onWindows ? "a.png" : "b.png");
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
        const char* variable = onWindows ? "TMP" : "TMPDIR";
        const auto restore = qScopeGuard([&, usual = bytesOf(temporaryFolder())] { qputenv(variable, usual); });
        qputenv(variable, bytesOf(bench.path(folder)));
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
