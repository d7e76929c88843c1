#pragma once

#include "core/operations/histogram/counting.h"
#include "core/operations/subtract/passes.h"

#include <QString>

namespace pixelscope::benchmark {

constexpr int fullWidth = 15360;
constexpr int fullHeight = 8640;

struct NamedImage {
    QString name;
    Image image;
};

/// `tile`, which is 8-bit RGB, repeated to that size.
Image tiled(const Image& tile, int width, int height);

/// The images that the benchmarks work on. All are RGB, and of the full size unless one is asked for.
class Inputs {
public:
    explicit Inputs(const Image& tile);

    const Image& photograph() const { return eightBit_.front().image; }
    Image photograph(int width, int height) const;

    /// The photograph, a flat image and noise.
    const std::vector<NamedImage>& eightBit() const { return eightBit_; }

    /// The photograph in the low `bits` of 16-bit samples, with noise in the bits that it lacks.
    Image deepPhotograph(int bits) const;
    static Image deepFlat();

private:
    std::vector<NamedImage> eightBit_;
};

/// Against its own block means at scale 4.
Difference differenceOf(const Image& fine, Upsample upsample);

/// By the reference.
std::vector<Counts> rightCounts(const Image& image, const Region& region, bool luma);
bool isRightOutput(const Difference& difference, const Image& output);
bool isRightTally(const Difference& difference, const DifferenceTally& tally);

} // namespace pixelscope::benchmark
