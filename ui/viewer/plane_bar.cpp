#include "ui/viewer/plane_bar.h"

#include "ui/session/preparing.h"
#include "ui/widgets/controls.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QListWidget>
#include <QSlider>
#include <QSpinBox>
#include <QTimer>

namespace pixelscope {
namespace {

/// Along the axes that the two share.
Position linkedPosition(const Source& follower, const Axes& leader, Position to) {
    Position position = follower.position();
    for (const Axis axis : allAxes) {
        position[axis] = follower.axes().size[axis] == leader.size[axis] ? to[axis] : position[axis];
    }
    return position;
}

bool lacksChannel(const Document& document) {
    for (std::size_t index = 0; document.display.composite && index < document.channels.size(); ++index) {
        if (document.display.looks[index].shown && !document.channels[index]) {
            return true;
        }
    }
    return false;
}

class PlaneBar : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(pixelscope::PlaneBar)

public:
    explicit PlaneBar(Session& session) : library_(session.library), job_(session.activity, tr("Reading")) {
        setContents(this,
                    column({channelRow_, row({makeSlider(Axis::Z, tr("Slice")), makeSlider(Axis::T, tr("Frame"))})}));
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
        setUpChannels();
        addStep(tr("Next Channel"), Qt::Key_C, Axis::C, 1);
        addStep(tr("Next Slice"), Qt::Key_Period, Axis::Z, 1);
        addStep(tr("Previous Slice"), Qt::Key_Comma, Axis::Z, -1);
        addStep(tr("Next Frame"), Qt::Key_BracketRight, Axis::T, 1);
        addStep(tr("Previous Frame"), Qt::Key_BracketLeft, Axis::T, -1);
        addAction(makeAction(this, tr("Play or Pause"), {}, {Qt::Key_P}, [this] {
            sliders_.at(playing_.value_or(axes().size.t > 1 ? Axis::T : Axis::Z)).play->toggle();
        }));

        player_.setTimerType(Qt::PreciseTimer);
        player_.setInterval(33);
        player_.callOnTimeout(this, [this] {
            if (!job_.busy()) {
                step(*playing_, 1);
            }
        });
        connect(&library_, &Library::currentChanged, this, &PlaneBar::followLibrary);
        connect(&library_, &Library::displayChanged, this, &PlaneBar::followLibrary);
        for (const auto signal : {&Library::companionChanged, &Library::replaced}) {
            connect(&library_, signal, this, [this] {
                if (!job_.busy()) {
                    moveTo(wanted_);
                }
            });
        }
        connect(&job_, &Job::redoWanted, this, [this] { moveTo(lastAsked_); });
        connect(&job_, &Job::busyChanged, this, [this](bool busy) {
            // After a cancel or a failure, the controls go back to the plane that shows.
            if (const Document* document = library_.current();
                !busy && document != nullptr && document->source.position() != wanted_) {
                play({});
                followLibrary();
            }
        });
        followLibrary();
    }

private:
    struct Slider {
        QWidget* widget;
        QSlider* slider;
        QSpinBox* number;
        QToolButton* play;
    };

    const Axes& axes() const { return library_.current()->source.axes(); }

    QWidget* makeSlider(Axis axis, const QString& title) {
        auto* slider = new QSlider(Qt::Horizontal);
        auto* number = new QSpinBox;
        QToolButton* button = iconButton("play", tr("Play or Pause"), true);
        slider->setObjectName(QStringLiteral("%1/slider").arg(nameOf(axis)));
        number->setObjectName(nameOf(axis));
        button->setObjectName(QStringLiteral("%1/play").arg(nameOf(axis)));
        number->setKeyboardTracking(false);
        for (QWidget* control : std::initializer_list<QWidget*>{slider, number}) {
            control->setAccessibleName(title);
            control->setToolTip(title);
        }
        const auto move = [this, axis](int place) { moveAlong(axis, place); };
        connect(slider, &QSlider::valueChanged, this, move);
        connect(number, &QSpinBox::valueChanged, this, move);
        connect(button, &QToolButton::toggled, this,
                [this, axis](bool on) { play(on ? std::optional(axis) : std::nullopt); });
        QWidget* widget = holding(row({new QLabel(QString(nameOf(axis)).toUpper()), button, slider, number}), 0);
        sliders_[axis] = {widget, slider, number, button};
        return widget;
    }

    void setUpChannels() {
        channels_->setObjectName("channels");
        channels_->setAccessibleName(tr("Channels"));
        channels_->setFlow(QListView::LeftToRight);
        channels_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
        channels_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        channels_->setFrameShape(QFrame::NoFrame);
        channels_->setIconSize({12, 12});
        channels_->setSpacing(2);
        composite_->setObjectName("composite");
        connect(channels_, &QListWidget::currentRowChanged, this, [this](int row) { moveAlong(Axis::C, row + 1); });
        connect(channels_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
            changeDisplay([&](Display& display) {
                display.looks.begin()[channels_->row(item)].shown = item->checkState() == Qt::Checked;
            });
        });
        connect(composite_, &QCheckBox::clicked, this,
                [this](bool on) { changeDisplay([on](Display& display) { display.composite = on; }); });
        connect(colour_, &QToolButton::clicked, this, &PlaneBar::askForColour);
    }

    void askForColour() {
        const auto index = static_cast<std::size_t>(wanted_.c - 1);
        auto* dialog = new QColorDialog(QColor(library_.current()->display.looks.at(index).colour), this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QColorDialog::colorSelected, this, [this, index](const QColor& colour) {
            changeDisplay([&](Display& display) {
                if (index < display.looks.size()) {
                    display.looks[index].colour = colour.rgb() & 0xFFFFFFU;
                }
            });
        });
        dialog->open();
    }

