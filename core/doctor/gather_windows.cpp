#include "core/doctor/binary_file.h"
#include "core/doctor/facts.h"
#include "core/doctor/files.h"
#include "core/doctor/known_drivers.h"
#include "core/doctor/registry_windows.h"
#include "core/doctor/strings.h"

#include <algorithm>
#include <array>
#include <memory>

#include <cfgmgr32.h>
#include <setupapi.h>

namespace pixelscope::doctor {
namespace {

namespace fs = std::filesystem;

constexpr bool wideProgram = sizeof(void*) == 8;
constexpr REGSAM ownView = wideProgram ? KEY_WOW64_64KEY : KEY_WOW64_32KEY;
constexpr REGSAM otherView = wideProgram ? KEY_WOW64_32KEY : KEY_WOW64_64KEY;
constexpr DWORD longestPath = 32768;

constexpr const wchar_t* displayClass = L"{4d36e968-e325-11ce-bfc1-08002be10318}";
constexpr const wchar_t* softwareComponentClass = L"{5c4c3332-344d-483c-8739-259e934c9cc8}";

/// From a function that fills a buffer of the given size; empty if it does not.
std::wstring filledBy(const auto& fill) {
    std::wstring room(longestPath, L'\0');
    fill(room.data(), longestPath);
    room.resize(std::wcslen(room.c_str()));
    return room;
}

/// As "{class}\nnnn", in lower case. The keys of unplugged adapters stay in the registry, but the loader skips them.
std::set<std::string> keysOfAbsentDevices() {
    std::set<std::string> keys;
    const HDEVINFO devices = SetupDiGetClassDevsW(nullptr, nullptr, nullptr, DIGCF_ALLCLASSES);
    SP_DEVINFO_DATA device{};
    device.cbSize = sizeof device;
    for (DWORD index = 0; SetupDiEnumDeviceInfo(devices, index, &device) != FALSE; ++index) {
        ULONG status = 0;
        ULONG problem = 0;
        std::array<wchar_t, 128> key{};
        if (CM_Get_DevNode_Status(&status, &problem, device.DevInst, 0) == CR_NO_SUCH_DEVINST &&
            SetupDiGetDeviceRegistryPropertyW(devices, &device, SPDRP_DRIVER, nullptr,
                                              reinterpret_cast<BYTE*>(key.data()), sizeof key - sizeof(wchar_t),
                                              nullptr) != FALSE) {
            keys.insert(lowerCase(toUtf8(key.data())));
        }
    }
    SetupDiDestroyDeviceInfoList(devices);
    return keys;
}

/// As the loader judges it: by the integrity level.
bool isElevated() {
    HANDLE token = nullptr;
    if (OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token) == FALSE) {
        return false;
    }
    alignas(TOKEN_MANDATORY_LABEL) std::array<BYTE, sizeof(TOKEN_MANDATORY_LABEL) + SECURITY_MAX_SID_SIZE> room{};
    DWORD size = 0;
    const bool known = GetTokenInformation(token, TokenIntegrityLevel, room.data(), room.size(), &size) != FALSE;
    CloseHandle(token);
    const PSID level = reinterpret_cast<const TOKEN_MANDATORY_LABEL*>(room.data())->Label.Sid;
    return known && *GetSidSubAuthority(level, *GetSidSubAuthorityCount(level) - 1U) > SECURITY_MANDATORY_MEDIUM_RID;
}

fs::path searchFor(const std::wstring& name) {
    return filledBy(
        [&](wchar_t* room, DWORD size) { SearchPathW(nullptr, name.c_str(), nullptr, size, room, nullptr); });
}

bool isFile(const fs::path& path) {
    std::error_code error;
    return fs::is_regular_file(path, error);
}

class WindowsGatherer {
public:
    Facts gather() {
        facts_.system = System::Windows;
        facts_.architecture =
            architectureOf(filledBy([](wchar_t* room, DWORD size) { GetModuleFileNameW(nullptr, room, size); }));
        facts_.administrator = isElevated();
        readEpoch();
        readVariables();
        findLoader();
        readAdapters(displayClass);
        readAdapters(softwareComponentClass);
        readVendors(ownView);
        if (wideSystem_) {
            readVendors(otherView);
        }
        searchDriverStore();
        return facts_;
    }

private:
    Library libraryAt(const std::string& name, const fs::path& file) const {
        if (!isFile(file)) {
            return {name};
        }
        // Names differ in case from one entry to the next, and mean the same file.
        Library library{name, lowerCase(toUtf8(file.lexically_normal().native())), architectureOf(file), stampOf(file)};
        for (const std::string& import : importsOf(file)) {
            const bool apiSet = lowerCase(import).starts_with("api-ms-") || lowerCase(import).starts_with("ext-ms-");
            if (library.architecture == facts_.architecture && !apiSet &&
                !isFile(file.parent_path() / fromUtf8(import)) && searchFor(fromUtf8(import)).empty()) {
                library.missingImports.push_back(import);
            }
        }
        return library;
    }

    Library findLibrary(const std::string& name) const {
        const fs::path path = fromUtf8(name);
        return libraryAt(name, path.is_absolute() ? path : searchFor(path));
    }

