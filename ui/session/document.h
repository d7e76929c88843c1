#pragma once

#include "core/jobs/record.h"
#include "core/view/render.h"

#include <QImage>

namespace pixelscope {

/// Never reused. Zero is no document.
enum class DocumentId : int {};

/// What an operation keeps of an input, which may be closed before its result is.
struct Source {
    DocumentId id = {};
    Message name;
    Picture picture;
    std::optional<Path> path = {}; ///< a file that holds these very samples
    int page = 1;

    const QString& label() const { return name.translated(); }
};

/// What JSON and CSV tell of a result.
Record recordOf(const PerInput<Source>& inputs, const Result& result, const DeviceInfo& device);

/// Those that make an image.
std::vector<Operation> imageOperations();

/// How a result is made.
struct Making {
    Operation operation;
    PerInput<Source> inputs;
    Arguments arguments = {};

    Request request() const;
    /// Throws InputError.
    Plan plan() const { return operation.planFor(request().layouts(), arguments); }
    bool plans() const {
        return !failureOf({}, [this] { plan(); });
    }
};

struct Derivation {
    Making recipe;
    Result result;
    DeviceInfo device;
    Milliseconds time;

    QString methodText() const { return recipe.operation.methodText(result.plan.arguments); }
    /// The method, the device and the time.
    QString description() const;
};

/// An open image or result. Copies share their pixels.
struct Document {
    Source source;
    int pageCount = 1;
    Messages notices = {};
    std::shared_ptr<const Derivation> derivation = {};
    bool unsaved = false;

    std::shared_ptr<const Pyramid> pyramid = {};
    QImage thumbnail = {};
    DisplayRange autoRange = {};
    Display display = {};

    DocumentId id() const { return source.id; }
    const Image& image() const { return source.picture.image; }
    std::optional<ZeroLevel> zero() const { return derivation ? derivation->result.zero : std::nullopt; }
    /// Its name, or that of its first input, without the extension: what the names of saved files start with.
    Message stem() const;
    /// The colour map that suits its values.
    ColourMap heatMap() const;
};

// These take long, and are for worker threads.
Document readyToView(Document document, const Progress& progress);
Document loadDocument(const Path& path, int page, const Progress& progress);
Document makeResult(Device& device, const Making& recipe, bool withFigures, const Progress& progress);

/// A part of the zoomed image, as it is displayed.
QImage renderImage(const Pyramid& pyramid, const Display& display, double zoom, const Region& part);

} // namespace pixelscope
