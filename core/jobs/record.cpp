#include "core/jobs/record.h"

#include "core/image/layout.h"
#include "core/support/message.h"

namespace pixelscope {
namespace {

bool shapesImage(const Parameter& parameter) {
    return parameter.role == Parameter::Role::Image;
}

bool hasMethod(const Operation& operation) {
    return std::ranges::any_of(operation.parameters, shapesImage);
}

std::optional<Path> inputOf(const Record& record, std::size_t index) {
    return index < record.inputs.size() ? record.inputs[index] : std::nullopt;
}

/// All but the figures.
QJsonObject recordFields(const Operation& operation, const Record& record) {
    const auto pathOrNull = [](const std::optional<Path>& path) { return path ? displayText(*path) : QJsonValue(); };
    QJsonObject json{{"file", displayText(record.file())}};
    for (std::size_t index = 0; index < operation.inputs.size(); ++index) {
        json[operation.inputs[index].name] = pathOrNull(inputOf(record, index));
    }
    if (operation.making || record.output) {
        json["output"] = pathOrNull(record.output);
    }
    for (const Parameter& parameter : operation.parameters) {
        if (const std::optional<Value> value = record.plan.arguments.value(parameter.name); shapesImage(parameter)) {
            json[parameter.name] = value ? parameter.json(*value) : QJsonValue();
        }
    }
    if (!record.failure || !record.placeText.isEmpty()) {
        json = joined(json, {{"page", record.page},
                             {"c", record.position.c},
                             {"z", record.position.z},
                             {"t", record.position.t},
                             {"channel_name", record.channelName.isEmpty() ? QJsonValue() : record.channelName}});
    }
    if (record.failure) {
        return joined(json, {{"error", record.failure->message.english()}});
    }
    if (record.failedCheck) {
        json["passed"] = !record.failsCheck();
    }
    const Layout& layout = record.plan.measured;
    return joined(json, {{"width", layout.width},
                         {"height", layout.height},
                         {"sample_type", nameOf(layout.type)},
                         {"max_value", layout.maxValue},
                         {"device", record.device.id},
                         {"device_name", record.device.label()},
                         {"notices", QJsonArray::fromStringList(english(record.notices))}});
}

QStringList declaredColumns(const Operation& operation) {
    QStringList columns;
    std::ranges::transform(operation.inputs, std::back_inserter(columns), &Input::name);
    if (operation.making) {
        columns << "output";
    }
    for (const Parameter& parameter : operation.parameters) {
        if (shapesImage(parameter)) {
            columns << parameter.name;
        }
    }
    columns << "page" << "device" << "width" << "height" << "sample_type" << "max_value";
    std::ranges::transform(operation.figures, std::back_inserter(columns), &Figure::field);
    return columns << "notices" << "error";
}

} // namespace

void Record::locate(const Axes& axes, int ownPage, Position origin) {
    page = ownPage;
    position = axes.positionOf(page);
    channelName = axes.channelNames.value(position.c - 1);
    for (const Axis axis : allAxes) {
        position[axis] += origin[axis] - 1;
    }
    placeText = Axes{axes.size, {}, QStringList(origin.c - 1) + axes.channelNames}.placeText(position);
}

Message Record::aboutPlane(const Message& message) const {
    return placeText.isEmpty() ? message : placeText + ": " + message;
}

QJsonObject toJson(const Operation& operation, const Record& record) {
    return joined(recordFields(operation, record), record.figures ? record.figures->json() : QJsonObject());
}

QStringList csvColumns(const Operation& operation, const Arguments& arguments) {
    QStringList columns = operation.csvColumns ? operation.csvColumns(arguments) : declaredColumns(operation);
    columns << "page" << "c" << "z" << "t" << "channel_name";
    columns.removeDuplicates();
    return columns;
}

QByteArray csvLines(const Operation& operation, const Record& record) {
    const QStringList columns = csvColumns(operation, record.plan.arguments);
    const QJsonObject fields = recordFields(operation, record);
    return record.figures ? record.figures->csv(columns, fields) : csvLine(columns, fields);
}

QString recordText(const Operation& operation, const Record& record) {
    Table facts;
    for (std::size_t index = 0; index < operation.inputs.size(); ++index) {
        const std::optional<Path> path = inputOf(record, index);
        if (path || !operation.inputsUsed) {
            facts.push_back(
                {operation.inputs[index].title, path ? displayText(*path) : operation.inputs[index].absentTitle});
        }
    }
    if (!record.placeText.isEmpty()) {
        facts.push_back({Tr::tr("Plane"), record.placeText});
    }
    facts.push_back({Tr::tr("Image"), layoutText(record.plan.measured)});
    if (hasMethod(operation)) {
        facts.push_back({Tr::tr("Method"), operation.methodText(record.plan.arguments)});
    }
    if (const auto region = record.plan.arguments.get<Region>("region")) {
        facts.push_back({Tr::tr("Region"), regionText(*region)});
    }
    facts.push_back({Tr::tr("Device"), record.device.label()});
    if (record.output) {
        facts.push_back({Tr::tr("Output"), displayText(*record.output)});
    }
    return alignedText(facts) + (record.figures ? u'\n' + alignedText(record.figures->table()) : QString());
}

QStringList summaryHeadings(const Operation& operation) {
    QStringList headings{Tr::tr("File"), hasMethod(operation) ? Tr::tr("Method") : Tr::tr("Image")};
    std::ranges::transform(operation.figures, std::back_inserter(headings), &Figure::title);
    return headings << Tr::tr("Remarks");
}

QStringList summaryRow(const Operation& operation, const Record& record) {
    QStringList row{displayText(record.file().filename()) +
                    (record.placeText.isEmpty() ? QString() : " (" + record.placeText + u')')};
    if (record.failure) {
        row.resize(std::ssize(operation.figures) + 2);
        return row << record.failure->message.translated();
    }
    row << (hasMethod(operation) ? operation.methodText(record.plan.arguments) : layoutText(record.plan.measured));
    const Messages remarks = (record.failsCheck() ? Messages{*record.failedCheck} : Messages()) + record.notices;
    return row << (record.figures ? record.figures->summary() : QStringList(std::ssize(operation.figures)))
               << translated(remarks).join(u' ');
}

} // namespace pixelscope
