#include "core/compare/operations.h"

#include "core/cpu/native_backend.h"
#include "core/ops/subtraction.h"
#include "core/support/tr.h"

namespace pixelscope {
namespace {

Trial histogramTrial(const Image& image) {
    return [image](Backend& backend, const Run& run) { return computeHistogram(backend, image, {}, run); };
}

Trial subtractionTrial(const Image& image) {
    NativeBackend native;
    const SubtractionOptions defaults;
    const Difference difference = prepareDifference(native, image, std::nullopt, defaults).difference;
    const auto output = std::make_shared<Canvas>(outputLayout(difference, defaults.mode));
    // Recycled memory might hold another device's right answer.
    std::ranges::fill(output->bytes(), std::byte{0x5A});
    return [difference, output, mode = defaults.mode](Backend& backend, const Run& run) {
        backend.subtract(difference, mode, *output, run);
        return output->image();
    };
}

} // namespace

std::vector<Operation> operations() {
    return {{"histogram", Tr::tr("Histogram"), histogramTrial}, {"subtract", Tr::tr("Subtraction"), subtractionTrial}};
}

QString operationTitle(const QString& id) {
    const std::vector<Operation> all = operations();
    const auto found = std::ranges::find(all, id, &Operation::id);
    return found == all.end() ? id : found->title;
}

} // namespace pixelscope
