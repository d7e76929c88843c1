#include "ui/session/document.h"

#include "core/cpu/native_backend.h"
#include "core/io/image_file.h"
#include "core/support/tr.h"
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
    NativeBackend native;
    const Histogram histogram = computeHistogram(native, document.image(), {}, {progress.part(0, 0.3)});
    document.autoRange =
        zero ? autoRange(histogram, *zero, isTwoSided(document.derivation->recipe.options.mode)) : autoRange(histogram);
    document.display.range = zero || needsAutoRange(histogram) ? document.autoRange : fullRange(layout);
    document.pyramid = std::make_shared<Pyramid>(buildPyramid(document.source.picture, zero, progress.part(0.3, 1)));
    const double zoom = 96.0 / std::max(layout.width, layout.height);
    document.thumbnail = renderImage(*document.pyramid, document.display, zoom, zoomedBounds(layout, zoom));
    return document;
}

} // namespace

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

Document makeResult(const Derivation& derivation, const Image& result, const Progress& progress) {
    const auto& [fine, coarse, options] = derivation.recipe;
    const Message name = fine.name + " − " + (coarse ? coarse->name : Tr::bilingual("its coarse version"));
    return readyToView({{{}, name, resultPicture(result, fine.picture)}, 1, {}, derivation, true}, progress);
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
