#include "ui/batch/batch_log.h"

#include "core/support/failure.h"

#include <QDir>

namespace pixelscope {
namespace {

Message problemOf(const QTemporaryFile& file) {
    return aboutFile(pathFromText(QDir::tempPath()), Message(file.errorString()));
}

} // namespace

void BatchLog::add(const BatchRow& row) {
    const std::scoped_lock lock(mutex_);
    csv_ += row.csv;
    if (row.unpaired) {
        unpaired_ << displayText(*row.unpaired);
    } else if (fileProblem_.isEmpty()) {
        const QByteArray text = results_.next(row.json);
        if (!(resultsFile_.isOpen() || resultsFile_.open()) || resultsFile_.write(text) != text.size() ||
            !resultsFile_.flush()) {
            fileProblem_ = problemOf(resultsFile_);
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
        fileProblem_ = problemOf(resultsFile_);
        throw InputError(fileProblem_);
    }
    text += results_.end({{"unpaired", unpaired_}});
    return text;
}

} // namespace pixelscope
