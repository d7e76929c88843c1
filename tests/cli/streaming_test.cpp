#include "core/operations/streamed_run.h"
#include "core/support/parallel.h"
#include "tests/cli/workspace.h"

#include <QSemaphore>

#include <cstring>

namespace pixelscope::test {
namespace {

/// Holds its reader to the promise of dropAbove.
class RowsInMemory : public io::RowReader {
public:
    explicit RowsInMemory(Image image) : image_(std::move(image)) {}

    void read(int top, Canvas& rows) override {
        if (top < dropped_) {
            throw std::logic_error("A dropped row is read");
        }
        std::memcpy(rows.bytes().data(), image_.row<std::byte>(top), rows.bytes().size());
    }
    void dropAbove(int y) override { dropped_ = y; }
    Messages notices() const override { return {}; }

private:
    Image image_;
    std::atomic<int> dropped_ = 0;
};

Request randomSubtraction(std::mt19937& random) {
    const auto layoutOf = [&](int width, int height) {
        return Layout{width, height, between(random, 0, 1) * 2 + 1, static_cast<SampleType>(between(random, 0, 1))};
    };
    const int scale = between(random, 1, 9);
    const Layout fine = layoutOf(between(random, 9, 40), between(random, 9, 90));
    Request request{{Picture{noiseImage(fine, random)}, std::nullopt},
                    {{"scale", scale},
                     {"upsample", between(random, 0, 2)},
                     {"mode", between(random, 0, 3)},
                     {"fail-above", fullScale(fine.type) * 0.8}}};
    if (between(random, 0, 2) > 0) {
        const auto shrunk = [&](int side) { return between(random, side / scale, ceilDiv(side, scale)); };
        request.inputs[1] = {noiseImage(layoutOf(shrunk(fine.width), shrunk(fine.height)), random)};
    }
    return request;
}

/// Of three bands, as files are read.
Image tallNoise() {
    std::mt19937 random(5);
    return noiseImage({1000, 2200, 3}, random);
}

} // namespace

class StreamingTest : public QObject {
    Q_OBJECT

    static void compareWithWhole(const Request& request, int bandRows) {
        const Operation subtract = *findOperation("subtract");
        Device reference(referenceDevice());
        const Result whole = subtract.run(reference, request);

        RowsInMemory rows(request.inputs[0]->image);
        Request outlined = request;
        outlined.inputs[0]->image = outlineOf(request.inputs[0]->image.layout());
        std::optional<Canvas> made;
        const auto sink = [&](const Picture& outline, const RowSource& source, const Progress& progress) {
            made.emplace(outline.image.layout());
            const auto work = [&](std::size_t index, const Progress&) {
                const Region band = outline.image.bounds().band(static_cast<int>(index), bandRows);
                return source.make(band, [&](auto bytes) { std::ranges::copy(bytes, made->row<std::byte>(band.y)); });
            };
            runInOrder(static_cast<std::size_t>(ceilDiv(outline.image.height(), bandRows)), 3, work, progress, 2);
        };
        const Result streamed = runStreamed(subtract, outlined, rows, sink);
        QCOMPARE(made->image(), whole.picture->image);
        QCOMPARE(streamed.figures->json(), whole.figures->json());
        QCOMPARE(english(streamed.notices), english(whole.notices));
        QVERIFY(streamed.failedCheck == whole.failedCheck);
    }

    /// The reference device takes whole images.
    static void compareWithWhole(const Workspace& here, const QString& arguments, const std::string& output = {}) {
        const auto run = [&](const QString& device) {
            std::filesystem::remove(here.path(output.empty() ? "none" : output));
            Reply reply = here.run("subtract " + arguments + (output.empty() ? "" : " -o ") + output.c_str() +
                                   " --format csv --device " + device);
            return std::tuple(reply.status, reply.out.replace(device, ""), reply.err,
                              output.empty() || reply.status > 1
                                  ? std::nullopt
                                  : std::optional(ImageFile(here.path(output)).read().image));
        };
        const auto [status, out, err, image] = run("native");
        const auto [wholeStatus, wholeOut, wholeErr, wholeImage] = run("reference");
        QCOMPARE(status, wholeStatus);
        QCOMPARE(out, wholeOut);
        QCOMPARE(err, wholeErr);
        QVERIFY(image == wholeImage);
    }

private Q_SLOTS:
    void givesTheResultOfTheWholeImage() {
        std::mt19937 random(18);
        for (int round = 0; round < 150 && !QTest::currentTestFailed(); ++round) {
            const Request request = randomSubtraction(random);
            compareWithWhole(request, between(random, 1, 30));
        }
    }

    void givesANoticeOnlyIfItHoldsForEveryBand() {
        for (const double peak : {4095, 4096}) {
            const Request request{{Picture{imageOf({1, 6, 1, SampleType::U16}, {0, 0, 0, peak, 0, 0})}},
                                  {{"scale", 2}}};
            compareWithWhole(request, 2);
        }
    }

    void streamsBetweenFiles() {
        const Workspace here;
        for (const char* name : {"fine.jpg", "fine.png", "fine.tif"}) {
            here.save(name, Picture{.image = tallNoise(), .pixelSize = PixelSize{2, 2, {}, "µm"}});
        }
        std::mt19937 random(1);
        here.save("coarse.png", noiseImage({333, 733}, random));
        compareWithWhole(here, "fine.jpg", "out.png");
        QVERIFY(ImageFile(here.path("out.png")).facts().pixelSize.has_value());
        compareWithWhole(here, "fine.png coarse.png --upsample bilinear --fail-above 3", "out.tif");
        compareWithWhole(here, "fine.tif --scale 7 --mode offset", "out.jpg");
        compareWithWhole(here, "fine.tif --scale 128", "out.ppm");
        compareWithWhole(here, "fine.png --region 5,1500,20,20");
        compareWithWhole(here, "fine.tif fine.jpg");
    }

    void leavesNothingAfterLateDamage() {
        const Workspace here;
        here.write("old.tif", "old");
        for (const QString name : {"fine.jpg", "fine.png", "fine.tif"}) {
            const Path path = pathFromText(name);
            here.save(path, tallNoise());
            QByteArray bytes = here.read(path);
            here.write(path, bytes.replace(bytes.size() - 5000, 2, "\xFF\xD9"));
            const Reply reply = here.run("subtract " + name + " -o old.tif");
            QCOMPARE(reply.status, 2);
            QVERIFY2(reply.err.contains("Cannot read “" + name), qPrintable(reply.err));
            QCOMPARE(here.read("old.tif"), "old");
            compareWithWhole(here, name, "missing/out.png");
        }
        QCOMPARE(here.shell("ls -A").out, "fine.jpg\nfine.png\nfine.tif\nold.tif\n");
    }

    void worksAheadOfASlowFile() {
        if (workerCount() < 2) {
            QSKIP("It takes two cores.");
        }
        QSemaphore done;
        std::atomic<std::size_t> delivered = 0;
        std::atomic<int> faults = 0;
        const FileWork work = [&](std::size_t index, const Progress&) -> std::function<void()> {
            faults += index >= delivered + 5 || (index == 0 && !done.tryAcquire(4, 60'000)) ? 1 : 0;
            done.release();
            return [&, index] { faults += delivered++ != index ? 1 : 0; };
        };
        runInOrder(20, 2, work, {}, 3);
        QCOMPARE(faults.load(), 0);
        QCOMPARE(delivered.load(), 20U);
    }
};

PIXELSCOPE_SUITE(StreamingTest)

} // namespace pixelscope::test

#include "streaming_test.moc"
