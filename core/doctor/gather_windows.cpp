#include "core/doctor/facts.h"
#include "core/doctor/files.h"
#include "core/doctor/registry_windows.h"

#include <algorithm>
#include <array>
#include <memory>

#include <cfgmgr32.h>
#include <setupapi.h>

namespace pixelscope::doctor {
namespace {

constexpr bool wideProgram = sizeof(void*) == 8;
constexpr REGSAM ownView = wideProgram ? KEY_WOW64_64KEY : KEY_WOW64_32KEY;
constexpr REGSAM otherView = wideProgram ? KEY_WOW64_32KEY : KEY_WOW64_64KEY;

constexpr const wchar_t* displayClass = L"{4d36e968-e325-11ce-bfc1-08002be10318}";
constexpr const wchar_t* softwareComponentClass = L"{5c4c3332-344d-483c-8739-259e934c9cc8}";

struct DeviceState {
    bool absent = false; ///< the keys of unplugged adapters stay in the registry
    bool awaitsRestart = false;
    std::string parent;
};

/// As "{class}\nnnn", in lower case.
std::string driverKeyOf(DEVINST device) {
    return lowerCase(toUtf8(filledBy([&](wchar_t* room, ULONG size) {
        CM_Get_DevNode_Registry_PropertyW(device, CM_DRP_DRIVER, nullptr, room, &size, 0);
    })));
}

std::map<std::string, DeviceState> deviceStatesByKey() {
    std::map<std::string, DeviceState> states;
    const HDEVINFO devices = SetupDiGetClassDevsW(nullptr, nullptr, nullptr, DIGCF_ALLCLASSES);
    SP_DEVINFO_DATA device{};
    device.cbSize = sizeof device;
    for (DWORD index = 0; SetupDiEnumDeviceInfo(devices, index, &device) != FALSE; ++index) {
        ULONG status = 0;
        ULONG problem = 0;
        DEVINST parent = 0;
        DeviceState& state = states[driverKeyOf(device.DevInst)];
        state.absent = CM_Get_DevNode_Status(&status, &problem, device.DevInst, 0) != CR_SUCCESS;
        state.awaitsRestart =
            (status & DN_NEED_RESTART) != 0 || ((status & DN_HAS_PROBLEM) != 0 && problem == CM_PROB_NEED_RESTART);
        state.parent = CM_Get_Parent(&parent, device.DevInst, 0) == CR_SUCCESS ? driverKeyOf(parent) : "";
    }
    SetupDiDestroyDeviceInfoList(devices);
    return states;
}

/// For functions that older systems and MinGW's headers lack. Zero means success.
LONG callSystem(const wchar_t* library, const char* name, auto... arguments) {
    const auto address = reinterpret_cast<void (*)()>(GetProcAddress(LoadLibraryW(library), name));
    return address == nullptr ? -1 : reinterpret_cast<LONG(WINAPI*)(decltype(arguments)...)>(address)(arguments...);
}

/// A value of each adapter's key as the graphics kernel (DXGK) gives it, which also knows a virtual machine's GPUs.
std::vector<std::string> graphicsKernelValues(std::wstring_view name) {
    struct Adapter { // D3DKMT_ADAPTERINFO
        UINT handle;
        std::array<ULONG, 4> unused;
    };
    struct ValueQuery { // D3DDDI_QUERYREGISTRY_INFO
        UINT adapterKey = 1;
        UINT translatePath = 1;
        std::array<wchar_t, MAX_PATH> name{};
        ULONG type = REG_SZ;
        std::array<ULONG, 2> unused{};
        UINT status = 0;
        alignas(UINT64) std::array<wchar_t, 4096> text{};
    };
    std::array<Adapter, 64> adapters{};
    struct { // D3DKMT_ENUMADAPTERS2
        ULONG count;
        Adapter* adapters;
    } listing{adapters.size(), adapters.data()};
    std::vector<std::string> values;
    const bool listed = callSystem(L"gdi32.dll", "D3DKMTEnumAdapters2", &listing) == 0;
    for (Adapter& adapter : std::span(adapters).first(listed ? listing.count : 0)) {
        for (const ULONG type : {ULONG{REG_SZ}, ULONG{REG_MULTI_SZ}}) {
            ValueQuery value{.type = type};
            name.copy(value.name.data(), name.size());
            struct { // D3DKMT_QUERYADAPTERINFO
                UINT adapter;
                UINT queryRegistry;
                ValueQuery* value;
                UINT size;
            } query{adapter.handle, 48, &value, sizeof value};
            if (callSystem(L"gdi32.dll", "D3DKMTQueryAdapterInfo", &query) == 0 && value.status == 0 &&
                value.text[0] != 0) {
                values.push_back(toUtf8(value.text.data()));
            }
        }
        callSystem(L"gdi32.dll", "D3DKMTCloseAdapter", &adapter.handle);
    }
    return values;
}

/// Where Microsoft's OpenCL on Direct3D 12 is installed, or empty.
Path mappingLayersFolder() {
    return filledBy([](wchar_t* room, UINT32 size) {
        std::array<wchar_t*, 16> packages{};
        std::array<wchar_t, 4096> names{};
        UINT32 count = packages.size();
        UINT32 length = names.size();
        if (callSystem(L"kernel32.dll", "GetPackagesByPackageFamily", L"Microsoft.D3DMappingLayers_8wekyb3d8bbwe",
                       &count, packages.data(), &length, names.data()) == 0 &&
            count > 0) {
            callSystem(L"kernel32.dll", "GetPackagePathByFullName", packages[0], &size, room);
        }
    });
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

Path searchFor(const std::wstring& name) {
    return filledBy(
        [&](wchar_t* room, DWORD size) { SearchPathW(nullptr, name.c_str(), nullptr, size, room, nullptr); });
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
        askSystem();
        readVendors(ownView);
        if (wideSystem_) {
            readVendors(otherView);
        }
        searchDriverStore();
        return facts_;
    }

private:
    Library libraryAt(const std::string& name, const Path& file) const {
        if (!isFile(file)) {
            return {name};
        }
        // Names differ in case from one entry to the next, and mean the same file.
        Library library{name, lowerCase(toUtf8(absolutePath(file).native())), architectureOf(file), stampText(file)};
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
        const Path path = fromUtf8(name);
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
            facts_.noteVariable(toUtf8(entry));
        }
        const std::string variable = "OCL_ICD_FILENAMES";
        for (const std::string& name : splitAt(facts_.variable(variable), ';')) {
            facts_.registrations.push_back({Source::Variable, variable, findLibrary(name),
                                            facts_.administrator ? Standing::Ignored : Standing::Active});
        }
        if (facts_.administrator && facts_.variables.contains(variable)) {
            facts_.ignoredVariables.push_back(variable);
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
            const std::string key = lowerCase(toUtf8(adapter));
            const DeviceState state = devices_[key];
            // A software component counts only under a display adapter for which no driver is named yet.
            const std::string owner = deviceClass == displayClass || state.parent.empty() ? key : state.parent;
            if (state.absent || served_.contains(owner) || (owner != key && !owner.starts_with(toUtf8(displayClass)))) {
                continue;
            }
            const Standing standing =
                state.awaitsRestart || devices_[owner].awaitsRestart ? Standing::AwaitsRestart : Standing::Active;
            for (const Value& value : Key(classes + adapter, ownView).values()) {
                const std::string name = lowerCase(toUtf8(value.name));
                if ((name == "opencldrivername" || name == "opencldrivernamewow") && !value.text().empty()) {
                    const bool own = name.ends_with("wow") == emulated_;
                    facts_.registrations.push_back({Source::AdapterKey, "HKLM\\" + toUtf8(classes + adapter),
                                                    findLibrary(value.text()),
                                                    own ? standing : Standing::OtherBitness});
                    if (own && standing == Standing::Active) {
                        served_.insert(owner);
                    }
                } else if (name == "matchingdeviceid" && deviceClass == displayClass &&
                           lowerCase(value.text()).starts_with("pci\\ven_")) {
                    facts_.gpus.insert(vendorOfPciId(std::strtoul(value.text().substr(8, 4).c_str(), nullptr, 16)));
                }
            }
        }
    }

