#include "core/operations/operation.h"

namespace pixelscope {

// Each is declared in the folder of its name. Settings store positions in this list, so add at the end.
Operation histogramOperation();
Operation subtractOperation();

std::vector<Operation> operations() {
    return {
        histogramOperation(),
        subtractOperation(),
    };
}

} // namespace pixelscope
