#include "ui/session/document.h"

#include "core/jobs/chain.h"
#include "core/support/report.h"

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

template <class Render>
QImage rendered(const Region& part, bool withAlpha, const Render& render) {
    QImage image(part.width, part.height, withAlpha ? QImage::Format_ARGB32 : QImage::Format_RGB32);
    if (image.isNull()) {
        throw std::bad_alloc();
    }
    render(std::span(reinterpret_cast<std::uint32_t*>(image.bits()), static_cast<std::size_t>(part.pixels())));
    return image;
}

Message stemOf(const Source& source) {
    const auto stem = [](const QString& text) { return displayText(pathFromText(text).stem()); };
    return source.isResult ? source.stem : Message(stem(source.name.translated()), stem(source.name.english()));
}

Position clamped(Position position, const Axes& axes) {
    return {std::min(position.c, axes.size.c), std::min(position.z, axes.size.z), std::min(position.t, axes.size.t)};
}

} // namespace

const Axes& Source::axes() const {
    static const Axes onePlane;
    return planes ? planes->axes() : onePlane;
}

QString Source::placeText(int ofPage) const {
    return origin ? origin->first.placeText(origin->first.positionOf(origin->second))
                  : axes().placeText(axes().positionOf(ofPage));
}

Message Source::planeName() const {
    return planes ? name + " [" + placeText(page) + "]" : name;
}

Stack Source::stack() const {
    if (!planes) {
        return stackOf(picture);
    }
    // The cache may have let go of this page, which a device may still hold.
    Stack stack = planes->stack();
    stack.read = [read = stack.read, picture = picture, held = page](int wanted, const Progress& progress) {
        return wanted == held ? Plane{picture} : read(wanted, progress);
    };
    return stack;
}

Record recordOf(const PerInput<Source>& inputs, const Result& result, const DeviceInfo& device) {
    Record record{
        .inputs = {}, .device = device, .plan = result.plan, .notices = result.notices, .figures = result.figures};
    record.locate(inputs.front()->axes(), inputs.front()->page);
    record.page = inputs.front()->pageInFile();
    if (const auto& origin = inputs.front()->origin) {
        record.locate(origin->first, origin->second);
    }
    for (const std::optional<Source>& input : inputs) {
        record.inputs.push_back(input ? input->path.value_or(pathFromText(input->name.english()))
                                      : std::optional<Path>());
    }
    return record;
}

Record recordOf(const Document& result) {
    const Derivation& made = *result.derivation;
    Record record = recordOf(made.making.inputs, made.result, made.device);
    if (made.making.takesStacks() && !result.source.origin) {
        record.locate(result.source.axes(), result.source.page);
    }
    return record;
}

std::vector<Operation> imageOperations() {
    std::vector<Operation> all = operations();
    std::erase_if(all, [](const Operation& operation) { return !operation.makesSamples(); });
    return all;
}

int Making::pageOf(std::size_t input) const {
    const Source& own = *inputs[input];
    const Source& first = *inputs.front();
    if (!operation.inputs[input].isOption()) {
        return own.page;
    }
    const auto [axes, page] = first.origin.value_or(std::pair(first.axes(), first.page));
    return matchingPage(own.axes(), axes, axes.positionOf(page), own.position());
}

Step Making::step() const {
    Step step{operation, {}, arguments};
    for (const std::optional<Source>& input : inputs) {
        const std::size_t index = step.inputs.size();
        const bool used = !operation.inputsUsed || index < operation.inputsUsed(arguments);
        step.inputs.push_back(!input || !used                ? std::optional<Stack>()
                              : takesStacks()                ? input->stack()
                              : pageOf(index) == input->page ? stackOf(input->picture)
                                                             : onePageOf(input->stack(), pageOf(index)));
    }
    return step;
}

QString Derivation::description() const {
    const QString where =
        Tr::tr("%1 on %2, %3 ms").arg(making.operation.title, device.label(), roundedText(time.count()));
    return (methodText() + u'\n' + where).trimmed();
}

Message Document::stem() const {
    return stemOf(source);
}

bool Document::isLinear() const {
    return display.colours ? display.colours->isLinear() : isPicture() && facts.format == "OpenEXR";
}

ColourMap Document::heatMap() const {
    const bool twoSided = zero() ? zero()->twoSided : autoRange.low < 0;
    return twoSided ? ColourMap::Diverging : ColourMap::Heat;
}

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

Display displayBeside(const Document& document, const Document& leader) {
    Display display = document.display;
    display.markClipped = leader.display.markClipped;
    display.storedValues = leader.display.storedValues;
    if (document.image().channels() == leader.image().channels()) {
        display.channel = leader.display.channel;
    }
    if (document.zero().has_value() != leader.zero().has_value()) {
        return display; // a range of differences says nothing about an image's
    }
    const auto kindOf = [](const Document& one) {
        return std::tuple(one.image().type(), one.image().layout().maxValue, one.source.isResult);
    };
    // Of another kind, the same numbers would show nothing; so it moves from its first range as the leader has.
    const auto followed = [&](const DisplayRange& own, const DisplayRange& first, const DisplayRange& led,
                              const DisplayRange& firstLed) {
        const auto placed = [&](double value) {
            return std::lerp(first.low, first.high, (value - firstLed.low) / (firstLed.high - firstLed.low));
        };
        return kindOf(document) == kindOf(leader) ? led
               : led == firstLed                  ? own
                                                  : DisplayRange{placed(led.low), placed(led.high)};
    };
    if (display.looks.size() != leader.display.looks.size()) {
        return display;
    }
    for (std::size_t index = 0; index < display.looks.size(); ++index) {
        std::optional<DisplayRange>& own = display.looks[index].range;
        if (const auto& led = leader.display.looks[index].range; own && led) {
            own = followed(*own, document.firstDisplay.looks[index].range.value_or(*own), *led,
                           leader.firstDisplay.looks[index].range.value_or(*led));
        }
    }
    const ChannelLook* look = document.lookIn(display);
    display.range = look != nullptr ? *look->range
                                    : followed(display.range, document.firstDisplay.range, leader.display.range,
                                               leader.firstDisplay.range);
    return display;
}

QImage renderImage(const Pyramid& pyramid, const Display& display, double zoom, const Region& part) {
    return rendered(part, pyramid.levels.front().alpha.has_value(),
                    [&](std::span<std::uint32_t> out) { render(pyramid, display, zoom, part, out); });
}

QImage renderImage(const Document& document, double zoom, const Region& part) {
    if (!document.display.showsComposite()) {
        return renderImage(*document.pyramid, document.display, zoom, part);
    }
    return rendered(part, false, [&](std::span<std::uint32_t> out) {
        renderComposite(document.channels, document.display, zoom, part, out);
    });
}

} // namespace pixelscope
