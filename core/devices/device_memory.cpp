#include "core/devices/device_memory.h"

#include "core/support/message.h"

namespace pixelscope {
namespace {

/// Whole 16-byte chunks of any sample type, and of whole pixels.
Layout padded(const Layout& layout) {
    return layout.resized(ceilDiv(layout.width, 16) * 16, layout.height);
}

DeviceRows rowsOf(const DeviceCopy& copy) {
    return {copy.buffer, {0, static_cast<int>(padded(copy.layout).rowSamples())}};
}

auto isCopyOf(const Image& image) {
    return [identity = image.identity().lock()](const auto& copy) { return copy->identity.lock() == identity; };
}

bool isExpired(const DeviceCopy& copy) {
    return copy.identity.expired();
}

} // namespace

DeviceError lostResult(const DeviceInfo& device) {
    return DeviceError(Tr::bilingual("A result was lost when the driver of %1 ended.").arg(device.label()));
}

void DeviceMemory::beginBand(bool keepImages, const Progress& progress) {
    releaseBandMemory();
    keepImages_ = keepImages;
    progress_ = progress;
}

void DeviceMemory::releaseBandMemory() {
    for (const Buffer buffer : std::exchange(wrapped_, {})) {
        process_.add(protocol::Release{buffer});
    }
    written_.clear();
    touched_.clear();
    passing_.taken = scratch_.taken = tables_.taken = 0;
    for (const auto& copy : copies_) {
        copy->inUse = false;
    }
    std::erase_if(mappings_, [&](const Mapping& mapping) {
        const bool expired = mapping.memory.expired();
        if (expired) {
            process_.add(protocol::UnmapMemory{mapping.id});
        }
        return expired;
    });
}

protocol::HostPlace DeviceMemory::placeOf(const std::shared_ptr<PixelMemory>& memory, std::size_t offset,
                                          bool writable) {
    touched_.push_back(memory);
    auto mapping = std::ranges::find_if(
        mappings_, [&](const Mapping& one) { return (one.writable || !writable) && one.memory.lock() == memory; });
    if (mapping == mappings_.end()) {
        const SystemHandle handle = memory->share();
        mapping = mappings_.insert(mapping, {memory, protocol::MemoryId{++lastId_}, writable});
        process_.add(protocol::MapMemory{mapping->id, memory->size(), writable}, handle);
    }
    return {mapping->id, offset};
}

DeviceMemory::Slot& DeviceMemory::take(Slots& pool, std::size_t bytes) {
    if (pool.taken == pool.all.size()) {
        pool.all.push_back({newBuffer()});
    }
    Slot& slot = pool.all[pool.taken++];
    bytes = std::max(bytes, sizeof(unsigned));
    if (bytes > slot.bytes) {
        slot = {slot.buffer, bytes};
        process_.add(protocol::Allocate{slot.buffer, bytes});
    }
    return slot;
}

Buffer DeviceMemory::scratch(std::size_t bytes) {
    return take(scratch_, bytes).buffer;
}

Buffer DeviceMemory::table(const QByteArray& bytes) {
    Slot& slot = take(tables_, static_cast<std::size_t>(bytes.size()));
    if (std::exchange(slot.table, bytes) != bytes) {
        process_.add(protocol::Write{slot.buffer}, bytes);
    }
    return slot.buffer;
}

const std::byte* DeviceMemory::read(Buffer buffer, std::size_t bytes) {
    if (!readBack_ || readBack_->size() < bytes) {
        readBack_ = std::make_shared<PixelMemory>(bytes);
    }
    process_.add(protocol::Read{buffer, bytes, placeOf(readBack_, 0, true)});
    process_.complete(progress_);
    return readBack_->data();
}

DeviceRows DeviceMemory::wrap(const Image& image, const Region& band, bool writable) {
    const Layout& layout = image.layout();
    const auto place = placeOf(image.memory(), layout.resized(layout.width, band.y).bytes(), writable);
    process_.add(protocol::Wrap{wrapped_.emplace_back(newBuffer()), place,
                                layout.resized(layout.width, band.height).bytes(), writable});
    return {wrapped_.back(), {band.y, static_cast<int>(layout.rowSamples())}};
}

DeviceRows DeviceMemory::passing(const Layout& layout, const Region& band) {
    const Layout rows = padded(layout.resized(layout.width, band.height));
    return {take(passing_, rows.bytes()).buffer, {band.y, static_cast<int>(rows.rowSamples())}};
}

void DeviceMemory::transfer(const std::shared_ptr<PixelMemory>& memory, const Layout& layout, int top, int bottom,
                            const DeviceRows& rows, bool toHost) {
    if (top < bottom) {
        const std::size_t pitch = padded(layout).rowBytes();
        const protocol::RowTransfer moved{placeOf(memory, layout.resized(layout.width, top).bytes(), toHost),
                                          rows.buffer,
                                          pitch * static_cast<std::size_t>(top - rows.rows.first),
                                          layout.rowBytes(),
                                          pitch,
                                          static_cast<std::size_t>(bottom - top)};
        process_.add(toHost ? protocol::Command(protocol::Download{moved}) : protocol::Upload{moved});
    }
}

void DeviceMemory::releaseCopies(const std::function<bool(const DeviceCopy&)>& unwanted) {
    for (auto copy = copies_.begin(); copy != copies_.end();) {
        if (unwanted(**copy)) {
            fetch(**copy, progress_);
            process_.add(protocol::Release{(*copy)->buffer});
            copy = copies_.erase(copy);
        } else {
            ++copy;
        }
    }
}

bool DeviceMemory::admit(const std::shared_ptr<DeviceCopy>& copy) {
    const auto bytesOf = [](const DeviceCopy& one) { return padded(one.layout).bytes(); };
    std::size_t total = bytesOf(*copy);
    for (const auto& other : copies_) {
        total += other->inUse ? bytesOf(*other) : 0;
    }
    if (!keepImages_ || total > budget_ || bytesOf(*copy) > device_.maxBuffer) {
        return false;
    }
    // Allocating takes longer than most kernels, and the next image is often of the same size.
    const auto spare = std::ranges::find_if(
        copies_, [&](const auto& other) { return isExpired(*other) && bytesOf(*other) == bytesOf(*copy); });
    if (spare != copies_.end()) {
        copy->buffer = (*spare)->buffer;
        copies_.erase(spare);
    } else {
        releaseCopies([&](const DeviceCopy& other) {
            return !other.inUse && (isExpired(other) || (total += bytesOf(other)) > budget_);
        });
        copy->buffer = newBuffer();
        process_.add(protocol::Allocate{copy->buffer, bytesOf(*copy)});
    }
    copies_.push_front(copy);
    return true;
}

bool DeviceMemory::holds(const Image& image) const {
    return std::ranges::any_of(copies_, isCopyOf(image));
}

DeviceRows DeviceMemory::input(const Image& image, const Region& band) {
    if (const auto held = std::ranges::find_if(copies_, isCopyOf(image)); held != copies_.end()) {
        copies_.splice(copies_.begin(), copies_, held);
    } else {
        image.fetch(progress_);
        if (inPlace_) {
            return wrap(image, band, false);
        }
        if (!admit(std::make_shared<DeviceCopy>(DeviceCopy{image.layout(), image.identity(), image.memory()}))) {
            const DeviceRows rows = passing(image.layout(), band);
            transfer(image.memory(), image.layout(), band.y, band.bottom(), rows, false);
            return rows;
        }
    }
    DeviceCopy& copy = *copies_.front();
    copy.inUse = true;
    if (copy.top == copy.bottom) {
        copy.top = copy.bottom = band.y;
    }
    transfer(image.memory(), copy.layout, band.y, copy.top, rowsOf(copy), false);
    transfer(image.memory(), copy.layout, copy.bottom, band.bottom(), rowsOf(copy), false);
    copy.top = std::min(copy.top, band.y);
    copy.bottom = std::max(copy.bottom, band.bottom());
    return rowsOf(copy);
}

DeviceRows DeviceMemory::output(const Output& output, const Region& band) {
    if (inPlace_) {
        return written_.emplace_back(Written{&output, band, wrap(output.image, band, true)}).rows;
    }
    const bool held = holds(output.image);
    if (!held && output.copy->newerThanHost) {
        throw lostResult(device_);
    }
    output.copy->inUse = held || (band.y == 0 && admit(output.copy));
    const DeviceRows rows = output.copy->inUse ? rowsOf(*output.copy) : passing(output.image.layout(), band);
    return written_.emplace_back(Written{&output, band, rows}).rows;
}

void DeviceMemory::endBand() {
    for (const auto& [output, band, rows] : written_) {
        const Layout& layout = output->image.layout();
        if (inPlace_) {
            process_.add(protocol::UpdateHost{rows.buffer, layout.resized(layout.width, band.height).bytes()});
        } else if (!output->copy->inUse) {
            transfer(output->image.memory(), layout, band.y, band.bottom(), rows, true);
        }
    }
    process_.complete(progress_);
    for (const auto& [output, band, rows] : written_) {
        if (!inPlace_ && output->copy->inUse) {
            output->copy->bottom = band.bottom();
            output->copy->newerThanHost = true;
        }
    }
    releaseBandMemory();
}

void DeviceMemory::fetch(DeviceCopy& copy, const Progress& progress) {
    // Held first, so that it cannot pass to another image once this one is known to live.
    const std::shared_ptr<PixelMemory> memory = copy.memory.lock();
    if (!copy.newerThanHost || isExpired(copy)) {
        return;
    }
    if (std::ranges::none_of(copies_, [&](const auto& held) { return held.get() == &copy; })) {
        throw lostResult(device_);
    }
    transfer(memory, copy.layout, copy.top, copy.bottom, rowsOf(copy), true);
    process_.complete(progress);
    copy.newerThanHost = false;
    touched_.pop_back();
}

void DeviceMemory::releaseUnused() {
    releaseBandMemory();
    releaseCopies(isExpired);
    for (Slots* pool : {&passing_, &scratch_, &tables_}) {
        for (const Slot& slot : std::exchange(pool->all, {})) {
            process_.add(protocol::Release{slot.buffer});
        }
    }
}

void DeviceMemory::releaseAll(const Progress& progress) {
    progress_ = progress;
    releaseUnused();
    // These first, because the rest may be cancelled.
    releaseCopies([](const DeviceCopy& copy) { return !copy.newerThanHost; });
    releaseCopies([](const DeviceCopy&) { return true; });
    process_.complete(progress);
}

void DeviceMemory::overwriteUnused(unsigned word) {
    for (const Slots* pool : {&passing_, &scratch_}) {
        for (const Slot& slot : pool->all) {
            process_.add(protocol::Fill{slot.buffer, slot.bytes, word});
        }
    }
    for (const auto& copy : copies_) {
        if (isExpired(*copy)) {
            process_.add(protocol::Fill{copy->buffer, padded(copy->layout).bytes(), word});
        }
    }
}

void DeviceMemory::forgetUploads() {
    for (const auto& copy : copies_) {
        copy->bottom = copy->newerThanHost ? copy->bottom : copy->top;
    }
}

} // namespace pixelscope
