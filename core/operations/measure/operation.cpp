#include "core/operations/histogram/operation.h"
#include "core/operations/measure/coverage.h"
#include "core/operations/measure/measure.h"

namespace pixelscope {
namespace {

QJsonValue numberOrNull(const std::optional<double>& value) {
    return jsonNumber(value.value_or(NAN));
}

QJsonArray numberList(const std::vector<double>& values) {
    QJsonArray list;
    std::ranges::transform(values, std::back_inserter(list), jsonNumber);
    return list;
}

class ShapeFigures : public Figures {
public:
    /// `number` counts the shapes from 1.
    ShapeFigures(Measurement measured, int number, const Picture& picture)
        : measured_(std::move(measured)), number_(number), unit_(picture.pixelSize.value_or(PixelSize()).unit),
          histogram_(emptyHistogram(picture.image.layout(), picture.ofBands)) {
        for (std::size_t index = 0; index < measured_.channels.size(); ++index) {
            histogram_.channels[index].statistics = measured_.channels[index];
        }
    }

    QJsonObject json() const override {
        QJsonArray channels;
        for (std::size_t index = 0; index < histogram_.channels.size(); ++index) {
            const ChannelHistogram& channel = histogram_.channels[index];
            channels << joined({{"name", channel.name()}},
                               isLine()
                                   ? QJsonObject{{"values", numberList(measured_.values[index])}}
                                   : joined(toJson(channel.statistics), {{"sum", jsonNumber(channel.statistics.sum)}}));
        }
        const Shape& shape = measured_.shape;
        return joined({{"shape", number_},
                       {"name", shape.name.isEmpty() ? QJsonValue() : shape.name},
                       {"kind", nameOf(shape.kind)},
                       {"geometry", numberList(geometryOf(shape))},
                       {"unit", unit_.isEmpty() ? QJsonValue() : unit_},
                       {"channels", channels}},
                      isLine() ? QJsonObject{{"length", measured_.length},
                                             {"length_calibrated", numberOrNull(measured_.lengthCalibrated)}}
                               : QJsonObject{{"area", qint64{measured_.area}},
                                             {"area_calibrated", numberOrNull(measured_.areaCalibrated)}});
    }

    Table table() const override {
        Table table{{Tr::tr("Shape"), title()}, {isLine() ? Tr::tr("Length") : Tr::tr("Area"), extentText()}, {}};
        if (!isLine()) {
            std::ranges::copy(statisticsTable(histogram_), std::back_inserter(table));
            table.push_back(QStringList{Tr::tr("Sum")} + textsOf(&Statistics::sum));
            return table;
        }
        table.push_back({QString()});
        for (const ChannelHistogram& channel : histogram_.channels) {
            table.back() << channel.title();
        }
        for (std::size_t step = 0; step < measured_.values.front().size(); ++step) {
            table.push_back({QString::number(step)});
            for (const std::vector<double>& values : measured_.values) {
                table.back() << numberText(values[step]);
            }
        }
        return table;
    }

    QStringList summary() const override {
        QStringList cells{title(), extentText()};
        for (const auto member :
             {&Statistics::min, &Statistics::max, &Statistics::mean, &Statistics::stddev, &Statistics::sum}) {
            cells << textsOf(member).join(" / ");
        }
        return cells;
    }

    QByteArray csv(const QStringList& columns, const QJsonObject& others) const override {
        const QJsonObject fields = joined(others, json());
        QByteArray lines;
        for (const auto& entry : fields["channels"].toArray()) {
            QJsonObject channel = entry.toObject();
            channel.insert("channel", channel.take("name"));
            if (isLine()) {
                // A list in a cell has no place for null.
                QJsonArray values;
                for (const auto& value : channel["values"].toArray()) {
                    values << (value.isNull() ? QJsonValue("nan") : QJsonValue(value));
                }
                channel["values"] = values;
            }
            lines += csvLine(columns, joined(fields, channel));
        }
        return lines;
    }

private:
    bool isLine() const { return measured_.shape.kind == Shape::Kind::Line; }

    QString title() const {
        const Shape& shape = measured_.shape;
        return shape.name.isEmpty() ? titleOf(shape.kind) + u' ' + QString::number(number_) : shape.name;
    }

    /// "120 px (12.7 µm²)"
    QString extentText() const {
        const std::optional<double> calibrated = isLine() ? measured_.lengthCalibrated : measured_.areaCalibrated;
        return numberText(isLine() ? measured_.length : static_cast<double>(measured_.area)) + " px" +
               (calibrated ? " (" + numberText(*calibrated) + u' ' + unit_ + (isLine() ? ")" : "²)") : QString());
    }

