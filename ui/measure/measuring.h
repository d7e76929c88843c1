#pragma once

#include "core/operations/measure/measure.h"
#include "ui/session/document.h"

/// What the Measure tab asks of worker threads.
namespace pixelscope {

/// The pages that share a position but for their channel, or all pages.
std::vector<int> pagesAt(const Source& source, bool wholeStack);

struct MeasuredTable {
    Table table;
    std::vector<std::size_t> shapeOfRow = {};
    Messages notices = {};
};

/// A row for each shape, page and colour.
MeasuredTable measureTable(Device& device, const Source& source, const std::vector<int>& pages, const Shapes& shapes,
                           const Progress& progress);

/// The same, as the command line reports it.
std::vector<Record> measureRecords(Device& device, const Source& source, const std::vector<int>& pages,
                                   const Shapes& shapes);

struct Curve {
    QString name;
    std::optional<std::uint32_t> colour; ///< without one, that of text
    QList<double> values = {};
};

struct Plot {
    QString across;
    QString upwards;
    QList<double> places = {};
    std::vector<Curve> curves = {};

    Table table() const;
};

/// A curve for each colour, or for each channel that the document shows.
Plot lineProfile(Device& device, const Document& document, const Shape& line, const Progress& progress);
Plot meanAlong(Device& device, const Document& document, const Shape& area, Axis axis, const Progress& progress);

} // namespace pixelscope
