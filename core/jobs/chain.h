#pragma once

#include "core/jobs/record.h"
#include "core/jobs/request.h"
#include "core/operations/step.h"
#include "core/operations/streamed_run.h"

namespace pixelscope {

/// The page that a file was opened at, or all its pages, with the request's nodata.
/// The notices name the file if `named` is given.
Stack planesOf(const std::shared_ptr<ImageFile>& file, bool allPages, const NodataRule& nodata,
               const std::optional<Path>& named = {});

/// The same planes, each read only once if they are few. They then also stay on a device that they have been sent to.
Stack remembered(const Stack& stack);

/// A request's steps on one set of open files. Any number of threads may work out its pages, which count from 1.
class Chain {
public:
    /// `further` has the further inputs of each step in turn. The request and the device outlive this.
    /// Throws InputError for inputs that do not go together.
    Chain(const BatchRequest& request, Device& device, std::shared_ptr<ImageFile> first,
          const PerInput<Stack>& further);

    /// Of the last step, from the headers.
    const Plan& plan() const { return plan_; }
    const Axes& axes() const { return selection_.axes; }
    /// Of the pages as a whole.
    const Messages& notices() const { return notices_; }

    /// Sets where the page lies: in the file, or in the result once an axis has been removed.
    void locate(int page, Record& record) const;
    /// Its picture is on the host: the last step's, or else the one that the last step has measured.
    Result run(int page, bool wantsImage, const Progress& progress) const;
    /// The same for the only page, band by band, with its image going to the sink if there is one. Empty, and nothing
    /// has gone there, where the work needs whole images.
    std::optional<Result> runInBands(const RowSink& sink, const Progress& progress) const;

private:
    Result stream(int page, const Progress& progress) const;

    const BatchRequest& request_;
    Device& device_;
    std::shared_ptr<ImageFile> first_;
    Step last_;
    Plan plan_;
    PageSelection selection_; ///< of the last step's pages
    Axes places_;             ///< by which those are named
    Position origin_;         ///< of the planes that went into a removed axis, in the file
    Messages notices_;
};

} // namespace pixelscope
