#pragma once

#include "core/io/formats.h"

namespace pixelscope::io {

/// Starts the Software tag of our own files, the only ones whose MaxSampleValue is known to mean white.
constexpr const char* tiffSoftwareName = "Pixelscope";

/// Whether ImageJ's format describes these pages and their pixel size so that ImageJ opens them.
bool suitsImageJ(const WriteJob& job);

/// Writes the pages of one file, in the usual order. ImageJ takes a stack for a run of bare planes, which libtiff would
/// break up with directories; it also compresses on one thread only.
class TiffWriter {
public:
    /// All pages share the layout, the axes and the metadata of `first`.
    TiffWriter(const WriteJob& first, const OutputFile& file);

    void add(const WriteJob& page);
    /// No sample was greater than `maxValue`, which is the first page's or the full scale.
    void finish(int maxValue);

private:
    class Directories;

    /// Of page `index`, from 0.
    void describe(Directories& tags, int index, int maxValue) const;
    /// The header and the first directory, whose length depends on none of the arguments.
    Directories start(int maxValue, std::uint64_t nextDirectory) const;

    WriteJob job_;
    const OutputFile& file_;
    bool compresses_; ///< a single plane; a stack is for stepping through
    int stripRows_;
    int stripCount_;
    bool isBig_ = false;
    bool hasOneDirectory_ = false;
    std::vector<std::uint64_t> stripStarts_; ///< of all pages, and then where the last strip ends
};

} // namespace pixelscope::io
