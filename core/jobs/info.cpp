#include "core/jobs/info.h"

namespace pixelscope {
namespace {

QString pixelSizeText(const PixelSize& size) {
    return numberText(size.x) + " × " + numberText(size.y) + (size.z ? " × " + numberText(*size.z) : QString()) + u' ' +
           size.unit;
}

QJsonValue pixelSizeFields(const std::optional<PixelSize>& size) {
    return !size ? QJsonValue()
                 : QJsonObject{
                       {"x", size->x}, {"y", size->y}, {"z", jsonNumber(size->z.value_or(NAN))}, {"unit", size->unit}};
}

/// Null means that there is none, so NaN and the infinities, which JSON lacks, are spelt out.
QJsonValue nodataField(const std::optional<double>& nodata) {
    return !nodata ? QJsonValue() : std::isfinite(*nodata) ? QJsonValue(*nodata) : QString::number(*nodata);
}

/// The letters of a mosaic's period, row by row.
QStringList filterRows(const Sensor& sensor) {
    QStringList rows(sensor.period);
    for (int index = 0; index < sensor.period * sensor.period; ++index) {
        rows[index / sensor.period] += sensor.colours[sensor.colourAt(index % sensor.period, index / sensor.period)];
    }
    return rows;
}

Table sensorTable(const Sensor& sensor) {
    QStringList blacks;
    for (const double black : sensor.black) {
        blacks << QStringLiteral("%1 %2").arg(sensor.colours[blacks.size()], numberText(black));
    }
    return {{Tr::tr("Colour filters"), filterRows(sensor).join(" / ")},
            {Tr::tr("Black level"), blacks.join(", ")},
            {Tr::tr("White level"), numberText(sensor.white)},
            {Tr::tr("Linear up to"), sensor.linearLimit ? numberText(*sensor.linearLimit) : QString()}};
}

QJsonObject sensorFields(const Sensor& sensor) {
    QJsonArray blacks;
    std::ranges::copy(sensor.black, std::back_inserter(blacks));
    return {{"colours", sensor.colours},
            {"filters", QJsonArray::fromStringList(filterRows(sensor))},
            {"black_levels", blacks},
            {"white_level", sensor.white},
            {"linear_limit", sensor.linearLimit ? QJsonValue(*sensor.linearLimit) : QJsonValue()}};
}

} // namespace

Table infoTable(const Layout& layout, const Axes& axes, const FileFacts& facts, const std::optional<double>& nodata) {
    const bool isStack = axes.pageCount() > 1;
    const Position size = axes.size;
    Table table{
        {Tr::tr("Format"), facts.format},
        {Tr::tr("Size"), sizeText(layout.width, layout.height)},
        {Tr::tr("Sample type"), nameOf(layout.type)},
        {facts.sensor ? Tr::tr("Full scale") : Tr::tr("White"),
         layout.maxValue == fullScale(layout.type) ? QString() : QString::number(layout.maxValue)},
        {Tr::tr("Bands"), facts.alpha ? Tr::tr("%1, with alpha").arg(facts.bands) : QString::number(facts.bands)},
        {Tr::tr("Pages"), isStack ? QString::number(axes.pageCount()) : QString()},
        {Tr::tr("Axes"), isStack ? QStringLiteral("c %1, z %2, t %3").arg(size.c).arg(size.z).arg(size.t) : QString()},
        {Tr::tr("Channels"), axes.channelNames.join(", ")},
        {Tr::tr("Pixel size"), facts.pixelSize ? pixelSizeText(*facts.pixelSize) : QString()},
        {Tr::tr("Frame interval"), axes.frameSeconds ? numberText(*axes.frameSeconds) + " s" : QString()},
        {Tr::tr("Colour profile"), facts.profile},
        {Tr::tr("No data"), nodata ? sampleText(*nodata) : QString()}};
    if (facts.sensor) {
        std::ranges::copy(sensorTable(*facts.sensor), std::back_inserter(table));
    }
    for (const FileFacts::Field& field : facts.exif) {
        table.push_back({field.title, field.value});
    }
    std::erase_if(table, [](const QStringList& row) { return row.back().isEmpty(); });
    return table;
}

QJsonObject infoFields(const ImageFile& file) {
    const Layout& layout = file.layout();
    const Axes axes = file.axes();
    const FileFacts facts = file.facts();
    QJsonObject exif;
    for (const FileFacts::Field& field : facts.exif) {
        exif[field.name] = field.value;
    }
    return {{"format", facts.format},
            {"width", layout.width},
            {"height", layout.height},
            {"sample_type", nameOf(layout.type)},
            {"max_value", layout.maxValue},
            {"bands", facts.bands},
            {"alpha", facts.alpha},
            {"pages", file.pageCount()},
            {"axes", QJsonObject{{"c", axes.size.c}, {"z", axes.size.z}, {"t", axes.size.t}}},
            {"channel_names", QJsonArray::fromStringList(axes.channelNames)},
            {"pixel_size", pixelSizeFields(facts.pixelSize)},
            {"frame_seconds", jsonNumber(axes.frameSeconds.value_or(NAN))},
            {"profile", facts.profile.isEmpty() ? QJsonValue() : facts.profile},
            {"nodata", nodataField(file.nodata())},
            {"sensor", facts.sensor ? QJsonValue(sensorFields(*facts.sensor)) : QJsonValue()},
            {"exif", exif}};
}

QStringList infoColumns() {
    return QStringLiteral("file format width height sample_type max_value bands alpha pages axes_c axes_z axes_t "
                          "channel_names pixel_size_x pixel_size_y pixel_size_z pixel_size_unit frame_seconds profile "
                          "nodata notices error")
        .split(u' ');
}

} // namespace pixelscope
