#pragma once

#include "ui/session/document.h"

/// Reads and computes documents, with all that showing them needs. This takes long, and is for worker threads.
namespace pixelscope {

/// For work that may outlast the choice of a device.
using DeviceInUse = std::function<std::shared_ptr<Device>()>;

Document readyToView(Document document, const Progress& progress);
/// At that page of the file, or the last. `showPreview` gets a rough picture first, if the file has a quick one.
Document loadDocument(const Path& path, int page, const std::shared_ptr<PlaneCache>& cache, const Progress& progress,
                      const std::function<void(const QImage&)>& showPreview = {});
/// At the place of `shownLike`, as far as the result has it, and with its channels' colours and switches.
Document makeResult(const Making& making, const Document* shownLike, const DeviceInUse& device, bool withFigures,
                    const std::shared_ptr<PlaneCache>& cache, const Progress& progress);
Document movedTo(Document document, Position position, const Progress& progress);

} // namespace pixelscope
