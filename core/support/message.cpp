#include "core/support/message.h"

#include <algorithm>

namespace pixelscope {

QStringList translated(const Messages& messages) {
    QStringList texts;
    std::ranges::transform(messages, std::back_inserter(texts), &Message::translated);
    return texts;
}

QStringList english(const Messages& messages) {
    QStringList texts;
    std::ranges::transform(messages, std::back_inserter(texts), &Message::english);
    return texts;
}

} // namespace pixelscope
