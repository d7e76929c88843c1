#include "core/doctor/remedies.h"

#include "core/doctor/finding.h"
#include "core/doctor/known_drivers.h"
#include "core/doctor/strings.h"
#include "core/support/path_text.h"

#include <QRegularExpression>
#include <QStringList>

#include <array>
#include <functional>

namespace pixelscope::doctor::command {
namespace {

/// Null where a distribution's default sources have none: NVIDIA's needs another source, or a version in its name.
struct Packages {
    const char* installer;
    const char* loader;
    std::array<const char*, 4> runtimes; ///< by Vendor, with PoCL first
};

QString install(const Facts& facts, const std::function<std::vector<const char*>(const Packages&)>& choose) {
    static const std::map<Distribution, Packages> distributions{
        {Distribution::Debian12,
         {"apt install", "ocl-icd-libopencl1", {"pocl-opencl-icd", nullptr, "mesa-opencl-icd", "intel-opencl-icd"}}},
        {Distribution::Debian,
         {"apt install", "ocl-icd-libopencl1", {"pocl-opencl-icd", nullptr, "mesa-opencl-icd", "mesa-opencl-icd"}}},
        {Distribution::Ubuntu,
         {"apt install", "ocl-icd-libopencl1", {"pocl-opencl-icd", nullptr, "mesa-opencl-icd", "intel-opencl-icd"}}},
        {Distribution::Fedora,
         {"dnf install", "ocl-icd", {"pocl", nullptr, "mesa-libOpenCL", "intel-compute-runtime"}}},
        {Distribution::Arch,
         {"pacman -S", "ocl-icd", {"pocl", "opencl-nvidia", "opencl-mesa", "intel-compute-runtime"}}}};
    if (!distributions.contains(facts.distribution) || facts.sandbox == Sandbox::Flatpak) {
        return {};
    }
    const Packages& packages = distributions.at(facts.distribution);
    QStringList names;
    std::ranges::copy(choose(packages), std::back_inserter(names));
    names.removeAll(QString());
    names.removeDuplicates();
    return names.isEmpty() ? QString() : run(facts, splitAt(packages.installer, ' '), true) + u' ' + names.join(u' ');
}

QString writeLine(const Facts& facts, const std::string& line, const std::string& file, bool writable) {
    return run(facts, {"printf", "%s\\n", line}, false) + " | " + run(facts, {"tee", file}, !writable);
}

std::string freeIcdFile(const Facts& facts, const Path& folder, const std::string& stem) {
    for (int number = 1;; ++number) {
        std::string file = (folder / (stem + (number == 1 ? "" : std::to_string(number)) + ".icd")).string();
        if (std::ranges::count(facts.registrations, file, &Registration::origin) == 0) {
            return file;
        }
    }
}

QString setVendorsValue(const Facts& facts, const std::string& library, int data) {
    // No quoting keeps these from both of Windows' shells.
    static const QRegularExpression special(QStringLiteral(R"(["%$`!\x{201C}-\x{201E}]|\\\z)"));
    if (textOf(library).contains(special)) {
        return {};
    }
    return QStringLiteral(R"(reg add "%1" %2 /t REG_DWORD /d %3 /f /reg:%4)")
        .arg(vendorsRegistryKey, library.empty() ? "/ve" : textOf("/v \"" + library + '"'), QString::number(data),
             facts.architecture.ends_with("64") ? "64" : "32");
}

QString withoutDriver(const Facts& facts, const Registration& entry) {
    std::string others;
    for (const Registration& other : facts.registrations) {
        if (other.origin == entry.origin && other.library.name != entry.library.name) {
            others += (others.empty() ? "" : ":") + other.library.name;
        }
    }
    if (others.empty()) {
        return unset(facts, entry.origin);
    }
    return facts.system == System::Linux ? run(facts, {"export", entry.origin + '=' + others}, false) : QString();
}

} // namespace

QString run(const Facts& facts, const std::vector<std::string>& words, bool needsAdministrator) {
    QStringList quoted = needsAdministrator && !facts.administrator ? QStringList{"sudo"} : QStringList();
    for (const std::string& word : words) {
        quoted << shellWord(word);
    }
    return quoted.join(u' ');
}

QString installLoader(const Facts& facts) {
    return install(facts, [](const Packages& packages) { return std::vector{packages.loader}; });
}

QString installRuntime(const Facts& facts) {
    return install(facts, [&](const Packages& packages) {
        std::vector<const char*> names;
        // In a sandbox, the GPU on the bus is the host's, and so is its driver.
        for (const Vendor vendor : facts.gpus) {
            if (vendor != Vendor::Other && facts.sandbox == Sandbox::None) {
                names.push_back(packages.runtimes.at(static_cast<std::size_t>(vendor)));
            }
        }
        return names.empty() ? std::vector{packages.runtimes.front()} : names;
    });
}

QString registerDriver(const Facts& facts, const Library& library) {
    if (facts.system == System::Windows) {
        return setVendorsValue(facts, library.path, 0);
    }
    const KnownDriver* known = knownDriver(library.name);
    const std::string file = freeIcdFile(facts, facts.vendorsFolder, known ? lowerCase(known->title) : "driver");
    return run(facts, {"mkdir", "-p", facts.vendorsFolder}, !facts.vendorsFolderWritable) + " && " +
           writeLine(facts, library.name, file, facts.vendorsFolderWritable);
}

QString repair(const Facts& facts, const Registration& entry) {
    const Path file(entry.origin);
    switch (entry.standing) {
    case Standing::Disabled:
        return setVendorsValue(facts, entry.library.name, 0);
    case Standing::CutOff:
        return setVendorsValue(facts, entry.content, 1);
    case Standing::AwaitsRestart:
        return {};
    case Standing::StrayText:
        return writeLine(facts, entry.library.name, entry.origin, entry.writable);
    case Standing::WrongSuffix:
        return run(facts, {"mv", entry.origin, freeIcdFile(facts, file.parent_path(), file.stem().string())},
                   !entry.writable);
    case Standing::Unreadable:
        return run(facts, {"chmod", "a+r", entry.origin}, true);
    default:
        return retire(facts, entry);
    }
}

QString retire(const Facts& facts, const Registration& entry) {
    switch (entry.source) {
    case Source::IcdFile:
        return run(facts, {"mv", entry.origin, entry.origin + ".disabled"}, !entry.writable);
    case Source::Variable:
        return withoutDriver(facts, entry);
    case Source::VendorsKey:
        return setVendorsValue(facts, entry.library.name, 1);
    default:
        return {}; // an adapter's key belongs to its driver's installer
    }
}

QString unset(const Facts& facts, const std::string& variable) {
    return facts.system == System::Linux
               ? run(facts, {"unset", variable}, false)
               : QStringLiteral(R"(reg delete "HKCU\Environment" /v %1 /f)").arg(textOf(variable));
}

} // namespace pixelscope::doctor::command
