#include "ui/measure/measuring.h"

#include "core/operations/histogram/operation.h"
#include "core/support/parallel.h"

namespace pixelscope {
namespace {

/// Calls `visit(index, picture)` for each page, on several threads.
void forEachPicture(const Source& source, const std::vector<int>& pages, const Progress& progress,
                    const std::function<void(std::size_t, const Picture&)>& visit) {
    constexpr std::size_t memoryBudget = std::size_t{256} << 20;
    const Stack stack = source.stack();
    const auto workers =
        std::clamp<std::size_t>(memoryBudget / stack.layout.bytes(), 1, static_cast<std::size_t>(workerCount()));
    const auto work = [&](std::size_t index, const Progress& part) {
        visit(index, stack.read(pages[index], part).picture);
        return [] {};
    };
    runInOrder(pages.size(), static_cast<int>(workers), work, progress);
}

QString withUnit(const QString& title, const QString& unit) {
    return title + " (" + unit + u')';
}

QString lengthUnit(const Source& source) {
    return source.picture.pixelSize ? source.picture.pixelSize->unit : Tr::tr("px");
}

/// Without values, and with the channel of each. Colours have three curves for one channel.
std::pair<std::vector<Curve>, std::vector<int>> curvesOf(const Document& document) {
    const int inHand = document.source.position().c;
    if (document.image().channels() > 1) {
        return {{{titleOf(Channel::Red), 0xFF0000},
                 {titleOf(Channel::Green), 0x00FF00},
                 {titleOf(Channel::Blue), 0x0000FF}},
                {inHand}};
    }
    if (document.display.looks.empty()) {
        return {{{titleOf(Channel::Grey), {}}}, {inHand}};
    }
    std::pair<std::vector<Curve>, std::vector<int>> shown;
    for (int c = 1; const ChannelLook& look : document.display.looks) {
        if (document.display.showsComposite() ? look.shown : c == inHand) {
            shown.first.push_back({document.source.axes().channelText(c), look.colour});
            shown.second.push_back(c);
        }
        ++c;
    }
    return shown;
}

/// Where a slice or a frame lies, in real units if the file gives them.
std::pair<QString, QList<double>> placesAlong(const Source& source, Axis axis) {
    const std::optional<PixelSize>& size = source.picture.pixelSize;
    const double step =
        axis == Axis::T ? source.axes().frameSeconds.value_or(0) : size.value_or(PixelSize()).z.value_or(0);
    QList<double> places;
    for (int index = 0; index < source.axes().size[axis]; ++index) {
        places << (step > 0 ? index * step : index + 1);
    }
    return {step > 0 ? withUnit(nameOf(axis), axis == Axis::T ? "s" : size->unit) : nameOf(axis), places};
}

} // namespace

std::vector<int> pagesAt(const Source& source, bool wholeStack) {
    const Axes& axes = source.axes();
    std::vector<int> pages;
    Position position = source.position();
    for (int number = 1; number <= (wholeStack ? axes.pageCount() : axes.size.c); ++number) {
        position.c = number;
        pages.push_back(wholeStack ? number : axes.pageAt(position));
    }
    return pages;
}

MeasuredTable measureTable(Device& device, const Source& source, const std::vector<int>& pages, const Shapes& shapes,
                           const Progress& progress) {
    std::vector<std::vector<Measurement>> measured(pages.size());
    forEachPicture(source, pages, progress, [&](std::size_t index, const Picture& picture) {
        for (const Shape& shape : shapes) {
            measured[index].push_back(measureShape(device, picture, shape, progress.part(0, 0)));
        }
    });

    const QString unit = lengthUnit(source);
    MeasuredTable made{{{Tr::tr("Shape"), Tr::tr("Plane"), Tr::tr("Mean"), withUnit(Tr::tr("Area"), unit + u'²'),
                         withUnit(Tr::tr("Length"), unit), Tr::tr("Min"), Tr::tr("Max"), Tr::tr("Std dev"),
                         Tr::tr("Median"), Tr::tr("Sum"), Tr::tr("Pixels"), Tr::tr("Kind"), Tr::tr("File")}}};
    for (std::size_t shape = 0; shape < shapes.size(); ++shape) {
        for (std::size_t index = 0; index < pages.size(); ++index) {
            const Measurement& one = measured[index][shape];
            const auto addRow = [&](const QString& colour, QStringList figures) {
                // A line's length is that of every plane.
                QStringList place{one.channels.empty() ? QString() : source.placeText(pages[index]), colour};
                place.removeAll(QString());
                figures.resize(9);
                made.table.push_back(
                    QStringList{one.shape.name, place.isEmpty() && !source.planes ? "1" : place.join(", ")}
                    << figures << titleOf(one.shape.kind) << source.label());
                made.shapeOfRow.push_back(shape);
            };
            for (int channel = 0; const Statistics& of : one.channels) {
                addRow(one.channels.size() > 1 ? titleOf(static_cast<Channel>(channel++)) : QString(),
                       {numberText(of.mean),
                        numberText(one.areaCalibrated.value_or(one.area)),
                        {},
                        numberText(of.min),
                        numberText(of.max),
                        numberText(of.stddev),
                        numberText(of.median),
                        numberText(of.sum),
                        QString::number(one.area)});
            }
            if (one.shape.kind == Shape::Kind::Line && index == 0) {
                addRow({}, {{}, {}, numberText(one.lengthCalibrated.value_or(one.length))});
            }
            std::ranges::copy_if(one.notices, std::back_inserter(made.notices),
                                 [&](const Message& notice) { return !made.notices.contains(notice); });
        }
    }
    return made;
}

std::vector<Record> measureRecords(Device& device, const Source& source, const std::vector<int>& pages,
                                   const Shapes& shapes) {
    const Step step{measureOperation(), {source.stack()}, {{"shapes", shapes}}};
    std::vector<Record> records;
    for (Source at = source; const int page : pages) {
        at.page = page;
        const Result result = step.run(device, page, true);
        for (Result part : result.parts) {
            part.plan = result.plan;
            records.push_back(recordOf({at}, part, device.info()));
        }
    }
    return records;
}

Table Plot::table() const {
    Table table{{across}};
    std::ranges::transform(curves, std::back_inserter(table.front()), &Curve::name);
    for (qsizetype index = 0; index < places.size(); ++index) {
        table.push_back({numberText(places[index])});
        for (const Curve& curve : curves) {
            table.back() << numberText(curve.values.value(index, NAN));
        }
    }
    return table;
}

Plot lineProfile(Device& device, const Document& document, const Shape& line, const Progress& progress) {
    const Source& source = document.source;
    const auto [curves, channels] = curvesOf(document);
    Plot plot{withUnit(Tr::tr("Distance"), lengthUnit(source)), Tr::tr("Value"), {}, curves};
    auto curve = plot.curves.begin();
    for (Position position = source.position(); const int c : channels) {
        position.c = c;
        const Measurement measured =
            measureShape(device, source.stack().read(source.axes().pageAt(position), progress).picture, line);
        for (auto values = measured.values.begin(); values != measured.values.end() && curve != plot.curves.end();
             ++values) {
            curve++->values = {values->begin(), values->end()};
        }
        const auto count = static_cast<int>(measured.values.front().size());
        for (int index = static_cast<int>(plot.places.size()); index < count; ++index) {
            plot.places << measured.lengthCalibrated.value_or(measured.length) * index / std::max(1, count - 1);
        }
    }
    return plot;
}

Plot meanAlong(Device& device, const Document& document, const Shape& area, Axis axis, const Progress& progress) {
    const Source& source = document.source;
    const auto [curves, channels] = curvesOf(document);
    const auto [across, places] = placesAlong(source, axis);
    std::vector<int> pages;
    Position position = source.position();
    for (position[axis] = 1; position[axis] <= source.axes().size[axis]; ++position[axis]) {
        for (const int c : channels) {
            position.c = c;
            pages.push_back(source.axes().pageAt(position));
        }
    }
    std::vector<std::vector<Statistics>> measured(pages.size());
    forEachPicture(source, pages, progress, [&](std::size_t index, const Picture& picture) {
        measured[index] = measureShape(device, picture, area).channels;
    });

    Plot plot{across, Tr::tr("Mean"), places, curves};
    for (std::size_t index = 0; index < pages.size(); ++index) {
        const std::size_t colours = curves.size() / channels.size();
        for (std::size_t colour = 0; colour < colours; ++colour) {
            plot.curves[index % channels.size() + colour].values
                << (colour < measured[index].size() ? measured[index][colour].mean : NAN);
        }
    }
    return plot;
}

} // namespace pixelscope
