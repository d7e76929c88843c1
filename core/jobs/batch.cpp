#include "core/jobs/batch.h"

#include "core/support/message.h"
#include "core/support/parallel.h"

#include <set>
#include <shared_mutex>

namespace pixelscope {
namespace {

Path resolved(const Path& path) {
    std::error_code ignored;
    return std::filesystem::canonical(path, ignored);
}

QString losslessExtension(const Path& input, const Layout& result) {
    return extensionOf(input).startsWith("tif") || result.type == SampleType::F32 ? "tif" : "png";
}

/// From the headers of a few files spread over the list; those that do not open are left out.
std::vector<Layout> sampleLayouts(const std::vector<FileSet>& sets) {
    constexpr std::size_t samples = 8;
    std::vector<Layout> layouts;
    for (std::size_t index = 0; index < sets.size(); index += ceilDiv(sets.size(), samples)) {
        const Path& file = *sets[index].inputs.front();
        // A pipe can be read only once.
        if (std::error_code ignored; std::filesystem::is_regular_file(file, ignored)) {
            failureOf(file, [&] { layouts.push_back(ImageFile(file).layout()); });
        }
    }
    return layouts;
}

} // namespace

/// Gives work that a device has failed at a second try, and notices when trying is no use any more.
class Retries {
public:
    void attempt(const std::function<void(const Progress&)>& work, Messages& notices, const Progress& progress) {
        const Progress unlessGivenUp([&](double done) {
            progress.reach(done);
            if (failuresInARow_ >= mostFailures) {
                throw DeviceError(Tr::bilingual("Left out, because the device has failed again and again."));
            }
            return true;
        });
        const auto once = [&] {
            unlessGivenUp.reach(0);
            try {
                work(unlessGivenUp);
                failuresInARow_ = 0;
            } catch (const DriverError&) {
                ++failuresInARow_;
                throw;
            }
        };
        try {
            const std::shared_lock together(mutex_);
            once();
        } catch (const DeviceError& error) {
            if (failuresInARow_ >= mostFailures) {
                throw;
            }
            // Alone, so that no other file's crash can take this one's result with it.
            const std::unique_lock alone(mutex_);
            once();
            notices << Tr::bilingual("It took a second try: %1").arg(error.message());
        }
    }

private:
    static constexpr int mostFailures = 6;

    std::shared_mutex mutex_;
    std::atomic<int> failuresInARow_ = 0;
};

std::optional<double> NodataRule::applyTo(const ImageFile& file, Messages& notices) const {
    if (ofFile && file.nodata()) {
        notices << nodataNotice(*file.nodata());
    }
    return ofFile ? file.nodata() : value;
}

QString commandLineFor(const BatchRequest& request, const QString& deviceId) {
    const auto file = [](const Path& path) {
        return shellWord(displayText(path).startsWith(u'-') ? "." / path : path);
    };
    const Operation& operation = request.operation;
    QStringList words{"pixelscope-cli", operation.name};
    for (std::size_t input = 0; input < request.inputs.size(); ++input) {
        if (const std::optional<Path>& path = request.inputs[input]) {
            words << (operation.inputs[input].isOption() ? "--" + operation.inputs[input].name + u' ' : "") +
                         file(*path);
        }
        if (request.pageOf(input) != 1) {
            words << "--" + pageOptionOf(operation, input) << QString::number(request.pageOf(input));
        }
    }
    if (request.output) {
        words << "-o" << file(*request.output);
    }
    for (const Parameter& parameter : operation.parameters) {
        if (const std::optional<Value> value = request.arguments.value(parameter.name);
            value && value != Value(false)) {
            words << "--" + parameter.name + (value == Value(true) ? "" : u' ' + parameter.text(*value));
        }
    }
    return (words << "--device" << shellWord(pathFromText(deviceId))).join(u' ');
}

/// What the workers of one batch share.
class Batch::Run {
public:
    Run(const Batch& batch, Device& device, const Progress& progress)
        : request_(batch.request_), ofFolder_(batch.ofFolder_), device_(device), common_(request_.inputs.size()),
          intoFolder_(request_.output &&
                      (ofFolder_ || !request_.output->has_filename() || isFolder(*request_.output))) {
        for (std::size_t input = 1; ofFolder_ && input < common_.size(); ++input) {
            if (const std::optional<Path>& path = request_.inputs[input]; path && !isFolder(*path)) {
                ImageFile file(*path, request_.pageOf(input), progress);
                common_[input] = read(file, *path, false, commonNotices_, progress);
            }
        }
        if (std::error_code error;
            intoFolder_ && !std::filesystem::create_directories(*request_.output, error) && error) {
            throw InputError(aboutFile(*request_.output, systemMessage(error.value())));
        }
        if (request_.output) {
            std::ranges::transform(batch.files_.unpaired, std::inserter(allInputs_, allInputs_.end()), resolved);
            for (const FileSet& set : batch.files_.sets) {
                for (const std::optional<Path>& path : set.inputs) {
                    allInputs_.insert(resolved(path.value_or(Path())));
                }
            }
            // A pipe has no path to resolve to.
            allInputs_.erase(Path());
        }
    }

