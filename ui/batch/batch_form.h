#pragma once

#include "core/support/path_text.h"
#include "core/support/progress.h"
#include "ui/session/lane.h"

#include <QJsonObject>
#include <QWidget>

namespace pixelscope {

/// One file's result, in every form that it may be wanted in.
struct BatchRow {
    QStringList cells;
    QByteArray csv;
    QJsonObject json;
    bool amiss = false;
    std::optional<Path> unpaired = {}; ///< a file without a partner, which JSON lists in place of a result
};

/// The options of one operation over a folder, and the work that they stand for.
class BatchForm : public QWidget {
public:
    using Deliver = std::function<void(const BatchRow&)>;
    /// For another thread, so it holds values only.
    using Work = std::function<void(Lane& lane, const Deliver& deliver, const Progress& progress)>;

    virtual QString title() const = 0;
    virtual QStringList headings() const = 0;
    virtual QByteArray csvHeader() const = 0;
    virtual Work workOn(const Path& folder) const = 0;
};

} // namespace pixelscope