    void changeDisplay(const std::function<void(Display&)>& change) {
        if (const Document* document = library_.current()) {
            Display display = document->display;
            change(display);
            library_.setDisplay(display);
            moveTo(wanted_);
        }
    }

    void addStep(const QString& text, Qt::Key key, Axis axis, int by) {
        addAction(makeAction(this, text, {}, {key}, [=, this] { step(axis, by); }));
        actions().back()->setData(static_cast<int>(axis));
    }

    /// Past the end, it goes round.
    void step(Axis axis, int by) {
        const int size = axes().size[axis];
        moveAlong(axis, (wanted_[axis] - 1 + by + size) % size + 1);
    }

    void play(std::optional<Axis> axis) {
        playing_ = axis;
        axis ? player_.start() : player_.stop();
        for (const auto& [each, controls] : sliders_) {
            const QSignalBlocker notTheUser(controls.play);
            controls.play->setChecked(each == axis);
        }
    }

    void moveAlong(Axis axis, int place) {
        Position position = wanted_;
        position[axis] = place;
        moveTo(position);
        showPosition();
    }

    void moveTo(Position position) {
        const Document* current = library_.current();
        if (current == nullptr || !current->source.planes) {
            return;
        }
        lastAsked_ = wanted_ = position;
        std::vector<std::pair<Document, Position>> moves;
        for (const Document* document : {current, library_.showsCompanion() ? library_.companion() : nullptr}) {
            const Position to = document != nullptr ? linkedPosition(document->source, axes(), position) : Position();
            if (document != nullptr && document->source.planes &&
                (job_.busy() || to != document->source.position() || lacksChannel(*document))) {
                moves.emplace_back(*document, to);
            }
        }
        if (moves.empty()) {
            return;
        }
        job_.follow([this, moves](const JobContext& context) {
            std::vector<Document> moved;
            moved.reserve(moves.size());
            for (const auto& [document, to] : moves) {
                moved.push_back(movedTo(document, to, context.progress()));
            }
            context.post(
                [this, moved] { std::ranges::for_each(moved, std::bind_front(&Library::turnPage, &library_)); });
        });
    }

    void showPosition() {
        const QSignalBlocker notTheUser(channels_);
        channels_->setCurrentRow(wanted_.c - 1);
        for (const auto& [axis, controls] : sliders_) {
            const QSignalBlocker notTheSlider(controls.slider);
            const QSignalBlocker notTheNumber(controls.number);
            const int size = axes().size[axis];
            controls.widget->setVisible(size > 1);
            controls.slider->setRange(1, size);
            controls.slider->setPageStep(std::max(1, size / 10));
            controls.slider->setValue(wanted_[axis]);
            controls.number->setRange(1, size);
            controls.number->setSuffix(" / " + QString::number(size));
            controls.number->setValue(wanted_[axis]);
        }
    }

    void showChannels(const Document& document) {
        const QSignalBlocker notTheUser(channels_);
        const std::vector<ChannelLook>& looks = document.display.looks;
        const int count = axes().size.c;
        if (channels_->count() != count) {
            channels_->clear();
            channels_->addItems(QStringList(count));
        }
        for (int index = 0; index < count; ++index) {
            QListWidgetItem* item = channels_->item(index);
            const ChannelLook* look = looks.empty() ? nullptr : &looks.begin()[index];
            item->setText(axes().channelText(index + 1));
            item->setData(Qt::DecorationRole, look != nullptr ? QColor(look->colour) : QVariant());
            item->setData(Qt::CheckStateRole, look != nullptr && document.display.composite
                                                  ? QVariant(look->shown ? Qt::Checked : Qt::Unchecked)
                                                  : QVariant());
        }
        constexpr int fewChannels = 4;
        channels_->setFixedHeight(fontMetrics().height() + 10 +
                                  (count > fewChannels ? style()->pixelMetric(QStyle::PM_ScrollBarExtent) : 0));
        channels_->setHorizontalScrollBarPolicy(count > fewChannels ? Qt::ScrollBarAsNeeded : Qt::ScrollBarAlwaysOff);
        channelRow_->setVisible(count > 1);
        colour_->setVisible(!looks.empty());
        composite_->setVisible(!looks.empty());
        composite_->setChecked(document.display.composite);
    }

    void followLibrary() {
        const Document* document = library_.current();
        const bool isStack = document != nullptr && document->source.planes;
        setVisible(isStack);
        for (QAction* action : actions()) {
            action->setEnabled(isStack &&
                               (action->data().isValid() ? axes().size[static_cast<Axis>(action->data().toInt())] > 1
                                                         : axes().size.z * axes().size.t > 1));
        }
        const Planes* planes = isStack ? document->source.planes.get() : nullptr;
        const bool other = std::exchange(followed_, planes) != planes;
        if (other) {
            play({});
            job_.cancel();
        }
        if (isStack) {
            wanted_ = other || !job_.busy() ? document->source.position() : wanted_;
            showChannels(*document);
            showPosition();
        }
    }

    Library& library_;
    Job job_;
    const Planes* followed_ = nullptr; ///< only to be compared
    Position wanted_;
    Position lastAsked_;
    std::optional<Axis> playing_;
    QTimer player_;

    std::map<Axis, Slider> sliders_;
    QListWidget* channels_ = new QListWidget;
    QToolButton* colour_ = iconButton("colour", tr("Colour of the channel"));
    QCheckBox* composite_ = new QCheckBox(tr("Composite"));
    QWidget* channelRow_ = holding(row({new QLabel("C"), channels_, colour_, composite_}), 0);
};

} // namespace

QWidget* planeBar(Session& session) {
    return new PlaneBar(session);
}

} // namespace pixelscope
