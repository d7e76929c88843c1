#include "core/io/read_formats.h"

#include "core/io/file_fault.h"
#include "core/support/tr.h"

#include <QRegularExpression>

namespace pixelscope::io {
namespace {

struct ReadFormat {
    const char* name;
    const char* signature; ///< a regular expression for the first bytes
    std::unique_ptr<Decoder> (*open)(const ByteSource&, int) = nullptr;
    const char* extensions = "";
};

/// The first match counts. Formats without a decoder are here to be named in the refusal.
constexpr ReadFormat readFormats[] = {
    {"PNG", R"(\x89PNG)", openPng, "png apng"},
    {"JPEG", R"(\xFF\xD8\xFF)", openJpeg, "jpg jpeg jpe jfif mpo"},
    {"Canon RAW (CR2)", R"(II\*\x00.{4}CR\x02)"},
    {"TIFF", R"(II[*+]\x00|MM\x00[*+])", openTiff, "tif tiff btf"},
    {"PNM", R"(P[1-6][\s#])", openPnm, "pnm pbm pgm ppm"},
    {"BMP", R"(BM.{12}[\x0C-\x7C]\x00\x00\x00)", openBmp, "bmp"},
    {"GIF", R"(GIF8[79]a)", openGif, "gif"},
    {"WebP", R"(RIFF.{4}WEBP)", openWebp, "webp"},
    {"AVIF", R"(.{4}ftyp(.{4}){0,6}avi[fs])"},
    {"HEIC", R"(.{4}ftyp(he[iv][cxms]|mif1|msf1))"},
    {"Canon RAW (CR3)", R"(.{4}ftypcrx )"},
    {"Canon RAW (CRW)", R"(II.{4}HEAPCCDR)"},
    {"Fujifilm RAW (RAF)", R"(FUJIFILMCCD-RAW)"},
    {"Minolta RAW (MRW)", R"(\x00MRM)"},
    {"Olympus RAW (ORF)", R"(IIR[OS]|MMOR)"},
    {"Panasonic RAW (RW2)", R"(IIU\x00)"},
    {"Sigma RAW (X3F)", R"(FOVb)"},
    {"OpenEXR", R"(v/1\x01)"},
    {"JPEG XL", R"(\xFF\x0A|\x00\x00\x00\x0CJXL )"},
    {"JPEG 2000", R"(\xFF\x4F\xFF\x51|\x00\x00\x00\x0CjP  )"},
    {"JPEG XR", R"(II\xBC)"},
    {"Photoshop (PSD)", R"(8BPS)"},
    {"GIMP (XCF)", R"(gimp xcf)"},
    {"Radiance HDR", R"(#\?(RADIANCE|RGBE))"},
    {"PAM", R"(P7\s)"},
    {"PFM", R"(P[Ff]\s)"},
    {"QOI", R"(qoif)"},
    {"DDS", R"(DDS \x7C)"},
    {"FITS", R"(SIMPLE  =)"},
    {"DICOM", R"(.{128}DICM)"},
    {"Zeiss CZI", R"(ZISRAWFILE)"},
    {"Nikon ND2", R"(\xDA\xCE\xBE\x0A)"},
    {"PDF", R"(%PDF-)"},
    {"SVG", R"((<\?xml.*)?<svg)"},
};

const ReadFormat& formatOf(const ByteSource& source) {
    if (source.size() == 0) {
        throw FileFault(Tr::bilingual("The file is empty."));
    }
    constexpr std::uint64_t signatureBytes = 256;
    const QString start = QString::fromLatin1(source.bytes(0, std::min(source.size(), signatureBytes)));
    for (const ReadFormat& format : readFormats) {
        const QRegularExpression signature(QStringLiteral(R"((*NO_JIT)(?s)\A(%1))").arg(format.signature));
        if (signature.match(start).hasMatch()) {
            return format;
        }
    }
    throw FileFault(Tr::bilingual("It is not an image in a known format."));
}

} // namespace

std::unique_ptr<Decoder> openDecoder(const ByteSource& source, int page) {
    const ReadFormat& format = formatOf(source);
    if (format.open == nullptr) {
        throw unreadFormatFault(Message(format.name));
    }
    std::unique_ptr<Decoder> decoder = format.open(source, page);
    requirePage(page, decoder->header().pageCount);
    return decoder;
}

QStringList decodedExtensions() {
    QStringList extensions;
    for (const ReadFormat& format : readFormats) {
        extensions += QString(format.extensions).split(u' ', Qt::SkipEmptyParts);
    }
    return extensions;
}

} // namespace pixelscope::io
