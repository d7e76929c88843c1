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

Image middleOf(const Image& image, QSize size) {
    size = size.boundedTo({image.width(), image.height()});
    if (size == QSize(image.width(), image.height())) {
        return image;
    }
    const std::size_t left = image.layout().resized((image.width() - size.width()) / 2, 1).bytes();
    const int top = (image.height() - size.height()) / 2;
    Canvas middle(image.layout().resized(size.width(), size.height()));
    for (int y = 0; y < size.height(); ++y) {
        std::memcpy(middle.row<std::byte>(y), image.row<std::byte>(top + y) + left, middle.layout().rowBytes());
    }
    return middle.image();
}

bool isPlace(const Value& value) {
    return std::holds_alternative<Region>(value) || std::holds_alternative<Shapes>(value);
}

/// Whether a region or shapes tie the work to a part of one image.
bool namesPlaces(const Operation& operation, const Arguments& arguments) {
    return std::ranges::any_of(operation.parameters, [&](const Parameter& parameter) {
        return isPlace(arguments.value(parameter.name).value_or(false));
    });
}

std::vector<QSize> sizesFor(const ComparisonPlan& plan) {
    if (!plan.picture) {
        return plan.sizes;
    }
    const bool crops = plan.withCrops && std::ranges::none_of(plan.operations, [&](const Operation& operation) {
                           return namesPlaces(operation, plan.arguments);
                       });
    constexpr int leastPixels = 256 * 256;
    std::vector<QSize> sizes;
    QSize size(plan.picture->image.width(), plan.picture->image.height());
    do {
        sizes.insert(sizes.begin(), size);
        size = {size.width() / 2, size.height() / 2};
    } while (crops && size.width() * size.height() >= leastPixels);
    return sizes;
}

/// The operation's example with those arguments, less the optional inputs that do not go with them.
Request requestFor(const Operation& operation, const Image& image, const Arguments& arguments, bool withPlaces) {
    Request request = operation.example(image);
    for (const Parameter& parameter : operation.parameters) {
        if (const auto value = arguments.value(parameter.name); value && (withPlaces || !isPlace(*value))) {
            request.arguments.set(parameter.name, value);
        }
    }
    if (operation.inputsUsed) {
        request.inputs.resize(operation.inputsUsed(request.arguments));
        return request;
    }
    while (!operation.inputs[request.inputs.size() - 1].isRequired() &&
           failureOf({}, [&] { operation.planFor(request.layouts(), request.arguments); })) {
        request.inputs.pop_back();
    }
    return request;
}

QJsonObject changedParameters(const Operation& operation, const Arguments& arguments) {
    QJsonObject changed;
    for (const Parameter& parameter : operation.parameters) {
        const Value unset =
            std::holds_alternative<Parameter::CodeValues>(parameter.type) ? Value(NamedNumbers()) : false;
        const std::optional<Value> value = arguments.value(parameter.name);
        if (value && value != parameter.byDefault.value_or(unset) && parameter.role != Parameter::Role::Limit) {
            changed[parameter.name] =
                parameter.json(*value).isObject() ? parameter.text(*value) : parameter.json(*value);
        }
    }
    return changed;
}

/// The least that any device must read and write.
std::size_t bytesMoved(const Request& request, const Result& result) {
    std::size_t bytes = result.picture ? result.picture->image.layout().bytes() : 0;
    if (request.along) {
        return bytes + request.along->layout.bytes() * static_cast<std::size_t>(request.along->axes.pageCount());
    }
    for (const std::optional<Layout>& input : request.layouts()) {
        bytes += input ? input->bytes() : 0;
    }
    return bytes;
}

double gigabytesPerSecond(std::size_t bytes, Milliseconds time) {
    return static_cast<double>(bytes) / time.count() / 1e6;
}

