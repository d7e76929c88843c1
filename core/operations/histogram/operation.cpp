#include "core/operations/histogram/operation.h"

#include "core/image/layout.h"
#include "core/support/message.h"
#include "core/support/report.h"
#include "kernels/histogram/parameters.h"

#include <bit>

namespace pixelscope {
namespace {

/// A 12-bit camera saturates at 4095, whatever its 16-bit file could hold.
int saturationLevel(const Histogram& histogram) {
    unsigned greatest = 0;
    for (const ChannelHistogram& channel : histogram.channels) {
        greatest = std::max(greatest, channel.statistics.count > 0 ? static_cast<unsigned>(channel.statistics.max) : 0);
    }
    return greatest >= 1023 && std::has_single_bit(greatest + 1) ? static_cast<int>(greatest)
                                                                 : histogram.layout.maxValue;
}

QStringList histogramColumns(const Arguments& arguments) {
    if (!arguments.flag("statistics")) {
        return {"file", "channel", "level", "count", "device", "error"};
    }
    return QStringLiteral("file page width height sample_type max_value region_x region_y region_width region_height "
                          "channel count min max mean stddev median mode levels_used at_zero at_max non_finite device "
                          "notices error nodata c z t channel_name black_level white_level at_black at_white")
        .split(u' ');
}

HistogramOptions histogramOptions(const Arguments& arguments, std::optional<double> nodata, bool ofBands = false) {
    return {arguments.get<Region>("region"), arguments.flag("luma"), arguments.get<int>("bins"), nodata, ofBands};
}

QJsonObject figuresOf(const ChannelHistogram& channel) {
    const std::optional<Clipping>& clipping = channel.clipping;
    return joined(toJson(channel.statistics), !clipping ? QJsonObject()
                                                        : QJsonObject{{"black_level", clipping->black},
                                                                      {"white_level", clipping->white},
                                                                      {"at_black", jsonCount(clipping->atBlack)},
                                                                      {"at_white", jsonCount(clipping->atWhite)}});
}

/// Luma that was asked for gets a notice where there is none, except in a grey image, which is its own.
Result histogramResult(Histogram histogram, const Arguments& arguments) {
    Messages notices;
    if (arguments.flag("luma") && histogram.channels.size() > 1 && histogram.channels.back().channel != Channel::Luma) {
        notices << (histogram.layout.channels == 1
                        ? Tr::bilingual("There is no luma of a sensor's mosaic, whose photosites have one colour each.")
                        : Tr::bilingual("There is no luma of bands."));
    }
    return {.figures = std::make_shared<HistogramFigures>(std::move(histogram)), .notices = notices};
}

Result streamHistogram(Device& device, ImageFile& file, std::optional<double> nodata, const Arguments& arguments,
                       const Progress& progress) {
    if (file.facts().sensor) {
        const Picture picture = file.read(progress.part(0, 0.5));
        return histogramResult(
            histogramOfPicture(device, picture, histogramOptions(arguments, nodata), progress.part(0.5, 1)), arguments);
    }
    const PixelSource source = [&](const Region& region, const PixelVisitor& visit, const Progress& pass) {
        std::atomic<double> reached = 0;
        const auto onBand = [&](const Image& band, const Region& part) {
            visit(band, part, pass.part(reached, reached));
        };
        file.scan(region, onBand, Progress([&](double done) {
                      pass.reach(reached = done);
                      return true;
                  }),
                  io::Visits::AtOnce);
    };
    return histogramResult(
        computeHistogram(device, file.layout(), source, histogramOptions(arguments, nodata), progress), arguments);
}

} // namespace

QString titleOf(Channel channel) {
    return QStringList{Tr::tr("Red"), Tr::tr("Green"), Tr::tr("Blue"), Tr::tr("Grey"),
                       Tr::tr("Luma")}[static_cast<int>(channel)];
}

QString ChannelHistogram::title() const {
    return band ? bandName(*band) : titleOf(channel);
}

QJsonObject toJson(const Statistics& statistics) {
    return {{"count", jsonCount(statistics.count)},    {"min", jsonNumber(statistics.min)},
            {"max", jsonNumber(statistics.max)},       {"mean", jsonNumber(statistics.mean)},
            {"stddev", jsonNumber(statistics.stddev)}, {"median", jsonNumber(statistics.median)},
            {"mode", jsonNumber(statistics.mode)},     {"non_finite", jsonCount(statistics.nonFinite)},
            {"nodata", jsonCount(statistics.nodata)},  {"levels_used", jsonCount(statistics.levelsUsed)},
            {"at_zero", jsonCount(statistics.atZero)}, {"at_max", jsonCount(statistics.atMax)}};
}

Table statisticsTable(const Histogram& histogram) {
    Table table{{QString()}};
    for (const ChannelHistogram& channel : histogram.channels) {
        table.front() << channel.title();
    }
    const auto addRow = [&](const QString& title, const std::function<QString(const Statistics&)>& text) {
        table.push_back({title});
        for (const ChannelHistogram& channel : histogram.channels) {
            table.back() << text(channel.statistics);
        }
    };
    const auto number = [](double Statistics::* member) {
        return [member](const Statistics& of) { return numberText(of.*member); };
    };
    const auto count = [](std::uint64_t Statistics::* member) {
        return [member](const Statistics& of) { return countText(of.*member); };
    };
    const auto share = [](std::uint64_t part, const Statistics& of) {
        return percentText(static_cast<double>(part) / static_cast<double>(of.count));
    };
    addRow(Tr::tr("Min"), number(&Statistics::min));
    addRow(Tr::tr("Max"), number(&Statistics::max));
    addRow(Tr::tr("Mean"), number(&Statistics::mean));
    addRow(Tr::tr("Std dev"), number(&Statistics::stddev));
    addRow(Tr::tr("Median"), number(&Statistics::median));
    addRow(Tr::tr("Mode", "the most frequent level"), number(&Statistics::mode));
    if (histogram.layout.type == SampleType::F32) {
        addRow(Tr::tr("Not finite"), count(&Statistics::nonFinite));
    } else if (!histogram.channels.empty() && histogram.channels.front().clipping) {
        addRow(Tr::tr("Levels used"), count(&Statistics::levelsUsed));
        const std::size_t first = table.size();
        table.insert(table.end(), {{Tr::tr("Black level")},
                                   {Tr::tr("At or below black")},
                                   {Tr::tr("White level")},
                                   {Tr::tr("At or above white")}});
        for (const ChannelHistogram& channel : histogram.channels) {
            const std::optional<Clipping>& own = channel.clipping;
            table[first] << (own ? numberText(own->black) : QString());
            table[first + 1] << (own ? share(own->atBlack, channel.statistics) : QString());
            table[first + 2] << (own ? numberText(own->white) : QString());
            table[first + 3] << (own ? share(own->atWhite, channel.statistics) : QString());
        }
    } else {
        addRow(Tr::tr("Levels used"), count(&Statistics::levelsUsed));
        const int white = saturationLevel(histogram);
        addRow(Tr::tr("At %1").arg(0), [&](const Statistics& of) { return share(of.atZero, of); });
        addRow(Tr::tr("At %1").arg(white),
               [&](const Statistics& of) { return share(of.max == white ? of.atMax : 0, of); });
    }
    if (std::ranges::any_of(histogram.channels, [](const auto& channel) { return channel.statistics.nodata > 0; })) {
        addRow(Tr::tr("No data"), count(&Statistics::nodata));
    }
    return table;
}

QJsonObject HistogramFigures::json() const {
    QJsonArray channels;
    for (const ChannelHistogram& channel : histogram_.channels) {
        const Bins& bins = channel.bins;
        QJsonArray counts;
        std::ranges::transform(bins.counts, std::back_inserter(counts), jsonCount);
        channels << joined(
            figuresOf(channel),
            {{"name", channel.name()}, {"counts", counts}, {"bin_low", bins.low}, {"bin_width", bins.binWidth}});
    }
    return {{"region", toJson(histogram_.region)}, {"channels", channels}};
}

QStringList HistogramFigures::summary() const {
    QStringList cells;
    for (const auto member : {&Statistics::min, &Statistics::max, &Statistics::mean, &Statistics::stddev}) {
        QStringList values;
        for (const ChannelHistogram& channel : histogram_.channels) {
            values << numberText(channel.statistics.*member);
        }
        cells << values.join(" / ");
    }
    return cells;
}

QByteArray HistogramFigures::csv(const QStringList& columns, const QJsonObject& others) const {
    QJsonObject fields = flattened(joined(others, {{"region", toJson(histogram_.region)}}));
    const qsizetype level = columns.indexOf("level");
    QByteArray lines;
    for (const ChannelHistogram& channel : histogram_.channels) {
        const Bins& bins = channel.bins;
        fields["channel"] = channel.name();
        if (level < 0) {
            lines += csvLine(columns, joined(fields, figuresOf(channel)));
            continue;
        }
        // Only the level and its count change from line to line.
        const QByteArray before = csvLine(columns.first(level), fields).chopped(1) + ',';
        const QByteArray after = ',' + csvLine(columns.sliced(level + 2), fields);
        for (std::size_t bin = 0; bin < bins.counts.size(); ++bin) {
            lines.append(before).append(csvNumber(bins.edge(bin))).append(',');
            lines.append(csvNumber(static_cast<double>(bins.counts[bin]))).append(after);
        }
    }
    return lines;
}

QByteArray HistogramFigures::text() const {
    // A grey level has no letter.
    constexpr std::array order{std::pair(Channel::Blue, "B"), std::pair(Channel::Green, "G"),
                               std::pair(Channel::Red, "R"), std::pair(Channel::Grey, ""),
                               std::pair(Channel::Luma, "L")};
    QByteArray text = "Colour\tNo. Pixels\n";
    for (std::size_t level = 0; level < histogram_.channels.front().bins.counts.size(); ++level) {
        for (const auto& [channel, letter] : order) {
            for (const ChannelHistogram& own : histogram_.channels) {
                if (own.channel == channel && own.bins.counts[level] > 0) {
                    text += QByteArray::number(level) + (own.band ? own.name() : QString(letter)).toUtf8() + '\t' +
                            QByteArray::number(own.bins.counts[level]) + '\n';
                }
            }
        }
    }
    return text;
}

QByteArray HistogramFigures::checksumBytes() const {
    QByteArray bytes;
    for (const ChannelHistogram& channel : histogram_.channels) {
        bytes.append(QByteArrayView(std::as_bytes(std::span(channel.bins.counts))));
    }
    return bytes;
}

Operation histogramOperation() {
    return {
        .name = "histogram",
        .title = Tr::tr("Histogram"),
        .summary = Tr::tr("Count the levels of each channel, and give their statistics."),
        .inputs = {{"file", Tr::tr("File")}},
        .parameters = {regionParameter(),
                       {"luma", Parameter::Flag{}, Tr::tr("Count luma as well."), titleOf(Channel::Luma)},
                       {.name = "bins",
                        .type = Parameter::WholeNumber{1, maxBins},
                        .help = Tr::tr("Group the levels into this many bins."),
                        .title = Tr::tr("Bins"),
                        .unsetTitle = Tr::tr("Auto")},
                       {.name = "statistics",
                        .type = Parameter::Flag{},
                        .help = Tr::tr("In CSV, a line per channel instead of a line per bin."),
                        .role = Parameter::Role::BriefCsv}},
        .figures = {{"min", Tr::tr("Min")},
                    {"max", Tr::tr("Max")},
                    {"mean", Tr::tr("Mean")},
                    {"stddev", Tr::tr("Std dev")}},
        .plan = [](const PerInput<Layout>& inputs,
                   const Arguments& arguments) { return Plan{*inputs[0], {}, arguments}; },
        .compute =
            [](Device& device, const Request& request, const Progress& progress) {
                const Picture& input = *request.inputs[0];
                const HistogramOptions options = histogramOptions(request.arguments, input.nodata, input.ofBands);
                return histogramResult(histogramOfPicture(device, input, options, progress), request.arguments);
            },
        .stream = streamHistogram,
        .takesBands = true,
        .nanosecondsPerByte = [](const Layout& layout,
                                 const Arguments&) { return layout.type == SampleType::F32 ? 2.5 : 0.5; },
        .structs = {PIXELSCOPE_MEMBER(KeyRange, least), PIXELSCOPE_MEMBER(KeyRange, greatest),
                    PIXELSCOPE_MEMBER(KeyRange, nonFinite), PIXELSCOPE_MEMBER(KeyRange, nodata),
                    PIXELSCOPE_MEMBER(KeyRange, fractions), PIXELSCOPE_MEMBER(Moments, sum),
                    PIXELSCOPE_MEMBER(Moments, squares), PIXELSCOPE_MEMBER(Cells, first),
                    PIXELSCOPE_MEMBER(Cells, last), PIXELSCOPE_MEMBER(Cells, shift)},
        .csvColumns = histogramColumns,
        .ownFormat = "list",
    };
}

} // namespace pixelscope
