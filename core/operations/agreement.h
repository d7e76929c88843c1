#pragma once

#include "core/operations/operation.h"

namespace pixelscope {

/// What devices are compared on: the operations, and SSIM and FLIP, which have no commands or forms of their own.
std::vector<Operation> checkedOperations();

/// Two devices' figures `ssim` and `flip` agree within this. All else must be equal.
constexpr double scoreTolerance = 1e-5;

/// One value that is not the reference's: a sample, or a number among the figures.
struct WrongValue {
    double got = 0;
    double wanted = 0;
    QString figure = {}; ///< its path in the JSON, as in "channels[0].mean"; empty for a sample
    Point at = {};
    int channel = 0; ///< counted from 0
};

/// How a result departs from the reference's.
struct Mismatch {
    std::uint64_t values = 0; ///< samples of an image, and numbers among the figures
    double greatest = 0;      ///< infinite where one side is NaN
    std::optional<WrongValue> worst = {};
    std::optional<Region> area = {}; ///< around all samples that differ
    std::uint64_t ulps = 0;          ///< the most steps from one float to the next between two finite samples
    /// At the size of the image's preview: 0 where all samples agree, and up to 255 where they differ most.
    std::optional<Image> map = {};
};

/// What an image's sides are divided by for its preview.
int previewScale(const Layout& layout);

/// Of the image and the figures, as far as `result` has them. Empty when the two agree. NaN equals NaN.
std::optional<Mismatch> findMismatch(const Result& result, const Result& right);

/// Of every struct that crosses between host and device.
std::vector<StructMember> checkedMembers();

/// The self-test's checks of a device, a line for each fault. Both throw DeviceError.
/// The sizes and member offsets of the kernels' structs on which it disagrees with the host:
QStringList layoutDifferences(Device& device, const Progress& progress = {});
/// The operations whose example, with and without its optional inputs, does not give the reference's result:
QStringList wrongResults(Device& device, const Progress& progress = {});

} // namespace pixelscope
