#pragma once

#include "core/io/decoder.h"

namespace pixelscope::io {

/// A part of an animation's canvas that is drawn anew.
struct Frame {
    /// What becomes of its region once it has been shown. Numbered as in APNG.
    enum class Disposal { Keep, Clear, Restore };

    Region region; ///< may be empty, or reach past the canvas
    bool hasAlpha = false;
    bool blends = false; ///< its alpha lets the canvas show through, and does not replace the canvas's
    Disposal disposal = Disposal::Keep;
    /// Of the region, with the canvas's channels and type.
    std::function<std::unique_ptr<Decoder>()> open = {};
};

/// Whether the frames ever leave a part of the canvas clear or translucent.
bool needsAlpha(const std::vector<Frame>& frames, const Region& canvas);

/// A page for each frame, composed as a viewer shows it. A clear pixel has the colour `background`, and no opacity if
/// `canvas` has alpha. Recent pages are kept, so that reading them in about their order decodes each frame once.
Pages pagesOfAnimation(const PageHeader& canvas, std::vector<Frame> frames,
                       const std::array<std::uint8_t, 4>& background = {});

} // namespace pixelscope::io
