#pragma once

#include "core/doctor/diagnosis.h"
#include "core/support/message.h"

namespace pixelscope::doctor {

/// Lets a fact, which is UTF-8, stand wherever a QString can.
struct Text : QString {
    Text(const QString& text) : QString(text) {}
    Text(const std::string& fact) : QString(fromStdString(fact)) {}
    Text(const char* text) : QString(text) {}
};

/// The rules: a pure function from a survey of either system to findings.
class Judge {
public:
    explicit Judge(const Survey& survey) : survey_(survey), facts_(survey.facts) {}

    std::vector<Finding> findings() &&;

private:
    /// In `message`, %1 is the subject. What costs the user nothing does not matter, and is a note.
    Finding& add(const char* code, Link link, const Text& subject, const Message& message,
                 const std::vector<Text>& evidence, const Remedy& remedy, bool matters = true);
    /// With the command that removes the entry.
    Finding& addAboutDriver(const char* code, const Registration& entry, const Message& message, const Text& evidence,
                            const QString& advice, bool matters = true);

    void judgeLoader();
    void judgeEntry(const Registration& entry);
    void judgeUnregistered();
    void judgeEnvironment();
    void judgeFile(const Registration& entry);
    void judgeProbe(const ProbedDriver& driver);
    void judgeDuplicates();
    void judgeEmptyDriver(const ProbedDriver& driver);
    void judgeDevice(const TestedDevice& device);
    void judgeSandbox();

    const Survey& survey_;
    const Facts& facts_;
    std::vector<Finding> findings_;
};

/// Why the device is not usable, in a sentence; empty if it is.
Message problemOf(const TestedDevice& device);

/// How a child ended, and what it reported or printed last.
QString evidenceOf(const ProbeOutcome& outcome);

/// Writes characters that would steer a terminal, or not show, as escapes. Line feeds stay if they may.
QString escaped(const QString& text, bool keepLineFeeds = false);

/// Commands for a POSIX shell or, on Windows, for an administrator's Command Prompt or PowerShell. Each is empty where
/// it cannot be written so that it is safe to paste.
namespace command {

QString installLoader(const Facts& facts);
/// For the GPUs that are present, or PoCL.
QString installRuntime(const Facts& facts);
QString registerDriver(const Facts& facts, const Library& library);
/// Makes a malformed or disabled entry work.
QString repair(const Facts& facts, const Registration& entry);
/// In a way that can be undone.
QString removeEntry(const Facts& facts, const Registration& entry);
/// On Linux.
QString fromWords(const Facts& facts, const std::vector<std::string>& words, bool needsAdministrator);

} // namespace command

Remedy unsetting(const Facts& facts, const std::string& variable);

} // namespace pixelscope::doctor
