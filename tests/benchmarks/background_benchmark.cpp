// Backgrounds and the flat field on a 4096×4096 16-bit image: the native engine against ImageJ, OpenCV and a copy, and
// a GPU, if there is one, against its goals. IMAGEJ_JAR names ImageJ's ij.jar; without it, ImageJ is left out.
#include "core/devices/choice.h"
#include "core/doctor/diagnosis.h"
#include "core/io/save.h"
#include "core/operations/operation.h"
#include "core/support/parallel.h"
#include "tests/benchmarks/bare_device.h"
#include "tests/benchmarks/jobs.h"

#include <QProcess>
#include <QTemporaryDir>

#include <opencv2/imgproc.hpp>

#include <cstdio>

#include <random>

namespace pixelscope::benchmark {
namespace {

constexpr int backgroundSide = 4096;

class OperationJob : public Job {
public:
    OperationJob(Device& device, const QString& name, Request request)
        : Job(device), operation_(*findOperation(name)), request_(std::move(request)) {}

    const Image& output() const { return result_.picture->image; }
    /// By the native engine, which the tests hold to the reference.
    bool isRight() override {
        Device native;
        return output() == operation_.run(native, request_).picture->image;
    }

private:
    void call(Device& device) override {
        result_ = {}; // so that its memory is reused
        result_ = operation_.run(device, request_);
    }
    void fetch() override { output().fetch({}); }

