#include "core/batch/subtraction_batch.h"

#include "core/batch/folders.h"
#include "core/image/region_text.h"
#include "core/io/image_file.h"
#include "core/support/parallel.h"
#include "core/support/tr.h"

#include <map>

namespace pixelscope {
namespace {

std::map<Path, std::vector<Path>> byStem(const std::vector<Path>& files) {
    std::map<Path, std::vector<Path>> groups;
    for (const Path& file : files) {
        groups[file.stem()].push_back(file);
    }
    return groups;
}

/// Of several files with the right stem, only the one with the same extension is certain.
std::optional<Path> partnerAmong(const std::vector<Path>& candidates, const Path& fine) {
    const auto found = std::ranges::find_if(candidates, [&](const Path& candidate) {
        return candidates.size() == 1 || candidate.filename() == fine.filename();
    });
    return found == candidates.end() ? std::nullopt : std::optional(*found);
}

Path resolved(const Path& path) {
    std::error_code ignored;
    return std::filesystem::canonical(path, ignored);
}

QString losslessExtension(const Path& fine, const Layout& result) {
    const bool tiff = displayText(fine.extension()).startsWith(".tif", Qt::CaseInsensitive);
    return tiff || result.type == SampleType::F32 ? "tif" : "png";
}

} // namespace

QString commandLineFor(const SubtractionRequest& request, const QString& deviceId) {
    const auto file = [](const Path& path) {
        return shellWord(displayText(path).startsWith(u'-') ? "." / path : path);
    };
    QStringList words{"pixelscope-cli", "subtract", file(request.fine)};
    if (request.coarse) {
        words << file(*request.coarse);
    }
    if (request.output) {
        words << "-o" << file(*request.output);
    }
    if (request.options.scale) {
        words << "--scale" << QString::number(*request.options.scale);
    }
    words << "--upsample" << nameOf(request.options.upsample) << "--mode" << nameOf(request.options.mode);
    if (const auto& region = request.metrics.region) {
        words << "--region" << regionText(*region);
    }
    if (request.page != 1) {
        words << "--page" << QString::number(request.page);
    }
    if (request.coarsePage != 1) {
        words << "--coarse-page" << QString::number(request.coarsePage);
    }
    if (request.metrics.ssim) {
        words << "--ssim";
    }
    return (words << "--device" << shellWord(pathFromText(deviceId))).join(u' ');
}

SubtractionBatch::SubtractionBatch(SubtractionRequest request)
    : request_(std::move(request)), ofFolder_(isFolder(request_.fine)) {
    if (!ofFolder_ && request_.coarse && isFolder(*request_.coarse)) {
        throw InputError(Tr::bilingual("%1 is a folder, so the fine input must be a folder too.")
                             .arg(displayText(*request_.coarse)));
    }
    const std::vector<Path> fineFiles = ofFolder_ ? imagesIn(request_.fine) : std::vector{request_.fine};
    pairUp(fineFiles);
    layouts_ = sampleLayouts(fineFiles);
}

void SubtractionBatch::pairUp(const std::vector<Path>& fineFiles) {
    const bool twoFolders = request_.coarse && isFolder(*request_.coarse);
    const std::vector<Path> coarseFiles = twoFolders ? imagesIn(*request_.coarse) : std::vector<Path>();
    auto fineGroups = byStem(fineFiles);
    auto coarseGroups = byStem(coarseFiles);
    std::set<Path> leftOver(coarseFiles.begin(), coarseFiles.end());
    for (const Path& fine : fineFiles) {
        const auto coarse = twoFolders ? partnerAmong(coarseGroups[fine.stem()], fine) : request_.coarse;
        if (twoFolders && !coarse) {
            unpaired_.push_back(fine);
            continue;
        }
        leftOver.erase(coarse.value_or(Path()));
        // a.png and a.jpg must not share an output, nor take that of a.png.tif.
        Path stem = fine.stem();
        if (fineGroups[stem].size() > 1) {
            for (stem = fine.filename(); fineGroups.contains(stem);) {
                stem += "_";
            }
        }
        pairs_.push_back({fine, coarse, stem});
    }
    unpaired_.insert(unpaired_.end(), leftOver.begin(), leftOver.end());
    if (pairs_.empty()) {
        throw InputError(Tr::bilingual("No file in %1 has a partner of the same name in %2.")
                             .arg(displayText(request_.fine), displayText(*request_.coarse)));
    }
    for (const auto& files : {fineFiles, twoFolders ? coarseFiles : std::vector{request_.coarse.value_or(Path())}}) {
        std::ranges::transform(files, std::inserter(inputs_, inputs_.end()), resolved);
    }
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
        coarse.notices << about(path, notice);
    }
    return coarse;
}

bool SubtractionBatch::intoFolder() const {
    return request_.output && (ofFolder_ || !request_.output->has_filename() || isFolder(*request_.output));
}

std::vector<SubtractionRecord> SubtractionBatch::unpaired() const {
    std::vector<SubtractionRecord> records;
    records.reserve(unpaired_.size());
    for (const Path& file : unpaired_) {
        records.push_back({.fine = file,
                           .options = request_.options,
                           .failure = Failure{Tr::bilingual("It has no partner in the other folder.")}});
    }
    return records;
}

std::optional<Path> SubtractionBatch::outputFor(const Pair& pair, const Layout& result, Messages& notices) const {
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

void SubtractionBatch::subtractPair(const Pair& pair, const std::optional<Coarse>& common, SharedBackend& shared,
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
        throw InputError(about(*request_.output, systemMessage(error.value())));
    }

    // Each worker holds two inputs and a result.
    constexpr std::size_t memoryBudget = std::size_t{2} << 30;
    std::size_t workers = static_cast<std::size_t>(workerCount());
    for (const Layout& layout : layouts_) {
        workers = std::clamp<std::size_t>(memoryBudget / (3 * layout.bytes()), 1, workers);
    }
    SharedBackend shared(backend);
    const auto work = [&](std::size_t index, const Progress& fileProgress) -> std::function<void()> {
        const Pair& pair = pairs_[index];
        SubtractionRecord record{pair.fine, pair.coarse, {}, request_.options, backend.device()};
        record.failure = failureOf(pair.fine, [&] { subtractPair(pair, common, shared, record, fileProgress); });
        return [&deliver, record = std::move(record)] { deliver(record); };
    };
    runInOrder(size(), static_cast<int>(workers), work, progress);
}

} // namespace pixelscope
