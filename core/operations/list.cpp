#include "core/operations/operation.h"

namespace pixelscope {

// Each is declared in the folder of its name.
Operation histogramOperation();
Operation subtractOperation();
Operation flatFieldOperation();
Operation backgroundOperation();
Operation projectOperation();
Operation measureOperation();

std::vector<Operation> operations() {
    return {
        histogramOperation(),  subtractOperation(), flatFieldOperation(),
        backgroundOperation(), projectOperation(),  measureOperation(),
    };
}

} // namespace pixelscope
