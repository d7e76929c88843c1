#pragma once

#include <QStringList>

#include <vector>

namespace pixelscope {

/// For people: rows of translated, formatted cells, the first row being the headings.
using Table = std::vector<QStringList>;

/// Columns aligned with spaces.
QString alignedText(const Table& table);

/// With control characters replaced, so that a file's name cannot steer a terminal.
QString printable(QString text);

} // namespace pixelscope
