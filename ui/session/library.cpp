#include "ui/session/library.h"

#include "core/image/layout.h"
#include "ui/widgets/controls.h"

#include <set>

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
    return a.result.plan.arguments == b.result.plan.arguments && a.making.wholeStack == b.making.wholeStack &&
           std::ranges::equal(a.making.inputs, b.making.inputs, {}, idOf, idOf);
}

/// The way of looking carries over; a range only if the user set it, for values of the same kind.
void carryDisplay(const Document& old, Document& next) {
    Display& display = next.display;
    const bool sameKind = next.image().layout() == old.image().layout() && next.heatMap() == old.heatMap();
    if (sameKind && old.display.range != old.autoRange && old.display.range != old.firstDisplay.range) {
        display.range = old.display.range;
    }
    for (std::size_t index = 0; display.looks.size() == old.display.looks.size() && index < display.looks.size();
         ++index) {
        const ChannelLook& look = old.display.looks[index];
        const bool set = sameKind && look.range && look.range != old.firstDisplay.looks[index].range;
        display.looks[index] = {look.colour, look.shown, set ? look.range : display.looks[index].range};
    }
    if (const ChannelLook* look = next.lookIn(display)) {
        display.range = *look->range;
    }
    display.map = old.display.map == ColourMap::None ? ColourMap::None : next.heatMap();
    display.channel = next.image().channels() == 1 ? std::nullopt : old.display.channel;
    if (sameKind && old.display.gamma != old.firstDisplay.gamma) {
        display.gamma = old.display.gamma;
    }
    display.composite = old.display.composite;
}

QString detailsOf(const Document& document) {
    if (document.outdated) {
        return Tr::tr("Out of date");
    }
    const QString method = document.derivation ? document.derivation->methodText() : QString();
    QString layout = sizeText(document.image().width(), document.image().height());
    for (const Axis axis : allAxes) {
        if (const int size = document.source.axes().size[axis]; size > 1) {
            layout += QStringLiteral(" %1%2").arg(size).arg(nameOf(axis));
        }
    }
    return !method.isEmpty()        ? method
           : document.source.planes ? layout + u' ' + nameOf(document.image().type())
                                    : layoutText(document.image().layout());
}

} // namespace

int Library::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(documents_.size());
}

QVariant Library::data(const QModelIndex& index, int role) const {
    const Document& document = documents_.at(static_cast<std::size_t>(index.row()));
    const QString details = detailsOf(document);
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
    const DocumentId id = document.source.id = document.id() == DocumentId() ? newId() : document.id();
    if (document.source.path && !document.derivation) {
        Document* namesake = edit(std::exchange(latestNamed_[document.source.path->filename()], id));
        if (namesake != nullptr && tellApart(namesake->source, document.source)) {
            announceRow(namesake->id());
        }
    }
    const auto place = std::ranges::lower_bound(documents_, id, {}, &Document::id);
    const auto row = static_cast<int>(place - documents_.begin());
    beginInsertRows({}, row, row);
    documents_.insert(place, std::move(document));
    endInsertRows();
    return id;
}

DocumentId Library::add(Document document) {
    const DocumentId input = document.derivation ? document.derivation->making.inputs.front()->id : current_;
    companion_ = find(input) != nullptr ? input : current_;
    const DocumentId id = append(std::move(document));
    Q_EMIT added(id);
    show(id);
    return id;
}

void Library::replace(DocumentId id, Document document) {
    Document* old = edit(id);
    if (old == nullptr) {
        return;
    }
    document.source.id = id;
    document.source.name = document.derivation ? document.source.name : old->source.name;
    carryDisplay(*old, document);
    // The same result from another device is as saved as it was.
    const bool same = document.derivation && !old->outdated && sameMaking(*document.derivation, *old->derivation);
    if (same) {
        document.unsaved = old->unsaved;
        document.source.path = old->source.path;
    }
    std::swap(*old, document);
    announceRow(id);
    const auto hasChanged = [&](const std::optional<Source>& input) {
        const Document* open = input ? find(input->id) : nullptr;
        return open != nullptr && (open->outdated || (open->id() == id && !same));
    };
    for (Document& later : std::span(documents_).subspan(static_cast<std::size_t>(rowOf(id)) + 1)) {
        if (later.derivation && std::ranges::any_of(later.derivation->making.inputs, hasChanged)) {
            later.outdated = true;
            announceRow(later.id());
        }
    }
    id == current_ ? show(id) : Q_EMIT companionChanged();
    discard(std::move(document));
    Q_EMIT replaced();
}

