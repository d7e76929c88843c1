#include "core/doctor/self_test.h"

#include "core/image/scene.h"
#include "core/ops/reference_backend.h"
#include "core/ops/scale.h"
#include "core/ops/subtraction.h"

namespace pixelscope::doctor {

// Only the variants of the kernels that the default settings use: a driver can take a second to compile each, and
// these it would have to compile soon anyway.
ProbeOutcome selfTest(const DeviceInfo& device) {
    if (const QStringList differences = opencl::layoutDifferences(device); !differences.isEmpty()) {
        return {.failure = ProbeFailure::Layout, .evidence = differences.join(u'\n')};
    }
    const std::unique_ptr<Backend> subject = opencl::open(device);
    ReferenceBackend reference;
    const Image image = makeScene(67, 45);
    const Difference difference{image, shrinkImage(reference, image, defaultScale), defaultScale};

    QStringList wrong;
    const auto compare = [&](const char* operation, const auto& resultOn) {
        if (!(resultOn(*subject) == resultOn(reference))) {
            wrong << QStringLiteral("%1 (%2×%3 RGB u8) ≠ reference")
                         .arg(operation)
                         .arg(image.width())
                         .arg(image.height());
        }
    };
    compare("histogram", [&](Backend& backend) { return backend.countLevels(image, image.bounds(), false, {}); });
    compare("shrink", [&](Backend& backend) { return shrinkImage(backend, image, defaultScale); });
    compare("subtract", [&](Backend& backend) { return subtractImages(backend, difference, Mode::Clamp); });
    compare("metrics", [&](Backend& backend) { return backend.tally(difference, image.bounds(), {}); });
    return {.failure = wrong.isEmpty() ? ProbeFailure::None : ProbeFailure::Result, .evidence = wrong.join(u'\n')};
}

} // namespace pixelscope::doctor
