#include "core/devices/kernel_process.h"

#include <QJsonDocument>

namespace pixelscope {
namespace {

using protocol::BufferId;

constexpr std::size_t programsKept = 8;

BufferId inputBuffer(std::size_t index) {
    return static_cast<BufferId>(3 * index);
}

BufferId outputBuffer(std::size_t index) {
    return static_cast<BufferId>(3 * index + 1);
}

BufferId outputWithMargins(std::size_t index) {
    return static_cast<BufferId>(3 * index + 2);
}

protocol::RowTransfer unpadded(protocol::HostPlace host, BufferId buffer, std::size_t offset, std::size_t bytes) {
    return {host, buffer, offset, bytes, bytes, 1};
}

std::size_t largestDivisor(int number, int most) {
    while (number % most != 0) {
        --most;
    }
    return static_cast<std::size_t>(most);
}

/// The signal, the status, or the driver's own words.
QString evidenceOf(const DriverFailure& failure) {
    return failure.ending == Ending::Signalled ? signalName(failure.number)
           : failure.ending == Ending::Exited  ? QString::number(failure.number)
                                               : failure.evidence;
}

Message runFault(const QString& device, const DriverFailure& failure, Milliseconds timeout) {
    if (failure.ending == Ending::Hung) {
        return Tr::bilingual("The kernel was stopped after %1 s on %2. It may hold an endless loop, or need a longer "
                             "timeout.")
            .arg(QString::number(timeout.count() / 1000), device);
    }
    if (failure.evidence.contains("CL_INVALID_WORK_")) {
        return Tr::bilingual("%1 cannot run work-groups of the size that the kernel requires.").arg(device);
    }
    return (failure.ending == Ending::Answered
                ? Tr::bilingual("The kernel failed on %1 (%2). It may reach outside its memory, or need more than the "
                                "device has.")
                : Tr::bilingual("The kernel crashed on %1 (%2). Most often it has reached outside its memory."))
        .arg(device, evidenceOf(failure));
}

} // namespace

KernelProcess::Driver::Driver(const DeviceInfo& device, const std::vector<Path>& wrapper)
    : process(device.label(), workDeadline(device), {}, wrapper) {
    QJsonObject wanted = toJson(device.route);
    wanted["device"] = device.id;
    process.add(protocol::OpenDevice{false}, QJsonDocument(wanted).toJson());
}

Milliseconds KernelProcess::run(const KernelLaunch& launch, std::span<Canvas> outputs, std::byte fill,
                                const Progress& progress) {
    std::size_t largest = outputs.front().layout().bytes() + 2 * marginBytes();
    for (const Image& input : launch.inputs) {
        input.fetch(progress);
        largest = std::max(largest, input.layout().bytes());
    }
    if (largest > device_.maxBuffer) {
        throw KernelFault(launch.title + ": " +
                          Tr::bilingual("A kernel gets whole images, and %1 has room for %2 MB in one buffer.")
                              .arg(device_.label(), device_.maxBuffer / 1'000'000));
    }
    std::unique_lock turn(turns_, std::defer_lock);
    while (!turn.try_lock_for(pollInterval)) {
        progress.reach(0);
    }
    if (driver_ && driver_->process.hasEndedIdle()) {
        driver_.reset();
    }
    // Another kernel may have left damage that shows only now, for which this one must not be blamed.
    for (bool shared = driver_ && !driver_->lastRun.isEmpty() && driver_->lastRun != launch.source;; shared = false) {
        const Stopwatch stopwatch;
        try {
            return attempt(launch, outputs, fill, progress);
        } catch (const DeviceError&) {
            driver_.reset();
            if (!shared || stopwatch.elapsed() >= launch.timeout) {
                throw;
            }
        }
    }
}

Milliseconds KernelProcess::attempt(const KernelLaunch& launch, std::span<Canvas> outputs, std::byte fill,
                                    const Progress& progress) {
    if (!driver_) {
        driver_.emplace(device_, wrapper_);
        complete(workDeadline(device_), progress);
    }
    const Program program = build(launch, progress);
    progress.reach(0);
    DriverProcess& process = driver_->process;
    addInputs(launch, program.id);
    for (std::size_t index = 0; index < outputs.size(); ++index) {
        addOutput(index, outputs[index].layout().bytes(), fill);
    }
    // A kernel on the processor could write to whatever its process has mapped.
    std::erase_if(driver_->mappings, [&](const Mapping& mapping) {
        const bool unwanted = mapping.memory.expired() || (mapping.writable && device_.type != DeviceType::Gpu);
        if (unwanted) {
            process.add(protocol::UnmapMemory{mapping.id});
        }
        return unwanted;
    });
    complete(workDeadline(device_), progress);

    auto argument = static_cast<unsigned>(launch.inputs.size());
    for (std::size_t index = 0; index < outputs.size(); ++index) {
        process.add(protocol::SetBuffer{program.id, argument++, outputBuffer(index)});
    }
    if (!launch.values.isEmpty()) {
        process.add(protocol::SetValue{program.id, argument}, launch.values);
    }
    const Layout& layout = outputs.front().layout();
    std::array<std::size_t, 2> group{};
    if (launch.inRowGroups) {
        group = {std::min<std::size_t>({128, program.maxGroupSize, device_.maxWorkItems[0]}), 1};
    } else if (!wrapper_.empty()) {
        // Left to itself, the simulator makes groups of one work-item, in which nothing can race.
        group = {largestDivisor(layout.width, 48), largestDivisor(layout.height, 21)};
    }
    process.add(protocol::LaunchPixels{program.id, static_cast<std::size_t>(layout.width),
                                       static_cast<std::size_t>(layout.height), group});
    Milliseconds time{};
    try {
        complete(launch.timeout, progress);
        time = process.reply().times.kernel;
        checkMargins(launch, outputs.size(), fill, progress);
        for (std::size_t index = 0; index < outputs.size(); ++index) {
            const Image output = outputs[index].image();
            process.add(protocol::Download{unpadded(placeOf(output.memory(), true), outputWithMargins(index),
                                                    marginBytes(), output.layout().bytes())});
        }
        complete(workDeadline(device_), progress);
    } catch (const DriverError& error) {
        if (error.failure().ending == Ending::Signalled && isInterruption(error.failure().number)) {
            throw;
        }
        throw KernelFault(launch.title + ": " + runFault(device_.label(), error.failure(), launch.timeout));
    }
    return time;
}

KernelProcess::Program KernelProcess::build(const KernelLaunch& launch, const Progress& progress) {
    std::deque<Program>& programs = driver_->programs;
    auto program = std::ranges::find(programs, launch.source, &Program::source);
    if (program == programs.end()) {
        Program built{launch.source, {}};
        while (std::ranges::count(programs, built.id, &Program::id) > 0) {
            built.id = protocol::KernelId{static_cast<int>(built.id) + 1};
        }
        driver_->process.add(protocol::BuildUserKernel{built.id},
                             QJsonDocument(QJsonObject{{"name", launch.entry}, {"source", launch.source}}).toJson());
        try {
            complete(workDeadline(device_), progress);
            built.maxGroupSize = driver_->process.reply().maxGroupSize;
        } catch (const DriverError& error) {
            const DriverFailure& failure = error.failure();
            if (failure.ending != Ending::Answered) {
                throw KernelFault(launch.title + ": " +
                                  (failure.ending == Ending::Hung
                                       ? Tr::bilingual("The compiler of %1 was stopped after %2 s on this kernel.")
                                             .arg(device_.label(), failure.number)
                                       : Tr::bilingual("The compiler of %1 crashed on this kernel (%2).")
                                             .arg(device_.label(), evidenceOf(failure))));
            }
            built.log = failure.evidence;
        }
        if (programs.size() == programsKept) {
            programs.pop_front();
        }
        program = programs.insert(programs.end(), built);
    }
    if (program->log) {
        throw BuildError(Message(*program->log));
    }
    return *program;
}

/// Work that is cancelled gets a moment to finish, because a new process takes long. An endless kernel does not.
void KernelProcess::complete(Milliseconds deadline, const Progress& progress) {
    constexpr Milliseconds grace{400};
    std::optional<Stopwatch> sinceCancel;
    driver_->process.setDeadline(deadline);
    try {
        driver_->process.complete(Progress([&](double) {
            try {
                progress.reach(0);
            } catch (const Cancelled&) {
                sinceCancel = sinceCancel.value_or(Stopwatch());
            }
            return !sinceCancel || sinceCancel->elapsed() < grace;
        }));
    } catch (const Cancelled&) {
        driver_.reset();
        throw;
    }
}

protocol::HostPlace KernelProcess::placeOf(const std::shared_ptr<PixelMemory>& memory, bool writable) {
    std::vector<Mapping>& mappings = driver_->mappings;
    auto mapping = std::ranges::find_if(
        mappings, [&](const Mapping& one) { return one.writable == writable && one.memory.lock() == memory; });
    if (mapping == mappings.end()) {
        const SystemHandle handle = memory->share();
        mapping = mappings.insert(mapping, {memory, protocol::MemoryId{++driver_->lastMemory}, writable});
        driver_->process.add(protocol::MapMemory{mapping->id, memory->size(), writable}, handle);
    }
    return {mapping->id, 0};
}

/// Inputs stay on the device only for the kernel that had them last, which may have written to them.
void KernelProcess::addInputs(const KernelLaunch& launch, protocol::KernelId kernel) {
    const bool sameKernel = std::exchange(driver_->lastRun, launch.source) == launch.source;
    driver_->inputs.resize(launch.inputs.size());
    for (unsigned index = 0; index < launch.inputs.size(); ++index) {
        const Image& image = launch.inputs[index];
        const std::size_t bytes = image.layout().bytes();
        Slot& slot = driver_->inputs[index];
        if (slot.bytes != bytes) {
            slot = {bytes};
            driver_->process.add(protocol::Allocate{inputBuffer(index), bytes});
        }
        if (!sameKernel || slot.holds.lock() != image.identity().lock()) {
            driver_->process.add(
                protocol::Upload{unpadded(placeOf(image.memory(), false), inputBuffer(index), 0, bytes)});
            slot.holds = image.identity();
        }
        driver_->process.add(protocol::SetBuffer{kernel, index, inputBuffer(index)});
    }
}

void KernelProcess::addOutput(std::size_t index, std::size_t bytes, std::byte fill) {
    const std::size_t words = marginBytes() > 0 ? ceilDiv(bytes + 2 * marginBytes(), sizeof(unsigned)) : 0;
    const std::size_t whole = std::max(bytes, words * sizeof(unsigned));
    driver_->outputs.resize(std::max(driver_->outputs.size(), index + 1));
    DriverProcess& process = driver_->process;
    if (std::exchange(driver_->outputs[index].bytes, bytes) != bytes) {
        process.add(protocol::Release{outputBuffer(index)});
        process.add(protocol::Allocate{outputWithMargins(index), whole});
        process.add(protocol::Slice{outputBuffer(index), outputWithMargins(index), marginBytes(), bytes});
    }
    if (words > 0) {
        process.add(protocol::Fill{outputWithMargins(index), whole, 0x01010101U * static_cast<unsigned>(fill)});
    } else {
        process.add(protocol::Write{outputWithMargins(index)},
                    QByteArray(static_cast<qsizetype>(bytes), static_cast<char>(fill)));
    }
}

/// A write just outside a buffer is the commonest fault, and seldom crashes.
void KernelProcess::checkMargins(const KernelLaunch& launch, std::size_t outputs, std::byte fill,
                                 const Progress& progress) {
    const std::size_t bytes = marginBytes();
    for (std::size_t index = 0; bytes > 0 && index < outputs; ++index) {
        margins_ = margins_ ? margins_ : std::make_shared<PixelMemory>(2 * bytes);
        const protocol::MemoryId memory = placeOf(margins_, true).memory;
        driver_->process.add(protocol::Download{unpadded({memory, 0}, outputWithMargins(index), 0, bytes)});
        driver_->process.add(protocol::Download{
            unpadded({memory, bytes}, outputWithMargins(index), bytes + driver_->outputs[index].bytes, bytes)});
        complete(workDeadline(device_), progress);
        const std::span found(margins_->data(), 2 * bytes);
        if (const auto changed = std::ranges::find_if(found, [fill](std::byte one) { return one != fill; });
            changed != found.end()) {
            throw KernelFault(launch.title + ": " +
                              (std::cmp_less(changed - found.begin(), bytes)
                                   ? Tr::bilingual("The kernel wrote before the start of its output.")
                                   : Tr::bilingual("The kernel wrote past the end of its output.")));
        }
    }
}

void KernelProcess::forgetUploads() {
    if (const std::scoped_lock turn(turns_); driver_) {
        std::ranges::for_each(driver_->inputs, [](Slot& slot) { slot.holds.reset(); });
    }
}

StageTimes KernelProcess::takeTimes() {
    const std::scoped_lock turn(turns_);
    return driver_ ? driver_->process.takeTimes() : StageTimes();
}

} // namespace pixelscope
