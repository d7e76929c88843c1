// Finds the pages of a TIFF file, and connects libtiff to it.

#include "core/io/tiff.h"

#include <cstdio>
#include <unordered_set>

namespace pixelscope::io {
namespace {

void detectCameraRaw(const TiffDirectory& directory) {
    constexpr std::uint64_t linearRaw = 34892;
    // Sony's, Epson's, two of Samsung's, Nikon's, Kodak's and Pentax's.
    constexpr std::array<std::uint64_t, 7> compressions{32767, 32769, 32770, 32772, 34713, 65000, 65535};
    const std::uint64_t photometric = directory.number(TIFFTAG_PHOTOMETRIC);
    if (directory.has(TIFFTAG_DNGVERSION)) {
        throw CameraRawFound(Message("Camera RAW (DNG)"));
    }
    if (photometric == PHOTOMETRIC_CFA || photometric == linearRaw ||
        (directory.has(TIFFTAG_CFAPATTERN) && !directory.has(TIFFTAG_PHOTOMETRIC)) ||
        std::ranges::count(compressions, directory.number(TIFFTAG_COMPRESSION)) > 0) {
        throw CameraRawFound(Message("Camera RAW"));
    }
}

std::array<std::uint64_t, 4> shapeOf(const TiffDirectory& directory) {
    return {directory.number(TIFFTAG_IMAGEWIDTH), directory.number(TIFFTAG_IMAGELENGTH),
            std::max<std::uint64_t>(1, directory.number(TIFFTAG_SAMPLESPERPIXEL)),
            directory.number(TIFFTAG_BITSPERSAMPLE)};
}

TiffHandle& tiffHandleOf(void* client) {
    return *static_cast<TiffHandle*>(client);
}

bool mentionsAny(const QString& text, std::initializer_list<const char*> phrases) {
    return std::ranges::any_of(phrases, [&](const char* phrase) { return text.contains(phrase, Qt::CaseInsensitive); });
}

} // namespace

TiffFile::TiffFile(const ByteSource& bytes) : source(bytes), first(TiffDirectory::first(bytes)) {
    const QString description = first.text(TIFFTAG_IMAGEDESCRIPTION, source.size());
    imageJ = isImageJDescription(description) ? description : QString();
    TiffContents contents = survey();
    cutOff = listBreaksOff_;
    findBarePlanes(contents);
    describe(description, contents);
    noteTags(first, shared);
    if (besideReducedCopies_) {
        notices << Tr::bilingual("Copies of the image at lower resolutions are left out.");
        shared.unread << Tr::bilingual("copies at lower resolutions");
    }
    if (listBreaksOff_) {
        notices << missingPagesNotice();
    }
}

TiffPage TiffFile::page(int number) const {
    const auto index = static_cast<std::size_t>(number - 1);
    return {directories_[barePlaneBytes_ > 0 ? 0 : index], index * barePlaneBytes_};
}

TiffContents TiffFile::survey() {
    TiffContents contents;
    const auto holdsPage = [&](const TiffDirectory& directory) {
        detectCameraRaw(directory);
        const std::uint64_t kind = directory.number(TIFFTAG_SUBFILETYPE);
        const bool isReduced =
            (kind & FILETYPE_REDUCEDIMAGE) != 0 || directory.number(TIFFTAG_OSUBFILETYPE) == OFILETYPE_REDUCEDIMAGE;
        besideReducedCopies_ |= isReduced;
        return directory.has(TIFFTAG_IMAGEWIDTH) && !isReduced && (kind & FILETYPE_MASK) == 0;
    };
    std::array<std::uint64_t, 4> shape{};
    const auto add = [&](const TiffDirectory& directory) {
        const auto previous = std::exchange(shape, shapeOf(directory));
        contents.pagesAreAlike &= directories_.empty() || shape == previous;
        directories_.push_back(directory.offset());
        ++contents.pageCount;
    };
    std::unordered_set<std::uint64_t> seen;
    for (std::optional directory = first; directory && seen.insert(directory->offset()).second;) {
        const bool isPage = holdsPage(*directory);
        if (isPage) {
            add(*directory);
        }
        contents.pageOfDirectory.push_back(isPage ? contents.pageCount : 0);
        constexpr std::uint64_t mostChildren = 64;
        for (std::uint64_t index = 0; index < std::min(directory->count(TIFFTAG_SUBIFD), mostChildren); ++index) {
            // Editors keep the pointers to children that they drop, so a child may well be nonsense.
            const auto child = first.ifAnyAt(directory->numberAt(TIFFTAG_SUBIFD, index).value_or(0));
            if (child && holdsPage(*child) && !isPage && seen.insert(child->offset()).second) {
                add(*child);
            }
        }
        const std::uint64_t next = directory->nextOffset();
        directory = first.ifAnyAt(next);
        listBreaksOff_ = !directory && next != 0;
    }
    if (directories_.empty()) {
        if (listBreaksOff_) {
            throw truncatedFault();
        }
        // A level that was cut out of a pyramid still calls itself reduced.
        add(first);
        besideReducedCopies_ = false;
    }
    contents.width = shape[0];
    contents.height = shape[1];
    contents.samplesPerPixel = shape[2];
    return contents;
}

/// ImageJ gives a stack of over 4 GB one directory, whose description counts the planes that follow one another.
void TiffFile::findBarePlanes(TiffContents& contents) {
    const int planes = imageJPlaneCount(imageJ);
    if (contents.pageCount > 1 || planes < 2 || first.number(TIFFTAG_COMPRESSION) > COMPRESSION_NONE) {
        return;
    }
    const auto [width, height, samples, bits] = shapeOf(first);
    const std::uint64_t planeBytes = ceilDiv<std::uint64_t>(width * samples * bits, 8) * height;
    const auto count = static_cast<std::uint64_t>(planes);
    const std::uint64_t start = first.number(TIFFTAG_STRIPOFFSETS);
    // A page that was copied out of a stack keeps the description, and has its directory where the next plane would be.
    const bool isInTheWay = first.offset() > start && first.offset() - start < count * planeBytes;
    listBreaksOff_ = planeBytes == 0 || planeBytes > source.size() / count ||
                     !source.holds(start, count * planeBytes) || isInTheWay || !first.has(TIFFTAG_STRIPOFFSETS);
    cutOff = listBreaksOff_ && (cutOff || (!isInTheWay && planeBytes > 0 && source.size() / 2 > planeBytes + start));
    if (!listBreaksOff_) {
        barePlaneBytes_ = planeBytes;
        contents.pageCount = planes;
    }
}

void TiffFile::describe(const QString& description, const TiffContents& contents) {
    StackDescription read = !imageJ.isEmpty()       ? readImageJ(imageJ, first, contents)
                            : isOmeXml(description) ? readOme(description, contents)
                                                    : readShape(description, contents);
    // Micro-Manager describes all positions in OME-XML, and this file alone in a second description, for ImageJ.
    if (const QString second = first.reversed().text(TIFFTAG_IMAGEDESCRIPTION, source.size());
        !read.axes && imageJ.isEmpty() && isImageJDescription(second)) {
        if (const StackDescription own = readImageJ(second, first, contents); own.axes) {
            read = {own.axes, {}, read.pixelSize ? read.pixelSize : own.pixelSize, read.rest};
        }
    }
    if (imageJ.contains("\ncf=") && !imageJ.contains("\nc0=-32768")) {
        notices << Tr::bilingual("ImageJ's calibration of the values is not applied.");
    }
    axes = read.axes.value_or(Axes{{.z = contents.pageCount}});
    shared.pixelSize = read.pixelSize;
    for (const Metadata kind : read.rest) {
        shared.note(kind);
    }
    if (!read.notice.isEmpty()) {
        notices << read.notice;
    }
}

TiffHandle::TiffHandle(const ByteSource& source, const TiffPage& page, const Mapping* mapping)
    : source_(source), mapping_(mapping) {
    open();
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

void TiffHandle::open() {
    const auto options = owned(TIFFOpenOptionsAlloc(), TIFFOpenOptionsFree);
    TIFFOpenOptionsSetErrorHandlerExtR(options.get(), complain<true>, this);
    TIFFOpenOptionsSetWarningHandlerExtR(options.get(), complain<false>, this);
    const auto onSeek = [](thandle_t self, toff_t offset, int whence) {
        TiffHandle& handle = tiffHandleOf(self);
        const toff_t base = whence == SEEK_CUR ? handle.position_ : whence == SEEK_END ? handle.source_.size() : 0;
        return handle.position_ = base + offset;
    };
    const auto onSize = [](thandle_t self) -> toff_t { return tiffHandleOf(self).source_.size(); };
    const auto onMap = [](thandle_t self, void** start, toff_t* size) {
        const TiffHandle& handle = tiffHandleOf(self);
        if (handle.mapping_ != nullptr) {
            *start = handle.mapping_->start();
            *size = handle.source_.size();
        }
        return handle.mapping_ != nullptr ? 1 : 0;
    };
    tiff_.reset(TIFFClientOpenExt(
        "TIFF", "rh", this, read, [](thandle_t, void*, tmsize_t) { return tmsize_t{0}; }, onSeek,
        [](thandle_t) { return 0; }, onSize, onMap, [](thandle_t, void*, toff_t) {}, options.get()));
    check(tiff_ != nullptr);
}

tmsize_t TiffHandle::read(void* handle, void* bytes, tmsize_t count) noexcept {
    TiffHandle& self = tiffHandleOf(handle);
    std::size_t done = 0;
    try {
        done = self.source_.readSome(self.position_ + self.shift_, bytes, static_cast<std::size_t>(count));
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
    if (mentionsAny(complaint_, {"not supported", "unsupported", "not implemented", "not configured"})) {
        throw variantFault(complaint_);
    }
    throw damagedFault(complaint_.isEmpty() ? "TIFF" : complaint_);
}

} // namespace pixelscope::io
