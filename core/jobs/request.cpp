#include "core/jobs/request.h"

#include "core/operations/shapes.h"
#include "core/support/shell.h"

namespace pixelscope {
namespace {

QString fileWord(const Path& path) {
    return shellWord(losslessText(displayText(path).startsWith(u'-') ? "." / path : path));
}

/// A step's further inputs and their pages.
QStringList inputWords(const RecipeStep& step, bool ofStacks) {
    QStringList words;
    for (std::size_t index = 1; index < step.inputs.size(); ++index) {
        if (const Input& input = step.operation.inputs[index]; step.inputs[index]) {
            words << (input.isOption() ? "--" + input.name + u' ' : "") + fileWord(*step.inputs[index]);
            if (step.chosenPage(index) > (ofStacks ? 0 : 1)) {
                words << "--" + pageOptionOf(step.operation, index) << QString::number(step.chosenPage(index));
            }
        }
    }
    return words;
}

QStringList argumentWords(const RecipeStep& step) {
    QStringList words;
    for (const Parameter& parameter : step.operation.parameters) {
        const Value value = step.arguments.value(parameter.name).value_or(false);
        if (const auto* shapes = std::get_if<Shapes>(&value)) {
            for (const Shape& shape : *shapes) {
                words << QStringLiteral("--") + nameOf(shape.kind) << shellWord(shapeText(shape));
            }
        } else if (value != Value(false) && value != Value(NamedNumbers()) &&
                   !std::holds_alternative<KernelCode>(value)) {
            words << "--" + parameter.name + (value == Value(true) ? "" : u' ' + parameter.text(value));
        }
    }
    return words;
}

QStringList outputWords(const BatchRequest& request) {
    if (!request.output) {
        return {};
    }
    QStringList words{"-o", fileWord(*request.output)};
    if (request.save.jpegQuality != SaveOptions().jpegQuality) {
        words << "--quality" << QString::number(request.save.jpegQuality);
    }
    if (!request.outputExtension.isEmpty()) {
        words << "--extension" << request.outputExtension;
    }
    return request.overwrite ? words << "--overwrite" : words;
}

} // namespace

std::optional<double> NodataRule::applyTo(const std::optional<double>& inFile, Messages& notices) const {
    if (ofFile && inFile) {
        notices << nodataNotice(*inFile);
    }
    return ofFile ? inFile : value;
}

Recipe BatchRequest::steps() const {
    Recipe all = before;
    all.push_back({operation, inputs, pages, arguments});
    for (RecipeStep& step : all) {
        step.inputs.resize(step.operation.inputs.size());
        step.inputs.front().reset();
    }
    return all;
}

bool BatchRequest::removesAxis() const {
    return operation.removedAxis ||
           std::ranges::any_of(before, [](const RecipeStep& step) { return bool(step.operation.removedAxis); });
}

int BatchRequest::firstPage() const {
    return takesStacks() || pages.empty() ? pageRange.value_or(PageRange()).first : std::max(1, pages.front());
}

BatchRequest requestFor(const Recipe& recipe, const Path& input) {
    const RecipeStep& last = recipe.back();
    BatchRequest request{.operation = last.operation,
                         .inputs = last.inputs,
                         .pages = last.pages,
                         .arguments = last.arguments,
                         .before = {recipe.begin(), recipe.end() - 1}};
    request.inputs.resize(last.operation.inputs.size());
    request.inputs.front() = input;
    return request;
}

QString commandLineFor(const BatchRequest& request, const QString& deviceId) {
    const Recipe steps = request.steps();
    const std::vector<KernelCode> code = codeIn(steps);
    const bool isChain = steps.size() > 1 || (!code.empty() && !code.front().file) ||
                         (!request.moreFiles.empty() && !request.operation.takesManyFiles());
    QStringList words{"pixelscope-cli", request.operation.name};
    if (isChain) {
        words = {printingJson(recipeText(steps, {}).replace("\n  ", "").replace('\n', "")),
                 "| pixelscope-cli run /dev/stdin"};
    }
    if (!code.empty()) {
        words << (isChain ? "--allow-kernels" : fileWord(*code.front().file));
    }
    words << fileWord(*request.inputs.front());
    std::ranges::transform(request.moreFiles, std::back_inserter(words), fileWord);
    if (request.pageRange) {
        words << "--pages" << pageRangeText(*request.pageRange);
    } else if (request.firstPage() > 1) {
        words << "--page" << QString::number(request.firstPage());
    }
    words << (isChain ? outputWords(request)
                      : inputWords(steps.back(), request.takesStacks()) + outputWords(request) +
                            argumentWords(steps.back()));
    if (request.bands == Bands::All) {
        words << "--all-bands";
    }
    if (!request.nodata.ofFile) {
        words << "--nodata" << (request.nodata.value ? csvNumber(*request.nodata.value) : "none");
    }
    return (words << "--device" << shellWord(deviceId)).join(u' ');
}

} // namespace pixelscope
