#include "core/batch/histogram_batch.h"

#include "core/batch/folders.h"
#include "core/batch/in_order.h"
#include "core/batch/sample_layouts.h"
#include "core/batch/shared_backend.h"
#include "core/io/image_file.h"
#include "core/support/failure.h"
#include "core/support/parallel.h"

namespace pixelscope {

Workload HistogramBatch::workload() const {
    // One file never repays a GPU's start-up, so its header need not be read twice.
    const std::vector<Layout> layouts = files.size() > 1 ? sampleLayouts(files) : std::vector<Layout>();
    Workload workload;
    for (const Layout& layout : layouts) {
        const double bytes = static_cast<double>(layout.bytes() * files.size()) / static_cast<double>(layouts.size());
        workload.bytesMoved += bytes;
        workload.nativeOnOneCore +=
            std::chrono::duration<double, std::nano>(bytes * (layout.type == SampleType::F32 ? 2 : 0.5));
    }
    return workload;
}

void HistogramBatch::run(Backend& backend, const std::function<void(const HistogramRecord&)>& deliver,
                         const Progress& progress) const {
    SharedBackend shared(backend);
    const auto work = [&](std::size_t index, const Progress& fileProgress) -> std::function<void()> {
        HistogramRecord record{files[index], page, backend.device()};
        record.failure = failureOf(record.file, [&] {
            if (isFolder(record.file)) {
                imagesIn(record.file); // throws why this folder gave no files
            }
            ImageFile file(record.file, page);
            const PixelSource source = [&](const Region& region, const auto& visit) {
                file.scan(
                    region,
                    [&](const Image& band, const Region& part) {
                        const auto turn = shared.turn();
                        visit(band, part);
                    },
                    fileProgress);
            };
            record.histogram = computeHistogram(backend, file.layout(), source, options);
            record.notices = file.notices();
        });
        return [&deliver, record = std::move(record)] { deliver(record); };
    };
    runInOrder(files.size(), workerCount(), work, progress);
}

} // namespace pixelscope
