#include "core/operations/step.h"

namespace pixelscope {
namespace {

QString axesText(const Axes& axes) {
    return QStringLiteral("c %1, z %2, t %3").arg(axes.size.c).arg(axes.size.z).arg(axes.size.t);
}

/// The planes that share all of `position` but its place along `axis`.
Stack planesAlong(const Stack& stack, Axis axis, Position position) {
    const auto pageOf = [axes = stack.axes, axis, position](int place) {
        Position at = position;
        at[axis] = place;
        return axes.pageAt(at);
    };
    return rearranged(stack, {{.z = stack.axes.size[axis]}}, pageOf);
}

} // namespace

int matchingPage(const Axes& frame, const Axes& image, Position plane, Position otherwise) {
    for (const Axis axis : allAxes) {
        plane[axis] = frame.size[axis] == image.size[axis] ? plane[axis] : otherwise[axis];
    }
    return frame.pageAt(plane);
}

Stack onePageOf(const Stack& stack, int page) {
    return {
        stack.layout, {}, [read = stack.read, page](int, const Progress& progress) { return read(page, progress); }};
}

Plan Step::plan() const {
    axes();
    PerInput<Layout> layouts;
    for (const std::optional<Stack>& input : inputs) {
        layouts.push_back(input ? std::optional(input->layout) : std::nullopt);
    }
    return operation.planFor(layouts, arguments);
}

Axes Step::axes() const {
    if (inputs.empty() || !inputs.front()) {
        return {};
    }
    const Axes& first = inputs.front()->axes;
    for (const std::optional<Stack>& input : inputs) {
        const auto fits = [&](Axis axis) {
            return input->axes.size[axis] == 1 || input->axes.size[axis] == first.size[axis];
        };
        if (input && !std::ranges::all_of(allAxes, fits)) {
            throw InputError(
                Tr::bilingual("A stack of %1 does not go with one of %2.").arg(axesText(input->axes), axesText(first)));
        }
    }
    return operation.removedAxis ? first.without(operation.removedAxis(operation.withDefaults(arguments))) : first;
}

Result Step::run(Device& device, int page, bool wantsFigures, const Progress& progress) const {
    const Position position = axes().positionOf(page);
    Request request{.inputs = {}, .arguments = arguments, .wantsImage = wantsImage, .wantsFigures = wantsFigures};
    Messages notices;
    const double reading = operation.removedAxis ? 0 : 0.4;
    for (const std::optional<Stack>& input : inputs) {
        std::optional<Picture>& picture = request.inputs.emplace_back();
        if (input) {
            const Position size = input->axes.size;
            const Position at{std::min(position.c, size.c), std::min(position.z, size.z), std::min(position.t, size.t)};
            const Plane plane =
                input->read(input->axes.pageAt(at), progress.part(&input == &inputs.front() ? 0 : reading, reading));
            picture = plane.picture;
            notices << plane.notices;
            const QString own = input->axes.channelNames.value(at.c - 1);
            if (const QString name = inputs.front()->axes.channelNames.value(position.c - 1);
                !own.isEmpty() && !name.isEmpty() && own != name) {
                notices << Tr::bilingual("Channels go together by their order: “%1” with “%2”.").arg(name, own);
            }
        }
    }
    if (operation.removedAxis) {
        request.along =
            planesAlong(*inputs.front(), operation.removedAxis(operation.withDefaults(arguments)), position);
    }
    Result result = operation.run(device, std::move(request), progress.part(reading, 1));
    result.notices = notices + result.notices;
    return result;
}

Stack Step::result(std::shared_ptr<Device> device) const {
    return {
        *plan().output, axes(),
        [step = std::make_shared<const Step>(*this), device = std::move(device)](int page, const Progress& progress) {
            const Result made = step->run(*device, page, false, progress);
            return Plane{*made.picture, made.notices};
        }};
}

} // namespace pixelscope
