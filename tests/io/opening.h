#pragma once

#include "core/io/image_file.h"
#include "core/io/save.h"
#include "tests/support/folder.h"
#include "tests/support/images.h"
#include "tests/support/suite.h"

/// Checks that a text holds a phrase, and shows the text where it does not.
#define VERIFY_MENTIONS(text, phrase)                                                                                  \
    do {                                                                                                               \
        const QString& shown = (text);                                                                                 \
        QVERIFY2(shown.contains(phrase), qPrintable('"' + shown + '"'));                                               \
    } while (false)

namespace pixelscope::test {

using Samples = std::vector<double>;

inline bool areClose(const Samples& actual, const Samples& expected, double tolerance) {
    return std::ranges::equal(actual, expected, [=](double a, double b) { return std::abs(a - b) <= tolerance; });
}

struct Opened : Picture {
    QString notices;
    int pageCount;

    Samples samples() const { return samplesOf(image); }
    QString metadataNames() const { return english(metadata).join(", "); }
    Samples alphas() const { return alpha ? samplesOf(*alpha) : Samples(); }
};

/// Reads a page, and fails the test unless scanning it gives the same pixels.
Opened opened(const Path& path, int page = 1);
Opened opened(const QByteArray& bytes, int page = 1);

/// Why a page is refused. Fails the test unless reading and scanning agree, and a refusal names the file.
QString refusalOf(const Path& path, int page = 1);
QString refusalOf(const QByteArray& bytes, int page = 1);

/// Digests of pixels that do not depend on their order.
std::size_t pixelDigest(const Image& image, const Region& region);
std::size_t scannedDigest(ImageFile& file, const Region& region);

QByteArray savedBytes(const Picture& picture, const std::string& extension, const SaveOptions& options = {});

/// Equal units, and lengths that differ by no more than the share `tolerance`.
bool areAlike(const std::optional<PixelSize>& actual, const std::optional<PixelSize>& expected,
              double tolerance = 1e-12);

/// Noise, made quickly enough for images of several bands. Integers only, over the full scale.
Image largeNoise(const Layout& layout);

} // namespace pixelscope::test