    QStringList textsOf(double Statistics::* member) const {
        QStringList texts;
        for (const Statistics& statistics : measured_.channels) {
            texts << numberText(statistics.*member);
        }
        return texts;
    }

    Measurement measured_;
    int number_;
    QString unit_;
    Histogram histogram_; ///< the channels' names, and an area's statistics
};

/// Those of all shapes, by which devices are compared.
class AllShapeFigures : public Figures {
public:
    explicit AllShapeFigures(std::vector<Result> parts) : parts_(std::move(parts)) {}

    QJsonObject json() const override {
        QJsonArray shapes;
        for (const Result& part : parts_) {
            shapes << part.figures->json();
        }
        return {{"shapes", shapes}};
    }

    Table table() const override {
        Table table;
        for (const Result& part : parts_) {
            table.push_back(part.figures->summary());
        }
        return table;
    }

private:
    std::vector<Result> parts_;
};

Shapes shapesOrWholeImage(const Arguments& arguments, const Layout& layout) {
    const Shapes shapes = arguments.get<Shapes>("shapes").value_or(Shapes());
    return shapes.empty() ? Shapes{{Shape::Kind::Rectangle, {{0, 0}, QPointF(layout.width, layout.height)}}} : shapes;
}

Result computeMeasurements(Device& device, const Request& request, const Progress& progress) {
    const Picture& picture = *request.inputs[0];
    const Shapes shapes = shapesOrWholeImage(request.arguments, picture.image.layout());
    const auto count = static_cast<double>(shapes.size());
    Result result;
    for (int number = 1; const Shape& shape : shapes) {
        const Measurement measured =
            measureShape(device, picture, shape, progress.part((number - 1) / count, number / count));
        result.parts.push_back(
            {.figures = std::make_shared<ShapeFigures>(measured, number++, picture), .notices = measured.notices});
    }
    result.figures = std::make_shared<AllShapeFigures>(result.parts);
    return result;
}

/// Only a rectangle is counted without a copy on the processor, which would cost a GPU what it gains.
double measuringCost(const Layout& layout, const Arguments& arguments) {
    double pixels = 0;
    for (const Shape& shape : shapesOrWholeImage(arguments, layout)) {
        if (shape.kind == Shape::Kind::Rectangle) {
            pixels += static_cast<double>(pixelsAround(shape).intersected(layout.bounds()).pixels());
        }
    }
    return histogramOperation().nanosecondsPerByte(layout, {}) * pixels / static_cast<double>(layout.bounds().pixels());
}

} // namespace

QString titleOf(Shape::Kind kind) {
    return QStringList{Tr::tr("Rectangle"), Tr::tr("Ellipse"), Tr::tr("Polygon"),
                       Tr::tr("Line")}[static_cast<int>(kind)];
}

Operation measureOperation() {
    return {
        .name = "measure",
        .title = Tr::tr("Measurement"),
        .summary = Tr::tr("Give the area and the statistics inside shapes, and the profile along lines."),
        .inputs = {{"file", Tr::tr("File")}},
        .parameters = {{.name = "shapes",
                        .type = Parameter::ShapeList{},
                        .help = Tr::tr("A file of shapes, as the window saves it."),
                        .title = Tr::tr("File of shapes"),
                        .valueName = "FILE",
                        .unsetTitle = Tr::tr("Whole image")}},
        .figures = {{"shape", Tr::tr("Shape")},
                    {"area", Tr::tr("Size")},
                    {"min", Tr::tr("Min")},
                    {"max", Tr::tr("Max")},
                    {"mean", Tr::tr("Mean")},
                    {"stddev", Tr::tr("Std dev")},
                    {"sum", Tr::tr("Sum")}},
        .plan = [](const PerInput<Layout>& inputs,
                   const Arguments& arguments) { return Plan{*inputs[0], {}, arguments}; },
        .compute = computeMeasurements,
        .takesBands = true,
        .nanosecondsPerByte = measuringCost,
        .csvColumns =
            [](const Arguments&) {
                return QStringLiteral("file page c z t channel_name channel shape name kind geometry area "
                                      "area_calibrated length length_calibrated unit count min max mean stddev median "
                                      "mode sum levels_used at_zero at_max non_finite nodata values device notices "
                                      "error")
                    .split(u' ');
            },
    };
}

} // namespace pixelscope
