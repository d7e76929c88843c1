#include "ui/session/preparing.h"

#include "core/jobs/chain.h"

namespace pixelscope {
namespace {

DisplayRange autoRangeOf(const Picture& picture, const std::optional<ZeroLevel>& zero) {
    return zero ? autoRange(picture, zero->value, zero->twoSided) : autoRange(picture);
}

/// The first slice of a stack is often dim and out of focus, so the middle one has a say.
DisplayRange withMiddleSlice(const Document& document, Position position, DisplayRange range,
                             const Progress& progress) {
    const Axes& axes = document.source.axes();
    if (position.z == 1 && axes.size.z > 2) {
        position.z = axes.size.z / 2 + 1;
        // Damage is reported when its page is shown.
        failureOf({}, [&] {
            const DisplayRange middle = autoRangeOf(
                *document.source.planes->view(axes.pageAt(position), progress).result.picture, document.zero());
            range = {std::min(range.low, middle.low), std::max(range.high, middle.high)};
        });
    }
    return range;
}

std::shared_ptr<const Pyramid> pyramidOf(const Picture& picture, const std::optional<ZeroLevel>& zero,
                                         const Progress& progress) {
    return std::make_shared<Pyramid>(buildPyramid(picture, zero ? std::optional(zero->value) : std::nullopt, progress));
}

/// Gives each channel that shows its pyramid, and a range if it has none yet.
void readChannels(Document& document, const Progress& progress) {
    std::vector<ChannelLook>& looks = document.display.looks;
    document.channels.assign(looks.size(), nullptr);
    Position position = document.source.position();
    for (std::size_t index = 0; index < looks.size(); ++index) {
        const bool inHand = index == document.channelIndex();
        if (!inHand && !(looks[index].shown && document.display.composite)) {
            continue;
        }
        position.c = static_cast<int>(index) + 1;
        const Progress part = progress.part(static_cast<double>(index) / static_cast<double>(looks.size()),
                                            static_cast<double>(index + 1) / static_cast<double>(looks.size()));
        const Picture picture =
            inHand ? document.source.picture
                   : *document.source.planes->view(document.source.axes().pageAt(position), part).result.picture;
        if (picture.image.channels() == 1 && picture.image.bounds() == document.image().bounds()) {
            document.channels[index] = inHand ? document.pyramid : pyramidOf(picture, document.zero(), part.part(1, 1));
        }
        if (!looks[index].range) {
            looks[index].range =
                withMiddleSlice(document, position, autoRangeOf(picture, document.zero()), part.part(1, 1));
        }
    }
}

/// All that depends on the page. The display stays, unless the page is of another kind than `earlier`.
void prepareViews(Document& document, const std::optional<Picture>& earlier, const Progress& progress) {
    const Picture& picture = document.source.picture;
    const Layout& layout = picture.image.layout();
    Display& display = document.display;
    const bool sameKind = earlier && earlier->image.layout().resized(1, 1) == layout.resized(1, 1);
    if (!sameKind || earlier->colourProfile != picture.colourProfile || earlier->pngColour != picture.pngColour) {
        const bool described = document.isPicture() && ColourTransform::isDescribed(picture);
        display.colours = described ? std::make_shared<ColourTransform>(picture) : nullptr;
        display.gamma = document.isLinear() ? gammaForLinear : 1;
    }
    document.autoRange = autoRangeOf(document.source.picture, document.zero());
    document.pyramid = pyramidOf(document.source.picture, document.zero(), progress.part(0, 0.5));
    readChannels(document, progress.part(0.5, 1));
    if (const ChannelLook* look = document.lookIn(display)) {
        display.range = *look->range;
    } else if (!sameKind) {
        const DisplayRange range =
            withMiddleSlice(document, document.source.position(), document.autoRange, progress.part(1, 1));
        // Colours are true only over the range that their profile is of.
        const bool inColour =
            (document.isLinear() || (display.colours && display.colours->works())) && layout.channels > 1;
        display.range = document.zero() || (needsAutoRange(layout, range) && !inColour) ? range : fullRange(layout);
        display.channel.reset();
    }
    const double zoom = 96.0 / std::max(layout.width, layout.height);
    document.thumbnail = renderImage(document, zoom, zoomedBounds(layout, zoom));
}

Position clamped(Position position, const Axes& axes) {
    return {std::min(position.c, axes.size.c), std::min(position.z, axes.size.z), std::min(position.t, axes.size.t)};
}

} // namespace

Document readyToView(Document document, const Progress& progress) {
    const Axes& axes = document.source.axes();
    if (axes.size.c == 1 || document.image().channels() > 1) {
        document.display.looks.clear();
    } else if (std::ssize(document.display.looks) != axes.size.c) {
        document.display.looks = defaultLooks(axes);
    }
    prepareViews(document, std::nullopt, progress);
    document.firstDisplay = document.display;
    return document;
}

Document loadDocument(const Path& path, int page, const std::shared_ptr<PlaneCache>& cache, const Progress& progress,
                      const std::function<void(const QImage&)>& showPreview) {
    const std::optional<FileStamp> stamp = stampOf(path);
    auto file = std::make_shared<ImageFile>(path, 1, progress);
    if (const std::optional<Image> rough = showPreview ? file->preview(progress.part(0, 0)) : std::nullopt) {
        const Picture picture{.image = *rough, .colourProfile = file->outline().colourProfile};
        showPreview(renderImage(readyToView({{{}, {}, picture}}, progress.part(0, 0)), 1, rough->bounds()));
    }
    const FileFacts facts = file->facts();
    const bool ofBands = facts.furtherBands && facts.bands <= maxBands && file->axes().size.c == 1;
    if (ofBands) {
        file = std::make_shared<ImageFile>(path, 1, progress, Bands::All);
    }
    const Stack stack = ofBands ? bandsAsChannels(planesOf(file, true, {})) : planesOf(file, true, {});
    const int pages = stack.axes.pageCount();
    page = std::min(ofBands ? (page - 1) * stack.axes.size.c + 1 : page, pages);
    // An image of one page need not keep its file open.
    const auto planes = pages > 1 ? std::make_shared<Planes>(cache, stack) : nullptr;
    const Plane plane = stack.read(page, progress.part(0, 0.7));
    const Source source{{},     Message(displayText(path.filename())), plane.picture, absolutePath(path), page, planes,
                        ofBands};
    return readyToView({.source = source, .facts = facts, .notices = plane.notices, .stamp = stamp},
                       progress.part(0.7, 1));
}

Document makeResult(const Making& making, const Document* shownLike, const DeviceInUse& device, bool withFigures,
                    const std::shared_ptr<PlaneCache>& cache, const Progress& progress) {
    const auto step = std::make_shared<const Step>(making.step());
    const auto view = [step, device, withFigures](int page, const Progress& part) {
        const std::shared_ptr<Device> used = device();
        const Stopwatch stopwatch;
        const Result result = step->run(*used, page, withFigures, part.part(0, 0.8));
        // What is left on a device would be lost with its driver.
        result.fetch(part.part(0.8, 1));
        return ViewedPage{result, used->info(), stopwatch.elapsed()};
    };
    const Axes axes = step->axes();
    const auto read = [step, device](int page, const Progress& part) {
        return step->result(device()).read(page, part);
    };
    const auto planes =
        axes.pageCount() > 1 ? std::make_shared<Planes>(cache, Stack{*step->plan().output, axes, read}, view) : nullptr;
    const int page =
        axes.pageAt(clamped((shownLike != nullptr ? shownLike->source : *making.inputs.front()).position(), axes));
    const ViewedPage made = planes ? planes->view(page, progress.part(0, 0.5)) : view(page, progress.part(0, 0.5));

    PerInput<Message> names;
    for (std::optional<Source> input : making.inputs) {
        if (input && !making.takesStacks()) {
            input->page = making.pageOf(names.size());
        }
        names.push_back(!input ? std::optional<Message>() : making.takesStacks() ? input->name : input->planeName());
    }
    const Source& first = *making.inputs.front();
    Document document{
        .source = {.name = making.operation.making->resultName(names, made.result.plan.arguments),
                   .picture = *made.result.picture,
                   .page = page,
                   .planes = planes,
                   .isResult = true,
                   .stem = stemOf(first),
                   .origin = first.planes && !making.takesStacks() ? std::pair(first.axes(), first.page) : first.origin,
                   .ancestors = first.ancestors},
        .notices = made.result.notices,
        .derivation = std::make_shared<Derivation>(Derivation{making, made.result, made.device, made.time}),
        .unsaved = true};
    document.source.ancestors.push_back(first.id);
    if (shownLike != nullptr) {
        document.display.composite = shownLike->display.composite;
        for (const ChannelLook& look : shownLike->display.looks) {
            document.display.looks.push_back({look.colour, look.shown});
        }
    }
    return readyToView(document, progress.part(0.5, 1));
}

Document movedTo(Document document, Position position, const Progress& progress) {
    Source& source = document.source;
    const Picture earlier = source.picture;
    source.page = source.axes().pageAt(clamped(position, source.axes()));
    const ViewedPage viewed = source.planes->view(source.page, progress.part(0, 0.5));
    source.picture = *viewed.result.picture;
    document.notices = viewed.result.notices;
    if (document.derivation) {
        document.derivation = std::make_shared<Derivation>(
            Derivation{document.derivation->making, viewed.result, viewed.device, viewed.time});
    }
    prepareViews(document, earlier, progress.part(0.5, 1));
    return document;
}

} // namespace pixelscope
