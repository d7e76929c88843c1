#pragma once

#include <cstddef>
#include <memory>

namespace pixelscope {

/// Uninitialised, page-aligned memory that the system takes back when it is freed. Throws std::bad_alloc.
std::shared_ptr<std::byte> allocatePixels(std::size_t bytes);

} // namespace pixelscope
