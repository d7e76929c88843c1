// Finds the pages of a TIFF file, connects libtiff to our files, and writes.

#include "core/io/tiff.h"

#include <QRegularExpression>

#include <cstdio>
#include <unordered_set>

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
            for (std::uint64_t index = 0; index < std::min(directory.count(TIFFTAG_SUBIFD), mostChildren); ++index) {
                const std::uint64_t offset = directory.numberAt(TIFFTAG_SUBIFD, index).value_or(0);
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
    return count.match(descriptionOf(directory)).captured(1).toInt();
}

TiffHandle& tiffHandleOf(void* client) {
    return *static_cast<TiffHandle*>(client);
}

bool mentionsAny(const QString& text, std::initializer_list<const char*> phrases) {
    return std::ranges::any_of(phrases, [&](const char* phrase) { return text.contains(phrase, Qt::CaseInsensitive); });
}

void describeTiff(TiffHandle& tiff, const WriteJob& job, int stripRows) {
    const auto set = [&](std::uint32_t tag, auto... values) {
        tiff.check(TIFFSetField(tiff.get(), tag, values...) != 0);
    };
    const Layout& layout = job.layout();
    const bool isFloat = layout.type == SampleType::F32;
    set(TIFFTAG_IMAGEWIDTH, layout.width);
    set(TIFFTAG_IMAGELENGTH, layout.height);
    set(TIFFTAG_SAMPLESPERPIXEL, job.bands());
    set(TIFFTAG_BITSPERSAMPLE, static_cast<int>(8 * sampleBytes(layout.type)));
    set(TIFFTAG_SAMPLEFORMAT, isFloat ? SAMPLEFORMAT_IEEEFP : SAMPLEFORMAT_UINT);
    set(TIFFTAG_PHOTOMETRIC, layout.channels == 1 ? PHOTOMETRIC_MINISBLACK : PHOTOMETRIC_RGB);
    set(TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG);
    set(TIFFTAG_ROWSPERSTRIP, stripRows);
    set(TIFFTAG_COMPRESSION, COMPRESSION_ADOBE_DEFLATE);
    set(TIFFTAG_ZIPQUALITY, 1);
    // Fewer programs know the predictor for floats.
    set(TIFFTAG_PREDICTOR, isFloat ? PREDICTOR_NONE : PREDICTOR_HORIZONTAL);
    set(TIFFTAG_SOFTWARE, tiffSoftwareName);
    if (job.maxValue != fullScale(layout.type)) {
        set(TIFFTAG_MAXSAMPLEVALUE, job.maxValue);
    }
    if (job.picture.alpha) {
        const std::uint16_t kind = job.picture.premultiplied ? EXTRASAMPLE_ASSOCALPHA : EXTRASAMPLE_UNASSALPHA;
        set(TIFFTAG_EXTRASAMPLES, 1, &kind);
    }
    if (job.picture.nodata) {
        // Not every libtiff knows the tag.
        static char name[] = "GDALNoDataValue";
        static const TIFFFieldInfo field{TIFFTAG_GDAL_NODATA, -1, -1, TIFF_ASCII, FIELD_CUSTOM, 1, 0, name};
        tiff.check(TIFFMergeFieldInfo(tiff.get(), &field, 1) == 0);
        set(TIFFTAG_GDAL_NODATA, QByteArray::number(*job.picture.nodata, 'g', 17).constData());
    }
    if (const QByteArray& profile = job.picture.colourProfile; !profile.isEmpty()) {
        set(TIFFTAG_ICCPROFILE, static_cast<std::uint32_t>(profile.size()), profile.constData());
    }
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

    if (const QString description = descriptionOf(first); description.startsWith("ImageJ=")) {
        found.imageJ = description;
    }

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

TiffHandle::TiffHandle(const ByteSource& source, const TiffPage& page, const Mapping* mapping)
    : source_(&source), size_(source.size()), mapping_(mapping) {
    open("rh");
    if (TIFFSetSubDirectory(get(), page.directory) == 0) {
        check(false);
    }
    shift_ = page.pixelShift;

    const auto compression = field<std::uint16_t>(TIFFTAG_COMPRESSION);
    if (compression == COMPRESSION_JPEG && field<std::uint16_t>(TIFFTAG_PHOTOMETRIC) == PHOTOMETRIC_YCBCR &&
        field<std::uint16_t>(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_CONTIG) {
        TIFFSetField(get(), TIFFTAG_JPEGCOLORMODE, JPEGCOLORMODE_RGB);
    } else if (compression == COMPRESSION_SGILOG || compression == COMPRESSION_SGILOG24) {
        TIFFSetField(get(), TIFFTAG_SGILOGDATAFMT, SGILOGDATAFMT_FLOAT);
    }
    // Bad tags that libtiff could do without are no reason to refuse the pixels.
    complaint_.clear();
}

TiffHandle::TiffHandle(OutputFile& output, bool bigTiff) : output_(&output) {
    open(bigTiff ? "w8" : "w");
}

void TiffHandle::open(const char* mode) {
    const std::unique_ptr<TIFFOpenOptions, decltype(&TIFFOpenOptionsFree)> options(TIFFOpenOptionsAlloc(),
                                                                                   TIFFOpenOptionsFree);
    if (!options) {
        throw std::bad_alloc();
    }
    const auto onError = [](TIFF*, void* self, const char*, const char* format, va_list arguments) {
        tiffHandleOf(self).complain(format, arguments, true);
        return 1;
    };
    const auto onWarning = [](TIFF*, void* self, const char*, const char* format, va_list arguments) {
        tiffHandleOf(self).complain(format, arguments, false);
        return 1;
    };
    TIFFOpenOptionsSetErrorHandlerExtR(options.get(), onError, this);
    TIFFOpenOptionsSetWarningHandlerExtR(options.get(), onWarning, this);

    const auto onRead = [](thandle_t self, void* to, tmsize_t count) {
        return tiffHandleOf(self).source_ != nullptr ? tiffHandleOf(self).transfer(to, count) : 0;
    };
    const auto onWrite = [](thandle_t self, void* from, tmsize_t count) {
        return tiffHandleOf(self).output_ != nullptr ? tiffHandleOf(self).transfer(from, count) : 0;
    };
    const auto onSeek = [](thandle_t self, toff_t offset, int whence) {
        TiffHandle& handle = tiffHandleOf(self);
        return handle.position_ = offset + (whence == SEEK_CUR   ? handle.position_
                                            : whence == SEEK_END ? handle.size_
                                                                 : 0);
    };
    const auto onSize = [](thandle_t self) -> toff_t { return tiffHandleOf(self).size_; };
    const auto onMap = [](thandle_t self, void** start, toff_t* size) {
        const TiffHandle& handle = tiffHandleOf(self);
        if (handle.mapping_ != nullptr) {
            *start = handle.mapping_->start();
            *size = handle.size_;
        }
        return handle.mapping_ != nullptr ? 1 : 0;
    };
    tiff_.reset(TIFFClientOpenExt(
        "TIFF", mode, this, onRead, onWrite, onSeek, [](thandle_t) { return 0; }, onSize, onMap,
        [](thandle_t, void*, toff_t) {}, options.get()));
    check(tiff_ != nullptr);
}

tmsize_t TiffHandle::transfer(void* bytes, tmsize_t count) noexcept {
    auto done = static_cast<std::size_t>(count);
    try {
        if (output_ != nullptr) {
            output_->seek(position_);
            output_->write(bytes, done);
            size_ = std::max(size_, position_ + done);
        } else {
            done = source_->readSome(position_ + shift_, bytes, done);
        }
    } catch (...) {
        failure_ = std::current_exception();
        return 0;
    }
    position_ += done;
    return static_cast<tmsize_t>(done);
}

void TiffHandle::complain(const char* format, va_list arguments, bool isError) noexcept {
    std::array<char, 256> text{};
    std::vsnprintf(text.data(), text.size(), format, arguments);
    const QString message = QString::fromUtf8(text.data()).simplified();
    // The warnings with which the fax, JPEG and PackBits codecs pass over damage.
    if (complaint_.isEmpty() && (isError || mentionsAny(message, {"Premature", "Line length mismatch", "Corrupt JPEG",
                                                                  "Improper JPEG strip", "Discarding"}))) {
        complaint_ = message;
    }
}

void TiffHandle::check(bool succeeded) {
    if (failure_) {
        std::rethrow_exception(failure_);
    }
    if (succeeded && complaint_.isEmpty()) {
        return;
    }
    if (mentionsAny(complaint_, {"No space for", "Out of memory", "Insufficient memory", "Failed to allocate"})) {
        throw std::bad_alloc();
    }
    if (output_ != nullptr) {
        throw FileFault(Message(complaint_));
    }
    if (mentionsAny(complaint_, {"not supported", "unsupported", "not implemented", "not configured"})) {
        throw variantFault(complaint_);
    }
    throw damagedFault(complaint_.isEmpty() ? "TIFF" : complaint_);
}

void writeTiff(const WriteJob& job, OutputFile& file) {
    // Leaves room under 4 GiB for the tags, and for noise that compression enlarges.
    constexpr std::size_t mostClassicBytes = 4'000'000'000;
    constexpr std::size_t stripBytes = std::size_t{512} << 10;
    const int height = job.layout().height;
    const int stripRows = std::clamp(static_cast<int>(stripBytes / job.rowBytes()), 1, height);
    TiffHandle tiff(file, job.rowBytes() * static_cast<std::size_t>(height) > mostClassicBytes);
    describeTiff(tiff, job, stripRows);

    std::vector<std::byte> strip(job.rowBytes() * static_cast<std::size_t>(stripRows));
    for (int top = 0; top < height; top += stripRows) {
        job.reachRow(top);
        std::byte* end = strip.data();
        for (int y = top; y < std::min(height, top + stripRows); ++y, end += job.rowBytes()) {
            job.copyRow(y, end);
        }
        const auto index = static_cast<std::uint32_t>(top / stripRows);
        tiff.check(TIFFWriteEncodedStrip(tiff.get(), index, strip.data(), end - strip.data()) >= 0);
    }
    tiff.check(TIFFWriteDirectory(tiff.get()) != 0);
}

} // namespace pixelscope::io
