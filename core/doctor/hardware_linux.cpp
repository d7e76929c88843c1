#include "core/doctor/hardware_linux.h"

#include "core/doctor/files.h"
#include "core/doctor/known_drivers.h"
#include "core/doctor/strings.h"

#include <array>
#include <cstdlib>
#include <fcntl.h>
#include <grp.h>
#include <sys/stat.h>
#include <unistd.h>

namespace pixelscope::doctor {
namespace {

DeviceNode nodeAt(const std::filesystem::path& path) {
    DeviceNode node{.path = path, .accessible = access(path.c_str(), R_OK | W_OK) == 0};
    struct stat status{};
    group entry{};
    group* found = nullptr;
    std::array<char, 16384> room{};
    if (!node.accessible && stat(path.c_str(), &status) == 0 &&
        getgrgid_r(status.st_gid, &entry, room.data(), room.size(), &found) == 0 && found != nullptr) {
        node.group = found->gr_name;
    }
    return node;
}

std::string variableOr(const char* name, const std::string& otherwise) {
    const char* value = std::getenv(name);
    return value == nullptr || *value == '\0' ? otherwise : value;
}

/// An errno, or 0. Only a real file shows a quota; and a compiler's files fill a disk that is nearly full.
int errorOfWritingIn(const std::filesystem::path& folder) {
    constexpr std::uintmax_t roomToCompile = 16 << 20;
    std::string name = folder / ".pixelscope-XXXXXX";
    const int file = mkostemp(name.data(), O_CLOEXEC);
    if (file < 0) {
        return errno;
    }
    unlink(name.c_str());
    const int error = write(file, "", 1) < 0 ? errno : 0;
    close(file);
    std::error_code unknown;
    const std::filesystem::space_info space = std::filesystem::space(folder, unknown);
    return error == 0 && space.capacity > 0 && space.available < roomToCompile ? ENOSPC : error;
}

std::optional<UnwritableFolder> findUnwritableFolder() {
    const std::string cache = variableOr("XDG_CACHE_HOME", variableOr("HOME", "/tmp") + "/.cache");
    for (const std::string& wanted : {variableOr("POCL_CACHE_DIR", cache + "/pocl/kcache"),
                                      variableOr("CUDA_CACHE_PATH", cache), variableOr("TMPDIR", "/tmp")}) {
        const std::filesystem::path folder = nearestExisting(wanted);
        if (const int error = errorOfWritingIn(folder); error != 0) {
            return UnwritableFolder{folder, error};
        }
    }
    return std::nullopt;
}

} // namespace

void findHardware(Facts& facts) {
    for (const std::filesystem::path& device : entriesOf("/sys/bus/pci/devices")) {
        if (readBytes(device / "class", 16).starts_with("0x03")) {
            facts.gpus.insert(vendorOfPciId(std::strtoul(readBytes(device / "vendor", 16).c_str(), nullptr, 16)));
        }
    }
    for (const char* folder : {"/dev", "/dev/dri"}) {
        for (const std::filesystem::path& node : entriesOf(folder)) {
            const std::string name = node.filename();
            const bool nvidia = name.starts_with("nvidia") && name.find_first_not_of("0123456789", 6) == name.npos;
            if (nvidia || name == "kfd" || name == "dxg" || name.starts_with("renderD")) {
                facts.deviceNodes.push_back(nodeAt(node));
            }
            if (nvidia) {
                facts.gpus.insert(Vendor::Nvidia); // some sandboxes show no PCI bus
            }
        }
    }
    for (const std::string& word : splitAt(readBytes("/proc/driver/nvidia/version", 256), ' ')) {
        if (facts.nvidiaModule.empty() && word.find('.') != word.npos &&
            word.find_first_not_of("0123456789.") == word.npos) {
            facts.nvidiaModule = word;
        }
    }
}

void findSurroundings(Facts& facts) {
    if (isThere("/.flatpak-info")) {
        facts.sandbox = Sandbox::Flatpak;
        facts.flatpakId = variableOr("FLATPAK_ID", "");
    } else if (isThere("/.dockerenv") || isThere("/run/.containerenv")) {
        facts.sandbox = Sandbox::Container;
    } else if (lowerCase(readBytes("/proc/sys/kernel/osrelease", 256)).find("microsoft") != std::string::npos) {
        facts.sandbox = Sandbox::Wsl;
    }
    facts.distribution = distributionOf(readBytes("/etc/os-release", 4096));
    facts.unwritable = findUnwritableFolder();
}

} // namespace pixelscope::doctor
