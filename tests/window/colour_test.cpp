#include "tests/window/bench.h"
#include "ui/session/preparing.h"

#include <QColorSpace>
#include <QDoubleSpinBox>
#include <QSlider>

namespace pixelscope::test {

/// Qt's own colour management, which owes nothing to Little CMS, gives the right answers.
class ColourTest : public QObject {
    Q_OBJECT

    static QRgb byQt(QRgb stored, const QColorSpace& from, const QColorSpace& to = QColorSpace::SRgb) {
        return from.transformationToColorSpace(to).map(QColor(stored)).rgb() & 0xFFFFFFU;
    }

    static bool isNear(QRgb a, QRgb b) {
        return std::max(
                   {std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)), std::abs(qBlue(a) - qBlue(b))}) <= 2;
    }

    static Picture pictureOf(QRgb colour, const QByteArray& profile, const QByteArray& chunks = {}) {
        return {.image = imageOf({1, 1, 3}, {1.0 * qRed(colour), 1.0 * qGreen(colour), 1.0 * qBlue(colour)}),
                .colourProfile = profile,
                .pngColour = chunks};
    }

    /// Nothing here reads its checksum.
    static QByteArray chunk(const char* type, const char* hexData) {
        const QByteArray data = QByteArray::fromHex(hexData);
        return QByteArray(3, 0) + static_cast<char>(data.size()) + type + data + QByteArray(4, 0);
    }

    static QRgb shownAs(const Picture& picture) {
        return readyToView({{{}, {}, picture}}, {}).thumbnail.pixel(0, 0) & 0xFFFFFFU;
    }

    static int countOf(const QImage& image, QRgb colour) {
        const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
        return static_cast<int>(std::count(pixels, pixels + image.sizeInBytes() / 4, 0xFF000000 | colour));
    }

