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

std::optional<TiffDirectory> directoryAt(const TiffDirectory& any, std::uint64_t offset) {
    try {
        return any.at(offset);
    } catch (const FileFault&) {
        return std::nullopt;
    }
}

/// The offsets of the directories that are pages. Tells `found` what else the file holds.
std::vector<std::uint64_t> surveyTiff(const TiffDirectory& first, TiffPage& found) {
    std::vector<std::uint64_t> pages;
    const auto holdsPage = [&](const TiffDirectory& directory) {
        refuseCameraRaw(directory);
        const std::uint64_t kind = directory.number(TIFFTAG_SUBFILETYPE);
        const bool isReduced =
            (kind & FILETYPE_REDUCEDIMAGE) != 0 || directory.number(TIFFTAG_OSUBFILETYPE) == OFILETYPE_REDUCEDIMAGE;
        found.besideReducedCopies |= isReduced;
        return directory.has(TIFFTAG_IMAGEWIDTH) && !isReduced && (kind & FILETYPE_MASK) == 0;
    };
    std::unordered_set<std::uint64_t> seen;
    for (std::optional directory = first; directory && seen.insert(directory->offset()).second;) {
        const bool isPage = holdsPage(*directory);
        if (isPage) {
            pages.push_back(directory->offset());
        }
        constexpr std::uint64_t mostChildren = 64;
        for (std::uint64_t index = 0; index < std::min(directory->count(TIFFTAG_SUBIFD), mostChildren); ++index) {
            // Editors keep the pointers to children that they drop, so a child may well be nonsense.
            const auto child = directoryAt(first, directory->numberAt(TIFFTAG_SUBIFD, index).value_or(0));
            if (child && holdsPage(*child) && !isPage && seen.insert(child->offset()).second) {
                pages.push_back(child->offset());
            }
        }
        const std::uint64_t next = directory->nextOffset();
        directory = directoryAt(first, next);
        found.listBreaksOff = !directory && next != 0;
    }
    return pages;
}

/// ImageJ gives a stack of over 4 GB one directory, whose description counts the planes that follow one another.
int imageJPlanes(const TiffDirectory& directory, const QString& imageJ) {
    static const QRegularExpression count(QStringLiteral(R"((?s)\A.*\nimages=(\d+))"));
    return directory.number(TIFFTAG_COMPRESSION) > COMPRESSION_NONE ? 1 : count.match(imageJ).captured(1).toInt();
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
    TiffPage found;
    std::vector<std::uint64_t> pages = surveyTiff(first, found);
    if (pages.empty()) {
        // A level that was cut out of a pyramid still calls itself reduced.
        pages.push_back(first.offset());
        found.besideReducedCopies = false;
        if (found.listBreaksOff) {
            throw truncatedFault();
        }
    }
    const QString description = descriptionOf(first);
    found.imageJ = description.startsWith("ImageJ=") ? description : QString();

    const auto planes = static_cast<std::uint64_t>(pages.size() == 1 ? imageJPlanes(first, found.imageJ) : 1);
    const std::uint64_t planeBytes = first.number(TIFFTAG_IMAGEWIDTH) * first.number(TIFFTAG_IMAGELENGTH) *
                                     std::max<std::uint64_t>(1, first.number(TIFFTAG_SAMPLESPERPIXEL)) *
                                     first.number(TIFFTAG_BITSPERSAMPLE) / 8;
    const bool isStack = planes > 1 && planeBytes <= source.size() / planes &&
                         source.holds(first.number(TIFFTAG_STRIPOFFSETS), planes * planeBytes);
    found.listBreaksOff = planes > 1 ? !isStack : found.listBreaksOff;
    found.pageCount = static_cast<int>(isStack ? planes : pages.size());
    requirePage(page, found.pageCount);
    const auto index = static_cast<std::size_t>(page - 1);
    found.directory = pages[isStack ? 0 : index];
    found.pixelShift = isStack ? index * planeBytes : 0;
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

TiffHandle::TiffHandle(const OutputFile& output, bool bigTiff) : output_(&output) {
    open(bigTiff ? "w8" : "w");
}

void TiffHandle::open(const char* mode) {
    const auto options = owned(TIFFOpenOptionsAlloc(), TIFFOpenOptionsFree);
    TIFFOpenOptionsSetErrorHandlerExtR(options.get(), complain<true>, this);
    TIFFOpenOptionsSetWarningHandlerExtR(options.get(), complain<false>, this);
    const auto onSeek = [](thandle_t self, toff_t offset, int whence) {
        TiffHandle& handle = tiffHandleOf(self);
        const toff_t base = whence == SEEK_CUR ? handle.position_ : whence == SEEK_END ? handle.size_ : 0;
        return handle.position_ = base + offset;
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
        "TIFF", mode, this, transfer<false>, transfer<true>, onSeek, [](thandle_t) { return 0; }, onSize, onMap,
        [](thandle_t, void*, toff_t) {}, options.get()));
    check(tiff_ != nullptr);
}

template <bool Writes>
tmsize_t TiffHandle::transfer(void* handle, void* bytes, tmsize_t count) noexcept {
    TiffHandle& self = tiffHandleOf(handle);
    std::size_t done = 0;
    try {
        if (Writes && self.output_ != nullptr) {
            self.output_->seek(self.position_);
            self.output_->write({static_cast<const char*>(bytes), count});
            done = static_cast<std::size_t>(count);
            self.size_ = std::max(self.size_, self.position_ + done);
        } else if (!Writes && self.source_ != nullptr) {
            done = self.source_->readSome(self.position_ + self.shift_, bytes, static_cast<std::size_t>(count));
        }
    } catch (...) {
        self.failure_ = std::current_exception();
    }
    self.position_ += done;
    return static_cast<tmsize_t>(done);
}

template <bool IsError>
int TiffHandle::complain(TIFF*, void* handle, const char*, const char* format, va_list arguments) noexcept {
    std::array<char, 256> text{};
    std::vsnprintf(text.data(), text.size(), format, arguments);
    const QString message = QString::fromUtf8(text.data()).simplified();
    // The warnings with which the fax, JPEG and PackBits codecs pass over damage.
    if (QString& first = tiffHandleOf(handle).complaint_;
        first.isEmpty() && (IsError || mentionsAny(message, {"Premature", "Line length mismatch", "Corrupt JPEG",
                                                             "Improper JPEG strip", "Discarding"}))) {
        first = message;
    }
    return 1;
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

void writeTiff(const WriteJob& job, const OutputFile& file) {
    // Leaves room under 4 GiB for the tags, and for noise that compression enlarges.
    constexpr std::size_t mostClassicBytes = 4'000'000'000;
    constexpr std::size_t stripBytes = std::size_t{512} << 10;
    const int height = job.layout().height;
    const int stripRows = std::clamp(static_cast<int>(stripBytes / job.rowBytes()), 1, height);
    TiffHandle tiff(file, job.rowBytes() * static_cast<std::size_t>(height) > mostClassicBytes);
    describeTiff(tiff, job, stripRows);
    job.forEachBand(stripRows, [&](int index, std::span<std::byte> strip) {
        tiff.check(
            TIFFWriteEncodedStrip(tiff.get(), static_cast<std::uint32_t>(index), strip.data(), std::ssize(strip)) >= 0);
    });
    tiff.check(TIFFWriteDirectory(tiff.get()) != 0);
}

} // namespace pixelscope::io