    Record process(const FileSet& set, const Progress& progress) {
        Record record{set.inputs, request_.pageOf(0), {}, device_.info(), {{}, {}, request_.arguments}};
        record.failure = failureOf(record.file(), [&] {
            if (isFolder(record.file())) {
                imagesIn(record.file()); // throws why this folder gave no files
            }
            fill(record, set, progress);
        });
        if (record.failure) {
            record.figures.reset();
            record.failedCheck.reset();
        }
        return record;
    }

private:
    /// The notices of any input but the first name their file.
    Picture read(ImageFile& file, const Path& path, bool isFirst, Messages& notices, const Progress& progress) const {
        Picture picture = file.read(progress);
        Messages own = file.notices();
        picture.nodata = request_.nodata.applyTo(file, own);
        for (const Message& notice : own) {
            notices << (isFirst ? notice : aboutFile(path, notice));
        }
        return picture;
    }

    void fill(Record& record, const FileSet& set, const Progress& progress) {
        const Operation& operation = request_.operation;
        PerInput<ImageFile> files(set.inputs.size());
        Request request{common_, request_.arguments};
        PerInput<Layout> layouts = request.layouts();
        for (std::size_t input = 0; input < files.size(); ++input) {
            if (set.inputs[input] && !common_[input]) {
                layouts[input] =
                    files[input].emplace(*set.inputs[input], request_.pageOf(input), progress.part(0, 0)).layout();
            }
        }
        record.plan = operation.planFor(layouts, request_.arguments);
        const std::optional<Path> output = outputFor(set, record);
        request.wantsImage = output.has_value();

        Result result;
        if (operation.stream) {
            const std::optional<double> nodata = request_.nodata.applyTo(*files[0], record.notices);
            const auto work = [&](const Progress& part) {
                result = operation.stream(device_, *files[0], nodata, record.plan.arguments, part);
            };
            retries_.attempt(work, record.notices, progress);
            record.notices = files[0]->notices() + record.notices;
        } else {
            for (std::size_t input = 0; input < files.size(); ++input) {
                if (files[input]) {
                    request.inputs[input] = read(*files[input], *set.inputs[input], input == 0, record.notices,
                                                 progress.part(input == 0 ? 0 : 0.3, input == 0 ? 0.3 : 0.4));
                }
            }
            const auto work = [&](const Progress& part) {
                result = operation.run(device_, request, part);
                if (result.picture) {
                    result.picture->image.fetch(part.part(1, 1));
                }
            };
            record.notices << commonNotices_;
            retries_.attempt(work, record.notices, progress.part(0.4, 0.6));
        }
        record.notices << result.notices;
        record.figures = result.figures;
        record.failedCheck = result.failedCheck;
        if (output) {
            const Messages lost = lossesOfReplacing(*output, *result.picture);
            record.notices << savePicture(*result.picture, *output, request_.save, progress.part(0.6, 1));
            record.output = output;
            if (!lost.isEmpty()) {
                record.notices << Tr::bilingual("The file that %1 has replaced also held: %2")
                                      .arg(displayText(*output),
                                           Message(translated(lost).join(", "), english(lost).join(", ")));
            }
        }
    }

