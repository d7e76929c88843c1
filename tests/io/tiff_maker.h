#pragma once

#include "core/image/image.h"

#include <QByteArray>

#include <functional>
#include <map>
#include <vector>

#include <tiffio.h>

namespace pixelscope::test {

/// A page for libtiff to write.
struct TiffRecipe {
    int width;
    int height;
    QByteArray rows;                        ///< as libtiff takes them, plane after plane
    std::map<std::uint32_t, int> tags = {}; ///< without any, it is 8-bit grey in one plain strip
    std::function<void(TIFF*)> adjust = {};
};

/// With the tags that such an image needs, besides `tags`.
TiffRecipe tiffRecipeOf(const Image& image, std::map<std::uint32_t, int> tags = {});

QByteArray tiffOf(const std::vector<TiffRecipe>& pages, const char* mode = "w");
QByteArray tiffOf(const TiffRecipe& page, const char* mode = "w");

/// A file that libtiff would not write: these tags, each one LONG, and `data` as its strip, at offset 8.
/// `texts` are further tags, of type ASCII.
QByteArray rawTiffOf(std::map<int, std::int64_t> tags, const QByteArray& data,
                     const std::map<int, QByteArray>& texts = {});

} // namespace pixelscope::test
