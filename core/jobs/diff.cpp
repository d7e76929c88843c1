#include "core/jobs/diff.h"

#include "core/io/files.h"
#include "core/jobs/retries.h"
#include "core/support/parallel.h"

namespace pixelscope {
namespace {

/// False for a pipe, which can be read only once.
bool haveSameBytes(const Path& a, const Path& b) {
    const std::optional<FileStamp> first = stampOf(a);
    if (const std::optional<FileStamp> second = stampOf(b); !first || !second || first->size != second->size) {
        return false;
    }
    try {
        const std::array files{io::openInputFile(a, {}), io::openInputFile(b, {})};
        constexpr std::uint64_t pieceBytes = 1 << 16;
        for (std::uint64_t at = 0; at < first->size; at += pieceBytes) {
            const std::uint64_t count = std::min(pieceBytes, first->size - at);
            if (files[0]->bytes(at, count) != files[1]->bytes(at, count)) {
                return false;
            }
        }
    } catch (const io::FileFault&) {
        return false; // reading it as an image will say why
    }
    return true;
}

/// Two stacks of one shape may store their planes in different orders.
int partnerPage(const Axes& reference, const Axes& candidate, int page) {
    return reference.size == candidate.size ? candidate.pageAt(reference.positionOf(page)) : page;
}

Messages noticesOfBoth(const Plane& reference, const Plane& candidate, const Path& referenceFile) {
    Messages notices = candidate.notices;
    for (const Message& notice : reference.notices) {
        if (!notices.contains(notice)) {
            notices << aboutFile(referenceFile, notice);
        }
    }
    return notices;
}

/// What is transparent counts as 0, whatever colour it hides.
Image maskOf(const Picture& picture) {
    if (!picture.alpha) {
        return picture.image;
    }
    const Layout& layout = picture.image.layout();
    Canvas mask(layout);
    for (int y = 0; y < layout.height; ++y) {
        std::copy_n(picture.image.row<std::byte>(y), layout.rowBytes(), mask.row<std::byte>(y));
        for (int x = 0; x < layout.width; ++x) {
            if (picture.alpha->sample(x, y, 0) == 0) {
                std::fill_n(mask.row<std::byte>(y) + static_cast<std::size_t>(x) * layout.pixelBytes(),
                            layout.pixelBytes(), std::byte{});
            }
        }
    }
    return mask.image();
}

} // namespace

/// Reads the pages of a file with all that they hold, on any number of threads.
class DiffFile {
public:
    DiffFile(Path path, const NodataRule& nodata, const Progress& waiting)
        : path_(std::move(path)), nodata_(nodata), file_(path_, 1, waiting), axes_(file_.axes()) {}

    const Axes& axes() const { return axes_; }

    Plane read(int page, const Progress& progress) const {
        ImageFile file = file_.atPage(page);
        const FileFacts facts = file.facts();
        if (facts.furtherBands) {
            file = withAllBands(progress.part(0, 0)).atPage(page);
        }
        Plane plane{file.read(progress), file.notices()};
        plane.picture.nodata = nodata_.applyTo(file, plane.notices);
        if (facts.furtherBands && facts.alpha) {
            std::vector<Image> bands;
            bands.reserve(static_cast<std::size_t>(plane.picture.image.channels()));
            for (int band = 0; band < plane.picture.image.channels(); ++band) {
                bands.push_back(channelOf(plane.picture.image, band));
            }
            plane.picture.alpha = bands.back();
            bands.pop_back();
            plane.picture.image = joinedChannels(bands);
        }
        return plane;
    }

private:
    const ImageFile& withAllBands(const Progress& waiting) const {
        const std::scoped_lock lock(mutex_);
        return allBands_ ? *allBands_ : allBands_.emplace(path_, 1, waiting, Bands::All);
    }

