#pragma once

#include "ui/session/library.h"

#include <QAction>

namespace pixelscope {

/// The open documents with their thumbnails, each result under its source. Selecting two pairs them. `next` and
/// `previous` step through it.
struct ImageList {
    QWidget* widget;
    QAction* next;
    QAction* previous;
};

ImageList makeImageList(Library& library);

} // namespace pixelscope
