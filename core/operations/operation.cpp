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

/// How many bands must be worked on one by one; 1 where the inputs are grey or colours.
int bandCount(const Request& request) {
    int channels = 1;
    bool ofBands = false;
    for (const std::optional<Picture>& input : request.inputs) {
        channels = std::max(channels, input ? input->image.channels() : 1);
        ofBands |= input && input->ofBands && input->image.channels() > 1;
    }
    return ofBands ? channels : 1;
}

/// A single band stands for every band.
Picture bandOf(Picture picture, int band) {
    picture.image = channelOf(picture.image, band);
    return picture;
}

Request bandOf(Request request, int band) {
    for (std::optional<Picture>& input : request.inputs) {
        input = input ? std::optional(bandOf(*input, band)) : std::nullopt;
    }
    if (std::optional<Stack>& along = request.along) {
        along->layout.channels = 1;
        along->read = [all = along->read, band](int page, const Progress& progress) {
            const Plane plane = all(page, progress);
            return Plane{bandOf(plane.picture, band), plane.notices};
        };
        if (along->readRows) {
            along->readRows = [all = along->readRows, band](int page, const Region& rows, const Progress& progress) {
                return channelOf(all(page, rows, progress), band);
            };
        }
    }
    return request;
}

/// What every band says is said once, and the rest with the band's name.
Messages joinedNotices(const std::vector<Result>& bands) {
    Messages notices;
    for (int band = 0; const Result& result : bands) {
        for (const Message& notice : result.notices) {
            if (!std::ranges::all_of(bands, [&](const Result& other) { return other.notices.contains(notice); })) {
                notices << bandName(band) + ": " + notice;
            } else if (band == 0) {
                notices << notice;
            }
        }
        ++band;
    }
    return notices;
}

std::shared_ptr<const Figures> addedUp(const std::vector<Figure>& figures, const std::vector<Result>& bands) {
    std::vector<std::pair<Figure, double>> sums;
    for (const Figure& figure : figures) {
        double& sum = sums.emplace_back(figure, 0).second;
        for (const Result& band : bands) {
            sum += band.figures->json().value(figure.field).toDouble(NAN);
        }
    }
    return plainFigures(std::move(sums));
}

Result computeByBands(const Operation& operation, Device& device, const Request& whole, const Progress& progress) {
    const int count = bandCount(whole);
    std::vector<Request> requests;
    std::vector<Result> bands;
    std::vector<Image> images;
    Result result;
    for (int band = 0; band < count; ++band) {
        const Result& own = bands.emplace_back(
            operation.compute(device, requests.emplace_back(bandOf(whole, band)),
                              progress.part(static_cast<double>(band) / count, (band + 1.0) / count)));
        if (own.picture) {
            own.picture->image.fetch(progress.part((band + 1.0) / count, (band + 1.0) / count));
            images.push_back(own.picture->image);
        }
        if (own.failedCheck && result.failedCheck.value_or(Message()).isEmpty()) {
            result.failedCheck = own.failedCheck->isEmpty() ? Message() : bandName(band) + ": " + *own.failedCheck;
        }
    }
    const Result& first = bands.front();
    if (first.picture) {
        result.picture = {.image = joinedChannels(images), .nodata = first.picture->nodata, .ofBands = true};
    }
    if (first.figures) {
        result.figures = operation.joinFigures ? operation.joinFigures(device, requests, bands, progress.part(1, 1))
                                               : addedUp(operation.figures, bands);
    }
    result.notices = joinedNotices(bands);
    result.zero = first.zero;
    return result;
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
        for (const std::optional<Layout>& other : layouts) {
            if (other && layouts[index] && 1 < other->channels && other->channels < layouts[index]->channels) {
                throw InputError(Tr::bilingual("An image of %1 bands does not go with one of %2.")
                                     .arg(other->channels, layouts[index]->channels));
            }
        }
    }
    return plan(layouts, withDefaults(arguments));
}

Result Operation::run(Device& device, Request request, const Progress& progress) const {
    request.inputs.resize(inputs.size());
    const Plan planned = planFor(request.layouts(), request.arguments);
    request.arguments = planned.arguments;
    Result result = takesBands || bandCount(request) == 1 ? compute(device, request, progress)
                                                          : computeByBands(*this, device, request, progress);
    result.plan = planned;

    const Picture& first = *request.inputs.front();
    if (std::ranges::any_of(request.inputs, [&](const std::optional<Picture>& input) {
            return input && input->colourProfile != first.colourProfile;
        })) {
        result.notices << Tr::bilingual(
            "The images have different colour profiles. Their stored values are used as they are.");
    }
    if (result.picture && makesSamples()) {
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
        if (std::holds_alternative<KernelCode>(*value) || std::holds_alternative<NamedNumbers>(*value)) {
            parts << parameter.text(*value);
            continue;
        }
        const QString label = parameter.title.toLower();
        parts << (std::holds_alternative<Parameter::Choice>(parameter.type) ? parameter.text(*value)
                  : std::holds_alternative<Parameter::Flag>(parameter.type) ? label
                                                                            : label + u' ' + parameter.text(*value));
    }
    parts.removeAll(QString());
    return parts.join(", ");
}

std::optional<Operation> findOperation(const QString& name) {
    const std::vector<Operation> all = operations();
    const auto found = std::ranges::find(all, name, &Operation::name);
    return found == all.end() ? std::nullopt : std::optional(*found);
}

void inherit(Picture& result, const Picture& source, Messages& notices) {
    const bool sameEncoding = result.image.channels() == source.image.channels() &&
                              (result.image.type() == SampleType::F32) == (source.image.type() == SampleType::F32);
    result.metadata = source.metadata;
    result.pixelSize = source.pixelSize;
    result.ofBands |= source.ofBands;
    if (sameEncoding) {
        result.colourProfile = source.colourProfile;
        result.pngColour = source.pngColour;
    } else if (!source.colourProfile.isEmpty()) {
        notices << Tr::bilingual("The colour profile does not describe the result, and is left out.");
    }
    if (source.alpha && !result.alpha) {
        notices << Tr::bilingual("Alpha is left out of the result.");
    }
}

Region checkedRegion(const std::optional<Region>& region, const Layout& layout) {
    if (region && (region->empty() || region->x < 0 || region->y < 0 || region->width > layout.width - region->x ||
                   region->height > layout.height - region->y)) {
        throw InputError(Tr::bilingual("The region %1 does not lie inside the image of %2×%3 pixels.")
                             .arg(regionText(*region), layout.width, layout.height));
    }
    return region.value_or(layout.bounds());
}

QString bandName(int index) {
    return "band" + QString::number(index + 1);
}

Message nodataNotice(double nodata) {
    return Tr::bilingual(
               "The file marks missing samples with %1. They are counted as nodata, and enter no other figure.")
        .arg(QString::number(nodata, 'g', 9));
}

} // namespace pixelscope
