#pragma once

#include "core/operations/subtract/difference.h"

/// The subtraction's loops on the processor. Each works on a band of rows, on the calling thread.
namespace pixelscope {

/// Gets d for the band's columns of row `y`, which a float holds exactly for integers too.
using DifferenceRowVisitor = std::function<void(int y, std::span<const float> d)>;

/// The definition of right.
namespace reference {

/// `band` is of the coarse image, and of whole rows. Samples that are `missing` are left out of their blocks, and a
/// block without any other keeps their value and is marked in `coarseMissing`.
void shrink(const Image& fine, int scale, Canvas& coarse, const Region& band, const Image* missing = nullptr,
            Canvas* coarseMissing = nullptr);
/// `band` is of whole rows.
void subtract(const Difference& difference, Mode mode, Canvas& output, const Region& band);
void visitRows(const Difference& difference, const Region& band, const DifferenceRowVisitor& visit);
/// Writes whole rows of enlarge(coarse).
void enlarge(const Difference& difference, const Region& band, std::byte* rows);
/// One sample of enlarge(coarse).
double enlargedSample(const Difference& difference, Point at, int channel);

constexpr std::uint8_t missingInFine = 1;
constexpr std::uint8_t missingInCoarse = 2;
/// For each sample of the band's columns of row `y`: whether it is nodata, or is enlarged from a sample that is.
std::vector<std::uint8_t> missingIn(const Difference& difference, const Region& band, int y);

} // namespace reference

/// The same, with the widest instructions that the processor has.
namespace native {

/// Integer samples only.
void shrink(const Image& fine, int scale, Canvas& coarse, const Region& band);
void subtract(const Difference& difference, Mode mode, Canvas& output, const Region& band);
void visitRows(const Difference& difference, const Region& band, const DifferenceRowVisitor& visit);
void enlarge(const Difference& difference, const Region& band, std::byte* rows);
/// Integer samples only.
DifferenceTally tally(const Difference& difference, const Region& band);

} // namespace native
} // namespace pixelscope
