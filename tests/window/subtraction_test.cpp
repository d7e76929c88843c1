#include "core/doctor/diagnosis.h"
#include "tests/window/bench.h"
#include "ui/subtraction/difference_panel.h"

#include <QSpinBox>

namespace pixelscope::test {

class SubtractionPanelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void takesTheSecondImageInSightAndShowsWhatIsBrighterThere() {
        Bench bench;
        bench.open("patched.png", {imageOf({2, 1}, {10, 255})});
        bench.open("a.png", {imageOf({2, 1}, {30, 20})});
        bench.press(Qt::ALT | Qt::Key_2);
        bench.press(Qt::CTRL | Qt::Key_Return);
        QCOMPARE(samplesOf(bench.library().current()->image()), (std::vector<double>{20, 235}));

        bench.press(Qt::ALT | Qt::Key_1);
        bench.open("alone.png", {rampImage(8, 8)});
        QCOMPARE(bench.find<QComboBox>("subtraction/mode")->currentText(), "Clamp at zero");
    }

    void fromOpenToSaveOnOpenCl() {
        Bench bench(doctor::discoverDevices);
        bench.chooseOpenCl();
        const DeviceInfo device = bench.window().session().devices.current();
        QVERIFY2(device.isOpenCl(), "This test needs an OpenCL device");
        bench.write("in.png", {imageOf({2, 1, 3}, {10, 50, 0, 30, 10, 1})});
        bench.press(QKeySequence::Open);
        bench.answerDialog("in.png");
        QCOMPARE(bench.cell("statistics", "Mean", 2), "30");
        QVERIFY(bench.text("done").contains(device.label()));
        bench.click("Subtract");
        QVERIFY(bench.text("difference/method").contains(device.label()));
        QCOMPARE(bench.cell("statistics", "Max", 2), "20");
        bench.press(QKeySequence::Save);
        bench.answerDialog("out");
        QCOMPARE(samplesOf(ImageFile(bench.path("out.png")).read().image), (std::vector<double>{0, 20, 0, 10, 0, 0}));
        QVERIFY(bench.window().close());
    }

