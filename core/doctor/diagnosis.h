#pragma once

#include "core/doctor/survey.h"

namespace pixelscope::doctor {

/// The chain from a program to a working device, in order.
enum class Link { Loader, Registrations, Libraries, Platforms, Devices, SelfTest };

/// A fault is an error when no device is usable, and a warning otherwise.
enum class Severity { Error, Warning, Info };

struct Remedy {
    QString advice;
    QString command = {}; ///< ready to paste; empty where no command does it
};

/// All of its text is plain text, and may hold whatever a driver or a file said.
struct Finding {
    QString code;
    Severity severity = Severity::Info;
    Link link = Link::Loader;
    QString subject; ///< the file, variable, key or device
    Message message; ///< one line that stands on its own
    QString evidence;
    Remedy remedy;
};

QString titleOf(Link link);
QString titleOf(Severity severity);

enum class LinkState {
    Sound,
    Weak,      ///< it holds, with a fault
    Broken,    ///< nothing gets past it
    Unreached, ///< it lies behind the broken one
};

struct ChainLink {
    Link link = Link::Loader;
    LinkState state = LinkState::Sound;
    QStringList names = {}; ///< of what got this far
};

struct Diagnosis {
    bool usable = false;
    Message headline; ///< one line: that OpenCL works, or why not
    std::vector<ChainLink> chain;
    std::vector<Finding> findings;   ///< the gravest first
    std::vector<DeviceInfo> devices; ///< as the device list has them
    QString facts;                   ///< all that was read, for a bug report
};

/// A pure function.
Diagnosis diagnose(const Survey& survey);

/// Tries out every driver and device anew, which takes seconds, and renews the remembered verdicts. Throws Cancelled.
Diagnosis examineMachine(const Progress& progress = {});

/// Every device of every platform, and the built-in ones. Drivers and devices are tried out first, which takes seconds
/// the first time; the verdicts are remembered. Any thread may call it. Throws Cancelled.
DeviceList discoverDevices(const Progress& progress = {});

/// Of a program that may not touch OpenCL: no link is reached.
Diagnosis withoutOpenCl(const Message& reason);

/// With the reason why it is not usable, if any.
DeviceInfo asListed(const TestedDevice& device);

QString titleOf(LinkState state);

/// Two sentences on how the loader and the drivers relate.
QString chainExplanation();

/// The members `usable`, `summary`, `chain`, `findings` and `devices`.
/// Evidence and advice are in the language of the diagnosis, so for scripts make that in English.
QJsonObject toJson(const Diagnosis& diagnosis);

/// The chain and the findings, for a terminal.
QString toText(const Diagnosis& diagnosis);

struct Person {
    QStringList names;
    QString home;
};

Person currentPerson();

/// The same with versions and every fact, but without the person's name and home folder.
QString bugReport(const Diagnosis& diagnosis, const Person& person = currentPerson());

} // namespace pixelscope::doctor
