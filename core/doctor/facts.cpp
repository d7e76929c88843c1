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

bool concernsOpenCl(const std::string& variable) {
    return std::ranges::any_of(std::array{"OCL_",
                                          "OPENCL_",
                                          "CL_",
                                          "LD_LIBRARY_PATH",
                                          "LD_PRELOAD",
                                          "POCL_",
                                          "OCLGRIND_",
                                          "CUDA_VISIBLE_",
                                          "CUDA_DEVICE_",
                                          "NVIDIA_VISIBLE_",
                                          "NVIDIA_DRIVER_",
                                          "RUSTICL_",
                                          "MESA_",
                                          "DRI_PRIME",
                                          "ROCR_",
                                          "ROC_",
                                          "HIP_VISIBLE_",
                                          "HSA_",
                                          "GPU_",
                                          "AMD_OCL_",
                                          "NEOReadDebugKeys",
                                          "IGC_",
                                          "ZE_"},
                               [&](const char* start) { return variable.starts_with(start); });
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
    if (facts.loader.otherBitness.found()) {
        line("loader of other bitness", summaryOf(facts.loader.otherBitness));
    }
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

} // namespace pixelscope::doctor
