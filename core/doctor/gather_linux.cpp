#include "core/doctor/facts.h"
#include "core/doctor/files.h"

#include <algorithm>
#include <array>
#include <cstdlib>

#include <dlfcn.h>
#include <fcntl.h>
#include <grp.h>
#include <link.h>
#include <sys/stat.h>
#include <unistd.h>

namespace pixelscope::doctor {
namespace {

namespace fs = std::filesystem;

/// The path itself, or the closest of its parents that is there.
Path nearestExisting(const Path& path) {
    return isThere(path) ? path : path.has_parent_path() ? nearestExisting(path.parent_path()) : ".";
}

/// Empty if it is not there.
std::string realPathOf(const Path& path) {
    return isThere(path) ? resolvedPath(path) : Path();
}
using Strings = std::vector<std::string>;

constexpr const char* systemVendorsFolder = "/etc/OpenCL/vendors";
constexpr const char* linkerCacheFile = "/etc/ld.so.cache";
constexpr std::size_t largestFileRead = std::size_t{16} << 20;

DeviceNode nodeAt(const Path& path) {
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
int errorOfWritingIn(const Path& folder) {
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
    const fs::space_info space = fs::space(folder, unknown);
    return error == 0 && space.capacity > 0 && space.available < roomToCompile ? ENOSPC : error;
}

std::optional<UnwritableFolder> findUnwritableFolder() {
    const std::string cache = variableOr("XDG_CACHE_HOME", variableOr("HOME", "/tmp") + "/.cache");
    for (const std::string& wanted : {variableOr("POCL_CACHE_DIR", cache + "/pocl/kcache"),
                                      variableOr("CUDA_CACHE_PATH", cache), variableOr("TMPDIR", "/tmp")}) {
        const Path folder = nearestExisting(wanted);
        if (const int error = errorOfWritingIn(folder); error != 0) {
            return UnwritableFolder{folder, error};
        }
    }
    return std::nullopt;
}

void findHardware(Facts& facts) {
    for (const Path& device : entriesOf("/sys/bus/pci/devices")) {
        if (readBytes(device / "class", 16).starts_with("0x03")) {
            facts.gpus.insert(vendorOfPciId(std::strtoul(readBytes(device / "vendor", 16).c_str(), nullptr, 16)));
        }
    }
    for (const char* folder : {"/dev", "/dev/dri"}) {
        for (const Path& node : entriesOf(folder)) {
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

bool mayCreateIn(const Path& folder) {
    return access(nearestExisting(folder).c_str(), W_OK) == 0;
}

/// A loader from conda, for one, has a folder of its own built in.
std::string builtInVendorsFolder(const std::string& loaderBytes) {
    const std::string ending("/OpenCL/vendors\0", 16);
    const std::size_t at = loaderBytes.find(ending);
    const char* folder = at == std::string::npos ? "" : &loaderBytes[loaderBytes.rfind('\0', at) + 1];
    return *folder == '/' ? folder : systemVendorsFolder;
}

/// This program's run path, LD_LIBRARY_PATH and the system's folders.
Strings linkerFolders() {
    void* program = dlopen(nullptr, RTLD_LAZY);
    Dl_serinfo size{};
    Strings folders;
    if (dlinfo(program, RTLD_DI_SERINFOSIZE, &size) == 0) {
        std::vector<Dl_serinfo> room(size.dls_size / sizeof(Dl_serinfo) + 1, size);
        if (dlinfo(program, RTLD_DI_SERINFO, room.data()) == 0) {
            for (const Dl_serpath& folder : std::span(&room[0].dls_serpath[0], size.dls_cnt)) {
                folders.emplace_back(folder.dls_name);
            }
        }
    }
    dlclose(program);
    return folders;
}

class LinuxGatherer {
public:
    Facts gather() {
        facts_.architecture = architectureOf("/proc/self/exe");
        facts_.administrator = geteuid() == 0;
        facts_.epoch = readBytes("/proc/sys/kernel/random/boot_id", 64) + stampText(linkerCacheFile);
        for (char** entry = environ; *entry != nullptr; ++entry) {
            facts_.noteVariable(*entry);
        }
        findLoader();
        readRegistrations();
        findKnownDrivers();
        findHardware(facts_);
        findSurroundings(facts_);
        return facts_;
    }

private:
    /// The first of the program's own architecture, as the dynamic linker would choose; failing that, the first.
    Library firstOf(const std::string& name, const Strings& candidates) const {
        Library first{name};
        for (const std::string& candidate : candidates) {
            if (isFile(candidate)) {
                Library library{name, realPathOf(candidate), architectureOf(candidate), stampText(candidate)};
                if (library.architecture == facts_.architecture || (library.architecture.empty() && !first.found())) {
                    return library;
                }
                first = first.found() ? first : library;
            }
        }
        return first;
    }

    Library findLibrary(const std::string& name) const {
        if (name.empty() || name.find('/') != std::string::npos) {
            return firstOf(name, {name});
        }
        Strings candidates;
        const auto lookIn = [&](const Strings& folders) {
            for (const std::string& folder : folders) {
                candidates.push_back(Path(folder) / name);
            }
        };
        lookIn(splitAt(facts_.variable("LD_LIBRARY_PATH"), ':'));
        std::ranges::copy(cachedLibraries(linkerCache_, name), std::back_inserter(candidates));
        lookIn(linkerFolders_);
        if (facts_.loader.library.found()) {
            lookIn({Path(facts_.loader.library.path).parent_path()});
        }
        return firstOf(name, candidates);
    }

    /// Asking a loader what it is would make it load every driver, so its file is searched for what it knows.
    void findLoader() {
        Loader& loader = facts_.loader;
        Dl_info preloaded{};
        void* function = dlsym(RTLD_NEXT, "clGetPlatformIDs");
        const bool isPreloaded = function != nullptr && dladdr(function, &preloaded) != 0;
        loader.library = findLibrary(isPreloaded ? preloaded.dli_fname : "libOpenCL.so.1");
        loaderBytes_ = readBytes(loader.library.path, largestFileRead);
        if (loaderKnows("OpenCL/vendors")) {
            loader.kind = loaderKnows("OPENCL_VENDOR_PATH") ? "ocl-icd" : "Khronos";
        }
        const Library system = firstOf({}, cachedLibraries(linkerCache_, "libOpenCL.so.1"));
        if (system.architecture == facts_.architecture && system.path != loader.library.path) {
            loader.shadowed = system.path;
            const std::string suspect = isPreloaded ? "LD_PRELOAD" : "LD_LIBRARY_PATH";
            loader.shadowingVariable = facts_.variable(suspect).empty() ? "" : suspect;
        }
    }

    bool loaderKnows(const std::string& word) const { return loaderBytes_.find(word) != std::string::npos; }

    /// Whether the variable is set and has an effect; notes it when it has none.
    bool obeys(const std::string& name) {
        if (facts_.variable(name).empty()) {
            return false;
        }
        const bool obeyed = facts_.loader.kind.empty() || loaderKnows(name);
        if (!obeyed) {
            facts_.ignoredVariables.push_back(name);
        }
        return obeyed;
    }

    void readRegistrations() {
        const Standing named = obeys("OCL_ICD_FILENAMES") ? Standing::Active : Standing::Ignored;
        for (const std::string& name : splitAt(facts_.variable("OCL_ICD_FILENAMES"), ':')) {
            facts_.registrations.push_back({Source::Variable, "OCL_ICD_FILENAMES", findLibrary(name), named});
        }

        Path folder = builtInVendorsFolder(loaderBytes_);
        if (obeys("OPENCL_VENDOR_PATH")) {
            facts_.vendorsVariable = "OPENCL_VENDOR_PATH";
            folder = facts_.variable(facts_.vendorsVariable);
        }
        std::string single;
        if (obeys("OCL_ICD_VENDORS")) {
            facts_.vendorsVariable = "OCL_ICD_VENDORS";
            const std::string value = facts_.variable(facts_.vendorsVariable);
            const bool namesFile = value.ends_with(".icd") || fileNameOf(value).find(".so") != std::string::npos;
            if (facts_.loader.kind == "ocl-icd" && namesFile && !isFolder(value)) {
                single = value;
            } else {
                folder = value;
            }
        }
        std::error_code error;
        folder = fs::absolute(folder, error);
        facts_.vendorsFolder = folder;
        facts_.vendorsFolderWritable = mayCreateIn(folder);

        // ocl-icd takes an empty variable for none, and the Khronos loader for a folder that does not exist.
        const bool nowhere = facts_.loader.kind == "Khronos" && loaderKnows("OCL_ICD_VENDORS") &&
                             facts_.variables.contains("OCL_ICD_VENDORS") && facts_.variable("OCL_ICD_VENDORS").empty();
        if (nowhere) {
            facts_.vendorsVariable = "OCL_ICD_VENDORS";
        } else if (single.empty()) {
            for (const Path& file : entriesOf(folder)) {
                if (lowerCase(file.extension().string()) == ".icd") {
                    facts_.registrations.push_back(readFile(file));
                }
            }
        } else if (single.ends_with(".icd")) {
            const bool inFolder = single.find('/') == std::string::npos && isThere(folder / single);
            facts_.registrations.push_back(readFile(inFolder ? folder / single : fs::absolute(single, error)));
        } else {
            facts_.registrations.push_back({Source::Variable, "OCL_ICD_VENDORS", findLibrary(single)});
        }
        if (nowhere || !single.empty() || realPathOf(folder) != realPathOf(systemVendorsFolder)) {
            readHiddenFolder();
        }
    }

    void readHiddenFolder() {
        for (const Path& file : entriesOf(systemVendorsFolder)) {
            if (Registration entry = readFile(file); entry.standing == Standing::Active) {
                entry.standing = Standing::Hidden;
                facts_.registrations.push_back(entry);
            }
        }
    }

    Registration readFile(const Path& file) const {
        Registration entry{.origin = file, .writable = mayCreateIn(file.parent_path())};
        std::error_code error;
        if (fs::is_symlink(file, error) && !isThere(file)) {
            entry.standing = Standing::DanglingLink;
            entry.content = fs::read_symlink(file, error);
        } else if (!isFile(file) || access(file.c_str(), R_OK) != 0) {
            entry.standing = Standing::Unreadable;
        } else {
            entry.content = readBytes(file, 4096);
            entry.writable = entry.writable && access(file.c_str(), W_OK) == 0;
            const IcdReading reading = readIcd(entry.content, facts_.loader.kind != "Khronos");
            entry.library = findLibrary(reading.library);
            entry.standing = file.extension() == ".icd" ? reading.standing : Standing::WrongSuffix;
        }
        return entry;
    }

    void findKnownDrivers() {
        Strings folders{"/usr/local/nvidia/lib64",
                        "/opt/rocm/lib",
                        "/opt/rocm/opencl/lib",
                        "/usr/local/lib/intel-opencl",
                        "/opt/amdgpu-pro/lib/x86_64-linux-gnu",
                        "/opt/intel/oneapi/compiler/latest/lib"};
        for (const std::string& folder : linkerFolders_) {
            folders.push_back(folder + "/intel-opencl");
        }
        for (const KnownDriver& known : knownDrivers()) {
            if (known.system != System::Linux) {
                continue;
            }
            Library library = findLibrary(std::string(known.file));
            for (auto folder = folders.begin(); !library.found() && folder != folders.end(); ++folder) {
                library = findLibrary(Path(*folder) / known.file);
            }
            if (library.found()) {
                facts_.driversOnDisk.push_back(library);
            }
        }
    }

    Facts facts_;
    std::string linkerCache_ = readBytes(linkerCacheFile, largestFileRead);
    Strings linkerFolders_ = linkerFolders();
    std::string loaderBytes_;
};

} // namespace

Facts gatherFacts() {
    return LinuxGatherer().gather();
}

} // namespace pixelscope::doctor
