// Qt's reader accepts truncated and damaged codes, and scrambles interlaced images of three or four rows. Guarding
// against that takes as much code as decoding does.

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

/// Decodes the first frame.
class GifDecoder : public Decoder {
public:
    explicit GifDecoder(const ByteSource& source) : cursor_(source, 6) {
        const int width = word();
        const int height = word();
        const int screenFlags = cursor_.take();
        background_ = static_cast<std::size_t>(cursor_.take());
        cursor_.skip(1);
        readPalette(screenFlags);
        int transparent = -1;
        if (!findFrame(transparent)) {
            throw damagedFault("GIF");
        }
        frame_ = {word(), word(), word(), word()};
        const int frameFlags = cursor_.take();
        interlaced_ = (frameFlags & 0x40) != 0;
        readPalette(frameFlags);
        if (palette_.entries.empty()) {
            palette_ = Palette::greys(8);
            notice(Tr::bilingual("The file has no colour table, so its indices are read as grey."));
        }
        if (transparent >= 0) {
            background_ = static_cast<std::size_t>(transparent);
            palette_.entries.resize(std::max(palette_.entries.size(), background_ + 1));
            palette_.entries[background_][3] = 0;
        }
        setLayout(static_cast<std::uint64_t>(std::max(width, frame_.right())),
                  static_cast<std::uint64_t>(std::max(height, frame_.bottom())), palette_.channels(), SampleType::U8);
        page.hasAlpha = transparent >= 0;
        blocks.height = page.layout.height;

        codes_ = cursor_.position();
        // A code spells at most 4096 pixels; the margin is for a screen that is larger than its first frame.
        source.require(codes_, static_cast<std::uint64_t>(page.layout.bounds().pixels() >> 16));
        cursor_.skip(1);
        skipSubBlocks();
        noticeFurtherImages(countFrames());
    }

    void decode(const Block& block, int) override {
        const int channels = page.layout.channels;
        std::vector<std::uint8_t> row(
            static_cast<std::size_t>(page.layout.width),
            static_cast<std::uint8_t>(background_ < palette_.entries.size() ? background_ : 0));
        for (int y = 0; y < page.layout.height && frame_ != page.layout.bounds(); ++y) {
            palette_.lookUp(row.data(), 1, page.layout.width, channels, block.at(0, y));
        }

        using Passes = std::vector<std::pair<int, int>>;
        cursor_.seek(codes_);
        GifIndices indices(cursor_);
        double done = 0;
        for (const auto& [first, step] : interlaced_ ? Passes{{0, 8}, {4, 8}, {2, 4}, {1, 2}} : Passes{{0, 1}}) {
            for (int y = first; y < frame_.height; y += step) {
                std::generate_n(row.begin(), frame_.width, [&] { return indices.next(); });
                palette_.lookUp(row.data(), 1, frame_.width, channels, block.at(frame_.x, frame_.y + y));
                block.progress.reach(++done / frame_.height);
            }
        }
    }

private:
    int word() {
        const int low = cursor_.take();
        return low | cursor_.take() << 8;
    }

    void readPalette(int flags) {
        if ((flags & 0x80) != 0) {
            const auto byte = [&] { return static_cast<std::uint8_t>(cursor_.take()); };
            palette_.entries.resize(std::size_t{2} << (flags & 7));
            std::ranges::generate(palette_.entries,
                                  [&] { return std::array{byte(), byte(), byte(), std::uint8_t{255}}; });
        }
    }

    void skipSubBlocks() {
        while (const int length = cursor_.take()) {
            cursor_.skip(static_cast<std::uint64_t>(length));
        }
    }

    /// Passes the extensions before a frame, and the byte that starts it. Some programs leave zeros between them.
    bool findFrame(int& transparent) {
        constexpr int graphicControl = 0xF9;
        constexpr int comment = 0xFE;
        while (cursor_.peek() == '!' || cursor_.peek() == 0) {
            if (cursor_.take() == 0) {
                continue;
            }
            const int label = cursor_.take();
            if (label == comment) {
                page.note(Metadata::Text);
            } else if (label == graphicControl && cursor_.peek() == 4) {
                cursor_.skip(1);
                const bool hasTransparent = (cursor_.take() & 1) != 0;
                cursor_.skip(2);
                const int index = cursor_.take();
                transparent = hasTransparent ? index : -1;
            }
            skipSubBlocks();
        }
        return cursor_.peek() == ',' && cursor_.take() == ',';
    }

    int countFrames() {
        int count = 0;
        try {
            for (int transparent = 0; findFrame(transparent); skipSubBlocks()) {
                ++count;
                cursor_.skip(8);
                const int flags = cursor_.take();
                cursor_.skip(1 + ((flags & 0x80) != 0 ? 6U << (flags & 7) : 0));
            }
        } catch (const FileFault&) {
            return count; // damage after the first frame does not touch it
        }
        return count;
    }

    ByteCursor cursor_;
    Region frame_;
    bool interlaced_ = false;
    std::size_t background_ = 0;
    std::uint64_t codes_ = 0;
    Palette palette_;
};

} // namespace

std::unique_ptr<Decoder> openGif(const ByteSource& source, int) {
    return std::make_unique<GifDecoder>(source);
}

} // namespace pixelscope::io
