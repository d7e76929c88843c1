#include "core/jobs/comparison.h"

#include "core/image/scene.h"
#include "core/operations/histogram/operation.h"
#include "core/operations/subtract/passes.h"
#include "core/support/message.h"

#include <QCryptographicHash>

#include <cstring>
#include <deque>

namespace pixelscope {
namespace {

struct Timing {
    Milliseconds total;
    StageTimes stages;
};

/// Sorts the timings.
Spread spreadOf(std::vector<Timing>& timings) {
    std::ranges::sort(timings, {}, &Timing::total);
    const Milliseconds median = (timings[timings.size() / 2].total + timings[(timings.size() - 1) / 2].total) / 2;
    return {median, timings.front().total, timings.back().total};
}

Image cornerOf(const Image& image, int side) {
    Canvas corner(image.layout().resized(std::min(side, image.width()), std::min(side, image.height())));
    for (int y = 0; y < corner.layout().height; ++y) {
        std::memcpy(corner.row<std::byte>(y), image.row<std::byte>(y), corner.layout().rowBytes());
    }
    return corner.image();
}

QString checksumOf(const Result& result) {
    QCryptographicHash hash(QCryptographicHash::Md5);
    if (result.picture) {
        const Image& image = result.picture->image;
        for (int y = 0; y < image.height(); ++y) {
            hash.addData(QByteArrayView(std::span(image.row<std::byte>(y), image.layout().rowBytes())));
        }
    } else {
        hash.addData(result.figures->checksumBytes());
    }
    return hash.result().toHex();
}

Evidence evidenceOf(const Result& result) {
    if (result.picture) {
        const Image& image = result.picture->image;
        Device native;
        return {shrinkImage(native, image, previewScale(image.layout())), computeHistogram(native, image)};
    }
    const auto* figures = dynamic_cast<const HistogramFigures*>(result.figures.get());
    return {std::nullopt, figures != nullptr ? figures->histogram() : Histogram()};
}

/// An operation that makes an image is timed without its figures.
Request forTiming(const Operation& operation, Request request) {
    request.wantsFigures = !operation.making;
    return request;
}

/// The reference's, to one request.
struct RightAnswer {
    Result result;
    QString checksum;
    Evidence evidence;
    Milliseconds total = {};
};

/// One device, through a whole comparison.
class DeviceTimer {
public:
    DeviceTimer(const DeviceInfo& device, const ComparisonPlan& plan) : facts_{device}, plan_(plan) {}

    const ComparedDevice& facts() const { return facts_; }

    /// The first device to run, which is the reference, gives the right answer.
    DeviceRun time(const Operation& operation, const Request& request, std::optional<RightAnswer>& right,
                   const Progress& progress) {
        const Image& image = request.inputs.front()->image;
        const Progress waiting = progress.part(0, 0);
        DeviceRun run{operation.name, {image.width(), image.height()}, facts_.info.id};
        try {
            if (!device_) {
                const Stopwatch stopwatch;
                device_.emplace(facts_.info, plan_.tuning).open(waiting);
                facts_.context = stopwatch.elapsed();
            }
            const auto pixels = static_cast<double>(image.bounds().pixels());
            const Milliseconds expected =
                facts_.info.isOpenCl() ? timePerPixel(operation, image, waiting) * pixels : Milliseconds();
            if (expected * (2 * plan_.repeats + 1) > plan_.timeLimit) {
                run.status = RunStatus::Skipped;
                run.reason = Tr::bilingual("Too slow: one run would take about %1 s.")
                                 .arg(QString::number(expected.count() / 1000, 'f', 1));
                return run;
            }
            measure(operation, request, run, right, progress);
            timesPerPixel_[operation.name] = run.total.median / pixels;
            device_->releaseUnused();
        } catch (const DeviceError& error) {
            run.status = RunStatus::Failed;
            run.reason = error.message();
        }
        return run;
    }

private:
    /// From the last size, or else from growing corners of the image, the first of which builds the kernels.
    Milliseconds timePerPixel(const Operation& operation, const Image& image, const Progress& progress) {
        if (!timesPerPixel_.contains(operation.name)) {
            constexpr Milliseconds longEnoughToJudge{100};
            for (const int side : {64, 256, 1024}) {
                const Image corner = cornerOf(image, side);
                const Request request = forTiming(operation, operation.example(corner));
                const Milliseconds first = runOnce(operation, request, false, progress).second.total;
                const Milliseconds second = runOnce(operation, request, false, progress).second.total;
                facts_.compile += std::max(first - second, Milliseconds());
                timesPerPixel_[operation.name] = second / static_cast<double>(corner.bounds().pixels());
                if (second > longEnoughToJudge) {
                    break;
                }
            }
        }
        return timesPerPixel_[operation.name];
    }

    /// A resident run finds its inputs on the device, and its image is fetched once the clock has stopped.
    std::pair<Result, Timing> runOnce(const Operation& operation, const Request& request, bool resident,
                                      const Progress& progress) {
        if (!resident) {
            device_->forgetUploads();
        }
        // Reused memory holds the last run's right answer.
        device_->overwriteUnused(progress);
        device_->takeTimes();
        const Stopwatch stopwatch;
        Result result = operation.run(*device_, request, progress);
        const Milliseconds computed = stopwatch.elapsed();
        result.fetch(progress);
        const Timing timing{resident ? computed : stopwatch.elapsed(), device_->takeTimes()};
        return {std::move(result), timing};
    }

