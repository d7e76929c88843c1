#include "tests/io/file_makers.h"

#include <algorithm>
#include <cstdio>

#include <jpeglib.h>
#include <webp/encode.h>
#include <zlib.h>

namespace pixelscope::test {

QByteArray hex(const char* digits) {
    return QByteArray::fromHex(digits);
}

QByteArray littleEndian(std::int64_t value, int count) {
    QByteArray bytes;
    for (; count > 0; --count, value >>= 8) {
        bytes += static_cast<char>(value);
    }
    return bytes;
}

QByteArray bigEndian(std::int64_t value, int count) {
    QByteArray bytes = littleEndian(value, count);
    std::ranges::reverse(bytes);
    return bytes;
}

QByteArray rawBytes(const Image& image) {
    return {image.row<char>(0), std::ssize(image.bytes())};
}

QByteArray exifWith(int orientation) {
    return hex("4d4d 002a 00000008 0001 0112 0003 00000001") + bigEndian(orientation, 2) + hex("0000 00000000");
}

QByteArray profileFor(int channels) {
    QByteArray profile = bigEndian(400, 4) + hex("00000000 02100000") + "mntr" + (channels == 1 ? "GRAY" : "RGB ") +
                         "XYZ " + QByteArray(12, 0) + "acsp" + QByteArray(28, 0) + hex("0000f6d6 00010000 0000d32d") +
                         QByteArray(52, 0);
    // libpng takes a profile that compresses to almost nothing for a broken one.
    while (profile.size() < 400) {
        profile += static_cast<char>(profile.size() * 37);
    }
    return profile;
}

QByteArray pngChunkOf(const char* type, const QByteArray& data) {
    const QByteArray body = type + data;
    const uLong check = crc32(0, reinterpret_cast<const Bytef*>(body.constData()), static_cast<uInt>(body.size()));
    return bigEndian(data.size(), 4) + body + bigEndian(static_cast<std::int64_t>(check), 4);
}

QByteArray PngRecipe::bytes() const {
    const QByteArray header = bigEndian(width, 4) + bigEndian(height, 4) + bigEndian(depth, 1) +
                              bigEndian(colourType, 1) + bigEndian(interlaced ? 1 : 0, 3);
    return hex("89504e470d0a1a0a") + pngChunkOf("IHDR", header) + before + pngChunkOf("IDAT", qCompress(rows).mid(4)) +
           after + pngChunkOf("IEND", {});
}

QByteArray jpegOf(int width, int components, const QByteArray& samples,
                  const std::function<void(jpeg_compress_struct*)>& adjust) {
    jpeg_compress_struct jpeg{};
    jpeg_error_mgr errors{};
    jpeg.err = jpeg_std_error(&errors);
    jpeg_create_compress(&jpeg);
    unsigned char* memory = nullptr;
    unsigned long size = 0;
    jpeg_mem_dest(&jpeg, &memory, &size);
    const qsizetype rowBytes = qsizetype{width} * components;
    jpeg.image_width = static_cast<JDIMENSION>(width);
    jpeg.image_height = static_cast<JDIMENSION>(samples.size() / rowBytes);
    jpeg.input_components = components;
    jpeg.in_color_space = components == 1 ? JCS_GRAYSCALE : components == 3 ? JCS_RGB : JCS_CMYK;
    jpeg_set_defaults(&jpeg);
    jpeg_set_quality(&jpeg, 100, TRUE);
    jpeg.comp_info[0].h_samp_factor = jpeg.comp_info[0].v_samp_factor = 1;
    if (adjust) {
        adjust(&jpeg);
    }
    jpeg_start_compress(&jpeg, TRUE);
    for (qsizetype at = 0; at < samples.size(); at += rowBytes) {
        QByteArray copy = samples.mid(at, rowBytes);
        auto* row = reinterpret_cast<JSAMPLE*>(copy.data());
        jpeg_write_scanlines(&jpeg, &row, 1);
    }
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    const std::unique_ptr<unsigned char, void (*)(void*)> owner(memory, std::free);
    return {reinterpret_cast<const char*>(memory), static_cast<qsizetype>(size)};
}

QByteArray withJpegSegment(QByteArray jpeg, int marker, const QByteArray& data) {
    return jpeg.insert(2, bigEndian(0xFF00 | marker, 2) + bigEndian(data.size() + 2, 2) + data);
}

QByteArray BmpRecipe::bytes() const {
    const int infoBytes = masks.isEmpty() ? 40 : 108;
    const QByteArray info = littleEndian(infoBytes, 4) + littleEndian(width, 4) + littleEndian(height, 4) +
                            littleEndian(1, 2) + littleEndian(bits, 2) + littleEndian(compression, 4) +
                            QByteArray(12, 0) + littleEndian(palette.size() / 4, 8) + masks;
    const qsizetype start = 14 + infoBytes + palette.size();
    return "BM" + littleEndian(start + rows.size(), 8) + littleEndian(start, 4) + info.leftJustified(infoBytes, 0) +
           palette + rows;
}

QByteArray gifFrame(const Region& region, const std::vector<int>& indices) {
    // With roots of seven bits a code is a byte, as long as the table is cleared before it grows.
    QByteArray blocks;
    for (const int index : indices) {
        blocks += hex("02 80") + static_cast<char>(index);
    }
    return ',' + littleEndian(region.x, 2) + littleEndian(region.y, 2) + littleEndian(region.width, 2) +
           littleEndian(region.height, 2) + hex("00 07") + blocks + hex("01 81 00");
}

QByteArray gifOf(int width, int height, const QByteArray& palette, const QByteArray& blocks) {
    return "GIF89a" + littleEndian(width, 2) + littleEndian(height, 2) + hex("81 00 00") + palette + blocks + ';';
}

QByteArray webpOf(int width, const QByteArray& rgba) {
    std::uint8_t* memory = nullptr;
    const std::size_t size = WebPEncodeLosslessRGBA(reinterpret_cast<const std::uint8_t*>(rgba.constData()), width,
                                                    static_cast<int>(rgba.size() / 4 / width), 4 * width, &memory);
    const std::unique_ptr<std::uint8_t, void (*)(void*)> owner(memory, WebPFree);
    return {reinterpret_cast<const char*>(memory), static_cast<qsizetype>(size)};
}

} // namespace pixelscope::test
