#include "tests/window/bench.h"

namespace pixelscope::test {

class ViewerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void autoRangeLeavesOutOutliersAndMissingSamples() {
        const auto around100 = [](int side, const std::vector<double>& others) {
            std::vector<double> samples = others;
            while (std::ssize(samples) < std::ptrdiff_t{side} * side) {
                samples.push_back(static_cast<double>(95 + samples.size() % 11));
            }
            return Picture{imageOf({side, side, 1, SampleType::F32}, samples)};
        };
        for (const int side : {16, 512}) {
            for (const double outlier : std::initializer_list<double>{1e6, -1e6, 3e38, -3e38, INFINITY, NAN}) {
                QCOMPARE(autoRange(around100(side, {outlier})), (DisplayRange{95, 105}));
            }
        }
        Picture holed = around100(64, std::vector<double>(3000, -9999.9));
        holed.nodata = -9999.9;
        QCOMPARE(autoRange(holed), (DisplayRange{95, 105}));

        std::vector<double> lone(1'000'000);
        lone[123'457] = 3;
        const Picture sparse{imageOf({1000, 1000}, lone)};
        QCOMPARE(autoRange(sparse), (DisplayRange{0, 3}));
        QCOMPARE(autoRange(sparse, 0, true), (DisplayRange{-3, 3}));

        Bench bench;
        bench.open("hot.tif", around100(512, {1e6}));
        QCOMPARE(bench.library().current()->display.range, (DisplayRange{95, 105}));
    }

    void zoomsAboutThePointerAndPans() {
        Bench bench;
        bench.open("ramp.png", {rampImage(200, 150)});
        const QPointF pointer = bench.at(150, 40);
        Bench::moveMouse(bench.viewer(), pointer);
        QCOMPARE(bench.text("readout"), "x 150  y 40    230");
        const double fitted = bench.viewer()->zoom();
        Bench::wheel(bench.viewer(), pointer, 6);
        QCOMPARE(bench.viewer()->zoom(), 4 * fitted);
        QCOMPARE(bench.text("readout"), "x 150  y 40    230");
        QCOMPARE(bench.colourAt(pointer), 0xE6E6E6U);

        const QPointF before = bench.at(150, 40);
        bench.drag(bench.viewer(), {300, 300}, {260, 330});
        QCOMPARE(bench.at(150, 40), before + QPointF(-40, 30));
        bench.press(Qt::Key_Right);
        QCOMPARE_LT(bench.at(150, 40).x(), before.x() - 40);
        bench.press(Qt::CTRL | Qt::Key_0);
        QCOMPARE(bench.viewer()->zoom(), fitted);
    }

    void showsEveryPixelSharplyAtActualSize() {
        Bench bench;
        bench.open("ramp.png", {rampImage(1500, 1300)});
        bench.press(Qt::CTRL | Qt::Key_1);
        QCOMPARE(bench.text("zoom"), "100 %");
        for (int x = 570; x < 582; ++x) {
            QCOMPARE(bench.colourAt(bench.at(x, 640)), static_cast<QRgb>(x % 256) * 0x010101U);
        }
    }

