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

    const std::shared_ptr<PlaneCache>& cache() const { return cache_; }

    /// For a document that others must name before it is added.
    DocumentId newId() { return DocumentId{++lastId_}; }
    /// Gives it an id, unless it has one, and shows it.
    DocumentId add(Document document);
    /// Only lists it, at a cost that does not grow with the list.
    DocumentId append(Document document);
    /// Keeps the id, and marks what was made from other samples as outdated. Does nothing if it has been closed.
    void replace(DocumentId id, Document document);
    /// Takes another page of an open document. Does nothing if that has been closed or replaced.
    void turnPage(Document document);
    void close(DocumentId id) { close(std::vector{id}); }
    void close(const std::vector<DocumentId>& ids);
    /// Any other document that was in that file is unsaved from now on.
    void markSaved(const Source& saved, const Path& file, bool exactly);

    void setCurrent(DocumentId id);
    void setCompanion(DocumentId id);
    /// Whether the viewer has a place for it.
    bool showsCompanion() const { return showsCompanion_; }
    void setShowsCompanion(bool shows);
    /// Of the current document. Clipping marks and stored values stay on when another is shown.
    void setDisplay(const Display& display);

    /// Those that are marked in a list that is in sight, or else the current one.
    std::vector<DocumentId> selection() const;
    void setSelection(std::vector<DocumentId> ids) { selection_ = std::move(ids); }

    /// Inside the current document. It stays when another of the same size is shown.
    const std::optional<Region>& region() const { return region_; }
    void setRegion(const std::optional<Region>& region);

Q_SIGNALS:
    /// Another document or other pixels; the companion, the display and the region may have changed with it.
    void currentChanged();
    void companionChanged();
    void displayChanged();
    void regionChanged();
    /// It is about to be shown.
    void added(pixelscope::DocumentId id);
    void replaced();
    /// The user has picked two documents that belong together.
    void paired(pixelscope::DocumentId first, pixelscope::DocumentId second);

private:
    void show(DocumentId id);
    Document* edit(DocumentId id);
    void announceRow(DocumentId id);
    void discard(Document document) const;

    const DeviceHub& devices_;
    std::shared_ptr<PlaneCache> cache_ = std::make_shared<PlaneCache>();
    std::vector<Document> documents_;        ///< by id, so inputs come before their results
    std::map<Path, DocumentId> latestNamed_; ///< by file name
    int lastId_ = 0;
    DocumentId current_{};
    DocumentId companion_{};
    bool showsCompanion_ = false;
    bool marksClipped_ = false;
    bool showsStoredValues_ = false;
    std::vector<DocumentId> selection_;
    std::optional<Region> region_;
    Region regionBounds_; ///< of the image that the region was drawn on
};

/// Keeps an entry for each document after those that the box has: its name, with its id as data.
void listDocumentsIn(QComboBox* box, const Library& library);

} // namespace pixelscope
