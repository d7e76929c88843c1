#include "core/jobs/diff_report.h"

#include "core/jobs/diff_previews.h"

namespace pixelscope {
namespace {

constexpr const char* reportHead = R"(<!DOCTYPE html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy"
      content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<style>
:root { color-scheme: light dark; font: 15px/1.45 system-ui, sans-serif; --line: #8885; --bad: #d83a3a; --good: #25934b }
body { margin: 0 auto; padding: 1rem 1.5rem 3rem; max-width: 110rem; overflow-wrap: anywhere }
h1 { font-size: 1.5rem } h2 { font-size: 1.2rem; margin-top: 2rem } h3 { font-size: 1rem; margin: 0 }
p { margin: .3rem 0 } .bad { color: var(--bad) } .good { color: var(--good) } .note, figcaption { opacity: .75 }
table { border-collapse: collapse; margin: .8rem 0; font-variant-numeric: tabular-nums }
th, td { padding: .25rem 1.5rem .25rem 0; text-align: right; border-bottom: 1px solid var(--line) }
th:first-child, td:first-child { text-align: left }
section, .pass { border-top: 1px solid var(--line); padding: .8rem 0; content-visibility: auto }
section { contain-intrinsic-size: auto 30rem } .pass { padding: .25rem 0; contain-intrinsic-size: auto 1.5rem }
summary { cursor: pointer } .figures { font-variant-numeric: tabular-nums } .figures span { margin-right: 1.2rem }
.pass .figures { float: right } div.pass { padding-left: 1.1em }
.row { display: grid; grid-template-columns: repeat(auto-fit, minmax(12rem, 1fr)); gap: .6rem; margin-top: .6rem }
.row.large { grid-template-columns: repeat(auto-fit, minmax(min(40rem, 100%), 1fr)) }
.row img { cursor: zoom-in } .large img { cursor: zoom-out }
figure { margin: 0 } figcaption { font-size: .85rem }
.frame { position: relative; max-width: calc(70vh * var(--shape)); aspect-ratio: var(--shape); outline: 1px solid var(--line) }
.frame img { position: absolute; width: 100%; height: 100% } .exact img { image-rendering: pixelated }
.frame b { position: absolute; outline: 1px solid #3fd0ff; outline-offset: 2px; pointer-events: none }
.frame input { position: absolute; width: 100%; height: 100%; margin: 0; opacity: 0; cursor: ew-resize }
.wipe img + img { clip-path: inset(0 0 0 var(--at, 50%)) }
.wipe::after { content: ""; position: absolute; inset: 0 auto 0 var(--at, 50%); border-left: 2px solid #3fd0ff;
               pointer-events: none }
.wipe:focus-within { outline: 2px solid #3fd0ff }
.scale { display: inline-block; width: 4rem; height: .7em; margin: 0 .3em;
         background: linear-gradient(to right, #50127b, #c82864, #fb873c, #fcfdbf) }
</style>
)";

/// A wipe borrows the first two images of its row when it comes into sight, so that the page holds them only once.
constexpr const char* reportScript = R"(<script>
const sight = new IntersectionObserver(entries => entries.forEach(({target, isIntersecting}) => {
  if (isIntersecting) {
    const [reference, candidate] = target.closest(".row").querySelectorAll("img");
    target.prepend(reference.cloneNode(), candidate.cloneNode());
    sight.unobserve(target);
  }
}));
document.querySelectorAll(".wipe").forEach(wipe => sight.observe(wipe));
addEventListener("click", ({target}) => {
  if (target.matches("img")) {
    target.closest(".row").classList.toggle("large");
    target.scrollIntoView({block: "nearest"});
  }
});
addEventListener("input", ({target}) => target.parentNode.style.setProperty("--at", target.value + "%"));
</script>
)";

QByteArray htmlText(const QString& text) {
    return printable(text).toHtmlEscaped().toUtf8();
}

/// `inner` is HTML already.
QByteArray htmlElement(const char* tag, const QByteArray& inner, const QByteArray& classes = {}) {
    return QByteArray("<") + tag + (classes.isEmpty() ? QByteArray() : " class=\"" + classes + '"') + '>' + inner +
           "</" + tag + ">\n";
}

QByteArray htmlParagraphs(const Messages& messages, const QByteArray& classes) {
    QByteArray html;
    for (const Message& message : messages) {
        html += htmlElement("p", htmlText(message.translated()), classes);
    }
    return html;
}

QByteArray htmlTable(const Table& table) {
    QByteArray rows;
    for (const QStringList& row : table) {
        QByteArray cells;
        for (const QString& cell : row) {
            cells += htmlElement(&row == &table.front() ? "th" : "td", htmlText(cell));
        }
        rows += htmlElement("tr", cells);
    }
    return htmlElement("table", rows);
}

/// As on the command line, and only those that are not the defaults.
QString optionsText(const DiffRequest& request) {
    QStringList words;
    for (const Parameter& parameter : diffParameters()) {
        const std::optional<Value> value = request.options.arguments.value(parameter.name);
        if (value && value != parameter.byDefault && value != Value(false)) {
            words << "--" + parameter.name + (value == Value(true) ? "" : u' ' + parameter.text(*value));
        }
    }
    for (const Region& region : request.options.ignored) {
        words << "--ignore " + regionText(region);
    }
    if (request.mask) {
        words << "--mask " + displayText(*request.mask);
    }
    return words.join(u' ');
}

/// The reference, the candidate, their maps and a wipe, of one part of a pair.
class PictureRow {
public:
    PictureRow(const Diff& diff, const Region& part, int scale) : diff_(diff), part_(part), scale_(scale) {}

    /// JPEG would hide a small difference, or add one.
    bool isExact() const { return scale_ == 1 && part_.pixels() <= 512 * std::int64_t{512}; }

    QByteArray html(const PreviewRange& range) const {
        const DiffImages& images = *diff_.images;
        const Image reference = previewOf(images.reference, part_, scale_, range);
        const auto map = [&](const QString& title, const std::optional<Image>& values, double best, double worst) {
            return !values
                       ? QByteArray()
                       : figure(htmlText(title + ": " + numberText(best)) + "<i class=\"scale\"></i>" +
                                    htmlText(numberText(worst)),
                                image(mapPreviewOf(*values, part_, scale_, best, worst, reference), title) + areas());
        };
        const Point worst = diff_.scores->metrics.worst;
        const double greatest = images.difference->sample(worst.x, worst.y, 0);
        const QString candidate = Tr::tr("Candidate");
        return htmlElement(
            "div",
            figure(htmlText(Tr::tr("Reference")), image(reference, Tr::tr("Reference"))) +
                figure(htmlText(candidate), image(previewOf(images.candidate, part_, scale_, range), candidate)) +
                map(Tr::tr("Difference"), images.difference, 0, greatest > 0 ? greatest : 1) +
                map("SSIM", images.ssim, 1, 0) + map("FLIP", images.flip, 0, 1) +
                figure(htmlText(Tr::tr("Wipe")),
                       "<input type=\"range\" step=\"0.5\" aria-label=\"" + htmlText(Tr::tr("Wipe")) + "\">", " wipe"),
            isExact() ? "row exact" : "row");
    }

    /// Of two images that cannot be laid over each other.
    QByteArray unmatchedHtml() const {
        QByteArray figures;
        for (const auto& [title, picture] : {std::pair(Tr::tr("Reference"), diff_.images->reference),
                                             {Tr::tr("Candidate"), diff_.images->candidate}}) {
            const PictureRow own(diff_, picture.image.bounds(), scale_);
            figures += own.figure(htmlText(title),
                                  own.image(previewOf(picture, own.part_, scale_, previewRangeOf(picture)), title));
        }
        return htmlElement("div", figures, "row");
    }

private:
    QByteArray image(const Image& preview, const QString& title) const {
        return "<img loading=\"lazy\" alt=\"" + htmlText(title) + "\" src=\"" + embeddedImage(preview, isExact()) +
               "\">";
    }

    QByteArray figure(const QByteArray& caption, const QByteArray& inner, const QByteArray& classes = {}) const {
        const QByteArray shape = QByteArray::number(std::clamp(1.0 * part_.width / part_.height, 0.1, 10.0));
        return htmlElement("figure", "<div class=\"frame" + classes + "\" style=\"--shape:" + shape + "\">" + inner +
                                         "</div>" + htmlElement("figcaption", caption));
    }

    QByteArray areas() const {
        const auto percent = [](int length, int whole) {
            return QByteArray::number(100.0 * length / whole, 'f', 2) + '%';
        };
        QByteArray html;
        for (const Region& area : diff_.scores->worstAreas) {
            if (part_ == diff_.images->reference.image.bounds() && 2 * area.pixels() < part_.pixels()) {
                html += "<b style=\"left:" + percent(area.x, part_.width) + ";top:" + percent(area.y, part_.height) +
                        ";width:" + percent(area.width, part_.width) + ";height:" + percent(area.height, part_.height) +
                        "\"></b>";
            }
        }
        return html;
    }

    const Diff& diff_;
    Region part_;
    int scale_;
};

/// The worst area with some room around it; of a large one, the part around its worst pixel or its middle.
Region closeUpOf(const DiffScores& scores, const Region& bounds, int longest) {
    const Region area = scores.worstAreas.front();
    const Point worst = scores.metrics.worst;
    const int wanted = std::max(area.width * 3 / 2, area.height * 5 / 2);
    const int width = std::min(std::clamp(wanted, longest / 3, longest), bounds.width);
    const int height = std::min(std::max(width, longest / 3) * 9 / 16, bounds.height);
    const Point centre = wanted > longest && !area.intersected({worst.x, worst.y, 1, 1}).empty()
                             ? worst
                             : Point{area.x + area.width / 2, area.y + area.height / 2};
    return {std::clamp(centre.x - width / 2, 0, bounds.width - width),
            std::clamp(centre.y - height / 2, 0, bounds.height - height), width, height};
}

} // namespace

DiffReport::DiffReport(const DiffJob& job, qsizetype pictureBytes)
    : request_(job.request()), notices_(job.notices()), summary_(request_), pictureBytes_(pictureBytes) {}

DiffJob::Illustrate DiffReport::illustrator() {
    return [this](const Diff& diff) { return illustrate(diff); };
}

QByteArray DiffReport::illustrate(const Diff& diff) {
    if (!diff.images || (diff.passed() && diff.scores->metrics.differingPixels == 0)) {
        return {};
    }
    std::atomic<qsizetype>& spent = diff.passed() ? spentOnPasses_ : spentOnFailures_;
    if (spent >= pictureBytes_ / (diff.passed() ? 4 : 1)) {
        return htmlParagraphs({Tr::bilingual("No pictures, to keep this page small.")}, "note");
    }
    const bool roomy = spent < pictureBytes_ / 4;
    const Region bounds = diff.images->reference.image.bounds();
    const PreviewRange range = previewRangeOf(diff.images->reference);
    const Region other = diff.images->candidate.image.bounds();
    const PictureRow whole(
        diff, bounds, ceilDiv(std::max({bounds.width, bounds.height, other.width, other.height}), roomy ? 960 : 320));
    QByteArray html = diff.scores ? whole.html(range) : whole.unmatchedHtml();
    if (diff.scores && !whole.isExact() && !diff.scores->worstAreas.empty()) {
        const Region part = closeUpOf(*diff.scores, bounds, roomy ? 288 : 96);
        html += htmlParagraphs({Tr::bilingual("The worst area, pixel for pixel: %1").arg(regionText(part))}, "note") +
                PictureRow(diff, part, 1).html(range);
    }
    spent += html.size();
    return html;
}

void DiffReport::add(const DiffRecord& record) {
    summary_.add(record);
    const QByteArray name = htmlText(record.name());
    if (record.isUnpaired()) {
        unpaired_ += htmlParagraphs({record.name() + ": " + record.reasons().front()}, {});
        return;
    }
    QByteArray figures;
    const QStringList headings = diffHeadings(request_.options);
    const QStringList cells = diffCells(record, request_.options);
    for (qsizetype index = 0; record.diff.scores && index < cells.size(); ++index) {
        figures += htmlElement("span", htmlText(headings[index] + u' ') + htmlElement("b", htmlText(cells[index])));
    }
    const QByteArray details = htmlParagraphs(record.diff.notices, "note") + record.illustration;
    if (!record.passed()) {
        failures_ += htmlElement("section", htmlElement("h3", name) + htmlParagraphs(record.reasons(), "bad") +
                                                htmlElement("p", figures, "figures") + details);
    } else if (const QByteArray line = name + htmlElement("span", figures, "figures"); details.isEmpty()) {
        passes_ += htmlElement("div", line, "pass");
    } else {
        passes_ += htmlElement("details", htmlElement("summary", line) + details, "pass");
    }
}

QByteArray DiffReport::html() const {
    const bool passed = failures_.isEmpty() && unpaired_.isEmpty();
    const QByteArray verdict = htmlText(passed ? Tr::tr("Passed") : Tr::tr("Failed"));
    const QByteArray title = htmlText(Tr::tr("Comparison with %1").arg(displayText(request_.reference)));
    QByteArray html = reportHead + htmlElement("title", verdict + ": " + title) +
                      htmlElement("h1", htmlElement("span", verdict + ':', passed ? "good" : "bad") + title) +
                      htmlElement("p", htmlElement("code", htmlText(optionsText(request_)))) +
                      htmlTable(summary_.table()) + htmlParagraphs(notices_ + summary_.notices(), "note");
    for (const auto& [heading, part] :
         {std::pair(Tr::tr("Failed"), failures_), {Tr::tr("No partner"), unpaired_}, {Tr::tr("Passed"), passes_}}) {
        if (!part.isEmpty()) {
            html += htmlElement("h2", htmlText(heading));
            html += part;
        }
    }
    return std::move(html.append(reportScript));
}

} // namespace pixelscope
