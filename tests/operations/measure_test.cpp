#include "core/operations/histogram/counting.h"
#include "core/operations/histogram/operation.h"
#include "core/operations/measure/coverage.h"
#include "core/operations/measure/measure.h"
#include "tests/support/folder.h"
#include "tests/support/images.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QProcess>
#include <QRectF>
#include <QStandardPaths>

#include <numeric>

namespace pixelscope::test {
namespace {

using Kind = Shape::Kind;

/// Of coordinates in quarters of a pixel, for which doubles are exact.
bool holdsCentre(const Shape& shape, int x, int y) {
    const QPointF at(x + 0.5, y + 0.5);
    const std::vector<QPointF>& points = shape.points;
    if (shape.kind == Kind::Rectangle) {
        return points[0].x() < at.x() && at.x() <= points[1].x() && points[0].y() < at.y() && at.y() <= points[1].y();
    }
    if (shape.kind == Kind::Ellipse) {
        const QPointF size = points[1] - points[0];
        const QPointF off = 2 * at - points[0] - points[1];
        return std::pow(off.x() * size.y(), 2) + std::pow(off.y() * size.x(), 2) < std::pow(size.x() * size.y(), 2);
    }
    bool inside = false;
    for (std::size_t index = 0; index < points.size(); ++index) {
        const QPointF from = points[index] - at;
        const QPointF to = points[(index + 1) % points.size()] - at;
        inside ^= (from.y() < 0) != (to.y() < 0) && (from.x() * to.y() - to.x() * from.y()) * (to.y() - from.y()) < 0;
    }
    return inside;
}

/// With coordinates in steps of 1 / `parts`, from `least` to `most`.
Shape drawnShape(Kind kind, int least, int most, int parts, std::mt19937& random) {
    Shape shape{kind, {}};
    for (int count = kind == Kind::Polygon ? between(random, 3, 7) : 2; count > 0; --count) {
        const QPointF point(between(random, least * parts, most * parts), 0);
        shape.points.push_back((point + QPointF(0, between(random, least * parts, most * parts))) / parts);
    }
    if (kind == Kind::Rectangle || kind == Kind::Ellipse) {
        const QRectF box = QRectF(shape.points[0], shape.points[1]).normalized();
        shape.points = {box.topLeft(), box.bottomRight() + QPointF(1, 1)};
    } else if (kind == Kind::Line) {
        shape.points = {shape.points[0] + QPointF(0.5, 0.5), shape.points[1] + QPointF(0.5, 0.5)};
    }
    return shape;
}

} // namespace

class MeasureTest : public QObject {
    Q_OBJECT

    Device device_;
    const Image ramp_ = imageOf({4, 3}, {0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 110});

    Measurement measured(const Picture& picture, Kind kind, const QString& text) {
        return measureShape(device_, picture, parseShape(kind, text));
    }

private Q_SLOTS:
    void anAreaWithPixelsThatAreNotSquare() {
        const Measurement area =
            measured({.image = ramp_, .nodata = 60, .pixelSize = {{0.5, 3, {}, "µm"}}}, Kind::Rectangle, "1,1,2,2");
        QCOMPARE(area.area, 4);
        QCOMPARE(area.areaCalibrated, 6);
        QCOMPARE(area.channels[0].sum, 240);
        QCOMPARE(area.channels[0].mean, 80);
        QCOMPARE(area.channels[0].nodata, 1U);
        QVERIFY(area.notices.isEmpty());
        QVERIFY(!measured({ramp_}, Kind::Rectangle, "1,1,2,2").areaCalibrated);
    }

    void aLineIsSampledFromCentreToCentre() {
        const Measurement line = measured({.image = ramp_, .pixelSize = {{1, 2, {}, "µm"}}}, Kind::Line, "0,0,3,2");
        QCOMPARE(line.length, std::sqrt(13.0));
        QCOMPARE(line.lengthCalibrated, 5);
        QCOMPARE(line.values[0], (std::vector<double>{0, 27.5, 55, 82.5, 110}));
        QCOMPARE(measured({ramp_}, Kind::Line, "2,1,2,1").values[0], std::vector{60.0});

        const std::vector<double> gap = measured({.image = ramp_, .nodata = 50}, Kind::Line, "0,1,3,1").values[0];
        QVERIFY(gap[0] == 40 && std::isnan(gap[1]) && gap[2] == 60);
    }

