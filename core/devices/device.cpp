#include "core/devices/device.h"

#include "core/devices/kernel_process.h"
#include "core/support/message.h"
#include "core/support/parallel.h"

#include <QScopedValueRollback>

#include <cstring>

namespace pixelscope {

namespace {

/// A shorter band would spend more on its halo than on itself.
int leastBandRows(const Pass& pass) {
    return 4 * pass.halo + 1;
}

} // namespace

/// A driver's process through its restarts, and the turns that threads take on it.
class OpenClDevice {
public:
    OpenClDevice(DeviceInfo info, const Tuning& tuning)
        : info_(std::move(info)), tuning_(tuning),
          shape_(tuning.shape.value_or(info_.type == DeviceType::Cpu ? KernelShape::Cpu : KernelShape::Gpu)) {}

    std::unique_lock<std::recursive_timed_mutex> takeTurn(const Progress& progress) {
        std::unique_lock turn(turns_, std::defer_lock);
        while (!turn.try_lock_for(pollInterval)) {
            progress.reach(0);
        }
        return turn;
    }

    /// Calls `work(launcher)` when the process is idle. A failure ends the process, whose state is then unknown.
    void use(const Progress& progress, const auto& work) {
        const auto turn = takeTurn(progress);
        if (launcher_ && !isFitForWork(progress)) {
            launcher_.reset();
        }
        try {
            if (!launcher_) {
                launcher_.emplace(info_, shape_, tuning_.residentBytes.value_or(info_.globalMemory / 2),
                                  tuning_.reuseKernels);
            }
            launcher_->process_.await(progress);
            const QScopedValueRollback working(working_, true);
            work(*launcher_);
        } catch (const DriverError& error) {
            launcher_.reset();
            if (error.failure().fault == protocol::Fault::DeviceGone) {
                noteChangeOfDevices();
            }
            throw;
        } catch (...) {
            // What has been asked for is on record as done.
            if (launcher_) {
                launcher_->process_.send();
            }
            throw;
        }
    }

    /// Whether a buffer holds the whole area, or a band as tall as its halo on both sides.
    bool hasRoomFor(const Pass& pass, std::size_t rowBytes) const {
        return std::min(pass.area.height, 4 * pass.halo) <= mostRows(rowBytes);
    }

    void run(const Pass& pass, std::size_t rowBytes, const Progress& progress) {
        for (const Image& input : pass.inputs) {
            // Before this device's turn is held, so that the threads of a batch do it side by side.
            if (input.isOnHost() || !holds(input, progress)) {
                input.fetch(progress);
                input.memory()->share();
            }
        }
        std::size_t bandBytes = usualBandBytes();
        const int room = mostRows(rowBytes);
        int leastRows = std::clamp(room >= pass.area.height ? room : room - 2 * pass.halo, 1, leastBandRows(pass));
        bool keepImages = true;
        for (int y = pass.area.y; y < pass.area.bottom();) {
            const auto fitting = static_cast<int>(std::min<std::size_t>(bandBytes / rowBytes, maxSide));
            const Region band{pass.area.x, y, pass.area.width,
                              std::min(std::max(fitting - 2 * pass.halo, leastRows), pass.area.bottom() - y)};
            const double done = static_cast<double>(y - pass.area.y) / pass.area.height;
            const Progress waiting = progress.part(done, done);
            waiting.reach(0);
            use(waiting, [&](Launcher& launcher) {
                try {
                    launcher.progress_ = waiting;
                    launcher.memory_.beginBand(keepImages, waiting);
                    pass.launch(launcher, band);
                    launcher.memory_.endBand();
                    y = band.bottom();
                } catch (const DriverError& error) {
                    // The rest of this pass keeps nothing on the device, and takes smaller bands while that may help.
                    constexpr std::size_t shortestBand = std::size_t{1} << 20;
                    if (error.failure().fault != protocol::Fault::Memory ||
                        (!keepImages && bandBytes <= shortestBand)) {
                        throw;
                    }
                    keepImages = false;
                    bandBytes /= 4;
                    leastRows = std::max({1, leastRows / 2, pass.halo / 2});
                    launcher.memory_.releaseAll(waiting);
                }
            });
        }
    }

