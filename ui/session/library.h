#pragma once

#include "ui/session/device_hub.h"
#include "ui/session/document.h"

#include <QAbstractListModel>

#include <map>

class QComboBox;

namespace pixelscope {

/// The open documents, which of them is shown, what it is compared with, and the region that figures come from.
class Library : public QAbstractListModel {
    Q_OBJECT

public:
    enum Role { DetailsRole = Qt::UserRole };

    explicit Library(const DeviceHub& devices) : devices_(devices) {}

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

    const std::vector<Document>& documents() const { return documents_; }
    // Null when there is none. Valid until the library changes.
    const Document* find(DocumentId id) const;
    const Document* current() const { return find(current_); }
    const Document* companion() const { return find(companion_); }
    int rowOf(DocumentId id) const;

    /// Gives it an id, and shows it.
    DocumentId add(Document document);
    /// Only lists it, at a cost that does not grow with the list.
    DocumentId append(Document document);
    /// Keeps the id. Does nothing if that document has been closed.
    void replace(DocumentId id, Document document);
    void close(DocumentId id);
    void markSaved(const Image& image, const std::optional<Path>& exactCopy);

    void setCurrent(DocumentId id);
    void setCompanion(DocumentId id);
    /// Of the current document.
    void setDisplay(const Display& display);

    /// Inside the current document. It stays when another of the same size is shown.
    const std::optional<Region>& region() const { return region_; }
    void setRegion(const std::optional<Region>& region);

Q_SIGNALS:
    /// Another document or other pixels; the companion, the display and the region may have changed with it.
    void currentChanged();
    void companionChanged();
    void displayChanged();
    void regionChanged();
    /// The last document is new, and is about to be shown.
    void added();
    /// The user has picked two documents that belong together.
    void paired(pixelscope::DocumentId first, pixelscope::DocumentId second);

private:
    void show(DocumentId id);
    Document* edit(DocumentId id);
    void announceRow(DocumentId id);
    void discard(Document document) const;

    const DeviceHub& devices_;
    std::vector<Document> documents_;
    std::map<Path, DocumentId> latestNamed_; ///< by file name
    int lastId_ = 0;
    DocumentId current_{};
    DocumentId companion_{};
    std::optional<Region> region_;
    Region regionBounds_; ///< of the image that the region was drawn on
};

/// Keeps an entry for each document after those that the box has: its name, with its id as data.
void listDocumentsIn(QComboBox* box, const Library& library);

} // namespace pixelscope
