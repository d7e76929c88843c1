#include "core/io/tiff_writer.h"

#include "core/io/deflater.h"
#include "core/io/descriptions.h"
#include "core/support/pool.h"

#include <cmath>
#include <map>

#include <tiffio.h>

namespace pixelscope::io {
namespace {

template <class T>
QByteArray nativeBytes(const std::vector<T>& values) {
    return {reinterpret_cast<const char*>(values.data()), std::ssize(values) * qsizetype{sizeof(T)}};
}

template <class T>
QByteArray nativeBytes(T value) {
    return nativeBytes(std::vector{value});
}

bool fitsResolution(const PixelSize& size) {
    return std::min(size.x, size.y) > 1e-8 && std::max(size.x, size.y) < 1e8;
}

/// The numerator and denominator nearest to 1 / `side`, by its continued fraction, so that 0.325 is 40 / 13.
std::vector<std::uint32_t> pixelsPerUnit(double side) {
    constexpr double greatest = std::numeric_limits<std::int32_t>::max();
    std::array<double, 2> before{1, 0};
    std::array<double, 2> best{0, 1};
    for (long double rest = side; best[0] == 0 || best[1] / best[0] != side; rest = 1 / (rest - std::floor(rest))) {
        const auto whole = static_cast<double>(std::floor(rest));
        const std::array next{whole * best[0] + before[0], whole * best[1] + before[1]};
        if (!(std::max(next[0], next[1]) <= greatest)) {
            break;
        }
        before = std::exchange(best, next);
    }
    return {static_cast<std::uint32_t>(best[0]), static_cast<std::uint32_t>(best[1])};
}

/// Whether the resolution tags alone give this size back.
bool isPlainResolution(const PixelSize& size) {
    const Density density{1 / size.x, 1 / size.y, size.unit == "cm" ? Density::Unit::Centimetre : Density::Unit::Inch};
    return !size.z && density.pixelSize() && density.pixelSize()->unit == size.unit && size.unit != "µm";
}

} // namespace

/// Lays out directories one after the other, each followed by its long values, in this machine's byte order.
class TiffWriter::Directories {
public:
    explicit Directories(bool isBig) : isBig_(isBig) {
        bytes = std::endian::native == std::endian::little ? "II" : "MM";
        bytes += isBig ? nativeBytes<std::uint16_t>({TIFF_VERSION_BIG, 8, 0}) + offsetOf(16)
                       : nativeBytes<std::uint16_t>(TIFF_VERSION_CLASSIC) + offsetOf(8);
    }

    void set(int tag, TIFFDataType type, const QByteArray& value) { entries_[tag] = {type, value}; }
    void setText(int tag, const QByteArray& text) { set(tag, TIFF_ASCII, text + '\0'); }
    void setLong(int tag, int value) { set(tag, TIFF_LONG, nativeBytes(static_cast<std::uint32_t>(value))); }
    void setShorts(int tag, int value, int count = 1) {
        set(tag, TIFF_SHORT, nativeBytes(static_cast<std::uint16_t>(value)).repeated(count));
    }
    void addOffset(int tag, std::uint64_t value) {
        entries_[tag].type = isBig_ ? TIFF_LONG8 : TIFF_LONG;
        entries_[tag].value += offsetOf(value);
    }

    /// Ends a directory. Without `next`, another one follows at once.
    void close(std::optional<std::uint64_t> next) {
        const qsizetype width = offsetOf(0).size();
        bytes += isBig_ ? offsetOf(entries_.size()) : nativeBytes(static_cast<std::uint16_t>(entries_.size()));
        const auto valuesStart =
            start + static_cast<std::uint64_t>(bytes.size() + std::ssize(entries_) * (4 + 2 * width) + width);
        QByteArray values;
        for (const auto& [tag, entry] : std::exchange(entries_, {})) {
            bytes +=
                nativeBytes<std::uint16_t>({static_cast<std::uint16_t>(tag), static_cast<std::uint16_t>(entry.type)}) +
                offsetOf(static_cast<std::uint64_t>(entry.value.size() / TIFFDataWidth(entry.type)));
            if (entry.value.size() <= width) {
                bytes += entry.value.leftJustified(width, '\0');
            } else if (tag == TIFFTAG_ICCPROFILE && profileStart_ != 0) {
                bytes += offsetOf(profileStart_);
            } else {
                const std::uint64_t at = valuesStart + static_cast<std::uint64_t>(values.size());
                profileStart_ = tag == TIFFTAG_ICCPROFILE ? at : profileStart_;
                bytes += offsetOf(at);
                values += entry.value + QByteArray(entry.value.size() % 2, '\0');
            }
        }
        bytes += offsetOf(next.value_or(valuesStart + static_cast<std::uint64_t>(values.size()))) + values;
    }

    std::uint64_t start = 0; ///< where the bytes go in the file
    QByteArray bytes;

private:
    struct Entry {
        TIFFDataType type = TIFF_NOTYPE;
        QByteArray value;
    };

