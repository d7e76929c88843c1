#include "core/image/layout_text.h"

#include "core/support/tr.h"

namespace pixelscope {

QString sizeText(int width, int height) {
    return QStringLiteral("%1×%2").arg(width).arg(height);
}

QString layoutText(const Layout& layout) {
    return QStringList{sizeText(layout.width, layout.height), layout.channels == 1 ? Tr::tr("grey") : "RGB",
                       nameOf(layout.type)}
        .join(u' ');
}

} // namespace pixelscope
