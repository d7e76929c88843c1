#pragma once

#include "core/devices/device_info.h"
#include "tests/cli/workspace.h"

namespace pixelscope::test {

/// A vendors folder and remembered verdicts of its own, for this process and its children. The folder's name needs
/// quoting, so every command that is pasted from a fix has its quoting tested.
class Machine : public Workspace {
public:
    Machine();
    Machine(const Machine&) = delete;
    Machine& operator=(const Machine&) = delete;
    ~Machine();

    /// Until the machine goes.
    void setVariable(const char* name, const QByteArray& value);
    void preferLibrariesIn(const Path& folder);

    Path vendors() const { return path("it's $(vendors)"); }

    /// A copy of one of the mock libraries, not registered.
    Path copyMock(const Path& to, const QByteArray& fault = {}, const char* mock = "libmock-driver.so") const;
    /// Registers a mock driver whose device has this name, and returns its library. mock_driver.cpp has the faults.
    Path addDriver(const std::string& name, const QByteArray& fault = {}) const;
    void setFault(const std::string& name, const QByteArray& fault) const;

    /// For each time since `forgetLog` that the driver has reached a stage, or a fault has struck: in which process.
    QList<int> logOf(const std::string& name, const QByteArray& event) const;
    void forgetLog(const std::string& name) const { write(name + ".so.log", ""); }

    /// The doctor's JSON, after `setting`, a shell command.
    QJsonObject examine(const QString& setting = "true") const;

private:
    std::map<QByteArray, std::optional<QByteArray>> earlierVariables_;
};

/// As the device list has it. Throws if it is not there.
DeviceInfo mockDevice(const QString& name);

/// The gravest with that code; empty if there is none.
QJsonObject findingOf(const QJsonObject& report, const QString& code);

/// The codes of errors and warnings, but for those that every test machine earns: it hides the system's drivers, and
/// may be a container.
QStringList faultsOf(const QJsonObject& report);

QString brokenLinkOf(const QJsonObject& report);

} // namespace pixelscope::test
