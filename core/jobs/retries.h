#pragma once

#include "core/devices/kernel_process.h"

#include <atomic>
#include <shared_mutex>

namespace pixelscope {

/// Gives work that a device has failed at a second try, and notices when trying is no use any more.
class Retries {
public:
    void attempt(const std::function<void(const Progress&)>& work, Messages& notices, const Progress& progress) {
        const Progress unlessGivenUp([&](double done) {
            progress.reach(done);
            if (failuresInARow_ >= mostFailures) {
                throw DeviceError(Tr::bilingual("Left out, because the device has failed again and again."));
            }
            return true;
        });
        const auto once = [&] {
            unlessGivenUp.reach(0);
            try {
                work(unlessGivenUp);
                failuresInARow_ = 0;
            } catch (const DriverError&) {
                ++failuresInARow_;
                throw;
            }
        };
        try {
            const std::shared_lock together(mutex_);
            once();
        } catch (const KernelFault&) {
            throw;
        } catch (const DeviceError& error) {
            if (failuresInARow_ >= mostFailures) {
                throw;
            }
            // Alone, so that no other file's crash can take this one's result with it.
            const std::unique_lock alone(mutex_);
            once();
            notices << Tr::bilingual("It took a second try: %1").arg(error.message());
        }
    }

private:
    static constexpr int mostFailures = 6;

    std::shared_mutex mutex_;
    std::atomic<int> failuresInARow_ = 0;
};

} // namespace pixelscope
