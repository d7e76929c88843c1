#pragma once

#include "core/doctor/facts.h"

#include <QString>

/// Commands for a POSIX shell or, on Windows, for an administrator's Command Prompt or PowerShell. Each is empty where
/// it cannot be written so that it is safe to paste.
namespace pixelscope::doctor::command {

QString installLoader(const Facts& facts);

/// For the GPUs that are present, or PoCL.
QString installRuntime(const Facts& facts);

QString registerDriver(const Facts& facts, const Library& library);

/// Makes a malformed or disabled entry work.
QString repair(const Facts& facts, const Registration& entry);

/// In a way that can be undone.
QString retire(const Facts& facts, const Registration& entry);

QString unset(const Facts& facts, const std::string& variable);

/// On Linux, from these words.
QString run(const Facts& facts, const std::vector<std::string>& words, bool needsAdministrator);

} // namespace pixelscope::doctor::command
