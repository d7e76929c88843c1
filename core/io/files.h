#pragma once

#include "core/io/byte_source.h"
#include "core/support/progress.h"

namespace pixelscope::io {

/// Opens a file, or takes in all that a pipe delivers. Throws FileFault.
std::unique_ptr<ByteSource> openInputFile(const Path& path, const Progress& waiting);

/// A file that takes the place of `path` on commit(), and otherwise leaves no trace. Throws FileFault.
/// A pipe or a device cannot be replaced, and is written directly.
class OutputFile {
public:
    explicit OutputFile(const Path& path);
    ~OutputFile();

    void write(const void* bytes, std::size_t count);
    void seek(std::uint64_t offset);
    void commit();

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace pixelscope::io
