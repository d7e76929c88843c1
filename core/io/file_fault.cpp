#include "core/io/file_fault.h"

#include "core/support/tr.h"

namespace pixelscope::io {

FileFault truncatedFault() {
    return FileFault(Tr::tr("The file is truncated: it holds less than its header claims."));
}

FileFault damagedFault(const QString& detail) {
    return FileFault(Tr::tr("The file is damaged (%1).").arg(detail));
}

FileFault variantFault(const QString& detail) {
    return FileFault(Tr::tr("This variant of the format is not supported (%1).").arg(detail));
}

FileFault unreadFormatFault(const QString& format) {
    return FileFault(Tr::tr("Its format, %1, is not supported. Convert it to TIFF or PNG.").arg(format));
}

FileFault systemFault(int errorNumber) {
    return FileFault(qt_error_string(errorNumber) + u'.');
}

} // namespace pixelscope::io
