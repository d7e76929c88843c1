#pragma once

#include "ui/compare/timing_charts.h"

#include <QScrollArea>

namespace pixelscope {

/// Each device's output side by side: its verdict, checksum, preview, histogram, and where it differs.
class OutputCards : public QScrollArea {
    Q_OBJECT

public:
    OutputCards();

    void present(const ComparisonView& view);
};

} // namespace pixelscope
