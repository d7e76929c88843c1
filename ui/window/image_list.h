#pragma once

#include "ui/session/library.h"

#include <QListView>

namespace pixelscope {

/// The open documents with their thumbnails. Selecting two pairs them.
class ImageList : public QListView {
    Q_OBJECT

public:
    explicit ImageList(Library& library);

protected:
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

private:
    void followLibrary();
    DocumentId idAt(const QModelIndex& index) const;

    Library& library_;
    bool following_ = false;
};

} // namespace pixelscope