    Path path_;
    NodataRule nodata_;
    ImageFile file_;
    Axes axes_;
    mutable std::mutex mutex_;
    mutable std::optional<ImageFile> allBands_;
};

QString DiffRecord::name() const {
    return displayText(candidate ? *candidate : *reference) + (placeText.isEmpty() ? "" : " (" + placeText + u')');
}

Messages DiffRecord::reasons() const {
    return error ? Messages{error->message} : diff.failures;
}

void DiffRecord::checkUnchanged(const Diff& later) const {
    const auto outcome = [](const Diff& of) {
        return !of.scores ? QString()
                          : QStringLiteral("%1 %2").arg(of.scores->metrics.differingPixels).arg(of.scores->metrics.mse);
    };
    if (outcome(diff) != outcome(later)) {
        throw InputError(Tr::bilingual("The files have changed since they were compared."));
    }
}

/// One reference file against its partners.
class DiffJob::SetRun {
public:
    SetRun(const DiffRequest& request, const DiffFileSet& set, Device& device, Retries& retries,
           const Progress& waiting)
        : request_(request), set_(set), device_(device), retries_(retries), partners_(set.candidates.size()) {
        const std::optional<Failure> unreadable = failureOf(set.reference, [&] {
            const Axes& axes = reference_.emplace(set.reference, request.nodata, waiting).axes();
            selectPages(axes, request.pages); // which throws for a page that it lacks
            pages_ = request.pages.last.value_or(axes.pageCount()) - request.pages.first + 1;
        });
        for (std::size_t index = 0; index < partners_.size(); ++index) {
            Partner& partner = partners_[index];
            if (const std::optional<Path>& path = set.candidates[index]) {
                partner.isCopy = haveSameBytes(set.reference, *path);
                partner.error = unreadable
                                    ? unreadable
                                    : failureOf(*path, [&] { partner.file.emplace(*path, request.nodata, waiting); });
            }
        }
    }

    int pages() const { return pages_; }

    /// A record for each candidate that has the page.
    std::vector<DiffRecord> comparePage(int page, const DiffMaps& maps, const std::function<void(DiffRecord&)>& finish,
                                        int workers, const Progress& progress) const {
        std::vector<DiffRecord> records;
        for (std::size_t index = 0; index < partners_.size(); ++index) {
            if (const Partner& partner = partners_[index]; partner.file && page <= partner.file->axes().pageCount()) {
                const Axes& axes = reference_->axes();
                records.push_back({index,
                                   set_.reference,
                                   set_.candidates[index],
                                   page,
                                   axes.positionOf(page),
                                   axes.placeText(axes.positionOf(page)),
                                   {},
                                   device_.info()});
            }
        }
        std::mutex mutex;
        std::optional<Plane> plane;
        const auto reference = [&]() -> const Plane& {
            const std::scoped_lock lock(mutex);
            return plane ? *plane : plane.emplace(reference_->read(page, progress.part(0, 0)));
        };
        // The reference is decoded once, beside the first candidate.
        const auto count = static_cast<int>(records.size());
        const auto work = [&](int task, int) {
            if (task == 0) {
                failureOf(set_.reference, reference);
                return;
            }
            DiffRecord& record = records.data()[task - 1];
            record.error = failureOf(*record.candidate, [&] {
                compare(record, reference, maps, progress.part((task - 1.0) / count, 1.0 * task / count));
                finish(record);
            });
        };
        parallelFor(count == 0 ? 0 : count + 1, work, std::max(2, workers));
        return records;
    }

