#include "core/compare/comparison.h"

#include "core/image/scene.h"
#include "core/ops/reference_backend.h"
#include "core/support/tr.h"

#include <cstring>
#include <map>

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

/// The reference's answer to one operation on one image.
struct Yardstick {
    Outcome outcome;
    QString checksum;
    Evidence evidence;
    Milliseconds total;
};

/// One device, through a whole comparison.
class Contestant {
public:
    Contestant(const DeviceInfo& device, const ComparisonPlan& plan) : facts_{device}, plan_(plan) {}

    const ComparedDevice& facts() const { return facts_; }

    /// The first device to run, which is the reference, sets the yardstick.
    DeviceRun compete(const Operation& operation, const Image& image, std::optional<Yardstick>& yardstick,
                      const Progress& progress) {
        DeviceRun run{operation.id, {image.width(), image.height()}, facts_.info.id};
        try {
            open();
            const auto pixels = static_cast<double>(image.bounds().pixels());
            const Milliseconds expected =
                facts_.info.isOpenCl() ? pacePerPixel(operation, image, progress) * pixels : Milliseconds();
            if (expected * (2 * plan_.repeats + 1) > plan_.patience) {
                run.status = RunStatus::Skipped;
                run.reason = Tr::bilingual("Too slow: one run would take about %1 s.")
                                 .arg(QString::number(expected.count() / 1000, 'f', 1));
                return run;
            }
            measure(operation.prepare(image), run, yardstick, progress);
            paces_[operation.id] = run.total.median / pixels;
            backend_->releaseUnused();
        } catch (const DeviceError& error) {
            run.status = RunStatus::Failed;
            run.reason = error.message();
        }
        return run;
    }

private:
    void open() {
        if (!backend_) {
            const Stopwatch stopwatch;
            backend_ = plan_.open(facts_.info);
            facts_.context = stopwatch.elapsed();
        }
    }

    /// From the last size, or else from growing corners of the image, the first of which builds the kernels.
    Milliseconds pacePerPixel(const Operation& operation, const Image& image, const Progress& progress) {
        if (!paces_.contains(operation.id)) {
            constexpr Milliseconds longEnoughToJudge{100};
            for (const int side : {64, 256, 1024}) {
                const Image corner = cornerOf(image, side);
                const Trial trial = operation.prepare(corner);
                const auto time = [&] {
                    const Stopwatch stopwatch;
                    trial(*backend_, {progress.part(0, 0), Transfers::Always});
                    return stopwatch.elapsed();
                };
                const Milliseconds first = time();
                const Milliseconds second = time();
                facts_.compile += std::max(first - second, Milliseconds());
                paces_[operation.id] = second / static_cast<double>(corner.bounds().pixels());
                if (second > longEnoughToJudge) {
                    break;
                }
            }
        }
        return paces_[operation.id];
    }

    void measure(const Trial& trial, DeviceRun& run, std::optional<Yardstick>& yardstick, const Progress& progress) {
        const bool isReference = !yardstick;
        const auto timeOne = [&](Transfers transfers, int step) {
            const double done = step / (2.0 * plan_.repeats + 1);
            Timing timing{};
            const Run how{progress.part(done, done), transfers, &timing.stages};
            const Stopwatch stopwatch;
            const Outcome outcome = trial(*backend_, how);
            timing.total = stopwatch.elapsed();
            if (!yardstick) {
                yardstick = {outcome, checksumOf(outcome), evidenceOf(outcome), {}};
            }
            // Every run is checked: a race in a driver need not show the first time.
            if (!isReference && transfers == Transfers::Always && !run.mismatch) {
                run.mismatch = findMismatch(outcome, yardstick->outcome);
                if (run.mismatch) {
                    run.checksum = checksumOf(outcome);
                    run.evidence = evidenceOf(outcome);
                }
            }
            return timing;
        };
        const auto timeAll = [&](Transfers transfers, int firstStep) {
            std::vector<Timing> timings(static_cast<std::size_t>(plan_.repeats));
            std::ranges::generate(timings, [&] { return timeOne(transfers, firstStep++); });
            return timings;
        };

        timeOne(Transfers::Always, 0);
        std::vector<Timing> totals = timeAll(Transfers::Always, 1);
        run.total = run.resident = spreadOf(totals);
        run.stages = totals[(totals.size() - 1) / 2].stages;
        if (facts_.info.isOpenCl()) {
            std::vector<Timing> residents = timeAll(Transfers::InputsOnly, plan_.repeats + 1);
            run.resident = spreadOf(residents);
        } else {
            run.stages.kernel = run.total.median;
        }

        if (isReference) {
            yardstick->total = run.total.median;
        }
        run.speedup = yardstick->total / run.total.median;
        run.residentSpeedup = yardstick->total / run.resident.median;
        run.status = run.mismatch ? RunStatus::Different : RunStatus::Identical;
        if (!run.mismatch) {
            run.checksum = yardstick->checksum;
            run.evidence = yardstick->evidence;
        }
    }

    ComparedDevice facts_;
    const ComparisonPlan& plan_;
    std::unique_ptr<Backend> backend_;
    std::map<QString, Milliseconds> paces_;
};

} // namespace

bool Comparison::passed() const {
    return std::ranges::none_of(runs, &DeviceRun::amiss);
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
    std::vector<Contestant> contestants;
    const auto enter = [&](const DeviceInfo& device) {
        if (comparison.device(device.id) == nullptr) {
            comparison.devices.push_back(contestants.emplace_back(device, plan).facts());
        }
    };
    enter(referenceDevice());
    std::ranges::for_each(plan.devices, enter);

    const std::size_t images = plan.image ? 1 : plan.sizes.size();
    const auto share = [&](std::size_t runs) {
        return static_cast<double>(runs) / static_cast<double>(images * plan.operations.size() * contestants.size());
    };
    for (std::size_t index = 0; index < images; ++index) {
        const Progress waiting = progress.part(share(comparison.runs.size()), share(comparison.runs.size()));
        const Image image =
            plan.image ? *plan.image : makeScene(plan.sizes[index].width(), plan.sizes[index].height(), waiting);
        for (const Operation& operation : plan.operations) {
            std::optional<Yardstick> yardstick;
            for (std::size_t device = 0; device < contestants.size(); ++device) {
                const Progress part = progress.part(share(comparison.runs.size()), share(comparison.runs.size() + 1));
                comparison.runs.push_back(contestants[device].compete(operation, image, yardstick, part));
                comparison.devices[device] = contestants[device].facts();
                if (grown) {
                    grown(comparison);
                }
            }
        }
    }
    return comparison;
}

} // namespace pixelscope
