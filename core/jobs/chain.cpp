#include "core/jobs/chain.h"

#include <mutex>

namespace pixelscope {

Stack planesOf(const std::shared_ptr<ImageFile>& file, bool allPages, const NodataRule& nodata,
               const std::optional<Path>& named) {
    // A file decodes for one thread at a time.
    const auto readOwnPage = [file, mutex = std::make_shared<std::mutex>()](int, const Progress& progress) {
        const std::scoped_lock lock(*mutex);
        const Picture picture = file->read(progress);
        return Plane{picture, file->notices()};
    };
    Stack stack = allPages && file->pageCount() > 1 ? file->stack() : Stack{{}, {}, readOwnPage};
    stack.layout = file->layout();
    if (allPages) {
        stack.axes = file->axes();
    }
    stack.read = [read = stack.read, nodata, named](int page, const Progress& progress) {
        Plane plane = read(page, progress);
        plane.picture.nodata = nodata.applyTo(plane.picture.nodata, plane.notices);
        for (Message& notice : plane.notices) {
            notice = named ? aboutFile(*named, notice) : notice;
        }
        return plane;
    };
    return stack;
}

Stack remembered(const Stack& stack) {
    constexpr std::size_t memoryBudget = std::size_t{256} << 20;
    const auto pages = static_cast<std::size_t>(stack.axes.pageCount());
    if (std::cmp_greater(pages, stack.axes.size.c) && pages * stack.layout.bytes() > memoryBudget) {
        return stack;
    }
    struct Kept {
        std::mutex mutex;
        std::optional<Plane> plane;
    };
    return {stack.layout, stack.axes,
            [read = stack.read, all = std::make_shared<std::vector<Kept>>(pages)](int page, const Progress& progress) {
                Kept& kept = all->at(static_cast<std::size_t>(page - 1));
                const std::scoped_lock lock(kept.mutex);
                return kept.plane ? *kept.plane : kept.plane.emplace(read(page, progress));
            }};
}

Chain::Chain(const BatchRequest& request, Device& device, std::shared_ptr<ImageFile> first,
             const PerInput<Stack>& further)
    : request_(request), device_(device), first_(std::move(first)), places_(first_->axes()) {
    if (request.takesStacks() && !request.pageRange.value_or(PageRange()).last && first_->facts().cutOff) {
        throw InputError(Tr::bilingual("The file is cut off. %1 reads the pages that it still holds.")
                             .arg("--pages " + pageRangeText({1, first_->pageCount()})));
    }
    Stack stack = planesOf(first_, request.takesStacks(), request.nodata);
    selection_ = selectPages(stack.axes, request.pageRange.value_or(PageRange()));
    if (std::cmp_less(selection_.pages.size(), stack.axes.pageCount())) {
        notices_ << Tr::bilingual("Pages %1 to %2 of %3 are read; the other pages are left out.")
                        .arg(selection_.pages.front(), selection_.pages.back(), stack.axes.pageCount());
    }
    if (selection_.flattened && (request.output || request.removesAxis())) {
        notices_ << Tr::bilingual("These pages are not whole along the file's axes, so they count as z.");
    }

    const Recipe steps = request.steps();
    auto next = further.begin();
    for (std::size_t index = 0; index < steps.size(); ++index) {
        const RecipeStep& step = steps[index];
        const Operation& operation = step.operation;
        // Pages are selected as late as can be, so that further inputs go with the file's own planes until then.
        last_ = {operation, {operation.removedAxis ? selection_.of(stack) : stack}, step.arguments};
        while (last_.inputs.size() < operation.inputs.size()) {
            last_.inputs.push_back(*next++);
        }
        try {
            plan_ = last_.plan();
        } catch (const InputError& error) {
            throw InputError(steps.size() == 1
                                 ? error.message()
                                 : Tr::bilingual("Step %1, “%2”: %3").arg(index + 1, operation.name, error.message()));
        }
        if (operation.removedAxis) {
            for (const Axis axis : allAxes) {
                const bool removed = axis == operation.removedAxis(plan_.arguments);
                origin_[axis] = removed ? 1 : origin_[axis] + selection_.origin[axis] - 1;
            }
            places_ = last_.axes();
            selection_ = selectPages(places_, {});
        }
        if (index + 1 < steps.size()) {
            stack = last_.result({std::shared_ptr<Device>(), &device});
        }
    }
    if (!request.takesStacks()) {
        selection_.axes.channelNames = places_.channelNames.mid(places_.positionOf(request.firstPage()).c - 1, 1);
    }
}

void Chain::locate(int page, Record& record) const {
    const int own = selection_.pages.at(static_cast<std::size_t>(page - 1));
    record.locate(places_, request_.takesStacks() ? own : request_.firstPage(), origin_);
}

Result Chain::run(int page, bool wantsImage, const Progress& progress) const {
    const int own = selection_.pages.at(static_cast<std::size_t>(page - 1));
    // Bands would each take a pass through the file.
    if (last_.operation.stream && request_.before.empty() && request_.bands == Bands::Colours) {
        return stream(own, progress);
    }
    if (std::optional<Result> result = wantsImage ? std::nullopt : runInBands({}, progress)) {
        return *result;
    }
    Step step = last_;
    step.wantsImage = wantsImage;
    std::optional<Picture> measured;
    if (wantsImage && !step.operation.making) {
        step.inputs.front()->read = [&](int wanted, const Progress& reading) {
            Plane plane = last_.inputs.front()->read(wanted, reading);
            measured = plane.picture;
            return plane;
        };
    }
    Result result = step.run(device_, own, true, progress);
    if (measured) {
        result.picture = measured;
    }
    if (wantsImage) {
        result.picture->image.fetch(progress.part(1, 1));
    }
    return result;
}

std::optional<Result> Chain::runInBands(const RowSink& sink, const Progress& progress) const {
    const Operation& operation = last_.operation;
    // A driver would spend longer on sharing each band than on working on it.
    if (!operation.streaming || !request_.before.empty() || request_.takesStacks() || !first_->hasRows() ||
        device_.info().type != DeviceType::Native) {
        return std::nullopt;
    }
    Request request{{first_->outline()}, last_.arguments};
    Messages notices;
    request.inputs.front()->nodata = request_.nodata.applyTo(*first_, notices);
    const auto further = std::span(last_.inputs).subspan(1);
    for (const std::optional<Stack>& input : further) {
        request.inputs.push_back(input ? std::optional(Picture{outlineOf(input->layout)}) : std::nullopt);
    }
    if (!streamingOf(operation, request)) {
        return std::nullopt;
    }
    const Progress waiting = progress.part(0, 0);
    try {
        for (std::size_t index = 0; index < further.size(); ++index) {
            if (const std::optional<Stack>& input = further[index]) {
                const Plane plane = input->read(1, waiting);
                request.inputs[index + 1] = plane.picture;
                notices << plane.notices;
            }
        }
        if (!streamingOf(operation, request)) {
            return std::nullopt;
        }
        const std::unique_ptr<io::RowReader> rows = first_->rows(waiting);
        Result result = runStreamed(operation, std::move(request), *rows, sink, progress);
        result.notices = rows->notices() + notices + result.notices;
        return result;
    } catch (const InputError&) {
        // Damage to the first input is what is reported, wherever it lies, as when that is read first.
        first_->scan(first_->layout().bounds(), [](const Image&, const Region&) {}, waiting);
        throw;
    }
}

Result Chain::stream(int page, const Progress& progress) const {
    std::optional<ImageFile> other;
    ImageFile& file = request_.takesStacks() && first_->pageCount() > 1 ? other.emplace(first_->atPage(page)) : *first_;
    const Plan plan = last_.operation.planFor({file.layout()}, last_.arguments);
    Messages notices;
    Result result =
        last_.operation.stream(device_, file, request_.nodata.applyTo(file, notices), plan.arguments, progress);
    result.plan = plan;
    result.notices = file.notices() + notices + result.notices;
    return result;
}

} // namespace pixelscope