    /// For each candidate that lacks the file or cannot be read, and each whose pages are not the reference's.
    std::vector<DiffRecord> remainders() const {
        std::vector<DiffRecord> records;
        for (std::size_t index = 0; index < partners_.size(); ++index) {
            const Partner& partner = partners_[index];
            DiffRecord record{index, set_.reference, set_.candidates[index], request_.pages.first};
            if (!record.candidate) {
                record.diff.failures
                    << Tr::bilingual("It has no partner in %1.").arg(displayText(request_.candidates[index]));
            } else if (partner.error && partner.isCopy && set_.reference != request_.reference &&
                       !readableExtensions().contains(extensionOf(set_.reference))) {
                record.device = device_.info();
                record.diff.notices << Tr::bilingual("Its format is not read, but it is a copy byte for byte.");
            } else if (partner.error) {
                record.error = partner.error;
            } else {
                const int own = reference_->axes().pageCount();
                const int other = partner.file->axes().pageCount();
                const int last = std::min(std::max(own, other), request_.pages.last.value_or(std::max(own, other)));
                record.page = std::max(std::min(own, other) + 1, request_.pages.first);
                if (record.page > last) {
                    continue;
                }
                record.placeText = record.page == last ? Tr::tr("page %1").arg(last)
                                                       : Tr::tr("pages %1-%2").arg(record.page).arg(last);
                std::optional<Path>& shorter = own < other ? record.reference : record.candidate;
                record.diff.failures << Tr::bilingual("It has no partner in %1.").arg(displayText(*shorter));
                shorter.reset();
            }
            records.push_back(record);
        }
        return records;
    }

private:
    struct Partner {
        std::optional<DiffFile> file;
        bool isCopy = false; ///< of the reference, byte for byte, as most files of a regression test are
        std::optional<Failure> error;
    };

    void compare(DiffRecord& record, const std::function<const Plane&()>& readReference, const DiffMaps& maps,
                 const Progress& progress) const {
        const Partner& partner = partners_[record.candidateIndex];
        const Axes& axes = partner.file->axes();
        const Plane candidate = partner.isCopy ? readReference()
                                               : partner.file->read(partnerPage(reference_->axes(), axes, record.page),
                                                                    progress.part(0, 0.5));
        const Plane& reference = readReference();
        record.layout = reference.picture.image.layout();
        Messages notices = noticesOfBoth(reference, candidate, set_.reference);
        if (axes.size != reference_->axes().size && axes.pageCount() == reference_->axes().pageCount()) {
            notices << Tr::bilingual("The two files lay their pages over different axes. Pages are paired by number.");
        }
        const auto work = [&](const Progress& part) {
            record.diff = diffPictures(device_, reference.picture, candidate.picture, request_.options, maps, part);
        };
        retries_.attempt(work, notices, progress.part(0.5, 1));
        record.diff.notices = notices + record.diff.notices;

        const Messages ofReading = reference.notices + candidate.notices;
        if (!partner.isCopy && !request_.pages.last && ofReading.contains(io::furtherImagesNotice())) {
            record.diff.failures << Tr::bilingual(
                "Only the first of several frames can be compared. With --page 1, that is enough to pass.");
        }
        // Infinities are equal, however far apart the stored values are.
        if (!partner.isCopy && record.diff.passed() && !request_.options.allowsAnyDifference() &&
            ofReading.contains(io::overflowedNotice())) {
            record.diff.failures << Tr::bilingual("Values beyond the range of f32 cannot be compared.");
        }
        if (!partner.isCopy && record.diff.passed() && request_.options.isStrict() &&
            ofReading.contains(io::roundedNotice())) {
            record.diff.failures << Tr::bilingual(
                "The values are equal once rounded to f32. With --tolerance, that is enough to pass.");
        }
    }