    void drawsAVeryWideImageAndItsValues() {
        Bench bench;
        Canvas wide({70'000, 2});
        std::ranges::fill(wide.bytes(), std::byte{60});
        wide.row<std::uint8_t>(1)[69'990] = 30;
        bench.open("wide.png", {wide.image()});
        QCOMPARE(bench.colourAt(bench.at(60'000, 0)), 0x3C3C3CU);
        bench.viewer()->goTo({69'990, 1});
        QCOMPARE(bench.colourAt(bench.at(69'990, 1) - QPointF(18, 18)), 0x1E1E1EU);
        // The digits are white on a dark pixel.
        const QImage cell =
            bench.viewer()->grab(QRect(bench.at(69'989, 0).toPoint() - QPoint(15, 15), QSize(30, 30))).toImage();
        const std::span pixels(reinterpret_cast<const QRgb*>(cell.constBits()),
                               static_cast<std::size_t>(cell.sizeInBytes() / 4));
        QVERIFY(std::ranges::any_of(pixels, [](QRgb pixel) { return qGreen(pixel) > 200; }));
    }

    void showsAlphaOverACheckerboard() {
        Bench bench;
        bench.open("alpha.png", {flatImage({2, 1}, 9), imageOf({2, 1}, {255, 0})});
        QCOMPARE(bench.colourAt(bench.at(0, 0) + QPointF(0, 50)), 0x090909U);
        QVERIFY(QList<QRgb>({0xCCCCCC, 0x999999}).contains(bench.colourAt(bench.at(1, 0) + QPointF(0, 50))));
        Bench::moveMouse(bench.viewer(), bench.at(1, 0));
        QVERIFY(bench.text("readout").endsWith("9  A 0"));
        QCOMPARE(bench.cell("statistics", "Mean"), "9");
    }

    void comparesAFineImageWithItsCoarseOne() {
        Bench bench;
        bench.drop(
            {bench.write("fine.png", {flatImage({400, 300}, 200)}), bench.write("coarse.png", {rampImage(100, 75)})});
        bench.press(Qt::ALT | Qt::Key_2);
        Bench::wheel(bench.viewer(), bench.at(162, 122), 6);
        const QPointF other(bench.viewer()->width() >> 1, 0);
        QCOMPARE(bench.colourAt(bench.at(162, 122)), 0xC8C8C8U);
        QCOMPARE(bench.colourAt(bench.at(162, 122) + other), 0x646464U);
        Bench::moveMouse(bench.viewer(), bench.at(162, 122) + other);
        QCOMPARE(bench.text("readout"), "x 40  y 30    100");

        bench.press(Qt::ALT | Qt::Key_3);
        const QPointF probe(500, 400);
        QCOMPARE_NE(bench.colourAt(probe), 0xC8C8C8U);
        bench.drag(bench.viewer(), other + QPointF(0, 300), {560, 300});
        QCOMPARE(bench.colourAt(probe), 0xC8C8C8U);

        bench.press(Qt::ALT | Qt::Key_4);
        QTest::keyPress(bench.viewer(), Qt::Key_Space);
        QCOMPARE(bench.colourAt(bench.at(162, 122)), 0x646464U);
        QTest::keyRelease(bench.viewer(), Qt::Key_Space);
        QCOMPARE(bench.colourAt(bench.at(162, 122)), 0xC8C8C8U);
    }

    void displaysWithoutChangingTheData() {
        Bench bench;
        bench.open("12-bit.tif", {imageOf({3, 1, 3, SampleType::U16}, {95, 95, 95, 895, 1695, 95, 4095, 95, 95})});
        const auto middle = [&] { return bench.colourAt(bench.at(1, 0) + QPointF(0, 45)); };
        QCOMPARE(middle(), 0x336600U);
        QVERIFY(bench.viewer()->accessibleDescription().contains("95 to 4095"));
        QCOMPARE(bench.cell("statistics", "At 4095"), "33.3 %");
        bench.choose("channel", "Green");
        QCOMPARE(middle(), 0x666666U);
        bench.press(Qt::Key_H);
        QCOMPARE(middle(), paletteOf(ColourMap::Heat)[0x66] & 0xFFFFFFU);
        bench.press(Qt::Key_H);
        bench.type("range/high", "1695");
        QCOMPARE(middle(), 0xFFFFFFU);
        bench.press(Qt::Key_W);
        QCOMPARE(middle(), 0xFF2020U);
        bench.press(Qt::Key_W);
        bench.choose("channel", "RGB");
        bench.click("Full");
        QCOMPARE(middle(), 0x030700U);
        QCOMPARE(bench.viewer()->accessibleDescription(), "");
        QCOMPARE(bench.cell("statistics", "Max"), "4095");
    }

    void drawsMovesResizesAndTypesARegion() {
        Bench bench;
        bench.open("ramp.png", {rampImage(80, 60)});
        const auto* field = bench.find<QLineEdit>("region");
        bench.drag(bench.viewer(), bench.at(10, 5), bench.at(29, 14));
        QCOMPARE(field->text(), "10,5,20,10");
        QCOMPARE(bench.cell("statistics", "Min"), "20");
        QCOMPARE(bench.cell("statistics", "Max"), "57");
        bench.drag(bench.viewer(), bench.at(20, 10), bench.at(200, 12));
        QCOMPARE(field->text(), "60,7,20,10");
        bench.drag(bench.viewer(), bench.viewer()->positionOf({60, 17}), bench.viewer()->positionOf({50, 30}));
        QCOMPARE(field->text(), "50,7,30,23");
        bench.type("region", "1, 2, 1, 1");
        QCOMPARE(bench.cell("statistics", "Mean"), "5");
        bench.type("region", "70,0,20,5");
        QVERIFY(bench.text("banner/text").contains("80×60"));
        QTest::mouseClick(bench.viewer(), Qt::LeftButton, {}, bench.at(40, 40).toPoint());
        bench.settle();
        QCOMPARE(bench.cell("statistics", "Max"), "197");
    }
};

PIXELSCOPE_SUITE(ViewerTest)

} // namespace pixelscope::test

#include "viewer_test.moc"
