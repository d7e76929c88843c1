#include "core/support/parallel.h"

#include <QScopeGuard>
#include <QThread>

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <list>
#include <map>
#include <mutex>
#include <thread>
#include <utility>

namespace pixelscope {
namespace {

/// Threads that join in the work of others. QThreadPool would wait for good for a thread that failed to start.
class HelperThreads {
public:
    /// Calls `work(0)`, and meanwhile lets up to `helpers` threads call it with 1, 2 and so on. It must not throw.
    void share(const std::function<void(int)>& work, int helpers) {
        Offer offer{work, helpers};
        std::unique_lock lock(mutex_);
        offers_.push_back(&offer);
        const int wanted = std::min(helpers, freeCores_);
        startThreads(wanted);
        lock.unlock();
        for (int helper = 0; helper < wanted; ++helper) {
            offered_.notify_one();
        }
        work(0);
        lock.lock();
        offers_.remove(&offer);
        if (offer.working > 0) {
            addCore();
            offer.left.wait(lock, [&] { return offer.working == 0; });
            --freeCores_;
        }
    }

    int freeCores() {
        const std::scoped_lock lock(mutex_);
        return freeCores_;
    }

    /// Until the guard is gone.
    [[nodiscard]] auto lendCore() {
        const std::scoped_lock lock(mutex_);
        addCore();
        return qScopeGuard([this] {
            const std::scoped_lock takingBack(mutex_);
            --freeCores_;
        });
    }

private:
    struct Offer {
        const std::function<void(int)>& work;
        int helpers;
        int joined = 0;
        int working = 0;
        std::condition_variable left = {};
    };

    void addCore() {
        if (++freeCores_ > 0 && !offers_.empty()) {
            startThreads(freeCores_);
            offered_.notify_one();
        }
    }

    void startThreads(int wanted) {
        try {
            // As many again may stand in for those that wait.
            for (; idle_ < wanted && started_ < 2 * workerCount(); ++idle_, ++started_) {
                std::thread([this] { serve(); }).detach();
            }
        } catch (const std::exception&) {
            return; // the work gets done with fewer
        }
    }

    [[noreturn]] void serve() {
        for (std::unique_lock lock(mutex_);; ++idle_) {
            offered_.wait(lock, [&] { return freeCores_ > 0 && !offers_.empty(); });
            Offer& offer = *offers_.front();
            const int worker = ++offer.joined;
            if (worker == offer.helpers) {
                offers_.pop_front();
            }
            --idle_;
            --freeCores_;
            ++offer.working;
            lock.unlock();
            offer.work(worker);
            lock.lock();
            ++freeCores_;
            if (--offer.working == 0) {
                offer.left.notify_one();
            }
        }
    }

    std::mutex mutex_;
    std::condition_variable offered_;
    std::list<Offer*> offers_;
    int started_ = 0;
    int idle_ = 0;
    int freeCores_ = workerCount() - 1; ///< below 0 while a lent core is wanted back
};

HelperThreads& helperThreads() {
    // Never destroyed, so that the end of the program waits for nobody.
    static auto* const threads = new HelperThreads;
    return *threads;
}

} // namespace

int workerCount() {
    static const int count = std::max(1, QThread::idealThreadCount());
    return count;
}

int freeWorkers() {
    return std::clamp(1 + helperThreads().freeCores(), 1, workerCount());
}

void waitLendingCore(std::condition_variable& changed, std::unique_lock<std::mutex>& lock,
                     const std::function<bool()>& isReady) {
    if (!isReady()) {
        const auto lent = helperThreads().lendCore();
        changed.wait(lock, isReady);
    }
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

    if (const int helpers = std::min({count, maxWorkers, workerCount()}) - 1; helpers > 0) {
        helperThreads().share(work, helpers);
    } else {
        work(0);
    }
    if (failure) {
        std::rethrow_exception(failure);
    }
}

void runInOrder(std::size_t count, int workers, const FileWork& work, const Progress& progress, int backlog) {
    std::mutex mutex;
    std::condition_variable changed;
    std::atomic<std::size_t> delivered = 0;
    std::map<std::size_t, std::function<void()>> waiting;
    bool stopped = false;
    const auto runOne = [&](std::size_t index) {
        std::unique_lock lock(mutex);
        waitLendingCore(changed, lock, [&] { return stopped || std::cmp_less(index - delivered, workers + backlog); });
        if (stopped) {
            return;
        }
        lock.unlock();
        // Only the file that is next in line moves the bar, but every one hears of a cancel.
        auto deliver = work(index, Progress([&](double done) {
                                const std::size_t before = delivered;
                                progress.reach((static_cast<double>(before) + (index == before ? done : 0)) /
                                               static_cast<double>(count));
                                return true;
                            }));
        lock.lock();
        waiting[index] = std::exchange(deliver, {});
        // Whoever takes the next in line out is the only one to deliver, until it counts that one as done.
        while (!stopped && waiting.contains(delivered)) {
            deliver = std::move(waiting.extract(delivered).mapped());
            lock.unlock();
            std::exchange(deliver, {})();
            lock.lock();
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
