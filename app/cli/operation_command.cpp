#include "app/cli/batch_output.h"
#include "core/operations/shapes.h"

namespace pixelscope::cli {
namespace {

Parameter qualityParameter() {
    return {.name = "quality",
            .type = Parameter::WholeNumber{1, 100},
            .help = Tr::tr("JPEG quality."),
            .byDefault = SaveOptions().jpegQuality};
}

Parameter extensionParameter() {
    Parameter::Choice choice;
    for (const FileFormat& format : saveFormatsFor({1, 1})) {
        for (const QString& extension : format.extensions) {
            choice.aliases[u'.' + extension] = static_cast<int>(choice.names.size());
            choice.names << extension;
        }
    }
    return {.name = "extension",
            .type = choice,
            .help = Tr::tr("The format of the files in an output folder."),
            .valueName = "EXT"};
}

void require(const Invocation& invocation, const QString& option) {
    if (!invocation.has(option)) {
        throw InputError(Tr::bilingual("--%1 is needed. --help shows the usage.").arg(option));
    }
}

QList<Option> readingOptions() {
    return {optionFor(pageParameter()),
            pagesOption(),
            {{"all-bands"}, Tr::tr("Read every band of a pixel, and not only its grey or its colours.")},
            nodataOption()};
}

Option outputOption() {
    return {{"o", "output"}, Tr::tr("The file, or the folder, for the result."), "OUT", {}, true};
}

QList<Option> savingOptions() {
    return {optionFor(qualityParameter()),
            optionFor(extensionParameter()),
            {{"overwrite"}, Tr::tr("Replace files that exist in the output folder.")}};
}

/// The options of reading and of saving, which are the same for an operation and a recipe.
void addFileOptions(BatchRequest& request, const Invocation& invocation, bool saves) {
    request.pages.resize(request.operation.inputs.size());
    request.pages.front() = invocation.integer(pageParameter(), 0);
    if (invocation.has("pages")) {
        request.pageRange = parsePageRange(invocation.text("pages"));
    }
    if (invocation.has("page") && request.takesStacks()) {
        throw InputError(Tr::bilingual("--page is for one page, and this works on a stack. Use --pages alone."));
    }
    request.bands = invocation.has("all-bands") ? Bands::All : Bands::Colours;
    request.nodata = invocation.nodata();
    if (const auto& making = request.operation.making; making && !making->optional) {
        require(invocation, "output");
    }
    if (saves) {
        request.output = invocation.path("output");
        request.save.jpegQuality = invocation.integer(qualityParameter(), request.save.jpegQuality);
        if (const std::optional<Value> extension = invocation.value(extensionParameter())) {
            request.outputExtension = extensionParameter().text(*extension);
        }
        request.overwrite = invocation.has("overwrite");
    }
}

QList<Option> optionsFor(const Parameter& parameter) {
    if (std::holds_alternative<Parameter::Code>(parameter.type)) {
        return {};
    }
    if (!std::holds_alternative<Parameter::ShapeList>(parameter.type)) {
        return {optionFor(parameter)};
    }
    const QStringList helps{Tr::tr("A rectangle."), Tr::tr("The ellipse that fills this rectangle."),
                            Tr::tr("A polygon, by its corners."),
                            Tr::tr("A line, from the centre of one pixel to that of another.")};
    QList<Option> options;
    for (const Shape::Kind kind : allShapeKinds) {
        options << Option{{nameOf(kind)},
                          helps[options.size()] + u' ' + Tr::tr("May be repeated."),
                          "[NAME=]" + geometryNotation(kind)};
    }
    return options << Option{{parameter.name}, parameter.help, parameter.valueName, {}, true};
}

/// In the order in which they were given, whatever their kind.
Shapes shapesIn(const Invocation& invocation, const Parameter& parameter) {
    Shapes shapes;
    for (const auto& [option, text] : invocation.inOrder(optionsFor(parameter))) {
        const auto* kind =
            std::ranges::find(allShapeKinds, option, [](Shape::Kind one) { return QString(nameOf(one)); });
        std::ranges::copy(kind != allShapeKinds.end() ? Shapes{parseShape(*kind, text)}
                                                      : std::get<Shapes>(parameter.parse(text)),
                          std::back_inserter(shapes));
    }
    return shapes;
}

ExitCode runOperation(const Operation& operation, const Invocation& invocation) {
    const auto operands = std::ranges::count(operation.inputs, false, &Input::isOption);
    const auto required = std::ranges::count_if(
        operation.inputs, [](const Input& input) { return !input.isOption() && input.isRequired(); });
    const int code = operation.runsCode() ? 1 : 0;
    const std::vector<Path> files = invocation.files(
        code + required, operation.takesManyFiles() ? std::numeric_limits<int>::max() : code + operands);

    BatchRequest request{operation, {}};
    auto file = files.begin() + code;
    for (const Input& input : operation.inputs) {
        const QString page = pageOptionOf(operation, request.inputs.size());
        if (input.isOption() && (input.isRequired() || invocation.has(page))) {
            require(invocation, input.name);
        }
        request.pages.push_back(invocation.integer(pageParameter(page), 0));
        request.inputs.push_back(input.isOption()      ? invocation.path(input.name)
                                 : file != files.end() ? std::optional(*file++)
                                                       : std::nullopt);
    }
    request.moreFiles.assign(file, files.end());
    for (const Parameter& parameter : operation.parameters) {
        request.arguments.set(parameter.name, std::holds_alternative<Parameter::ShapeList>(parameter.type)
                                                  ? shapesIn(invocation, parameter)
                                              : std::holds_alternative<Parameter::Code>(parameter.type)
                                                  ? parameter.parse(losslessText(files.front()))
                                                  : invocation.value(parameter));
    }
    addFileOptions(request, invocation, operation.making.has_value());
    return runBatch(request, invocation);
}

ExitCode runRecipe(const Invocation& invocation) {
    const std::vector<Path> files = invocation.files(2, std::numeric_limits<int>::max());
    const Recipe recipe = loadRecipe(files[0]);
    if (const std::vector<KernelCode> code = codeIn(recipe); !code.empty() && !invocation.has("allow-kernels")) {
        throw InputError(aboutFile(files[0], Tr::bilingual("It holds the kernel %1, which is code that would run with "
                                                           "your rights. If you trust it, add --allow-kernels.")
                                                 .arg(code.front().name)));
    }
    BatchRequest request = requestFor(recipe, files[1]);
    request.moreFiles.assign(files.begin() + 2, files.end());
    addFileOptions(request, invocation, true);
    return runBatch(request, invocation, {{"recipe", displayText(files[0])}});
}

} // namespace

Command commandFor(const Operation& operation) {
    Command command{
        operation.name, {}, operation.summary, {"table", "json", "csv"}, {}, [operation](const Invocation& invocation) {
            return runOperation(operation, invocation);
        }};
    QStringList operands;
    QList<Option> pages;
    for (const Input& input : operation.inputs) {
        const QString word = (input.isOption() ? "--" + input.name + u' ' : "") + input.name.toUpper();
        if (input.isOption()) {
            command.options << Option{{input.name}, input.help, input.name.toUpper(), {}, true};
        }
        if (!operands.isEmpty()) {
            pages << optionFor(pageParameter(pageOptionOf(operation, static_cast<std::size_t>(operands.size()))));
            pages.back().help = Tr::tr("The page of %1.").arg(input.name.toUpper());
        }
        operands << (input.isRequired() ? word : u'[' + word + u']');
    }
    if (operation.runsCode()) {
        operands = {operation.parameters.front().valueName, "IMAGE [IMAGE...]"};
    }
    if (operation.making) {
        command.options << outputOption();
        operands << (operation.making->optional ? QStringList() : QStringList{"-o OUT"});
    }
    command.operands = operands.join(u' ') + (operation.takesManyFiles() ? "|FOLDER..." : "");
    for (const Parameter& parameter : operation.parameters) {
        command.options << optionsFor(parameter);
    }
    command.options << pages << readingOptions() << (operation.making ? savingOptions() : QList<Option>())
                    << deviceOption();
    if (!operation.ownFormat.isEmpty()) {
        command.formats << operation.ownFormat;
    }
    return command;
}

Command runCommand() {
    return {"run",
            "RECIPE FILE|FOLDER... [-o OUT]",
            Tr::tr("Run a saved chain of operations."),
            {"table", "json", "csv"},
            QList<Option>{
                outputOption(),
                {{"allow-kernels"}, Tr::tr("Run the recipe's own kernels, which are code that runs with your rights.")}}
                << readingOptions() << savingOptions() << deviceOption(),
            runRecipe};
}

} // namespace pixelscope::cli