    std::optional<Path> outputFor(const FileSet& set, Record& record) const {
        if (!request_.output) {
            return std::nullopt;
        }
        const Layout& layout = *record.plan.output;
        Path path = *request_.output;
        if (intoFolder_) {
            const QString& asked = request_.outputExtension;
            path /= set.outputStem;
            path += pathFromText(u'.' + (asked.isEmpty() ? losslessExtension(record.file(), layout) : asked));
        }
        if (std::error_code ignored; std::filesystem::exists(path, ignored)) {
            // A file system that ignores case has more names for a file than resolving shows.
            if (allInputs_.contains(resolved(path)) || std::ranges::any_of(set.inputs, [&](const auto& input) {
                    return input && std::filesystem::equivalent(*input, path, ignored);
                })) {
                throw InputError(
                    Tr::bilingual("%1 is one of the inputs, and is not written over.").arg(displayText(path)));
            }
            if (ofFolder_ && !request_.overwrite) {
                record.notices << Tr::bilingual("%1 exists already, and was kept.").arg(displayText(path));
                return std::nullopt;
            }
        }
        checkSaveFormat(layout, path);
        return path;
    }

    const BatchRequest& request_;
    bool ofFolder_;
    Device& device_;
    PerInput<Picture> common_; ///< that every set has, read once
    Messages commonNotices_;
    bool intoFolder_;
    std::set<Path> allInputs_; ///< with links resolved
    Retries retries_;
};

Batch::Batch(BatchRequest request) : request_(std::move(request)), ofFolder_(isFolder(*request_.inputs.front())) {
    request_.inputs.resize(request_.operation.inputs.size());
    request_.arguments = request_.operation.withDefaults(request_.arguments);
    std::vector<Path> paths;
    for (const std::optional<Path>& path : request_.inputs) {
        if (path) {
            paths.push_back(*path);
        }
    }
    paths.insert(paths.end(), request_.moreFiles.begin(), request_.moreFiles.end());
    files_ = request_.operation.takesManyFiles() ? listFiles(paths) : pairFiles(request_.inputs);
    for (const Path& path : paths) {
        notices_ << (isFolder(path) ? subfolderNotice(path, request_.output) : Message());
    }
    notices_.removeAll(Message());
    // One streamed file never repays a GPU's start-up, so its header need not be read twice.
    if (size() > 1 || !request_.operation.stream) {
        layouts_ = sampleLayouts(files_.sets);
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
    for (const Layout& layout : layouts_) {
        const double bytes = static_cast<double>(layout.bytes() * size()) / static_cast<double>(layouts_.size());
        workload.bytesMoved += bytes * (request_.output ? 2 : 1);
        workload.nativeOnOneCore += std::chrono::duration<double, std::nano>(
            bytes * request_.operation.nanosecondsPerByte(layout, request_.arguments));
    }
    return workload;
}

void Batch::run(Device& device, const Deliver& deliver, const Progress& progress) const {
    // Unless it streams, each worker holds its inputs and a result.
    constexpr std::size_t memoryBudget = std::size_t{2} << 30;
    auto workers = static_cast<std::size_t>(workerCount());
    for (const Layout& layout : request_.operation.stream ? std::vector<Layout>() : layouts_) {
        workers = std::clamp<std::size_t>(memoryBudget / ((request_.inputs.size() + 1) * layout.bytes()), 1, workers);
    }
    Run shared(*this, device, progress.part(0, 0));
    const auto work = [&](std::size_t index, const Progress& fileProgress) -> std::function<void()> {
        return [&deliver, record = shared.process(files_.sets[index], fileProgress)] { deliver(record); };
    };
    runInOrder(size(), static_cast<int>(workers), work, progress);
}

} // namespace pixelscope