/// The best of a few copies of so many bytes within the device's own memory, timed as an operation's kernels are.
double copySpeed(Device& device, const Image& image, const Progress& progress) {
    Canvas target(image.layout());
    const auto bytesOf = [&](const Region& band) { return image.layout().resized(band.width, band.height).bytes(); };
    const auto onHost = [&](const Region& band, std::size_t) {
        std::memcpy(target.row<std::byte>(band.y), image.row<std::byte>(band.y), bytesOf(band));
    };
    const auto launch = [&](Launcher& launcher, const Region& band) {
        constexpr std::size_t chunk = 16;
        const Kernel kernel = launcher.kernel({"copyChunks", {"shared/copy.cl"}, {}});
        const Grid grid = gridFor(ceilDiv(bytesOf(band), chunk), kernel, launcher.onGpu() ? 256 : 4096);
        const Buffer from = launcher.zeroedCounts(grid.items() * chunk / sizeof(unsigned));
        launcher.launch(kernel, grid, from, launcher.scratch(grid.items() * chunk));
    };
    const Pass pass{{}, image.bounds(), image.layout().pixelBytes(), 0, onHost, {}, launch};
    Milliseconds best = Milliseconds::max();
    for (int copy = 0; copy < 5; ++copy) {
        // As before an operation's run, so that the caches are no warmer and no colder.
        device.overwriteUnused(progress);
        device.takeTimes();
        const Stopwatch stopwatch;
        device.run(pass, progress);
        best = std::min(best, device.info().isOpenCl() ? device.takeTimes().kernel : stopwatch.elapsed());
    }
    device.releaseUnused();
    return gigabytesPerSecond(2 * image.layout().bytes(), best);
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
    request.isTimed = true;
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

    /// The first device to succeed is the reference, and gives the right answer.
    DeviceRun time(const Operation& operation, const Request& request, std::optional<RightAnswer>& right,
                   const Progress& progress) {
        const Image& image = request.inputs.front()->image;
        const Progress waiting = progress.part(0, 0);
        DeviceRun run{operation.name, {image.width(), image.height()}, facts_.info.id};
        run.parameters = changedParameters(operation, plan_.arguments);
        try {
            if (!device_) {
                const Stopwatch stopwatch;
                device_.emplace(facts_.info, plan_.tuning).open(waiting);
                facts_.context = stopwatch.elapsed();
            }
            const auto pixels = static_cast<double>(image.bounds().pixels());
            const Milliseconds expected =
                facts_.info.isOpenCl() ? timePerPixel(operation, image, waiting) * pixels : Milliseconds();
            // One that would beat the reference might be the fastest of all.
            const bool isSlow = expected * (2 * plan_.repeats + 1) > plan_.timeLimit;
            if (isSlow && right && expected > right->total) {
                run.status = RunStatus::Skipped;
                run.reason = Tr::bilingual("Too slow: one run would take about %1 s.")
                                 .arg(QString::number(expected.count() / 1000, 'f', 1));
                return run;
            }
            if (copied_ != run.size) {
                copySpeed_ = copySpeed(*device_, image, waiting);
                copied_ = run.size;
            }
            measure(operation, request, isSlow ? 1 : plan_.repeats, run, right, progress);
            timesPerPixel_[operation.name] = run.total.median / pixels;
            device_->releaseUnused();
        } catch (const DeviceError& error) {
            run.status = RunStatus::Failed;
            run.reason = error.message();
        } catch (const InputError& error) {
            // What another device has accepted is no fault of the input: a kernel that only some compilers build.
            if (!right) {
                throw;
            }
            run.status = RunStatus::Failed;
            run.reason = error.message();
        }
        return run;
    }

private:
    /// From the last size, or else from growing crops of the image, the first of which builds the kernels.
    Milliseconds timePerPixel(const Operation& operation, const Image& image, const Progress& progress) {
        if (!timesPerPixel_.contains(operation.name)) {
            constexpr Milliseconds longEnoughToJudge{100};
            // A user's kernel is built for one size, and need not work on another.
            for (const int side : operation.runsCode() ? std::vector{maxSide} : std::vector{64, 256, 1024}) {
                const Image crop = middleOf(image, {side, side});
                const Request request = forTiming(operation, requestFor(operation, crop, plan_.arguments, false));
                const Milliseconds first = runOnce(operation, request, false, progress).second.total;
                const Milliseconds second = runOnce(operation, request, false, progress).second.total;
                facts_.compile += std::max(first - second, Milliseconds());
                timesPerPixel_[operation.name] = second / static_cast<double>(crop.bounds().pixels());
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

    void measure(const Operation& operation, const Request& request, int repeats, DeviceRun& run,
                 std::optional<RightAnswer>& right, const Progress& progress) {
        const bool isReference = !right;
        // Every run is checked: a race in a driver need not show the first time.
        int step = 0;
        const auto checkedRun = [&](const Request& asked, bool resident) {
            const double done = step++ / (2.0 * repeats + 1);
            const auto [result, timing] = runOnce(operation, asked, resident, progress.part(done, done));
            if (operation.runsCode() && !asked.isTimed) {
                run.notices = result.notices;
            }
            if (!right) {
                right = {result, checksumOf(result), evidenceOf(result)};
            } else if ((!isReference || facts_.info.isOpenCl()) && !run.mismatch) {
                run.mismatch = findMismatch(result, right->result);
                run.checksum = run.mismatch ? checksumOf(result) : right->checksum;
                run.evidence = run.mismatch ? evidenceOf(result) : right->evidence;
            }
            return timing;
        };
        const Request timed = forTiming(operation, request);
        const auto timeAll = [&](bool resident) {
            std::vector<Timing> timings(static_cast<std::size_t>(repeats));
            std::ranges::generate(timings, [&] { return checkedRun(timed, resident); });
            return timings;
        };

        const Timing warmUp = checkedRun(request, false);
        // The reference cannot be skipped, but a long run needs no repeating.
        const bool isLong = isReference && !facts_.info.isOpenCl() &&
                            warmUp.total * (2 * repeats + 1) > plan_.timeLimit &&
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
        const double reached = gigabytesPerSecond(bytesMoved(request, right->result), run.stages.kernel);
        if (std::isfinite(reached + copySpeed_) && !namesPlaces(operation, request.arguments)) {
            run.bandwidth = {reached, copySpeed_};
        }
        run.speedup = right->total / run.total.median;
        run.residentSpeedup = right->total / run.resident.median;
        run.status = run.mismatch ? RunStatus::Different : RunStatus::Identical;
    }

    ComparedDevice facts_;
    const ComparisonPlan& plan_;
    std::optional<Device> device_;
    std::map<QString, Milliseconds> timesPerPixel_; ///< by operation
    QSize copied_;
    double copySpeed_ = 0; ///< at that size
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

bool Comparison::processorStoodIn(const DeviceRun& run) const {
    const ComparedDevice* own = device(run.device);
    return run.timed() && own != nullptr && own->info.isOpenCl() &&
           run.stages.upload + run.stages.kernel + run.stages.download == Milliseconds();
}

const DeviceRun& Comparison::referenceOf(const DeviceRun& run) const {
    const auto found = std::ranges::find_if(runs, [&](const DeviceRun& own) {
        return own.timed() && own.operation == run.operation && own.size == run.size;
    });
    return found == runs.end() ? run : *found;
}

const DeviceRun* Comparison::counterpartOf(const DeviceRun& run) const {
    const auto found = std::ranges::find_if(runs, [&](const DeviceRun& own) {
        return own.timed() && own.operation == run.operation && own.parameters == run.parameters &&
               own.size == run.size && own.device == run.device;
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
    const bool needsOpenCl = std::ranges::any_of(plan.operations, &Operation::runsCode);
    if (!needsOpenCl) {
        enter(referenceDevice());
    }
    for (const DeviceInfo& device : plan.devices) {
        if (device.isOpenCl() || !needsOpenCl) {
            enter(device);
        }
    }
    if (timers.empty()) {
        throw DeviceError(Tr::bilingual("A kernel needs an OpenCL device, and there is none to compare."));
    }

    const std::vector<QSize> sizes = sizesFor(plan);
    const auto share = [&](std::size_t runs) {
        return static_cast<double>(runs) / static_cast<double>(sizes.size() * plan.operations.size() * timers.size());
    };
    for (const QSize size : sizes) {
        const Progress waiting = progress.part(share(comparison.runs.size()), share(comparison.runs.size()));
        const Image image =
            plan.picture ? middleOf(plan.picture->image, size) : makeScene(size.width(), size.height(), waiting);
        for (const Operation& operation : plan.operations) {
            Request request = requestFor(operation, image, plan.arguments, true);
            request.inputs.front()->nodata = plan.picture ? plan.picture->nodata : std::nullopt;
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
