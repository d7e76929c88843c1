#include "core/doctor/remedies.h"

#include "core/doctor/finding.h"
#include "core/doctor/known_drivers.h"
#include "core/doctor/strings.h"
#include "core/support/path_text.h"

#include <QRegularExpression>
#include <QStringList>

#include <array>

namespace pixelscope::doctor::command {
namespace {

/// For apt, dnf and pacman.
using PackageNames = std::array<const char*, 3>;

QString install(const Facts& facts, const std::vector<PackageNames>& packages) {
    if (facts.packages == Packages::Unknown || facts.sandbox == Sandbox::Flatpak) {
        return {};
    }
    const std::size_t manager = static_cast<std::size_t>(facts.packages) - 1;
    std::vector<std::string> words = splitAt(PackageNames{"apt install", "dnf install", "pacman -S"}.at(manager), ' ');
    for (const PackageNames& names : packages) {
        words.emplace_back(names.at(manager));
    }
    return run(facts, words, true);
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
    return QStringLiteral(R"(reg add "%1" /v "%2" /t REG_DWORD /d %3 /f /reg:%4)")
        .arg(vendorsRegistryKey, textOf(library), QString::number(data),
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
    return install(facts, {{"ocl-icd-libopencl1", "ocl-icd", "ocl-icd"}});
}

QString installRuntime(const Facts& facts) {
    std::vector<PackageNames> packages;
    // In a sandbox, the GPU on the bus is the host's, and so is its driver.
    for (const Vendor vendor : facts.sandbox == Sandbox::None ? facts.gpus : std::set<Vendor>()) {
        if (vendor == Vendor::Nvidia) {
            packages.push_back({"nvidia-opencl-icd", "xorg-x11-drv-nvidia-cuda", "opencl-nvidia"});
        } else if (vendor == Vendor::Amd) {
            packages.push_back({"mesa-opencl-icd", "mesa-libOpenCL", "opencl-mesa"});
        } else if (vendor == Vendor::Intel) {
            packages.push_back({"intel-opencl-icd", "intel-compute-runtime", "intel-compute-runtime"});
        }
    }
    if (packages.empty()) {
        packages.push_back({"pocl-opencl-icd", "pocl", "pocl"});
    }
    return install(facts, packages);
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
