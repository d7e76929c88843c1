#pragma once

#include "core/operations/operation.h"

namespace pixelscope {

/// The page of a frame, such as a flat one, for one plane of an image: at the plane's place along each axis that is as
/// long in both, and at `otherwise` along the rest.
int matchingPage(const Axes& frame, const Axes& image, Position plane, Position otherwise = {});

/// That page alone, read when it is needed.
Stack onePageOf(const Stack& stack, int page);

/// An operation on stacks, worked out a page of its result at a time. A further input that has one plane along an axis
/// serves every plane of the first along it, as a flat frame with three channels serves every slice.
struct Step {
    Operation operation;
    PerInput<Stack> inputs;
    Arguments arguments = {};
    bool wantsImage = true;

    // Both throw InputError for inputs that do not go together.
    Plan plan() const;
    Axes axes() const;

    /// Reads what that page needs. The inputs' notices come first among the result's.
    Result run(Device& device, int page, bool wantsFigures, const Progress& progress = {}) const;
    /// The pages of its image, each computed when it is read.
    Stack result(std::shared_ptr<Device> device) const;
};

} // namespace pixelscope
