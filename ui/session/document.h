#pragma once

#include "core/ops/subtraction.h"
#include "core/support/path_text.h"
#include "core/view/display.h"
#include "core/view/render.h"
#include "ui/session/lane.h"

#include <QImage>

namespace pixelscope {

/// Never reused. Zero is no document.
enum class DocumentId : int {};

/// What a subtraction keeps of an input, which may be closed before its result is.
struct Source {
    DocumentId id = {};
    Message name;
    Picture picture;
    std::optional<Path> path = {}; ///< a file that holds these very samples
    int page = 1;

    const QString& label() const { return name.translated(); }
    /// What JSON and CSV call it.
    Path pathOrName() const { return path.value_or(pathFromText(name.english())); }
};

/// How a result is made.
struct Recipe {
    Source fine;
    std::optional<Source> coarse; ///< derived from the fine image when there is none
    SubtractionOptions options;
};

struct Derivation {
    Recipe recipe;
    Difference difference;
    DeviceInfo device;
    Milliseconds time;

    /// With the scale that was used.
    SubtractionOptions method() const { return {difference.scale, difference.upsample, recipe.options.mode}; }
};

/// An open image or result. Copies share their pixels.
struct Document {
    Source source;
    int pageCount = 1;
    Messages notices = {};
    std::optional<Derivation> derivation = {};
    bool unsaved = false;

    std::shared_ptr<const Pyramid> pyramid = {};
    QImage thumbnail = {};
    DisplayRange autoRange = {};
    Display display = {};

    DocumentId id() const { return source.id; }
    const Image& image() const { return source.picture.image; }
    /// Its name, or that of its fine input, without the extension: what the names of saved files start with.
    Message stem() const;
    /// The colour map that suits its values.
    ColourMap heatMap() const;
};

// These take long, and are for worker threads.
Document makeDocument(const Message& name, const Picture& picture, const Progress& progress);
Document loadDocument(const Path& path, int page, const Progress& progress);
Document makeResult(Lane& lane, const Recipe& recipe, const Progress& progress);

/// A part of the zoomed image, as it is displayed.
QImage renderImage(const Pyramid& pyramid, const Display& display, double zoom, const Region& part);

} // namespace pixelscope
