#pragma once

#include "core/devices/device.h"
#include "core/io/image_file.h"
#include "core/operations/parameter.h"
#include "core/support/report.h"

#include <any>
#include <cmath>

namespace pixelscope {

/// An image that an operation takes. The first is the one that a batch goes through.
struct Input {
    QString name; ///< its field in JSON and, in capitals, its operand
    QString title;
    QString help = {};        ///< given, it is the option --NAME and not an operand
    QString absentTitle = {}; ///< what stands in for it; empty if it is required

    bool isOption() const { return !help.isEmpty(); }
    bool isRequired() const { return absentTitle.isEmpty(); }
};

/// One for each of the operation's inputs, or fewer where the last are absent.
template <class T>
using PerInput = std::vector<std::optional<T>>;

struct Request {
    PerInput<Picture> inputs;
    Arguments arguments = {};
    bool wantsImage = true;
    bool wantsFigures = true;
    /// For an operation that removes an axis: the planes along it, as pages. The first input is the first of them.
    std::optional<Stack> along = {};
    bool isTimed = false; ///< whatever would only check the work is left out

    PerInput<Layout> layouts() const;
};

/// What follows from the inputs' headers.
struct Plan {
    Layout measured;                   ///< of the inputs, once converted
    std::optional<Layout> output = {}; ///< for an operation that makes an image
    Arguments arguments = {};          ///< with what was left to the operation filled in
};

/// A column of a batch's table and, unless the operation lays that out itself, of its CSV.
struct Figure {
    QString field;
    QString title;
};

/// What an operation has measured, in every form that it may be wanted in.
class Figures {
public:
    virtual ~Figures() = default;

    /// Its members of a result. Two devices agree when these do.
    virtual QJsonObject json() const = 0;
    virtual Table table() const = 0;
    /// A cell for each of the operation's `figures`; by default the values in the table.
    virtual QStringList summary() const;
    /// `others` are the result's other members. By default one line, with objects flattened.
    virtual QByteArray csv(const QStringList& columns, const QJsonObject& others) const;
    /// In the operation's `ownFormat`.
    virtual QByteArray text() const { return {}; }
    /// What a comparison of devices takes its checksum of; by default the JSON.
    virtual QByteArray checksumBytes() const;
};

std::shared_ptr<const Figures> plainFigures(std::vector<std::pair<Figure, double>> values);

/// The value that a difference has where its inputs agree.
struct ZeroLevel {
    float value = 0;
    bool twoSided = false;
};

struct Result {
    std::optional<Picture> picture = {};
    std::shared_ptr<const Figures> figures = {};
    Messages notices = {};
    std::optional<Message> failedCheck = {}; ///< if a check was asked for: why it failed, or empty
    Plan plan = {};                          ///< filled in by Operation::run
    /// The figures and notices of each thing that is reported as a result of its own, as a shape is.
    std::vector<Result> parts = {};

    // For the window.
    std::optional<ZeroLevel> zero = {};
    std::function<QString(Point)> readout = {}; ///< how that pixel came about
    std::any details = {};                      ///< for a panel of the operation's own
    std::vector<Image> alsoReads = {};          ///< what those two read, which must not be left on a device

    /// Brings its images to the host, where they outlive the driver.
    void fetch(const Progress& progress) const;
};

/// How an operation's image and figures follow from runs on bands of its inputs' rows, each taken for an image of its
/// own and measured within `region`. A notice holds if every band gives it.
struct Streaming {
    int scale = 1; ///< the first input's rows for each of a further input's; a band starts at a multiple of it
    int halo = 0;  ///< rows of the first input, a multiple of `scale`
    /// Adds the figures and the check of the next band, whose inputs start at row `top`.
    std::function<void(Result& total, const Result& band, int top)> join;
};

/// Of a struct in the operation's kernels/NAME/parameters.h, which the self-test holds every device to.
struct StructMember {
    const char* structName;
    const char* name;
    std::size_t structSize;
    std::size_t offset;
};

#define PIXELSCOPE_MEMBER(Struct, member)                                                                              \
    StructMember {                                                                                                     \
        #Struct, #member, sizeof(kernel::Struct), offsetof(kernel::Struct, member)                                     \
    }

/// Everything that the programs know of an operation. Its command, forms, batch, JSON, CSV, manual page, completion,
/// device comparison, self-test and conformance test all come from this.
struct Operation {
    QString name; ///< the command
    QString title;
    QString summary; ///< one sentence
    std::vector<Input> inputs;
    std::vector<Parameter> parameters = {};
    std::vector<Figure> figures = {};

