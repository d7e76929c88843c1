#include "tests/doctor/machine.h"

#include "core/doctor/diagnosis.h"

namespace pixelscope::test {

Machine::Machine() {
    std::filesystem::create_directory(vendors());
    setVariable("OCL_ICD_VENDORS", vendors().c_str());
    setVariable("OCL_ICD_FILENAMES", "");
    setVariable("XDG_CACHE_HOME", path("cache").c_str());
}

Machine::~Machine() {
    for (const auto& [name, value] : earlierVariables_) {
        value ? qputenv(name, *value) : qunsetenv(name);
    }
}

void Machine::setVariable(const char* name, const QByteArray& value) {
    earlierVariables_.emplace(name, qEnvironmentVariableIsSet(name) ? std::optional(qgetenv(name)) : std::nullopt);
    qputenv(name, value);
}

void Machine::preferLibrariesIn(const Path& folder) {
    setVariable("LD_LIBRARY_PATH", path(folder).c_str() + (':' + qgetenv("LD_LIBRARY_PATH")));
}

Path Machine::copyMock(const Path& to, const QByteArray& fault, const char* mock) const {
    write(to, read(pathFromText(QCoreApplication::applicationDirPath()) / "../mocks" / mock));
    write(to.string() + ".fault", fault);
    return path(to);
}

Path Machine::addDriver(const std::string& name, const QByteArray& fault) const {
    Path library = copyMock(name + ".so", fault);
    write(vendors() / (name + ".icd"), QByteArray(library.c_str()) + '\n');
    return library;
}

void Machine::setFault(const std::string& name, const QByteArray& fault) const {
    write(name + ".so.fault", fault);
}

QList<int> Machine::logOf(const std::string& name, const QByteArray& event) const {
    QList<int> processes;
    for (const QByteArray& line : read(name + ".so.log").split('\n')) {
        if (line.endsWith(' ' + event)) {
            processes << line.split(' ').front().toInt();
        }
    }
    return processes;
}

QJsonObject Machine::examine(const QString& setting) const {
    const Reply reply = shell(setting + " >&2 && pixelscope-cli doctor --format json");
    const QJsonObject report = reply.json().object();
    if (report["schema"] != 1 || reply.status != (report["usable"].toBool() ? 0 : 1)) {
        throw std::runtime_error("the doctor ended with " + std::to_string(reply.status) + ": " +
                                 reply.err.toStdString());
    }
    return report;
}

DeviceInfo mockDevice(const QString& name) {
    const DeviceList list = doctor::discoverDevices();
    const DeviceInfo* device = list.find("mock:" + name);
    if (device == nullptr) {
        throw std::runtime_error("no mock device: " + list.openClProblem.english().toStdString());
    }
    return *device;
}

QJsonObject findingOf(const QJsonObject& report, const QString& code) {
    for (const QJsonValue finding : report["findings"].toArray()) {
        if (finding["code"] == code) {
            return finding.toObject();
        }
    }
    return {};
}

QStringList faultsOf(const QJsonObject& report) {
    QStringList codes;
    for (const QJsonValue finding : report["findings"].toArray()) {
        if (finding["severity"] != "info" && finding["subject"] != "OCL_ICD_VENDORS" &&
            finding["code"] != "sandboxed") {
            codes << finding["code"].toString();
        }
    }
    return codes;
}

QString brokenLinkOf(const QJsonObject& report) {
    for (const QJsonValue link : report["chain"].toArray()) {
        if (link["state"] == "broken") {
            return link["link"].toString();
        }
    }
    return {};
}

} // namespace pixelscope::test
