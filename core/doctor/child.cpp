#include "core/doctor/child.h"

#include "core/doctor/patience.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QProcess>

#include <cmath>

namespace pixelscope::doctor {
namespace {

/// A child that is stuck in the kernel outlives even SIGKILL, and ~QProcess would wait for it.
struct EndOrAbandon {
    void operator()(QProcess* child) const {
        child->kill();
        if (child->state() == QProcess::NotRunning || child->waitForFinished(500)) {
            delete child;
        }
    }
};

std::optional<ProbeOutcome> answerIn(const QByteArray& output) {
    const qsizetype mark = output.lastIndexOf(answerMark);
    if (mark < 0) {
        return std::nullopt;
    }
    const qsizetype start = mark + QByteArrayView(answerMark).size();
    const QJsonDocument answer = QJsonDocument::fromJson(output.mid(start, output.indexOf('\n', start) - start));
    return answer.isObject() ? std::optional(outcomeFromJson(answer.object())) : std::nullopt;
}

} // namespace

ProbeOutcome askChild(const QJsonObject& request, Milliseconds deadline, const Progress& progress) {
    const std::unique_ptr<QProcess, EndOrAbandon> child(new QProcess);
    child->setStandardInputFile(QProcess::nullDevice());
    child->start(QCoreApplication::applicationFilePath(),
                 {probeOption, QString::fromUtf8(QJsonDocument(request).toJson(QJsonDocument::Compact))});
    if (!child->waitForStarted()) {
        return {.ending = Ending::NotStarted, .evidence = child->errorString()};
    }

    // Only the ends are kept, against a driver that never stops printing.
    QByteArray output;
    QByteArray errors;
    bool started = false;
    for (Patience patience(deadline);;) {
        child->waitForReadyRead(Patience::pollInterval.count());
        output += child->readAllStandardOutput();
        started = started || output.contains(startedMark);
        output = output.right(4 << 20);
        errors = (errors + child->readAllStandardError()).right(2000);
        if (const auto answer = answerIn(output)) {
            return *answer;
        }
        const QString lastWords = QString::fromUtf8(errors).trimmed();
        if (child->state() == QProcess::NotRunning) {
            const Ending ending = child->exitStatus() == QProcess::CrashExit ? Ending::Signalled : Ending::Exited;
            return {
                .ending = started ? ending : Ending::NotStarted, .number = child->exitCode(), .evidence = lastWords};
        }
        if (patience.exhausted()) {
            const auto seconds = static_cast<int>(std::ceil(deadline.count() / 1000));
            return {.ending = started ? Ending::Hung : Ending::NotStarted, .number = seconds, .evidence = lastWords};
        }
        progress.reach(0);
    }
}

} // namespace pixelscope::doctor
