#include "ui/viewer/view_panel.h"

#include "core/operations/histogram/operation.h"
#include "core/support/report.h"
#include "ui/session/exporting.h"
#include "ui/viewer/plane_bar.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/settings.h"

#include <QActionGroup>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QMenu>
#include <QSettings>
#include <QSlider>
#include <QStandardItemModel>
#include <QTimer>

namespace pixelscope {

ViewPanel::ViewPanel(Session& session)
    : library_(session.library), viewer_(new Viewer(library_, session.shapes)),
      saveView_(makeAction(this, tr("Save the &View as Shown…"))), arrangements_(new QActionGroup(this)) {
    QWidget* planes = planeBar(session);
    setContents(this, column({makeArrangementBar(), viewer_, planes, makeDisplayBar(), makeExposureBar()}),
                {0, 6, 0, 6});
    addMonitorEntries(session);
    addToggle({}, tr("Scale Bar"), Qt::Key_B, [this](bool on) { viewer_->setShowsScaleBar(on); })->setChecked(true);
    entries_ << nullptr << planes->actions();
    connect(saveView_, &QAction::triggered, this, [this, &session] {
        askAndExport(session, this, library_.current()->stem().translated() + "-view",
                     {{{"PNG", {"png"}}, [shown = viewer_->grab()] { return pngBytes(shown); }}});
    });
    const auto enableEntries = [this] {
        for (QAction* action : findChildren<QAction*>(Qt::FindDirectChildrenOnly)) {
            action->setEnabled(library_.current() != nullptr);
        }
    };
    connect(&library_, &Library::currentChanged, this, enableEntries);
    enableEntries();
}

Arrangement ViewPanel::arrangement() const {
    return static_cast<Arrangement>(arrangements_->actions().indexOf(arrangements_->checkedAction()));
}

void ViewPanel::setArrangement(Arrangement arrangement) {
    arrangements_->actions().at(static_cast<int>(arrangement))->trigger();
}

QAction* ViewPanel::addEntry(const QString& icon, const QString& text, const QList<QKeySequence>& keys,
                             const std::function<void()>& triggered) {
    QAction* action = entries_.emplace_back(makeAction(this, text, icon, keys, triggered));
    action->setToolTip(action->iconText() + " (" + action->shortcut().toString(QKeySequence::NativeText) + u')');
    return action;
}

QAction* ViewPanel::addToggle(const QString& icon, const QString& text, const QKeySequence& key,
                              const std::function<void(bool)>& toggled) {
    QAction* action = addEntry(icon, text, {key}, [] {});
    action->setCheckable(true);
    connect(action, &QAction::triggered, this, toggled);
    return action;
}

void ViewPanel::follow(void (Library::*change)(), const std::function<void(const Document&)>& update) {
    for (const auto signal : {&Library::currentChanged, change}) {
        connect(&library_, signal, this, [this, update] {
            if (library_.current() != nullptr) {
                update(*library_.current());
            }
        });
    }
}

QLayout* ViewPanel::makeArrangementBar() {
    QBoxLayout* bar = row({});
    const std::array arrangements{std::pair("single", tr("&Single")), std::pair("side-by-side", tr("Side &by Side")),
                                  std::pair("wipe", tr("&Wipe")), std::pair("flip", tr("Fli&p While Space Is Held"))};
    for (int index = 0; const auto& [icon, text] : arrangements) {
        const auto arrange = [this, index](bool) {
            viewer_->setArrangement(static_cast<Arrangement>(index));
            viewer_->setFocus();
        };
        bar->addWidget(toolButton(
            arrangements_->addAction(addToggle(icon, text, QStringLiteral("Alt+%1").arg(++index), arrange))));
    }
    arrangements_->actions().front()->setChecked(true);

    QComboBox* companion = comboBox(tr("The image to compare with"));
    companion->setObjectName("companion");
    companion->setPlaceholderText(tr("No second image"));
    listDocumentsIn(companion, library_);
    connect(companion, &QComboBox::activated, this,
            [this, companion] { library_.setCompanion(DocumentId{companion->currentData().toInt()}); });

    follow(&Library::companionChanged, [=, this](const Document& document) {
        for (int row = 0; const Document& other : library_.documents()) {
            static_cast<QStandardItemModel*>(companion->model())->item(row++)->setEnabled(&other != &document);
        }
        companion->setCurrentIndex(library_.companion() != nullptr ? library_.rowOf(library_.companion()->id()) : -1);
        companion->setEnabled(library_.companion() != nullptr);
    });

    entries_ << nullptr;
    addEntry("zoom-out", tr("Zoom &Out"), {QKeySequence::ZoomOut, Qt::Key_Minus}, [this] { viewer_->zoomBy(0.5); });
    addEntry("zoom-in", tr("Zoom &In"), {QKeySequence::ZoomIn, Qt::Key_Plus, Qt::Key_Equal, Qt::CTRL | Qt::Key_Equal},
             [this] { viewer_->zoomBy(2); });
    QAction* fit = addEntry("fit", tr("&Fit"), {Qt::CTRL | Qt::Key_0}, [this] { viewer_->zoomToFit(); });
    QAction* actual = addEntry("actual", tr("Actual Si&ze"), {Qt::CTRL | Qt::Key_1},
                               [this] { viewer_->zoomBy(1 / viewer_->zoom()); });
    entries_ << nullptr;
    QAction* draw =
        addToggle("region", tr("&Draw Regions"), Qt::Key_R, [this](bool on) { viewer_->setDrawsRegions(on); });
    addEntry({}, tr("C&lear Region"), {Qt::CTRL | Qt::SHIFT | Qt::Key_A}, [this] { library_.setRegion({}); });
    bar->addLayout(row({new QLabel(tr("against")), companion, toolButton(draw), toolButton(fit), toolButton(actual)}));
    return bar;
}

void ViewPanel::changeDisplay(const std::function<void(Display&, const Document&)>& change) {
    if (const Document* document = library_.current()) {
        Display display = document->display;
        change(display, *document);
        library_.setDisplay(display);
    }
}

QWidget* ViewPanel::rangeField(const QString& objectName, const QString& name, double DisplayRange::* end) {
    QLineEdit* field = numberField(objectName, name, [=, this](std::optional<double> value) {
        changeDisplay(
            [&](Display& display, const Document&) { display.range.*end = value.value_or(display.range.*end); });
    });
    const auto show = [=](const Document& document) { field->setText(numberText(document.display.range.*end)); };
    follow(&Library::displayChanged, show);
    connect(field, &QLineEdit::editingFinished, this, [=, this] {
        if (library_.current() != nullptr) {
            show(*library_.current());
        }
    });
    return field;
}

QLayout* ViewPanel::makeDisplayBar() {
    QComboBox* channel =
        comboBox(tr("Channel"), {"RGB", titleOf(Channel::Red), titleOf(Channel::Green), titleOf(Channel::Blue)});
    channel->setObjectName("channel");
    connect(channel, &QComboBox::activated, this, [this](int index) {
        changeDisplay([&](Display& display, const Document&) {
            display.channel = index > 0 ? std::optional(index - 1) : std::nullopt;
        });
    });

    entries_ << nullptr;
    QAction* automatic = addEntry({}, tr("&Auto Range"), {Qt::Key_A}, [this] {
        changeDisplay([](Display& display, const Document& document) { display.range = document.autoRange; });
    });
    automatic->setIconText(tr("Auto"));
    QAction* full = addEntry({}, tr("F&ull Range"), {Qt::SHIFT | Qt::Key_A}, [this] {
        changeDisplay(
            [](Display& display, const Document& document) { display.range = fullRange(document.image().layout()); });
    });
    full->setIconText(tr("Full", "the whole range"));
    QAction* heatMap = addToggle("heat", tr("&Heat Map"), Qt::Key_H, [this](bool on) {
        changeDisplay([&](Display& display, const Document& document) {
            display.map = on ? document.heatMap() : ColourMap::None;
            // The white middle of a diverging map must mean zero.
            if (display.map == ColourMap::Diverging && !document.zero()) {
                const double reach = std::max(-display.range.low, display.range.high);
                display.range = {-reach, reach};
            }
        });
    });
    QAction* markClipped = addToggle("clipped", tr("Mark &Clipped Pixels"), Qt::Key_W, [this](bool on) {
        changeDisplay([&](Display& display, const Document&) { display.markClipped = on; });
    });
    QAction* stored = addToggle("stored", tr("Stored &Values, Without the Colour Profile"), Qt::Key_V, [this](bool on) {
        changeDisplay([&](Display& display, const Document&) { display.storedValues = on; });
    });
    QToolButton* storedButton = toolButton(stored);
    follow(&Library::displayChanged, [=](const Document& document) {
        stored->setChecked(document.display.storedValues);
        storedButton->setVisible(document.display.colours || document.display.gamma != 1 || stored->isChecked());
        channel->setVisible(document.image().channels() > 1);
        channel->setCurrentIndex(document.display.channel.value_or(-1) + 1);
        heatMap->setChecked(document.display.map != ColourMap::None);
        markClipped->setChecked(document.display.markClipped);
    });
    return row({new QLabel(tr("Range")), rangeField("range/low", tr("Value shown as black"), &DisplayRange::low),
                rangeField("range/high", tr("Value shown as white"), &DisplayRange::high), toolButton(automatic),
                toolButton(full), Stretch(), channel, storedButton, toolButton(heatMap), toolButton(markClipped)});
}

QWidget* ViewPanel::makeExposureBar() {
    constexpr int stepsPerStop = 4;
    auto* exposure = new QSlider(Qt::Horizontal);
    exposure->setObjectName("exposure");
    exposure->setAccessibleName(tr("Exposure"));
    exposure->setRange(-12 * stepsPerStop, 12 * stepsPerStop);
    exposure->setPageStep(stepsPerStop);
    QLabel* stops = plainLabel("exposure/stops", false);
    stops->setFixedWidth(fontMetrics().horizontalAdvance("+00.00 EV"));
    auto* gamma = new QDoubleSpinBox;
    gamma->setObjectName("gamma");
    gamma->setAccessibleName(tr("Gamma"));
    gamma->setRange(0.2, 5);
    gamma->setSingleStep(0.1);
    gamma->setKeyboardTracking(false);
    // Exposure is the range by another name, so clipping marks and the chart's handles follow it.
    connect(exposure, &QSlider::valueChanged, this, [this](int steps) {
        changeDisplay([&](Display& display, const Document& document) {
            display.range = {0, document.image().layout().maxValue * std::exp2(-1.0 * steps / stepsPerStop)};
        });
    });
    connect(gamma, &QDoubleSpinBox::valueChanged, this,
            [this](double value) { changeDisplay([&](Display& display, const Document&) { display.gamma = value; }); });
    QWidget* bar = holding(row({new QLabel(tr("Exposure")), exposure, stops, new QLabel(tr("Gamma")), gamma}), 0);
    follow(&Library::displayChanged, [=](const Document& document) {
        const Layout& layout = document.image().layout();
        const Display& display = document.display;
        bar->setVisible(document.isLinear() ||
                        (document.isPicture() && layout.type == SampleType::F32 && layout.channels > 1));
        const double gained = display.range.high > 0 ? std::log2(layout.maxValue / display.range.high) : 0;
        const QSignalBlocker notTheSlider(exposure);
        const QSignalBlocker notTheBox(gamma);
        exposure->setValue(qRound(gained * stepsPerStop));
        stops->setText((gained > 0 ? "+" : "") + QLocale().toString(gained, 'f', 2) + " EV");
        gamma->setValue(display.gamma);
    });
    return bar;
}

void ViewPanel::addMonitorEntries(Session& session) {
    const QString key = "view/monitorProfile";
    const auto use = [this, key, &session](const Path& path) {
        session.activity.run(tr("Opening"), [this, key, path](const JobContext& context) {
            context.post([this, key, path, profile = loadMonitorProfile(path)] {
                viewer_->setMonitorProfile(profile);
                QSettings().setValue(key, storedPath(path));
            });
        });
    };
    auto* menu = new QMenu(tr("&Monitor Profile"), this);
    QAction* standard = menu->addAction("sRGB", this, [this, key] {
        viewer_->setMonitorProfile({});
        QSettings().remove(key);
    });
    QAction* chosen = menu->addAction(tr("From an ICC File…"), this,
                                      [this, use] { askForFile(this, {tr("ICC profiles"), {"icc", "icm"}}, use); });
    chosen->setObjectName("monitor/choose");
    standard->setCheckable(true);
    chosen->setCheckable(true);
    connect(menu, &QMenu::aboutToShow, this, [=] {
        standard->setChecked(!QSettings().contains(key));
        chosen->setChecked(!standard->isChecked());
    });
    entries_ << menu->menuAction();
    if (QSettings().contains(key)) {
        // Once the window is there to show what may be wrong with the file.
        QTimer::singleShot(0, this, [=] { use(pathFromStored(QSettings().value(key).toString())); });
    }
}

} // namespace pixelscope
