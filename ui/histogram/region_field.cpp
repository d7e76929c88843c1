#include "ui/histogram/region_field.h"

#include "core/image/region_text.h"
#include "core/support/tr.h"

namespace pixelscope {

RegionField::RegionField(Session& session) : session_(session) {
    setObjectName("region");
    setAccessibleName(tr("Region"));
    setPlaceholderText(tr("Whole image. Drag on it, or type X,Y,W,H"));
    setClearButtonEnabled(true);
    connect(this, &QLineEdit::editingFinished, this, &RegionField::apply);
    connect(this, &QLineEdit::textEdited, this, [this](const QString& text) {
        if (text.isEmpty()) {
            session_.library.setRegion({});
        }
    });
    connect(&session.library, &Library::regionChanged, this, &RegionField::followLibrary);
    connect(&session.library, &Library::currentChanged, this, &RegionField::followLibrary);
    followLibrary();
}

void RegionField::apply() {
    const Document* document = session_.library.current();
    if (document == nullptr || !isModified() || text().isEmpty()) {
        return;
    }
    setModified(false);
    try {
        const std::optional<Region> region = parseRegion(text());
        if (!region) {
            throw InputError(Tr::bilingual("A region is four whole numbers, X,Y,W,H, such as 10,20,300,200."));
        }
        session_.library.setRegion(checkedRegion(region, document->image().layout()));
    } catch (const InputError& error) {
        Q_EMIT session_.problem(error.message().translated());
    }
}

void RegionField::followLibrary() {
    const auto& region = session_.library.region();
    setText(region ? regionText(*region) : QString());
    setEnabled(session_.library.current() != nullptr);
}

} // namespace pixelscope
