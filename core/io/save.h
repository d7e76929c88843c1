#pragma once

#include "core/image/stack.h"

#include <vector>

namespace pixelscope {

struct SaveOptions {
    int jpegQuality = 95; ///< 1..100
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
