#include "core/opencl/device_memory.h"
#include "core/opencl/staging.h"

#include <list>

namespace pixelscope::opencl {
namespace {

/// Whole 16-byte chunks of any sample type, and of whole pixels.
Layout padded(const Layout& layout) {
    return layout.resized(ceilDiv(layout.width, 16) * 16, layout.height);
}

class StagedMemory : public DeviceMemory {
public:
    StagedMemory(const Context& context, std::size_t residentBytes)
        : context_(context), staging_(context), residentBytes_(residentBytes) {}

    std::size_t rowBytes(const Layout& layout) const override { return padded(layout).rowBytes(); }

    DeviceRows input(Input input, const Image& image, const Region& band, const Run& run) override {
        Resident* resident = residentFor(image);
        if (resident == nullptr) {
            DeviceRows rows = rowsIn(passing_.at(static_cast<std::size_t>(input)), image.layout(), band);
            upload(image, band.y, band.bottom(), rows, run);
            return rows;
        }
        DeviceRows rows{resident->buffer, {0, pitchOf(image.layout())}};
        if (run.transfers == Transfers::Always || resident->top == resident->bottom) {
            resident->top = resident->bottom = band.y;
        }
        upload(image, band.y, resident->top, rows, run);
        upload(image, resident->bottom, band.bottom(), rows, run);
        resident->top = std::min(resident->top, band.y);
        resident->bottom = std::max(resident->bottom, band.bottom());
        return rows;
    }

    void output(Canvas& canvas, const Region& band, const Run& run,
                const std::function<void(const DeviceRows&)>& fill) override {
        const DeviceRows rows = rowsIn(output_, canvas.layout(), band);
        fill(rows);
        if (run.transfers != Transfers::InputsOnly) {
            const Stopwatch stopwatch;
            staging_.download(canvas.row<std::byte>(band.y), transferOf(canvas.layout(), band.y, band.bottom(), rows));
            if (run.times != nullptr) {
                run.times->download += stopwatch.elapsed();
            }
        }
    }

    void releaseUnused() override {
        dropExpired();
        passing_ = {};
        output_ = {};
    }

private:
    /// Room for a whole image, of which the rows from `top` up to `bottom` have been sent.
    struct Resident {
        std::weak_ptr<const void> identity;
        cl::Buffer buffer;
        std::size_t bytes = 0;
        int top = 0;
        int bottom = 0;
    };

    static int pitchOf(const Layout& layout) { return static_cast<int>(padded(layout).rowSamples()); }

    void dropExpired() {
        std::erase_if(residents_, [](const Resident& resident) { return resident.identity.expired(); });
    }

    /// Null for an image too large to stay.
    Resident* residentFor(const Image& image) {
        dropExpired();
        const std::size_t bytes = padded(image.layout()).bytes();
        if (bytes > std::min<std::size_t>(residentBytes_, context_.info().maxBuffer)) {
            return nullptr;
        }
        const auto identity = image.identity().lock();
        const auto held =
            std::ranges::find(residents_, identity, [](const Resident& one) { return one.identity.lock(); });
        if (held != residents_.end()) {
            residents_.splice(residents_.begin(), residents_, held);
            return &residents_.front();
        }
        std::size_t total = bytes;
        std::erase_if(residents_, [&](const Resident& resident) { return (total += resident.bytes) > residentBytes_; });
        residents_.push_front({identity, cl::Buffer(context_.handle(), CL_MEM_READ_ONLY, bytes), bytes});
        return &residents_.front();
    }

    DeviceRows rowsIn(ReusedBuffer& buffer, const Layout& layout, const Region& band) const {
        return {buffer.atLeast(context_.handle(), rowBytes(layout) * static_cast<std::size_t>(band.height)),
                {band.y, pitchOf(layout)}};
    }

    RowTransfer transferOf(const Layout& layout, int top, int bottom, const DeviceRows& rows) const {
        return {rows.buffer, rowBytes(layout) * static_cast<std::size_t>(top - rows.rows.first), layout.rowBytes(),
                rowBytes(layout), static_cast<std::size_t>(bottom - top)};
    }

    void upload(const Image& image, int top, int bottom, const DeviceRows& rows, const Run& run) {
        if (top < bottom) {
            const Stopwatch stopwatch;
            staging_.upload(image.row<std::byte>(top), transferOf(image.layout(), top, bottom, rows));
            if (run.times != nullptr) {
                run.times->upload += stopwatch.elapsed();
            }
        }
    }

    const Context& context_;
    Staging staging_;
    std::size_t residentBytes_;
    std::list<Resident> residents_; ///< the most recently used first
    std::array<ReusedBuffer, 2> passing_;
    ReusedBuffer output_;
};

} // namespace

std::unique_ptr<DeviceMemory> makeStagedMemory(const Context& context, std::size_t residentBytes) {
    return std::make_unique<StagedMemory>(context, residentBytes);
}

} // namespace pixelscope::opencl
