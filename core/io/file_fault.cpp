#include "core/io/file_fault.h"

#include "core/support/tr.h"

namespace pixelscope::io {

FileFault truncatedFault() {
    return FileFault(Tr::bilingual("The file is truncated: it holds less than its header claims."));
}

FileFault damagedFault(const QString& detail) {
    return damagedFault(Message(detail));
}

FileFault damagedFault(const Message& detail) {
    return FileFault(Tr::bilingual("The file is damaged (%1).").arg(detail));
}

FileFault variantFault(const QString& detail) {
    return FileFault(Tr::bilingual("This variant of the format is not supported (%1).").arg(detail));
}

FileFault unreadFormatFault(const Message& format) {
    return FileFault(Tr::bilingual("Its format, %1, is not supported. Convert it to TIFF or PNG.").arg(format));
}

FileFault systemFault(int errorNumber) {
    return FileFault(systemMessage(errorNumber) + ".");
}

} // namespace pixelscope::io
