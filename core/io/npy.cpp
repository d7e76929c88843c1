#include "core/io/formats.h"
#include "core/io/raster.h"

#include <QRegularExpression>

namespace pixelscope::io {
namespace {

constexpr char npyOwnOrder = std::endian::native == std::endian::little ? '<' : '>';

struct NpyAxis {
    std::uint64_t size = 1;
    std::uint64_t step = 0; ///< in bytes
};

/// A NumPy array, with its axes taken as those of an image.
class NpyArray {
public:
    explicit NpyArray(const ByteSource& source) : source_(source) {
        const int lengthBytes = source.number(6, 1, std::endian::little) == 1 ? 2 : 4;
        const std::uint64_t length = source.number(8, lengthBytes, std::endian::little);
        start_ = 8 + static_cast<std::uint64_t>(lengthBytes) + length;
        source.require(0, start_);
        constexpr std::uint64_t longestHeader = 1 << 16;
        header_ = QString::fromLatin1(source.bytes(start_ - length, std::min(length, longestHeader)));
        readType();
        fortran_ = field("fortran_order", "(True|False)") == "True";
        assignAxes(readShape());
    }

    Axes axes() const { return axesOf(planes_[0].size, planes_[1].size, planes_[2].size); }
    const Messages& notices() const { return notices_; }

