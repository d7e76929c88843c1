#include "ui/session/document.h"

#include "core/jobs/batch.h"
#include "core/support/report.h"

namespace pixelscope {

Document readyToView(Document document, const Progress& progress) {
    const Layout& layout = document.image().layout();
    const std::optional<ZeroLevel> zero = document.zero();
    const Picture& picture = document.source.picture;
    document.autoRange = zero ? autoRange(picture, zero->value, zero->twoSided) : autoRange(picture);
    document.display.range =
        zero || needsAutoRange(layout, document.autoRange) ? document.autoRange : fullRange(layout);
    document.pyramid =
        std::make_shared<Pyramid>(buildPyramid(picture, zero ? std::optional(zero->value) : std::nullopt, progress));
    const double zoom = 96.0 / std::max(layout.width, layout.height);
    document.thumbnail = renderImage(*document.pyramid, document.display, zoom, zoomedBounds(layout, zoom));
    return document;
}

Record recordOf(const PerInput<Source>& inputs, const Result& result, const DeviceInfo& device) {
    Record record{{}, inputs.front()->page, {}, device, result.plan, result.notices, result.figures};
    for (const std::optional<Source>& input : inputs) {
        record.inputs.push_back(input ? input->path.value_or(pathFromText(input->name.english()))
                                      : std::optional<Path>());
    }
    return record;
}

std::vector<Operation> imageOperations() {
    std::vector<Operation> all = operations();
    std::erase_if(all, [](const Operation& operation) { return !operation.making; });
    return all;
}

Request Making::request() const {
    Request request{{}, arguments};
    for (const std::optional<Source>& input : inputs) {
        request.inputs.push_back(input ? std::optional(input->picture) : std::nullopt);
    }
    return request;
}

QString Derivation::description() const {
    const QString where =
        Tr::tr("%1 on %2, %3 ms").arg(recipe.operation.title, device.label(), roundedText(time.count()));
    return (methodText() + u'\n' + where).trimmed();
}

Message Document::stem() const {
    const Message& name = (derivation ? *derivation->recipe.inputs.front() : source).name;
    const auto stemOf = [](const QString& text) { return displayText(pathFromText(text).stem()); };
    return {stemOf(name.translated()), stemOf(name.english())};
}

ColourMap Document::heatMap() const {
    const bool twoSided = zero() ? zero()->twoSided : autoRange.low < 0;
    return twoSided ? ColourMap::Diverging : ColourMap::Heat;
}

Document loadDocument(const Path& path, int page, const Progress& progress) {
    ImageFile file(path, page, progress);
    Picture picture = file.read(progress.part(0, 0.7));
    Messages notices = file.notices();
    picture.nodata = NodataRule().applyTo(file, notices);
    const Source source{{}, Message(displayText(path.filename())), picture, std::filesystem::absolute(path), page};
    return readyToView({source, file.pageCount(), notices}, progress.part(0.7, 1));
}

Document makeResult(Device& device, const Making& recipe, bool withFigures, const Progress& progress) {
    Request request = recipe.request();
    request.wantsFigures = withFigures;
    const Stopwatch stopwatch;
    const Result result = recipe.operation.run(device, request, progress.part(0, 0.4));
    // What is left on a device would be lost with its driver.
    result.fetch(progress.part(0.4, 0.5));
    const auto derivation =
        std::make_shared<Derivation>(Derivation{recipe, result, device.info(), stopwatch.elapsed()});

    PerInput<Message> names;
    for (const std::optional<Source>& input : recipe.inputs) {
        names.push_back(input ? std::optional(input->name) : std::nullopt);
    }
    const Source source{{}, recipe.operation.making->resultName(names), *result.picture};
    return readyToView({.source = source, .notices = result.notices, .derivation = derivation, .unsaved = true},
                       progress.part(0.5, 1));
}

QImage renderImage(const Pyramid& pyramid, const Display& display, double zoom, const Region& part) {
    QImage image(part.width, part.height, pyramid.levels.front().alpha ? QImage::Format_ARGB32 : QImage::Format_RGB32);
    if (image.isNull()) {
        throw std::bad_alloc();
    }
    render(pyramid, display, zoom, part,
           {reinterpret_cast<std::uint32_t*>(image.bits()), static_cast<std::size_t>(part.pixels())});
    return image;
}

} // namespace pixelscope
