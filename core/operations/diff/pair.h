#pragma once

#include "core/operations/diff/survey.h"

/// From two pictures as they were read to what the metrics see.
namespace pixelscope {

struct AlignedPictures {
    DiffImages images;
    PixelPair pair; ///< of their colours or bands, whatever --channel says
};

/// Why the two cannot be laid over each other, or empty.
Message shapeMismatch(const Picture& reference, const Picture& candidate, const Arguments& arguments);

/// Throws InputError where the options do not fit the images.
AlignedPictures alignPictures(const Picture& reference, const Picture& candidate, const DiffOptions& options,
                              Messages& notices, const Progress& progress);

/// BT.601 luma of a pair with three channels: from 16 to 235, or else over the pair's own full range.
PixelPair lumaPair(const PixelPair& pair, bool rounded, bool fullRange);

/// What SSIM and FLIP may see of a pair.
struct ScoredPair {
    Image reference;
    Image candidate;           ///< with the reference's pixels in the gaps, and where both are transparent
    std::optional<Image> gaps; ///< 1 where a pixel is left out, or has a sample that is missing or not finite
};

ScoredPair scoredPair(const PixelPair& pair);

/// 8-bit grey: 1 within `reach` rows and columns of a pixel where `marks` is `wanted`, and otherwise 0.
/// All that lies outside the region counts as marked 1.
Image pixelsNear(const Image& marks, std::uint8_t wanted, int reach, const Region& region);

} // namespace pixelscope
