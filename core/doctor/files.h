#pragma once

#include "core/doctor/facts.h"
#include "core/support/file_system.h"

#include <string>
#include <string_view>
#include <vector>

/// Reading files and their formats, without an exception for one that is missing or damaged.
namespace pixelscope::doctor {

/// At most `limit` bytes from `offset` on. Nothing for what is not a regular file, since a pipe could block for ever.
std::string readBytes(const Path& file, std::size_t limit, std::size_t offset = 0);

/// Its size and the time of its last change.
std::string stampText(const Path& file);

/// Sorted; none when the folder cannot be read.
std::vector<Path> entriesOf(const Path& folder);

/// "x86-64", "x86", "arm64", ... from an ELF or PE header; empty for any other file.
std::string architectureOf(const Path& file);

/// The DLLs that a PE file needs in order to load.
std::vector<std::string> importsOf(const Path& file);

/// The files that the bytes of an ld.so.cache list for a library's name, in the order in which the linker tries them.
std::vector<std::string> cachedLibraries(std::string_view cache, std::string_view name);

struct IcdReading {
    std::string library; ///< what the writer meant
    Standing standing;   ///< Active, StrayText or Empty
};

/// ocl-icd reads the first line of an .icd file, and the Khronos loader all of it. Both strip one "\n" and no more.
IcdReading readIcd(std::string_view content, bool firstLineOnly);

} // namespace pixelscope::doctor
