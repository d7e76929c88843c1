#include "core/devices/launcher.h"

#include <QDirIterator>
#include <QJsonDocument>

namespace pixelscope {

std::size_t spansTouched(const Region& band, std::size_t perPixel, std::size_t span) {
    return ceilDiv(static_cast<std::size_t>(band.right()) * perPixel, span) -
           static_cast<std::size_t>(band.x) * perPixel / span;
}

Grid gridFor(std::size_t items, const Kernel& kernel, std::size_t wantedGroupSize) {
    const std::size_t groupSize = std::min(wantedGroupSize, kernel.maxGroupSize);
    return {ceilDiv(items, groupSize), groupSize};
}

const std::map<QString, QByteArray>& kernelFiles() {
    static const auto files = [] {
        std::map<QString, QByteArray> all;
        const QDir folder(":/kernels");
        for (QDirIterator entries(folder.path(), QDir::Files, QDirIterator::Subdirectories); entries.hasNext();) {
            if (QFile file(entries.next()); file.open(QIODevice::ReadOnly)) {
                all[folder.relativeFilePath(file.fileName())] = file.readAll();
            }
        }
        return all;
    }();
    return files;
}

// A CPU device needs the core on which its caller would stay awake.
Launcher::Launcher(DeviceInfo device, KernelShape shape, std::size_t residentBytes, bool reuseKernels)
    : device_(std::move(device)), shape_(shape),
      process_(device_.label(), workDeadline(device_), Milliseconds(device_.type == DeviceType::Cpu ? 0.5 : 3)),
      memory_(process_, device_, shape == KernelShape::Cpu, residentBytes) {
    QJsonObject wanted = toJson(device_.route);
    wanted["device"] = device_.id;
    process_.add(protocol::OpenDevice{reuseKernels}, QJsonDocument(wanted).toJson());
    process_.send();
}

Grid Launcher::cpuGrid(const Region& band) const {
    // A large band gets several runs a core, so that a core that is held up leaves its share to the others.
    constexpr std::size_t pixelsPerRun = std::size_t{1} << 22;
    const std::size_t runsPerCore = ceilDiv(static_cast<std::size_t>(band.pixels()), pixelsPerRun * computeUnits());
    return {std::min(computeUnits() * runsPerCore, static_cast<std::size_t>(band.height)), 1};
}

Grid Launcher::pixelGrid(const Kernel& kernel, const Region& band) const {
    return onGpu() ? Grid{std::min(computeUnits() * 2, static_cast<std::size_t>(band.height)),
                          std::min<std::size_t>(256, kernel.maxGroupSize)}
                   : cpuGrid(band);
}

Kernel Launcher::kernel(const KernelSource& source) {
    const QString key = source.name + source.files.join(u' ') + source.defines.join(u' ') + source.text;
    Kernel& kernel = kernels_.try_emplace(key, Kernel{static_cast<protocol::KernelId>(kernels_.size())}).first->second;
    if (kernel.maxGroupSize == 0) {
        QString text;
        for (const QString& file : QStringList{"shared/parameters.h"} + source.files) {
            // So that a build log points into the right file.
            text += "#line 1 \"" + file + "\"\n" + kernelFiles().at(file);
        }
        const QJsonObject wanted{{"name", source.name},
                                 {"source", text + source.text},
                                 {"options", (QStringList{"-w -cl-std=CL1.2"} + source.defines).join(" -D")}};
        process_.add(protocol::BuildKernel{kernel.id}, QJsonDocument(wanted).toJson());
        process_.complete(progress_);
        kernel.maxGroupSize = std::min<std::size_t>(process_.reply().maxGroupSize, device_.maxWorkItems[0]);
    }
    return kernel;
}

Kernel Launcher::kernel(const Layout& layout, KernelSource source) {
    source.files.prepend("shared/samples.cl");
    source.defines << define("SAMPLE_BYTES", sampleBytes(layout.type)) << define("CHANNELS", layout.channels)
                   << define("INTERLEAVED", onGpu());
    return kernel(source);
}

Buffer Launcher::zeroedCounts(std::size_t count) {
    const Buffer buffer = scratch(count * sizeof(unsigned));
    process_.add(protocol::Fill{buffer, count * sizeof(unsigned), 0});
    return buffer;
}

void Launcher::setArgument(protocol::KernelId kernel, unsigned& index, Buffer buffer) {
    process_.add(protocol::SetBuffer{kernel, index++, buffer});
}

void Launcher::setArgument(protocol::KernelId kernel, unsigned& index, const DeviceRows& rows) {
    setArgument(kernel, index, rows.buffer);
    setArgument(kernel, index, rows.rows);
}

void Launcher::setArgument(protocol::KernelId kernel, unsigned& index, const Region& region) {
    setArgument(kernel, index, kernel::Area{region.x, region.y, region.width, region.height});
}

} // namespace pixelscope
