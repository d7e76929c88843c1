#pragma once

#include "core/report/json.h"
#include "ui/batch/batch_form.h"

#include <QJsonArray>
#include <QTemporaryFile>

#include <mutex>

namespace pixelscope {

/// A batch's CSV and JSON so far, for any thread. The JSON waits in a temporary file, because the counts of a thousand
/// 16-bit images would fill the memory.
class BatchLog {
public:
    explicit BatchLog(QByteArray csvHeader) : csv_(std::move(csvHeader)) {}

    void add(const BatchRow& row);
    QByteArray csv();
    /// Throws InputError if the temporary file has failed, which the batch itself outlives.
    QByteArray json();

private:
    std::mutex mutex_;
    QByteArray csv_;
    ResultsJson results_;
    QTemporaryFile resultsFile_;
    QJsonArray unpaired_;
    Message fileProblem_;
};

} // namespace pixelscope
