#pragma once

#include "core/image/image.h"

#include <array>

namespace pixelscope {

enum class Axis { C, Z, T };

inline constexpr std::array allAxes{Axis::C, Axis::Z, Axis::T};

constexpr const char* nameOf(Axis axis) {
    return axis == Axis::C ? "c" : axis == Axis::Z ? "z" : "t";
}

/// A number for each axis: where a plane lies, counted from 1, or how many planes there are.
struct Position {
    int c = 1;
    int z = 1;
    int t = 1;

    int& operator[](Axis axis) { return axis == Axis::C ? c : axis == Axis::Z ? z : t; }
    int operator[](Axis axis) const { return axis == Axis::C ? c : axis == Axis::Z ? z : t; }
    bool operator==(const Position&) const = default;
};

/// How pages, counted from 1, lie over channels, depth and time.
struct Axes {
    Position size = {};
    /// Where each page lies, unless c runs fastest, then z, then t.
    std::vector<Position> places = {};
    QStringList channelNames = {};           ///< one for each c, or none
    std::optional<double> frameSeconds = {}; ///< from one t to the next

    int pageCount() const { return size.c * size.z * size.t; }
    Position positionOf(int page) const;
    int pageAt(Position position) const;

    /// With one plane along `axis`, and in the usual order.
    Axes without(Axis axis) const;
    /// "DAPI, z 3, t 2", of the axes that have several planes.
    QString placeText(Position position) const;
    /// Its name, or else "c 2".
    QString channelText(int c) const;

    bool operator==(const Axes&) const = default;
};

struct Plane {
    Picture picture;
    Messages notices = {}; ///< what was changed or left out on the way
};

/// Planes that are read or computed only when they are asked for, by any number of threads at once.
struct Stack {
    Layout layout; ///< of the first page; a plain file's other pages may differ
    Axes axes;
    std::function<Plane(int page, const Progress&)> read;
    /// The colour samples of whole rows, where that takes less than reading the plane.
    std::function<Image(int page, const Region& rows, const Progress&)> readRows = {};
};

Stack stackOf(const Picture& picture);
/// Of planes in memory, in the order of their pages.
Stack stackOf(std::vector<Picture> pictures, const Axes& axes);

/// Pages of `stack` over other axes. `pageOf` gives the page of `stack` for each page of the result.
Stack rearranged(const Stack& stack, const Axes& axes, const std::function<int(int)>& pageOf);

} // namespace pixelscope
