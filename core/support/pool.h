#pragma once

#include <memory>
#include <mutex>
#include <vector>

namespace pixelscope {

/// Lends things that are costly to make, such as large buffers: with many threads, mapping fresh memory for each band
/// takes longer than filling it. Any thread may use it.
template <class T>
class Pool {
public:
    /// One that has come back, as it was left, or else a new one made of the arguments. The pool outlives it.
    std::shared_ptr<T> borrow(const auto&... arguments) {
        std::unique_lock lock(mutex_);
        std::unique_ptr<T> item;
        if (idle_.empty()) {
            idle_.reserve(++made_); // so that giving back cannot fail
            lock.unlock();
            item = std::make_unique<T>(arguments...);
        } else {
            item = std::move(idle_.back());
            idle_.pop_back();
            lock.unlock();
        }
        return {item.release(), [this](T* returned) {
                    const std::scoped_lock giving(mutex_);
                    idle_.emplace_back(returned);
                }};
    }

private:
    std::mutex mutex_;
    std::vector<std::unique_ptr<T>> idle_;
    std::size_t made_ = 0;
};

} // namespace pixelscope
