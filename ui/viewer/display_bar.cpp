#include "ui/viewer/display_bar.h"

#include "core/report/histogram_report.h"
#include "core/support/number_text.h"
#include "ui/widgets/controls.h"

#include <QLineEdit>

#include <cmath>

namespace pixelscope {

DisplayBar::DisplayBar(Library& library) : library_(library) {
    low_ = rangeField("range/low", tr("Value shown as black"), &DisplayRange::low);
    high_ = rangeField("range/high", tr("Value shown as white"), &DisplayRange::high);
    channel_ = comboBox(tr("Channel"), {"RGB", titleOf(Channel::Red), titleOf(Channel::Green), titleOf(Channel::Blue)});
    channel_->setObjectName("channel");
    connect(channel_, &QComboBox::activated, this, [this](int index) {
        changeDisplay([&](Display& display, const Document&) {
            display.channel = index > 0 ? std::optional(index - 1) : std::nullopt;
        });
    });

    QAction* automatic = actions_.add({}, tr("&Auto Range"), {Qt::Key_A}, [this] {
        changeDisplay([](Display& display, const Document& document) { display.range = document.autoRange; });
    });
    automatic->setIconText(tr("Auto"));
    QAction* full = actions_.add({}, tr("F&ull Range"), {Qt::SHIFT | Qt::Key_A}, [this] {
        changeDisplay(
            [](Display& display, const Document& document) { display.range = fullRange(document.image().layout()); });
    });
    full->setIconText(tr("Full", "the whole range"));
    heatMap_ = actions_.addToggle("heat", tr("&Heat Map"), Qt::Key_H, [this](bool on) {
        changeDisplay([&](Display& display, const Document& document) {
            display.map = on ? document.heatMap() : ColourMap::None;
            // The white middle of a diverging map must mean zero.
            if (display.map == ColourMap::Diverging && !document.derivation) {
                const double reach = std::max(-display.range.low, display.range.high);
                display.range = {-reach, reach};
            }
        });
    });
    markClipped_ = actions_.addToggle("clipped", tr("Mark &Clipped Pixels"), Qt::Key_W, [this](bool on) {
        changeDisplay([&](Display& display, const Document&) { display.markClipped = on; });
    });
    setLayout(row({new QLabel(tr("Range")), low_, high_, toolButton(automatic), toolButton(full), Stretch(), channel_,
                   toolButton(heatMap_), toolButton(markClipped_)}));
    layout()->setContentsMargins({});
    connect(&library, &Library::currentChanged, this, &DisplayBar::followLibrary);
    connect(&library, &Library::displayChanged, this, &DisplayBar::followLibrary);
    followLibrary();
}

QLineEdit* DisplayBar::rangeField(const QString& objectName, const QString& name, double DisplayRange::* end) {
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
}

void DisplayBar::changeDisplay(const std::function<void(Display&, const Document&)>& change) {
    if (const Document* document = library_.current()) {
        Display display = document->display;
        change(display, *document);
        library_.setDisplay(display);
    }
}

void DisplayBar::followLibrary() {
    const Document* document = library_.current();
    actions_.setEnabled(document != nullptr);
    if (document == nullptr) {
        return;
    }
    const Display& display = document->display;
    low_->setText(numberText(display.range.low));
    high_->setText(numberText(display.range.high));
    channel_->setEnabled(document->image().channels() > 1);
    channel_->setCurrentIndex(display.channel.value_or(-1) + 1);
    heatMap_->setChecked(display.map != ColourMap::None);
    markClipped_->setChecked(display.markClipped);
}

} // namespace pixelscope
