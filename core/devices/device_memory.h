#pragma once

#include "core/devices/driver_process.h"
#include "core/image/image.h"
#include "kernels/shared/parameters.h"

#include <list>

namespace pixelscope {

using Buffer = protocol::BufferId;

/// Rows of an image where a kernel can reach them.
struct DeviceRows {
    Buffer buffer;
    kernel::Rows rows;
};

/// Room for a whole image on a GPU, which holds the rows from `top` up to `bottom`.
struct DeviceCopy {
    Layout layout;
    std::weak_ptr<const void> identity;
    std::weak_ptr<PixelMemory> memory;
    Buffer buffer = {};
    int top = 0;
    int bottom = 0;
    bool newerThanHost = false;
    bool inUse = false; ///< by the band that is being worked on
};

/// An image that passes fill: loops on the host through `canvas`, and kernels through Launcher::output.
struct Output {
    Canvas canvas;
    Image image;
    std::shared_ptr<DeviceCopy> copy;
};

/// How pixels reach a device and come back. A CPU device works on the images' own memory. A GPU gets rows padded to 16
/// pixels, and keeps whole images within a budget; the others pass through it a band at a time.
/// Only the rows of a band count, not its columns, and what is handed out lasts until the band ends.
class DeviceMemory {
public:
    DeviceMemory(DriverProcess& process, const DeviceInfo& device, bool inPlace, std::size_t budget)
        : process_(process), device_(device), inPlace_(inPlace), budget_(budget) {}

    void beginBand(bool keepImages, const Progress& progress);
    DeviceRows input(const Image& image, const Region& band);
    DeviceRows output(const Output& output, const Region& band);
    Buffer scratch(std::size_t bytes);
    /// Sent only when it changes: a write takes a tenth as long as subtracting a large image.
    Buffer table(const QByteArray& bytes);
    /// Valid until the next read.
    const std::byte* read(Buffer buffer, std::size_t bytes);
    void endBand();

    bool holds(const Image& image) const;
    /// Throws DeviceError if the rows went with an earlier process.
    void fetch(DeviceCopy& copy, const Progress& progress);

    /// These only add to the next request.
    void releaseUnused();
    void overwriteUnused(unsigned word);

    void forgetUploads();
    /// After a fault, which leaves it open what has been allocated and sent. Results are brought to the host.
    void releaseAll(const Progress& progress);

private:
    /// Grows to the largest size asked of it.
    struct Slot {
        Buffer buffer;
        std::size_t bytes = 0;
        QByteArray table = {};
    };

    /// The nth request of a band gets the nth slot.
    struct Slots {
        std::vector<Slot> all;
        std::size_t taken = 0;
    };

    struct Mapping {
        std::weak_ptr<PixelMemory> memory;
        protocol::MemoryId id;
        bool writable;
    };

    struct Written {
        const Output* output;
        Region band;
        DeviceRows rows;
    };

    Buffer newBuffer() { return Buffer{++lastId_}; }
    Slot& take(Slots& pool, std::size_t bytes);
    protocol::HostPlace placeOf(const std::shared_ptr<PixelMemory>& memory, std::size_t offset, bool writable);
    DeviceRows wrap(const Image& image, const Region& band, bool writable);
    DeviceRows passing(const Layout& layout, const Region& band);
    void transfer(const std::shared_ptr<PixelMemory>& memory, const Layout& layout, int top, int bottom,
                  const DeviceRows& rows, bool toHost);
    /// False if it does not fit.
    bool admit(const std::shared_ptr<DeviceCopy>& copy);
    void releaseCopies(const std::function<bool(const DeviceCopy&)>& unwanted);
    void releaseBandMemory();

    DriverProcess& process_;
    const DeviceInfo& device_;
    bool inPlace_;
    std::size_t budget_;
    int lastId_ = 0;
    std::list<std::shared_ptr<DeviceCopy>> copies_; ///< the most recently used first
    std::vector<Mapping> mappings_;
    Slots passing_;
    Slots scratch_;
    Slots tables_;
    std::shared_ptr<PixelMemory> readBack_;

    // Of the current band.
    bool keepImages_ = true;
    Progress progress_;
    std::vector<Buffer> wrapped_;
    std::vector<Written> written_;
    std::vector<std::shared_ptr<PixelMemory>> touched_; ///< a cancelled request goes on using them
};

/// Why a result that stayed on the device cannot be read.
DeviceError lostResult(const DeviceInfo& device);

} // namespace pixelscope
