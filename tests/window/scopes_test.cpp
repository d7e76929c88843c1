#include "tests/window/bench.h"

#include <QJsonDocument>
#include <QSignalSpy>
#include <QTabWidget>

namespace pixelscope::test {

class ScopesViewTest : public QObject {
    Q_OBJECT

    static void showTab(Bench& bench, int index) {
        bench.find<QTabWidget>("figures")->setCurrentIndex(index);
        bench.settle();
    }

    /// What a screen reader is told.
    static QString described(Bench& bench) {
        return bench.find<QWidget>("scopes/view")->accessibleDescription().simplified();
    }

private Q_SLOTS:
    void itCountsOnlyWhileVisible() {
        Bench bench;
        const QSignalSpy done(&bench.window().session(), &Session::done);
        const auto counted = [&] {
            return std::ranges::count_if(done,
                                         [](const auto& told) { return told[0].toString().contains("Waveform"); });
        };
        bench.open("a.png", {rampImage(20, 10)});
        QCOMPARE(counted(), 0);
        showTab(bench, 1);
        QVERIFY(described(bench).contains("Min 0 Max 37"));
        showTab(bench, 0);
        showTab(bench, 1);
        showTab(bench, 0);
        bench.type("region", "2,1,3,3");
        QCOMPARE(counted(), 1);
        showTab(bench, 1);
        QVERIFY(described(bench).contains("Min 4 Max 10"));
    }

    void itFollowsImageRegionAndPlane() {
        Bench bench;
        bench.open("a.png", {rampImage(20, 10)});
        showTab(bench, 1);
        bench.type("region", "2,1,3,3");
        QVERIFY(described(bench).contains("Min 4 Max 10"));

        // 1110 to 1117, and then 1120 to 1127, on a scale that ends at 2047.
        bench.open("stack.tif", rampStack(8, 2, {{1, 3, 1}}));
        bench.library().setRegion({});
        bench.settle();
        const QString before = described(bench);
        bench.viewer()->setFocus();
        bench.press(Qt::Key_Period);
        QVERIFY2(before.contains("Min 138 Max 139"), qPrintable(before));
        QVERIFY(described(bench).contains("Min 140 Max 140"));
    }

    void aHotPixelIsNotShownAsClipped() {
        Bench bench;
        std::vector<double> samples(10'000, 300);
        std::fill_n(samples.begin(), 5000, 200);
        samples.back() = 3000;
        bench.open("a.png", {imageOf({100, 100, 1, SampleType::U16}, samples)});
        showTab(bench, 1);
        QVERIFY2(described(bench).contains("Min 12 Max 187"), qPrintable(described(bench)));
    }

    void theChosenScopeIsExplainedAndExported() {
        Bench bench;
        bench.open("a.png", {flatImage({4, 4}, 9)});
        showTab(bench, 1);
        bench.click("Vectorscope");
        QVERIFY(bench.text("scopes/reading").contains("skin"));
        QVERIFY(bench.text("scopes/notices").contains("grey image"));
        const QImage shown = bench.find<QWidget>("scopes/view")->grab().toImage();
        QVERIFY(qGray(shown.pixel(0, 0)) < 30);

        for (const char* name : {"v.json", "v.csv", "v.png"}) {
            bench.press(Qt::CTRL | Qt::Key_E);
            bench.answerDialog(name);
        }
        QCOMPARE(QJsonDocument::fromJson(bench.contents("v.json"))["results"][0]["counts"][128][128], 16);
        QVERIFY(bench.contents("v.csv").contains(",128,128,16,"));
        QCOMPARE(ImageFile(bench.path("v.png")).layout().width, 800);
    }
};

PIXELSCOPE_SUITE(ScopesViewTest)

} // namespace pixelscope::test

#include "scopes_test.moc"
