#include "core/doctor/known_drivers.h"

#include "core/doctor/strings.h"

#include <algorithm>
#include <array>

namespace pixelscope::doctor {

std::span<const KnownDriver> knownDrivers() {
    static constexpr auto drivers = std::to_array<KnownDriver>({
        {System::Linux, "libnvidia-opencl.so.1", "NVIDIA", Vendor::Nvidia},
        {System::Linux, "libamdocl64.so", "AMD", Vendor::Amd},
        {System::Linux, "libigdrcl.so", "Intel", Vendor::Intel},
        {System::Linux, "libigdrcl_legacy1.so", "Intel", Vendor::Intel},
        {System::Linux, "libintelocl.so", "Intel-CPU", Vendor::Other},
        {System::Linux, "libRusticlOpenCL.so.1", "Rusticl", Vendor::Other},
        {System::Linux, "libMesaOpenCL.so.1", "Clover", Vendor::Other},
        {System::Linux, "libpocl.so.2", "PoCL", Vendor::Other},
        {System::Windows, "nvopencl64.dll", "NVIDIA", Vendor::Nvidia},
        {System::Windows, "nvopencl32.dll", "NVIDIA", Vendor::Nvidia},
        {System::Windows, "amdocl64.dll", "AMD", Vendor::Amd},
        {System::Windows, "amdocl.dll", "AMD", Vendor::Amd},
        {System::Windows, "igdrcl64.dll", "Intel", Vendor::Intel},
        {System::Windows, "igdrcl32.dll", "Intel", Vendor::Intel},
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

} // namespace pixelscope::doctor