    QByteArray offsetOf(std::uint64_t value) const {
        return isBig_ ? nativeBytes(value) : nativeBytes(static_cast<std::uint32_t>(value));
    }

    bool isBig_;
    std::map<int, Entry> entries_;
    std::uint64_t profileStart_ = 0; ///< all pages share it
};

bool suitsImageJ(const WriteJob& job) {
    const Layout& layout = job.layout();
    const QStringList& names = job.axes.channelNames;
    const bool isPackedColour = layout.channels == 3 && layout.type == SampleType::U8 && job.axes.size.c == 1;
    // A plane is an array of Java's.
    const bool opensAsStack =
        !job.picture.alpha && (layout.channels == 1 || isPackedColour) && layout.bytes() <= maxPixels;
    // Labels that are all the same would not be taken for the names of channels.
    return (job.axes.pageCount() == 1 || opensAsStack) &&
           (!job.picture.pixelSize || fitsResolution(*job.picture.pixelSize)) &&
           (names.size() < 2 || names.front().isEmpty() || names.count(names.front()) < names.size());
}

TiffWriter::TiffWriter(const WriteJob& first, const OutputFile& file)
    : job_(first), file_(file), compresses_(first.axes.pageCount() == 1) {
    const int height = job_.layout().height;
    const std::size_t stripBytes = compresses_ ? std::size_t{512} << 10 : maxPixels;
    stripRows_ = std::clamp(static_cast<int>(stripBytes / job_.rowBytes()), 1, height);
    stripCount_ = ceilDiv(height, stripRows_);

    // Leaves room under 4 GiB for noise that compression enlarges.
    constexpr std::uint64_t mostClassicBytes = 4'000'000'000;
    constexpr std::uint64_t mostDirectoryBytes = 1024;
    const std::uint64_t pageBytes = job_.rowBytes() * static_cast<std::uint64_t>(height) + mostDirectoryBytes;
    if (pageBytes * static_cast<std::uint64_t>(job_.axes.pageCount()) > mostClassicBytes) {
        // ImageJ reads no BigTIFF, and finds all planes from the first directory.
        hasOneDirectory_ = !compresses_ && !job_.asOme;
        isBig_ = !hasOneDirectory_;
    }
    const QByteArray room = start(job_.maxValue, 0).bytes;
    file_.write(room);
    stripStarts_.push_back(static_cast<std::uint64_t>(room.size()));
}

void TiffWriter::add(const WriteJob& page) {
    const Region all = page.layout().bounds();
    if (compresses_) {
        Pool<Deflater> deflaters;
        // Without a predictor, which ImageJ would not undo.
        page.encodeBands(stripRows_, [&](const Region&, std::span<const std::byte> rows) {
            const auto deflater = deflaters.borrow();
            return [this, strip = deflater->deflate(rows, Deflater::Piece::Zlib).toByteArray()] {
                file_.write(strip);
                stripStarts_.push_back(stripStarts_.back() + static_cast<std::uint64_t>(strip.size()));
            };
        });
        return;
    }
    if (page.picture.alpha) {
        page.forEachBand(rowsPerBand(page.rowBytes()), [&](int, std::span<std::byte> band) { file_.write(band); });
    } else {
        file_.write(page.picture.image.bytes());
    }
    for (int strip = 0; strip < stripCount_; ++strip) {
        stripStarts_.push_back(stripStarts_.back() +
                               page.rowBytes() * static_cast<std::size_t>(all.band(strip, stripRows_).height));
    }
}

void TiffWriter::finish(int maxValue) {
    const int directoryCount = hasOneDirectory_ ? 1 : job_.axes.pageCount();
    const std::uint64_t padding = stripStarts_.back() % 2;
    const std::uint64_t second = stripStarts_.back() + padding;
    Directories tags = start(maxValue, directoryCount > 1 ? second : 0);
    const QByteArray front = std::exchange(tags.bytes, {});
    tags.start = second;
    for (int index = 1; index < directoryCount; ++index) {
        describe(tags, index, maxValue);
        tags.close(index + 1 < directoryCount ? std::nullopt : std::optional<std::uint64_t>(0));
    }
    file_.write(tags.bytes.isEmpty() ? tags.bytes : QByteArray(static_cast<qsizetype>(padding), '\0') + tags.bytes);
    file_.seek(0);
    file_.write(front);
}

TiffWriter::Directories TiffWriter::start(int maxValue, std::uint64_t nextDirectory) const {
    Directories tags(isBig_);
    describe(tags, 0, maxValue);
    const std::optional<PixelSize>& size = job_.picture.pixelSize;
    if (job_.asOme) {
        Layout layout = job_.layout();
        layout.channels = job_.bands();
        tags.setText(TIFFTAG_IMAGEDESCRIPTION, omeXmlOf(layout, job_.axes, size));
    } else if (job_.axes != Axes() || (size && !isPlainResolution(*size))) {
        tags.setText(TIFFTAG_IMAGEDESCRIPTION, imageJDescriptionOf(job_.axes, size));
    }
    if (!job_.asOme && !job_.axes.channelNames.isEmpty()) {
        const QByteArrayList parts = imageJLabelsOf(job_.axes);
        std::vector<std::uint32_t> lengths;
        std::ranges::transform(parts, std::back_inserter(lengths),
                               [](const QByteArray& part) { return static_cast<std::uint32_t>(part.size()); });
        tags.set(imageJLengthsTag, TIFF_LONG, nativeBytes(lengths));
        tags.set(imageJDataTag, TIFF_BYTE, parts.join());
    }
    tags.close(nextDirectory);
    return tags;
}

void TiffWriter::describe(Directories& tags, int index, int maxValue) const {
    const Layout& layout = job_.layout();
    const Picture& picture = job_.picture;
    const int bands = job_.bands();
    const int colours = layout.channels == 3 ? 3 : 1;
    tags.setLong(TIFFTAG_IMAGEWIDTH, layout.width);
    tags.setLong(TIFFTAG_IMAGELENGTH, layout.height);
    tags.setShorts(TIFFTAG_SAMPLESPERPIXEL, bands);
    tags.setShorts(TIFFTAG_BITSPERSAMPLE, static_cast<int>(8 * sampleBytes(layout.type)), bands);
    tags.setShorts(TIFFTAG_SAMPLEFORMAT, layout.type == SampleType::F32 ? SAMPLEFORMAT_IEEEFP : SAMPLEFORMAT_UINT,
                   bands);
    tags.setShorts(TIFFTAG_PHOTOMETRIC, colours == 3 ? PHOTOMETRIC_RGB : PHOTOMETRIC_MINISBLACK);
    tags.setShorts(TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG);
    tags.setShorts(TIFFTAG_COMPRESSION, compresses_ ? COMPRESSION_ADOBE_DEFLATE : COMPRESSION_NONE);
    tags.setLong(TIFFTAG_ROWSPERSTRIP, stripRows_);
    tags.setText(TIFFTAG_SOFTWARE, tiffSoftwareName);
    for (int strip = 0; strip < stripCount_; ++strip) {
        const auto at =
            static_cast<std::size_t>(index) * static_cast<std::size_t>(stripCount_) + static_cast<std::size_t>(strip);
        const bool isWritten = at + 1 < stripStarts_.size();
        tags.addOffset(TIFFTAG_STRIPOFFSETS, isWritten ? stripStarts_[at] : 0);
        tags.addOffset(TIFFTAG_STRIPBYTECOUNTS, isWritten ? stripStarts_[at + 1] - stripStarts_[at] : 0);
    }
    if (job_.maxValue != fullScale(layout.type)) {
        tags.setShorts(TIFFTAG_MAXSAMPLEVALUE, maxValue, bands);
    }
    if (bands > colours) {
        std::vector<std::uint16_t> kinds(static_cast<std::size_t>(bands - colours), EXTRASAMPLE_UNSPECIFIED);
        if (picture.alpha) {
            kinds.back() = picture.premultiplied ? EXTRASAMPLE_ASSOCALPHA : EXTRASAMPLE_UNASSALPHA;
        }
        tags.set(TIFFTAG_EXTRASAMPLES, TIFF_SHORT, nativeBytes(kinds));
    }
    if (picture.nodata) {
        tags.setText(TIFFTAG_GDAL_NODATA, QByteArray::number(*picture.nodata, 'g', 17));
    }
    if (!picture.colourProfile.isEmpty()) {
        tags.set(TIFFTAG_ICCPROFILE, TIFF_UNDEFINED, picture.colourProfile);
    }
    if (const std::optional<PixelSize>& size = picture.pixelSize) {
        // ImageJ's resolution is in the unit of its description. Beside OME-XML it is for programs that read no XML.
        const bool isInInches = size->unit == "inch";
        const double scale = job_.asOme && !isInInches ? metresIn(size->unit).value() / 0.01 : 1;
        if (fitsResolution({size->x * scale, size->y * scale})) {
            tags.set(TIFFTAG_XRESOLUTION, TIFF_RATIONAL, nativeBytes(pixelsPerUnit(size->x * scale)));
            tags.set(TIFFTAG_YRESOLUTION, TIFF_RATIONAL, nativeBytes(pixelsPerUnit(size->y * scale)));
            tags.setShorts(TIFFTAG_RESOLUTIONUNIT, isInInches                         ? RESUNIT_INCH
                                                   : job_.asOme || size->unit == "cm" ? RESUNIT_CENTIMETER
                                                                                      : RESUNIT_NONE);
        }
    }
}

void writeTiff(const WriteJob& job, const OutputFile& file) {
    TiffWriter writer(job, file);
    writer.add(job);
    writer.finish(job.maxValue);
}

} // namespace pixelscope::io
