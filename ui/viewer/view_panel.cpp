#include "ui/viewer/view_panel.h"

#include "core/report/histogram_report.h"
#include "core/support/number_text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QActionGroup>
#include <QLineEdit>
#include <QSpinBox>

namespace pixelscope {

ViewPanel::ViewPanel(Library& library, Files& files) : library_(library), viewer_(new Viewer(library)) {
    QLayout* above = makeArrangementBar(files);
    QLayout* below = makeDisplayBar();
    setLayout(column({above, viewer_, below}));
    layout()->setContentsMargins(0, 6, 0, 6);
    for (const auto signal : {&Library::currentChanged, &Library::companionChanged, &Library::displayChanged}) {
        connect(&library, signal, this, &ViewPanel::followLibrary);
    }
    followLibrary();
}

QAction* ViewPanel::action(const QString& icon, const QString& text, const QList<QKeySequence>& keys,
                           const std::function<void(bool)>& triggered) {
    auto* made = new QAction(icon.isEmpty() ? QIcon() : themedIcon(icon), text, this);
    made->setShortcuts(keys);
    made->setToolTip(made->iconText() + " (" + made->shortcut().toString(QKeySequence::NativeText) + u')');
    connect(made, &QAction::triggered, this, triggered);
    menuActions_ << made;
    return made;
}

QAction* ViewPanel::toggle(const QString& icon, const QString& text, const QKeySequence& key,
                           const std::function<void(bool)>& triggered) {
    QAction* made = action(icon, text, {key}, triggered);
    made->setCheckable(true);
    return made;
}

QLayout* ViewPanel::makeArrangementBar(Files& files) {
    QBoxLayout* bar = row({});
    auto* group = new QActionGroup(this);
    const std::array arrangements{std::pair("single", tr("&Single")), std::pair("side-by-side", tr("Side &by Side")),
                                  std::pair("wipe", tr("&Wipe")), std::pair("flip", tr("Fli&p While Space Is Held"))};
    for (int index = 0; const auto& [icon, text] : arrangements) {
        const auto arrange = [this, index](bool) {
            viewer_->setArrangement(static_cast<Arrangement>(index));
            viewer_->setFocus();
        };
        bar->addWidget(
            toolButton(group->addAction(toggle(icon, text, QStringLiteral("Alt+%1").arg(++index), arrange))));
    }
    group->actions().front()->setChecked(true);

    companion_ = comboBox(tr("The image to compare with"));
    companion_->setObjectName("companion");
    companion_->setPlaceholderText(tr("No second image"));
    connect(companion_, &QComboBox::activated, this,
            [this] { library_.setCompanion(DocumentId{companion_->currentData().toInt()}); });
    page_ = new QSpinBox;
    page_->setObjectName("page");
    page_->setAccessibleName(tr("Page"));
    page_->setPrefix(tr("Page") + u' ');
    page_->setKeyboardTracking(false);
    connect(page_, &QSpinBox::valueChanged, &files, &Files::reload);

    menuActions_ << nullptr;
    QAction* zoomOut = action("zoom-out", tr("Zoom &Out"), {QKeySequence::ZoomOut, Qt::Key_Minus},
                              [this](bool) { viewer_->zoomBy(0.5); });
    QAction* zoomIn =
        action("zoom-in", tr("Zoom &In"), {QKeySequence::ZoomIn, Qt::Key_Plus, Qt::Key_Equal, Qt::CTRL | Qt::Key_Equal},
               [this](bool) { viewer_->zoomBy(2); });
    QAction* fit = action("fit", tr("&Fit"), {Qt::CTRL | Qt::Key_0}, [this](bool) { viewer_->zoomToFit(); });
    QAction* actual = action("actual", tr("Actual Si&ze"), {Qt::CTRL | Qt::Key_1},
                             [this](bool) { viewer_->zoomBy(1 / viewer_->zoom()); });
    menuActions_ << nullptr;
    QAction* draw = toggle("region", tr("&Draw Regions"), Qt::Key_R, [this](bool on) { viewer_->setDrawsRegions(on); });
    action({}, tr("C&lear Region"), {Qt::CTRL | Qt::SHIFT | Qt::Key_A}, [this](bool) { library_.setRegion({}); });
    bar->addLayout(row({new QLabel(tr("against")), companion_, page_, toolButton(draw), toolButton(zoomOut),
                        toolButton(zoomIn), toolButton(fit), toolButton(actual)}));
    return bar;
}

QLayout* ViewPanel::makeDisplayBar() {
    const auto rangeField = [this](const char* objectName, const QString& name, double DisplayRange::* end) {
        auto* field = new QLineEdit;
        field->setObjectName(objectName);
        field->setAccessibleName(name);
        field->setToolTip(name);
        field->setMaximumWidth(fontMetrics().horizontalAdvance("-0.00000000"));
        connect(field, &QLineEdit::editingFinished, this, [this, field, end] {
            bool valid = false;
            const double value = field->text().replace(u',', u'.').replace(u'−', u'-').toDouble(&valid);
            if (field->isModified() && valid && std::isfinite(value)) {
                changeDisplay([&](Display& display, const Document&) { display.range.*end = value; });
            }
            followLibrary();
        });
        return field;
    };
    low_ = rangeField("range/low", tr("Value shown as black"), &DisplayRange::low);
    high_ = rangeField("range/high", tr("Value shown as white"), &DisplayRange::high);
    channel_ = comboBox(tr("Channel"), {"RGB", titleOf(Channel::Red), titleOf(Channel::Green), titleOf(Channel::Blue)});
    channel_->setObjectName("channel");
    connect(channel_, &QComboBox::activated, this, [this](int index) {
        changeDisplay([&](Display& display, const Document&) {
            display.channel = index > 0 ? std::optional(index - 1) : std::nullopt;
        });
    });

    menuActions_ << nullptr;
    QAction* automatic = action({}, tr("&Auto Range"), {Qt::Key_A}, [this](bool) {
        changeDisplay([](Display& display, const Document& document) { display.range = document.autoRange; });
    });
    automatic->setIconText(tr("Auto"));
    QAction* full = action({}, tr("F&ull Range"), {Qt::SHIFT | Qt::Key_A}, [this](bool) {
        changeDisplay(
            [](Display& display, const Document& document) { display.range = fullRange(document.image().layout()); });
    });
    full->setIconText(tr("Full", "the whole range"));
    heatMap_ = toggle("heat", tr("&Heat Map"), Qt::Key_H, [this](bool on) {
        changeDisplay([&](Display& display, const Document& document) {
            display.map = on ? document.heatMap() : ColourMap::None;
            // The white middle of a diverging map must mean zero.
            if (display.map == ColourMap::Diverging && !document.derivation) {
                const double reach = std::max(-display.range.low, display.range.high);
                display.range = {-reach, reach};
            }
        });
    });
    markClipped_ = toggle("clipped", tr("Mark &Clipped Pixels"), Qt::Key_W, [this](bool on) {
        changeDisplay([&](Display& display, const Document&) { display.markClipped = on; });
    });
    return row({new QLabel(tr("Range")), low_, high_, toolButton(automatic), toolButton(full), Stretch(), channel_,
                toolButton(heatMap_), toolButton(markClipped_)});
}

void ViewPanel::changeDisplay(const std::function<void(Display&, const Document&)>& change) {
    if (const Document* document = library_.current()) {
        Display display = document->display;
        change(display, *document);
        library_.setDisplay(display);
    }
}

void ViewPanel::followLibrary() {
    const Document* document = library_.current();
    for (QAction* each : std::as_const(menuActions_)) {
        if (each != nullptr) {
            each->setEnabled(document != nullptr);
        }
    }
    if (document == nullptr) {
        return;
    }
    companion_->clear();
    for (const Document& other : library_.documents()) {
        if (&other != document) {
            companion_->addItem(other.source.label(), static_cast<int>(other.id()));
        }
        if (&other == library_.companion()) {
            companion_->setCurrentIndex(companion_->count() - 1);
        }
    }
    companion_->setEnabled(companion_->count() > 0);

    const QSignalBlocker notTheUser(page_);
    page_->setVisible(document->pageCount > 1);
    page_->setRange(1, document->pageCount);
    page_->setSuffix(" / " + QString::number(document->pageCount));
    page_->setValue(document->source.page);

    const Display& display = document->display;
    low_->setText(numberText(display.range.low));
    high_->setText(numberText(display.range.high));
    channel_->setEnabled(document->image().channels() > 1);
    channel_->setCurrentIndex(display.channel.value_or(-1) + 1);
    heatMap_->setChecked(display.map != ColourMap::None);
    markClipped_->setChecked(display.markClipped);
}

} // namespace pixelscope
