#include "ui/session/document.h"

#include "core/io/image_file.h"
#include "core/support/message.h"
#include "core/view/render.h"

namespace pixelscope {
namespace {

bool isTwoSided(Mode mode) {
    return mode == Mode::Offset || mode == Mode::Signed;
}

/// The value that a result has where its inputs agree.
std::optional<float> zeroOf(const Document& document) {
    if (!document.derivation) {
        return std::nullopt;
    }
    return document.derivation->recipe.options.mode == Mode::Offset
               ? static_cast<float>(offsetOf(document.image().type()))
               : 0;
}

Document readyToView(Document document, const Progress& progress) {
    const Layout& layout = document.image().layout();
    const std::optional<float> zero = zeroOf(document);
    const Picture& picture = document.source.picture;
    document.autoRange =
        zero ? autoRange(picture, *zero, isTwoSided(document.derivation->recipe.options.mode)) : autoRange(picture);
    document.display.range =
        zero || needsAutoRange(layout, document.autoRange) ? document.autoRange : fullRange(layout);
    document.pyramid = std::make_shared<Pyramid>(buildPyramid(picture, zero, progress));
    const double zoom = 96.0 / std::max(layout.width, layout.height);
    document.thumbnail = renderImage(*document.pyramid, document.display, zoom, zoomedBounds(layout, zoom));
    return document;
}

} // namespace

Message Document::stem() const {
    const Message& name = (derivation ? derivation->recipe.fine : source).name;
    const auto stemOf = [](const QString& text) { return displayText(pathFromText(text).stem()); };
    return {stemOf(name.translated()), stemOf(name.english())};
}

ColourMap Document::heatMap() const {
    const bool twoSided = derivation ? isTwoSided(derivation->recipe.options.mode) : autoRange.low < 0;
    return twoSided ? ColourMap::Diverging : ColourMap::Heat;
}

Document makeDocument(const Message& name, const Picture& picture, const Progress& progress) {
    return readyToView({{{}, name, picture}}, progress);
}

Document loadDocument(const Path& path, int page, const Progress& progress) {
    ImageFile file(path, page);
    const Source source{{},
                        Message(displayText(path.filename())),
                        file.read(progress.part(0, 0.7)),
                        std::filesystem::absolute(path),
                        page};
    return readyToView({source, file.pageCount(), file.notices()}, progress.part(0.7, 1));
}

Document makeResult(Lane& lane, const Recipe& recipe, const Progress& progress) {
    const Source& fine = recipe.fine;
    const auto coarse = recipe.coarse ? std::optional(recipe.coarse->picture.image) : std::nullopt;
    std::optional<PreparedDifference> prepared;
    std::optional<Image> result;
    Milliseconds time{};
    lane.use([&](Backend& backend) {
        const Stopwatch stopwatch;
        prepared = prepareDifference(backend, fine.picture.image, coarse, recipe.options, {progress.part(0, 0.2)});
        result = subtractImages(backend, prepared->difference, recipe.options.mode, {progress.part(0.2, 0.5)});
        time = stopwatch.elapsed();
    });
    const Message name =
        fine.name + " − " + (recipe.coarse ? recipe.coarse->name : Tr::bilingual("its coarse version"));
    const Source source{{}, name, resultPicture(*result, fine.picture)};
    const Derivation derivation{recipe, prepared->difference, lane.device(), time};
    return readyToView({.source = source, .notices = prepared->notices, .derivation = derivation, .unsaved = true},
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
