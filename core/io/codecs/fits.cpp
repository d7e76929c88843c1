#include "core/io/codec.h"

#include <fitsio.h>

namespace pixelscope::io {
namespace {

constexpr std::uint64_t recordBytes = 2880;

/// A header and its data, which hold an image.
struct FitsImage {
    int number; ///< in the file, from 1
    Raster raster = {};
    std::uint64_t depth = 1;
    std::uint64_t planes = 1;
    bool blanksToNan = false;
};

/// CFITSIO reads the file as memory, so that it neither opens a name nor interprets one.
class FitsFile {
public:
    explicit FitsFile(const ByteSource& source) : source_(source) {
        source.require(0, recordBytes);
        // It reads whole records, and some cameras do not fill the last.
        mapping_ = source.size() % recordBytes == 0 ? source.map() : nullptr;
        size_ = ceilDiv(source.size(), recordBytes) * recordBytes;
        if (!mapping_) {
            copy_.resize(size_);
            source.read(0, copy_.data(), source.size());
        }
        start_ = mapping_ ? mapping_->start() : copy_.data();
        use([&](int& status) {
            fitsfile* opened = nullptr;
            fits_open_memfile(&opened, "memory", READONLY, &start_, &size_, 0, nullptr, &status);
            check(status);
            file_.reset(opened);
            survey(status);
        });
        if (images_.empty()) {
            throw FileFault(Tr::bilingual("The file holds no image."));
        }
    }

    Axes axes() const {
        std::uint64_t planes = 0;
        for (const FitsImage& image : images_) {
            planes += image.planes;
        }
        return images_.size() == 1 ? axesOf(1, images_[0].depth, planes / images_[0].depth) : axesOf(1, planes, 1);
    }

    Raster raster(int page) {
        auto plane = static_cast<std::uint64_t>(page - 1);
        const FitsImage* image = images_.data();
        for (; plane >= image->planes; ++image) {
            plane -= image->planes;
        }
        Raster raster = image->raster;
        raster.start = [this, image, plane](const Progress&) {
            return [this, image, plane](int top, int rows, std::byte* to) { read(*image, plane, top, rows, to); };
        };
        return raster;
    }

    Messages notices;

private:
    struct Closer {
        void operator()(fitsfile* file) const {
            const std::scoped_lock lock(libraryMutex());
            int status = 0;
            fits_close_file(file, &status);
        }
    };

    /// Not every build of CFITSIO is reentrant.
    static std::mutex& libraryMutex() {
        static std::mutex mutex;
        return mutex;
    }

    /// A call does nothing once `status` is set.
    void use(const std::function<void(int& status)>& calls) {
        const std::scoped_lock lock(fits_is_reentrant() != 0 ? mutex_ : libraryMutex());
        int status = 0;
        mapping_ ? mapping_->use([&] { calls(status); }) : calls(status);
        check(status);
    }

    static void check(int status) {
        if (status == MEMORY_ALLOCATION) {
            throw std::bad_alloc();
        }
        if (status > 0) {
            std::array<char, FLEN_STATUS> words{};
            fits_get_errstatus(status, words.data());
            fits_clear_errmsg();
            throw status == END_OF_FILE || status == READ_ERROR || status == NO_END
                ? truncatedFault()
                : damagedFault(QStringLiteral("FITS: ") + words.data());
        }
    }

    std::optional<double> keyword(const char* name) const {
        double value = 0;
        int status = 0;
        return fits_read_key(file_.get(), TDOUBLE, name, &value, nullptr, &status) == 0 ? std::optional(value)
                                                                                        : std::nullopt;
    }

    void survey(int& status) {
        int tables = 0;
        for (int number = 1, kind = IMAGE_HDU;; ++number) {
            LONGLONG dataStart = 0;
            LONGLONG end = 0;
            fits_movabs_hdu(file_.get(), number, &kind, &status);
            fits_get_hduaddrll(file_.get(), nullptr, &dataStart, &end, &status);
            check(status);
            const auto next = static_cast<std::uint64_t>(end);
            if (next > size_) {
                throw truncatedFault();
            }
            tables += kind == IMAGE_HDU ? 0 : 1;
            if (kind == IMAGE_HDU) {
                addImage(number, static_cast<std::uint64_t>(dataStart), status);
            }
            if (!source_.holds(next, 8) || source_.bytes(next, 8) != "XTENSION") {
                break;
            }
            source_.require(next, recordBytes);
        }
        if (tables > 0) {
            notices << Tr::bilingual("%n table(s) in the file are left out.", nullptr, tables);
        }
        if (images_.size() > 1) {
            notices
                << Tr::bilingual("The planes of the file's %1 images follow one another as pages.").arg(images_.size());
        }
    }

