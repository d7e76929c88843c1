#include "ui/session/document.h"

#include "core/support/report.h"

namespace pixelscope {
namespace {

template <class Render>
QImage rendered(const Region& part, bool withAlpha, const Render& render) {
    QImage image(part.width, part.height, withAlpha ? QImage::Format_ARGB32 : QImage::Format_RGB32);
    if (image.isNull()) {
        throw std::bad_alloc();
    }
    render(std::span(reinterpret_cast<std::uint32_t*>(image.bits()), static_cast<std::size_t>(part.pixels())));
    return image;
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

Message stemOf(const Source& source) {
    const auto stem = [](const QString& text) { return displayText(pathFromText(text).stem()); };
    return source.isResult ? source.stem : Message(stem(source.name.translated()), stem(source.name.english()));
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

bool Document::isLinear() const {
    return display.colours ? display.colours->isLinear() : isPicture() && facts.format == "OpenEXR";
}

ColourMap Document::heatMap() const {
    const bool twoSided = zero() ? zero()->twoSided : autoRange.low < 0;
    return twoSided ? ColourMap::Diverging : ColourMap::Heat;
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
