#include "core/doctor/icd_file.h"

#include "core/doctor/strings.h"

#include <algorithm>

namespace pixelscope::doctor {
namespace {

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