    void fetch(DeviceCopy& copy, const Progress& progress) {
        const auto turn = takeTurn(progress);
        if (working_) {
            launcher_->memory_.fetch(copy, progress); // for a band, whose own failure this would be
        } else if (copy.newerThanHost) {
            use(progress, [&](Launcher& launcher) {
                try {
                    launcher.memory_.fetch(copy, progress);
                } catch (const DriverError& error) {
                    if (error.failure().fault != protocol::Fault::Memory) {
                        throw;
                    }
                    launcher.memory_.releaseAll(progress); // which makes room, and then fetches every result
                }
            });
        }
    }

    void releaseUnused() {
        const std::unique_lock turn(turns_, std::try_to_lock);
        try {
            if (turn && launcher_ && !launcher_->process_.isBusy()) {
                launcher_->memory_.releaseUnused();
                launcher_->process_.send();
            }
        } catch (const DriverError&) {
            launcher_.reset(); // of work that was cancelled, so nobody is waiting to hear
        }
    }

    void overwriteUnused(unsigned word, const Progress& progress) {
        use(progress, [&](Launcher& launcher) {
            launcher.memory_.overwriteUnused(word);
            launcher.process_.complete(progress);
        });
    }

    void forgetUploads() {
        if (const std::scoped_lock turn(turns_); launcher_) {
            launcher_->memory_.forgetUploads();
        }
    }

    StageTimes takeTimes() {
        const std::scoped_lock turn(turns_);
        return launcher_ ? launcher_->process_.takeTimes() : StageTimes();
    }

private:
    /// Waits for work that was cancelled, whose failure is none of the next caller's.
    bool isFitForWork(const Progress& progress) {
        try {
            launcher_->process_.await(progress);
            return !launcher_->process_.hasEndedIdle();
        } catch (const DriverError&) {
            return false;
        }
    }

    bool holds(const Image& image, const Progress& progress) {
        const auto turn = takeTurn(progress);
        return launcher_ && launcher_->memory_.holds(image);
    }

    /// In one buffer, of which a band may need several.
    int mostRows(std::size_t rowBytes) const {
        const auto bytes = std::min<std::size_t>({info_.maxBuffer, info_.globalMemory / 8, std::size_t{1} << 31});
        return static_cast<int>(std::min<std::size_t>(bytes / rowBytes, maxSide));
    }

    /// Short enough for a display's watchdog, and for other threads to get their turn. Three must fit together.
    std::size_t usualBandBytes() const {
        const std::size_t longest = std::size_t{shape_ == KernelShape::Cpu ? 128U
                                                : info_.unifiedMemory      ? 64U
                                                                           : 512U}
                                    << 20;
        return tuning_.bandBytes.value_or(std::min<std::size_t>({longest, info_.maxBuffer, info_.globalMemory / 8}));
    }

