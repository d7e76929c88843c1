#include "core/io/formats.h"

#include "core/io/codec.h"
#include "core/support/parallel.h"
#include "core/support/pool.h"

#include <QRegularExpression>

namespace pixelscope::io {
namespace {

using enum Saving::Part;

constexpr Format inModule(const char* codec, const char* name, const char* signature, const char* extensions,
                          Saving saving = {}) {
    return {name, signature, nullptr, extensions, saving, codec};
}

constexpr Format refused(const char* name, const char* signature, const char* extensions) {
    return {name, signature, nullptr, extensions};
}

constexpr Format knownFormats[] = {
    {"PNG",
     R"(\x89PNG)",
     openPng,
     "png apng",
     {writePng, "png", SampleType::U16, 3, maxSide, Exact | Alpha | Profile | Calibration | PngColour | Streams}},
    // With the extensions of the RAW files that only their TIFF tags tell apart.
    inModule("raw", "Canon RAW (CR2)", R"(II\*\x00.{4}CR\x02)",
             "cr2 3fr arw dcr dng erf kdc mef mos nef nrw pef sr2 srw"),
    inModule("raw", "Phase One RAW (IIQ)", R"(.{8}(IIII.waR|MMMMRaw))", "iiq"),
    {"TIFF",
     R"(II[*+]\x00|MM\x00[*+])",
     openTiff,
     "tif tiff btf",
     {writeTiff, "tif tiff", SampleType::F32, maxBands, maxSide,
      Exact | Alpha | Profile | MaxValue | Nodata | Premultiplied | Calibration | Stacks | Streams}},
    {"PGM",
     R"(P[25][\s#])",
     openPnm,
     "pgm",
     {writePnm, "pgm", SampleType::U16, 1, maxSide, Exact | MaxValue | Streams}},
    {"PNM",
     R"(P[1346][\s#])",
     openPnm,
     "pnm pbm ppm",
     {writePnm, "pnm ppm", SampleType::U16, 3, maxSide, Exact | MaxValue | Streams}},
    inModule("exr", "OpenEXR", R"(v/1\x01)", "exr",
             {writeExr, "exr", SampleType::F32, 3, maxSide, Exact | Alpha | Premultiplied | OnlyFloats | Streams}),
    {"NumPy",
     R"(\x93NUMPY[\x01-\x03])",
     openNpy,
     "npy",
     {writeNpy, "npy", SampleType::F32, maxBands, maxSide, Exact | Alpha | Streams}},
    {"JPEG",
     R"(\xFF\xD8\xFF)",
     openJpeg,
     "jpg jpeg jpe jfif mpo",
     {writeJpeg, "jpg jpeg", SampleType::U8, 3, 65500, Profile | Calibration | Streams}},
    {"BMP", R"(BM.{12}[\x0C-\x7C]\x00\x00\x00)", openBmp, "bmp"},
    {"GIF", R"(GIF8[79]a)", openGif, "gif"},
    {"WebP", R"(RIFF.{4}WEBP)", openWebp, "webp"},
    inModule("avif", "AVIF", R"(.{4}ftyp(.{4}){0,6}avi[fs])", "avif avifs"),
    inModule("heic", "HEIC", R"(.{4}ftyp(he[iv][cxms]|mif1|msf1))", "heic heif hif"),
    inModule("raw", "Canon RAW (CR3)", R"(.{4}ftypcrx )", "cr3"),
    inModule("raw", "Canon RAW (CRW)", R"(II.{4}HEAPCCDR)", "crw"),
    inModule("raw", "Fujifilm RAW (RAF)", R"(FUJIFILMCCD-RAW)", "raf"),
    inModule("raw", "Minolta RAW (MRW)", R"(\x00MRM)", "mrw"),
    inModule("raw", "Olympus RAW (ORF)", R"(IIR[OS]|MMOR)", "orf"),
    inModule("raw", "Panasonic RAW (RW2)", R"(IIU\x00)", "rw2 rwl"),
    refused("Sigma RAW (X3F)", R"(FOVb)", "x3f"),
    inModule("jxl", "JPEG XL", R"(\xFF\x0A|\x00\x00\x00\x0CJXL )", "jxl"),
    inModule("jpeg2000", "JPEG 2000", R"(\xFF\x4F\xFF\x51|\x00\x00\x00\x0CjP  )", "jp2 j2k j2c jpf jph"),
    refused("JPEG XR", R"(II\xBC)", "jxr wdp"),
    refused("Photoshop (PSD)", R"(8BPS)", "psd psb"),
    refused("GIMP (XCF)", R"(gimp xcf)", "xcf"),
    refused("Radiance HDR", R"(#\?(RADIANCE|RGBE))", "hdr"),
    refused("PAM", R"(P7\s)", "pam"),
    refused("PFM", R"(P[Ff]\s)", "pfm"),
    refused("QOI", R"(qoif)", "qoi"),
    refused("DDS", R"(DDS \x7C)", "dds"),
    inModule("fits", "FITS", R"(SIMPLE  =)", "fits fit fts fz"),
    refused("DICOM", R"(.{128}DICM)", "dcm"),
    refused("Zeiss CZI", R"(ZISRAWFILE)", "czi"),
    refused("Nikon ND2", R"(\xDA\xCE\xBE\x0A)", "nd2"),
    {"gzip", R"(\x1F\x8B\x08)"},
    refused("ZIP (.zip, .npz)", R"(PK\x03\x04)", "npz"),
    {"PDF", R"(%PDF-)"},
    refused("SVG", R"((<\?xml.*)?<svg)", "svg"),
};

Pages openWithCodec(const char* codec, const QString& format, const ByteSource& source) {
    if (codec == nullptr || !hasCodec(codec)) {
        throw unreadFormatFault(Message(format));
    }
    Pages pages = rasterPages(loadCodec(codec, format).open(source, format));
    pages.format = format;
    return pages;
}

} // namespace

std::span<const Format> formats() {
    static const std::vector<Format> available = [] {
        std::vector<Format> all;
        for (const Format& format : knownFormats) {
            const bool isRead = format.codec == nullptr ? format.open != nullptr : hasCodec(format.codec);
            all.push_back(isRead ? format : Format{format.name, format.signature});
        }
        return all;
    }();
    return available;
}

QStringList imageExtensions() {
    // Of microscopes, scanners and telescopes, with no signature in the list.
    QStringList extensions{"ims", "lif", "lsm", "mrc", "ndpi", "nii", "oib", "oir", "ser", "stk", "svs", "vsi", "xisf"};
    for (const Format& format : knownFormats) {
        extensions += QString(format.extensions).split(u' ', Qt::SkipEmptyParts);
    }
    return extensions;
}

const Format* formatOf(const ByteSource& source) {
    constexpr std::uint64_t signatureBytes = 256;
    const QString start = QString::fromLatin1(source.bytes(0, std::min(source.size(), signatureBytes)));
    const auto* const found = std::ranges::find_if(knownFormats, [&](const Format& format) {
        return start.contains(QRegularExpression(QStringLiteral(R"((*NO_JIT)(?s)\A(%1))").arg(format.signature)));
    });
    return found != std::end(knownFormats) ? found : nullptr;
}

Pages findPages(const ByteSource& source) {
    const Format* const format = formatOf(source);
    if (format == nullptr) {
        throw FileFault(source.size() == 0 ? Tr::bilingual("The file is empty.")
                                           : Tr::bilingual("It is not an image in a known format."));
    }
    if (format->open == nullptr) {
        return openWithCodec(format->codec, format->name, source);
    }
    try {
        Pages pages = format->open(source);
        pages.format = format->name;
        return pages;
    } catch (const CameraRawFound& raw) {
        return openWithCodec("raw", raw.message().english(), source);
    }
}

void WriteJob::copyRow(int y, std::byte* to) const {
    const int width = layout().width;
    const std::size_t colourBytes = layout().pixelBytes();
    copyStrided({picture.image.row<std::byte>(y), colourBytes}, {to, pixelBytes()}, colourBytes, width);
    if (!picture.alpha) {
        return;
    }
    const Image& alpha = *picture.alpha;
    const int opaque = alpha.layout().maxValue;
    if (alpha.type() == layout().type && opaque == maxValue) {
        const std::size_t alphaBytes = sampleBytes(alpha.type());
        copyStrided({alpha.row<std::byte>(y), alphaBytes}, {to + colourBytes, pixelBytes()}, alphaBytes, width);
        return;
    }
    withSampleType(layout().type, [&]<class T>(T) {
        for (int x = 0; x < width; ++x) {
            const double share = alpha.sample(x, y, 0) / opaque;
            reinterpret_cast<T*>(to)[x * bands() + layout().channels] =
                sampleNearest<T>(share > 0 ? std::min(share, 1.0) * maxValue : 0);
        }
    });
}

void WriteJob::encodeBands(int rows, const BandEncoder& encode) const {
    const Region all = layout().bounds();
    const int bandRows = source != nullptr ? source->bandRows(layout(), rows) : rows;
    const auto bytesOf = [&](int count) { return rowBytes() * static_cast<std::size_t>(count); };
    Pool<std::vector<std::byte>> copies;
    const auto work = [&](std::size_t index, const Progress& part) {
        part.reach(0);
        const Region band = all.band(static_cast<int>(index), bandRows);
        std::vector<std::function<void()>> steps;
        const auto encodePieces = [&](std::span<const std::byte> samples) {
            for (int at = 0; at * rows < band.height; ++at) {
                const Region piece = band.band(at, rows);
                steps.push_back(encode(piece, samples.subspan(bytesOf(at * rows), bytesOf(piece.height))));
            }
        };
        if (source != nullptr) {
            std::function<void()> last = source->make(band, encodePieces);
            steps.push_back(std::move(last));
        } else if (picture.alpha) {
            const auto copy = copies.borrow();
            copy->resize(bytesOf(band.height));
            for (int y = 0; y < band.height; ++y) {
                copyRow(band.y + y, copy->data() + bytesOf(y));
            }
            encodePieces(*copy);
        } else {
            encodePieces(picture.image.bytes().subspan(bytesOf(band.y), bytesOf(band.height)));
        }
        return [steps = std::move(steps)] { std::ranges::for_each(steps, [](const auto& step) { step(); }); };
    };
    runInOrder(static_cast<std::size_t>(ceilDiv(all.height, bandRows)), workerCount(), work, progress, freeWorkers());
}

void WriteJob::forEachBand(int rows, const std::function<void(int, std::span<std::byte>)>& write) const {
    Pool<std::vector<std::byte>> copies;
    encodeBands(rows, [&](const Region& band, std::span<const std::byte> samples) {
        const auto copy = copies.borrow();
        copy->assign(samples.begin(), samples.end());
        return [&write, copy, index = band.y / rows] { write(index, *copy); };
    });
}

} // namespace pixelscope::io
