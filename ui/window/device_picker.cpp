#include "ui/window/device_picker.h"

#include "core/devices/choice.h"
#include "ui/widgets/controls.h"

#include <QStandardItemModel>

namespace pixelscope {

DevicePicker::DevicePicker(DeviceHub& hub)
    : hub_(hub), platforms_(comboBox(tr("Platform"))), devices_(comboBox(tr("Device"))) {
    platforms_->setObjectName("platform");
    devices_->setObjectName("device");
    platforms_->setMaximumWidth(245);
    devices_->setMaximumWidth(260);
    QBoxLayout* layout = row({Stretch(), new QLabel(tr("Platform")), platforms_, new QLabel(tr("Device")), devices_});
    layout->setStretchFactor(platforms_, 1);
    layout->setStretchFactor(devices_, 1);
    layout->setContentsMargins(6, 0, 4, 0);
    setLayout(layout);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    connect(platforms_, &QComboBox::textActivated, this, &DevicePicker::choosePlatform);
    connect(devices_, &QComboBox::activated, this, [this] { hub_.choose(devices_->currentData().toString()); });
    connect(&hub, &DeviceHub::listChanged, this, &DevicePicker::followHub);
    connect(&hub, &DeviceHub::currentChanged, this, &DevicePicker::followHub);
    followHub();
}

void DevicePicker::followHub() {
    platforms_->clear();
    devices_->clear();
    for (const DeviceInfo& device : hub_.list().devices) {
        if (platforms_->findText(device.platform) < 0) {
            platforms_->addItem(device.platform);
        }
        if (device.platform == hub_.current().platform) {
            devices_->addItem(device.label(), device.id);
            QStandardItem* item = static_cast<QStandardItemModel*>(devices_->model())->item(devices_->count() - 1);
            item->setEnabled(device.usable());
            item->setToolTip(plainToolTip(device.usable() ? device.id : device.problem.translated()));
        }
    }
    platforms_->setCurrentText(hub_.current().platform);
    devices_->setCurrentIndex(devices_->findData(hub_.current().id));
}

void DevicePicker::choosePlatform(const QString& platform) {
    DeviceList own = hub_.list();
    std::erase_if(own.devices, [&](const DeviceInfo& device) { return device.platform != platform; });
    if (platform != hub_.current().platform) {
        // A platform without a usable device is still chosen, so that using it says why it fails.
        const DeviceInfo* best = own.find(defaultDevice(own).device.id);
        hub_.choose(best != nullptr ? best->id : own.devices.front().id);
    }
}

} // namespace pixelscope
