#include "core/report/histogram_report.h"

#include "core/image/layout_text.h"
#include "core/report/csv.h"
#include "core/report/json.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

#include <QJsonArray>

#include <bit>

namespace pixelscope {
namespace {

/// All but the channels.
QJsonObject fileFields(const HistogramRecord& record) {
    if (record.failure) {
        return {{"file", displayText(record.file)}, {"error", record.failure->message.english()}};
    }
    const Layout& layout = record.histogram.layout;
    return {{"file", displayText(record.file)},
            {"page", record.page},
            {"width", layout.width},
            {"height", layout.height},
            {"sample_type", nameOf(layout.type)},
            {"max_value", layout.maxValue},
            {"region", toJson(record.histogram.region)},
            {"device", record.device.id},
            {"device_name", record.device.label()},
            {"notices", QJsonArray::fromStringList(english(record.notices))}};
}

QJsonObject statisticsFields(const Statistics& statistics) {
    return {{"count", jsonCount(statistics.count)},
            {"min", jsonNumber(statistics.min)},
            {"max", jsonNumber(statistics.max)},
            {"mean", jsonNumber(statistics.mean)},
            {"stddev", jsonNumber(statistics.stddev)},
            {"median", jsonNumber(statistics.median)},
            {"mode", jsonNumber(statistics.mode)},
            {"non_finite", jsonCount(statistics.nonFinite)},
            {"levels_used", jsonCount(statistics.levelsUsed)},
            {"at_zero", jsonCount(statistics.atZero)},
            {"at_max", jsonCount(statistics.atMax)}};
}

/// A 12-bit camera saturates at 4095, whatever its 16-bit file could hold.
int saturationLevel(const Histogram& histogram) {
    unsigned greatest = 0;
    for (const ChannelHistogram& channel : histogram.channels) {
        greatest = std::max(greatest, static_cast<unsigned>(channel.statistics.max));
    }
    return greatest >= 1023 && std::has_single_bit(greatest + 1) ? static_cast<int>(greatest)
                                                                 : histogram.layout.maxValue;
}

QStringList histogramColumns(HistogramCsv kind) {
    if (kind == HistogramCsv::PerBin) {
        return {"file", "channel", "level", "count", "device", "error"};
    }
    return {"file",       "page",         "width",         "height",  "sample_type", "max_value", "region_x",
            "region_y",   "region_width", "region_height", "channel", "count",       "min",       "max",
            "mean",       "stddev",       "median",        "mode",    "levels_used", "at_zero",   "at_max",
            "non_finite", "device",       "notices",       "error"};
}

} // namespace

QJsonObject toJson(const HistogramRecord& record) {
    QJsonArray channels;
    for (const auto& [channel, bins, statistics] : record.histogram.channels) {
        QJsonArray counts;
        std::ranges::transform(bins.counts, std::back_inserter(counts), jsonCount);
        QJsonObject json = statisticsFields(statistics);
        json["name"] = nameOf(channel);
        json["counts"] = counts;
        json["bin_low"] = bins.low;
        json["bin_width"] = bins.binWidth;
        channels << json;
    }
    QJsonObject json = fileFields(record);
    if (!record.failure) {
        json["channels"] = channels;
    }
    return json;
}

QByteArray csvHeader(HistogramCsv kind) {
    return csvHeader(histogramColumns(kind));
}

QByteArray csvLines(const HistogramRecord& record, HistogramCsv kind) {
    const QStringList columns = histogramColumns(kind);
    QJsonObject fields = flattened(fileFields(record), "region", "region_");
    if (record.failure) {
        return csvLine(columns, fields);
    }
    QByteArray lines;
    for (const auto& [channel, bins, statistics] : record.histogram.channels) {
        fields["channel"] = nameOf(channel);
        if (kind == HistogramCsv::PerChannel) {
            fields["statistics"] = statisticsFields(statistics);
            lines += csvLine(columns, flattened(fields, "statistics"));
            continue;
        }
        for (std::size_t bin = 0; bin < bins.counts.size(); ++bin) {
            fields["level"] = bins.edge(bin);
            fields["count"] = jsonCount(bins.counts[bin]);
            lines += csvLine(columns, fields);
        }
    }
    return lines;
}

QByteArray levelList(const Histogram& histogram) {
    // A grey level has no letter.
    constexpr std::array order{std::pair(Channel::Blue, "B"), std::pair(Channel::Green, "G"),
                               std::pair(Channel::Red, "R"), std::pair(Channel::Grey, ""),
                               std::pair(Channel::Luma, "L")};
    QByteArray text = "Colour\tNo. Pixels\n";
    for (std::size_t level = 0; level < histogram.channels.front().bins.counts.size(); ++level) {
        for (const auto& [channel, letter] : order) {
            const auto found = std::ranges::find(histogram.channels, channel, &ChannelHistogram::channel);
            if (found != histogram.channels.end() && found->bins.counts[level] > 0) {
                text +=
                    QByteArray::number(level) + letter + '\t' + QByteArray::number(found->bins.counts[level]) + '\n';
            }
        }
    }
    return text;
}

QString titleOf(Channel channel) {
    return QStringList{Tr::tr("Red"), Tr::tr("Green"), Tr::tr("Blue"), Tr::tr("Grey"),
                       Tr::tr("Luma")}[static_cast<int>(channel)];
}

Table statisticsTable(const Histogram& histogram) {
    Table table{{QString()}};
    for (const ChannelHistogram& channel : histogram.channels) {
        table.front() << titleOf(channel.channel);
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
    } else {
        addRow(Tr::tr("Levels used"), count(&Statistics::levelsUsed));
        const int white = saturationLevel(histogram);
        addRow(Tr::tr("At %1").arg(0), [&](const Statistics& of) { return share(of.atZero, of); });
        addRow(Tr::tr("At %1").arg(white),
               [&](const Statistics& of) { return share(of.max == white ? of.atMax : 0, of); });
    }
    return table;
}

QStringList histogramHeadings() {
    return {Tr::tr("File"), Tr::tr("Image"),   Tr::tr("Min"),    Tr::tr("Max"),
            Tr::tr("Mean"), Tr::tr("Std dev"), Tr::tr("Remarks")};
}

QStringList summaryRow(const HistogramRecord& record) {
    QStringList row{displayText(record.file.filename()),
                    record.failure ? QString() : layoutText(record.histogram.layout)};
    for (const auto member : {&Statistics::min, &Statistics::max, &Statistics::mean, &Statistics::stddev}) {
        QStringList values;
        for (const ChannelHistogram& channel : record.histogram.channels) {
            values << numberText(channel.statistics.*member);
        }
        row << values.join(" / ");
    }
    return row << (record.failure ? record.failure->message.translated() : translated(record.notices).join(u' '));
}

} // namespace pixelscope
