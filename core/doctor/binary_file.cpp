#include "core/doctor/binary_file.h"

#include "core/doctor/files.h"

#include <algorithm>

namespace pixelscope::doctor {
namespace {

/// Little-endian; bytes past the end count as 0.
std::size_t numberAt(std::string_view bytes, std::size_t at, std::size_t size) {
    std::size_t value = 0;
    for (std::size_t index = at + size; index-- > at;) {
        value = value << 8 | (index < bytes.size() ? static_cast<unsigned char>(bytes[index]) : 0U);
    }
    return value;
}

/// From the signature to the end of the section table; empty for a file that is not PE.
std::string peHeadersOf(const std::filesystem::path& file) {
    const std::string start = readBytes(file, 64);
    const std::string headers = start.starts_with("MZ") ? readBytes(file, 4096, numberAt(start, 60, 4)) : "";
    return numberAt(headers, 0, 4) == 0x4550 ? headers : "";
}

std::string elfArchitecture(const std::string& header) {
    const bool wide = header[4] == 2;
    switch (const std::size_t machine = numberAt(header, 18, 2)) {
    case 3:
        return "x86";
    case 40:
        return "arm";
    case 62:
        return wide ? "x86-64" : "x32";
    case 183:
        return "arm64";
    default:
        return (wide ? "ELF64-" : "ELF32-") + std::to_string(machine);
    }
}

std::string peArchitecture(const std::string& headers) {
    switch (const std::size_t machine = numberAt(headers, 4, 2)) {
    case 0x14C:
        return "x86";
    case 0x1C4:
        return "arm";
    case 0x8664:
        return "x86-64";
    case 0xAA64:
        return "arm64";
    default:
        return "PE-" + std::to_string(machine);
    }
}

} // namespace

std::string architectureOf(const std::filesystem::path& file) {
    if (const std::string header = readBytes(file, 20); header.size() == 20 && header.starts_with("\177ELF")) {
        return elfArchitecture(header);
    }
    const std::string headers = peHeadersOf(file);
    return headers.empty() ? "" : peArchitecture(headers);
}

std::vector<std::string> importsOf(const std::filesystem::path& file) {
    constexpr std::size_t optionalHeader = 24;
    constexpr std::size_t sectionSize = 40;
    constexpr std::size_t importSize = 20;
    const std::string headers = peHeadersOf(file);
    const auto readAtAddress = [&](std::size_t address, std::size_t limit) {
        std::size_t section = optionalHeader + numberAt(headers, 20, 2);
        for (std::size_t left = numberAt(headers, 6, 2); left > 0 && section < headers.size(); --left) {
            const std::size_t start = numberAt(headers, section + 12, 4);
            if (address >= start && address - start < numberAt(headers, section + 16, 4)) {
                return readBytes(file, limit, numberAt(headers, section + 20, 4) + address - start);
            }
            section += sectionSize;
        }
        return std::string();
    };
    const bool wide = numberAt(headers, optionalHeader, 2) == 0x20B;
    const std::string table = readAtAddress(numberAt(headers, optionalHeader + (wide ? 120 : 104), 4), 4096);
    std::vector<std::string> names;
    for (std::size_t entry = 0; numberAt(table, entry + 12, 4) != 0; entry += importSize) {
        const std::string name = readAtAddress(numberAt(table, entry + 12, 4), 260);
        names.push_back(name.substr(0, name.find('\0')));
    }
    return names;
}

std::vector<std::string> cachedLibraries(std::string_view cache, std::string_view name) {
    constexpr std::size_t headerSize = 48;
    constexpr std::size_t entrySize = 24;
    cache.remove_prefix(std::min(cache.find("glibc-ld.so.cache1.1"), cache.size()));
    const auto textAt = [&](std::size_t field) {
        const std::string_view rest = cache.substr(std::min(numberAt(cache, field, 4), cache.size()));
        return rest.substr(0, rest.find('\0'));
    };
    std::vector<std::string> files;
    const std::size_t end = std::min(headerSize + numberAt(cache, 20, 4) * entrySize, cache.size());
    for (std::size_t entry = headerSize; entry < end; entry += entrySize) {
        // An entry with hardware capabilities is a further build, for newer processors, of one that follows.
        if (textAt(entry + 4) == name && numberAt(cache, entry + 16, 8) == 0) {
            files.emplace_back(textAt(entry + 8));
        }
    }
    return files;
}

} // namespace pixelscope::doctor
