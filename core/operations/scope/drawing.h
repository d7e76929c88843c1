#pragma once

#include "core/operations/scope/scope.h"
#include "core/operations/scope/sheet.h"

namespace pixelscope {

constexpr Ink scopeGround{0.07F, 0.07F, 0.08F};

struct ScopeLabel {
    Message text;
    QPointF centre;
    Ink ink;
};

/// The trace under its graticule. The labels are left to whoever has a font.
struct ScopeDrawing {
    Sheet sheet;
    std::vector<ScopeLabel> labels = {};
};

/// `textSize` is that of the labels' font, in pixels. Margins and lines grow with it.
ScopeDrawing drawScope(const Scope& scope, int width, int height, double textSize);

Layout scopePictureLayout(ScopeKind kind);
/// For a file, with its labels in English.
Image scopePicture(const Scope& scope);

} // namespace pixelscope
