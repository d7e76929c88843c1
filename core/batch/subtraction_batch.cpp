#include "core/batch/subtraction_batch.h"

#include "core/batch/folders.h"
#include "core/batch/in_order.h"
#include "core/batch/sample_layouts.h"
#include "core/batch/shared_backend.h"
#include "core/io/image_file.h"
#include "core/support/failure.h"
#include "core/support/parallel.h"
#include "core/support/tr.h"

namespace pixelscope {
namespace {

Path resolved(const Path& path) {
    std::error_code ignored;
    return std::filesystem::canonical(path, ignored);
}

QString losslessExtension(const Path& fine, const Layout& result) {
    const bool tiff = extensionOf(fine).startsWith("tif");
    return tiff || result.type == SampleType::F32 ? "tif" : "png";
}

} // namespace

SubtractionBatch::SubtractionBatch(SubtractionRequest request)
    : request_(std::move(request)), ofFolder_(isFolder(request_.fine)),
      files_(pairFiles(request_.fine, request_.coarse)) {
    std::vector<Path> fineFiles;
    for (const FilePair& pair : files_.pairs) {
        fineFiles.push_back(pair.fine);
        inputs_.insert({resolved(pair.fine), resolved(pair.coarse.value_or(pair.fine))});
    }
    std::ranges::transform(files_.unpaired, std::inserter(inputs_, inputs_.end()), resolved);
    // A pipe has no path to resolve to.
    inputs_.erase(Path());
    layouts_ = sampleLayouts(fineFiles);
}

Workload SubtractionBatch::workload() const {
    // The native engine's nanoseconds a byte, for the result and its metrics.
    constexpr std::array cost{0.9, 1.1, 2.0};
    Workload workload;
    for (const Layout& layout : layouts_) {
        const double bytes = static_cast<double>(layout.bytes() * size()) / static_cast<double>(layouts_.size());
        workload.bytesMoved += bytes * (request_.output ? 2 : 1);
        workload.nativeOnOneCore += std::chrono::duration<double, std::nano>(
            bytes * cost.at(static_cast<std::size_t>(request_.options.upsample)));
    }
    return workload;
}

SubtractionBatch::Coarse SubtractionBatch::readCoarse(const Path& path, const Progress& progress) const {
    ImageFile file(path, request_.coarsePage);
    Coarse coarse{file.read(progress).image, {}};
    for (const Message& notice : file.notices()) {
        coarse.notices << aboutFile(path, notice);
    }
    return coarse;
}

bool SubtractionBatch::intoFolder() const {
    return request_.output && (ofFolder_ || !request_.output->has_filename() || isFolder(*request_.output));
}

std::vector<SubtractionRecord> SubtractionBatch::unpaired() const {
    std::vector<SubtractionRecord> records;
    records.reserve(files_.unpaired.size());
    for (const Path& file : files_.unpaired) {
        records.push_back({.fine = file,
                           .options = request_.options,
                           .failure = Failure{Tr::bilingual("It has no partner in the other folder.")}});
    }
    return records;
}

std::optional<Path> SubtractionBatch::outputFor(const FilePair& pair, const Layout& result, Messages& notices) const {
    if (!request_.output) {
        return std::nullopt;
    }
    Path path = *request_.output;
    if (intoFolder()) {
        const QString& asked = request_.outputExtension;
        path /= pair.outputStem;
        path += pathFromText(u'.' + (asked.isEmpty() ? losslessExtension(pair.fine, result) : asked));
    }
    if (std::error_code ignored; std::filesystem::exists(path, ignored)) {
        // A file system that ignores case has more names for a file than resolving shows.
        if (inputs_.contains(resolved(path)) || std::filesystem::equivalent(pair.fine, path, ignored) ||
            std::filesystem::equivalent(pair.coarse.value_or(Path()), path, ignored)) {
            throw InputError(Tr::bilingual("%1 is one of the inputs, and is not written over.").arg(displayText(path)));
        }
        if (ofFolder_ && !request_.overwrite) {
            notices << Tr::bilingual("%1 exists already, and was kept.").arg(displayText(path));
            return std::nullopt;
        }
    }
    checkSaveFormat(result, path);
    return path;
}

void SubtractionBatch::subtractPair(const FilePair& pair, const std::optional<Coarse>& common, SharedBackend& shared,
                                    SubtractionRecord& record, const Progress& progress) const {
    ImageFile file(pair.fine, request_.page);
    const Picture fine = file.read(progress.part(0, 0.3));
    record.notices = file.notices();
    std::optional<Image> coarse;
    if (pair.coarse) {
        const Coarse read = common ? *common : readCoarse(*pair.coarse, progress.part(0.3, 0.4));
        coarse = read.image;
        record.notices << read.notices;
    }

    auto turn = shared.turn();
    Backend& backend = shared.backend();
    const auto [difference, notices] =
        prepareDifference(backend, fine.image, coarse, request_.options, {progress.part(0.4, 0.45)});
    record.notices << notices;
    record.options.scale = difference.scale;
    record.layout = difference.fine.layout();
    record.layout.maxValue = difference.maxValue();
    const auto output = outputFor(pair, outputLayout(difference, request_.options.mode), record.notices);
    record.metrics = computeMetrics(backend, difference, request_.metrics, {progress.part(0.45, 0.55)});
    if (request_.failAbove) {
        record.passed = !record.metrics.exceeds(*request_.failAbove);
    }
    if (output) {
        const Image result = subtractImages(backend, difference, request_.options.mode, {progress.part(0.55, 0.6)});
        turn = {};
        record.notices << savePicture(resultPicture(result, fine), *output, request_.save, progress.part(0.6, 1));
        record.output = output;
    }
}

void SubtractionBatch::run(Backend& backend, const std::function<void(const SubtractionRecord&)>& deliver,
                           const Progress& progress) const {
    std::optional<Coarse> common;
    if (ofFolder_ && request_.coarse && !isFolder(*request_.coarse)) {
        common = readCoarse(*request_.coarse, progress.part(0, 0));
    }
    if (std::error_code error; intoFolder() && !std::filesystem::create_directories(*request_.output, error) && error) {
        throw InputError(aboutFile(*request_.output, systemMessage(error.value())));
    }

    // Each worker holds two inputs and a result.
    constexpr std::size_t memoryBudget = std::size_t{2} << 30;
    std::size_t workers = static_cast<std::size_t>(workerCount());
    for (const Layout& layout : layouts_) {
        workers = std::clamp<std::size_t>(memoryBudget / (3 * layout.bytes()), 1, workers);
    }
    SharedBackend shared(backend);
    const auto work = [&](std::size_t index, const Progress& fileProgress) -> std::function<void()> {
        const FilePair& pair = files_.pairs[index];
        SubtractionRecord record{pair.fine, pair.coarse, {}, request_.options, backend.device()};
        record.failure = failureOf(pair.fine, [&] { subtractPair(pair, common, shared, record, fileProgress); });
        return [&deliver, record = std::move(record)] { deliver(record); };
    };
    runInOrder(size(), static_cast<int>(workers), work, progress);
}

} // namespace pixelscope
