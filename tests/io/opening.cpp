#include "tests/io/opening.h"

#include <cstring>
#include <fstream>

namespace pixelscope::test {

Opened opened(const Path& path, int page) {
    ImageFile file(path, page);
    const Picture picture = file.read();
    const Image& image = picture.image;
    [&] {
        QVERIFY(file.layout() == image.layout());
        QCOMPARE(scannedDigest(file, image.bounds()), pixelDigest(image, image.bounds()));
    }();
    return {picture, english(file.notices()).join(u'\n'), file.pageCount()};
}

Opened opened(const QByteArray& bytes, int page) {
    return opened(Folder().write(bytes), page);
}

QString refusalOf(const Path& path, int page) {
    QString reading = inputErrorOf([&] { ImageFile(path, page).read(); });
    const QString scanning = inputErrorOf([&] {
        ImageFile file(path, page);
        file.scan(file.layout().bounds(), [](const Image&, const Region&) {});
    });
    [&] {
        QCOMPARE(scanning.isEmpty(), reading.isEmpty());
        QVERIFY(reading.isEmpty() || (reading.contains(displayText(path)) && scanning.contains(displayText(path))));
    }();
    return reading;
}

QString refusalOf(const QByteArray& bytes, int page) {
    return refusalOf(Folder().write(bytes), page);
}

std::size_t pixelDigest(const Image& image, const Region& region) {
    const std::size_t pixelBytes = image.layout().pixelBytes();
    std::size_t digest = 0;
    for (int y = region.y; y < region.bottom(); ++y) {
        const std::byte* pixel = image.row<std::byte>(y) + static_cast<std::size_t>(region.x) * pixelBytes;
        for (int x = 0; x < region.width; ++x, pixel += pixelBytes) {
            digest += qHashBits(pixel, pixelBytes, 1);
        }
    }
    return digest;
}

std::size_t scannedDigest(ImageFile& file, const Region& region) {
    std::size_t digest = 0;
    file.scan(region, [&](const Image& band, const Region& part) { digest += pixelDigest(band, part); });
    return digest;
}

QByteArray savedBytes(const Picture& picture, const std::string& extension, const SaveOptions& options) {
    const Folder folder;
    savePicture(picture, folder / ("saved." + extension), options);
    return contentOf(folder / ("saved." + extension));
}

bool areAlike(const std::optional<PixelSize>& actual, const std::optional<PixelSize>& expected, double tolerance) {
    if (!actual || !expected) {
        return actual == expected;
    }
    const auto isNear = [&](double a, double b) { return std::abs(a - b) <= tolerance * b; };
    return actual->unit == expected->unit && isNear(actual->x, expected->x) && isNear(actual->y, expected->y) &&
           isNear(actual->z.value_or(0), expected->z.value_or(0));
}

Image largeNoise(const Layout& layout) {
    std::mt19937_64 random(layout.bytes());
    Canvas canvas(layout);
    const std::span bytes = canvas.bytes();
    for (std::size_t at = 0; at < bytes.size(); at += sizeof(std::uint64_t)) {
        const std::uint64_t value = random();
        std::memcpy(&bytes[at], &value, std::min(sizeof value, bytes.size() - at));
    }
    return canvas.image();
}

} // namespace pixelscope::test
