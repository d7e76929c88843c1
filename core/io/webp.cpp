#include "core/io/animation.h"
#include "core/io/formats.h"
#include "core/io/tags.h"

#include <webp/decode.h>
#include <webp/demux.h>

namespace pixelscope::io {
namespace {

/// A whole file in memory, cut into its chunks.
class WebpFile {
public:
    explicit WebpFile(const ByteSource& source)
        : bytes_(source.bytes(0, 8 + source.number(4, 4, std::endian::little))) {
        const WebPData data{reinterpret_cast<const std::uint8_t*>(bytes_.constData()),
                            static_cast<std::size_t>(bytes_.size())};
        chunks_.reset(WebPDemux(&data));
        WebPIterator frame{};
        if (!chunks_ || WebPDemuxGetFrame(chunks_.get(), 1, &frame) == 0) {
            throw damagedFault("WebP");
        }
        do {
            frames.push_back(frame);
        } while (WebPDemuxNextFrame(&frame) != 0);
        const std::uint32_t width = WebPDemuxGetI(chunks_.get(), WEBP_FF_CANVAS_WIDTH);
        const std::uint32_t height = WebPDemuxGetI(chunks_.get(), WEBP_FF_CANVAS_HEIGHT);
        requireSize(width, height);
        header.layout = {static_cast<int>(width), static_cast<int>(height), 3};
        readExif(chunk("EXIF"), header);
        header.colourProfile = chunk("ICCP").toByteArray();
        if (!chunk("XMP ").isEmpty()) {
            header.note(Metadata::Xmp);
        }
    }

    PageHeader header;
    std::vector<WebPIterator> frames;

private:
    QByteArrayView chunk(const char* name) const {
        WebPChunkIterator found{};
        WebPDemuxGetChunk(chunks_.get(), name, 1, &found);
        return {found.chunk.bytes, static_cast<qsizetype>(found.chunk.size)};
    }

    QByteArray bytes_;
    std::unique_ptr<WebPDemuxer, decltype(&WebPDemuxDelete)> chunks_{nullptr, WebPDemuxDelete};
};

/// Decodes one frame by itself.
class WebpDecoder : public Decoder {
public:
    WebpDecoder(const PageHeader& header, const WebPIterator& frame) : frame_(frame) {
        page = header;
        page.layout = header.layout.resized(frame.width, frame.height);
        page.hasAlpha = frame.has_alpha != 0;
        blocks = {frame.width, frame.height};
    }

    void decode(const Block& block, int) override {
        if (block.alpha == nullptr) {
            decodeFrame(MODE_RGB, block.at(0, 0).colour, page.layout.rowBytes(), block.progress);
            return;
        }
        Canvas rgba({4 * frame_.width, frame_.height});
        decodeFrame(MODE_RGBA, rgba.row<std::byte>(0), rgba.layout().rowBytes(), block.progress);
        for (int y = 0; y < frame_.height; ++y) {
            const RowTarget to = block.at(0, y);
            copyStrided({rgba.row<std::byte>(y), 4}, {to.colour, 3}, 3, frame_.width);
            copyStrided({rgba.row<std::byte>(y) + 3, 4}, {to.alpha, 1}, 1, frame_.width);
        }
    }

private:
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

    WebPIterator frame_;
};

} // namespace

Pages openWebp(const ByteSource& source) {
    const auto file = std::make_shared<WebpFile>(source);
    std::vector<Frame> frames;
    frames.reserve(file->frames.size());
    for (const WebPIterator& frame : file->frames) {
        frames.push_back(
            {{frame.x_offset, frame.y_offset, frame.width, frame.height},
             frame.has_alpha != 0,
             frame.blend_method == WEBP_MUX_BLEND,
             frame.dispose_method == WEBP_MUX_DISPOSE_NONE ? Frame::Disposal::Keep : Frame::Disposal::Clear,
             [file, &frame] { return std::make_unique<WebpDecoder>(file->header, frame); }});
    }
    file->header.hasAlpha = needsAlpha(frames, file->header.layout.bounds());
    return pagesOfAnimation(file->header, std::move(frames));
}

} // namespace pixelscope::io
