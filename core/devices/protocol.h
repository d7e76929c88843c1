#pragma once

#include "core/support/progress.h"

#include <cstddef>
#include <variant>

namespace pixelscope {

/// The stages run one after another, so they add up to no more than the total.
struct StageTimes {
    Milliseconds upload{};
    Milliseconds kernel{};
    Milliseconds download{};

    StageTimes operator+(const StageTimes& other) const {
        return {upload + other.upload, kernel + other.kernel, download + other.download};
    }
};

/// What passes between a program and a driver's process, both of one build. A request is a series of commands, each
/// followed by a byte array, and gets one reply. The program numbers the buffers, kernels and memories.
namespace protocol {

enum class BufferId : int {};
enum class KernelId : int {};
enum class MemoryId : int {};

struct HostPlace {
    MemoryId memory;
    std::size_t offset;
};

/// Rows that lie back to back in host memory, and `pitch` bytes apart from `offset` on in a buffer.
struct RowTransfer {
    HostPlace host;
    BufferId buffer;
    std::size_t offset;
    std::size_t rowBytes;
    std::size_t pitch;
    std::size_t rows;
};

// clang-format off
struct LoadLoader {};
struct ListPlatforms {};                          ///< followed by a Route; answered with the platforms
struct OpenDevice { bool reuseKernels; };         ///< followed by a Route and the device's id
struct BuildKernel { KernelId kernel; };          ///< followed by its name, source and options
struct MapMemory { MemoryId memory; std::size_t bytes; bool writable; }; ///< takes the request's next handle
struct UnmapMemory { MemoryId memory; };
struct Allocate { BufferId buffer; std::size_t bytes; };
struct Wrap { BufferId buffer; HostPlace host; std::size_t bytes; bool writable; }; ///< host memory as a buffer
struct UpdateHost { BufferId wrapped; std::size_t bytes; }; ///< a driver may have worked on a copy after all
struct Release { BufferId buffer; };
struct Fill { BufferId buffer; std::size_t bytes; unsigned word; };
struct Write { BufferId buffer; };                ///< followed by the bytes
struct Read { BufferId buffer; std::size_t bytes; HostPlace host; };
struct Upload { RowTransfer rows; };              ///< the padding arrives as zeros
struct Download { RowTransfer rows; };
struct SetBuffer { KernelId kernel; unsigned index; BufferId buffer; };
struct SetValue { KernelId kernel; unsigned index; }; ///< followed by the bytes
struct Launch { KernelId kernel; std::size_t groups; std::size_t groupSize; };
struct BuildUserKernel { KernelId kernel; };      ///< followed by its name and source; replaces the one of that id
struct Slice { BufferId buffer; BufferId whole; std::size_t offset; std::size_t bytes; };
/// In two dimensions, rounded up to the work-groups that the kernel requires, or else to `group` unless that is 0.
struct LaunchPixels { KernelId kernel; std::size_t width; std::size_t height; std::array<std::size_t, 2> group; };
// clang-format on

using Command = std::variant<LoadLoader, ListPlatforms, OpenDevice, BuildKernel, MapMemory, UnmapMemory, Allocate, Wrap,
                             UpdateHost, Release, Fill, Write, Read, Upload, Download, SetBuffer, SetValue, Launch,
                             BuildUserKernel, Slice, LaunchPixels>;
static_assert(std::is_trivially_copyable_v<Command>);

enum class Fault {
    None,
    Load,       ///< of a library
    EntryPoint, ///< the library did load, but is not what it should be
    DeviceGone,
    Build,
    Memory, ///< smaller bands may help
    Call,
};

/// Followed by a byte array: the answer, or else the evidence of the fault. After a fault, the rest of a request only
/// maps, unmaps and releases.
struct Reply {
    Fault fault = Fault::None;
    StageTimes times;
    std::size_t maxGroupSize = 0; ///< of the kernel that was built
};

} // namespace protocol
} // namespace pixelscope
