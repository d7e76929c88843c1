#include "core/jobs/recipe.h"

#include "core/io/document.h"
#include "core/operations/shapes.h"

#include <QJsonDocument>

namespace pixelscope {
namespace {

/// As it would be typed after its option: lists and rectangles with commas.
QString optionText(const QJsonValue& value) {
    if (value.isObject()) {
        return optionText(QJsonArray{value["x"], value["y"], value["width"], value["height"]});
    }
    if (value.isArray()) {
        QStringList parts;
        for (const auto& part : value.toArray()) {
            parts << optionText(part);
        }
        return parts.join(u',');
    }
    return value.isDouble() ? csvNumber(value.toDouble()) : value.toVariant().toString();
}

QString namedText(const QJsonObject& values) {
    QStringList parts;
    for (const QString& name : values.keys()) {
        parts << name + u'=' + optionText(values[name]);
    }
    return parts.join(u',');
}

/// Takes a step's fields out one by one, so that those that are left are unknown.
class StepReader {
public:
    StepReader(QJsonObject fields, int number, Path folder)
        : fields_(std::move(fields)), number_(number), folder_(std::move(folder)) {}

    RecipeStep read(bool isLast, bool withInputs = true) {
        RecipeStep step{readOperation(isLast), {std::nullopt}, {0}};
        for (const Input& input : std::span(step.operation.inputs).subspan(1)) {
            if (withInputs) {
                readInput(input, step);
            }
        }
        for (const Parameter& parameter : step.operation.parameters) {
            step.arguments.set(parameter.name, readArgument(parameter));
            if (const auto value = step.arguments.value(parameter.name);
                !isLast && parameter.role == Parameter::Role::Check && value && value != Value(false)) {
                refuse(parameter.name, Tr::bilingual("Only the last step can make a check."));
            }
        }
        if (!fields_.isEmpty()) {
            refuse(fields_.keys().front(),
                   Tr::bilingual("%1 has no such field. It has: %2.").arg(step.operation.name, known_.join(", ")));
        }
        return step;
    }

private:
    [[noreturn]] void refuse(const QString& field, const Message& cause) const {
        throw InputError(Tr::bilingual("Step %1, “%2”: %3").arg(number_, field, cause));
    }

    /// Calls `use(value)` unless the field is absent or null.
    void take(const QString& field, const std::function<void(const QJsonValue&)>& use) {
        known_ << field;
        try {
            if (const QJsonValue value = fields_.take(field); !value.isUndefined() && !value.isNull()) {
                use(value);
            }
        } catch (const InputError& error) {
            refuse(field, error.message());
        }
    }

    Path existingFile(const QJsonValue& name) const {
        if (name.toString().isEmpty()) {
            throw InputError(Tr::bilingual("It must be the name of a file."));
        }
        const Path named = pathFromText(name.toString());
        // MinGW would put the folder's drive before //server/share.
        Path path = named.has_root_directory() ? named : folder_ / named;
        if (const std::error_code error = statusOf(path).error) {
            throw InputError(aboutFile(path, systemMessage(error)));
        }
        return path;
    }

    Operation readOperation(bool isLast) {
        QString name;
        take("operation", [&](const QJsonValue& value) { name = optionText(value); });
        const std::optional<Operation> operation = findOperation(name);
        if (!operation) {
            QStringList names;
            std::ranges::transform(operations(), std::back_inserter(names), &Operation::name);
            refuse("operation",
                   Tr::bilingual("There is no operation “%1”. Use one of: %2.").arg(name, names.join(", ")));
        }
        if (!isLast && !operation->makesSamples()) {
            refuse("operation", Tr::bilingual("%1 gives figures and no image, so it must be the last step.").arg(name));
        }
        return *operation;
    }

    void readInput(const Input& input, RecipeStep& step) {
        const Parameter page = pageParameter(pageOptionOf(step.operation, step.inputs.size()));
        std::optional<Path>& path = step.inputs.emplace_back();
        int& chosen = step.pages.emplace_back();
        take(page.name, [&](const QJsonValue& value) { chosen = std::get<int>(page.parse(optionText(value))); });
        take(input.name, [&](const QJsonValue& value) {
            path = existingFile(value);
            // A pipe can be read only once.
            if (isFile(*path)) {
                [[maybe_unused]] const ImageFile hasThatPage(*path, std::max(1, chosen));
            }
        });
        if (!path && (input.isRequired() || chosen != 0)) {
            refuse(input.name, Tr::bilingual("It must be the name of a file."));
        }
    }

    std::optional<Value> readArgument(const Parameter& parameter) {
        if (std::holds_alternative<Parameter::ShapeList>(parameter.type)) {
            const Shapes shapes = readShapes(parameter);
            return shapes.empty() ? std::nullopt : std::optional<Value>(shapes);
        }
        if (std::holds_alternative<Parameter::Code>(parameter.type)) {
            return readCode(parameter);
        }
        std::optional<Value> argument;
        take(parameter.name, [&](const QJsonValue& value) {
            const bool isFlag = std::holds_alternative<Parameter::Flag>(parameter.type);
            if (isFlag && !value.isBool()) {
                refuseOption(parameter.name, optionText(value), "true, false");
            }
            const bool isNamed = value.isObject() && std::holds_alternative<Parameter::CodeValues>(parameter.type);
            argument =
                isFlag ? value.toBool() : parameter.parse(isNamed ? namedText(value.toObject()) : optionText(value));
        });
        return argument;
    }

    /// The name of a file, or the code itself.
    Value readCode(const Parameter& parameter) {
        std::optional<Value> code;
        take(parameter.name, [&](const QJsonValue& value) {
            code = value["text"].isString()
                       ? KernelCode{value["name"].toString(parameter.name), value["text"].toString()}
                       : parameter.parse(losslessText(existingFile(value)));
        });
        if (!code) {
            refuse(parameter.name, Tr::bilingual("It must be the name of a file."));
        }
        return *code;
    }

