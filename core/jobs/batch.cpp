#include "core/jobs/batch.h"

#include "core/jobs/chain.h"
#include "core/jobs/outputs.h"
#include "core/jobs/retries.h"
#include "core/support/parallel.h"

namespace pixelscope {
namespace {

/// How many pages may be worked on at once. Unless it streams, each holds its inputs and an image for each step.
int pageWorkers(const BatchRequest& request, const Layout& layout) {
    if (request.operation.stream && request.before.empty() && request.bands == Bands::Colours) {
        return workerCount();
    }
    const std::size_t memoryBudget = std::size_t{request.takesStacks() ? 512U : 2048U} << 20;
    const std::size_t images = request.inputs.size() + request.before.size() + 1;
    return static_cast<int>(
        std::clamp<std::size_t>(memoryBudget / (images * layout.bytes()), 1, static_cast<std::size_t>(workerCount())));
}

/// One for each part of the result, or else one for all of it.
std::vector<Record> recordsOf(Record record, const Result& result) {
    record.plan = result.plan;
    record.notices = result.notices + record.notices;
    record.figures = result.figures;
    record.failedCheck = result.failedCheck;
    std::vector<Record> records(std::max<std::size_t>(1, result.parts.size()), record);
    for (std::size_t index = 0; index < result.parts.size(); ++index) {
        records[index].figures = result.parts[index].figures;
        records[index].notices << result.parts[index].notices;
    }
    return records;
}

} // namespace

/// What the workers of one batch share.
class Batch::Run {
public:
    Run(const Batch& batch, Device& device, const Progress& progress)
        : batch_(batch), request_(batch.request_), device_(device) {
        for (const RecipeStep& step : request_.steps()) {
            for (std::size_t input = 1; input < step.inputs.size(); ++input) {
                Further& further =
                    further_.emplace_back(step.chosenPage(input), step.operation.inputs[input].isOption());
                if (const std::optional<Path>& path = step.inputs[input];
                    batch.files_.isBatch && path && !isFolder(*path)) {
                    further.common = remembered(open(*path, further, progress));
                    // A file that would fail every set fails the batch.
                    further.common->read(1, progress);
                }
            }
        }
        if (request_.output) {
            outputs_.emplace(request_, batch.files_);
        }
    }

    void process(std::size_t index, const Deliver& deliver, const Progress& progress) {
        const FileSet& set = batch_.files_.sets[index];
        Record record{{set.inputs.front()}, request_.firstPage(), {}, device_.info(), {{}, {}, request_.arguments}};
        record.inputs.insert(record.inputs.end(), set.inputs.end() - std::ssize(request_.inputs) + 1, set.inputs.end());
        record.failure = failureOf(record.file(), [&] {
            const Chain chain = chainFor(set, std::move(batch_.opened_[index]), record.notices, progress.part(0, 0));
            record.plan = chain.plan();
            record.notices << chain.notices();
            const Layout layout = record.plan.output.value_or(record.plan.measured);
            if (const auto path = outputs_ ? outputs_->pathFor(set, layout, chain.axes().pageCount(), record.notices)
                                           : std::nullopt) {
                std::ranges::for_each(save(chain, layout, *path, record, progress), std::cref(deliver));
            } else {
                measure(chain, record, deliver, progress);
            }
        });
        if (record.failure) {
            deliver(record);
        }
    }

private:
    struct Further {
        int page;                         ///< as chosen
        bool isFrame;                     ///< an option, whose page follows the first input's plane
        std::optional<Stack> common = {}; ///< if every set has the same file
    };

    Stack open(const Path& path, const Further& further, const Progress& waiting) const {
        return planesOf(std::make_shared<ImageFile>(path, std::max(1, further.page), waiting, request_.bands),
                        further.page == 0 && (further.isFrame || request_.takesStacks()), request_.nodata, path);
    }

