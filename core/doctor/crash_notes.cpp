#include "core/doctor/crash_notes.h"

#include "core/doctor/verdicts.h"

#include <QJsonDocument>

namespace pixelscope::doctor {
namespace {

QString untoldCrashFile() {
    return verdictFolder().filePath("last-crash");
}

QString avoidanceFile(const QByteArray& driver) {
    return verdictFolder().filePath(digestOf(driver) + ".crash");
}

} // namespace

CrashNote prepareCrashNote(const DeviceInfo& device, const QByteArray& driver) {
    verdictFolder().mkpath(".");
    return {
        QJsonDocument({{"id", device.id}, {"label", device.label()}}).toJson().toStdString(),
        {QFile::encodeName(avoidanceFile(driver)).toStdString(), QFile::encodeName(untoldCrashFile()).toStdString()}};
}

bool hasCrashNote(const QByteArray& driver) {
    return QFile::exists(avoidanceFile(driver));
}

void removeCrashNote(const QByteArray& driver) {
    QFile::remove(avoidanceFile(driver));
}

std::optional<DriverCrash> takeLastDriverCrash() {
    QFile file(untoldCrashFile());
    if (!file.open(QIODevice::ReadOnly)) {
        return std::nullopt;
    }
    const QJsonObject note = QJsonDocument::fromJson(file.readAll()).object();
    // Of two programs that start together, the one that removes it tells.
    if (!file.remove() || note.isEmpty()) {
        return std::nullopt;
    }
    return DriverCrash{note["id"].toString(), note["label"].toString()};
}

} // namespace pixelscope::doctor