    /// What it is to make an image. Absent for an operation that only measures.
    struct Making {
        QString action; ///< on its button and in the menu
        QString suffix; ///< of a file that is saved
        std::function<Message(const PerInput<Message>& inputs, const Arguments&)> resultName;
        bool optional = false; ///< its figures are worth having without the image
        bool isChart = false;  ///< a picture of its figures: it inherits nothing, and no step follows it
    };
    std::optional<Making> making = {};

    /// Throws an InputError for inputs that do not go together. Arguments come with their defaults.
    std::function<Plan(const PerInput<Layout>&, const Arguments&)> plan;
    /// Gets the plan's arguments.
    std::function<Result(Device&, const Request&, const Progress&)> compute;
    /// For an operation on one input that need not hold it whole.
    std::function<Result(Device&, ImageFile&, std::optional<double> nodata, const Arguments&, const Progress&)> stream =
        {};

    /// For one that need not hold its first input or its image whole, where no input has alpha or nodata. Empty for a
    /// plan whose result would then differ.
    std::function<std::optional<Streaming>(const Plan&)> streaming = {};

    /// Whether `compute` takes a Picture of bands. Otherwise it gets them one by one, as grey.
    bool takesBands = false;
    /// The figures of all bands, from each one's request and result. By default each of `figures` is added up.
    std::function<std::shared_ptr<const Figures>(Device&, const std::vector<Request>&, const std::vector<Result>&,
                                                 const Progress&)>
        joinFigures = {};

    /// For an operation that makes one plane of all those along an axis.
    std::function<Axis(const Arguments&)> removedAxis = {};

    /// Every input, made from one image, on which to time and to check devices.
    std::function<Request(const Image&)> example = [](const Image& image) { return Request{{Picture{image}}}; };
    /// What the native engine needs on one core for a byte of the first input, to tell whether a GPU would pay.
    std::function<double(const Layout&, const Arguments&)> nanosecondsPerByte = [](auto&&...) { return 1.0; };
    std::vector<StructMember> structs = {};

    /// Where a release has fixed them.
    std::function<QStringList(const Arguments&)> csvColumns = {};
    /// A further value of --format.
    QString ownFormat = {};

    /// Where the arguments decide how many of the inputs, from the first on, have a use.
    std::function<std::size_t(const Arguments&)> inputsUsed = {};

    /// Whether it runs a user's code, which needs an OpenCL device, has no reference, and is never run unasked.
    bool runsCode() const {
        return !parameters.empty() && std::holds_alternative<Parameter::Code>(parameters.front().type);
    }

    /// Whether one command may name any number of files and folders.
    bool takesManyFiles() const { return inputs.size() == 1 && !makesSamples(); }
    bool makesSamples() const { return making && !making->isChart; }
    Arguments withDefaults(Arguments arguments) const;
    /// Throws InputError.
    Plan planFor(PerInput<Layout> layouts, const Arguments& arguments) const;
    /// Plans, computes, and gives an image what it inherits from the first input.
    Result run(Device& device, Request request, const Progress& progress = {}) const;
    /// "scale 4, nearest, clamp": what must stand beside every figure.
    QString methodText(const Arguments& arguments) const;
};

/// In the language of the moment.
std::vector<Operation> operations();
/// Empty for a name that this version does not know.
std::optional<Operation> findOperation(const QString& name);

/// Gives an operation's image what it takes over from the first input, and notes what it does not.
void inherit(Picture& result, const Picture& source, Messages& notices);

/// The region itself, or the whole image without one. Throws InputError if it is not wholly inside the image.
Region checkedRegion(const std::optional<Region>& region, const Layout& layout);

/// "band1" for the first.
QString bandName(int index);

/// For a file that names such a value.
Message nodataNotice(double nodata);

/// Whether a sample is missing. NaN stands for every NaN.
template <class T>
bool isNodata(T sample, const std::optional<double>& nodata) {
    if constexpr (std::is_integral_v<T>) {
        return nodata == sample;
    } else {
        return nodata && (std::isnan(*nodata) ? std::isnan(sample) : static_cast<float>(*nodata) == sample);
    }
}

} // namespace pixelscope
