// What stays on a GPU between passes. Any OpenCL device behaves as one when it is given that shape.
#include "core/operations/histogram/counting.h"

#include "core/operations/step.h"
#include "core/operations/subtract/passes.h"
#include "tests/support/devices.h"
#include "tests/support/images.h"
#include "tests/support/suite.h"

#include <future>

namespace pixelscope::test {

/// Shrinking, subtracting and counting, each from the result of the last.
struct Chain {
    Chain(Device& device, const Image& source, const Progress& progress = {})
        : coarse(shrinkImage(device, source, 4, progress)),
          detail(subtractImages(device, {source, coarse, 4}, Mode::Clamp, progress)),
          counts(countLevels(device, {detail, detail.bounds()}, progress)) {}

    bool operator==(const Chain&) const = default;

    Image coarse;
    Image detail;
    std::vector<Counts> counts;
};

constexpr Layout sourceLayout{64, 40, 3};
constexpr std::size_t sourceBytes = std::size_t{64} * 40 * 3;

class ResidencyTest : public QObject {
    Q_OBJECT

    DeviceInfo info_;
    std::vector<Image> sources_;
    std::vector<Chain> right_;

private Q_SLOTS:
    void initTestCase() {
        info_ = openClDevices().front();
        Device reference(referenceDevice());
        std::mt19937 random(1);
        for (int index = 0; index < 6; ++index) {
            // Some of one size, which take each other's memory.
            const Layout layout = index % 2 == 0 ? sourceLayout : sourceLayout.resized(50 + index, 37);
            right_.emplace_back(reference, sources_.emplace_back(noiseImage(layout, random)));
        }
    }

    void aChainUploadsOnceAndDownloadsNoImage() {
        Device device(info_, {KernelShape::Gpu});
        Canvas canvas(sourceLayout);
        std::ranges::copy(sources_[0].bytes(), canvas.bytes().begin());
        const Image source = canvas.image();
        const Image coarse = shrinkImage(device, source, 4);
        StageTimes times = device.takeTimes();
        QVERIFY(times.upload.count() > 0 && times.download.count() == 0);

        // A second upload would now show in the result.
        std::ranges::fill(canvas.bytes(), std::byte{0});
        const Image detail = subtractImages(device, {source, coarse, 4}, Mode::Clamp);
        QCOMPARE(device.takeTimes().download.count(), 0.0);
        QVERIFY(countLevels(device, {detail, detail.bounds()}) == right_[0].counts);
        QCOMPARE(device.takeTimes().upload.count(), 0.0);
        QVERIFY(!coarse.isOnHost() && !detail.isOnHost());

        QVERIFY(detail == right_[0].detail);
        times = device.takeTimes();
        QVERIFY(times.upload.count() == 0 && times.download.count() > 0);
        QVERIFY(detail.isOnHost() && !coarse.isOnHost());
    }

    /// The flat frame is a result as well, so its rows end in padding that nothing has written.
    void aStackIsCorrectedAndProjectedOnTheDevice() {
        const auto projection = [&](const std::shared_ptr<Device>& device) {
            const Stack source = stackOf({{sources_[1]}, {sources_[1]}}, {{.z = 2}});
            const Stack flat = Step{*findOperation("project"), {source}}.result(device);
            flat.read(1, {});
            device->overwriteUnused({});
            const Stack dark = stackOf({flatImage(source.layout, 100)});
            const Stack corrected = Step{*findOperation("flat-field"), {source, flat, dark}}.result(device);
            const Stack levelled = Step{*findOperation("background"), {corrected}}.result(device);
            return Step{*findOperation("project"), {levelled}}.run(*device, 1, false);
        };
        const auto device = std::make_shared<Device>(info_, Tuning{KernelShape::Gpu});
        const Result result = projection(device);
        QVERIFY(!result.picture->image.isOnHost());
        const Result right = projection(std::make_shared<Device>(referenceDevice()));
        QVERIFY(result.picture->image == right.picture->image);
        QCOMPARE(english(result.notices), english(right.notices));
    }

