// Qt's reader accepts truncated and damaged codes, and scrambles interlaced images of three or four rows. Guarding
// against that takes as much code as decoding does.

#include "core/io/animation.h"
#include "core/io/formats.h"

namespace pixelscope::io {
namespace {

/// The colour indices that the LZW codes in a frame's sub-blocks spell.
class GifIndices {
public:
    explicit GifIndices(ByteCursor& cursor) : cursor_(cursor) {
        const int rootBits = cursor_.take();
        if (rootBits < 1 || rootBits >= mostBits) {
            throw damagedFault("LZW");
        }
        clear_ = 1 << rootBits;
        for (int root = 0; root < clear_ + 2; ++root) {
            strings_.push_back({none, static_cast<std::uint8_t>(root), static_cast<std::uint8_t>(root)});
        }
    }

    std::uint8_t next() {
        while (pending_.empty()) {
            expand(nextCode());
        }
        const std::uint8_t index = pending_.back();
        pending_.pop_back();
        return index;
    }

private:
    static constexpr int none = -1;
    static constexpr int mostBits = 12;

    struct String {
        int prefix;
        std::uint8_t first;
        std::uint8_t last;
    };

    const String& string(int code) const { return strings_[static_cast<std::size_t>(code)]; }

    int nextCode() {
        const int bits = std::min(mostBits, static_cast<int>(std::bit_width(strings_.size())));
        for (; held_ < bits; held_ += 8, --leftInBlock_) {
            if (leftInBlock_ == 0) {
                leftInBlock_ = cursor_.take();
            }
            if (leftInBlock_ == 0) {
                throw damagedFault("LZW");
            }
            window_ |= cursor_.take() << held_;
        }
        const int code = window_ & ((1 << bits) - 1);
        window_ >>= bits;
        held_ -= bits;
        return code;
    }

    void expand(int code) {
        if (code == clear_) {
            strings_.resize(static_cast<std::size_t>(clear_) + 2);
            previous_ = none;
            return;
        }
        if (previous_ != none && std::ssize(strings_) < 1 << mostBits) {
            // A code may name the very string that it adds.
            const int starter = code < std::ssize(strings_) ? code : previous_;
            strings_.push_back({previous_, string(previous_).first, string(starter).first});
        }
        if (code == clear_ + 1 || code >= std::ssize(strings_)) {
            throw damagedFault("LZW");
        }
        for (int part = code; part != none; part = string(part).prefix) {
            pending_.push_back(string(part).last);
        }
        previous_ = code;
    }

    ByteCursor& cursor_;
    int clear_ = 0;
    int leftInBlock_ = 0;
    int window_ = 0;
    int held_ = 0;
    int previous_ = none;
    std::vector<String> strings_;
    std::vector<std::uint8_t> pending_; ///< last first
};

struct GifFrame {
    Region region = {};
    bool interlaced = false;
    std::optional<std::size_t> transparent = {}; ///< an index
    Frame::Disposal disposal = Frame::Disposal::Keep;
    Palette palette = {};
    std::uint64_t codes = 0; ///< where they start
};

/// All that a file says besides its codes.
class GifFile {
public:
    explicit GifFile(const ByteSource& source) : source_(source), cursor_(source, 6) {
        const int width = word();
        const int height = word();
        const int flags = cursor_.take();
        const auto backgroundIndex = static_cast<std::size_t>(cursor_.take());
        cursor_.skip(1);
        palette_ = readPalette(flags);
        readFrames();

        const GifFrame& first = frames.front();
        const std::size_t index = first.transparent.value_or(backgroundIndex);
        background = first.palette.entries[index < first.palette.entries.size() ? index : 0];
        Layout& layout =
            header.layout = {std::max(width, first.region.right()), std::max(height, first.region.bottom())};
        requireSize(static_cast<std::uint64_t>(layout.width), static_cast<std::uint64_t>(layout.height));
        requireCodesFor(layout.bounds(), first.codes);
        for (const GifFrame& frame : frames) {
            layout.channels = std::max(layout.channels, frame.palette.channels());
        }
    }

    PageHeader header;
    Messages notices;
    std::vector<GifFrame> frames;
    std::array<std::uint8_t, 4> background{};

private:
    int word() {
        const int low = cursor_.take();
        return low | cursor_.take() << 8;
    }

    /// Empty if the flags announce none.
    Palette readPalette(int flags) {
        Palette palette;
        const auto byte = [&] { return static_cast<std::uint8_t>(cursor_.take()); };
        palette.entries.resize((flags & 0x80) != 0 ? std::size_t{2} << (flags & 7) : 0);
        std::ranges::generate(palette.entries, [&] { return std::array{byte(), byte(), byte(), std::uint8_t{255}}; });
        return palette;
    }

    void skipSubBlocks() {
        while (const int length = cursor_.take()) {
            cursor_.skip(static_cast<std::uint64_t>(length));
        }
    }

