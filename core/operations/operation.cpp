#include "core/operations/operation.h"

#include "core/image/layout.h"
#include "core/support/message.h"

#include <QJsonDocument>

namespace pixelscope {
namespace {

class PlainFigures : public Figures {
public:
    explicit PlainFigures(std::vector<std::pair<Figure, double>> values) : values_(std::move(values)) {}

    QJsonObject json() const override {
        QJsonObject json;
        for (const auto& [figure, value] : values_) {
            json[figure.field] = jsonNumber(value);
        }
        return json;
    }

    Table table() const override {
        Table table;
        for (const auto& [figure, value] : values_) {
            table.push_back({figure.title, numberText(value)});
        }
        return table;
    }

private:
    std::vector<std::pair<Figure, double>> values_;
};

void inherit(Picture& result, const Picture& source, Messages& notices) {
    const bool sameEncoding = result.image.channels() == source.image.channels() &&
                              (result.image.type() == SampleType::F32) == (source.image.type() == SampleType::F32);
    result.metadata = source.metadata;
    result.pixelSize = source.pixelSize;
    if (sameEncoding) {
        result.colourProfile = source.colourProfile;
        result.pngColour = source.pngColour;
    } else if (!source.colourProfile.isEmpty()) {
        notices << Tr::bilingual("The colour profile does not describe the result, and is left out.");
    }
    if (source.alpha) {
        notices << Tr::bilingual("Alpha is left out of the result.");
    }
}

} // namespace

PerInput<Layout> Request::layouts() const {
    PerInput<Layout> layouts;
    for (const std::optional<Picture>& input : inputs) {
        layouts.push_back(input ? std::optional(input->image.layout()) : std::nullopt);
    }
    return layouts;
}

QStringList Figures::summary() const {
    QStringList cells;
    std::ranges::transform(table(), std::back_inserter(cells), [](const QStringList& row) { return row.back(); });
    return cells;
}

QByteArray Figures::csv(const QStringList& columns, const QJsonObject& others) const {
    return csvLine(columns, flattened(joined(others, json())));
}

QByteArray Figures::checksumBytes() const {
    return QJsonDocument(json()).toJson(QJsonDocument::Compact);
}

std::shared_ptr<const Figures> plainFigures(std::vector<std::pair<Figure, double>> values) {
    return std::make_shared<PlainFigures>(std::move(values));
}

void Result::fetch(const Progress& progress) const {
    for (const Image& image : alsoReads) {
        image.fetch(progress);
    }
    if (picture) {
        picture->image.fetch(progress);
    }
}

Arguments Operation::withDefaults(Arguments arguments) const {
    for (const Parameter& parameter : parameters) {
        if (!arguments.value(parameter.name)) {
            arguments.set(parameter.name, parameter.byDefault);
        }
    }
    return arguments;
}

Plan Operation::planFor(PerInput<Layout> layouts, const Arguments& arguments) const {
    layouts.resize(inputs.size());
    for (std::size_t index = 0; index < inputs.size(); ++index) {
        if (!layouts[index] && inputs[index].isRequired()) {
            throw InputError(
                Tr::bilingual("An image is needed for “%1”.").arg(Message(inputs[index].title, inputs[index].name)));
        }
    }
    return plan(layouts, withDefaults(arguments));
}

Result Operation::run(Device& device, Request request, const Progress& progress) const {
    request.inputs.resize(inputs.size());
    const Plan planned = planFor(request.layouts(), request.arguments);
    request.arguments = planned.arguments;
    Result result = compute(device, request, progress);
    result.plan = planned;

    const Picture& first = *request.inputs.front();
    if (std::ranges::any_of(request.inputs, [&](const std::optional<Picture>& input) {
            return input && input->colourProfile != first.colourProfile;
        })) {
        result.notices << Tr::bilingual(
            "The images have different colour profiles. Their stored values are used as they are.");
    }
    if (result.picture) {
        inherit(*result.picture, first, result.notices);
    }
    return result;
}

QString Operation::methodText(const Arguments& arguments) const {
    QStringList parts;
    for (const Parameter& parameter : parameters) {
        const std::optional<Value> value = arguments.value(parameter.name);
        if (parameter.role != Parameter::Role::Image || !value || *value == Value(false)) {
            continue;
        }
        const QString label = parameter.title.toLower();
        parts << (std::holds_alternative<Parameter::Choice>(parameter.type) ? parameter.text(*value)
                  : std::holds_alternative<Parameter::Flag>(parameter.type) ? label
                                                                            : label + u' ' + parameter.text(*value));
    }
    return parts.join(", ");
}

std::optional<Operation> findOperation(const QString& name) {
    const std::vector<Operation> all = operations();
    const auto found = std::ranges::find(all, name, &Operation::name);
    return found == all.end() ? std::nullopt : std::optional(*found);
}

Region checkedRegion(const std::optional<Region>& region, const Layout& layout) {
    if (region && (region->empty() || region->x < 0 || region->y < 0 || region->width > layout.width - region->x ||
                   region->height > layout.height - region->y)) {
        throw InputError(Tr::bilingual("The region %1 does not lie inside the image of %2×%3 pixels.")
                             .arg(regionText(*region), layout.width, layout.height));
    }
    return region.value_or(layout.bounds());
}

Message nodataNotice(double nodata) {
    return Tr::bilingual(
               "The file marks missing samples with %1. They are counted as nodata, and enter no other figure.")
        .arg(QString::number(nodata, 'g', 9));
}

} // namespace pixelscope
