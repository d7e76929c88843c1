#include "core/support/message.h"

#include <QTranslator>

#include <algorithm>

namespace pixelscope {
namespace {

QString englishPlural(const char* source, const char* disambiguation, int n) {
    QTranslator plurals;
    const QString form = plurals.load(":/translations/pixelscope_en")
                             ? plurals.translate("pixelscope::Tr", source, disambiguation, n)
                             : QString();
    return QString(form.isEmpty() ? source : form).replace("%n", QString::number(n));
}

} // namespace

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

Message Tr::bilingual(const char* source, const char* disambiguation, int n) {
    return {tr(source, disambiguation, n), n < 0 ? source : englishPlural(source, disambiguation, n)};
}

} // namespace pixelscope
