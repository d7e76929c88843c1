#include "core/driver/staging.h"

#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/driver/copy_simd.cpp"
#include <hwy/foreach_target.h>

#include <hwy/cache_control.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace pixelscope::opencl::HWY_NAMESPACE {

void copyPastCacheOn(const std::uint8_t* HWY_RESTRICT from, std::size_t count, std::uint8_t* HWY_RESTRICT to) {
    namespace hn = hwy::HWY_NAMESPACE;
    const hn::ScalableTag<std::uint8_t> wide;
    const std::size_t lanes = hn::Lanes(wide);
    std::size_t index = std::min(count, -reinterpret_cast<std::uintptr_t>(to) % lanes);
    std::memcpy(to, from, index);
    for (; index + lanes <= count; index += lanes) {
        hwy::Prefetch(from + index + 2048);
        hn::Stream(hn::LoadU(wide, from + index), wide, to + index);
    }
    std::memcpy(to + index, from + index, count - index);
    hwy::FlushStream();
}

} // namespace pixelscope::opencl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace pixelscope::opencl {

HWY_EXPORT(copyPastCacheOn);

void copyPastCache(const std::byte* from, std::size_t count, std::byte* to) {
    const auto copy = HWY_DYNAMIC_DISPATCH(copyPastCacheOn);
    copy(reinterpret_cast<const std::uint8_t*>(from), count, reinterpret_cast<std::uint8_t*>(to));
}

} // namespace pixelscope::opencl
#endif
