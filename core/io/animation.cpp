#include "core/io/animation.h"

#include "core/io/blocks.h"

#include <deque>

namespace pixelscope::io {
namespace {

/// Whether nothing that the canvas held in `region` shows after the frame.
bool hides(const Frame& frame, const Region& region) {
    return frame.region.intersected(region) == region && !(frame.hasAlpha && frame.blends);
}

/// A canvas that is being drawn on.
class Drawing {
public:
    /// Starts as a copy of `start`, or else clear.
    Drawing(const PageHeader& header, const std::array<std::uint8_t, 4>& background, const Picture* start)
        : canvases_(header.layout, header.hasAlpha), background_(background) {
        const Region all = header.layout.bounds();
        start != nullptr ? draw(*start, all, false) : clear(all);
    }

    void clear(const Region& region) {
        forEachRow(region, [&]<class T>(int, int width, T* colour, T* alpha) {
            for (int x = 0; x < width; ++x) {
                colour = std::copy_n(background_.begin(), canvases_.colour.layout().channels, colour);
            }
            if (alpha != nullptr) {
                std::fill_n(alpha, width, T{});
            }
        });
    }

    void draw(const Picture& frame, const Region& region, bool blends) {
        const int channels = frame.image.channels();
        const double opaque = frame.image.layout().maxValue;
        forEachRow(region, [&]<class T>(int y, int width, T* colour, T* alpha) {
            const T* from = frame.image.row<T>(y);
            if (!frame.alpha || !blends) {
                std::copy_n(from, width * channels, colour);
                if (alpha != nullptr) {
                    frame.alpha ? std::copy_n(frame.alpha->row<T>(y), width, alpha)
                                : std::fill_n(alpha, width, static_cast<T>(opaque));
                }
                return;
            }
            const T* const opacities = frame.alpha->row<T>(y);
            for (int x = 0; x < width; ++x, from += channels, colour += channels) {
                const double above = opacities[x];
                if (above == 0) {
                    continue;
                }
                const double below =
                    above == opaque ? 0 : (alpha != nullptr ? alpha[x] : opaque) * (1 - above / opaque);
                std::transform(from, from + channels, colour, colour, [&](T top, T bottom) {
                    return below == 0 ? top : sampleNearest<T>((top * above + bottom * below) / (above + below));
                });
                if (alpha != nullptr) {
                    alpha[x] = sampleNearest<T>(above + below);
                }
            }
        });
    }

    Picture picture() const { return canvases_.picture(); }

private:
    /// Of the part that lies on the canvas. `y` counts from the top of the region.
    template <class Body>
    void forEachRow(const Region& region, const Body& body) {
        const Region part = region.intersected(canvases_.colour.layout().bounds());
        const Block block = canvases_.block(part, {});
        withSampleType(canvases_.colour.layout().type, [&]<class T>(T) {
            for (int y = 0; y < part.height && !part.empty(); ++y) {
                const RowTarget row = block.at(part.x, part.y + y);
                body(y, part.width, reinterpret_cast<T*>(row.colour), reinterpret_cast<T*>(row.alpha));
            }
        });
    }

    Canvases canvases_;
    std::array<std::uint8_t, 4> background_;
};

class Animation {
public:
    Animation(PageHeader header, std::vector<Frame> frames, const std::array<std::uint8_t, 4>& background)
        : header_(std::move(header)), frames_(std::move(frames)), background_(background) {}

    const PageHeader& header() const { return header_; }

    /// Any thread may call it.
    Picture shownAt(std::size_t wanted, const Progress& progress) {
        const std::scoped_lock lock(mutex_);
        if (const Stage* const known = recent(wanted)) {
            return known->shown;
        }
        std::size_t first = wanted;
        while (first > 0 && recent(first - 1) == nullptr && !startsAfresh(frames_[first])) {
            --first;
        }
        const auto count = static_cast<double>(wanted + 1 - first);
        for (std::size_t index = first; index <= wanted; ++index) {
            const auto done = static_cast<double>(index - first);
            keep(compose(index, progress.part(done / count, (done + 1) / count)));
        }
        return recent_.back().shown;
    }

private:
    struct Stage {
        std::size_t index;
        Picture shown;
        std::optional<Picture> left; ///< for the next frame to be drawn on; without it, a clear canvas
    };

