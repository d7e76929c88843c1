#include "core/jobs/pages.h"

#include "core/operations/parameter.h"

#include <QRegularExpression>

#include <numeric>

namespace pixelscope {

PageRange parsePageRange(const QString& text) {
    static const QRegularExpression pattern(QStringLiteral(R"(\A([0-9]+)(?:\s*[-–]\s*([0-9]+))?\z)"));
    const QString word = text.normalized(QString::NormalizationForm_KC).trimmed().toLower();
    if (word == "all") {
        return {};
    }
    const QRegularExpressionMatch match = pattern.match(word);
    const int first = match.captured(1).toInt();
    const int last = match.captured(match.lastCapturedIndex()).toInt();
    if (first < 1 || last < first) {
        refuseOption("pages", text, "all, 1-10");
    }
    return {first, last};
}

QString pageRangeText(const PageRange& range) {
    return range.last ? QStringLiteral("%1-%2").arg(range.first).arg(*range.last) : "all";
}

Stack PageSelection::of(const Stack& stack) const {
    return rearranged(stack, axes, [pages = pages](int page) { return pages.at(static_cast<std::size_t>(page - 1)); });
}

PageSelection selectPages(const Axes& axes, const PageRange& range) {
    const int last = range.last.value_or(axes.pageCount());
    if (last > axes.pageCount()) {
        throw InputError(Tr::bilingual("There is no page %1: the last is %2.").arg(last, axes.pageCount()));
    }
    const int count = last - range.first + 1;
    PageSelection selection{axes, std::vector<int>(static_cast<std::size_t>(count)), axes.positionOf(last)};
    std::iota(selection.pages.begin(), selection.pages.end(), range.first);

    Position& origin = selection.origin;
    Position end = origin;
    for (const int page : selection.pages) {
        for (const Axis axis : allAxes) {
            origin[axis] = std::min(origin[axis], axes.positionOf(page)[axis]);
            end[axis] = std::max(end[axis], axes.positionOf(page)[axis]);
        }
    }
    for (const Axis axis : allAxes) {
        selection.axes.size[axis] = end[axis] - origin[axis] + 1;
    }
    if (selection.axes.pageCount() != count) {
        return {{{.z = count}}, selection.pages, {}, true};
    }
    selection.axes.channelNames = axes.channelNames.mid(origin.c - 1, selection.axes.size.c);
    selection.axes.places.clear();
    for (const int page : axes.places.empty() ? std::vector<int>() : selection.pages) {
        const Position at = axes.positionOf(page);
        selection.axes.places.push_back({at.c - origin.c + 1, at.z - origin.z + 1, at.t - origin.t + 1});
    }
    return selection;
}

} // namespace pixelscope
