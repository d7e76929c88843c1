#include "tests/io/tiff_maker.h"

#include "tests/io/file_makers.h"
#include "tests/io/opening.h"

namespace pixelscope::test {
namespace {

void requireWritten(bool succeeded) {
    if (!succeeded) {
        throw std::logic_error("libtiff refuses the recipe");
    }
}

void writeRecipeTiles(TIFF* tiff, const TiffRecipe& page, int planes) {
    const int side = page.tags.at(TIFFTAG_TILEWIDTH);
    const qsizetype rowBytes = TIFFScanlineSize(tiff);
    const qsizetype tileRowBytes = TIFFTileRowSize(tiff);
    std::uint32_t index = 0;
    for (int plane = 0; plane < planes; ++plane) {
        for (int top = 0; top < page.height; top += side) {
            for (qsizetype left = 0; left < rowBytes; left += tileRowBytes) {
                QByteArray tile;
                for (int y = top; y < top + side; ++y) {
                    const qsizetype start = (plane * page.height + y) * rowBytes + left;
                    tile += page.rows.mid(start, tileRowBytes).leftJustified(tileRowBytes, 0);
                }
                requireWritten(TIFFWriteEncodedTile(tiff, index++, tile.data(), tile.size()) > 0);
            }
        }
    }
}

void writeRecipe(TIFF* tiff, TiffRecipe page) {
    page.tags.insert({{TIFFTAG_IMAGEWIDTH, page.width},
                      {TIFFTAG_IMAGELENGTH, page.height},
                      {TIFFTAG_BITSPERSAMPLE, 8},
                      {TIFFTAG_SAMPLESPERPIXEL, 1},
                      {TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK},
                      {TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG}});
    const bool tiled = page.tags.contains(TIFFTAG_TILEWIDTH);
    page.tags.emplace(tiled ? TIFFTAG_TILELENGTH : TIFFTAG_ROWSPERSTRIP,
                      tiled ? page.tags[TIFFTAG_TILEWIDTH] : page.height);
    for (const auto& [tag, value] : page.tags) {
        requireWritten(TIFFSetField(tiff, tag, value) != 0);
    }
    if (page.adjust) {
        page.adjust(tiff);
    }
    const int planes =
        page.tags[TIFFTAG_PLANARCONFIG] == PLANARCONFIG_SEPARATE ? page.tags[TIFFTAG_SAMPLESPERPIXEL] : 1;
    if (tiled) {
        writeRecipeTiles(tiff, page, planes);
    } else {
        const int stripRows = page.tags[TIFFTAG_ROWSPERSTRIP];
        char* next = page.rows.data();
        for (std::uint32_t strip = 0; strip < TIFFNumberOfStrips(tiff); ++strip) {
            const int top = static_cast<int>(strip) % ceilDiv(page.height, stripRows) * stripRows;
            const tmsize_t size =
                TIFFVStripSize(tiff, static_cast<std::uint32_t>(std::min(stripRows, page.height - top)));
            requireWritten(size <= page.rows.end() - next && TIFFWriteEncodedStrip(tiff, strip, next, size) > 0);
            next += size;
        }
    }
    requireWritten(TIFFWriteDirectory(tiff) != 0);
}

} // namespace

TiffRecipe tiffRecipeOf(const Image& image, std::map<std::uint32_t, int> tags) {
    tags.insert({{TIFFTAG_BITSPERSAMPLE, static_cast<int>(8 * sampleBytes(image.type()))},
                 {TIFFTAG_SAMPLESPERPIXEL, image.channels()},
                 {TIFFTAG_SAMPLEFORMAT, image.type() == SampleType::F32 ? SAMPLEFORMAT_IEEEFP : SAMPLEFORMAT_UINT},
                 {TIFFTAG_PHOTOMETRIC, image.channels() == 3 ? PHOTOMETRIC_RGB : PHOTOMETRIC_MINISBLACK}});
    QByteArray rows = rawBytes(image);
    if (tags.contains(TIFFTAG_PLANARCONFIG) && tags[TIFFTAG_PLANARCONFIG] == PLANARCONFIG_SEPARATE) {
        const auto size = static_cast<qsizetype>(sampleBytes(image.type()));
        QByteArray planes;
        for (int plane = 0; plane < image.channels(); ++plane) {
            for (qsizetype at = plane * size; at < rows.size(); at += image.channels() * size) {
                planes.append(rows.constData() + at, size);
            }
        }
        rows = planes;
    }
    return {image.width(), image.height(), rows, tags};
}

QByteArray tiffOf(const std::vector<TiffRecipe>& pages, const char* mode) {
    const Folder folder;
    std::unique_ptr<TIFF, decltype(&TIFFClose)> tiff(TIFFOpen((folder / "made").string().c_str(), mode), TIFFClose);
    for (const TiffRecipe& page : pages) {
        writeRecipe(tiff.get(), page);
    }
    tiff.reset();
    return contentOf(folder / "made");
}

QByteArray tiffOf(const TiffRecipe& page, const char* mode) {
    return tiffOf(std::vector{page}, mode);
}

QByteArray rawTiffOf(std::map<int, std::int64_t> tags, const QByteArray& data, const std::map<int, QByteArray>& texts) {
    tags.insert({{TIFFTAG_BITSPERSAMPLE, 8},
                 {TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK},
                 {TIFFTAG_STRIPOFFSETS, 8},
                 {TIFFTAG_STRIPBYTECOUNTS, data.size()}});
    QByteArray body = data;
    std::map<int, QByteArray> entries;
    for (const auto& [tag, value] : tags) {
        entries[tag] = hex("0400 01000000") + littleEndian(value, 4);
    }
    for (const auto& [tag, text] : texts) {
        entries[tag] = hex("0200") + littleEndian(text.size() + 1, 4) +
                       (text.size() < 4 ? text.leftJustified(4, 0) : littleEndian(8 + body.size(), 4));
        body += text + '\0';
    }
    QByteArray file = hex("49492a00") + littleEndian(8 + body.size(), 4) + body + littleEndian(std::ssize(entries), 2);
    for (const auto& [tag, entry] : entries) {
        file += littleEndian(tag, 2) + entry;
    }
    return file + littleEndian(0, 4);
}

} // namespace pixelscope::test
