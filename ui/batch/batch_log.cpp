#include "ui/batch/batch_log.h"

#include "core/support/failure.h"
#include "ui/session/exporting.h"

namespace pixelscope {

void BatchLog::add(const BatchRow& row) {
    const std::scoped_lock lock(mutex_);
    csv_ += row.csv;
    if (row.unpaired) {
        unpaired_ << displayText(*row.unpaired);
    } else if (fileProblem_.isEmpty()) {
        try {
            appendTo(resultsFile_, results_.next(row.json));
        } catch (const InputError& error) {
            fileProblem_ = error.message();
        }
    }
}

QByteArray BatchLog::csv() {
    const std::scoped_lock lock(mutex_);
    return csv_;
}

QByteArray BatchLog::json() {
    const std::scoped_lock lock(mutex_);
    if (!fileProblem_.isEmpty()) {
        throw InputError(fileProblem_);
    }
    // Reading it all also returns to the end, where the next result goes.
    QByteArray text = resultsFile_.isOpen() && resultsFile_.reset() ? resultsFile_.readAll() : QByteArray();
    if (text.size() != resultsFile_.size()) {
        fileProblem_ = aboutFile(pathFromText(resultsFile_.fileName()), Message(resultsFile_.errorString()));
        throw InputError(fileProblem_);
    }
    text += results_.end({{"unpaired", unpaired_}});
    return text;
}

} // namespace pixelscope
