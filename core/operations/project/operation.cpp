#include "core/operations/operation.h"

#include "core/operations/missing.h"
#include "core/operations/project/projection.h"
#include "core/support/parallel.h"

#include <cstring>

namespace pixelscope {
namespace {

/// How many things of that size fit in so many bytes, from 1 to `most`.
int countFitting(std::size_t bytes, std::size_t each, int most) {
    return static_cast<int>(std::clamp<std::size_t>(bytes / each, 1, static_cast<std::size_t>(most)));
}

/// The planes along the axis, a slab of rows at a time, for any number of threads.
class PlaneReader {
public:
    PlaneReader(const Request& request, std::size_t share)
        : share_(share), first_(*request.inputs[0]), stack_(request.along.value_or(stackOf(first_))),
          notices_(static_cast<std::size_t>(count())) {}

    int count() const { return stack_.axes.pageCount(); }
    const Layout& layout() const { return first_.image.layout(); }
    bool readsRows() const { return bool(stack_.readRows); }
    std::size_t share() const { return share_; }
    /// How many to read at once. The first slab reads whole planes, which alone tell their layouts and notices.
    int groupSize(const Region& slab, int most) const {
        return countFitting(
            share_, (slab.y == 0 || !readsRows() ? layout() : layout().resized(slab.width, slab.height)).bytes(), most);
    }

    /// `index` counts from 0.
    Image read(int index, const Region& slab, const Progress& progress) {
        if (index > 0 && slab.y > 0 && readsRows()) {
            return checked(stack_.readRows(index + 1, slab, progress), layout().resized(slab.width, slab.height),
                           index);
        }
        Plane plane = index == 0 ? Plane{first_} : stack_.read(index + 1, progress);
        Image whole = checked(plane.picture.image, layout(), index);
        if (const auto nodata = plane.picture.nodata;
            nodata &&
            !(first_.nodata && (nodata == first_.nodata || (std::isnan(*nodata) && std::isnan(*first_.nodata))))) {
            plane.notices << Tr::bilingual(
                "The planes name different nodata values. That of the first is used for all.");
        }
        notices_.data()[index] = plane.notices;
        if (slab == whole.bounds()) {
            return whole;
        }
        Canvas rows(layout().resized(slab.width, slab.height));
        std::memcpy(rows.bytes().data(), whole.row<std::byte>(slab.y), rows.bytes().size());
        return rows.image();
    }

    /// Each once, and without those that the first plane has already given.
    Messages notices(const Progress& progress) const {
        Messages all;
        for (const Messages& ofPlane : notices_) {
            std::ranges::copy_if(ofPlane, std::back_inserter(all),
                                 [&](const Message& one) { return !all.contains(one); });
        }
        if (!all.isEmpty()) {
            for (const Message& given : stack_.read(1, progress).notices) {
                all.removeAll(given);
            }
        }
        return all;
    }

private:
    static Image checked(const Image& image, const Layout& wanted, int index) {
        if (image.layout() != wanted) {
            const auto text = [&](const Layout& layout) {
                return layoutText(layout) + (image.layout().maxValue == wanted.maxValue
                                                 ? QString()
                                                 : QStringLiteral(" (0–%1)").arg(layout.maxValue));
            };
            throw InputError(Tr::bilingual("Plane %1 is %2 and the first is %3, so they cannot be projected.")
                                 .arg(index + 1, text(image.layout()), text(wanted)));
        }
        return image;
    }