    void askSystem() {
        for (const std::string& name : graphicsKernelValues(emulated_ ? L"OpenCLDriverNameWow" : L"OpenCLDriverName")) {
            facts_.registrations.push_back({Source::AdapterKey, "DXGK", findLibrary(name)});
        }
        if (const Path folder = mappingLayersFolder(); !folder.empty()) {
            const Path file =
                folder / (facts_.architecture == "x86-64" ? "x64" : facts_.architecture) / "OpenCLOn12.dll";
            facts_.registrations.push_back(
                {Source::AdapterKey, "D3DMappingLayers", findLibrary(toUtf8(file.native()))});
        }
    }

    void readVendors(REGSAM view) {
        const std::string origin = view == KEY_WOW64_32KEY && wideSystem_
                                       ? R"(HKLM\SOFTWARE\WOW6432Node\Khronos\OpenCL\Vendors)"
                                       : vendorsRegistryKey;
        std::optional<std::string> stopper;
        for (const Value& value : Key(LR"(SOFTWARE\Khronos\OpenCL\Vendors)", view).values()) {
            Registration entry{Source::VendorsKey, origin, findLibrary(toUtf8(value.name))};
            if (view != ownView) {
                entry.standing = Standing::OtherBitness;
            } else if (value.number() != 0U) {
                entry.standing = Standing::Disabled;
                entry.content = value.number() ? "DWORD " + std::to_string(*value.number()) : '"' + value.text() + '"';
            } else if (stopper) {
                entry.standing = Standing::CutOff;
                entry.content = *stopper;
            }
            if (!value.name.empty()) {
                facts_.registrations.push_back(entry);
            }
            if (!stopper && value.stopsLoader()) {
                stopper = entry.library.name;
            }
        }
    }

    /// The newest first, since the store keeps old versions.
    void searchDriverStore() {
        std::vector<Path> files;
        const Path system = windows_ / (emulated_ ? "Sysnative" : "System32");
        for (const Path& folder : entriesOf(system / "DriverStore" / "FileRepository")) {
            for (const KnownDriver& known : knownDrivers()) {
                if (known.system == System::Windows && isFile(folder / known.file)) {
                    files.push_back(folder / known.file);
                }
            }
        }
        std::ranges::stable_sort(files, std::greater(), [](const Path& file) { return statusOf(file).stamp.changed; });
        for (const Path& file : files) {
            facts_.driversOnDisk.push_back(libraryAt(toUtf8(file.native()), file));
        }
    }

    Facts facts_;
    Path windows_ = filledBy(GetSystemWindowsDirectoryW);
    bool wideSystem_ = wideProgram || !filledBy(GetSystemWow64DirectoryW).empty();
    bool emulated_ = wideSystem_ && !wideProgram;
    std::map<std::string, DeviceState> devices_ = deviceStatesByKey();
    std::set<std::string> served_; ///< the adapters for which a driver is named
};

} // namespace

Facts gatherFacts() {
    return WindowsGatherer().gather();
}

} // namespace pixelscope::doctor