    Chain chainFor(const FileSet& set, std::shared_ptr<ImageFile> first, Messages& notices,
                   const Progress& waiting) const {
        if (const Path& path = *set.inputs.front(); !first) {
            if (isFolder(path)) {
                imagesIn(path); // throws why this folder gave no files
            }
            first = std::make_shared<ImageFile>(path, request_.firstPage(), waiting, request_.bands);
        }
        PerInput<Stack> stacks;
        for (const Further& further : further_) {
            std::optional<Stack>& stack = stacks.emplace_back(further.common);
            if (const std::optional<Path>& path = set.inputs[stacks.size()]; path && !stack) {
                stack = open(*path, further, waiting);
                if (stack->axes.pageCount() < first->pageCount() && request_.takesStacks()) {
                    stack = remembered(*stack);
                }
            }
            if (stack && stack->axes.pageCount() > 1 && !request_.takesStacks()) {
                const Axes axes = first->axes();
                const int page = matchingPage(stack->axes, axes, axes.positionOf(request_.firstPage()));
                notices << aboutFile(*set.inputs[stacks.size()],
                                     Tr::bilingual("Page %1 of %2 is read; the other pages are left out.")
                                         .arg(page, stack->axes.pageCount()));
                stack = onePageOf(*stack, page);
            }
        }
        return {request_, device_, std::move(first), stacks};
    }

    /// Sets the page's place in `record`, and gives it a notice if the device has needed a second try.
    Result runPage(const Chain& chain, int page, bool wantsImage, Record& record, const Progress& progress) {
        chain.locate(page, record);
        Result result;
        retries_.attempt([&](const Progress& part) { result = chain.run(page, wantsImage, part); }, record.notices,
                         progress);
        return result;
    }

    /// Without an output, each page is delivered when it is done, and one that fails does not stop the others.
    void measure(const Chain& chain, const Record& ofFile, const Deliver& deliver, const Progress& progress) {
        const auto work = [&](std::size_t index, const Progress& part) -> std::function<void()> {
            Record record = ofFile;
            std::vector<Record> records;
            record.failure = failureOf(record.file(), [&] {
                const Result result = runPage(chain, static_cast<int>(index) + 1, false, record, part);
                records = recordsOf(record, result);
            });
            if (std::optional<Failure>& failure = record.failure) {
                failure->message = request_.takesStacks() ? record.aboutPlane(failure->message) : failure->message;
                records = {record};
            }
            return [&deliver, records] { std::ranges::for_each(records, std::cref(deliver)); };
        };
        runInOrder(static_cast<std::size_t>(chain.axes().pageCount()),
                   request_.removesAxis() ? 1 : pageWorkers(request_, ofFile.plan.measured), work, progress);
    }

    /// Empty where the image must be whole.
    std::vector<Record> saveInBands(const Chain& chain, const Path& path, Record record,
                                    const Progress& progress) const {
        Messages notices;
        const auto sink = [&](const Picture& outline, const RowSource& rows, const Progress& part) {
            const Messages replaced = replacementNotices(path, outline, chain.axes());
            notices = saveRows(outline, rows, chain.axes(), path, request_.save, part) + replaced;
        };
        const std::optional<Result> result = chain.runInBands(sink, progress);
        if (!result) {
            return {};
        }
        record.output = path;
        chain.locate(1, record);
        record.notices << notices;
        return recordsOf(record, *result);
    }

    std::vector<Record> save(const Chain& chain, const Layout& layout, const Path& path, const Record& ofFile,
                             const Progress& progress) {
        if (savesRows(layout, path)) {
            if (std::vector<Record> records = saveInBands(chain, path, ofFile, progress); !records.empty()) {
                return records;
            }
        }
        const Axes& axes = chain.axes();
        std::vector<std::vector<Record>> pages(static_cast<std::size_t>(axes.pageCount()));
        Messages replaced;
        std::mutex removingAxis;
        const auto make = [&](int page, const Progress& part) {
            // Each such page has all cores, and memory for many planes, to itself.
            const auto alone = request_.removesAxis() ? std::unique_lock(removingAxis) : std::unique_lock<std::mutex>();
            Record record = ofFile;
            record.output = path;
            const Result result = runPage(chain, page, true, record, part);
            pages[static_cast<std::size_t>(page - 1)] = recordsOf(record, result);
            if (page == 1) {
                replaced = replacementNotices(path, *result.picture, axes);
            }
            return Plane{*result.picture};
        };
        const Messages notices = pages.size() > 1 ? saveStack({layout, axes, make}, path, request_.save, progress)
                                                  : saveStack(stackOf({make(1, progress.part(0, 0.6)).picture}, axes),
                                                              path, request_.save, progress.part(0.6, 1));
        std::vector<Record> records;
        for (std::vector<Record>& ofPage : pages) {
            for (Record& record : ofPage) {
                records.emplace_back(std::move(record)).notices << notices << replaced;
            }
        }
        return records;
    }

