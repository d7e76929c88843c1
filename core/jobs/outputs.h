#pragma once

#include "core/jobs/folders.h"
#include "core/jobs/request.h"

#include <mutex>
#include <set>

namespace pixelscope {

/// Where the images of a batch go. Any thread may use it.
class Outputs {
public:
    /// Creates the folder, if there is to be one. The request has an output, and both arguments outlive this.
    Outputs(const BatchRequest& request, const Pairing& files);

    /// Empty, with a notice, where an earlier output is kept. Throws InputError for a file that is one of the inputs,
    /// or whose format cannot hold so many such pages.
    std::optional<Path> pathFor(const FileSet& set, const Layout& layout, int pages, Messages& notices);

private:
    bool isInput(const Path& path, const FileSet& set);

    const BatchRequest& request_;
    const Pairing& files_;
    bool intoFolder_;
    std::once_flag resolving_;
    std::set<Path> allInputs_; ///< with links resolved, once an output has been found to exist
};

/// Names what the file at `path` holds and would not once the image is saved there. Empty if that is nothing.
Messages replacementNotices(const Path& path, const Picture& firstPage, const Axes& axes);

} // namespace pixelscope
