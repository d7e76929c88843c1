#include "ui/scopes/scopes_panel.h"

#include "core/operations/scope/drawing.h"
#include "core/operations/scope/operation.h"
#include "ui/session/exporting.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/settings.h"

#include <QButtonGroup>
#include <QPainter>

namespace pixelscope {
namespace {

const Scope& scopeIn(const Figures& figures) {
    return dynamic_cast<const ScopeFigures&>(figures).scope();
}

QColor colourOfInk(const Ink& ink) {
    const auto byte = [](float part) { return std::min(255, static_cast<int>(255 * part)); };
    return {byte(ink[0]), byte(ink[1]), byte(ink[2])};
}

QImage copyAsQImage(const Image& rgb) {
    return QImage(rgb.row<uchar>(0), rgb.width(), rgb.height(), static_cast<qsizetype>(rgb.layout().rowBytes()),
                  QImage::Format_RGB888)
        .convertToFormat(QImage::Format_RGB32);
}

QPixmap captioned(const QImage& picture, const QString& caption) {
    constexpr int captionHeight = 52;
    QPixmap sheet(picture.width(), picture.height() + captionHeight);
    sheet.fill(colourOfInk(scopeGround));
    QPainter painter(&sheet);
    painter.drawImage(0, 0, picture);
    painter.setPen(Qt::white);
    painter.drawText(sheet.rect().adjusted(12, picture.height(), -12, 0), Qt::AlignVCenter, caption);
    return sheet;
}

/// On a dark ground in every theme, since a trace is light.
class ScopeView : public QWidget {
public:
    ScopeView() {
        setObjectName("scopes/view");
        setAttribute(Qt::WA_OpaquePaintEvent);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
        setMinimumSize(120, 90);
    }

    void present(std::shared_ptr<const Figures> figures) {
        figures_ = std::move(figures);
        drawn_ = {};
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), colourOfInk(scopeGround));
        if (!figures_) {
            return;
        }
        if (drawn_.size() != size() * devicePixelRatioF()) {
            drawn_ = draw(size() * devicePixelRatioF());
        }
        painter.drawImage(0, 0, drawn_);
    }

private:
    QImage draw(QSize pixels) const {
        QFont labelFont = font();
        const double growth = std::clamp(std::min(width(), height()) / 600.0, 0.9, 1.15);
        labelFont.setPixelSize(qRound(fontInfo().pixelSize() * growth * devicePixelRatioF()));
        const ScopeDrawing drawing =
            drawScope(scopeIn(*figures_), pixels.width(), pixels.height(), labelFont.pixelSize());
        QImage image = copyAsQImage(drawing.sheet.image());
        QPainter painter(&image);
        painter.setFont(labelFont);
        for (const ScopeLabel& label : drawing.labels) {
            painter.setPen(colourOfInk(label.ink));
            painter.drawText(QRectF(label.centre, QSizeF(0, 0)), Qt::AlignCenter | Qt::TextDontClip,
                             label.text.translated());
        }
        painter.end();
        image.setDevicePixelRatio(devicePixelRatioF());
        return image;
    }

    std::shared_ptr<const Figures> figures_;
    QImage drawn_;
};

/// Where the viewer would not use an image's full range, neither does a scope: its scale ends at the next power of
/// two, and for whole numbers at the one that holds every sample.
Result fittedScope(Device& device, Request request, const DisplayRange& bulk, const Progress& progress) {
    const Layout layout = request.inputs.front()->image.layout();
    const Operation operation = scopeOperation();
    const bool floats = layout.type == SampleType::F32;
    if (needsAutoRange(layout, bulk) && bulk.high > 0) {
        double top = std::exp2(std::ceil(std::log2(floats ? bulk.high : std::max(bulk.high + 1, 256.0))));
        for (; floats || top <= layout.maxValue; top *= 2) {
            request.arguments.set("range", floats ? top : top - 1);
            if (Result result = operation.run(device, request, progress);
                floats || scopeIn(*result.figures).strays.above == 0) {
                return result;
            }
        }
        request.arguments.set("range", {});
    }
    return operation.run(device, request, progress);
}

class ScopesPanel : public FiguresPanel {
    Q_DECLARE_TR_FUNCTIONS(pixelscope::ScopesPanel)

public:
    explicit ScopesPanel(Session& session)
        : FiguresPanel(session, tr("Scopes")), job_(session.activity, tr("Counting")) {
        QBoxLayout* buttons = row({});
        buttons->setSpacing(2);
        const Parameter parameter = scopeOperation().parameters.front();
        for (int index = 0; const QString& name : std::get<Parameter::Choice>(parameter.type).names) {
            auto* button = new QToolButton;
            button->setText(titleOf(static_cast<ScopeKind>(index)));
            button->setAccessibleName(button->text());
            button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            button->setAutoRaise(true);
            button->setCheckable(true);
            button->setChecked(index == 0);
            kinds_.addButton(button, index++);
            remember(button, "scopes/" + name);
            buttons->addWidget(button);
        }
        notices_->setForegroundRole(QPalette::PlaceholderText);
        setContents(this, column({buttons, view_, reading_, notices_}), {6, 6, 6, 6});

        const auto anew = [this] {
            forget();
            compute();
        };
        connect(&kinds_, &QButtonGroup::idToggled, this, [anew](int, bool checked) {
            if (checked) {
                anew();
            }
        });
        connect(&job_, &Job::redoWanted, this, anew);
        connect(&session.devices, &DeviceHub::currentChanged, this, anew);
        connect(&session.library, &Library::regionChanged, this, &ScopesPanel::compute);
        connect(&session.library, &Library::currentChanged, this, [this, anew] {
            // While a stack plays or a slider moves, the scope follows without going blank in between.
            const bool same = current() != nullptr && current()->id() == shown_;
            same ? compute() : anew();
        });
        // A cancel or a failure can leave the scope of an earlier region or plane behind.
        connect(&job_, &Job::busyChanged, this, [this](bool busy) {
            if (!busy && record_ && !isUpToDate()) {
                record_.reset();
                present();
            }
        });
        present();
    }