    const Batch& batch_;
    const BatchRequest& request_;
    Device& device_;
    std::vector<Further> further_; ///< as in a set of files, after the first
    std::optional<Outputs> outputs_;
    Retries retries_;
};

Batch::Batch(BatchRequest request) : request_(std::move(request)) {
    request_.inputs.resize(request_.operation.inputs.size());
    request_.arguments = request_.operation.withDefaults(request_.arguments);
    if (request_.output && !request_.operation.making && request_.before.empty()) {
        throw InputError(Tr::bilingual("No step makes an image to write to %1.").arg(displayText(*request_.output)));
    }
    std::vector<Path> firsts{*request_.inputs.front()};
    firsts.insert(firsts.end(), request_.moreFiles.begin(), request_.moreFiles.end());
    PerInput<Path> further;
    for (const RecipeStep& step : request_.steps()) {
        further.insert(further.end(), step.inputs.begin() + 1, step.inputs.end());
    }
    files_ = further.empty() && !request_.output && request_.operation.takesManyFiles()
                 ? listFiles(firsts)
                 : pairFiles(firsts, further, request_.output);
    sampleHeaders();
}

/// Of a few files spread over the list; those that do not open are left out.
void Batch::sampleHeaders() {
    constexpr std::size_t samples = 8;
    opened_.resize(size());
    for (std::size_t index = 0; index < size(); index += ceilDiv(size(), samples)) {
        // A pipe may keep its reader waiting, which nothing could cancel here.
        const Path& path = *files_.sets[index].inputs.front();
        if (isFile(path)) {
            failureOf(path, [&] {
                const auto file = std::make_shared<ImageFile>(path, request_.firstPage(), Progress(), request_.bands);
                const Axes axes = request_.takesStacks() ? file->axes() : Axes();
                samples_.push_back({file->layout(), selectPages(axes, request_.pageRange.value_or(PageRange())).axes});
                opened_[index] = file;
            });
        }
    }
}

std::vector<Record> Batch::unpaired() const {
    std::vector<Record> records;
    std::ranges::transform(files_.unpaired, std::back_inserter(records), [&](const Path& file) {
        return Record{.inputs = {file},
                      .plan = {{}, {}, request_.arguments},
                      .failure = Failure{Tr::bilingual("It has no partner in the other folder.")},
                      .unpaired = true};
    });
    return records;
}

Workload Batch::workload() const {
    Workload workload;
    const Recipe steps = request_.steps();
    workload.needsOpenCl = !codeIn(steps).empty();
    for (Sample sample : samples_) {
        const auto bytes = [&] {
            return static_cast<double>(sample.layout.bytes()) * sample.axes.pageCount() * static_cast<double>(size()) /
                   static_cast<double>(samples_.size());
        };
        // One streamed page never repays a GPU's start-up.
        if (size() == 1 && steps.front().operation.stream && sample.axes.pageCount() == 1) {
            break;
        }
        workload.bytesMoved += bytes();
        for (const RecipeStep& step : steps) {
            const Arguments arguments = step.operation.withDefaults(step.arguments);
            workload.nativeOnOneCore += std::chrono::duration<double, std::nano>(
                bytes() * step.operation.nanosecondsPerByte(sample.layout, arguments));
            if (step.operation.removedAxis) {
                sample.axes = sample.axes.without(step.operation.removedAxis(arguments));
            }
        }
        workload.bytesMoved += request_.output ? bytes() : 0;
    }
    return workload;
}

void Batch::run(Device& device, const Deliver& deliver, const Progress& progress) const {
    // The pages of one stack keep many cores busy.
    int workers = workerCount();
    for (const Sample& sample : samples_) {
        workers = std::clamp(pageWorkers(request_, sample.layout) / sample.axes.pageCount(), 1, workers);
    }
    Run shared(*this, device, progress.part(0, 0));
    const auto work = [&](std::size_t index, const Progress& fileProgress) -> std::function<void()> {
        // A file that is worked on alone need not hold its records back.
        std::vector<Record> waiting;
        const Deliver keep = [&](const Record& record) { waiting.push_back(record); };
        shared.process(index, workers == 1 || size() == 1 ? deliver : keep, fileProgress);
        return [&deliver, waiting] { std::ranges::for_each(waiting, std::cref(deliver)); };
    };
    // Records are small beside images, so the other workers need not wait for one large file.
    constexpr int backlogPerWorker = 4;
    runInOrder(size(), workers, work, progress, backlogPerWorker * (workers - 1));
}

} // namespace pixelscope
