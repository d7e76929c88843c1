#include "core/doctor/facts.h"

#include <algorithm>
#include <array>
#include <sstream>

namespace pixelscope::doctor {
namespace {

template <class Enum, class... Names>
const char* pick(Enum value, Names... names) {
    return std::array{names...}.at(static_cast<std::size_t>(value));
}

std::string summaryOf(const Library& library) {
    if (!library.found()) {
        return library.name + " (not found)";
    }
    std::string text = library.name == library.path ? library.path : library.name + " = " + library.path;
    text += " (" + (library.architecture.empty() ? "no library" : library.architecture);
    for (const std::string& missing : library.missingImports) {
        text += ", lacks " + missing;
    }
    return text + ") [" + library.stamp + ']';
}

} // namespace

std::string Facts::variable(const std::string& name) const {
    return variables.contains(name) ? variables.at(name) : "";
}

void Facts::noteVariable(const std::string& setting) {
    static const std::vector<std::string> starts =
        splitAt("OCL_ OPENCL_ CL_ LD_LIBRARY_PATH LD_PRELOAD POCL_ OCLGRIND_ CUDA_VISIBLE_ CUDA_DEVICE_ "
                "NVIDIA_VISIBLE_ NVIDIA_DRIVER_ RUSTICL_ MESA_ DRI_PRIME ROCR_ ROC_ HIP_VISIBLE_ HSA_ GPU_ AMD_OCL_ "
                "NEOReadDebugKeys IGC_ ZE_",
                ' ');
    const std::string name = setting.substr(0, setting.find('='));
    if (name != setting && std::ranges::any_of(starts, [&](const auto& start) { return name.starts_with(start); })) {
        variables[name] = setting.substr(name.size() + 1);
    }
}

std::string factsText(const Facts& facts) {
    std::ostringstream out;
    const auto line = [&](const char* name, const std::string& value) {
        if (!value.empty()) {
            out << name << ": " << value << '\n';
        }
    };
    line("system", pick(facts.system, "Linux ", "Windows ") + facts.architecture);
    line("sandbox", pick(facts.sandbox, "", "container", "Flatpak", "WSL"));
    line("loader", summaryOf(facts.loader.library));
    line("loader kind", facts.loader.kind);
    line("loader shadowed", facts.loader.shadowed);
    line("loader of other bitness", facts.loader.otherBitness.found() ? summaryOf(facts.loader.otherBitness) : "");
    line("vendors folder", facts.vendorsFolder);
    for (const Registration& entry : facts.registrations) {
        line(pick(entry.standing, "active", "hidden", "ignored", "disabled", "cut off", "awaits restart",
                  "other bitness", "stray text", "empty", "wrong suffix", "dangling link", "unreadable"),
             entry.origin + " -> " + summaryOf(entry.library));
    }
    for (const Library& library : facts.driversOnDisk) {
        line("on disk", summaryOf(library));
    }
    for (const Vendor vendor : facts.gpus) {
        line("gpu", pick(vendor, "other", "NVIDIA", "AMD", "Intel"));
    }
    for (const DeviceNode& node : facts.deviceNodes) {
        line(node.accessible ? "node" : "node denied", node.path);
    }
    line("unwritable", facts.unwritable ? facts.unwritable->path : "");
    line("nvidia module", facts.nvidiaModule);
    for (const auto& [name, value] : facts.variables) {
        out << "variable: " << name << '=' << value << '\n';
    }
    return out.str();
}

std::span<const KnownDriver> knownDrivers() {
    static constexpr auto drivers = std::to_array<KnownDriver>({
        {System::Linux, "libnvidia-opencl.so.1", "NVIDIA", Vendor::Nvidia, "CUDA_VISIBLE_DEVICES"},
        {System::Linux, "libamdocl64.so", "AMD", Vendor::Amd, "ROCR_VISIBLE_DEVICES GPU_DEVICE_ORDINAL"},
        {System::Linux, "libigdrcl.so", "Intel", Vendor::Intel, "ZE_AFFINITY_MASK"},
        {System::Linux, "libigdrcl_legacy1.so", "Intel", Vendor::Intel, "ZE_AFFINITY_MASK"},
        {System::Linux, "libintelocl.so", "Intel-CPU", Vendor::Other},
        {System::Linux, "libRusticlOpenCL.so.1", "Rusticl", Vendor::Other},
        {System::Linux, "libMesaOpenCL.so.1", "Clover", Vendor::Other},
        {System::Linux, "libpocl.so.2", "PoCL", Vendor::Other, "POCL_DEVICES"},
        {System::Windows, "nvopencl64.dll", "NVIDIA", Vendor::Nvidia, "CUDA_VISIBLE_DEVICES"},
        {System::Windows, "nvopencl32.dll", "NVIDIA", Vendor::Nvidia, "CUDA_VISIBLE_DEVICES"},
        {System::Windows, "amdocl64.dll", "AMD", Vendor::Amd, "ROCR_VISIBLE_DEVICES GPU_DEVICE_ORDINAL"},
        {System::Windows, "amdocl.dll", "AMD", Vendor::Amd, "ROCR_VISIBLE_DEVICES GPU_DEVICE_ORDINAL"},
        {System::Windows, "igdrcl64.dll", "Intel", Vendor::Intel, "ZE_AFFINITY_MASK"},
        {System::Windows, "igdrcl32.dll", "Intel", Vendor::Intel, "ZE_AFFINITY_MASK"},
    });
    return drivers;
}

const KnownDriver* knownDriver(std::string_view path) {
    const auto stemOf = [](std::string_view file) { return lowerCase(file.substr(0, file.find(".so"))); };
    const std::string stem = stemOf(fileNameOf(path));
    const auto found =
        std::ranges::find_if(knownDrivers(), [&](const KnownDriver& known) { return stemOf(known.file) == stem; });
    return found == knownDrivers().end() ? nullptr : &*found;
}

Vendor vendorOf(const Library& library) {
    const KnownDriver* known = knownDriver(library.name);
    return known == nullptr ? Vendor::Other : known->vendor;
}

bool sameFamily(const Library& one, const Library& other) {
    const auto familyOf = [](const Library& library) {
        std::string name = lowerCase(fileNameOf(library.name));
        std::erase_if(name, [](char letter) { return letter == '.' || (letter >= '0' && letter <= '9'); });
        return name;
    };
    return familyOf(one) == familyOf(other) || (one.found() && one.path == other.path);
}

Distribution distributionOf(std::string osRelease) {
    std::erase(osRelease, '"');
    const std::vector<std::string> lines = splitAt(osRelease, '\n');
    const auto says = [&](const char* line) { return std::ranges::count(lines, line) > 0; };
    const auto isLike = [&](const char* name) {
        return std::ranges::any_of(lines, [&](const std::string& line) {
            return line.starts_with("ID") &&
                   std::ranges::count(splitAt(line.substr(line.find('=') + 1), ' '), name) > 0;
        });
    };
    // Enterprise systems are "like" Fedora too, and lack its packages.
    return isLike("ubuntu")                             ? Distribution::Ubuntu
           : says("ID=debian") && says("VERSION_ID=12") ? Distribution::Debian12
           : isLike("debian")                           ? Distribution::Debian
           : says("ID=fedora")                          ? Distribution::Fedora
           : isLike("arch")                             ? Distribution::Arch
                                                        : Distribution::Other;
}

Vendor vendorOfPciId(unsigned long id) {
    return id == 0x10DE ? Vendor::Nvidia : id == 0x1002 ? Vendor::Amd : id == 0x8086 ? Vendor::Intel : Vendor::Other;
}

std::vector<std::string> splitAt(std::string_view text, char separator) {
    std::vector<std::string> parts;
    for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
        end = std::min(text.find(separator, start), text.size());
        if (end > start) {
            parts.emplace_back(text.substr(start, end - start));
        }
    }
    return parts;
}

std::string fileNameOf(std::string_view path) {
    return std::string(path.substr(path.find_last_of("/\\") + 1));
}

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return lower;
}

} // namespace pixelscope::doctor
