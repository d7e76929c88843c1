#include "ui/session/planes.h"

namespace pixelscope {

std::optional<ViewedPage> PlaneCache::find(const Planes* owner, int page) {
    const std::scoped_lock lock(mutex_);
    const auto found =
        std::ranges::find_if(entries_, [&](const Entry& entry) { return entry.owner == owner && entry.page == page; });
    if (found == entries_.end()) {
        return std::nullopt;
    }
    entries_.splice(entries_.begin(), entries_, found);
    return found->viewed;
}

void PlaneCache::keep(const Planes* owner, int page, const ViewedPage& viewed) {
    std::list<Entry> dropped; // freed after the lock, as a result may hold the last reference to other planes
    const std::scoped_lock lock(mutex_);
    entries_.push_front({owner, page, viewed});
    // Counting each as at least so large keeps the list short enough to search.
    const std::size_t leastBytes = budget_ / 1024;
    std::size_t bytes = 0;
    const auto firstOver = std::ranges::find_if(entries_, [&](const Entry& entry) {
        bytes += std::max(leastBytes, entry.viewed.result.picture->image.layout().bytes());
        for (const Image& image : entry.viewed.result.alsoReads) {
            bytes += image.layout().bytes();
        }
        return bytes > budget_;
    });
    dropped.splice(dropped.begin(), entries_, firstOver, entries_.end());
}

void PlaneCache::forget(const Planes* owner) {
    std::list<Entry> dropped;
    const std::scoped_lock lock(mutex_);
    for (auto entry = entries_.begin(); entry != entries_.end();) {
        if (const auto one = entry++; one->owner == owner) {
            dropped.splice(dropped.begin(), entries_, one);
        }
    }
}

Planes::Planes(std::shared_ptr<PlaneCache> cache, Stack stack, View view)
    : cache_(std::move(cache)), stack_(std::move(stack)), view_(std::move(view)) {}

ViewedPage Planes::view(int page, const Progress& progress) const {
    std::optional<ViewedPage> viewed = cache_->find(this, page);
    if (!viewed) {
        if (view_) {
            viewed = view_(page, progress);
        } else {
            const Plane plane = stack_.read(page, progress);
            viewed = {{.picture = plane.picture, .notices = plane.notices}};
        }
        cache_->keep(this, page, *viewed);
    }
    return *viewed;
}

Stack Planes::stack() const {
    Stack cached = stack_;
    cached.read = [self = shared_from_this()](int page, const Progress& progress) {
        const std::optional<ViewedPage> viewed = self->cache_->find(self.get(), page);
        return viewed ? Plane{*viewed->result.picture, viewed->result.notices} : self->stack_.read(page, progress);
    };
    return cached;
}

Stack bandsAsChannels(const Stack& stack) {
    /// One decoding serves all the bands of a page.
    struct Last {
        std::mutex mutex;
        int page = 0;
        std::optional<Plane> plane;
    };
    const int bands = stack.layout.channels;
    Stack split{stack.layout, {{bands, stack.axes.size.z, stack.axes.size.t}, {}, {}, stack.axes.frameSeconds}, {}};
    split.layout.channels = 1;
    for (int band = 1; band <= bands; ++band) {
        split.axes.channelNames << bandName(band - 1);
    }
    split.read = [stack, axes = split.axes, last = std::make_shared<Last>()](int page, const Progress& progress) {
        const Position at = axes.positionOf(page);
        const int stored = stack.axes.pageAt({1, at.z, at.t});
        std::unique_lock lock(last->mutex);
        if (last->page != stored) {
            last->plane = stack.read(stored, progress);
            last->page = stored;
        }
        Plane plane = *last->plane;
        lock.unlock();
        if (at.c > plane.picture.image.channels()) {
            throw InputError(Tr::bilingual("Page %1 has fewer bands than the first.").arg(stored));
        }
        plane.picture.image = channelOf(plane.picture.image, at.c - 1);
        plane.picture.sensor.reset();
        plane.picture.ofBands = false;
        return plane;
    };
    return split;
}

} // namespace pixelscope