    void readEpoch() {
        for (const Value& value : Key(LR"(SYSTEM\CurrentControlSet\Control\Windows)", ownView).values()) {
            if (value.name == L"ShutdownTime") {
                facts_.epoch = value.bytes;
            }
        }
    }

    void readVariables() {
        const std::unique_ptr<wchar_t, decltype(&FreeEnvironmentStringsW)> block(GetEnvironmentStringsW(),
                                                                                 FreeEnvironmentStringsW);
        for (const wchar_t* entry = block.get(); entry != nullptr && *entry != L'\0'; entry += std::wcslen(entry) + 1) {
            const std::string text = toUtf8(entry);
            if (const std::string name = text.substr(0, text.find('=')); name != text && concernsOpenCl(name)) {
                facts_.variables[name] = text.substr(name.size() + 1);
            }
        }
        if (const auto named = facts_.variables.find("OCL_ICD_FILENAMES"); named != facts_.variables.end()) {
            for (const std::string& name : splitAt(named->second, ';')) {
                facts_.registrations.push_back({Source::Variable, named->first, findLibrary(name),
                                                facts_.administrator ? Standing::Ignored : Standing::Active});
            }
            if (facts_.administrator) {
                facts_.ignoredVariables.push_back(named->first);
            }
        }
    }

    void findLoader() {
        Loader& loader = facts_.loader;
        loader.kind = "Khronos";
        loader.library = findLibrary("OpenCL.dll");
        const Library system = libraryAt({}, windows_ / "System32" / "OpenCL.dll");
        if (system.path != loader.library.path) {
            loader.shadowed = system.path;
        }
        loader.otherBitness =
            libraryAt("OpenCL.dll", (wideProgram ? windows_ / "SysWOW64" : windows_ / "Sysnative") / "OpenCL.dll");
    }

    void readAdapters(const std::wstring& deviceClass) {
        const std::wstring classes = LR"(SYSTEM\CurrentControlSet\Control\Class\)";
        for (const std::wstring& number : Key(classes + deviceClass, ownView).subkeys()) {
            const std::wstring adapter = deviceClass + L'\\' + number;
            if (absent_.contains(lowerCase(toUtf8(adapter)))) {
                continue;
            }
            for (const Value& value : Key(classes + adapter, ownView).values()) {
                const std::string name = lowerCase(toUtf8(value.name));
                if (name == "opencldrivername" || name == "opencldrivernamewow") {
                    const bool own = name.ends_with("wow") == (wideSystem_ && !wideProgram);
                    facts_.registrations.push_back({Source::AdapterKey, "HKLM\\" + toUtf8(classes + adapter),
                                                    findLibrary(value.text()),
                                                    own ? Standing::Active : Standing::OtherBitness});
                } else if (name == "matchingdeviceid" && deviceClass == displayClass &&
                           lowerCase(value.text()).starts_with("pci\\ven_")) {
                    facts_.gpus.insert(vendorOfPciId(std::strtoul(value.text().substr(8, 4).c_str(), nullptr, 16)));
                }
            }
        }
    }

    void readVendors(REGSAM view) {
        const std::string origin = view == KEY_WOW64_32KEY && wideSystem_
                                       ? R"(HKLM\SOFTWARE\WOW6432Node\Khronos\OpenCL\Vendors)"
                                       : vendorsRegistryKey;
        for (const Value& value : Key(LR"(SOFTWARE\Khronos\OpenCL\Vendors)", view).values()) {
            if (value.name.empty()) {
                continue;
            }
            const Standing standing = view != ownView        ? Standing::OtherBitness
                                      : value.number() == 0U ? Standing::Active
                                                             : Standing::Disabled;
            const std::string data =
                value.number() ? "DWORD " + std::to_string(*value.number()) : '"' + value.text() + '"';
            facts_.registrations.push_back(
                {Source::VendorsKey, origin, findLibrary(toUtf8(value.name)), standing, data});
        }
    }

    /// The newest first, since the store keeps old versions.
    void searchDriverStore() {
        std::vector<fs::path> files;
        const fs::path system = windows_ / (wideSystem_ && !wideProgram ? "Sysnative" : "System32");
        for (const fs::path& folder : entriesOf(system / "DriverStore" / "FileRepository")) {
            for (const KnownDriver& known : knownDrivers()) {
                if (known.system == System::Windows && isFile(folder / known.file)) {
                    files.push_back(folder / known.file);
                }
            }
        }
        std::ranges::stable_sort(files, std::greater(), [](const fs::path& file) {
            std::error_code error;
            return fs::last_write_time(file, error);
        });
        for (const fs::path& file : files) {
            facts_.driversOnDisk.push_back(libraryAt(toUtf8(file.native()), file));
        }
    }

    Facts facts_;
    fs::path windows_ = filledBy(GetSystemWindowsDirectoryW);
    bool wideSystem_ = wideProgram || !filledBy(GetSystemWow64DirectoryW).empty();
    std::set<std::string> absent_ = keysOfAbsentDevices();
};

} // namespace

Facts gatherFacts() {
    return WindowsGatherer().gather();
}

} // namespace pixelscope::doctor