    void bandsAreTallerThanTheirHalos() {
        DeviceInfo small = info_;
        small.maxBuffer = std::size_t{700} * 32; // rows of 16 pixels and their padding
        Device device(small, {KernelShape::Gpu, 1000});
        const auto bandsWith = [&](int halo) {
            std::vector<int> launched;
            device.run({.inputs = {},
                        .area = {0, 0, 16, 1000},
                        .pixelBytes = 1,
                        .halo = halo,
                        .reference = [](auto&&...) {},
                        .launch = [&](Launcher&, const Region& band) { launched.push_back(band.height); }},
                       {});
            return launched;
        };
        QCOMPARE(bandsWith(100), (std::vector{401, 401, 198}));
        QCOMPARE(bandsWith(175), (std::vector{350, 350, 300}));
        QVERIFY(bandsWith(176).empty()); // the processor stands in
    }

    void resultsStayRightInLittleMemory() {
        for (const std::size_t budget :
             {std::size_t{0}, sourceBytes / 2, sourceBytes, 3 * sourceBytes / 2, 3 * sourceBytes}) {
            for (const std::size_t band : {sourceBytes / 4, 4 * sourceBytes}) {
                Device device(info_, {KernelShape::Gpu, band, budget});
                std::vector<Chain> chains;
                chains.reserve(sources_.size());
                for (const Image& source : sources_) {
                    chains.emplace_back(device, source);
                }
                // The first has had to leave by now, so reading it asks nothing of the device.
                device.takeTimes();
                QVERIFY(chains.front().detail == right_.front().detail);
                QCOMPARE(device.takeTimes().download.count(), 0.0);
                QVERIFY(chains == right_);
            }
        }
    }

    void aResultOutlivesItsDeviceAndFeedsAnother() {
        const auto detailOf = [&](std::size_t index) {
            Device device(info_, {KernelShape::Gpu});
            return Chain(device, sources_[index]).detail;
        };
        QVERIFY(detailOf(0) == right_[0].detail);
        Device native;
        Device other(info_, {KernelShape::Gpu});
        for (Device* device : {&native, &other}) {
            const Image detail = detailOf(1);
            QVERIFY(!detail.isOnHost());
            QVERIFY(countLevels(*device, {detail, detail.bounds()}) == right_[1].counts);
        }
    }

    void threadsShareADevice() {
        for (const std::size_t budget : {3 * sourceBytes, 100 * sourceBytes}) {
            Device device(info_, {KernelShape::Gpu, sourceBytes / 2, budget});
            const auto work = [&](unsigned seed) {
                std::mt19937 random(seed);
                int wrong = 0;
                for (int round = 0; round < 12; ++round) {
                    const std::size_t index = random() % sources_.size();
                    const Chain chain(device, sources_[index]);
                    // Some results are dropped unread.
                    wrong += (round % 3 == 0 ? chain.counts == right_[index].counts : chain == right_[index]) ? 0 : 1;
                    if (round % 5 == 4) {
                        device.releaseUnused();
                    }
                }
                return wrong;
            };
            std::array<std::future<int>, 8> threads;
            std::ranges::generate(threads,
                                  [&, seed = 0U]() mutable { return std::async(std::launch::async, work, ++seed); });
            for (std::future<int>& thread : threads) {
                QCOMPARE(thread.get(), 0);
            }
        }
    }

    void cancellingSpoilsNoOtherResult() {
        std::mt19937 random(2);
        for (const std::size_t budget : {sourceBytes, 3 * sourceBytes, 100 * sourceBytes}) {
            Device device(info_, {KernelShape::Gpu, sourceBytes / 2, budget});
            int cancelled = 0;
            for (int round = 0; round < 40; ++round) {
                const std::size_t earlier = random() % sources_.size();
                const std::size_t index = random() % sources_.size();
                const Chain unread(device, sources_[earlier]);
                int patience = between(random, 0, 24);
                const Progress progress([&](double) { return patience-- > 0; });
                try {
                    unread.coarse.fetch(progress);
                    Chain(device, sources_[index], progress).detail.fetch(progress);
                } catch (const Cancelled&) {
                    ++cancelled;
                }
                QVERIFY(Chain(device, sources_[index]) == right_[index]);
                QVERIFY(unread == right_[earlier]);
            }
            QCOMPARE_GT(cancelled, 5);
        }
    }
};

PIXELSCOPE_SUITE(ResidencyTest)

} // namespace pixelscope::test

#include "residency_test.moc"