void Library::turnPage(Document document) {
    Document* old = edit(document.id());
    if (old == nullptr || old->source.planes != document.source.planes) {
        return;
    }
    // The display may have been changed while the page was being read.
    Display display = old->display;
    for (std::size_t index = 0; index < display.looks.size(); ++index) {
        if (!display.looks[index].range) {
            display.looks[index].range = old->firstDisplay.looks[index].range = document.display.looks[index].range;
        }
    }
    if (const ChannelLook* look = document.lookIn(display)) {
        display.range = *look->range;
    }
    if (display.colours != document.display.colours) {
        display.colours = document.display.colours;
        display.gamma = document.display.gamma;
    }
    const bool sameKind = document.image().layout().resized(1, 1) == old->image().layout().resized(1, 1);
    old->display = sameKind ? display : document.display;
    old->source.picture = document.source.picture;
    old->source.page = document.source.page;
    old->notices = document.notices;
    old->derivation = document.derivation;
    old->pyramid = document.pyramid;
    old->channels = document.channels;
    old->thumbnail = document.thumbnail;
    old->autoRange = document.autoRange;
    announceRow(old->id());
    old->id() == current_ ? show(current_) : Q_EMIT companionChanged();
}

void Library::close(const std::vector<DocumentId>& ids) {
    std::vector<Document> closed;
    // From the last, so that a long list need not move up again and again.
    for (const DocumentId id : std::set<DocumentId, std::greater<>>(ids.begin(), ids.end())) {
        const int row = rowOf(id);
        if (row < 0) {
            continue;
        }
        if (id == current_) {
            const int neighbour = row + 1 < rowCount() ? row + 1 : row - 1;
            current_ = neighbour < 0 ? DocumentId() : documents_[static_cast<std::size_t>(neighbour)].id();
        }
        closed.push_back(*find(id));
        beginRemoveRows({}, row, row);
        documents_.erase(documents_.begin() + row);
        endRemoveRows();
    }
    if (!closed.empty()) {
        show(current_);
    }
    for (Document& document : closed) {
        discard(std::move(document));
    }
}

std::vector<DocumentId> Library::selection() const {
    std::vector<DocumentId> ids = selection_;
    std::erase_if(ids, [this](DocumentId id) { return find(id) == nullptr; });
    return std::ranges::find(ids, current_) != ids.end() || current() == nullptr ? ids : std::vector{current_};
}

void Library::markSaved(const Source& saved, const Path& file, bool exactly) {
    for (Document& document : documents_) {
        if (document.source.isCopyOf(saved)) {
            document.unsaved = false;
            if (exactly && !document.source.path) {
                document.source.path = file;
            }
            announceRow(document.id());
        } else if (document.source.isIn(file)) {
            document.unsaved = true;
            document.source.path.reset();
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
    if (Document* document = edit(id)) {
        document->display.markClipped = marksClipped_;
        document->display.storedValues = showsStoredValues_;
    }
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

void Library::setShowsCompanion(bool shows) {
    if (std::exchange(showsCompanion_, shows) != shows) {
        Q_EMIT companionChanged();
    }
}

void Library::setDisplay(const Display& display) {
    Document* document = edit(current_);
    if (document != nullptr && display != document->display && display.range.high > display.range.low) {
        document->display = display;
        marksClipped_ = display.markClipped;
        showsStoredValues_ = display.storedValues;
        if (ChannelLook* look = document->lookIn(document->display)) {
            look->range = display.range;
        }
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
        box->insertItem(first + row, at(row).source.label(), static_cast<int>(at(row).id()));
    });
    QObject::connect(&library, &Library::rowsRemoved, box,
                     [=](const QModelIndex&, int row) { box->removeItem(first + row); });
    QObject::connect(&library, &Library::dataChanged, box, [=](const QModelIndex& index) {
        box->setItemText(first + index.row(), at(index.row()).source.label());
    });
}

} // namespace pixelscope
