#pragma once

#include "ui/session/document.h"

class QPainter;

namespace pixelscope {

// What the viewer draws over an image. These work in Qt's scaled pixels.

/// Each way in which the display departs from the stored values; empty if there is none.
QStringList displayWarnings(const Document& document);

/// The document's name if asked for, its display warnings, and the legend of its colour map.
void paintAnnotations(QPainter& painter, const QRect& pane, const Document& document, bool withName);

void paintRegion(QPainter& painter, const QRect& pane, const QRectF& region);
void paintPixelMark(QPainter& painter, const QRect& pane, const QRectF& pixel);
void paintDivider(QPainter& painter, int x, int height, bool withGrip);

} // namespace pixelscope
