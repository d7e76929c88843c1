#include "core/support/parallel.h"

#include <QSemaphore>
#include <QThreadPool>

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>

namespace pixelscope {

int workerCount() {
    return std::max(1, QThreadPool::globalInstance()->maxThreadCount());
}

void parallelFor(int count, const std::function<void(int, int)>& body, int maxWorkers) {
    std::atomic<int> next = 0;
    std::once_flag failed;
    std::exception_ptr failure;
    const auto work = [&](int worker) {
        try {
            for (int index = next++; index < count; index = next++) {
                body(index, worker);
            }
        } catch (...) {
            next = count;
            std::call_once(failed, [&] { failure = std::current_exception(); });
        }
    };

    QSemaphore finished;
    int helpers = 0;
    while (helpers + 1 < std::min(count, maxWorkers) && QThreadPool::globalInstance()->tryStart([&, helpers] {
        work(helpers + 1);
        finished.release();
    })) {
        ++helpers;
    }
    work(0);
    finished.acquire(helpers);
    if (failure) {
        std::rethrow_exception(failure);
    }
}

} // namespace pixelscope
