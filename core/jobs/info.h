#pragma once

#include "core/io/image_file.h"
#include "core/support/report.h"

namespace pixelscope {

/// For people: a title and a value a row, without headings, and without the rows that would say nothing.
Table infoTable(const Layout& layout, const Axes& axes, const FileFacts& facts,
                const std::optional<double>& nodata = {});

/// The members of a result of `info`, but for the file's name.
QJsonObject infoFields(const ImageFile& file);
QStringList infoColumns();

} // namespace pixelscope