private Q_SLOTS:
    void profilesAndChunksAreApplied() {
        std::mt19937 random(19);
        const QColorSpace linear(QColorSpace::SRgbLinear);
        for (int round = 0; round < 40; ++round) {
            const QRgb colour = qRgb(between(random, 100, 160), between(random, 100, 160), between(random, 100, 160));
            for (const QColorSpace& space :
                 {QColorSpace(QColorSpace::ProPhotoRgb), QColorSpace(QColorSpace::AdobeRgb), linear}) {
                QVERIFY(isNear(shownAs(pictureOf(colour, space.iccProfile())), byQt(colour, space)));
            }
            // cICP outranks a profile.
            QVERIFY(isNear(shownAs(pictureOf(colour, linear.iccProfile(), chunk("cICP", "0c0d0001"))),
                           byQt(colour, QColorSpace::DisplayP3)));
            QVERIFY(isNear(shownAs(pictureOf(colour, {}, chunk("gAMA", "000186a0"))), byQt(colour, linear)));
            QVERIFY(isNear(shownAs(pictureOf(colour, {}, chunk("gAMA", "000186a0") + chunk("sRGB", "00"))), colour));
        }
        QCOMPARE(ColourTransform(pictureOf(0, {}, chunk("cICP", "0c0d0001"))).sourceName(), "Display P3");
        // PQ's 58 % is white, and its 100 cd/m² half of that.
        QCOMPARE(shownAs(pictureOf(0x949494, {}, chunk("cICP", "09100001"))), 0xFFFFFFU);
        QVERIFY(isNear(shownAs(pictureOf(0x828282, {}, chunk("cICP", "09100001"))), 0xBCBCBC));
    }

    void theViewerNamesTheProfileAndFiguresStayStored() {
        Bench bench;
        const QColorSpace wide(QColorSpace::ProPhotoRgb);
        bench.open("a.tif", pictureOf(0x825040, wide.iccProfile()));
        const auto shown = [&] { return bench.colourAt(bench.at(0, 0) + QPointF(0, 80)); };
        QVERIFY(isNear(shown(), byQt(0x825040, wide)));
        QCOMPARE(bench.viewer()->accessibleDescription(), "ProPhoto RGB → sRGB");
        QCOMPARE(bench.cell("statistics", "Max"), "130");
        bench.press(Qt::Key_V);
        QCOMPARE(shown(), 0x825040U);
        QVERIFY(bench.viewer()->accessibleDescription().startsWith("Stored values"));
        bench.press(Qt::Key_V);

        saveBytes("words", bench.path("bad.icc"));
        saveBytes(QColorSpace(QColorSpace::AdobeRgb).iccProfile(), bench.path("monitor.icc"));
        for (const QString name : {"bad.icc", "monitor.icc"}) {
            bench.find<QAction>("monitor/choose")->trigger();
            bench.answerDialog(name);
        }
        QVERIFY(bench.text("banner/text").contains("bad.icc"));
        QVERIFY(isNear(shown(), byQt(0x825040, wide, QColorSpace::AdobeRgb)));
        bench.open("plain.png", pictureOf(0x20C040, {}));
        QVERIFY(isNear(shown(), byQt(0x20C040, QColorSpace::SRgb, QColorSpace::AdobeRgb)));
    }

    void aDamagedProfileIsNamedAndNotApplied() {
        Bench bench;
        bench.window().files().openPicture(Message("a"),
                                           [](const Progress&) { return pictureOf(0x825040, "damaged"); });
        bench.settle();
        QCOMPARE(bench.colourAt(bench.at(0, 0) + QPointF(0, 80)), 0x825040U);
        QVERIFY(bench.viewer()->accessibleDescription().contains("cannot be used"));
    }

    void floatsHaveExposureAndGamma() {
        Bench bench;
        bench.open("a.tif", {imageOf({1, 1, 3, SampleType::F32}, {0.0625, 0.125, 1})});
        bench.find<QSlider>("exposure")->setValue(8);
        QCOMPARE(bench.text("exposure/stops"), "+2.00 EV");
        QCOMPARE(bench.colourAt(bench.at(0, 0) + QPointF(0, 80)), 0x4080FFU);
        bench.find<QDoubleSpinBox>("gamma")->setValue(2);
        QCOMPARE(bench.colourAt(bench.at(0, 0) + QPointF(0, 80)), 0x80B4FFU);
        QCOMPARE(bench.cell("statistics", "Max"), "0.0625");
    }

    void oneClippedSampleShowsAtAnyZoom() {
        std::mt19937 random(7);
        for (int round = 0; round < 300; ++round) {
            const Layout layout{between(random, 1, 150), between(random, 1, 90), round % 2 == 0 ? 3 : 1,
                                static_cast<SampleType>(round % 3)};
            std::vector<double> samples(layout.bytes() / sampleBytes(layout.type), 100);
            const bool high = between(random, 0, 1) == 1;
            // The last sample, beyond any whole block, is the easiest to miss.
            const int at = between(random, round % 4 == 0 ? static_cast<int>(samples.size()) - 1 : 0,
                                   static_cast<int>(samples.size()) - 1);
            samples.begin()[at] = high ? 200 : 10;
            const Pyramid pyramid = buildPyramid({imageOf(layout, samples)}, {});
            const double zoom = std::exp2(between(random, -60, 15) / 10.0);
            Display display{.range = {10, 200}, .markClipped = true};
            const auto marks = [&](QRgb colour) {
                return countOf(renderImage(pyramid, display, zoom, zoomedBounds(layout, zoom)), colour);
            };
            QCOMPARE_GE(marks(high ? 0xFF2020 : 0x2060FF), 1);
            QCOMPARE_LE(marks(high ? 0xFF2020 : 0x2060FF), 16);
            QCOMPARE(marks(high ? 0x2060FF : 0xFF2020), 0);
            if (layout.channels == 3) {
                display.channel = (at + 1) % 3;
                QCOMPARE(marks(0xFF2020) + marks(0x2060FF), 0);
            }
        }
    }

    void aCompositeMarksEveryChannelThatShows() {
        Bench bench;
        bench.open("cells.tif",
                   stackOf({{imageOf({3, 1}, {0, 100, 200})}, {imageOf({3, 1}, {0, 255, 100})}}, {{.c = 2}}));
        bench.press(Qt::Key_W);
        QCOMPARE(bench.colourAt(bench.at(1, 0) + QPointF(0, 60)), 0xFF2020U);
    }

    void marksAndRangeHoldInEveryPane() {
        Bench bench;
        bench.drop({bench.write("a.png", {flatImage({40, 40, 3}, 100)}),
                    bench.write("edit.png", {imageOf({2, 2, 3}, {50, 50, 50, 50, 50, 50, 50, 50, 50, 255, 9, 0})})});
        bench.press(Qt::ALT | Qt::Key_2);
        const QPointF other(bench.viewer()->width() >> 1, 0);
        bench.press(Qt::Key_W);
        QCOMPARE(bench.colourAt(bench.at(38, 38) + other), 0xFFE020U);
        bench.type("range/high", "100");
        QCOMPARE(bench.colourAt(bench.at(2, 38) + other), 0x808080U);
        bench.press(Qt::CTRL | Qt::Key_PageDown);
        QVERIFY(bench.library().current()->display.markClipped);
    }
};

PIXELSCOPE_SUITE(ColourTest)

} // namespace pixelscope::test

#include "colour_test.moc"
