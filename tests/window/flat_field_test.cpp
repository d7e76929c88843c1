#include "tests/window/bench.h"

#include <QClipboard>
#include <QJsonDocument>

namespace pixelscope::test {

/// An operation of which the window has nothing but its declaration.
class FlatFieldFormsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void isOfferedOnTheImagesPage() {
        Bench bench;
        bench.open("flat.png", {imageOf({4, 1}, {50, 200, 150, 0})});
        bench.open("a.png", {imageOf({4, 1}, {50, 100, 240, 67})});
        bench.choose("images/operation", "Flat field");
        bench.choose("images/flat-field/flat", "flat.png");
        bench.press(Qt::CTRL | Qt::Key_Return);
        QCOMPARE(samplesOf(bench.library().current()->image()), (std::vector<double>{100, 50, 160, 0}));
        QCOMPARE(bench.cell("result/figures", "Dead samples"), "1");

        bench.press(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
        QCOMPARE(QGuiApplication::clipboard()->text().remove(displayText(bench.path({}))).remove(u'/'),
                 "pixelscope-cli flat-field a.png --flat flat.png -o a-corrected.tif --device native");
        bench.press(Qt::CTRL | Qt::Key_E);
        bench.answerDialog("figures.json");
        QCOMPARE(QJsonDocument::fromJson(bench.contents("figures.json"))["results"][0]["dead"], 1);
    }

    void inputsOutlastAChangeOfOperationAndNameTheResult() {
        Bench bench;
        for (const char* name : {"dark.png", "flat.png", "a.png"}) {
            bench.open(name, {flatImage({2, 1}, 9)});
        }
        bench.choose("subtraction/coarse", "flat.png");
        bench.choose("images/operation", "Flat field");
        bench.choose("images/flat-field/dark", "dark.png");
        bench.press(Qt::CTRL | Qt::Key_Return);
        QCOMPARE(bench.library().current()->source.label(), "(a.png − dark.png) ÷ flat.png");
    }

    void isOfferedOnTheBatchPage() {
        Bench bench;
        bench.write("frames/a.png", {imageOf({2, 1}, {30, 90})});
        bench.write("flat.png", {imageOf({2, 1}, {50, 150})});
        bench.press(Qt::Key_F3);
        bench.choose("batch/operation", "Flat field");
        bench.type("batch/fine", displayText(bench.path("frames")));
        bench.type("batch/flat-field/flat", displayText(bench.path("flat.png")));
        bench.type("batch/flat-field/output", displayText(bench.path("even")));
        bench.click("Run");
        QCOMPARE(bench.cell("batch/table", "a.png", 2), "0");
        QCOMPARE(samplesOf(ImageFile(bench.path("even/a.png")).read().image), (std::vector<double>{60, 60}));
    }
};

PIXELSCOPE_SUITE(FlatFieldFormsTest)

} // namespace pixelscope::test

#include "flat_field_test.moc"
