#include "ui/widgets/controls.h"

#include "ui/widgets/theme.h"

#include <QEvent>
#include <QLineEdit>
#include <QMenu>
#include <QRegularExpression>
#include <QScrollArea>
#include <QScrollBar>

#include <cmath>

namespace pixelscope {
namespace {

QBoxLayout* boxOf(QBoxLayout::Direction direction, std::initializer_list<LayoutPart> parts) {
    auto* box = new QBoxLayout(direction);
    box->setSpacing(5);
    for (const LayoutPart& part : parts) {
        if (const auto* widget = std::get_if<QWidget*>(&part)) {
            box->addWidget(*widget);
        } else if (const auto* layout = std::get_if<QLayout*>(&part)) {
            box->addLayout(*layout);
        } else {
            box->addStretch();
        }
    }
    return box;
}

class VerticalScrolling : public QScrollArea {
public:
    explicit VerticalScrolling(QWidget* contents) {
        setFocusPolicy(Qt::NoFocus);
        setFrameShape(QFrame::NoFrame);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setWidgetResizable(true);
        setWidget(contents);
    }

    QSize sizeHint() const override {
        const QSize wanted = widget()->sizeHint();
        return {wanted.width(),
                widget()->hasHeightForWidth() ? widget()->heightForWidth(viewport()->width()) : wanted.height()};
    }

    QSize minimumSizeHint() const override {
        return {widget()->minimumSizeHint().width() + verticalScrollBar()->sizeHint().width(), 60};
    }

protected:
    bool viewportEvent(QEvent* event) override {
        if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize) {
            updateGeometry();
        }
        return QScrollArea::viewportEvent(event);
    }
};

} // namespace

QLabel* plainLabel(const QString& objectName, bool wraps) {
    auto* label = new QLabel;
    label->setObjectName(objectName);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(wraps);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setMinimumWidth(1);
    return label;
}

QLabel* textLabel(const QString& objectName, const QString& text) {
    QLabel* label = plainLabel(objectName);
    label->setText(text);
    return label;
}

QLabel* headingLabel(const QString& text) {
    QLabel* label = plainLabel({}, false);
    label->setText(text);
    QFont font = label->font();
    font.setBold(true);
    label->setFont(font);
    return label;
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? QString() : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped();
}

QComboBox* comboBox(const QString& accessibleName, const QStringList& entries) {
    auto* box = new QComboBox;
    box->setAccessibleName(accessibleName);
    box->setToolTip(accessibleName);
    box->addItems(entries);
    if (entries.isEmpty()) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(6);
        box->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    }
    return box;
}

QLineEdit* numberField(const QString& objectName, const QString& accessibleName,
                       const std::function<void(std::optional<double>)>& edited) {
    auto* field = new QLineEdit;
    field->setObjectName(objectName);
    field->setAccessibleName(accessibleName);
    field->setToolTip(accessibleName);
    field->setMaximumWidth(field->fontMetrics().horizontalAdvance("-0.00000000"));
    QObject::connect(field, &QLineEdit::editingFinished, field, [=] {
        bool valid = false;
        const double value = field->text().replace(u',', u'.').replace(u'−', u'-').toDouble(&valid);
        edited(field->isModified() && valid && std::isfinite(value) ? std::optional(value) : std::nullopt);
    });
    return field;
}

QPushButton* pushButton(QAction* action) {
    auto* button = new QPushButton(action->iconText());
    button->setEnabled(action->isEnabled());
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    return button;
}

QToolButton* toolButton(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAutoRaise(!action->icon().isNull());
    button->setAccessibleName(action->iconText());
    return button;
}

QToolButton* iconButton(const QString& icon, const QString& text, bool checkable) {
    auto* button = new QToolButton;
    button->setIcon(themedIcon(icon));
    button->setText(text);
    button->setToolTip(text);
    button->setAccessibleName(text);
    button->setAutoRaise(true);
    button->setCheckable(checkable);
    return button;
}

QBoxLayout* row(std::initializer_list<LayoutPart> parts) {
    return boxOf(QBoxLayout::LeftToRight, parts);
}

QBoxLayout* column(std::initializer_list<LayoutPart> parts) {
    return boxOf(QBoxLayout::TopToBottom, parts);
}

void setContents(QWidget* widget, QLayout* layout, const QMargins& margins) {
    layout->setContentsMargins(margins);
    widget->setLayout(layout);
}

QWidget* holding(QLayout* layout, int margin) {
    auto* widget = new QWidget;
    setContents(widget, layout, QMargins() + margin);
    return widget;
}

QWidget* scrolling(QWidget* contents) {
    return new VerticalScrolling(contents);
}

QAction* makeAction(QObject* owner, const QString& text, const QString& icon, const QList<QKeySequence>& keys,
                    const std::function<void()>& triggered) {
    auto* action = new QAction(icon.isEmpty() ? QIcon() : themedIcon(icon), text, owner);
    action->setIconText(withoutMnemonic(text));
    action->setToolTip(action->iconText());
    action->setShortcuts(keys);
    QObject::connect(action, &QAction::triggered, owner, triggered);
    return action;
}

QString withoutMnemonic(QString text) {
    static const QRegularExpression mnemonic(QStringLiteral(R"(\(&\w\)|&(.))"));
    return text.replace(mnemonic, "\\1");
}

QString withLiteralAmpersands(QString text) {
    return text.replace(u'&', "&&");
}

void addEntries(QMenu* menu, const QList<QAction*>& actions) {
    for (QAction* action : actions) {
        action != nullptr ? menu->addAction(action) : static_cast<void>(menu->addSeparator());
    }
}

} // namespace pixelscope