    void whatLiesOutsideGetsANotice() {
        const Measurement partly = measured({ramp_}, Kind::Rectangle, "edge=-5,-5,7,6");
        QCOMPARE(partly.area, 2);
        QVERIFY(partly.notices.at(0).english().contains("“edge” reaches beyond"));
        const Measurement wholly = measured({ramp_}, Kind::Ellipse, "9,9,3,3");
        QVERIFY(wholly.area == 0 && std::isnan(wholly.channels[0].mean));
        QVERIFY(wholly.notices.at(0).english().contains("no pixel"));
        const Measurement line = measured({ramp_}, Kind::Line, "2,0,5,0");
        QVERIFY(line.values[0][1] == 30 && std::isnan(line.values[0][2]) && !line.notices.isEmpty());
    }

    void anAreaHoldsThePixelsWhoseCentresLieInside() {
        std::mt19937 random(14);
        for (int round = 0; round < 270; ++round) {
            const auto type = static_cast<SampleType>(round / 3 % 3);
            const Picture picture{noiseImage({23, 17, round % 2 == 0 ? 1 : 3, type}, random)};
            const Shape shape = drawnShape(static_cast<Kind>(round % 3), -6, 28, 1 << between(random, 0, 2), random);
            const int channel = picture.image.channels() - 1;
            std::vector<double> inside;
            for (int pixel = 0; pixel < 23 * 17; ++pixel) {
                if (holdsCentre(shape, pixel % 23, pixel / 23)) {
                    inside.push_back(picture.image.sample(pixel % 23, pixel / 23, channel));
                }
            }
            std::ranges::sort(inside);
            const Measurement found = measureShape(device_, picture, shape);
            QVERIFY2(found.area == std::ssize(inside), qPrintable(shapeText(shape)));
            QVERIFY(std::abs(found.channels.back().sum - std::reduce(inside.begin(), inside.end())) < 1e-9);
            QVERIFY(inside.empty() || found.channels.back().median == inside[inside.size() / 2]);
        }
    }

    void trianglesThatShareEdgesShareNoPixel() {
        std::mt19937 random(15);
        const std::vector<QPointF> corners{{0, 0}, {30, 0}, {30, 30}, {0, 30}};
        for (int round = 0; round < 200; ++round) {
            const QPointF hub = drawnShape(Kind::Polygon, 0, 30, round % 2 == 0 ? 2 : 10, random).points[0];
            std::vector<int> covered(900);
            for (std::size_t side = 0; side < 4; ++side) {
                for (const Region& run :
                     coveredRuns({Kind::Polygon, {hub, corners[side], corners[(side + 1) % 4]}}, {0, 0, 30, 30})) {
                    std::for_each_n(&covered.data()[run.y * 30 + run.x], run.width, [](int& times) { ++times; });
                }
            }
            QCOMPARE(covered, std::vector(900, 1));
        }
    }

    void theLargestEllipseIsExact() {
        // The circle of radius 2,000,000 around 0.5,0.5 passes through the centre of pixel 1,200,000, 1,600,000.
        const Shape circle = parseShape(Kind::Ellipse, "-1999999.5,-1999999.5,4000000,4000000");
        QCOMPARE(coveredRuns(circle, {0, 1'600'000, 2'000'000, 1}),
                 (std::vector<Region>{{0, 1'600'000, 1'200'000, 1}}));
    }

    void anAreaOfManyPackedRows() {
        const Measurement found =
            measured({flatImage({500, 400, 3, SampleType::U16}, 7)}, Kind::Ellipse, "0,0,500,400");
        QVERIFY(found.area > 2 << 16);
        QCOMPARE(found.channels[2].sum, 7.0 * static_cast<double>(found.area));
        QCOMPARE(found.channels[2].nodata, 0U);
    }

    void agreesWithImageJ() {
        const QString jar = "/usr/share/java/ij.jar";
        const bool hasBoth = QFile::exists(jar) && !QStandardPaths::findExecutable("javac").isEmpty();
        PIXELSCOPE_NEEDS(hasBoth, "ImageJ or a JDK is missing");
        std::mt19937 random(16);
        const Picture picture{noiseImage({64, 64, 1, SampleType::U16}, random)};
        const Folder folder;
        QProcess java;
        java.start("java", {"-Djava.awt.headless=true", "-cp", jar,
                            QString(PIXELSCOPE_SOURCE_DIR) + "/tests/support/ImageJPeer.java", "measure",
                            displayText(folder.save(picture, "noise.tif"))});
        Shapes shapes;
        while (shapes.size() < 200) {
            const auto kind = static_cast<Kind>(shapes.size() % 4);
            const Shape shape = drawnShape(kind, 1, 62, kind == Kind::Polygon ? between(random, 1, 2) : 1, random);
            if (kind == Kind::Line || measureShape(device_, picture, shape).area > 1) {
                shapes.push_back(shape);
                java.write(nameOf(kind) + (' ' + shapeText(shape).toUtf8()) + '\n');
            }
        }
        java.closeWriteChannel();
        QVERIFY2(java.waitForFinished(-1) && java.exitCode() == 0, java.readAllStandardError().constData());
        for (const Shape& shape : shapes) {
            const Measurement found = measureShape(device_, picture, shape);
            const std::vector<double> ours = shape.kind == Kind::Line
                                                 ? found.values[0]
                                                 : std::vector{static_cast<double>(found.area), found.channels[0].mean,
                                                               found.channels[0].stddev, found.channels[0].median};
            const QByteArray answer = java.readLine();
            const QJsonArray theirs = QJsonDocument::fromJson(answer).array();
            QVERIFY2(std::ranges::equal(ours, theirs.toVariantList(),
                                        [](double a, const QVariant& b) { return std::abs(a - b.toDouble()) < 1e-4; }),
                     qPrintable(nameOf(shape.kind) + (u' ' + shapeText(shape)) + ": " + answer));
        }
    }

