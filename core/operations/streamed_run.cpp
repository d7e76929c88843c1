#include "core/operations/streamed_run.h"

#include "core/support/parallel.h"
#include "core/support/pool.h"

#include <cstring>

namespace pixelscope {
namespace {

class StreamedRun {
public:
    StreamedRun(const Operation& operation, const Request& request, io::RowReader& first)
        : operation_(operation), request_(request), streaming_(streamingOf(operation, request).value()), first_(first) {
    }

    RowSource source() {
        // A shorter band would spend more on its halo than on itself.
        return {streaming_.scale, std::max(streaming_.scale, 4 * streaming_.halo),
                [this](const Region& band, const RowSource::Use& use) { return make(band, use); }};
    }

    const Result& total() const { return total_; }

private:
    /// The rows of the first input that a band is made from.
    Region rowsAround(const Region& band) const {
        const int scale = streaming_.scale;
        int top = std::max(0, band.y / scale * scale - streaming_.halo);
        // The last rows may be too few to have one of their own in a further input.
        for (const std::optional<Picture>& input : std::span(request_.inputs).subspan(1)) {
            top = input ? std::min(top, (input->image.height() - 1) * scale) : top;
        }
        const int bottom = ceilDiv(band.bottom(), scale) * scale + streaming_.halo;
        return request_.inputs.front()->image.bounds().intersected({0, top, band.width, bottom - top});
    }

    Request requestOn(const Region& rows, Device& device) const {
        Request request = request_;
        for (std::optional<Picture>& input : request.inputs) {
            if (!input) {
                continue;
            }
            const Image& whole = input->image;
            const bool isFirst = &input == &request.inputs.front();
            const int scale = isFirst ? 1 : streaming_.scale;
            const int top = rows.y / scale;
            const int bottom = std::min(whole.height(), ceilDiv(rows.bottom(), scale));
            Output part = device.output(whole.layout().resized(whole.width(), bottom - top));
            if (isFirst) {
                first_.read(top, part.canvas);
            } else {
                std::memcpy(part.canvas.bytes().data(), whole.row<std::byte>(top), part.canvas.bytes().size());
            }
            input->image = part.image;
        }
        return request;
    }

    std::function<void()> make(const Region& band, const RowSource::Use& use) {
        const auto device = devices_.borrow();
        const Region rows = rowsAround(band);
        Request request = requestOn(rows, *device);
        request.arguments.set("region", Region{0, band.y - rows.y, band.width, band.height});
        const Result made = operation_.run(*device, std::move(request));
        if (made.picture) {
            const Image& image = made.picture->image;
            use({image.row<std::byte>(band.y - rows.y), image.layout().resized(band.width, band.height).bytes()});
        }
        return [this, band, top = rows.y, part = Result{{}, made.figures, made.notices, made.failedCheck}] {
            if (band.y == 0) {
                total_ = part;
            } else {
                streaming_.join(total_, part, top);
                total_.notices.removeIf([&](const Message& notice) { return !part.notices.contains(notice); });
            }
            first_.dropAbove(rowsAround({0, band.bottom(), band.width, 1}).y);
        };
    }

    const Operation& operation_;
    const Request& request_;
    Streaming streaming_;
    io::RowReader& first_;
    Pool<Device> devices_; ///< each finds the memory of its last band just right for the next
    Result total_;
};

void pullRows(const RowSource& rows, const Layout& layout, const Progress& progress) {
    const int height = rows.bandRows(layout, 1);
    const auto work = [&](std::size_t index, const Progress& part) {
        part.reach(0);
        return rows.make(layout.bounds().band(static_cast<int>(index), height), {});
    };
    runInOrder(static_cast<std::size_t>(ceilDiv(layout.height, height)), workerCount(), work, progress, freeWorkers());
}

} // namespace

std::optional<Streaming> streamingOf(const Operation& operation, const Request& request) {
    const auto isPlain = [](const std::optional<Picture>& input) {
        return !input || !(input->alpha || input->nodata || input->ofBands);
    };
    if (!operation.streaming || request.arguments.get<Region>("region") ||
        !std::ranges::all_of(request.inputs, isPlain)) {
        return std::nullopt;
    }
    return operation.streaming(operation.planFor(request.layouts(), request.arguments));
}

Result runStreamed(const Operation& operation, Request request, io::RowReader& first, const RowSink& sink,
                   const Progress& progress) {
    const Plan plan = operation.planFor(request.layouts(), request.arguments);
    request.arguments = plan.arguments;
    request.wantsImage = sink != nullptr;
    StreamedRun run(operation, request, first);
    if (sink) {
        Picture outline{outlineOf(plan.output.value())};
        Messages asEveryBandSays;
        inherit(outline, *request.inputs.front(), asEveryBandSays);
        sink(outline, run.source(), progress);
    } else {
        pullRows(run.source(), plan.measured, progress);
    }
    Result result = run.total();
    result.plan = plan;
    return result;
}

} // namespace pixelscope
