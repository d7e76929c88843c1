#include "core/io/formats.h"
#include "core/io/tags.h"

#include <webp/decode.h>
#include <webp/demux.h>

namespace pixelscope::io {
namespace {

class WebpDecoder : public Decoder {
public:
    explicit WebpDecoder(const ByteSource& source)
        : file_(source.bytes(0, 8 + source.number(4, 4, std::endian::little))) {
        const WebPData data{reinterpret_cast<const std::uint8_t*>(file_.constData()),
                            static_cast<std::size_t>(file_.size())};
        chunks_.reset(WebPDemux(&data));
        if (!chunks_ || WebPDemuxGetFrame(chunks_.get(), 1, &frame_) == 0) {
            throw damagedFault("WebP");
        }
        setLayout(WebPDemuxGetI(chunks_.get(), WEBP_FF_CANVAS_WIDTH),
                  WebPDemuxGetI(chunks_.get(), WEBP_FF_CANVAS_HEIGHT), 3, SampleType::U8);
        blocks.height = page.layout.height;
        page.hasAlpha = frame_.has_alpha != 0 || frameRegion() != page.layout.bounds();
        readExif(chunk("EXIF"), page);
        page.colourProfile = chunk("ICCP").toByteArray();
        noticeFurtherImages(frame_.num_frames - 1);
        if (!chunk("XMP ").isEmpty()) {
            page.note(Metadata::Xmp);
        }
    }

    void decode(const Block& block, int) override {
        const Region region = frameRegion();
        if (region != page.layout.bounds()) {
            // The first frame of an animation lies on transparent black.
            std::ranges::fill(block.colour->bytes(), std::byte{0});
            if (block.alpha != nullptr) {
                std::ranges::fill(block.alpha->bytes(), std::byte{0});
            }
        }
        if (block.alpha == nullptr) {
            decodeFrame(MODE_RGB, block.at(region.x, region.y).colour, page.layout.rowBytes(), block.progress);
            return;
        }
        Canvas rgba({4 * region.width, region.height});
        decodeFrame(MODE_RGBA, rgba.row<std::byte>(0), rgba.layout().rowBytes(), block.progress);
        for (int y = 0; y < region.height; ++y) {
            const RowTarget to = block.at(region.x, region.y + y);
            copyStrided({rgba.row<std::byte>(y), 4}, {to.colour, 3}, 3, region.width);
            copyStrided({rgba.row<std::byte>(y) + 3, 4}, {to.alpha, 1}, 1, region.width);
        }
    }

private:
    Region frameRegion() const { return {frame_.x_offset, frame_.y_offset, frame_.width, frame_.height}; }

    QByteArrayView chunk(const char* name) const {
        WebPChunkIterator found{};
        WebPDemuxGetChunk(chunks_.get(), name, 1, &found);
        return {found.chunk.bytes, static_cast<qsizetype>(found.chunk.size)};
    }

    /// Shows the decoder its input piece by piece, for the sake of progress and cancel.
    void decodeFrame(WEBP_CSP_MODE mode, std::byte* to, std::size_t stride, const Progress& progress) const {
        const auto decoder =
            owned(WebPINewRGB(mode, reinterpret_cast<std::uint8_t*>(to),
                              stride * static_cast<std::size_t>(frame_.height), static_cast<int>(stride)),
                  WebPIDelete);
        constexpr std::size_t piece = std::size_t{1} << 20;
        VP8StatusCode status = VP8_STATUS_SUSPENDED;
        for (std::size_t shown = 0; status == VP8_STATUS_SUSPENDED && shown < frame_.fragment.size;) {
            progress.reach(static_cast<double>(shown) / static_cast<double>(frame_.fragment.size));
            shown = std::min(shown + piece, frame_.fragment.size);
            status = WebPIUpdate(decoder.get(), frame_.fragment.bytes, shown);
        }
        if (status == VP8_STATUS_OUT_OF_MEMORY) {
            throw std::bad_alloc();
        }
        if (status != VP8_STATUS_OK) {
            throw damagedFault("WebP");
        }
    }

    QByteArray file_;
    std::unique_ptr<WebPDemuxer, decltype(&WebPDemuxDelete)> chunks_{nullptr, WebPDemuxDelete};
    WebPIterator frame_{};
};

} // namespace

std::unique_ptr<Decoder> openWebp(const ByteSource& source, int) {
    return std::make_unique<WebpDecoder>(source);
}

} // namespace pixelscope::io
