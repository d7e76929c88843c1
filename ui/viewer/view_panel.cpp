#include "ui/viewer/view_panel.h"

#include "core/operations/histogram/operation.h"
#include "core/support/number_text.h"
#include "ui/session/exporting.h"
#include "ui/widgets/controls.h"

#include <QActionGroup>
#include <QLineEdit>
#include <QSpinBox>
#include <QStandardItemModel>

namespace pixelscope {
namespace {

/// How the current document's samples are displayed: range, channel, heat map and clipped pixels.
class DisplayBar : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(pixelscope::DisplayBar)

public:
    explicit DisplayBar(Library& library) : library_(library) {
        low_ = rangeField("range/low", tr("Value shown as black"), &DisplayRange::low);
        high_ = rangeField("range/high", tr("Value shown as white"), &DisplayRange::high);
        channel_ =
            comboBox(tr("Channel"), {"RGB", titleOf(Channel::Red), titleOf(Channel::Green), titleOf(Channel::Blue)});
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
            changeDisplay([](Display& display, const Document& document) {
                display.range = fullRange(document.image().layout());
            });
        });
        full->setIconText(tr("Full", "the whole range"));
        heatMap_ = actions_.addToggle("heat", tr("&Heat Map"), Qt::Key_H, [this](bool on) {
            changeDisplay([&](Display& display, const Document& document) {
                display.map = on ? document.heatMap() : ColourMap::None;
                // The white middle of a diverging map must mean zero.
                if (display.map == ColourMap::Diverging && !document.zero()) {
                    const double reach = std::max(-display.range.low, display.range.high);
                    display.range = {-reach, reach};
                }
            });
        });
        markClipped_ = actions_.addToggle("clipped", tr("Mark &Clipped Pixels"), Qt::Key_W, [this](bool on) {
            changeDisplay([&](Display& display, const Document&) { display.markClipped = on; });
        });
        setContents(this, row({new QLabel(tr("Range")), low_, high_, toolButton(automatic), toolButton(full), Stretch(),
                               channel_, toolButton(heatMap_), toolButton(markClipped_)}));
        connect(&library, &Library::currentChanged, this, &DisplayBar::followLibrary);
        connect(&library, &Library::displayChanged, this, &DisplayBar::followLibrary);
        followLibrary();
    }

    const QList<QAction*>& menuActions() const { return actions_.all(); }

private:
    QLineEdit* rangeField(const QString& objectName, const QString& name, double DisplayRange::* end) {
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

    void changeDisplay(const std::function<void(Display&, const Document&)>& change) {
        if (const Document* document = library_.current()) {
            Display display = document->display;
            change(display, *document);
            library_.setDisplay(display);
        }
    }

    void followLibrary() {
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

    Library& library_;
    ViewActions actions_{this};
    QLineEdit* low_ = nullptr;
    QLineEdit* high_ = nullptr;
    QComboBox* channel_ = nullptr;
    QAction* heatMap_ = nullptr;
    QAction* markClipped_ = nullptr;
};

} // namespace

QAction* ViewActions::add(const QString& icon, const QString& text, const QList<QKeySequence>& keys,
                          const std::function<void()>& triggered) {
    QAction* action = makeAction(owner_, text, icon, keys);
    action->setToolTip(action->iconText() + " (" + action->shortcut().toString(QKeySequence::NativeText) + u')');
    all_ << action;
    QObject::connect(action, &QAction::triggered, owner_, triggered);
    return action;
}

QAction* ViewActions::addToggle(const QString& icon, const QString& text, const QKeySequence& key,
                                const std::function<void(bool)>& toggled) {
    QAction* action = add(icon, text, {key}, [] {});
    action->setCheckable(true);
    QObject::connect(action, &QAction::triggered, owner_, toggled);
    return action;
}

void ViewActions::setEnabled(bool enabled) const {
    for (QAction* action : all_) {
        if (action != nullptr) {
            action->setEnabled(enabled);
        }
    }
}

