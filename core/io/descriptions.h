#pragma once

// The ways in which a TIFF file describes a stack: ImageJ's settings, OME-XML, and tifffile's shape.

#include "core/io/tags.h"

namespace pixelscope::io {

/// What the directories of a TIFF file show, and what a description must therefore agree with.
struct TiffContents {
    int pageCount = 0;
    std::uint64_t width = 0;
    std::uint64_t height = 0;
    std::uint64_t samplesPerPixel = 1;
    bool pagesAreAlike = true;
    std::vector<int> pageOfDirectory = {}; ///< for each one in the file's list; 0 for a preview or a mask
};

struct StackDescription {
    /// Takes axes that the description has given, unless they are not those of the file's pages.
    void setAxes(Axes described, const TiffContents& contents, const Message& source);
    void refuse(const Message& cause);

    std::optional<Axes> axes;
    Message notice; ///< why there are no axes
    std::optional<PixelSize> pixelSize;
    std::vector<Metadata> rest; ///< what else it holds
};

/// The place of each page, where the axes run in `order`, such as "ZCT", the fastest first. Empty for no such order.
std::vector<Position> placesInOrder(const Position& size, const QString& order);

/// Whether three sizes are positive and multiply to `count`.
bool spans(const Position& size, int count);

/// 0 if it does not say.
int imageJPlaneCount(const QString& description);

StackDescription readImageJ(const QString& description, const TiffDirectory& first, const TiffContents& contents);
StackDescription readOme(const QString& xml, const TiffContents& contents);
/// Says nothing for any other text, or for axes that are not among c, z and t.
StackDescription readShape(const QString& json, const TiffContents& contents);

// Of pages in the usual order.
QByteArray imageJDescriptionOf(const Axes& axes, const std::optional<PixelSize>& size);
/// The parts of imageJDataTag that label each page with its channel's name, in this machine's byte order.
QByteArrayList imageJLabelsOf(const Axes& axes);
/// `layout` counts alpha among its channels. The unit is one that metresIn knows.
QByteArray omeXmlOf(const Layout& layout, const Axes& axes, const std::optional<PixelSize>& size);

} // namespace pixelscope::io
