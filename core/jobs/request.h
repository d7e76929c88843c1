#pragma once

#include "core/io/save.h"
#include "core/jobs/pages.h"
#include "core/jobs/recipe.h"

namespace pixelscope {

/// Which samples are missing: those that each file names, or those that the user does.
struct NodataRule {
    bool ofFile = true;
    std::optional<double> value = {};

    /// Adds a notice when it is the file's.
    std::optional<double> applyTo(const std::optional<double>& inFile, Messages& notices) const;
    std::optional<double> applyTo(const ImageFile& file, Messages& notices) const {
        return applyTo(file.nodata(), notices);
    }
};

/// An operation on files, or a chain of them: what one command line asks for.
struct BatchRequest {
    Operation operation;
    PerInput<Path> inputs;            ///< each a file; or a folder, if the first is one
    std::vector<Path> moreFiles = {}; ///< further first inputs
    std::vector<int> pages = {};      ///< of each input, as in a RecipeStep
    Arguments arguments = {};
    NodataRule nodata = {};
    /// A file; or a folder, for several first inputs. If the operation makes no image, it gets what `before` has made.
    std::optional<Path> output = {};
    SaveOptions save = {};
    QString outputExtension = {};            ///< in a folder; by default a lossless one that holds the result
    bool overwrite = false;                  ///< files in the output folder
    std::optional<PageRange> pageRange = {}; ///< of the first input, in place of its one page
    Bands bands = Bands::Colours;
    Recipe before = {}; ///< the steps that the first input passes through on its way to the operation

    /// `before`, and then the operation.
    Recipe steps() const;
    /// Whether some step makes one plane of many, and so takes the whole stack unless `pageRange` is set.
    bool removesAxis() const;
    bool takesStacks() const { return pageRange || removesAxis(); }
    /// The first that is read of the first input.
    int firstPage() const;
};

/// The recipe, which is not empty, on a file or a folder.
BatchRequest requestFor(const Recipe& recipe, const Path& input);

/// The `pixelscope-cli` line that repeats the request, for the system's usual shell. The recipe of a chain is piped
/// into it.
QString commandLineFor(const BatchRequest& request, const QString& deviceId);

} // namespace pixelscope
