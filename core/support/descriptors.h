#pragma once

namespace pixelscope {

/// Every open stack holds a descriptor, as does every image that a driver has seen, and the usual soft limit is 1,024.
void raiseDescriptorLimit();

} // namespace pixelscope
