#pragma once

#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

/// What can be learnt about a machine's OpenCL by reading alone. This header and the gatherers do without Qt, so that
/// the one for Windows builds with a bare cross-compiler. Text is UTF-8, or on Linux whatever bytes a path has.
namespace pixelscope::doctor {

enum class System { Linux, Windows };
enum class Vendor { Other, Nvidia, Amd, Intel };
enum class Sandbox { None, Container, Flatpak, Wsl };
enum class Distribution { Other, Debian12, Debian, Ubuntu, Fedora, Arch };

struct Library {
    std::string name = {};                        ///< as it is asked for
    std::string path = {};                        ///< of the file that it leads to; empty when there is none
    std::string architecture = {};                ///< from its header; empty when it has no ELF or PE header
    std::string stamp = {};                       ///< changes when the file does
    std::vector<std::string> missingImports = {}; ///< Windows, which does not say itself what a library lacks

    bool found() const { return !path.empty(); }
};

struct Loader {
    Library library = {};
    std::string kind = {};              ///< "ocl-icd" or "Khronos"; empty for a whole OpenCL that loads no drivers
    std::string shadowed = {};          ///< the system's loader, when another is found before it
    std::string shadowingVariable = {}; ///< what leads to that other one
    Library otherBitness = {};          ///< Windows: the loader in SysWOW64 for a 64-bit program, and vice versa
};

/// Where Windows registers drivers for programs of the system's own bitness.
constexpr const char* vendorsRegistryKey = R"(HKLM\SOFTWARE\Khronos\OpenCL\Vendors)";

enum class Source { IcdFile, Variable, VendorsKey, AdapterKey };

enum class Standing {
    Active,        ///< the loader tries to load its library
    Hidden,        ///< in the system's folder, while the loader looks elsewhere
    Ignored,       ///< in a variable that this loader does not read
    Disabled,      ///< a Vendors value that is not DWORD 0
    CutOff,        ///< a Vendors value behind one at which the loader stops reading
    AwaitsRestart, ///< of an adapter that the loader skips until then
    OtherBitness,  ///< in the registry view of the other kind of program
    StrayText,     ///< the loader would take more than the library's name for the name
    Empty,
    WrongSuffix,
    DanglingLink,
    Unreadable,
};

/// One place that names a driver.
struct Registration {
    Source source = Source::IcdFile;
    std::string origin = {}; ///< the file, variable or registry key
    Library library = {};    ///< for a malformed file, the one that was meant
    Standing standing = Standing::Active;
    std::string content = {}; ///< a file's bytes, a link's target, a value's data, or the value that cuts it off
    bool writable = false;    ///< without an administrator's rights
};

struct DeviceNode {
    std::string path;
    std::string group = {};
    bool accessible = true;
};

/// A cache or temporary folder, in which drivers compile.
struct UnwritableFolder {
    std::string path;
    int error = 0; ///< an errno
};

struct Facts {
    System system = System::Linux;
    std::string architecture; ///< of this program
    Loader loader;
    std::vector<Registration> registrations;
    std::vector<Library> driversOnDisk; ///< known drivers, whether registered or not
    std::set<Vendor> gpus;
    std::map<std::string, std::string> variables; ///< those that loaders and drivers read
    std::vector<std::string> ignoredVariables;    ///< set, but without effect on this loader
    std::string epoch;                            ///< changes at a restart, and when libraries are installed
    bool administrator = false;

    // Linux only.
    std::string vendorsFolder;   ///< where the loader looks, or would without a variable that names a single driver
    std::string vendorsVariable; ///< what sends it there, if anything
    bool vendorsFolderWritable = false;
    std::vector<DeviceNode> deviceNodes;
    std::string nvidiaModule; ///< the loaded kernel module's version
    Sandbox sandbox = Sandbox::None;
    std::string flatpakId;
    Distribution distribution = Distribution::Other;
    std::optional<UnwritableFolder> unwritable;

    /// Empty when it is not set.
    std::string variable(const std::string& name) const;
    /// Keeps "NAME=value" if a loader or a driver is known to read it.
    void noteVariable(const std::string& setting);
};

/// Loads no library and leaves nothing changed. Each system has its own.
Facts gatherFacts();

/// Everything but the epoch, a fact a line.
std::string factsText(const Facts& facts);

struct KnownDriver {
    System system;
    std::string_view file;                 ///< on Linux, further version numbers may follow
    std::string_view title;                ///< as users know it
    Vendor vendor;                         ///< of the GPUs that it drives, if it is bound to one
    std::string_view hidingVariables = {}; ///< that can hide its devices, with spaces between
};

std::span<const KnownDriver> knownDrivers();

/// By the file's name. Null for any other library.
const KnownDriver* knownDriver(std::string_view path);

/// Other, too, for a library that is not known.
Vendor vendorOf(const Library& library);

/// Builds of one driver for different processors, such as libamdocl32.so and libamdocl64.so, are of one family.
bool sameFamily(const Library& one, const Library& other);

Vendor vendorOfPciId(unsigned long id);

/// From the text of /etc/os-release.
Distribution distributionOf(std::string osRelease);

/// The parts that are not empty.
std::vector<std::string> splitAt(std::string_view text, char separator);

/// The last part of a path of either system.
std::string fileNameOf(std::string_view path);

/// Of ASCII letters only.
std::string lowerCase(std::string_view text);

} // namespace pixelscope::doctor
