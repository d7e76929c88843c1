#include "core/operations/agreement.h"

namespace pixelscope {

// Each is declared in the folder of its name.
Operation histogramOperation();
Operation subtractOperation();
Operation flatFieldOperation();
Operation backgroundOperation();
Operation projectOperation();
Operation measureOperation();
Operation kernelOperation();
Operation scopeOperation();
std::vector<Operation> scoreOperations(); // in diff

std::vector<Operation> operations() {
    return {
        histogramOperation(), subtractOperation(), flatFieldOperation(), backgroundOperation(),
        projectOperation(),   measureOperation(),  kernelOperation(),    scopeOperation(),
    };
}

std::vector<Operation> checkedOperations() {
    std::vector<Operation> all = operations();
    std::erase_if(all, std::mem_fn(&Operation::runsCode));
    std::ranges::move(scoreOperations(), std::back_inserter(all));
    return all;
}

} // namespace pixelscope
