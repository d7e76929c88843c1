#include "core/operations/parameter.h"

#include "core/io/document.h"
#include "core/operations/shapes.h"
#include "core/support/error.h"
#include "core/support/message.h"

#include <QVariant>

#include <cmath>

namespace pixelscope {

void refuseOption(const QString& option, const QString& text, const QString& expected) {
    throw InputError(Tr::bilingual("--%1 cannot be “%2”. Expected: %3").arg(option, text, expected));
}

Value Parameter::parse(const QString& text) const {
    bool valid = false;
    if (const auto* range = std::get_if<WholeNumber>(&type)) {
        const int value = text.toInt(&valid);
        if (!valid || value < range->least || value > range->most) {
            refuseOption(name, text, Tr::tr("a whole number from %1 to %2").arg(range->least).arg(range->most));
        }
        return value;
    }
    if (const auto* number = std::get_if<Number>(&type)) {
        const double value = text.toDouble(&valid);
        if (!valid || !std::isfinite(value) || value < 0 || (value == 0 && !number->mayBeZero)) {
            refuseOption(name, text,
                         number->mayBeZero ? Tr::tr("a number such as 0, 2 or 0.01") : Tr::tr("a number above 0"));
        }
        if (number->most && value > *number->most) {
            refuseOption(name, text, Tr::tr("a number up to %1").arg(*number->most));
        }
        return value;
    }
    if (std::holds_alternative<Amount>(type)) {
        const QString word = text.trimmed();
        const bool isShare = word.endsWith(u'%');
        const double value = isShare ? word.chopped(1).toDouble(&valid) : word.toInt(&valid);
        if (!valid || std::isnan(value) || value < 0 || (isShare && value > 100)) {
            refuseOption(name, text, Tr::tr("a count such as 20, or a share such as 0.5%"));
        }
        return isShare ? Value(value) : Value(static_cast<int>(value));
    }
    if (const auto* choice = std::get_if<Choice>(&type)) {
        const QString word = text.trimmed().toLower();
        const int index = choice->aliases.value(word, static_cast<int>(choice->names.indexOf(word)));
        if (index < 0) {
            refuseOption(name, text, choice->names.join(", "));
        }
        return index;
    }
    if (std::holds_alternative<Rectangle>(type)) {
        const std::optional<Region> region = parseRegion(text);
        if (!region) {
            refuseOption(name, text, valueName);
        }
        return *region;
    }
    if (std::holds_alternative<ShapeList>(type)) {
        return loadShapes(pathFromText(text));
    }
    if (std::holds_alternative<Code>(type)) {
        const Path file = pathFromText(text);
        const QByteArray bytes = loadText(file);
        if (bytes.contains('\0')) {
            throw InputError(aboutFile(file, Tr::bilingual("It is not text, and so no kernel.")));
        }
        return KernelCode{displayText(file), QString::fromUtf8(bytes), absolutePath(file)};
    }
    if (std::holds_alternative<CodeValues>(type)) {
        NamedNumbers numbers;
        for (const QString& part : text.split(u',', Qt::SkipEmptyParts)) {
            const double value = part.section(u'=', 1).toDouble(&valid);
            if (!valid || !std::isfinite(value)) {
                refuseOption(name, text, valueName);
            }
            numbers[part.section(u'=', 0, 0).trimmed()] = value;
        }
        return numbers;
    }
    return true;
}

QString Parameter::text(const Value& value) const {
    if (const auto* numbers = std::get_if<NamedNumbers>(&value)) {
        QStringList parts;
        for (const auto& [key, number] : numbers->toStdMap()) {
            parts << key + u'=' + QVariant(number).toString();
        }
        return parts.join(u',');
    }
    const auto* region = std::get_if<Region>(&value);
    return region != nullptr ? regionText(*region) : json(value).toVariant().toString();
}

QJsonValue Parameter::json(const Value& value) const {
    if (const auto* choice = std::get_if<Choice>(&type)) {
        return choice->names.at(std::get<int>(value));
    }
    if (const auto* share = std::get_if<double>(&value); share != nullptr && std::holds_alternative<Amount>(type)) {
        return QVariant(*share).toString() + u'%';
    }
    return std::visit(
        []<class T>(const T& plain) -> QJsonValue {
            if constexpr (std::is_same_v<T, Region> || std::is_same_v<T, Shapes>) {
                return toJson(plain);
            } else if constexpr (std::is_same_v<T, KernelCode>) {
                return plain.name;
            } else if constexpr (std::is_same_v<T, NamedNumbers>) {
                QJsonObject object;
                for (const auto& [key, number] : plain.toStdMap()) {
                    object[key] = number;
                }
                return object;
            } else {
                return plain;
            }
        },
        value);
}

Parameter regionParameter() {
    return {.name = "region",
            .type = Parameter::Rectangle{},
            .help = Tr::tr("Take the figures from this rectangle only."),
            .title = Tr::tr("Region"),
            .valueName = "X,Y,W,H",
            .unsetTitle = Tr::tr("Whole image")};
}

} // namespace pixelscope
