#include "core/operations/operation.h"

namespace pixelscope {

// Each is declared in the folder of its name.
Operation histogramOperation();
Operation subtractOperation();

std::vector<Operation> operations() {
    return {
        histogramOperation(),
        subtractOperation(),
    };
}

} // namespace pixelscope
