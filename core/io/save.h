#pragma once

#include "core/image/stack.h"

#include <vector>

namespace pixelscope {

struct SaveOptions {
    int jpegQuality = 95; ///< 1..100
};

/// Makes an image's rows while they are saved, so that it is never in memory as a whole.
struct RowSource {
    /// Gets the rows one after the other. They are valid only during the call.
    using Use = std::function<void(std::span<const std::byte> rows)>;

    int rowStep = 1;   ///< bands cost least if their height is a multiple of it
    int leastRows = 1; ///< and at least this
    /// Is called for each band once, from the top down, by several threads at once. The steps that it returns are run
    /// one at a time, in order.
    std::function<std::function<void()>(const Region& band, const Use& use)> make;

    /// How high a band should be that holds whole pieces of `rows`.
    int bandRows(const Layout& layout, int rows) const;
};

struct FileFormat {
    QString name;
    QStringList extensions; ///< lower case, without the dot; the usual one first
};

/// The formats that can hold so many such planes, lossless ones first.
std::vector<FileFormat> saveFormatsFor(const Layout& layout, int pages = 1);

/// Throws the InputError that savePicture would for an unknown extension, or a format that cannot hold the image.
void checkSaveFormat(const Layout& layout, const Path& path, int pages = 1);

/// Whether the file would hold the very samples. Throws as checkSaveFormat does.
bool savesExactly(const Layout& layout, const Path& path);

/// Writes the format that the extension names, and returns notices of what that format lost.
/// Atomic: a failure (an InputError that names the file and the cause) or a cancel leaves the old file whole.
Messages savePicture(const Picture& picture, const Path& path, const SaveOptions& options = {},
                     const Progress& progress = {});

/// Whether saveRows can write such an image there.
bool savesRows(const Layout& layout, const Path& path);

/// As savePicture, for a picture without alpha whose image is only an outline. What `rows` throws passes through.
Messages saveRows(const Picture& outline, const RowSource& rows, const Axes& axes, const Path& path,
                  const SaveOptions& options = {}, const Progress& progress = {});

/// The same for all planes, with their axes, in bounded memory. Each page is read once, perhaps several at a time, and
/// they are written with c running fastest, then z, then t. What `read` throws passes through, and the notices
/// of its planes are the caller's to collect. Pages that differ in layout or alpha are refused.
Messages saveStack(const Stack& stack, const Path& path, const SaveOptions& options = {},
                   const Progress& progress = {});

/// Names, as nouns for a list, what the image file at `existing` holds and would not once `replacement` is saved there.
/// Empty also if there is no such file, or it is no image. Reads headers only.
Messages lossesOfReplacing(const Path& existing, const Picture& replacement, const Axes& axes = {});

/// Just as atomic, for reports and charts.
void saveBytes(QByteArrayView bytes, const Path& path);

} // namespace pixelscope