    void storedShapesKeepOpening() {
        const Shapes stored = loadShapes(PIXELSCOPE_SOURCE_DIR "/tests/stored/shapes-1.json");
        QCOMPARE(stored, (Shapes{parseShape(Kind::Rectangle, "background=0,0,2,2"),
                                 parseShape(Kind::Ellipse, "cell 1=0.25,0,4,4"),
                                 parseShape(Kind::Polygon, "0,0,4,0,0,4"), parseShape(Kind::Line, "profile=0,0,3,0")}));
        const Folder folder;
        QCOMPARE(loadShapes(folder.write(shapesText(stored))), stored);
        for (const Shape& shape : stored) {
            QCOMPARE(parseShape(shape.kind, shapeText(shape)), shape);
        }
    }

    void badShapesAreRefused() {
        for (const char* text :
             {"", "1,2,3", "1,2,3,4,5,6", "1,2,0,4", "1,2,-3,4", "1,2,x,4", "nan,0,1,1", "0,0,1e9,1"}) {
            QVERIFY2(inputErrorOf([&] { parseShape(Kind::Ellipse, text); }).contains("--ellipse"), text);
        }
        QVERIFY(inputErrorOf([] { parseShape(Kind::Polygon, "0,0,1,1"); }).contains("--polygon"));
        const Folder folder;
        const auto refusal = [&](const QByteArray& shape) {
            return inputErrorOf([&] { loadShapes(folder.write(R"({"schema": 1, "shapes": [)" + shape + "]}")); });
        };
        QVERIFY(refusal(R"({"kind": "star"})").contains("Shape 1: “kind”"));
        QVERIFY(refusal(R"({"kind": "line", "points": [[0, 0], [1]]})").contains("Shape 1: “points”"));
        QVERIFY(refusal("\n\n{").contains("Line 3"));
    }

    void aStackIsCountedAsOneImage() {
        std::mt19937 random(17);
        for (const SampleType type : {SampleType::U8, SampleType::U16, SampleType::F32}) {
            std::vector<Picture> planes;
            std::vector<double> samples;
            for (int page = 1; page <= 4; ++page) {
                planes.push_back({noiseImage({9, 5, 3, type}, random)});
                if (page != 2) {
                    std::ranges::copy(samplesOf(planes.back().image), std::back_inserter(samples));
                }
            }
            const HistogramOptions options{.nodata = samples[2]};
            const ChannelHistogram all =
                computeHistogram(device_, stackOf(planes, {{.z = 4}}), {1, 3, 4}, options).channels[2];
            const ChannelHistogram tall =
                computeHistogram(device_, imageOf({9, 15, 3, type}, samples), options).channels[2];
            QCOMPARE(all.bins.counts, tall.bins.counts);
            QCOMPARE(toJson(all.statistics), toJson(tall.statistics));
        }
        const Stack unlike = stackOf({{ramp_}, {flatImage({4, 3, 3}, 1)}}, {{.z = 2}});
        QVERIFY(inputErrorOf([&] { computeHistogram(device_, unlike, {1, 2}); }).contains("Page 2"));
    }

    void theSquaresOfAnyNumberOfFloatsFit() {
        const std::uint64_t samples = std::uint64_t{1} << 40;
        const int shift = FloatBinning({-3, 3}, 256, samples).fixedShift;
        QVERIFY(2 * std::pow(std::ldexp(3, shift), 2) * static_cast<double>(samples) < 0x1p127);
        QCOMPARE(FloatBinning({-3, 3}, 256, maxPixels).fixedShift, 44);
    }
};

PIXELSCOPE_SUITE(MeasureTest)

} // namespace pixelscope::test

#include "measure_test.moc"
