#include "core/io/tiff_pages.h"

#include "core/io/decoder.h"
#include "core/io/file_fault.h"
#include "core/io/tiff_directory.h"
#include "core/support/tr.h"

#include <QRegularExpression>

#include <optional>
#include <unordered_set>

#include <tiff.h>

namespace pixelscope::io {
namespace {

void refuseCameraRaw(const TiffDirectory& directory) {
    constexpr std::uint64_t linearRaw = 34892;
    constexpr std::uint64_t nikonCompression = 34713;
    constexpr std::uint64_t sonyCompression = 32767;
    const std::uint64_t photometric = directory.number(TIFFTAG_PHOTOMETRIC);
    const std::uint64_t compression = directory.number(TIFFTAG_COMPRESSION);
    if (directory.has(TIFFTAG_DNGVERSION)) {
        throw unreadFormatFault(Tr::bilingual("camera RAW") + " (DNG)");
    }
    if (photometric == PHOTOMETRIC_CFA || photometric == linearRaw || compression == nikonCompression ||
        compression == sonyCompression) {
        throw unreadFormatFault(Tr::bilingual("camera RAW"));
    }
}

/// The directories of a file, by what they hold.
class TiffSurvey {
public:
    explicit TiffSurvey(const TiffDirectory& first) {
        for (TiffDirectory directory = first; seen_.insert(directory.offset()).second;) {
            const bool isPage = sort(directory);
            constexpr std::uint64_t mostChildren = 64;
            for (const std::uint64_t offset : directory.numbers(TIFFTAG_SUBIFD, mostChildren)) {
                // Editors keep the pointers to children that they drop, so a child may well be nonsense.
                if (const auto child = tryAt(first, offset); child && isPage) {
                    refuseCameraRaw(*child);
                    hasReducedCopies |= isReduced(*child);
                } else if (child && seen_.insert(offset).second) {
                    sort(*child);
                }
            }
            const std::optional<TiffDirectory> next = tryAt(first, directory.nextOffset());
            if (!next) {
                breaksOff = directory.nextOffset() != 0;
                break;
            }
            directory = *next;
        }
    }

    std::vector<std::uint64_t> pages;
    bool hasReducedCopies = false;
    bool breaksOff = false;

private:
    static std::optional<TiffDirectory> tryAt(const TiffDirectory& any, std::uint64_t offset) {
        try {
            return any.at(offset);
        } catch (const FileFault&) {
            return std::nullopt;
        }
    }

    static bool isReduced(const TiffDirectory& directory) {
        return (directory.number(TIFFTAG_SUBFILETYPE) & FILETYPE_REDUCEDIMAGE) != 0 ||
               directory.number(TIFFTAG_OSUBFILETYPE) == OFILETYPE_REDUCEDIMAGE;
    }

    /// Returns whether it is a page.
    bool sort(const TiffDirectory& directory) {
        refuseCameraRaw(directory);
        hasReducedCopies |= isReduced(directory);
        const bool isPage = directory.has(TIFFTAG_IMAGEWIDTH) && !isReduced(directory) &&
                            (directory.number(TIFFTAG_SUBFILETYPE) & FILETYPE_MASK) == 0;
        if (isPage) {
            pages.push_back(directory.offset());
        }
        return isPage;
    }

    std::unordered_set<std::uint64_t> seen_;
};

/// ImageJ gives a stack of over 4 GB one directory, whose description counts the planes that follow one another.
int imageJPlanes(const TiffDirectory& directory) {
    static const QRegularExpression count(QStringLiteral(R"((?s)\AImageJ=.*\nimages=(\d+))"));
    if (directory.number(TIFFTAG_COMPRESSION) > COMPRESSION_NONE) {
        return 1;
    }
    const QString description = QString::fromLatin1(directory.bytes(TIFFTAG_IMAGEDESCRIPTION, 256));
    return count.match(description).captured(1).toInt();
}

} // namespace

TiffPage findTiffPage(const ByteSource& source, int page) {
    const TiffDirectory first = TiffDirectory::first(source);
    TiffSurvey survey(first);
    if (survey.pages.empty()) {
        // A level that was cut out of a pyramid still calls itself reduced.
        survey.pages.push_back(first.offset());
        survey.hasReducedCopies = false;
        if (survey.breaksOff) {
            throw truncatedFault();
        }
    }
    TiffPage found{survey.pages[0], 0, static_cast<int>(survey.pages.size()), survey.hasReducedCopies,
                   survey.breaksOff};

    const auto planes = static_cast<std::uint64_t>(found.pageCount == 1 ? imageJPlanes(first) : 1);
    const std::uint64_t planeBytes = first.number(TIFFTAG_IMAGEWIDTH) * first.number(TIFFTAG_IMAGELENGTH) *
                                     std::max<std::uint64_t>(1, first.number(TIFFTAG_SAMPLESPERPIXEL)) *
                                     first.number(TIFFTAG_BITSPERSAMPLE) / 8;
    if (planes > 1 && planeBytes <= source.size() / planes &&
        source.holds(first.number(TIFFTAG_STRIPOFFSETS), planes * planeBytes)) {
        found.pageCount = static_cast<int>(planes);
        found.listBreaksOff = false;
        requirePage(page, found.pageCount);
        found.pixelShift = static_cast<std::uint64_t>(page - 1) * planeBytes;
        return found;
    }
    found.listBreaksOff |= planes > 1;
    requirePage(page, found.pageCount);
    found.directory = survey.pages[static_cast<std::size_t>(page - 1)];
    return found;
}

} // namespace pixelscope::io