    std::size_t share_;
    Picture first_;
    Stack stack_;
    std::vector<Messages> notices_;
};

Image accumulateSlab(Device& device, const Projection& projection, PlaneReader& reader, const Region& slab,
                     const Progress& progress) {
    // A driver's process needs a file descriptor for each.
    constexpr int mostPlanes = 64;
    const int groupSize = reader.groupSize(slab, mostPlanes);
    std::optional<Image> totals;
    for (int first = 0; first < reader.count(); first += groupSize) {
        const double done = static_cast<double>(first) / reader.count();
        const Progress waiting = progress.part(done, done);
        std::vector<std::optional<Image>> read(static_cast<std::size_t>(std::min(groupSize, reader.count() - first)));
        parallelFor(static_cast<int>(read.size()),
                    [&](int index, int) { read.data()[index] = reader.read(first + index, slab, waiting); });
        std::vector<Image> planes;
        std::ranges::transform(read, std::back_inserter(planes), [](const auto& plane) { return *plane; });
        totals = addPlanes(device, projection, totals, planes, waiting);
    }
    return finishTotals(device, projection, *totals, reader.layout().resized(slab.width, slab.height),
                        progress.part(1, 1));
}

Image medianOfSlab(Device& device, const Projection& projection, PlaneReader& reader, const Region& slab,
                   const Progress& progress) {
    Canvas rows(reader.layout().resized(slab.width, slab.height * reader.count()));
    std::atomic<int> done = 0;
    parallelFor(
        reader.count(),
        [&](int index, int) {
            const double share = 0.7 * done++ / reader.count();
            progress.reach(share);
            const Image plane = reader.read(index, slab, progress.part(share, share));
            for (int y = 0; y < slab.height; ++y) {
                std::memcpy(rows.row<std::byte>(y * reader.count() + index), plane.row<std::byte>(y),
                            plane.layout().rowBytes());
            }
        },
        reader.groupSize(slab, workerCount()));
    return medianOfPlanes(device, projection, rows.image(), reader.count(), progress.part(0.7, 1));
}

int slabHeight(const Projection& projection, const PlaneReader& reader) {
    const Layout& plane = reader.layout();
    if (projection.statistic == Statistic::Median) {
        return countFitting(2 * reader.share(), plane.rowBytes() * static_cast<std::size_t>(reader.count()),
                            plane.height);
    }
    // Planes that come only whole would be read, or computed, again for every slab.
    return reader.readsRows() ? countFitting(reader.share(), totalsLayout(projection, plane).rowBytes(), plane.height)
                              : plane.height;
}

/// The image as it slides by, each time a few samples further.
Request projectionExample(const Image& image) {
    std::vector<Picture> planes{{image}};
    for (const std::size_t samples : {1U, 5U, 12U}) {
        const auto bytes = image.bytes();
        const auto shift = static_cast<std::ptrdiff_t>(samples * sampleBytes(image.type()) % bytes.size());
        Canvas moved(image.layout());
        std::ranges::rotate_copy(bytes, bytes.begin() + shift, moved.bytes().begin());
        planes.push_back({moved.image()});
    }
    return {.inputs = {Picture{image}}, .along = stackOf(planes, {{.z = static_cast<int>(planes.size())}})};
}

} // namespace

Result projectPlanes(Device& device, const Request& request, std::size_t share, const Progress& progress) {
    const Picture& source = *request.inputs[0];
    const Projection projection{*request.arguments.get<Statistic>("method"),
                                comparableNodata(source.nodata, source.image.type())};
    PlaneReader reader(request, share);
    const int height = slabHeight(projection, reader);
    const int slabs = ceilDiv(source.image.height(), height);
    const auto projected = [&](int slab) {
        return (projection.statistic == Statistic::Median ? medianOfSlab : accumulateSlab)(
            device, projection, reader, source.image.bounds().band(slab, height),
            progress.part(static_cast<double>(slab) / slabs, (slab + 1.0) / slabs));
    };
    const auto joined = [&] {
        Canvas whole(projection.outputFor(reader.layout()));
        for (int slab = 0; slab < slabs; ++slab) {
            const Image rows = projected(slab);
            std::ranges::copy(rows.bytes(), whole.row<std::byte>(slab * height));
        }
        return whole.image();
    };

    Result result{Picture{slabs == 1 ? projected(0) : joined()}};
    // A mean could equal the planes' nodata value by chance.
    result.picture->nodata = source.nodata && !projection.keepsType() ? NAN : source.nodata;
    result.notices = reader.notices(progress.part(1, 1));
    if (reader.count() == 1) {
        result.notices << Tr::bilingual("There is only one plane along this axis.");
    }
    return result;
}

Operation projectOperation() {
    using Role = Parameter::Role;
    return {
        .name = "project",
        .title = Tr::tr("Projection"),
        .summary = Tr::tr("Make one plane of all those along depth or time."),
        .inputs = {{"file", Tr::tr("File")}},
        .parameters = {{"method",
                        Parameter::Choice{{"max", "min", "mean", "sum", "sd", "median"},
                                          {Tr::tr("Max"), Tr::tr("Min"), Tr::tr("Mean"), Tr::tr("Sum"),
                                           Tr::tr("Standard deviation"), Tr::tr("Median")}},
                        Tr::tr("What is taken of each pixel's samples."), Tr::tr("Method"), Role::Image, "METHOD", 0},
                       {"axis", Parameter::Choice{{"z", "t"}, {Tr::tr("Depth (z)"), Tr::tr("Time (t)")}},
                        Tr::tr("The axis that is removed."), Tr::tr("Axis"), Role::Image, "AXIS", 0}},
        .making = {{Tr::tr("&Project"), "projected",
                    [](const PerInput<Message>& names, const Arguments&) {
                        return Tr::bilingual("Projection of %1").arg(*names[0]);
                    }}},
        .plan =
            [](const PerInput<Layout>& inputs, const Arguments& arguments) {
                return Plan{*inputs[0], Projection{*arguments.get<Statistic>("method")}.outputFor(*inputs[0]),
                            arguments};
            },
        .compute =
            [](Device& device, const Request& request, const Progress& progress) {
                return projectPlanes(device, request, std::size_t{208} << 20, progress);
            },
        .removedAxis = [](const Arguments& arguments) { return arguments.get<int>("axis") == 0 ? Axis::Z : Axis::T; },
        .example = projectionExample,
        .nanosecondsPerByte =
            [](const Layout&, const Arguments& arguments) {
                return std::array{0.1, 0.1, 0.4, 0.4, 0.6, 0.7}.at(
                    static_cast<std::size_t>(*arguments.get<int>("method")));
            },
    };
}

} // namespace pixelscope