    Operation operation_;
    Request request_;
    Result result_;
};

OperationJob backgroundJob(Device& device, const Image& image, const QString& method, double radius) {
    const Value chosen = findOperation("background")->parameters.front().parse(method);
    return {device, "background", {{Picture{image}}, {{"method", chosen}, {"radius", radius}}}};
}

QString workText(const QString& method, double radius) {
    return QStringLiteral("%1, radius %2").arg(method).arg(radius);
}

/// The photograph's green, with noise in the bits that it lacks.
Image deepGrey(const Inputs& inputs) {
    const Image green = channelOf(inputs.photograph(backgroundSide, backgroundSide), 1);
    Canvas deep({backgroundSide, backgroundSide, 1, SampleType::U16});
    std::minstd_rand random(1);
    std::transform(green.row<std::uint8_t>(0), green.row<std::uint8_t>(backgroundSide), deep.row<std::uint16_t>(0),
                   [&](unsigned sample) { return static_cast<std::uint16_t>(sample << 8 | random() % 256); });
    return deep.image();
}

cv::Mat deepMat(const Image& image) {
    return {image.height(), image.width(), CV_16UC1, const_cast<std::byte*>(image.bytes().data())};
}

/// The flat field reads three images and writes one, as a copy of two does.
Image twoImages(const Image& image) {
    Canvas both(image.layout().resized(image.width(), 2 * image.height()));
    std::ranges::copy(image.bytes(), std::ranges::copy(image.bytes(), both.bytes().begin()).out);
    return both.image();
}

void compareWithImageJ(const Contest& contest, const Image& image, Device& native, const QString& jar) {
    const QTemporaryDir folder;
    const QString source = folder.filePath("source.tif");
    const QString theirs = folder.filePath("result.tif");
    savePicture({image}, pathFromText(source));
    QProcess java;
    java.start("java", {"-Djava.awt.headless=true", "-cp", jar, PIXELSCOPE_IMAGEJ_PEER, "process"});
    for (const auto& [radius, goal] : {std::pair{10.0, 40.0}, {50.0, 15.0}}) {
        const QByteArray line = QStringList{source, theirs, "ball", QString::number(radius)}.join(u'\t').toUtf8();
        const Timed imageJ = [&] {
            java.write(line + '\n');
            while (!java.canReadLine()) {
                if (!java.waitForReadyRead(-1)) {
                    throw std::runtime_error("ImageJ failed: " + java.readAllStandardError().toStdString());
                }
            }
            return Milliseconds(java.readLine().trimmed().toDouble());
        };
        OperationJob job = backgroundJob(native, image, "rolling-ball", radius);
        contest.compare(workText("rolling-ball", radius), {"native", job.total()}, {"ImageJ", imageJ}, goal,
                        [&] { return job.output() == ImageFile(pathFromText(theirs)).read().image; });
    }
    java.closeWriteChannel();
    java.waitForFinished();
}

void compareWithOpenCv(const Contest& contest, const Image& image, Device& native) {
    const cv::Mat source = deepMat(image);
    cv::Mat blurred;
    cv::Mat theirs;
    for (const auto& [radius, goal] : {std::pair{2, 1.0}, {20, 2.0}}) {
        const Timed blurAndSubtract = wallTime([&, sigma = radius] {
            cv::GaussianBlur(source, blurred, {8 * sigma + 1, 8 * sigma + 1}, sigma, sigma, cv::BORDER_REPLICATE);
            cv::subtract(source, blurred, theirs);
        });
        OperationJob job = backgroundJob(native, image, "gaussian", radius);
        // OpenCV rounds its weights to 16 bits.
        contest.compare(workText("gaussian", radius), {"native", job.total()}, {"OpenCV", blurAndSubtract}, goal,
                        [&] { return cv::norm(deepMat(job.output()), theirs, cv::NORM_INF) <= 8; });
    }
    const Timed topHat = wallTime([&] {
        cv::morphologyEx(source, theirs, cv::MORPH_TOPHAT, cv::getStructuringElement(cv::MORPH_RECT, {101, 101}));
    });
    OperationJob job = backgroundJob(native, image, "top-hat", 50);
    contest.compare(workText("top-hat", 50), {"native", job.total()}, {"OpenCV", topHat}, 1.5,
                    [&] { return cv::norm(deepMat(job.output()), theirs, cv::NORM_INF) == 0; });
}

void compareRadii(const Contest& contest, const Image& image, Device& device, const QString& name) {
    for (const QString method : {"rolling-ball", "gaussian", "top-hat"}) {
        OperationJob usual = backgroundJob(device, image, method, 50);
        for (const double radius : {500, 1000}) {
            OperationJob wide = backgroundJob(device, image, method, radius);
            contest.compare(workText(method, radius), {name, wide.resident()}, {"radius 50", usual.resident()},
                            method == "top-hat" && radius == 500 ? 0.5 : 0, [&] { return wide.isRight(); });
        }
    }
}

void compareNative(const Contest& contest, const Image& image) {
    Device native;
    std::printf("# native, %d threads; OpenCV %s, %d threads\n", workerCount(), CV_VERSION, cv::getNumThreads());
    if (const QString jar = qEnvironmentVariable("IMAGEJ_JAR"); !jar.isEmpty()) {
        compareWithImageJ(contest, image, native, jar);
    }
    compareWithOpenCv(contest, image, native);
    compareRadii(contest, image, native, "native");
    const Image both = twoImages(image);
    Canvas copy(both.layout());
    const Timed copyBoth = wallTime([&] {
        parallelFor(workerCount(), [&](int part, int) {
            const Region rows = both.bounds().band(part, ceilDiv(both.height(), workerCount()));
            std::copy(both.row<std::byte>(rows.y), both.row<std::byte>(rows.bottom()), copy.row<std::byte>(rows.y));
        });
    });
    OperationJob job(native, "flat-field", findOperation("flat-field")->example(image));
    contest.compare("flat-field", {"native", job.total()}, {"copy", copyBoth}, 1 / 1.5, [&] {
        Device reference(referenceDevice());
        OperationJob plain(reference, "flat-field", findOperation("flat-field")->example(image));
        plain.total()();
        return job.output() == plain.output();
    });
}

void compareGpu(const Contest& contest, const Image& image, const DeviceInfo& info) {
    std::printf("# %s, driver %s\n", qPrintable(info.name), qPrintable(info.driverVersion));
    Device gpu(info);
    Device native;
    for (const auto& [method, radius, goal] : {std::tuple{"rolling-ball", 10, 5},
                                               {"rolling-ball", 50, 5},
                                               {"gaussian", 2, 3},
                                               {"gaussian", 20, 3},
                                               {"top-hat", 50, 2}}) {
        OperationJob job = backgroundJob(gpu, image, method, radius);
        OperationJob onHost = backgroundJob(native, image, method, radius);
        const auto isRight = [&] { return job.isRight(); };
        contest.compare(workText(method, radius), {"resident", job.resident()},
                        {"goal", [limit = goal] { return Milliseconds(limit); }}, 1, isRight);
        contest.compare(workText(method, radius), {"total", job.total()}, {"native", onHost.total()}, 0, isRight);
    }
    compareRadii(contest, image, gpu, "resident");

    BareDevice bare(info, twoImages(image));
    OperationJob job(gpu, "flat-field", findOperation("flat-field")->example(image));
    const auto isRight = [&] { return job.isRight(); };
    contest.compare("flat-field", {"kernel", secondOfTwo(job.kernel())},
                    {"device copy", secondOfTwo([&] { return bare.copy(); })}, 1 / 1.5, isRight);
    contest.compare("flat-field", {"resident", secondOfTwo(job.resident())},
                    {"device copy", secondOfTwo(wallTime([&] { bare.copy(); }))}, 1 / 1.5, isRight);
}

void compareBackgrounds(const Contest& contest, const Inputs& inputs) {
    const Image image = deepGrey(inputs);
    compareNative(contest, image);
    if (const DeviceInfo best = defaultDevice(doctor::discoverDevices()).device; best.isOpenCl()) {
        compareGpu(contest, image, best);
    }
}

} // namespace
} // namespace pixelscope::benchmark

int main(int argc, char** argv) {
    return pixelscope::benchmark::runBenchmark(argc, argv, pixelscope::benchmark::compareBackgrounds);
}
