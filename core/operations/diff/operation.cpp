#include "core/operations/subtract/operation.h"
#include "core/operations/diff/diff.h"
#include "core/operations/diff/flip.h"
#include "core/operations/subtract/loops.h"
#include "core/operations/subtract/passes.h"
#include "core/operations/subtract/ssim.h"

namespace pixelscope {
namespace {

// Of the native engine on one core.
constexpr double ssimNanosecondsPerSample = 5;
constexpr double flipNanosecondsPerPixel = 35;

Parameter parameterNamed(const std::vector<Parameter>& parameters, const QString& name) {
    return *std::ranges::find(parameters, name, &Parameter::name);
}

/// One score of a comparison, for timing and checking devices.
Operation scoreOperation(const QString& name, const QStringList& options) {
    Operation operation{
        .name = name,
        .title = name.toUpper(),
        .summary = {},
        .inputs = {{"reference", Tr::tr("Reference")}, {"candidate", Tr::tr("Candidate")}},
        .figures = {{name, name.toUpper()}},
        .plan = [](const PerInput<Layout>& inputs,
                   const Arguments& arguments) { return Plan{*inputs[0], {}, arguments}; },
        .compute =
            [name](Device& device, const Request& request, const Progress& progress) {
                const Image& a = request.inputs[0]->image;
                const Image& b = request.inputs[1]->image;
                const double white = request.arguments.get<double>("range").value_or(a.layout().maxValue);
                const Score score =
                    name == "ssim"
                        ? structuralSimilarity(device, {a, b}, white, {a.bounds()}, progress)
                        : flipError(device, a, b, white, *request.arguments.get<double>("ppd"), {a.bounds()}, progress);
                return Result{.figures = plainFigures({{{name, name.toUpper()}, score.mean}})};
            },
        .example =
            [](const Image& image) {
                Device processor;
                const Difference blocks{image, shrinkImage(processor, image, defaultScale), defaultScale};
                Canvas candidate(image.layout());
                native::enlarge(blocks, image.bounds(), candidate.row<std::byte>(0));
                return Request{{Picture{image}, Picture{candidate.image()}}};
            },
        .nanosecondsPerByte =
            [name](const Layout& layout, const Arguments&) {
                return nativeScoreTime(layout, {{{name, true}}}).count() * 1e6 / static_cast<double>(layout.bytes());
            }};
    for (const QString& option : options) {
        operation.parameters.push_back(parameterNamed(diffParameters(), option));
    }
    return operation;
}

} // namespace

std::vector<Parameter> diffParameters() {
    using Role = Parameter::Role;
    const auto threshold = [](const char* name, std::optional<double> most, const QString& help, const QString& title) {
        return Parameter{name, Parameter::Number{true, most}, help, title, Role::Check, "X", {}, Tr::tr("No limit")};
    };
    const std::vector<Parameter> ofSubtraction = subtractOperation().parameters;
    Parameter upsample = parameterNamed(ofSubtraction, "upsample");
    upsample.help = Tr::tr("Enlarge a smaller candidate, by the scale that follows from the sizes.");
    upsample.byDefault.reset();
    upsample.unsetTitle = Tr::tr("None");
    return {{.name = "tolerance",
             .type = Parameter::Number{},
             .help = Tr::tr("A pixel differs only where a difference is greater than this."),
             .title = Tr::tr("Tolerance"),
             .byDefault = 0.0},
            {.name = "allow",
             .type = Parameter::Amount{},
             .help = Tr::tr("Pass if at most so many pixels differ, or such a share."),
             .title = Tr::tr("Allowed pixels"),
             .role = Role::Check,
             .valueName = "N|P%",
             .unsetTitle = Tr::tr("None")},
            threshold("min-psnr", {}, Tr::tr("Pass if PSNR is at least this, in dB."), Tr::tr("Least PSNR")),
            threshold("min-ssim", 1, Tr::tr("Pass if SSIM is at least this."), Tr::tr("Least SSIM")),
            threshold("max-flip", 1, Tr::tr("Pass if FLIP is at most this."), Tr::tr("Greatest FLIP")),
            parameterNamed(ofSubtraction, "ssim"),
            {"flip", Parameter::Flag{}, Tr::tr("Compute FLIP as well."), "FLIP"},
            {.name = "ppd",
             .type = Parameter::Number{false, 500},
             .help = Tr::tr("For FLIP: the pixels in one degree of the observer's view."),
             .title = Tr::tr("Pixels per degree"),
             .byDefault = defaultPixelsPerDegree},
            parameterNamed(ofSubtraction, "range"),
            {"normalise", Parameter::Flag{},
             Tr::tr("Divide integer samples by their white, to compare them with floats from 0 to 1."),
             Tr::tr("Normalise"), Role::Image},
            {"channel", Parameter::Choice{{"rgb", "y", "y8"}, {"RGB", Tr::tr("Luma"), Tr::tr("Luma, rounded")}},
             Tr::tr("What is compared of a colour image."), Tr::tr("Channel"), Role::Image, "CHANNEL", 0},
            {.name = "border",
             .type = Parameter::WholeNumber{0, maxSide},
             .help = Tr::tr("Leave out so many pixels along each edge."),
             .title = Tr::tr("Border"),
             .role = Role::Image,
             .byDefault = 0},
            {"overlap", Parameter::Flag{},
             Tr::tr("Of images of different sizes, compare the top left part that they share."), Tr::tr("Overlap only"),
             Role::Image},
            upsample};
}

Parameter ignoreParameter() {
    return {.name = "ignore",
            .type = Parameter::Rectangle{},
            .help = Tr::tr("Leave out a rectangle. May be repeated."),
            .valueName = "X,Y,W,H"};
}

Milliseconds nativeScoreTime(const Layout& layout, const DiffOptions& options) {
    const double perPixel = (options.wantsSsim() ? ssimNanosecondsPerSample * layout.channels : 0) +
                            (options.wantsFlip() ? flipNanosecondsPerPixel : 0);
    return std::chrono::duration<double, std::nano>(perPixel * static_cast<double>(layout.bounds().pixels()));
}

std::vector<Operation> scoreOperations() {
    return {scoreOperation("ssim", {"range"}), scoreOperation("flip", {"range", "ppd"})};
}

} // namespace pixelscope