    void measure(const Operation& operation, const Request& request, DeviceRun& run, std::optional<RightAnswer>& right,
                 const Progress& progress) {
        const bool isReference = !right;
        // Every run is checked: a race in a driver need not show the first time.
        int step = 0;
        const auto checkedRun = [&](const Request& asked, bool resident) {
            const double done = step++ / (2.0 * plan_.repeats + 1);
            const auto [result, timing] = runOnce(operation, asked, resident, progress.part(done, done));
            if (!right) {
                right = {result, checksumOf(result), evidenceOf(result)};
            } else if (!isReference && !run.mismatch) {
                run.mismatch = findMismatch(result, right->result);
                run.checksum = run.mismatch ? checksumOf(result) : right->checksum;
                run.evidence = run.mismatch ? evidenceOf(result) : right->evidence;
            }
            return timing;
        };
        const Request timed = forTiming(operation, request);
        const auto timeAll = [&](bool resident) {
            std::vector<Timing> timings(static_cast<std::size_t>(plan_.repeats));
            std::ranges::generate(timings, [&] { return checkedRun(timed, resident); });
            return timings;
        };

        const Timing warmUp = checkedRun(request, false);
        // The reference cannot be skipped, but a long run needs no repeating.
        const bool isLong = isReference && warmUp.total * (2 * plan_.repeats + 1) > plan_.timeLimit &&
                            warmUp.total > std::chrono::seconds(2);
        std::vector<Timing> totals = isLong ? std::vector{warmUp} : timeAll(false);
        run.total = run.resident = spreadOf(totals);
        run.stages = totals[(totals.size() - 1) / 2].stages;
        if (facts_.info.isOpenCl()) {
            std::vector<Timing> residents = timeAll(true);
            run.resident = spreadOf(residents);
        } else {
            run.stages.kernel = run.total.median;
        }

        if (isReference) {
            right->total = run.total.median;
            run.checksum = right->checksum;
            run.evidence = right->evidence;
        }
        run.speedup = right->total / run.total.median;
        run.residentSpeedup = right->total / run.resident.median;
        run.status = run.mismatch ? RunStatus::Different : RunStatus::Identical;
    }

    ComparedDevice facts_;
    const ComparisonPlan& plan_;
    std::optional<Device> device_;
    std::map<QString, Milliseconds> timesPerPixel_; ///< by operation
};

} // namespace

bool Comparison::passed() const {
    return std::ranges::none_of(runs, &DeviceRun::differsOrFailed);
}

const ComparedDevice* Comparison::device(const QString& id) const {
    const auto found = std::ranges::find_if(devices, [&](const ComparedDevice& one) { return one.info.id == id; });
    return found == devices.end() ? nullptr : &*found;
}

QString Comparison::labelOf(const QString& id) const {
    return device(id) != nullptr ? device(id)->info.label() : id;
}

QString Comparison::driverOf(const QString& id) const {
    return device(id) != nullptr ? device(id)->info.driverVersion : QString();
}

const DeviceRun* Comparison::counterpartOf(const DeviceRun& run) const {
    const auto found = std::ranges::find_if(runs, [&](const DeviceRun& own) {
        return own.timed() && own.operation == run.operation && own.size == run.size && own.device == run.device;
    });
    return found == runs.end() || !run.timed() ? nullptr : &*found;
}

std::vector<QSize> standardSizes() {
    return {{640, 480}, {800, 600}, {1600, 900}, {1920, 1080}, {3840, 2160}, {15360, 8640}};
}

Comparison compareDevices(const ComparisonPlan& plan, const std::function<void(const Comparison&)>& grown,
                          const Progress& progress) {
    Comparison comparison{plan.imageName, QDateTime::currentDateTimeUtc(), plan.repeats, {}, {}};
    std::deque<DeviceTimer> timers;
    const auto enter = [&](const DeviceInfo& device) {
        if (comparison.device(device.id) == nullptr) {
            comparison.devices.push_back(timers.emplace_back(device, plan).facts());
        }
    };
    enter(referenceDevice());
    std::ranges::for_each(plan.devices, enter);

    const std::size_t images = plan.picture ? 1 : plan.sizes.size();
    const auto share = [&](std::size_t runs) {
        return static_cast<double>(runs) / static_cast<double>(images * plan.operations.size() * timers.size());
    };
    for (std::size_t index = 0; index < images; ++index) {
        const Progress waiting = progress.part(share(comparison.runs.size()), share(comparison.runs.size()));
        const Picture picture =
            plan.picture ? *plan.picture
                         : Picture{makeScene(plan.sizes[index].width(), plan.sizes[index].height(), waiting)};
        for (const Operation& operation : plan.operations) {
            Request request = operation.example(picture.image);
            request.inputs.front()->nodata = picture.nodata;
            std::optional<RightAnswer> right;
            for (std::size_t device = 0; device < timers.size(); ++device) {
                const Progress part = progress.part(share(comparison.runs.size()), share(comparison.runs.size() + 1));
                comparison.runs.push_back(timers[device].time(operation, request, right, part));
                comparison.devices[device] = timers[device].facts();
                if (grown) {
                    grown(comparison);
                }
            }
        }
    }
    return comparison;
}

} // namespace pixelscope