    /// A code spells at most 4096 pixels; the margin is for a screen that is larger than its first frame.
    void requireCodesFor(const Region& region, std::uint64_t codes) const {
        source_.require(codes, static_cast<std::uint64_t>(region.pixels() >> 16));
    }

    void readFrames() {
        try {
            for (GifFrame frame; findFrame(frame); frame = {}) {
                readFrame(frame);
                frames.push_back(std::move(frame));
            }
            if (cursor_.peek() != ';' && cursor_.peek() >= 0) {
                throw damagedFault("GIF");
            }
        } catch (const FileFault&) {
            if (frames.empty()) {
                throw;
            }
            notices << missingPagesNotice(); // the frames before the damage are whole
        }
        if (frames.empty()) {
            throw damagedFault("GIF");
        }
    }

    /// Passes the extensions before a frame, and the byte that starts it. Some programs leave zeros between them.
    bool findFrame(GifFrame& frame) {
        constexpr int graphicControl = 0xF9;
        constexpr int comment = 0xFE;
        while (cursor_.peek() == '!' || cursor_.peek() == 0) {
            if (cursor_.take() == 0) {
                continue;
            }
            const int label = cursor_.take();
            if (label == comment) {
                header.note(Metadata::Text);
            } else if (label == graphicControl && cursor_.peek() == 4) {
                cursor_.skip(1);
                const int flags = cursor_.take();
                cursor_.skip(2);
                const auto index = static_cast<std::size_t>(cursor_.take());
                frame.transparent = (flags & 1) != 0 ? std::optional(index) : std::nullopt;
                // Browsers take 4 for 3, as some programs write it.
                const int method = flags >> 2 & 7;
                frame.disposal = method == 2                  ? Frame::Disposal::Clear
                                 : method == 3 || method == 4 ? Frame::Disposal::Restore
                                                              : Frame::Disposal::Keep;
            }
            skipSubBlocks();
        }
        return cursor_.peek() == ',' && cursor_.take() == ',';
    }

    void readFrame(GifFrame& frame) {
        frame.region = {word(), word(), word(), word()};
        const int flags = cursor_.take();
        frame.interlaced = (flags & 0x40) != 0;
        frame.palette = (flags & 0x80) != 0 ? readPalette(flags) : palette_;
        if (frame.palette.entries.empty()) {
            frame.palette = Palette::greys(8);
            notices = {Tr::bilingual("The file has no colour table, so its indices are read as grey.")};
        }
        if (frame.transparent) {
            frame.palette.entries.resize(std::max(frame.palette.entries.size(), *frame.transparent + 1));
            frame.palette.entries[*frame.transparent][3] = 0;
        }
        frame.codes = cursor_.position();
        if (!frame.region.empty()) {
            requireSize(static_cast<std::uint64_t>(frame.region.width),
                        static_cast<std::uint64_t>(frame.region.height));
        }
        requireCodesFor(frame.region, frame.codes);
        cursor_.skip(1);
        skipSubBlocks();
    }

    const ByteSource& source_;
    ByteCursor cursor_;
    Palette palette_;
};

/// Decodes one frame by itself.
class GifDecoder : public Decoder {
public:
    GifDecoder(const ByteSource& source, const PageHeader& header, const GifFrame& frame)
        : cursor_(source, frame.codes), frame_(frame) {
        page = header;
        page.layout = header.layout.resized(frame.region.width, frame.region.height);
        page.hasAlpha = frame.transparent.has_value();
        blocks = {page.layout.width, page.layout.height};
    }

    void decode(const Block& block, int) override {
        using Passes = std::vector<std::pair<int, int>>;
        const Layout& layout = page.layout;
        std::vector<std::uint8_t> row(static_cast<std::size_t>(layout.width));
        GifIndices indices(cursor_);
        double done = 0;
        for (const auto& [first, step] : frame_.interlaced ? Passes{{0, 8}, {4, 8}, {2, 4}, {1, 2}} : Passes{{0, 1}}) {
            for (int y = first; y < layout.height; y += step) {
                std::ranges::generate(row, [&] { return indices.next(); });
                frame_.palette.lookUp(row.data(), 1, layout.width, layout.channels, block.at(0, y));
                block.progress.reach(++done / layout.height);
            }
        }
    }

private:
    ByteCursor cursor_;
    const GifFrame& frame_;
};

} // namespace

Pages openGif(const ByteSource& source) {
    const auto file = std::make_shared<GifFile>(source);
    std::vector<Frame> frames;
    frames.reserve(file->frames.size());
    for (const GifFrame& frame : file->frames) {
        frames.push_back({frame.region, frame.transparent.has_value(), true, frame.disposal, [&source, file, &frame] {
                              return std::make_unique<GifDecoder>(source, file->header, frame);
                          }});
    }
    // Without a transparent colour, what is clear has the background's.
    file->header.hasAlpha =
        std::ranges::any_of(frames, &Frame::hasAlpha) && needsAlpha(frames, file->header.layout.bounds());
    Pages pages = pagesOfAnimation(file->header, std::move(frames), file->background);
    pages.notices = file->notices;
    return pages;
}

} // namespace pixelscope::io
