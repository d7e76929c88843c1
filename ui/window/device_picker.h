#pragma once

#include "ui/session/device_hub.h"

#include <QWidget>

class QComboBox;

namespace pixelscope {

/// A list of platforms, and one of that platform's devices.
class DevicePicker : public QWidget {
    Q_OBJECT

public:
    explicit DevicePicker(DeviceHub& hub);

private:
    void followHub();
    void choosePlatform(const QString& platform);

    DeviceHub& hub_;
    QComboBox* platforms_;
    QComboBox* devices_;
};

} // namespace pixelscope
