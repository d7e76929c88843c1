#include "core/doctor/files.h"

#include <algorithm>
#include <fstream>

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
std::string peHeadersOf(const Path& file) {
    const std::string start = readBytes(file, 64);
    const std::string headers = start.starts_with("MZ") ? readBytes(file, 4096, numberAt(start, 60, 4)) : "";
    return numberAt(headers, 0, 4) == 0x4550 ? headers : "";
}

std::string libraryMeant(std::string text) {
    for (const std::string_view byteOrderMark : {"\xEF\xBB\xBF", "\xFF\xFE", "\xFE\xFF"}) {
        if (text.starts_with(byteOrderMark)) {
            text.erase(0, byteOrderMark.size());
        }
    }
    std::erase(text, '\0'); // the other halves of UTF-16
    std::ranges::replace(text, '\r', '\n');
    for (const std::string& line : splitAt(text, '\n')) {
        const std::size_t start = line.find_first_not_of(" \t");
        if (start != std::string::npos && line[start] != '#') {
            return line.substr(start, line.find_last_not_of(" \t") + 1 - start);
        }
    }
    return {};
}

} // namespace

std::string readBytes(const Path& file, std::size_t limit, std::size_t offset) {
    if (!isFile(file)) {
        return {};
    }
    std::ifstream stream(file, std::ios::binary);
    if (offset > 0) {
        stream.seekg(static_cast<std::streamoff>(offset));
    }
    // In steps, because files under /proc do not know their size.
    std::string bytes;
    while (stream && bytes.size() < limit) {
        const std::size_t had = bytes.size();
        bytes.resize(std::min(limit, 2 * had + 4096));
        stream.read(&bytes[had], static_cast<std::streamsize>(bytes.size() - had));
        bytes.resize(had + static_cast<std::size_t>(stream.gcount()));
    }
    return bytes;
}

std::string stampText(const Path& file) {
    const FileStamp stamp = statusOf(file).stamp;
    return std::to_string(stamp.size) + ' ' + std::to_string(stamp.changed);
}

std::vector<Path> entriesOf(const Path& folder) {
    std::vector<Path> paths;
    std::ranges::transform(listingOf(folder).entries, std::back_inserter(paths), &FolderEntry::path);
    return paths;
}

std::string architectureOf(const Path& file) {
    static const std::map<std::string, std::string> names{
        {"ELF32-3", "x86"}, {"ELF32-40", "arm"}, {"ELF32-62", "x32"},    {"ELF64-62", "x86-64"}, {"ELF64-183", "arm64"},
        {"PE-332", "x86"},  {"PE-452", "arm"},   {"PE-34404", "x86-64"}, {"PE-43620", "arm64"}};
    std::string machine;
    if (const std::string header = readBytes(file, 20); header.size() == 20 && header.starts_with("\177ELF")) {
        machine = (header[4] == 2 ? "ELF64-" : "ELF32-") + std::to_string(numberAt(header, 18, 2));
    } else if (const std::string headers = peHeadersOf(file); !headers.empty()) {
        machine = "PE-" + std::to_string(numberAt(headers, 4, 2));
    }
    return names.contains(machine) ? names.at(machine) : machine;
}

std::vector<std::string> importsOf(const Path& file) {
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

IcdReading readIcd(std::string_view content, bool firstLineOnly) {
    const std::string meant = libraryMeant(std::string(content));
    if (firstLineOnly) {
        content = content.substr(0, content.find('\n'));
    } else if (content.ends_with('\n')) {
        content.remove_suffix(1);
    }
    const bool exact = content.substr(0, content.find('\0')) == meant;
    return {meant, meant.empty() ? Standing::Empty : exact ? Standing::Active : Standing::StrayText};
}

} // namespace pixelscope::doctor
