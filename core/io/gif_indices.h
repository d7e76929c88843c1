#pragma once

#include "core/io/byte_source.h"
#include "core/io/file_fault.h"

#include <algorithm>
#include <bit>
#include <vector>

namespace pixelscope::io {

/// The colour indices that the LZW codes in a frame's sub-blocks spell.
class GifIndices {
public:
    explicit GifIndices(ByteCursor& cursor) : cursor_(cursor) {
        const int rootBits = cursor_.take();
        if (rootBits < 1 || rootBits > 8) {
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

} // namespace pixelscope::io
