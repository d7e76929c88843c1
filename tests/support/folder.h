#pragma once

#include "core/io/save.h"
#include "core/support/path_text.h"

#include <QTemporaryDir>

namespace pixelscope::test {

/// A temporary folder.
class Folder {
public:
    ~Folder();

    Path path() const { return pathFromText(folder_.path()); }
    Path operator/(const Path& name) const { return path() / name; }
    // Both create the folders on the way, and return the file.
    Path write(const QByteArray& bytes, const Path& name = "image") const;
    Path save(const Picture& picture, const Path& name) const;
    int fileCount() const;

private:
    QTemporaryDir folder_;
};

/// Empty if there is no such file.
QByteArray contentOf(const Path& path);

} // namespace pixelscope::test