    bool startsAfresh(const Frame& frame) const {
        return hides(frame, header_.layout.bounds()) && frame.disposal != Frame::Disposal::Restore;
    }

    const Stage* recent(std::size_t index) const {
        const auto found = std::ranges::find(recent_, index, &Stage::index);
        return found != recent_.end() ? &*found : nullptr;
    }

    void keep(Stage stage) {
        // Threads that read a page each do not come in order.
        constexpr std::size_t memoryBudget = std::size_t{128} << 20;
        if (recent_.size() >= std::clamp<std::size_t>(memoryBudget / header_.layout.bytes(), 2, 64)) {
            recent_.pop_front();
        }
        recent_.push_back(std::move(stage));
    }

    Stage compose(std::size_t index, const Progress& progress) const {
        const Frame& frame = frames_[index];
        const Stage* const previous = index > 0 ? recent(index - 1) : nullptr;
        const std::optional<Picture> before = previous != nullptr ? previous->left : std::nullopt;
        Drawing shown(header_, background_, before ? &*before : nullptr);
        if (!frame.region.empty()) {
            const Region all{0, 0, frame.region.width, frame.region.height};
            shown.draw(decodeRegion(*frame.open(), all, {}, AlphaUse::Apart, progress), frame.region, frame.blends);
        }
        Stage stage{index, shown.picture(), frame.disposal == Frame::Disposal::Keep ? shown.picture() : before};
        if (frame.disposal == Frame::Disposal::Clear) {
            Drawing cleared(header_, background_, &stage.shown);
            cleared.clear(frame.region);
            stage.left = cleared.picture();
        }
        return stage;
    }

    PageHeader header_;
    std::vector<Frame> frames_;
    std::array<std::uint8_t, 4> background_;
    std::mutex mutex_;
    std::deque<Stage> recent_;
};

class ComposedFrameDecoder : public Decoder {
public:
    ComposedFrameDecoder(Animation& animation, std::size_t index) : animation_(animation), index_(index) {
        page = animation.header();
        blocks = {page.layout.width, page.layout.height};
    }

    void decode(const Block& block, int) override {
        const Picture shown = animation_.shownAt(index_, block.progress);
        std::ranges::copy(shown.image.bytes(), block.at(0, 0).colour);
        if (block.alpha != nullptr) {
            std::ranges::copy(shown.alpha->bytes(), block.at(0, 0).alpha);
        }
    }

private:
    Animation& animation_;
    std::size_t index_;
};

} // namespace

bool needsAlpha(const std::vector<Frame>& frames, const Region& canvas) {
    Region clear = canvas;
    for (const Frame& frame : frames) {
        if ((frame.hasAlpha && !frame.blends) || (!clear.empty() && !hides(frame, clear))) {
            return true;
        }
        if (frame.disposal != Frame::Disposal::Restore) {
            clear = frame.disposal == Frame::Disposal::Clear ? frame.region.intersected(canvas) : Region();
        }
    }
    return false;
}

Pages pagesOfAnimation(const PageHeader& canvas, std::vector<Frame> frames,
                       const std::array<std::uint8_t, 4>& background) {
    if (frames.size() == 1 && frames[0].region == canvas.layout.bounds()) {
        return {[open = frames[0].open](int, Bands) { return open(); }};
    }
    // The first frame has nothing below it, and so keeps the colours of its transparent pixels.
    frames[0].blends = false;
    const Axes axes{{.z = static_cast<int>(frames.size())}};
    return {[animation = std::make_shared<Animation>(canvas, std::move(frames), background)](int page, Bands) {
                return std::make_unique<ComposedFrameDecoder>(*animation, static_cast<std::size_t>(page - 1));
            },
            axes};
}

} // namespace pixelscope::io