    const DiffRequest& request_;
    const DiffFileSet& set_;
    Device& device_;
    Retries& retries_;
    std::optional<DiffFile> reference_;
    std::vector<Partner> partners_;
    int pages_ = 0;
};

DiffJob::DiffJob(DiffRequest request, const Progress& waiting)
    : request_(std::move(request)), pairs_(pairForDiff(request_.reference, request_.candidates, request_.suffixes)) {
    if (request_.mask) {
        ImageFile file(*request_.mask, 1, waiting);
        request_.options.mask = maskOf(file.read(waiting.part(0, 0)));
        for (const Message& notice : file.notices()) {
            pairs_.notices << aboutFile(*request_.mask, notice);
        }
    }
    constexpr std::size_t samples = 8;
    for (std::size_t index = 0; index < pairs_.sets.size(); index += ceilDiv(pairs_.sets.size(), samples)) {
        const Path& path = pairs_.sets[index].reference;
        if (isFile(path)) {
            failureOf(path, [&] {
                const ImageFile file(path);
                samples_.push_back(file.layout());
                samplePages_ += request_.pages.last.value_or(file.pageCount()) - request_.pages.first + 1;
            });
        }
    }
}

Workload DiffJob::workload() const {
    Workload workload;
    const auto samples = static_cast<double>(samples_.size());
    for (const Layout& layout : samples_) {
        const double pairs =
            static_cast<double>(pairs_.sets.size() * request_.candidates.size()) * samplePages_ / samples / samples;
        workload.bytesMoved += pairs * 2 * static_cast<double>(layout.bytes());
        workload.nativeOnOneCore += pairs * nativeScoreTime(layout, request_.options);
    }
    return workload;
}

void DiffJob::run(Device& device, const Deliver& deliver, const Progress& progress,
                  const Illustrate& illustrate) const {
    // Each worker holds two images, perhaps a copy of each, and their maps.
    constexpr std::size_t memoryBudget = std::size_t{2} << 30;
    int workers = workerCount();
    for (const Layout& layout : samples_) {
        workers = std::clamp(static_cast<int>(memoryBudget / (5 * layout.bytes())), 1, workers);
    }
    const DiffMaps maps =
        illustrate ? DiffMaps{true, request_.options.wantsSsim(), request_.options.wantsFlip()} : DiffMaps();
    const auto finish = [&](DiffRecord& record) {
        record.illustration = illustrate ? illustrate(record.diff) : QByteArray();
        record.diff.images.reset();
    };

    // The workers share out the files, or else the pages of the only one, whose records then need not wait.
    const bool alone = pairs_.sets.size() == 1;
    Retries retries;
    const auto workOnSet = [&](std::size_t index, const Progress& setProgress) -> std::function<void()> {
        const SetRun set(request_, pairs_.sets[index], device, retries, setProgress.part(0, 0));
        std::vector<DiffRecord> waiting;
        const Deliver keep = alone ? deliver : [&](const DiffRecord& record) { waiting.push_back(record); };
        const auto workOnPage = [&](std::size_t page, const Progress& pageProgress) -> std::function<void()> {
            return [&keep, records = set.comparePage(request_.pages.first + static_cast<int>(page), maps, finish,
                                                     workers, pageProgress)] { std::ranges::for_each(records, keep); };
        };
        runInOrder(static_cast<std::size_t>(set.pages()), alone ? workers : 1, workOnPage, setProgress);
        std::ranges::for_each(set.remainders(), keep);
        return [&deliver, records = std::move(waiting)] { std::ranges::for_each(records, deliver); };
    };
    runInOrder(pairs_.sets.size(), workers, workOnSet, progress);

    for (std::size_t index = 0; index < pairs_.leftOver.size(); ++index) {
        for (const Path& file : pairs_.leftOver[index]) {
            DiffRecord record{index, {}, file};
            record.diff.failures << Tr::bilingual("It has no partner in %1.").arg(displayText(request_.reference));
            deliver(record);
        }
    }
}

Diff DiffJob::inspect(Device& device, const DiffRecord& record, const DiffMaps& maps, const Progress& progress) const {
    if (record.isUnpaired()) {
        return record.diff;
    }
    Retries retries;
    const DiffFileSet files{*record.reference, {record.candidate}};
    DiffRequest request = request_;
    request.candidates = {request_.candidates.at(record.candidateIndex)};
    const SetRun set(request, files, device, retries, progress.part(0, 0));
    std::vector<DiffRecord> again = set.comparePage(record.page, maps, [](const DiffRecord&) {}, 2, progress);
    again = again.empty() ? set.remainders() : again;
    if (again.empty()) {
        throw InputError(Tr::bilingual("The files have changed since they were compared."));
    }
    if (const std::optional<Failure>& error = again.front().error) {
        error->ofDevice ? throw DeviceError(error->message) : throw InputError(error->message);
    }
    record.checkUnchanged(again.front().diff);
    return again.front().diff;
}

} // namespace pixelscope
