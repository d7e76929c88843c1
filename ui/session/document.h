#pragma once

#include "core/jobs/record.h"
#include "core/operations/step.h"
#include "core/view/render.h"
#include "ui/session/planes.h"

#include <QImage>

namespace pixelscope {

/// Never reused. Zero is no document.
enum class DocumentId : int {};

/// What an operation keeps of an input, which may be closed before its result is.
struct Source {
    DocumentId id = {};
    Message name;
    Picture picture;               ///< of `page`
    std::optional<Path> path = {}; ///< a file that holds these very samples
    int page = 1;
    std::shared_ptr<const Planes> planes = {}; ///< if it has several pages
    bool ofBands = false;                      ///< its channels are the bands of the file's pixels
    bool isResult = false;
    Message stem = {}; ///< of the file that a chain started from
    /// Of a result that was made from one plane: the stack's axes, and that page.
    std::optional<std::pair<Axes, int>> origin = {};
    std::vector<DocumentId> ancestors = {}; ///< of a result: the first inputs that led to it, the earliest first

    const QString& label() const { return name.translated(); }
    const Axes& axes() const;
    Position position() const { return axes().positionOf(page); }
    /// As the command line counts it.
    int pageInFile() const { return ofBands ? (page - 1) / axes().size.c + 1 : page; }
    /// "DAPI, z 3", or empty.
    QString placeText(int ofPage) const;
    /// "cells.tif [DAPI, z 3]"
    Message planeName() const;
    Stack stack() const;
    bool isIn(const Path& file) const { return path && isSameFile(*path, file); }
    /// Whether it has the same samples, at whatever page.
    bool isCopyOf(const Source& other) const {
        return planes == other.planes && (planes || picture.image.isCopyOf(other.picture.image));
    }
};

/// What the names of saved files start with.
Message stemOf(const Source& source);

/// What JSON and CSV tell of a result.
Record recordOf(const PerInput<Source>& inputs, const Result& result, const DeviceInfo& device);

/// Those that make an image.
std::vector<Operation> imageOperations();

/// How a result is made.
struct Making {
    Operation operation;
    PerInput<Source> inputs;
    Arguments arguments = {};
    bool wholeStack = true; ///< otherwise of the page that each input was at

    /// Not from a single plane of a stack, which needs its own plane of a frame.
    bool takesStacks() const {
        return (wholeStack && !(inputs.front() && inputs.front()->origin)) || operation.removedAxis;
    }
    /// Without whole stacks. A frame that is given as an option goes with the first input's plane.
    int pageOf(std::size_t input) const;
    Step step() const;
    /// Throws InputError.
    Plan plan() const { return step().plan(); }
    bool plans() const {
        return !failureOf({}, [this] { plan(); });
    }
};

/// Of the page that is shown.
struct Derivation {
    Making making;
    Result result;
    DeviceInfo device;
    Milliseconds time;

    QString methodText() const { return making.operation.methodText(result.plan.arguments); }
    /// The method, the device and the time.
    QString description() const;
};

/// An open image or result, at one of its pages. Copies share their pixels.
struct Document {
    Source source;
    FileFacts facts = {};
    Messages notices = {};
    std::shared_ptr<const Derivation> derivation = {};
    bool unsaved = false;
    bool outdated = false;               ///< an input has changed since
    std::optional<FileStamp> stamp = {}; ///< of the file that it was read from

    std::shared_ptr<const Pyramid> pyramid = {};
    std::vector<std::shared_ptr<const Pyramid>> channels = {}; ///< for each look; null for most that are off
    QImage thumbnail = {};
    DisplayRange autoRange = {};
    Display display = {};
    Display firstDisplay = {}; ///< to tell which ranges the user has set

    DocumentId id() const { return source.id; }
    const Image& image() const { return source.picture.image; }
    std::optional<ZeroLevel> zero() const { return derivation ? derivation->result.zero : std::nullopt; }
    Message stem() const { return stemOf(source); }
    /// Whether its samples stand for colours or greys, and are no differences and no channels of a composite.
    bool isPicture() const { return !zero() && display.looks.empty(); }
    /// Whether they are in proportion to light.
    bool isLinear() const;
    /// The colour map that suits its values.
    ColourMap heatMap() const;
    /// Null unless it has looks.
    ChannelLook* lookIn(Display& its) const { return its.looks.empty() ? nullptr : &its.looks.at(channelIndex()); }
    std::size_t channelIndex() const { return static_cast<std::size_t>(source.position().c - 1); }
};

Record recordOf(const Document& result);

/// The display of a document that is shown beside `leader`, whose marks and range hold for both.
Display displayBeside(const Document& document, const Document& leader);

/// A part of the zoomed image, as it is displayed.
QImage renderImage(const Pyramid& pyramid, const Display& display, double zoom, const Region& part);
QImage renderImage(const Document& document, double zoom, const Region& part);

} // namespace pixelscope
