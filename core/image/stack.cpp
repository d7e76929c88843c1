#include "core/image/stack.h"

namespace pixelscope {

Position Axes::positionOf(int page) const {
    const int index = page - 1;
    return places.empty() ? Position{index % size.c + 1, index / size.c % size.z + 1, index / size.c / size.z + 1}
                          : places.at(static_cast<std::size_t>(index));
}

int Axes::pageAt(Position position) const {
    return places.empty() ? position.c + size.c * (position.z - 1 + size.z * (position.t - 1))
                          : static_cast<int>(std::ranges::find(places, position) - places.begin()) + 1;
}

Axes Axes::without(Axis axis) const {
    Axes rest{size, {}, axis == Axis::C ? QStringList() : channelNames, axis == Axis::T ? std::nullopt : frameSeconds};
    rest.size[axis] = 1;
    return rest;
}

QString Axes::channelText(int c) const {
    const QString name = channelNames.value(c - 1);
    return name.isEmpty() ? QStringLiteral("c %1").arg(c) : name;
}

QString Axes::placeText(Position position) const {
    QStringList parts;
    for (const Axis axis : allAxes) {
        if (size[axis] > 1) {
            parts << (axis == Axis::C ? channelText(position.c)
                                      : QStringLiteral("%1 %2").arg(nameOf(axis)).arg(position[axis]));
        }
    }
    return parts.join(", ");
}

Stack stackOf(const Picture& picture) {
    return stackOf({picture}, {});
}

Stack stackOf(std::vector<Picture> pictures, const Axes& axes) {
    const auto shared = std::make_shared<const std::vector<Picture>>(std::move(pictures));
    return {shared->front().image.layout(), axes,
            [shared](int page, const Progress&) { return Plane{shared->at(static_cast<std::size_t>(page - 1))}; }};
}

Stack rearranged(const Stack& stack, const Axes& axes, const std::function<int(int)>& pageOf) {
    Stack result{stack.layout, axes, [read = stack.read, pageOf](int page, const Progress& progress) {
                     return read(pageOf(page), progress);
                 }};
    if (stack.readRows) {
        result.readRows = [read = stack.readRows, pageOf](int page, const Region& rows, const Progress& progress) {
            return read(pageOf(page), rows, progress);
        };
    }
    return result;
}

} // namespace pixelscope
