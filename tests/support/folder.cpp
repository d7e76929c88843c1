#include "tests/support/folder.h"

#include <fstream>
#include <sstream>

namespace pixelscope::test {

Folder::~Folder() {
    // QTemporaryDir cannot remove a name that is not UTF-8.
    std::error_code ignored;
    std::filesystem::remove_all(path(), ignored);
}

Path Folder::write(const QByteArray& bytes, const Path& name) const {
    Path file = *this / name;
    std::filesystem::create_directories(file.parent_path());
    if (!std::ofstream(file, std::ios::binary).write(bytes.constData(), bytes.size()).flush()) {
        throw std::runtime_error("cannot write " + file.string());
    }
    return file;
}

Path Folder::save(const Picture& picture, const Path& name) const {
    Path file = *this / name;
    std::filesystem::create_directories(file.parent_path());
    savePicture(picture, file);
    return file;
}

int Folder::fileCount() const {
    return static_cast<int>(std::distance(std::filesystem::directory_iterator(path()), {}));
}

QByteArray contentOf(const Path& path) {
    std::ostringstream bytes;
    bytes << std::ifstream(path, std::ios::binary).rdbuf();
    return QByteArray::fromStdString(bytes.str());
}

} // namespace pixelscope::test