ViewPanel::ViewPanel(Session& session, Files& files)
    : library_(session.library), viewer_(new Viewer(library_)),
      saveView_(makeAction(this, tr("Save the &View as Shown…"))) {
    QLayout* arrangementBar = makeArrangementBar(files);
    auto* displayBar = new DisplayBar(library_);
    displayActions_ = displayBar->menuActions();
    setContents(this, column({arrangementBar, viewer_, displayBar}), {0, 6, 0, 6});

    connect(saveView_, &QAction::triggered, this, [this, &session] {
        askAndExport(session, this, library_.current()->stem().translated() + "-view",
                     {{{"PNG", {"png"}}, [shown = viewer_->grab()] { return pngBytes(shown); }}});
    });
    connect(&library_, &Library::currentChanged, this, &ViewPanel::followLibrary);
    connect(&library_, &Library::companionChanged, this, &ViewPanel::followLibrary);
    followLibrary();
}

QList<QAction*> ViewPanel::menuActions() const {
    return actions_.all() + QList<QAction*>{nullptr} + displayActions_;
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
        bar->addWidget(toolButton(
            group->addAction(actions_.addToggle(icon, text, QStringLiteral("Alt+%1").arg(++index), arrange))));
    }
    group->actions().front()->setChecked(true);

    companion_ = comboBox(tr("The image to compare with"));
    companion_->setObjectName("companion");
    companion_->setPlaceholderText(tr("No second image"));
    listDocumentsIn(companion_, library_);
    connect(companion_, &QComboBox::activated, this,
            [this] { library_.setCompanion(DocumentId{companion_->currentData().toInt()}); });
    page_ = new QSpinBox;
    page_->setObjectName("page");
    page_->setAccessibleName(tr("Page"));
    page_->setPrefix(tr("Page") + u' ');
    page_->setKeyboardTracking(false);
    connect(page_, &QSpinBox::valueChanged, &files, &Files::reload);

    actions_.addSeparator();
    QAction* zoomOut = actions_.add("zoom-out", tr("Zoom &Out"), {QKeySequence::ZoomOut, Qt::Key_Minus},
                                    [this] { viewer_->zoomBy(0.5); });
    QAction* zoomIn = actions_.add("zoom-in", tr("Zoom &In"),
                                   {QKeySequence::ZoomIn, Qt::Key_Plus, Qt::Key_Equal, Qt::CTRL | Qt::Key_Equal},
                                   [this] { viewer_->zoomBy(2); });
    QAction* fit = actions_.add("fit", tr("&Fit"), {Qt::CTRL | Qt::Key_0}, [this] { viewer_->zoomToFit(); });
    QAction* actual = actions_.add("actual", tr("Actual Si&ze"), {Qt::CTRL | Qt::Key_1},
                                   [this] { viewer_->zoomBy(1 / viewer_->zoom()); });
    actions_.addSeparator();
    QAction* draw =
        actions_.addToggle("region", tr("&Draw Regions"), Qt::Key_R, [this](bool on) { viewer_->setDrawsRegions(on); });
    actions_.add({}, tr("C&lear Region"), {Qt::CTRL | Qt::SHIFT | Qt::Key_A}, [this] { library_.setRegion({}); });
    bar->addLayout(row({new QLabel(tr("against")), companion_, page_, toolButton(draw), toolButton(zoomOut),
                        toolButton(zoomIn), toolButton(fit), toolButton(actual)}));
    return bar;
}

void ViewPanel::followLibrary() {
    const Document* document = library_.current();
    actions_.setEnabled(document != nullptr);
    saveView_->setEnabled(document != nullptr);
    if (document == nullptr) {
        return;
    }
    for (int row = 0; const Document& other : library_.documents()) {
        static_cast<QStandardItemModel*>(companion_->model())->item(row++)->setEnabled(&other != document);
    }
    companion_->setCurrentIndex(library_.companion() != nullptr ? library_.rowOf(library_.companion()->id()) : -1);
    companion_->setEnabled(library_.companion() != nullptr);

    const QSignalBlocker notTheUser(page_);
    page_->setVisible(document->pageCount > 1);
    page_->setRange(1, document->pageCount);
    page_->setSuffix(" / " + QString::number(document->pageCount));
    page_->setValue(document->source.page);
}

} // namespace pixelscope