    void findsWhichOfTwoIsFineAndFollowsParameters() {
        Bench bench;
        std::vector<double> fine(std::size_t{40} * 20, 100);
        fine[40 * 7 + 31] = 40;
        bench.drop(
            {bench.write("small.png", {flatImage({10, 5}, 98)}), bench.write("large.png", {imageOf({40, 20}, fine)})});
        QCOMPARE(bench.find<QComboBox>("subtraction/fine")->currentText(), "large.png");
        bench.press(Qt::CTRL | Qt::Key_Return);
        QCOMPARE(bench.library().index(2).data().toString(), "• large.png − small.png");
        QCOMPARE(bench.library().index(2).data(Library::DetailsRole).toString(), "scale 4, nearest, clamp");
        QCOMPARE(bench.cell("metrics", "Min"), "-58");
        QCOMPARE(bench.cell("metrics", "Clipped to zero"), "0.125 %");
        // A difference of two levels is visible as it appears.
        QCOMPARE(bench.colourAt(bench.at(20, 15)), 0xFFFFFFU);

        bench.choose("subtraction/mode", "Signed");
        QCOMPARE(bench.library().rowCount(), 3);
        QCOMPARE(bench.cell("statistics", "Min"), "-58");
        bench.press(Qt::Key_H);
        QCOMPARE(bench.colourAt(bench.at(31, 7)), paletteOf(ColourMap::Diverging).front() & 0xFFFFFFU);
        bench.press(Qt::Key_G);
        QCOMPARE(bench.text("readout"), "x 31  y 7    -58    fine 40  −  coarse 98  =  -58");
        bench.type("region", "0,0,20,20");
        QCOMPARE(bench.cell("metrics", "Min"), "2");
        bench.click("SSIM");
        QCOMPARE(bench.cell("metrics", "SSIM"), "0.999796");

        bench.press(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
        QCOMPARE(QGuiApplication::clipboard()->text().remove(displayText(bench.path({}))).remove(u'/'),
                 "pixelscope-cli subtract large.png small.png -o large-difference.tif --scale 4 --upsample nearest "
                 "--mode signed --region 0,0,20,20 --ssim --device native");
        bench.click("Swap the images");
        QVERIFY(bench.text("images/hint").contains("swapped"));
    }

    void aDerivedCoarseImageKeepsItsGaps() {
        Bench bench;
        bench.open("gaps.tif", {.image = imageOf({8, 1}, {7, 7, 7, 7, 7, 10, 20, 7}), .nodata = 7});
        bench.click("Subtract");
        const std::optional<Picture> coarse = coarsePictureOf(bench.library().current());
        QCOMPARE(samplesOf(coarse->image), (std::vector<double>{7, 15}));
        QCOMPARE(coarse->nodata, 7);
    }

    void pairsTwoFromTheListAndSwapsThem() {
        Bench bench;
        for (const int level : {5, 6, 9}) {
            bench.open(QString::number(level) + ".png", {flatImage({4, 4}, level)});
        }
        bench.clickInList(0);
        bench.clickInList(2, Qt::ControlModifier);
        bench.click("Subtract");
        QCOMPARE(bench.cell("metrics", "Mean"), "-4");
        bench.click("Swap the images");
        QCOMPARE(bench.cell("metrics", "Mean"), "4");

        // A result as the next input is left as it is.
        bench.choose("subtraction/fine", "9.png − 5.png");
        bench.choose("subtraction/coarse", "Its coarse");
        bench.type("subtraction/scale", "2");
        QCOMPARE(bench.cell("metrics", "Mean"), "4");
        bench.click("Subtract");
        QCOMPARE(bench.cell("metrics", "PSNR"), "∞ dB");
        bench.press(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
        QVERIFY(bench.text("banner/text").contains("in no file"));
    }

    void takesAPeakAsItIsTyped() {
        const auto restore = qScopeGuard([] { QLocale::setDefault(QLocale::c()); });
        Bench bench;
        bench.drop({bench.write("a.png", {flatImage({4, 4, 1, SampleType::U16}, 101)}),
                    bench.write("b.png", {flatImage({2, 2, 1, SampleType::U16}, 100)})});
        QCOMPARE(bench.find<QSpinBox>("subtraction/scale")->text(), "Auto (2)");
        bench.click("Subtract");
        QVERIFY(bench.text("difference/remark").contains("below 4096. Give the true peak with “Peak”"));
        bench.type("difference/range", "4095");
        QCOMPARE(bench.cell("metrics", "PSNR"), "72.2451 dB");
        QCOMPARE(bench.text("difference/remark"), "");
        for (const QString bad : {"4,095", "0", "high"}) {
            bench.type("difference/range", bad);
            QVERIFY(bench.text("difference/remark").startsWith("“Peak” cannot be “" + bad));
            QCOMPARE(bench.cell("metrics", "PSNR"), "");
        }
        QLocale::setDefault(QLocale(QLocale::German));
        bench.type("difference/range", "0,001");
        QCOMPARE(bench.cell("metrics", "PSNR"), "-60 dB");
        bench.press(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
        QVERIFY(QGuiApplication::clipboard()->text().contains(" --range 0.001 "));
    }

    void aLonePixelShowsAtAnyZoom() {
        Bench bench;
        Canvas canvas({6000, 400});
        std::ranges::fill(canvas.bytes(), std::byte{50});
        const Path golden = bench.write("golden.png", {canvas.image()});
        canvas.row<std::uint8_t>(201)[3003] = 51;
        bench.drop({bench.write("frame.png", {canvas.image()}), golden});
        bench.click("Subtract");
        const QImage around =
            bench.viewer()->grab(QRect(bench.at(3003, 201).toPoint() - QPoint(2, 2), QSize(5, 5))).toImage();
        QVERIFY(std::ranges::count(std::span(reinterpret_cast<const QRgb*>(around.constBits()), 25), 0xFFFFFFFF) > 0);
    }

    void savesTheCoarseImageAndTheView() {
        Bench bench;
        bench.open("a.png", {rampImage(8, 4)});
        bench.click("Subtract");
        bench.trigger("Save the Coarse Image");
        bench.answerDialog("coarse.tif");
        QCOMPARE(samplesOf(ImageFile(bench.path("coarse.tif")).read().image), (std::vector<double>{5, 9}));
        bench.press(Qt::Key_H);
        bench.trigger("Save the View");
        bench.answerDialog("view.png");
        QCOMPARE(QImage(displayText(bench.path("view.png"))), bench.viewer()->grab().toImage());
        bench.trigger("Open the Coarse Image");
        QCOMPARE(bench.cell("statistics", "Mean"), "7");
    }
};

PIXELSCOPE_SUITE(SubtractionPanelTest)

} // namespace pixelscope::test

#include "subtraction_test.moc"
