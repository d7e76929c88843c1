#include "core/devices/driver_process.h"

#include "core/support/error.h"
#include "core/support/message.h"

#include <QDateTime>
#include <QJsonDocument>
#include <QSaveFile>
#include <QStandardPaths>

#include <cmath>
#include <cstring>

namespace pixelscope {
namespace {

Message describeFailure(const QString& device, const DriverFailure& failure) {
    const QString lastLine = failure.evidence.isEmpty() ? QString() : u' ' + failure.evidence.section(u'\n', -1);
    switch (failure.ending) {
    case Ending::Signalled:
        return (isInterruption(failure.number) ? Tr::bilingual("The driver of %1 was ended from outside (%2).")
                                               : Tr::bilingual("The driver of %1 crashed (%2)."))
                   .arg(device, signalName(failure.number)) +
               lastLine;
    case Ending::Exited:
        return Tr::bilingual("The driver of %1 quit with status %2.").arg(device, failure.number) + lastLine;
    case Ending::Hung:
        return Tr::bilingual("%1 has stopped answering.").arg(device);
    case Ending::NotStarted:
        return Tr::bilingual("%1 cannot be used: %2")
                   .arg(device, Tr::bilingual("Pixelscope cannot start the process in which it runs drivers.")) +
               lastLine;
    default:
        return failure.fault == protocol::Fault::DeviceGone
                   ? Tr::bilingual("%1 is no longer there.").arg(device)
                   : Tr::bilingual("%1 failed: %2").arg(device, failure.evidence);
    }
}

} // namespace

DriverError::DriverError(const QString& deviceLabel, DriverFailure failure)
    : DeviceError(describeFailure(deviceLabel, failure)), failure_(std::move(failure)) {}

Milliseconds listingDeadline() {
    const double seconds = qgetenv("PIXELSCOPE_DRIVER_TIMEOUT").toDouble();
    return std::chrono::duration<double>(seconds > 0 ? std::min(seconds, 86400.0) : 10);
}

Milliseconds workDeadline(const DeviceInfo& device) {
    // A simulator is thousands of times slower than any device.
    return listingDeadline() * (device.simulator ? 3000 : 3);
}

QDir cacheFolder(const QString& name) {
    return {QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/pixelscope/" + name};
}

bool saveInCache(const QString& path, const QByteArray& bytes, qsizetype kept) {
    const QFileInfo info(path);
    QDir folder = info.dir();
    QSaveFile file(path);
    // On a full disk, QSaveFile would commit as much as had room.
    const bool saved = folder.mkpath(".") && file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() &&
                       file.flush() && file.commit();
    for (const QString& old : folder.entryList({"*." + info.suffix() + u'*'}, QDir::Files, QDir::Time).mid(kept)) {
        folder.remove(old);
    }
    return saved;
}

QByteArray lastChangeOfDevices() {
    QFile file(cacheFolder("opencl").filePath("last-change"));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void noteChangeOfDevices() {
    if (QFile file(cacheFolder("opencl").filePath("last-change")); file.open(QIODevice::WriteOnly)) {
        file.write(QByteArray::number(QDateTime::currentMSecsSinceEpoch()));
    }
}

DriverProcess::DriverProcess(QString deviceLabel, Milliseconds deadline, Milliseconds spinTime,
                             std::vector<Path> wrapper)
    : deviceLabel_(std::move(deviceLabel)), deadline_(deadline), spinTime_(spinTime) {
    const Path program =
        pathFromText(QDir::cleanPath(QCoreApplication::applicationDirPath() + u'/' + PIXELSCOPE_DRIVER_PROGRAM));
    try {
        wrapper.insert(wrapper.end(), {program, PIXELSCOPE_VERSION});
        child_ = startProcess(wrapper);
    } catch (const std::system_error& error) {
        throw DriverError(deviceLabel_, {.ending = Ending::NotStarted,
                                         .evidence = aboutFile(program, systemMessage(error.code())).english()});
    }
}

void DriverProcess::add(const protocol::Command& command, const QByteArray& bytes) {
    const qsizetype size = bytes.size();
    request_.append(reinterpret_cast<const char*>(&command), sizeof command);
    request_.append(reinterpret_cast<const char*>(&size), sizeof size).append(bytes);
}

void DriverProcess::add(const protocol::MapMemory& command, SystemHandle handle) {
    add(command);
    handles_.push_back(handle);
}

void DriverProcess::send() {
    if (!request_.isEmpty()) {
        child_->socket().send(std::exchange(request_, {}), std::exchange(handles_, {}));
        ++due_;
        sinceRequest_ = {};
    }
}

void DriverProcess::accept(const QByteArray& message) {
    --due_;
    if (std::exchange(started_, true)) {
        std::memcpy(static_cast<void*>(&reply_), message.constData(), sizeof reply_);
        answer_ = message.sliced(sizeof reply_);
        times_ = times_ + reply_.times;
        if (reply_.fault != protocol::Fault::None) {
            throw DriverError(deviceLabel_, {.fault = reply_.fault, .evidence = QString::fromUtf8(answer_)});
        }
    }
}

void DriverProcess::await(const Progress& progress) {
    for (bool first = true; due_ > 0; first = false) {
        // In this order, so that what was said just before the end is not missed.
        const std::optional<ProcessEnd> end = first ? std::nullopt : child_->end();
        MessageSocket& socket = child_->socket();
        if (const auto message = first ? socket.spinFor(spinTime_) : socket.receive(pollInterval)) {
            accept(*message);
            continue;
        }
        const QString lastWords = QString::fromUtf8(child_->lastOutput()).trimmed();
        if (end || sinceRequest_.elapsed() > deadline_) {
            const Ending ending = !end ? Ending::Hung : end->signalled ? Ending::Signalled : Ending::Exited;
            throw DriverError(deviceLabel_,
                              {.ending = started_ ? ending : Ending::NotStarted,
                               .number = end ? end->number : static_cast<int>(std::ceil(deadline_.count() / 1000)),
                               .evidence = lastWords});
        }
        progress.reach(0);
    }
}

void DriverProcess::complete(const Progress& progress) {
    send();
    await(progress);
}

bool DriverProcess::isBusy() {
    if (const auto message = due_ > 0 ? child_->socket().receive({}) : std::nullopt) {
        accept(*message);
    }
    return due_ > 0;
}

void DriverProcess::loadLoader(const Progress& progress) {
    add(protocol::LoadLoader{});
    complete(progress);
}

std::vector<PlatformInfo> DriverProcess::listPlatforms(const Route& route, const Progress& progress) {
    add(protocol::ListPlatforms{}, QJsonDocument(toJson(route)).toJson());
    complete(progress);
    return platformsFromJson(QJsonDocument::fromJson(answer_).array());
}

} // namespace pixelscope
