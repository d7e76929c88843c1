#include "core/operations/scope/operation.h"

#include "core/operations/scope/drawing.h"
#include "kernels/scope/parameters.h"

namespace pixelscope {
namespace {

/// Of a waveform's channel, or of one axis of a vectorscope.
struct LevelTotals {
    QString name;
    QString title;
    std::array<std::uint64_t, scopeLevels> counts = {};

    /// By the names of their columns.
    QJsonObject statistics() const {
        double count = 0;
        double sum = 0;
        double least = NAN;
        double greatest = NAN;
        for (double level = 0; const std::uint64_t found : counts) {
            count += static_cast<double>(found);
            sum += static_cast<double>(found) * level;
            least = found > 0 ? std::fmin(least, level) : least;
            greatest = found > 0 ? level : greatest;
            ++level;
        }
        return {{"channel", name},
                {"count", count},
                {"min", jsonNumber(least)},
                {"max", jsonNumber(greatest)},
                {"mean", jsonNumber(sum / count)},
                {"at_zero", jsonCount(counts.front())},
                {"at_max", jsonCount(counts.back())}};
    }
};

LevelTotals emptyTotals(const Scope& scope, int channel) {
    if (scope.ofBands) {
        return {bandName(channel), bandName(channel)};
    }
    const int index = scope.layout.channels == 1 ? 3 : channel;
    return {QStringList{"red", "green", "blue", "grey"}[index],
            QStringList{Tr::tr("Red"), Tr::tr("Green"), Tr::tr("Blue"), Tr::tr("Grey")}[index]};
}

std::vector<LevelTotals> levelTotals(const Scope& scope) {
    const auto add = [](LevelTotals& totals, std::span<const std::uint32_t> row) {
        std::ranges::transform(totals.counts, row, totals.counts.begin(), std::plus());
    };
    if (scope.isOfChroma()) {
        LevelTotals cb{"cb", "Cb"};
        LevelTotals cr{"cr", "Cr"};
        for (int row = 0; row < scopeLevels; ++row) {
            add(cb, scope.row(row));
            for (const std::uint32_t count : scope.row(row)) {
                cr.counts.data()[row] += count;
            }
        }
        return {cb, cr};
    }
    std::vector<LevelTotals> all;
    for (int channel = 0; channel < scope.layout.channels; ++channel) {
        all.push_back(emptyTotals(scope, channel));
        for (int column = 0; column < scope.columns; ++column) {
            add(all.back(), scope.levels(channel, column));
        }
    }
    return all;
}

QJsonArray scopeRowsJson(const Scope& scope, int first, int count) {
    QJsonArray rows;
    for (int index = first; index < first + count; ++index) {
        QJsonArray row;
        for (const qint64 cell : scope.row(index)) {
            row << cell;
        }
        rows << row;
    }
    return rows;
}

/// All but the counts.
QJsonObject scopeFields(const Scope& scope) {
    return {{"region", toJson(scope.region)},
            {"columns", scope.isOfChroma() ? QJsonValue() : scope.columns},
            {"range", scope.white},
            {"nodata", jsonCount(scope.strays.nodata)},
            {"non_finite", jsonCount(scope.strays.nonFinite)},
            {"below_range", jsonCount(scope.strays.below)},
            {"above_range", jsonCount(scope.strays.above)}};
}

QStringList scopeCsvColumns(const Arguments& arguments) {
    if (arguments.flag("statistics")) {
        return QStringLiteral("file output kind page width height sample_type max_value range region_x region_y "
                              "region_width region_height channel count min max mean at_zero at_max nodata non_finite "
                              "below_range above_range device notices error")
            .split(u' ');
    }
    return (arguments.get<ScopeKind>("kind") == ScopeKind::Vectorscope
                ? QStringLiteral("file cr cb count device error")
                : QStringLiteral("file channel column level count device error"))
        .split(u' ');
}

Messages scopeNotices(const Scope& scope) {
    Messages notices;
    const QString white = QString::number(scope.white, 'g', 7);
    if (scope.layout.type == SampleType::F32) {
        notices << Tr::bilingual("The 256 levels span the values from 0 to %1.").arg(white);
    }
    if (scope.strays.below > 0) {
        notices << Tr::bilingual("Samples below 0 are counted at the lowest level: %1.").arg(scope.strays.below);
    }
    if (scope.strays.above > 0) {
        notices
            << Tr::bilingual("Samples above %1 are counted at the highest level: %2.").arg(white, scope.strays.above);
    }
    if (scope.strays.nonFinite > 0) {
        notices << Tr::bilingual("Samples that are not finite are left out: %1.").arg(scope.strays.nonFinite);
    }
    if (scope.isOfChroma() && scope.layout.channels == 1) {
        notices << Tr::bilingual("A grey image has no colour, so all of it lies at the centre.");
    }
    return notices;
}

Result runScope(Device& device, const Request& request, const Progress& progress) {
    const Arguments& arguments = request.arguments;
    const ScopeOptions options{*arguments.get<ScopeKind>("kind"), arguments.get<Region>("region"),
                               arguments.get<int>("columns"), arguments.get<double>("range")};
    const auto figures = std::make_shared<ScopeFigures>(computeScope(device, *request.inputs[0], options, progress));
    return {.picture = request.wantsImage ? std::optional(Picture{scopePicture(figures->scope())}) : std::nullopt,
            .figures = figures,
            .notices = scopeNotices(figures->scope())};
}

std::vector<Parameter> scopeParameters() {
    return {{.name = "kind",
             .type = Parameter::Choice{{"waveform", "parade", "vectorscope"},
                                       {titleOf(ScopeKind::Waveform), titleOf(ScopeKind::Parade),
                                        titleOf(ScopeKind::Vectorscope)}},
             .help = Tr::tr("The scope."),
             .title = Tr::tr("Scope"),
             .role = Parameter::Role::Image,
             .valueName = "KIND",
             .byDefault = 0},
            {.name = "columns",
             .type = Parameter::WholeNumber{1, maxScopeColumns},
             .help = Tr::tr("The columns of a waveform or parade. By default one for each pixel across, up to 1024."),
             .title = Tr::tr("Columns"),
             .unsetTitle = Tr::tr("Auto")},
            {.name = "range",
             .type = Parameter::Number{false},
             .help = Tr::tr("The value at the top of the scale, such as 4095. By default the image's white."),
             .title = Tr::tr("White"),
             .valueName = "MAX",
             .unsetTitle = Tr::tr("Auto")},
            regionParameter(),
            {.name = "statistics",
             .type = Parameter::Flag{},
             .help = Tr::tr("In CSV, a line per channel instead of a line per count."),
             .role = Parameter::Role::BriefCsv}};
}

} // namespace

QString titleOf(ScopeKind kind) {
    return QStringList{Tr::tr("Waveform"), Tr::tr("Parade"), Tr::tr("Vectorscope")}[static_cast<int>(kind)];
}

QJsonObject ScopeFigures::json() const {
    if (scope_.isOfChroma()) {
        return joined(scopeFields(scope_), {{"counts", scopeRowsJson(scope_, 0, scopeLevels)}});
    }
    QJsonArray channels;
    for (int channel = 0; channel < scope_.layout.channels; ++channel) {
        channels << QJsonObject{{"name", emptyTotals(scope_, channel).name},
                                {"counts", scopeRowsJson(scope_, channel * scope_.columns, scope_.columns)}};
    }
    return joined(scopeFields(scope_), {{"channels", channels}});
}

Table ScopeFigures::table() const {
    Table table{{Tr::tr("Levels, 0 to 255")},
                {Tr::tr("Min")},
                {Tr::tr("Max")},
                {Tr::tr("Mean")},
                {Tr::tr("At %1").arg(0)},
                {Tr::tr("At %1").arg(scopeLevels - 1)}};
    for (const LevelTotals& totals : levelTotals(scope_)) {
        const QJsonObject statistics = totals.statistics();
        table.front() << totals.title;
        for (std::size_t row = 1; const char* field : {"min", "max", "mean", "at_zero", "at_max"}) {
            table[row++] << numberText(statistics[QLatin1String(field)].toDouble(NAN));
        }
    }
    if (scope_.strays.nodata > 0) {
        table.push_back({Tr::tr("No data"), countText(scope_.strays.nodata)});
        table.back().resize(table.front().size());
    }
    return table;
}

QStringList ScopeFigures::summary() const {
    const Table all = table();
    QStringList cells;
    for (const QStringList& row : std::span(all).subspan(1, 3)) {
        cells << row.sliced(1).join(" / ");
    }
    return cells;
}

QByteArray ScopeFigures::csv(const QStringList& columns, const QJsonObject& others) const {
    QJsonObject fields = flattened(joined(others, scopeFields(scope_)));
    QByteArray lines;
    if (columns.contains("mean")) {
        for (const LevelTotals& totals : levelTotals(scope_)) {
            lines += csvLine(columns, joined(fields, totals.statistics()));
        }
        return lines;
    }
    // Only a cell's place and its count change from line to line. Most cells are empty, and get no line.
    const qsizetype count = columns.indexOf("count");
    const QByteArray after = ',' + csvLine(columns.sliced(count + 1), fields);
    const int rows = scope_.isOfChroma() ? scopeLevels : scope_.columns;
    for (int channel = 0; channel < (scope_.isOfChroma() ? 1 : scope_.layout.channels); ++channel) {
        fields["channel"] = emptyTotals(scope_, channel).name;
        const QByteArray before = csvLine(columns.first(count - 2), fields).chopped(1) + ',';
        for (int row = 0; row < rows; ++row) {
            for (int level = 0; const std::uint32_t cell : scope_.row(channel * rows + row)) {
                if (cell > 0) {
                    lines += before + QByteArray::number(row) + ',' + QByteArray::number(level) + ',' +
                             QByteArray::number(cell) + after;
                }
                ++level;
            }
        }
    }
    return lines;
}

QByteArray ScopeFigures::checksumBytes() const {
    return QByteArrayView(std::as_bytes(std::span(scope_.counts))).toByteArray();
}

Operation scopeOperation() {
    return {
        .name = "scope",
        .title = Tr::tr("Scopes"),
        .summary = Tr::tr("Count a waveform, an RGB parade or a vectorscope, and draw it."),
        .inputs = {{"file", Tr::tr("File")}},
        .parameters = scopeParameters(),
        .figures = {{"min", Tr::tr("Min")}, {"max", Tr::tr("Max")}, {"mean", Tr::tr("Mean")}},
        .making = {{.action = {}, .suffix = "scope", .resultName = {}, .optional = true, .isChart = true}},
        .plan =
            [](const PerInput<Layout>& inputs, const Arguments& arguments) {
                return Plan{*inputs[0], scopePictureLayout(*arguments.get<ScopeKind>("kind")), arguments};
            },
        .compute = runScope,
        .takesBands = true,
        // The picture is drawn by the processor, whatever the device.
        .example = [](const Image& image) { return Request{.inputs = {Picture{image}}, .wantsImage = false}; },
        .nanosecondsPerByte = [](const Layout&, const Arguments&) { return 0.5; },
        .structs = {PIXELSCOPE_MEMBER(Levelling, white), PIXELSCOPE_MEMBER(Levelling, nodata),
                    PIXELSCOPE_MEMBER(Levelling, scale), PIXELSCOPE_MEMBER(Tiling, columns),
                    PIXELSCOPE_MEMBER(Tiling, tileColumns), PIXELSCOPE_MEMBER(Tiling, strips)},
        .csvColumns = scopeCsvColumns,
    };
}

} // namespace pixelscope
