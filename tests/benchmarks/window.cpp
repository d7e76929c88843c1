// How the window feels with a 15360×8640 photograph: stalls, frames, the live region, and memory.
// Then stepping through a stack, and dragging a filter's slider.
// Usage: window-benchmark PHOTOGRAPH [DEVICE]. The photograph is tiled to size.
#include "core/devices/choice.h"
#include "core/doctor/diagnosis.h"
#include "core/support/report.h"
#include "tests/benchmarks/inputs.h"
#include "tests/benchmarks/window_main.h"
#include "tests/window/bench.h"

#include <QApplication>
#include <QColorSpace>
#include <QEventLoop>
#include <QSlider>
#include <QTimer>

#include <fstream>
#include <iostream>

namespace pixelscope::test {
namespace {

QString megabytesOf(const QByteArray& field) {
    std::ifstream status("/proc/self/status");
    for (std::string line; std::getline(status, line);) {
        if (line.starts_with(field.constData())) {
            return roundedText(std::stod(line.substr(line.find(':') + 1)) * 1024 / 1e6) + " MB";
        }
    }
    return "not reported";
}

QString medianAndWorst(std::vector<double> times) {
    std::ranges::sort(times);
    return "median " + roundedText(times[times.size() / 2]) + " ms, worst " + roundedText(times.back()) + " ms";
}

void report(const char* what, const QString& figure) {
    std::cout << what << ": " << figure.toStdString() << '\n' << std::flush;
}

/// Runs the event loop until the work that `start` sets off is done, and reports its longest silence.
void reportStall(const char* what, Bench& bench, const std::function<void()>& start) {
    const Stopwatch whole;
    Stopwatch sinceTick;
    Milliseconds longest{};
    QEventLoop loop;
    QTimer ticker;
    int idleTicks = 0;
    QObject::connect(&ticker, &QTimer::timeout, [&] {
        longest = std::max(longest, std::exchange(sinceTick, {}).elapsed());
        idleTicks = bench.window().session().activity.foremost() == nullptr ? idleTicks + 1 : 0;
        if (idleTicks > 20) {
            loop.quit();
        }
    });
    ticker.start(1);
    start();
    loop.exec();
    report(what, roundedText(whole.elapsed().count()) + " ms, longest stall " + roundedText(longest.count()) + " ms");
}

/// Each step with the painting that it causes.
void reportFrames(const char* what, int count, const std::function<void(int)>& step) {
    std::vector<double> times;
    for (int index = 0; index < count; ++index) {
        const Stopwatch stopwatch;
        step(index);
        QApplication::processEvents();
        times.push_back(stopwatch.elapsed().count());
    }
    report(what, medianAndWorst(times));
}

void reportMoving(Bench& bench, const QByteArray& how) {
    Viewer* viewer = bench.viewer();
    reportFrames(QByteArray("zoom frame" + how), 42,
                 [&](int index) { Bench::wheel(viewer, {500, 400}, index < 30 ? 1 : -2); });
    QTest::mousePress(viewer, Qt::MiddleButton, {}, {500, 400});
    reportFrames(QByteArray("pan frame" + how), 200, [&](int index) {
        Bench::moveMouse(viewer, QPointF(500, 400) + 400 * QPointF(std::sin(index / 10.0), std::sin(index / 15.0)),
                         Qt::MiddleButton);
    });
    QTest::mouseRelease(viewer, Qt::MiddleButton);
}

void reportRegions(Bench& bench) {
    std::vector<double> times;
    for (int index = 0; index < 40; ++index) {
        QEventLoop loop;
        const Stopwatch stopwatch;
        QObject::connect(&bench.window().session(), &Session::done, &loop, [&] {
            times.push_back(stopwatch.elapsed().count());
            loop.quit();
        });
        bench.library().setRegion(Region{index + 1, index, 15300 - 380 * index, 8600 - 210 * index});
        loop.exec();
        bench.settle();
    }
    report("from a new region to its figures in the window", medianAndWorst(times));
    bench.library().setRegion({});
    bench.settle();
}

/// From asking for the next plane until it and its histogram are drawn. The stack is larger than the cache.
void reportStepping(Bench& bench, const Image& photograph, int channels) {
    constexpr int slices = 80;
    const Image plane = widened(channelOf(benchmark::tiled(photograph, 2048, 2048), 1), 1, SampleType::U16);
    const QString name = QStringLiteral("stack-%1.tif").arg(channels);
    bench.open(name, {plane.layout(), {{channels, slices}}, [&](int, const Progress&) { return Plane{{plane}}; }});
    reportFrames(qPrintable(QStringLiteral("next slice of 2048×2048 u16, %1 channels").arg(channels)), slices - 1,
                 [&](int index) {
                     QEventLoop loop;
                     QObject::connect(&bench.window().session(), &Session::done, &loop, &QEventLoop::quit);
                     bench.find<QSlider>("z/slider")->setValue(index + 2);
                     loop.exec();
                 });
}

/// From a move of the slider until the result and its histogram are drawn.
void reportDragging(Bench& bench, const Image& photograph) {
    bench.open("uneven.tif", {widened(channelOf(benchmark::tiled(photograph, 4096, 4096), 1), 1, SampleType::U16)});
    bench.choose("images/operation", "Background");
    bench.click("images/background/run");
    auto* slider = bench.find<QSlider>("images/background/radius/slider");
    slider->setSliderDown(true);
    reportFrames("rolling ball on 4096×4096 u16, radius 10 to 50", 14, [&](int index) {
        QEventLoop loop;
        QObject::connect(&bench.window().session(), &Session::done, &loop, &QEventLoop::quit);
        slider->setValue(2 * index - 80);
        loop.exec();
    });
    slider->setSliderDown(false);
    bench.settle();
}

/// Of a JPEG with a wide profile, through which it is then panned and zoomed with clipping marks on.
void reportPreview(Bench& bench, const Image& photograph) {
    const Path file =
        bench.write("large.jpg", {.image = benchmark::tiled(photograph, benchmark::fullWidth, benchmark::fullHeight),
                                  .colourProfile = QColorSpace(QColorSpace::ProPhotoRgb).iccProfile()});
    const Stopwatch stopwatch;
    const QObject listener;
    QObject::connect(&bench.window().files(), &Files::previewChanged, &listener,
                     [&](const QString&, const QImage& picture) {
                         if (!picture.isNull()) {
                             bench.window().repaint();
                             report("a JPEG's preview", roundedText(stopwatch.elapsed().count()) + " ms");
                         }
                     });
    reportStall("opening that JPEG", bench, [&] { bench.window().files().open({file}); });
    bench.press(Qt::Key_W);
    reportMoving(bench, " with a profile and marks");
    bench.press(Qt::Key_W);
    bench.library().close(bench.library().current()->id());
}

void measure(const Path& photograph, const QString& wanted) {
    Bench bench(doctor::discoverDevices);
    Session& session = bench.window().session();
    session.devices.choose(chooseDevice(wanted, [&] { return session.devices.list(); }).device.id);
    report("device", session.devices.current().label());
    bench.window().resize(1920, 1080);
    const Path file = bench.write("large.tif", {benchmark::tiled(ImageFile(photograph).read().image,
                                                                 benchmark::fullWidth, benchmark::fullHeight)});
    bench.settle();
    std::ofstream("/proc/self/clear_refs") << "5"; // the peak starts over
    report("memory before", megabytesOf("VmRSS"));

    reportStall("opening", bench, [&] { bench.window().files().open({file}); });
    Viewer* viewer = bench.viewer();
    reportMoving(bench, {});
    reportRegions(bench);
    report("peak memory with the image open", megabytesOf("VmHWM"));

    reportStall("subtracting", bench,
                [&] { QTest::mouseClick(bench.find<QWidget>("subtraction/run"), Qt::LeftButton); });
    reportFrames("zoom frame of the result", 12,
                 [&](int index) { Bench::wheel(viewer, {500, 400}, index < 6 ? 1 : -1); });
    reportStall("closing", bench, [&] {
        while (session.library.current() != nullptr) {
            session.library.close(session.library.current()->id());
        }
    });
    QThreadPool::globalInstance()->waitForDone();
    report("memory after closing", megabytesOf("VmRSS"));

    const Image small = ImageFile(photograph).read().image;
    reportPreview(bench, small);
    reportStepping(bench, small, 1);
    reportStepping(bench, small, 3);
    reportDragging(bench, small);
}

} // namespace
} // namespace pixelscope::test

int main(int argc, char** argv) {
    return pixelscope::benchmark::runWindowBenchmark(argc, argv, pixelscope::test::measure);
}