    Raster raster(int page) const {
        Raster raster{x_.size, y_.size, type_};
        raster.maxValue = isBool_ ? std::optional(1) : std::nullopt;
        raster.bands = static_cast<int>(bands_.size);
        raster.colours = bands_.size >= 3 ? 3 : 1;
        raster.page.hasAlpha = bands_.size == 4;
        std::uint64_t first = start_;
        auto rest = static_cast<std::uint64_t>(page - 1);
        for (const NpyAxis& axis : planes_) {
            first += rest % axis.size * axis.step;
            rest /= axis.size;
        }
        raster.rowStep = fortran_ ? 0 : 1;
        raster.start = [this, first, rowBytes = raster.rowBytes()](const Progress& progress) -> Raster::Reader {
            if (fortran_) {
                return readerOf(readColumns(first, rowBytes, progress), rowBytes);
            }
            return [this, first, rowBytes](int top, int rows, std::byte* to) {
                read(first + rowBytes * static_cast<std::size_t>(top), {to, rowBytes * static_cast<std::size_t>(rows)});
            };
        };
        return raster;
    }

private:
    QString field(const char* name, const char* value) const {
        const QRegularExpressionMatch match =
            QRegularExpression(QStringLiteral(R"((*NO_JIT)['"]%1['"]\s*:\s*%2)").arg(name, value)).match(header_);
        return match.hasMatch() ? match.captured(1) : throw damagedFault(name);
    }

    void readType() {
        const QString text = field("descr", R"(['"]?([^'"]*))");
        constexpr std::array codes{"u1", "u2", "u4", "u8", "i1", "i2", "i4", "i8", "f2", "f4", "f8"};
        const QString code = QStringLiteral("<>|=").contains(text.left(1)) ? text.mid(1) : text;
        isBool_ = code == "b1";
        const auto* const found = std::find(codes.begin(), codes.end(), isBool_ ? "u1" : code);
        if (found == codes.end()) {
            throw variantFault("NumPy, dtype " + (text.startsWith(u'[') ? "[…]" : text.left(16)));
        }
        type_ = static_cast<Stored>(found - codes.begin());
        swapped_ = text.startsWith(npyOwnOrder == '<' ? u'>' : u'<');
    }

    std::vector<NpyAxis> readShape() {
        std::vector<NpyAxis> axes;
        QStringList sizes;
        for (const QString& text : field("shape", R"(\(([\d\sL,]*)\))").remove(u'L').split(u',')) {
            if (!text.trimmed().isEmpty()) {
                axes.push_back({text.toULongLong()});
                sizes << text.trimmed();
            }
        }
        shape_ = u'(' + sizes.join(", ") + u')';
        if (std::ranges::count(axes, 0U, &NpyAxis::size) > 0) {
            throw FileFault(Tr::bilingual("The file holds no image."));
        }
        if (axes.size() > 1) {
            // Either the last two axes or the two before are the image's, so this much is certain already.
            requireSize(axes.back().size, axes[axes.size() - 2].size);
        }
        std::uint64_t bytes = storedBytes(type_);
        for (std::size_t index = 0; index < axes.size(); ++index) {
            NpyAxis& axis = axes[fortran_ ? index : axes.size() - 1 - index];
            axis.step = bytes;
            bytes = axis.size <= source_.size() / bytes ? bytes * axis.size : throw truncatedFault();
        }
        source_.require(start_, bytes);
        return axes;
    }

    void assignAxes(std::vector<NpyAxis> axes) {
        const std::size_t count = axes.size();
        const auto take = [&] {
            const NpyAxis last = axes.empty() ? NpyAxis() : axes.back();
            axes.resize(axes.size() - (axes.empty() ? 0 : 1));
            return last;
        };
        if (const std::uint64_t last = count > 2 ? axes.back().size : 0;
            last > 0 &&
            (last <= 4 || (last <= maxBands && last < std::min(axes[count - 2].size, axes[count - 3].size)))) {
            bands_ = take();
        }
        const bool hasBands = axes.size() < count;
        x_ = take();
        y_ = take();
        // As in ImageJ, (t, z, c, y, x), from which t and then c go first. Bands take the place of c.
        QStringList names{"y", "x"};
        const bool hasC = axes.size() > (hasBands ? 2U : 1U);
        for (std::size_t axis = hasC ? 0 : 1; axis < planes_.size() && !axes.empty(); ++axis) {
            planes_[axis] = take();
            names.prepend(nameOf(allAxes[axis]));
        }
        if (std::ranges::any_of(axes, [](const NpyAxis& axis) { return axis.size > 1; })) {
            throw variantFault("NumPy, shape " + shape_);
        }
        if (names.size() > 2 || (bands_.size != 1 && bands_.size != 3)) {
            names << (!hasBands ? QStringList() : QStringList{bands_.size == 4 ? "RGBA" : "band"});
            notices_ << Tr::bilingual("The array's shape, %1, is read as (%2).").arg(shape_, names.join(", "));
        }
    }

    void read(std::uint64_t offset, std::span<std::byte> to) const {
        source_.read(offset, to.data(), to.size());
        const std::size_t bytes = storedBytes(type_);
        for (std::size_t at = 0; swapped_ && at < to.size(); at += bytes) {
            std::ranges::reverse(to.subspan(at, bytes));
        }
        if (isBool_) {
            std::ranges::replace_if(to, [](std::byte value) { return value > std::byte{1}; }, std::byte{1});
        }
    }

    /// In Fortran's order, a column of one band is the longest run, though mixed with those of the other pages.
    std::shared_ptr<std::byte[]> readColumns(std::uint64_t first, std::size_t rowBytes,
                                             const Progress& progress) const {
        const std::size_t bytes = storedBytes(type_);
        std::shared_ptr<std::byte[]> samples(new std::byte[rowBytes * y_.size]);
        std::vector<std::byte> column((y_.size - 1) * y_.step + bytes);
        for (std::uint64_t x = 0; x < x_.size; ++x) {
            progress.reach(static_cast<double>(x) / static_cast<double>(x_.size));
            for (std::uint64_t band = 0; band < bands_.size; ++band) {
                read(first + x * x_.step + band * bands_.step, column);
                copyStrided({column.data(), y_.step}, {samples.get() + (x * bands_.size + band) * bytes, rowBytes},
                            bytes, static_cast<int>(y_.size));
            }
        }
        return samples;
    }

    const ByteSource& source_;
    QString header_;
    QString shape_;
    std::uint64_t start_ = 0;
    Stored type_ = Stored::U8;
    bool isBool_ = false;
    bool swapped_ = false;
    bool fortran_ = false;
    NpyAxis bands_;
    NpyAxis x_;
    NpyAxis y_;
    std::array<NpyAxis, allAxes.size()> planes_;
    Messages notices_;
};

} // namespace

Pages openNpy(const ByteSource& source) {
    const auto array = std::make_shared<const NpyArray>(source);
    return rasterPages({[array](int page) { return array->raster(page); }, array->axes(), array->notices()});
}

void writeNpy(const WriteJob& job, const OutputFile& file) {
    const Layout& layout = job.layout();
    QByteArray header =
        QStringLiteral("{'descr': '%1%2%3', 'fortran_order': False, 'shape': (%4, %5%6), }")
            .arg(QChar(layout.type == SampleType::U8 ? '|' : npyOwnOrder), layout.type == SampleType::F32 ? "f" : "u",
                 QString::number(sampleBytes(layout.type)), QString::number(layout.height),
                 QString::number(layout.width), job.bands() > 1 ? ", " + QString::number(job.bands()) : QString())
            .toLatin1();
    // With the ten bytes before it, the header fills 128: the samples start at a multiple of 64.
    constexpr char headerBytes = 118;
    header = header.leftJustified(headerBytes - 1) + '\n';
    file.write(QByteArray("\x93NUMPY\x01\x00", 8) + headerBytes + '\0' + header);
    job.forEachBand(rowsPerBand(job.rowBytes()), [&](int, std::span<std::byte> band) { file.write(band); });
}

} // namespace pixelscope::io
