#include "ui/widgets/settings.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QSettings>
#include <QSpinBox>
#include <QSplitter>

namespace pixelscope {
namespace {

template <class Control, class Signal>
void rememberProperty(Control* control, const char* property, Signal changed, const QString& key) {
    control->setObjectName(key);
    control->setProperty(property, QSettings().value(key, control->property(property)));
    QObject::connect(control, changed, control, [=] { QSettings().setValue(key, control->property(property)); });
}

} // namespace

void remember(QAbstractButton* button, const QString& key) {
    rememberProperty(button, "checked", &QAbstractButton::toggled, key);
}

void remember(QComboBox* box, const QString& key) {
    rememberProperty(box, "currentIndex", &QComboBox::activated, key);
    box->setCurrentIndex(std::max(0, box->currentIndex()));
}

void remember(QSpinBox* box, const QString& key) {
    rememberProperty(box, "value", &QSpinBox::valueChanged, key);
}

void remember(QSplitter* splitter, const QString& key) {
    splitter->setObjectName(key);
    splitter->restoreState(QSettings().value(key).toByteArray());
    QObject::connect(splitter, &QSplitter::splitterMoved, splitter,
                     [=] { QSettings().setValue(key, splitter->saveState()); });
}

QString storedPath(const Path& path) {
    return bytesOf(path).toPercentEncoding("/ :");
}

Path pathFromStored(const QString& text) {
    return pathFromBytes(QByteArray::fromPercentEncoding(text.toUtf8()));
}

} // namespace pixelscope
