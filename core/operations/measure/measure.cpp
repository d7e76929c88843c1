#include "core/operations/measure/measure.h"

#include "core/operations/measure/coverage.h"

#include <cstring>

namespace pixelscope {
namespace {

/// The pixels of the runs, one after the other, in rows of any length. The last row may not be full.
Image packedRuns(const Image& image, const std::vector<Region>& runs, std::int64_t pixels) {
    constexpr std::int64_t longestRow = 1 << 16;
    const std::int64_t width = std::min(pixels, longestRow);
    Canvas packed(image.layout().resized(static_cast<int>(width), static_cast<int>(ceilDiv(pixels, width))));
    const std::size_t pixelBytes = image.layout().pixelBytes();
    std::span<std::byte> rest = packed.bytes();
    for (const Region& run : runs) {
        const std::size_t bytes = static_cast<std::size_t>(run.width) * pixelBytes;
        std::memcpy(rest.data(), image.row<std::byte>(run.y) + static_cast<std::size_t>(run.x) * pixelBytes, bytes);
        rest = rest.subspan(bytes);
    }
    std::ranges::fill(rest, std::byte{0});
    return packed.image();
}

Histogram histogramOfRuns(Device& device, const Picture& picture, const std::vector<Region>& runs, std::int64_t pixels,
                          const Progress& progress) {
    picture.image.fetch(progress.part(0, 0));
    const Image packed = packedRuns(picture.image, runs, pixels);
    const auto fullRows = static_cast<int>(pixels / packed.width());
    const PixelSource source = [&](const Region&, const PixelVisitor& visit, const Progress& pass) {
        visit(packed, {0, 0, packed.width(), fullRows}, pass);
        if (fullRows < packed.height()) {
            visit(packed, {0, fullRows, static_cast<int>(pixels % packed.width()), 1}, pass.part(1, 1));
        }
    };
    return computeHistogram(device, packed.layout(), source, {.nodata = picture.nodata, .ofBands = picture.ofBands},
                            progress);
}

/// Returns whether the area leaves the image.
bool measureArea(Device& device, const Picture& picture, Measurement& measured, const Progress& progress) {
    const Image& image = picture.image;
    const Region around = pixelsAround(measured.shape);
    const Region inside = around.intersected(image.bounds());
    const std::vector<Region> runs = coveredRuns(measured.shape, image.bounds());
    for (const Region& run : runs) {
        measured.area += run.width;
    }
    if (const std::optional<PixelSize>& size = picture.pixelSize) {
        measured.areaCalibrated = static_cast<double>(measured.area) * size->x * size->y;
    }
    if (measured.area == 0) {
        measured.channels.assign(static_cast<std::size_t>(image.channels()), {0, NAN, NAN, NAN, NAN, NAN, NAN});
        return false;
    }
    // A rectangle is counted where it lies, unless that takes a copy of a much larger image.
    const bool copiesImage = picture.ofBands || (device.info().isOpenCl() && image.isOnHost());
    const bool inPlace =
        measured.area == inside.pixels() && (!copiesImage || 4 * measured.area > image.bounds().pixels());
    const Histogram histogram =
        inPlace ? computeHistogram(device, image,
                                   {.region = inside, .nodata = picture.nodata, .ofBands = picture.ofBands}, progress)
                : histogramOfRuns(device, picture, runs, measured.area, progress);
    std::ranges::transform(histogram.channels, std::back_inserter(measured.channels), &ChannelHistogram::statistics);
    return inside != around;
}

/// `at` counts from the centre of the first pixel. A sample without weight takes no part, whatever it holds.
double bilinearSample(const Picture& picture, QPointF at, int channel) {
    const Image& image = picture.image;
    const auto between = [](double place, int size, const auto& sampleAt) {
        const double inside = std::clamp<double>(place, 0, size - 1);
        const auto before = static_cast<int>(inside);
        const double share = inside - before;
        const double first = sampleAt(before);
        return share == 0 ? first : first + (sampleAt(before + 1) - first) * share;
    };
    return between(at.y(), image.height(), [&](int y) {
        return between(at.x(), image.width(), [&](int x) {
            return withSampleType(image.type(), [&]<class T>(T) {
                const T sample = image.row<T>(y)[x * image.channels() + channel];
                return isNodata(sample, picture.nodata) ? double{NAN} : static_cast<double>(sample);
            });
        });
    });
}

/// Returns whether the line leaves the image.
bool measureLine(const Picture& picture, Measurement& measured, const Progress& progress) {
    const Image& image = picture.image;
    const QPointF start = measured.shape.points.front();
    const QPointF way = measured.shape.points.back() - start;
    measured.length = std::hypot(way.x(), way.y());
    if (const std::optional<PixelSize>& size = picture.pixelSize) {
        measured.lengthCalibrated = std::hypot(way.x() * size->x, way.y() * size->y);
    }
    image.fetch(progress);
    measured.values.resize(static_cast<std::size_t>(image.channels()));
    const auto steps = static_cast<int>(std::lround(measured.length));
    bool leaves = false;
    for (int step = 0; step <= steps; ++step) {
        const QPointF at = start + way * step / std::max(1, steps);
        const bool outside = at.x() < 0 || at.y() < 0 || at.x() > image.width() || at.y() > image.height();
        leaves |= outside;
        for (int channel = 0; std::vector<double> & values : measured.values) {
            values.push_back(outside ? NAN : bilinearSample(picture, at - QPointF(0.5, 0.5), channel++));
        }
    }
    return leaves;
}

} // namespace

Measurement measureShape(Device& device, const Picture& picture, const Shape& shape, const Progress& progress) {
    Measurement measured{shape};
    const bool isLine = shape.kind == Shape::Kind::Line;
    const bool leaves =
        isLine ? measureLine(picture, measured, progress) : measureArea(device, picture, measured, progress);
    const QString name = shape.name.isEmpty() ? nameOf(shape.kind) + (u' ' + shapeText(shape)) : shape.name;
    if (leaves) {
        measured.notices << Tr::bilingual("“%1” reaches beyond the image, and has values only inside it.").arg(name);
    } else if (!isLine && measured.area == 0) {
        measured.notices << Tr::bilingual("“%1” holds no pixel of the image.").arg(name);
    }
    return measured;
}

} // namespace pixelscope
