#include "ui/session/library.h"

#include "core/image/layout.h"
#include "ui/widgets/controls.h"

namespace pixelscope {
namespace {

/// Puts their folders before the names of two files that differ only there.
bool tellApart(Source& a, Source& b) {
    if (!a.path || !b.path || a.path == b.path || a.path->filename() != b.path->filename()) {
        return false;
    }
    for (Source* source : {&a, &b}) {
        source->name = Message(displayText(source->path->parent_path().filename() / source->path->filename()));
    }
    return true;
}

bool sameMaking(const Derivation& a, const Derivation& b) {
    const auto idOf = [](const std::optional<Source>& input) { return input ? input->id : DocumentId(); };
    return a.result.plan.arguments == b.result.plan.arguments &&
           std::ranges::equal(a.recipe.inputs, b.recipe.inputs, {}, idOf, idOf);
}

} // namespace

int Library::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(documents_.size());
}

QVariant Library::data(const QModelIndex& index, int role) const {
    const Document& document = documents_.at(static_cast<std::size_t>(index.row()));
    const QString method = document.derivation ? document.derivation->methodText() : QString();
    const QString details = method.isEmpty() ? layoutText(document.image().layout()) : method;
    switch (role) {
    case Qt::DisplayRole:
        return (document.unsaved ? "• " : "") + document.source.label();
    case Qt::DecorationRole:
        return document.thumbnail;
    case DetailsRole:
    case Qt::AccessibleDescriptionRole:
        return details;
    case Qt::ToolTipRole: {
        const QString where = document.source.path ? displayText(*document.source.path) : document.source.label();
        return plainToolTip((QStringList{where, details} + translated(document.notices)).join(u'\n'));
    }
    default:
        return {};
    }
}

int Library::rowOf(DocumentId id) const {
    const auto found = std::ranges::lower_bound(documents_, id, {}, &Document::id);
    return found == documents_.end() || found->id() != id ? -1 : static_cast<int>(found - documents_.begin());
}

const Document* Library::find(DocumentId id) const {
    const int row = rowOf(id);
    return row < 0 ? nullptr : &documents_[static_cast<std::size_t>(row)];
}

Document* Library::edit(DocumentId id) {
    return const_cast<Document*>(find(id));
}

void Library::announceRow(DocumentId id) {
    Q_EMIT dataChanged(index(rowOf(id)), index(rowOf(id)));
}

void Library::discard(Document document) const {
    // Giving half a gigabyte back to the system takes long enough to be felt, so another thread does it.
    QThreadPool::globalInstance()->start(
        [last = std::optional(std::move(document)), device = devices_.device()]() mutable {
            last.reset();
            device->releaseUnused();
        });
}

DocumentId Library::append(Document document) {
    const DocumentId id = document.source.id = DocumentId{++lastId_};
    if (document.source.path) {
        Document* namesake = edit(std::exchange(latestNamed_[document.source.path->filename()], id));
        if (namesake != nullptr && tellApart(namesake->source, document.source)) {
            announceRow(namesake->id());
        }
    }
    beginInsertRows({}, rowCount(), rowCount());
    documents_.push_back(std::move(document));
    endInsertRows();
    return id;
}

DocumentId Library::add(Document document) {
    const DocumentId input = document.derivation ? document.derivation->recipe.inputs.front()->id : current_;
    companion_ = find(input) != nullptr ? input : current_;
    const DocumentId id = append(std::move(document));
    Q_EMIT added();
    show(id);
    return id;
}

void Library::replace(DocumentId id, Document document) {
    if (Document* old = edit(id)) {
        document.source.id = id;
        document.source.name = document.derivation ? document.source.name : old->source.name;
        // The way of looking carries over; the range only if the user set it, for values of the same kind.
        const bool sameKind =
            document.image().layout() == old->image().layout() && document.heatMap() == old->heatMap();
        if (sameKind && old->display.range != old->autoRange) {
            document.display.range = old->display.range;
        }
        document.display.map = old->display.map == ColourMap::None ? ColourMap::None : document.heatMap();
        document.display.channel = document.image().channels() == 1 ? std::nullopt : old->display.channel;
        // The same result from another device is as saved as it was.
        if (document.derivation && old->derivation && sameMaking(*document.derivation, *old->derivation)) {
            document.unsaved = old->unsaved;
            document.source.path = old->source.path;
        }
        document.display.markClipped = old->display.markClipped;
        std::swap(*old, document);
        announceRow(id);
        show(current_);
        discard(std::move(document));
    }
}

void Library::close(DocumentId id) {
    const int row = rowOf(id);
    if (row < 0) {
        return;
    }
    if (id == current_) {
        const int neighbour = row + 1 < rowCount() ? row + 1 : row - 1;
        current_ = neighbour < 0 ? DocumentId() : documents_[static_cast<std::size_t>(neighbour)].id();
    }
    Document closed = *find(id);
    beginRemoveRows({}, row, row);
    documents_.erase(documents_.begin() + row);
    endRemoveRows();
    show(current_);
    discard(std::move(closed));
}

void Library::markSaved(const Image& image, const std::optional<Path>& exactCopy) {
    for (Document& document : documents_) {
        if (document.image().isCopyOf(image)) {
            document.unsaved = false;
            document.source.path = document.source.path ? document.source.path : exactCopy;
            announceRow(document.id());
        }
    }
}

void Library::setCurrent(DocumentId id) {
    if (id != current_) {
        companion_ = id == companion_ ? current_ : companion_;
        show(id);
    }
}

void Library::show(DocumentId id) {
    current_ = id;
    if (companion() == nullptr || companion_ == current_) {
        const auto other =
            std::ranges::find_if(documents_, [&](const Document& document) { return document.id() != id; });
        companion_ = other == documents_.end() ? DocumentId() : other->id();
    }
    if (current() == nullptr || current()->image().bounds() != regionBounds_) {
        region_.reset();
    }
    Q_EMIT currentChanged();
}

void Library::setCompanion(DocumentId id) {
    if (id != companion_ && id != current_) {
        companion_ = id;
        Q_EMIT companionChanged();
    }
}

void Library::setDisplay(const Display& display) {
    Document* document = edit(current_);
    if (document != nullptr && display != document->display && display.range.high > display.range.low) {
        document->display = display;
        Q_EMIT displayChanged();
    }
}

void Library::setRegion(const std::optional<Region>& region) {
    if (current() != nullptr && region != region_) {
        region_ = region;
        regionBounds_ = current()->image().bounds();
        Q_EMIT regionChanged();
    }
}

void listDocumentsIn(QComboBox* box, const Library& library) {
    const int first = box->count();
    const auto at = [&library](int row) -> const Document& {
        return library.documents()[static_cast<std::size_t>(row)];
    };
    QObject::connect(&library, &Library::rowsInserted, box, [=](const QModelIndex&, int row) {
        box->addItem(at(row).source.label(), static_cast<int>(at(row).id()));
    });
    QObject::connect(&library, &Library::rowsRemoved, box,
                     [=](const QModelIndex&, int row) { box->removeItem(first + row); });
    QObject::connect(&library, &Library::dataChanged, box, [=](const QModelIndex& index) {
        box->setItemText(first + index.row(), at(index.row()).source.label());
    });
}

} // namespace pixelscope
