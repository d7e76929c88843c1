#pragma once

#include "core/operations/operation.h"

#include <list>

namespace pixelscope {

/// A page of a file or of a result, with how it came about.
struct ViewedPage {
    Result result;
    DeviceInfo device = {};
    Milliseconds time = {};
};

class Planes;

/// The pages that were looked at last, of all stacks together. For any thread.
class PlaneCache {
public:
    explicit PlaneCache(std::size_t budget = std::size_t{512} << 20) : budget_(budget) {}

    std::optional<ViewedPage> find(const Planes* owner, int page);
    void keep(const Planes* owner, int page, const ViewedPage& viewed);
    void forget(const Planes* owner);

private:
    struct Entry {
        const Planes* owner;
        int page;
        ViewedPage viewed;
    };

    std::size_t budget_;
    std::mutex mutex_;
    std::list<Entry> entries_; ///< the most recently used first
};

/// The pages of a document that has several, read or computed on demand. For any thread.
class Planes : public std::enable_shared_from_this<Planes> {
public:
    using View = std::function<ViewedPage(int page, const Progress&)>;

    /// Without `view`, a page is viewed as the stack reads it.
    Planes(std::shared_ptr<PlaneCache> cache, Stack stack, View view = {});
    Planes(const Planes&) = delete;
    ~Planes() { cache_->forget(this); }

    const Axes& axes() const { return stack_.axes; }
    ViewedPage view(int page, const Progress& progress) const;
    /// Takes what the cache has, but adds nothing: one walk through a large stack would push all else out.
    Stack stack() const;

private:
    std::shared_ptr<PlaneCache> cache_;
    Stack stack_;
    View view_;
};

/// Of a stack whose pages hold bands: each band as a grey channel.
Stack bandsAsChannels(const Stack& stack);

} // namespace pixelscope
