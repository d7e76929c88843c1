#include "core/devices/driver_thread.h"

#include "core/doctor/patience.h"
#include "core/support/tr.h"

#include <QScopeGuard>

#include <atomic>
#include <condition_variable>
#include <deque>
#include <mutex>

namespace pixelscope {
namespace {

/// Waking a sleeping thread can take as long as a whole call on a fast GPU, so each side first stays awake a little.
void spinUntil(const auto& ready, Milliseconds limit) {
    for (const Stopwatch spun; !ready() && spun.elapsed() < limit;) {
        std::this_thread::yield();
    }
}

} // namespace

struct DriverThread::Call {
    Work work;
    const Progress* progress = nullptr; ///< the caller's; null once the caller has left
    double fraction = 0;
    std::exception_ptr error;
    std::atomic<bool> done = false;
};

struct DriverThread::Shared {
    doctor::CrashNote note;
    std::mutex mutex;
    std::condition_variable changed;
    std::deque<std::shared_ptr<Call>> queue;
    std::atomic<int> unfinished = 0;
    std::atomic<bool> closing = false;
    std::uint64_t signsOfLife = 0;
    std::optional<std::uint64_t> givenUpAt; ///< that count, when patience last ran out
};

DriverThread::DriverThread(QString deviceLabel, Milliseconds patience, doctor::CrashNote note)
    : deviceLabel_(std::move(deviceLabel)), patience_(patience), shared_(std::make_shared<Shared>()) {
    shared_->note = std::move(note);
    thread_ = std::thread(serve, shared_);
}

DriverThread::~DriverThread() {
    {
        const std::scoped_lock lock(shared_->mutex);
        shared_->closing = true;
    }
    shared_->changed.notify_all();
    if (busy()) {
        doctor::skipCleanUpIfStuck();
        thread_.detach();
    } else {
        thread_.join();
    }
}

bool DriverThread::busy() const {
    return shared_->unfinished > 0;
}

void DriverThread::serve(const std::shared_ptr<Shared>& shared) {
    const auto wanted = [&] { return shared->unfinished > 0 || shared->closing; };
    for (;;) {
        spinUntil(wanted, Milliseconds(2));
        std::unique_lock lock(shared->mutex);
        shared->changed.wait(lock, wanted);
        if (shared->queue.empty()) {
            return;
        }
        const std::shared_ptr<Call> call = std::move(shared->queue.front());
        shared->queue.pop_front();
        lock.unlock();

        const Progress relayed([&](double fraction) {
            const std::scoped_lock relaying(shared->mutex);
            ++shared->signsOfLife;
            call->fraction = fraction;
            if (call->progress != nullptr) {
                call->progress->reach(fraction);
            }
            return call->progress != nullptr;
        });
        try {
            const doctor::CrashWatch watch(shared->note);
            std::exchange(call->work, {})(relayed);
        } catch (...) {
            call->error = std::current_exception();
        }

        lock.lock();
        ++shared->signsOfLife;
        --shared->unfinished;
        call->done = true;
        lock.unlock();
        shared->changed.notify_all();
    }
}

std::shared_ptr<DriverThread::Call> DriverThread::post(Work work, const Progress* progress) {
    auto call = std::make_shared<Call>();
    call->work = std::move(work);
    call->progress = progress;
    {
        const std::scoped_lock lock(shared_->mutex);
        shared_->queue.push_back(call);
        ++shared_->unfinished;
    }
    shared_->changed.notify_all();
    return call;
}

void DriverThread::watch(Call& call) {
    std::unique_lock lock(shared_->mutex);
    const auto leave = qScopeGuard([&] {
        call.progress = nullptr;
        shared_->unfinished -=
            static_cast<int>(std::erase_if(shared_->queue, [&](auto& one) { return one.get() == &call; }));
    });
    doctor::Patience patience(patience_);
    std::uint64_t signsSeen = shared_->signsOfLife;
    while (!shared_->changed.wait_for(lock, doctor::Patience::pollInterval, [&] { return call.done.load(); })) {
        call.progress->reach(call.fraction);
        doctor::renewCrashWatch();
        if (std::exchange(signsSeen, shared_->signsOfLife) != shared_->signsOfLife) {
            patience = doctor::Patience(patience_);
        } else if (shared_->givenUpAt == signsSeen || patience.exhausted()) {
            shared_->givenUpAt = signsSeen;
            doctor::skipCleanUpIfStuck();
            throw DeviceError(Tr::bilingual("%1 has stopped answering.").arg(deviceLabel_));
        }
    }
}

void DriverThread::run(Work work, const Progress& progress) {
    const std::shared_ptr<Call> call = post(std::move(work), &progress);
    spinUntil([&] { return call->done.load(); }, Milliseconds(0.5));
    if (!call->done) {
        watch(*call);
    }
    if (call->error) {
        std::rethrow_exception(call->error);
    }
}

void DriverThread::runOrLeave(Work work) {
    const std::chrono::seconds moment(busy() ? 0 : 2);
    const std::shared_ptr<Call> call = post(std::move(work), nullptr);
    std::unique_lock lock(shared_->mutex);
    if (shared_->changed.wait_for(lock, moment, [&] { return call->done.load(); }) && call->error) {
        std::rethrow_exception(call->error);
    }
}

} // namespace pixelscope