    void addImage(int number, std::uint64_t dataStart, int& status) {
        constexpr int mostAxes = 9;
        std::array<LONGLONG, mostAxes> sizes{};
        sizes.fill(1);
        int bits = 0;
        int count = 0;
        fits_get_img_paramll(file_.get(), mostAxes, &bits, &count, sizes.data(), &status);
        check(status);
        if (count > mostAxes) {
            throw variantFault(QStringLiteral("FITS, NAXIS %1").arg(count));
        }
        if (count == 0 || std::ranges::min(sizes) < 1) {
            return;
        }
        FitsImage image{number, {static_cast<std::uint64_t>(sizes[0]), static_cast<std::uint64_t>(sizes[1])}};
        Raster& raster = image.raster;
        requireSize(raster.width, raster.height);
        image.depth = static_cast<std::uint64_t>(sizes[2]);
        for (const LONGLONG size : std::span(sizes).subspan(2)) {
            image.planes =
                static_cast<std::uint64_t>(axesOf(1, image.planes, static_cast<std::uint64_t>(size)).pageCount());
        }
        const bool compressed = fits_is_compressed_image(file_.get(), &status) != 0;
        const std::uint64_t planeBytes = raster.width * raster.height * static_cast<std::uint64_t>(std::abs(bits) / 8);
        if (compressed) {
            // Each tile is a row of a table.
            const auto tileRows =
                static_cast<std::uint64_t>(std::clamp<double>(keyword("ZTILE2").value_or(1), 1, maxSide));
            raster.rowStep = static_cast<int>(std::min(tileRows, raster.height));
            const double bytes =
                keyword("NAXIS1").value_or(0) * keyword("NAXIS2").value_or(0) + keyword("PCOUNT").value_or(0);
            source_.require(dataStart, static_cast<std::uint64_t>(std::clamp(bytes, 0.0, 0x1p62)));
        } else if (image.planes <= source_.size() / planeBytes) {
            raster.rowStep = 1;
            source_.require(dataStart, image.planes * planeBytes);
        } else {
            throw truncatedFault();
        }
        raster.page.orientation.flipY = true;
        std::array<char, FLEN_VALUE> order{};
        if (int status = 0; fits_read_key(file_.get(), TSTRING, "ROWORDER", order.data(), nullptr, &status) == 0 &&
                            QLatin1String(order.data()) == "TOP-DOWN") {
            raster.notices << Tr::bilingual("ROWORDER is not followed: the first row is the bottom one.");
        }
        raster.metadata = {Metadata::Attributes};
        chooseType(image, bits, compressed);
        images_.push_back(std::move(image));
    }

    void chooseType(FitsImage& image, int bits, bool compressed) const {
        Raster& raster = image.raster;
        const double scale = keyword("BSCALE").value_or(1);
        const double zero = keyword("BZERO").value_or(0);
        const bool plain = scale == 1 && zero == 0;
        // These are how FITS spells the other signedness.
        const bool shifted = scale == 1 && zero == (bits == BYTE_IMG ? -128 : std::ldexp(1.0, bits - 1));
        const auto own = [&](Stored asStored, Stored asShifted) { return shifted ? asShifted : asStored; };
        raster.convertedFrom = bits == BYTE_IMG       ? own(Stored::U8, Stored::I8)
                               : bits == SHORT_IMG    ? own(Stored::I16, Stored::U16)
                               : bits == LONG_IMG     ? own(Stored::I32, Stored::U32)
                               : bits == LONGLONG_IMG ? own(Stored::I64, Stored::U64)
                               : bits == FLOAT_IMG    ? Stored::F32
                                                      : Stored::F64;
        const bool unscaled = plain || (shifted && bits > 0);
        const Stored from = *raster.convertedFrom;
        raster.type =
            unscaled && (from == Stored::U8 || from == Stored::U16 || from == Stored::F32) ? from : Stored::F64;
        if (!unscaled) {
            raster.notices << Tr::bilingual("BSCALE %1 and BZERO %2 are applied.")
                                  .arg(QString::number(scale, 'g', 15), QString::number(zero, 'g', 15));
        }
        if (const std::optional<double> blank = keyword("BLANK") ? keyword("BLANK") : keyword("ZBLANK");
            blank && bits > 0) {
            // Rounded to a float, it could be another sample's value.
            image.blanksToNan = !unscaled || bits > SHORT_IMG;
            raster.page.nodata = image.blanksToNan ? NAN : *blank + zero;
        }
        // Quantised floats keep NaN as a number. In other floats, the search for it would also take the infinities.
        int column = 0;
        int missing = 0;
        std::string name = "ZSCALE";
        image.blanksToNan |=
            compressed && bits < 0 &&
            (keyword("ZSCALE") || fits_get_colnum(file_.get(), CASEINSEN, name.data(), &column, &missing) == 0);
    }

    void read(const FitsImage& image, std::uint64_t plane, int top, int rows, std::byte* to) {
        const Raster& raster = image.raster;
        const int type = raster.type == Stored::U8    ? TBYTE
                         : raster.type == Stored::U16 ? TUSHORT
                         : raster.type == Stored::F32 ? TFLOAT
                                                      : TDOUBLE;
        float floatNan = NAN;
        double doubleNan = NAN;
        void* const blank = !image.blanksToNan ? nullptr : type == TFLOAT ? static_cast<void*>(&floatNan) : &doubleNan;
        const std::uint64_t before = (plane * raster.height + static_cast<std::uint64_t>(top)) * raster.width;
        use([&](int& status) {
            int anyBlank = 0;
            fits_movabs_hdu(file_.get(), image.number, nullptr, &status);
            fits_read_img(file_.get(), type, static_cast<LONGLONG>(before) + 1,
                          static_cast<LONGLONG>(raster.width) * rows, blank, to, &anyBlank, &status);
        });
    }

    const ByteSource& source_;
    std::mutex mutex_;
    std::unique_ptr<Mapping> mapping_;
    std::vector<char> copy_;
    void* start_ = nullptr; ///< CFITSIO keeps the addresses of these two
    std::size_t size_ = 0;
    std::unique_ptr<fitsfile, Closer> file_;
    std::vector<FitsImage> images_;
};

Rasters openFits(const ByteSource& source, const QString&) {
    const auto file = std::make_shared<FitsFile>(source);
    return {[file](int page) { return file->raster(page); }, file->axes(), file->notices};
}

} // namespace

const Codec* pixelscopeCodec() {
    static constexpr Codec codec{openFits};
    return &codec;
}

} // namespace pixelscope::io