    /// Those of a list or a file, and then those of each option, which holds one value or a list of them.
    Shapes readShapes(const Parameter& parameter) {
        Shapes shapes;
        take(parameter.name, [&](const QJsonValue& value) {
            shapes = value.isString() ? std::get<Shapes>(parameter.parse(losslessText(existingFile(value))))
                                      : shapesFrom(value);
        });
        for (const Shape::Kind kind : allShapeKinds) {
            take(nameOf(kind), [&](const QJsonValue& value) {
                const bool several = value.isArray() && !value[0].isDouble();
                for (const auto& one : several ? value.toArray() : QJsonArray() << value) {
                    shapes.push_back(parseShape(kind, optionText(one)));
                }
            });
        }
        return shapes;
    }

    QJsonObject fields_;
    int number_;
    Path folder_;
    QStringList known_;
};

/// Links among the folders are resolved, because ".." leads to the parent of a link's target.
QString pathFrom(const Path& folder, const Path& file) {
    const Path whole = absolutePath(file);
    const Path target = resolvedPath(whole.parent_path());
    const Path way = target.lexically_relative(resolvedPath(folder));
    // On Windows, no way leads to another drive or share.
    const bool leadsThere =
        !way.empty() && !folder.empty() && (!onWindows || isSameFile(resolvedPath(folder) / way, target));
    return losslessText(leadsThere ? (way / whole.filename()).lexically_normal() : whole);
}

/// Without its file, if that has changed since it was read.
KernelCode asItStands(KernelCode code) {
    if (code.file && (!isFile(*code.file) || QString::fromUtf8(loadText(*code.file)) != code.text)) {
        code.file.reset();
    }
    return code;
}

QJsonValue recipeValue(const Parameter& parameter, const Value& value, const Path& folder) {
    const auto* code = std::get_if<KernelCode>(&value);
    if (code == nullptr) {
        return parameter.json(value);
    }
    return asItStands(*code).file ? QJsonValue(pathFrom(folder, *code->file))
                                  : QJsonObject{{"name", code->name}, {"text", code->text}};
}

} // namespace

std::vector<KernelCode> codeIn(const Recipe& recipe) {
    std::vector<KernelCode> all;
    for (const RecipeStep& step : recipe) {
        if (const auto code = step.operation.runsCode()
                                  ? step.arguments.get<KernelCode>(step.operation.parameters.front().name)
                                  : std::nullopt) {
            all.push_back(asItStands(*code));
        }
    }
    return all;
}

QString pageOptionOf(const Operation& operation, std::size_t input) {
    return input == 0 ? "page" : operation.inputs[input].name + "-page";
}

Parameter pageParameter(const QString& name) {
    return {name, Parameter::WholeNumber{1, std::numeric_limits<int>::max()},
            Tr::tr("The page of a file that has several, from 1.")};
}

Recipe loadRecipe(const Path& path) {
    const QJsonObject document = loadDocument(path);
    const QJsonArray steps = document["steps"].toArray();
    Recipe recipe;
    try {
        if (steps.isEmpty()) {
            throw InputError(Tr::bilingual("“steps” must be a list of at least one step."));
        }
        for (const QString& field : document.keys()) {
            if (field != "schema" && field != "steps") {
                throw InputError(Tr::bilingual("A recipe has no field “%1”.").arg(field));
            }
        }
        for (int number = 1; number <= steps.size(); ++number) {
            recipe.push_back(
                StepReader(steps[number - 1].toObject(), number, path.parent_path()).read(number == steps.size()));
        }
    } catch (const InputError& error) {
        throw InputError(aboutFile(path, error.message()));
    }
    return recipe;
}

QJsonObject argumentsJson(const Operation& operation, const Arguments& arguments) {
    QJsonObject fields{{"operation", operation.name}};
    for (const Parameter& parameter : operation.parameters) {
        if (const std::optional<Value> value = arguments.value(parameter.name)) {
            fields[parameter.name] = recipeValue(parameter, *value, {});
        }
    }
    return fields;
}

RecipeStep stepWithoutInputs(const QJsonObject& fields, int number) {
    return StepReader(fields, number, {}).read(true, false);
}

QByteArray recipeText(const Recipe& recipe, const Path& folder) {
    QByteArrayList lines;
    for (const RecipeStep& step : recipe) {
        // People edit recipes, so the fields keep their order, which a QJsonObject would not.
        QByteArrayList fields;
        const auto add = [&](const QString& name, const QJsonValue& value) {
            fields << QJsonDocument(QJsonObject{{name, value}}).toJson(QJsonDocument::Compact).mid(1).chopped(1);
        };
        add("operation", step.operation.name);
        for (std::size_t input = 1; input < step.inputs.size(); ++input) {
            if (step.inputs[input]) {
                add(step.operation.inputs[input].name, pathFrom(folder, *step.inputs[input]));
            }
            if (step.inputs[input] && step.chosenPage(input) != 0) {
                add(pageOptionOf(step.operation, input), step.chosenPage(input));
            }
        }
        for (const Parameter& parameter : step.operation.parameters) {
            if (const std::optional<Value> value = step.arguments.value(parameter.name);
                value && (parameter.role != Parameter::Role::Check || &step == &recipe.back())) {
                add(parameter.name, recipeValue(parameter, *value, folder));
            }
        }
        lines << "\n  {" + fields.join(", ") + '}';
    }
    return R"({"schema": )" + QByteArray::number(jsonSchema) + R"(, "steps": [)" + lines.join(',') + "\n]}\n";
}

} // namespace pixelscope
