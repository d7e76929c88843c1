#include "core/support/descriptors.h"

#include <sys/resource.h>

namespace pixelscope {

void raiseDescriptorLimit() {
    if (rlimit limit{}; getrlimit(RLIMIT_NOFILE, &limit) == 0 && limit.rlim_cur < limit.rlim_max) {
        limit.rlim_cur = limit.rlim_max;
        setrlimit(RLIMIT_NOFILE, &limit);
    }
}

} // namespace pixelscope