    DeviceInfo info_;
    Tuning tuning_;
    KernelShape shape_;
    std::recursive_timed_mutex turns_; ///< a band may read a result, which takes a turn of its own
    std::optional<Launcher> launcher_;
    bool working_ = false;
};

namespace {

bool isIdle(const std::shared_ptr<PixelMemory>& memory) {
    return memory.use_count() == 1;
}

} // namespace

Device::Device(DeviceInfo info, const Tuning& tuning)
    : info_(std::move(info)), hostBandBytes_(tuning.bandBytes.value_or(std::size_t{8} << 20)) {
    if (!info_.usable()) {
        throw DeviceError(Tr::bilingual("%1 cannot be used: %2").arg(info_.label(), info_.problem));
    }
    if (info_.isOpenCl()) {
        openCl_ = std::make_shared<OpenClDevice>(info_, tuning);
        kernelProcess_ = std::make_shared<KernelProcess>(info_);
    }
}

void Device::open(const Progress& progress) {
    if (openCl_) {
        openCl_->use(progress, [](const Launcher&) {});
    }
}

Output Device::output(const Layout& layout) {
    const std::scoped_lock lock(outputsMutex_);
    auto memory =
        std::ranges::find_if(outputs_, [&](const auto& one) { return isIdle(one) && one->size() == layout.bytes(); });
    if (memory == outputs_.end()) {
        std::erase_if(outputs_, isIdle);
        memory = outputs_.insert(outputs_.end(), std::make_shared<PixelMemory>(layout.bytes()));
    }
    Canvas canvas(layout, *memory);
    const auto copy = std::make_shared<DeviceCopy>(DeviceCopy{layout, {}, *memory});
    const auto fetch = [device = openCl_, copy](const Progress& progress) { device->fetch(*copy, progress); };
    const Image image = canvas.image(openCl_ ? fetch : Image::Fetch());
    copy->identity = image.identity();
    return {std::move(canvas), image, copy};
}

void Device::run(const Pass& pass, const Progress& progress) {
    std::size_t pixelBytes = pass.pixelBytes;
    for (const Image& input : pass.inputs) {
        pixelBytes = std::max(pixelBytes, input.layout().pixelBytes());
    }

    // A device gets whole rows, and padded ones.
    std::size_t rowBytes = pixelBytes * static_cast<std::size_t>(pass.area.width + 16);
    for (const Image& input : pass.inputs) {
        rowBytes = std::max(rowBytes, input.layout().resized(input.width() + 16, 1).bytes());
    }
    if (openCl_ && pass.launch && openCl_->hasRoomFor(pass, rowBytes)) {
        openCl_->run(pass, rowBytes, progress);
    } else {
        runOnHost(pass, pixelBytes, progress);
    }
}

KernelProcess& Device::kernelProcess() {
    if (!kernelProcess_) {
        throw KernelFault(Tr::bilingual("A kernel needs an OpenCL device, and %1 is none.").arg(info_.label()));
    }
    return *kernelProcess_;
}

void Device::runOnHost(const Pass& pass, std::size_t pixelBytes, const Progress& progress) const {
    progress.reach(0);
    for (const Image& input : pass.inputs) {
        input.fetch(progress.part(0, 0));
    }
    const bool isReference = info_.type == DeviceType::Reference;
    const Pass::Loop& loop = isReference || !pass.native ? pass.reference : pass.native;
    const int workers = isReference ? 1 : workerCount();
    // A smaller share than this takes longer to hand to a thread than to do.
    constexpr std::size_t leastShare = std::size_t{128} << 10;
    const std::size_t rowBytes = static_cast<std::size_t>(pass.area.width) * pixelBytes;
    const std::size_t share =
        rowBytes * static_cast<std::size_t>(ceilDiv(pass.area.height, isReference ? 1 : freeWorkers()));
    const int bandRows =
        std::max(leastBandRows(pass),
                 static_cast<int>(ceilDiv(std::min(hostBandBytes_, std::max(share, leastShare)), rowBytes)));
    const int bands = ceilDiv(pass.area.height, bandRows);
    std::atomic<int> done = 0;
    parallelFor(
        bands,
        [&](int band, int worker) {
            loop(pass.area.band(band, bandRows), static_cast<std::size_t>(worker));
            progress.reach(static_cast<double>(++done) / bands);
        },
        workers);
}

void Device::releaseUnused() {
    {
        const std::scoped_lock lock(outputsMutex_);
        std::erase_if(outputs_, isIdle);
    }
    if (openCl_) {
        openCl_->releaseUnused();
    }
}

void Device::forgetUploads() {
    if (openCl_) {
        openCl_->forgetUploads();
        kernelProcess_->forgetUploads();
    }
}

void Device::overwriteUnused(const Progress& progress) {
    if (openCl_) {
        openCl_->overwriteUnused(0x5A5A5A5A, progress);
    }
    const std::scoped_lock lock(outputsMutex_);
    for (const auto& memory : outputs_) {
        if (isIdle(memory)) {
            std::memset(memory->data(), 0x5A, memory->size());
        }
    }
}

StageTimes Device::takeTimes() {
    return openCl_ ? openCl_->takeTimes() + kernelProcess_->takeTimes() : StageTimes();
}

} // namespace pixelscope
