// A user's kernel on 12 megapixels: the examples, the `pixel` form beside twins written by hand, and the window.
// Usage: kernel-benchmark PHOTOGRAPH [DEVICE]. The photograph is tiled to size.
#include "core/devices/choice.h"
#include "core/doctor/diagnosis.h"
#include "core/operations/kernel/operation.h"
#include "tests/benchmarks/inputs.h"
#include "tests/benchmarks/window_main.h"
#include "tests/window/bench.h"

#include <QApplication>
#include <QCryptographicHash>
#include <QPlainTextEdit>
#include <QRandomGenerator>
#include <QSlider>

#include <iostream>

namespace pixelscope::test {
namespace {

constexpr int runs = 9;

constexpr auto edgesByHand = R"(
// @param gain 1 0 8
kernel void filter(global const SAMPLE* restrict in, global SAMPLE* restrict out) {
    const int x = get_global_id(0), y = get_global_id(1);
    const int l = max(x - 1, 0) * 3, m = x * 3, r = min(x + 1, WIDTH - 1) * 3;
    const int up = max(y - 1, 0) * WIDTH * 3, own = y * WIDTH * 3, down = min(y + 1, HEIGHT - 1) * WIDTH * 3;
    for (int c = 0; c < 3; ++c) {
        const int falling = in[down + r + c] - in[up + l + c], rising = in[up + r + c] - in[down + l + c];
        const int gx = falling + 2 * (in[own + r + c] - in[own + l + c]) + rising;
        const int gy = falling + 2 * (in[down + m + c] - in[up + m + c]) - rising;
        out[own + m + c] = convert_uchar_sat_rte(gain * (abs(gx) + abs(gy)) / 4);
    }
})";

constexpr auto blendByHand = R"(
// @param share 0.5 0 1
kernel void filter(global const SAMPLE* restrict a, global const SAMPLE* restrict b, global SAMPLE* restrict out) {
    const int at = (get_global_id(1) * WIDTH + get_global_id(0)) * 3;
    for (int c = at; c < at + 3; ++c) {
        out[c] = convert_uchar_sat_rte((1 - share) * a[c] + share * b[c]);
    }
})";

void report(const QString& what, std::vector<double> times, const QString& remark = {}) {
    std::ranges::sort(times);
    std::cout << QStringLiteral("%1: median %2 ms, worst %3 ms %4\n")
                     .arg(what, roundedText(times[times.size() / 2]), roundedText(times.back()), remark)
                     .toStdString()
              << std::flush;
}

/// By the device's clock. Returns the result's checksum.
QByteArray timeKernel(Device& device, const KernelCode& code, const std::array<Image, 2>& images) {
    const Operation operation = kernelOperation();
    Request request{.inputs = {Picture{images[0]}, Picture{images[1]}}, .arguments = {{"kernel", code}}};
    request.inputs.resize(operation.inputsUsed(request.arguments));
    const Result checked = operation.run(device, request);
    const QByteArray checksum = QCryptographicHash::hash(checked.picture->image.bytes(), QCryptographicHash::Md5);
    request.isTimed = true;
    std::vector<double> times(runs);
    std::ranges::generate(times, [&] {
        device.takeTimes();
        operation.run(device, request);
        return device.takeTimes().kernel.count();
    });
    report(code.name, times, checksum.toHex().first(8) + u' ' + english(checked.notices).join(u' '));
    return checksum;
}

/// From the start of `step` until the new picture has been drawn.
double untilShown(Bench& bench, const std::function<void()>& step) {
    QEventLoop loop;
    QObject::connect(&bench.library(), &Library::currentChanged, &loop, &QEventLoop::quit);
    QObject::connect(&bench.window().session().activity, &Activity::failed, &loop, [&] { loop.exit(1); });
    const Stopwatch stopwatch;
    step();
    if (loop.exec() != 0) {
        throw std::runtime_error("the kernel has failed");
    }
    return stopwatch.elapsed().count();
}

void timeWindow(Bench& bench, const Image& image) {
    bench.window().resize(1920, 1080);
    bench.open("image.tif", {image});
    bench.choose("images/operation", "Kernel");
    report("first run, with the driver's start",
           {untilShown(bench, [&] { bench.find<QAbstractButton>("images/kernel/run")->click(); })});
    auto* editor = bench.find<QPlainTextEdit>("kernel/editor");
    for (const KernelCode& example : {kernelExamples()[0], kernelExamples()[4]}) {
        std::vector<double> times(runs);
        std::ranges::generate(times, [&] {
            // Code that no driver has in its cache.
            const QString factor = QString::number(1 + QRandomGenerator::global()->bounded(0.1), 'f', 7) + "f * ";
            const QString text =
                QString(example.text).replace("gain * ", factor + "gain * ").replace("sum / ", factor + "sum / ");
            bench.settle();
            return untilShown(bench, [&] { editor->setPlainText(text); });
        });
        report(example.name + ", from the last key to the picture", times);

        auto* slider = bench.find<QWidget>("images/kernel/set")->findChild<QSlider*>();
        slider->setSliderDown(true);
        times.resize(60);
        std::ranges::generate(times, [&] { return untilShown(bench, [&] { slider->setValue(slider->value() + 1); }); });
        slider->setSliderDown(false);
        report(example.name + ", from a slider's move to the picture", times);
    }
}

void measure(const Path& photograph, const QString& wanted) {
    Bench bench(doctor::discoverDevices);
    DeviceHub& hub = bench.window().session().devices;
    hub.choose(chooseDevice(wanted, [&] { return hub.list(); }).device.id);
    std::cout << hub.current().label().toStdString() << '\n';
    const Image image = benchmark::tiled(ImageFile(photograph).read().image, 4000, 3000);
    const std::array images{image, widened(channelOf(image, 1), 3, image.type())};
    const QMap<QString, QString> twins{{"edges.cl", edgesByHand}, {"blend.cl", blendByHand}};
    Device device(hub.current());
    for (const KernelCode& example : kernelExamples()) {
        if (const QByteArray checksum = timeKernel(device, example, images);
            twins.contains(example.name) &&
            timeKernel(device, {example.name + " by hand", twins[example.name]}, images) != checksum) {
            throw std::runtime_error("the twin gives another result");
        }
    }
    timeWindow(bench, image);
}

} // namespace
} // namespace pixelscope::test

int main(int argc, char** argv) {
    return pixelscope::benchmark::runWindowBenchmark(argc, argv, pixelscope::test::measure);
}
