#include "ui/widgets/export.h"

#include <QBuffer>
#include <QPixmap>

namespace pixelscope {

QByteArray pngBytes(const QPixmap& pixmap) {
    QBuffer buffer;
    pixmap.save(&buffer, "PNG");
    return buffer.data();
}

} // namespace pixelscope
