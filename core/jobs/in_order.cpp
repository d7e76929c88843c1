#include "core/jobs/in_order.h"

#include "core/support/parallel.h"

#include <atomic>
#include <condition_variable>
#include <mutex>

namespace pixelscope {

void runInOrder(std::size_t count, int workers, const FileWork& work, const Progress& progress) {
    std::mutex mutex;
    std::condition_variable changed;
    std::atomic<std::size_t> delivered = 0;
    bool stopped = false;
    const auto runOne = [&](std::size_t index) {
        // Only the file that is next in line moves the bar, but every one hears of a cancel.
        const auto deliver = work(index, Progress([&](double done) {
                                      const std::size_t before = delivered;
                                      progress.reach((static_cast<double>(before) + (index == before ? done : 0)) /
                                                     static_cast<double>(count));
                                      return true;
                                  }));
        std::unique_lock lock(mutex);
        changed.wait(lock, [&] { return stopped || delivered == index; });
        if (!stopped) {
            deliver();
            ++delivered;
            changed.notify_all();
        }
    };
    parallelFor(
        static_cast<int>(count),
        [&](int index, int) {
            try {
                runOne(static_cast<std::size_t>(index));
            } catch (...) {
                const std::scoped_lock lock(mutex);
                stopped = true;
                changed.notify_all();
                throw;
            }
        },
        workers);
}

} // namespace pixelscope
