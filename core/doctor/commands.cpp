#include "core/doctor/rules.h"
#include "core/support/shell.h"

#include <array>

namespace pixelscope::doctor {
namespace command {
namespace {

/// From the default sources only, so a runtime may be left out: NVIDIA's needs another source, or a version number.
struct Packages {
    std::string installer;
    std::string loader;
    std::array<std::string, 4> runtimes; ///< by Vendor, with PoCL first
};

Packages packagesOf(Distribution distribution) {
    const char* intel = distribution == Distribution::Debian ? "mesa-opencl-icd" : "intel-opencl-icd";
    switch (distribution) {
    case Distribution::Other:
        return {};
    case Distribution::Fedora:
        return {"dnf install", "ocl-icd", {"pocl", "", "mesa-libOpenCL", "intel-compute-runtime"}};
    case Distribution::Arch:
        return {"pacman -S", "ocl-icd", {"pocl", "opencl-nvidia", "opencl-mesa", "intel-compute-runtime"}};
    default:
        return {"apt install", "ocl-icd-libopencl1", {"pocl-opencl-icd", "", "mesa-opencl-icd", intel}};
    }
}

QString install(const Facts& facts, std::set<std::string> names) {
    names.erase("");
    std::vector<std::string> words = splitAt(packagesOf(facts.distribution).installer, ' ');
    words.insert(words.end(), names.begin(), names.end());
    return names.empty() || facts.sandbox == Sandbox::Flatpak ? QString() : fromWords(facts, words, true);
}

QString writeLine(const Facts& facts, const std::string& line, const std::string& file, bool writable) {
    return fromWords(facts, {"printf", "%s\\n", line}, false) + " | " + fromWords(facts, {"tee", file}, !writable);
}

std::string freeIcdFile(const Facts& facts, const Path& folder, const std::string& stem) {
    for (int number = 1;; ++number) {
        std::string file = (folder / (stem + (number == 1 ? "" : std::to_string(number)) + ".icd")).generic_string();
        if (std::ranges::count(facts.registrations, file, &Registration::origin) == 0) {
            return file;
        }
    }
}

QString setVendorsValue(const Facts& facts, const std::string& library, int data) {
    // It must work in cmd too, which has no single quotes.
    if (shellWord(Text(library), Shell::PowerShell).startsWith(u'\'')) {
        return {};
    }
    return QStringLiteral(R"(reg add "%1" %2 /t REG_DWORD /d %3 /f /reg:%4)")
        .arg(vendorsRegistryKey, library.empty() ? "/ve" : Text("/v \"" + library + '"'), QString::number(data),
             facts.architecture.ends_with("64") ? "64" : "32");
}

QString unset(const Facts& facts, const std::string& variable) {
    return facts.system == System::Linux
               ? fromWords(facts, {"unset", variable}, false)
               : QStringLiteral(R"(reg delete "HKCU\Environment" /v %1 /f)").arg(Text(variable));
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
    return facts.system == System::Linux ? fromWords(facts, {"export", entry.origin + '=' + others}, false) : QString();
}

} // namespace

QString fromWords(const Facts& facts, const std::vector<std::string>& words, bool needsAdministrator) {
    QStringList quoted = needsAdministrator && !facts.administrator ? QStringList{"sudo"} : QStringList();
    for (const std::string& word : words) {
        quoted << shellWord(losslessText(word), Shell::Posix);
    }
    return quoted.join(u' ');
}

QString installLoader(const Facts& facts) {
    return install(facts, {packagesOf(facts.distribution).loader});
}

QString installRuntime(const Facts& facts) {
    const auto runtimes = packagesOf(facts.distribution).runtimes;
    std::set<std::string> names;
    // In a sandbox, the GPU on the bus is the host's, and so is its driver.
    for (const Vendor vendor : facts.gpus) {
        if (vendor != Vendor::Other && facts.sandbox == Sandbox::None) {
            names.insert(runtimes.at(static_cast<std::size_t>(vendor)));
        }
    }
    return install(facts, names.empty() ? std::set{runtimes.front()} : names);
}

QString registerDriver(const Facts& facts, const Library& library) {
    if (facts.system == System::Windows) {
        return setVendorsValue(facts, library.path, 0);
    }
    const KnownDriver* known = knownDriver(library.name);
    const std::string file = freeIcdFile(facts, facts.vendorsFolder, known ? lowerCase(known->title) : "driver");
    return fromWords(facts, {"mkdir", "-p", facts.vendorsFolder}, !facts.vendorsFolderWritable) + " && " +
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
        return fromWords(facts, {"mv", entry.origin, freeIcdFile(facts, file.parent_path(), file.stem().string())},
                         !entry.writable);
    case Standing::Unreadable:
        return fromWords(facts, {"chmod", "a+r", entry.origin}, true);
    default:
        return removeEntry(facts, entry);
    }
}

QString removeEntry(const Facts& facts, const Registration& entry) {
    switch (entry.source) {
    case Source::IcdFile:
        return fromWords(facts, {"mv", entry.origin, entry.origin + ".disabled"}, !entry.writable);
    case Source::Variable:
        return withoutDriver(facts, entry);
    case Source::VendorsKey:
        return setVendorsValue(facts, entry.library.name, 1);
    default:
        return {}; // an adapter's key belongs to its driver's installer
    }
}

} // namespace command

Remedy unsetting(const Facts& facts, const std::string& variable) {
    return {Tr::tr("Start Pixelscope without %1.").arg(Text(variable)), command::unset(facts, variable)};
}

} // namespace pixelscope::doctor