    bool suits(const Document& /*document*/) const override { return true; }
    bool isSpecific() const override { return false; }

    void askAndExport() override {
        if (record_) {
            const auto png = [figures = record_->figures, caption = caption()] {
                return pngBytes(captioned(copyAsQImage(scopePicture(scopeIn(*figures))), caption));
            };
            askAndExportRecord(session_, this, kinds_.checkedButton()->objectName().section(u'/', 1), scopeOperation(),
                               *record_, {{{"PNG", {"png"}}, png}});
        }
    }

protected:
    void showEvent(QShowEvent* /*event*/) override {
        if (!isUpToDate()) {
            compute();
        }
    }

private:
    ScopeKind kind() const { return static_cast<ScopeKind>(kinds_.checkedId()); }

    QString caption() const {
        const Region region = session_.library.region().value_or(current()->image().bounds());
        return titleOf(kind()) + " · " + current()->source.planeName().translated() + " · " + regionText(region) +
               u'\n' +
               (kind() == ScopeKind::Vectorscope ? tr("Across: Cb. Up: Cr.")
                                                 : tr("Across: the image's columns. Up: stored value."));
    }

    bool isUpToDate() const {
        return record_ && current() != nullptr && counted_.lock() == current()->image().identity().lock() &&
               record_->plan.arguments.get<Region>("region") == session_.library.region();
    }

    void forget() {
        job_.cancel();
        record_.reset();
        present();
    }

    void compute() {
        const Document* document = current();
        if (document == nullptr || !isVisible()) {
            forget();
            return;
        }
        shown_ = document->id();
        Request request{.inputs = {document->source.picture},
                        .arguments = {{"kind", static_cast<int>(kind())}},
                        .wantsImage = false};
        request.inputs.front()->ofBands = false; // a band is a plane here
        request.arguments.set("region", session_.library.region());
        job_.follow([this, request, device = session_.devices.device(), source = document->source,
                     ofFile = document->notices, bulk = document->autoRange,
                     title = titleOf(kind())](const JobContext& context) {
            const Stopwatch stopwatch;
            const Result result = fittedScope(*device, request, bulk, context.progress());
            Record record = recordOf({source}, result, device->info());
            record.notices = ofFile + result.notices;
            context.post([this, record, title, remarks = result.notices, time = stopwatch.elapsed(),
                          image = source.picture.image.identity()] {
                record_ = record;
                remarks_ = remarks;
                counted_ = image;
                present();
                Q_EMIT session_.done(
                    Tr::tr("%1 on %2, %3 ms").arg(title, record.device.label(), roundedText(time.count())));
            });
        });
    }

    void present() {
        const QStringList readings{
            tr("Left to right is the image and up is brighter; a bar above or below the scale marks where it clips."),
            tr("Each channel has its own waveform, and one that sits higher than the others shows a colour cast."),
            tr("Grey is at the centre and stronger colours lie further out; skin of any shade falls along the line.")};
        reading_->setText(readings[kinds_.checkedId()]);
        QStringList remarks = record_ ? translated(remarks_) : QStringList();
        if (const auto colours = record_ && current() != nullptr ? current()->display.colours : nullptr;
            colours && !colours->sourceName().contains("sRGB")) {
            remarks << tr("These are the stored values, in %1, and not the colours shown.").arg(colours->sourceName());
        }
        notices_->setText(remarks.join(u' '));
        notices_->setHidden(notices_->text().isEmpty());
        view_->setAccessibleName(titleOf(kind()));
        view_->setAccessibleDescription(record_ ? alignedText(record_->figures->table()) : QString());
        view_->present(record_ ? record_->figures : nullptr);
    }

    std::optional<Record> record_;
    Messages remarks_; ///< the record's notices, less those of the file
    std::weak_ptr<const void> counted_;
    DocumentId shown_{};

    QButtonGroup kinds_;
    ScopeView* view_ = new ScopeView;
    QLabel* reading_ = plainLabel("scopes/reading");
    QLabel* notices_ = plainLabel("scopes/notices");
    Job job_; ///< last, since it reports its own end
};

} // namespace

FiguresPanel* scopesPanel(Session& session) {
    return new ScopesPanel(session);
}

} // namespace pixelscope
