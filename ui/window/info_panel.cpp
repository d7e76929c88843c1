#include "ui/window/info_panel.h"

#include "core/jobs/info.h"
#include "ui/session/exporting.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text_table.h"

namespace pixelscope {
namespace {

class InfoPanel : public FiguresPanel {
    Q_DECLARE_TR_FUNCTIONS(pixelscope::InfoPanel)

public:
    explicit InfoPanel(Session& session) : FiguresPanel(session, tr("Info")) {
        setContents(this, column({table_, notices_, Stretch()}), {6, 6, 6, 6});
        connect(&session.library, &Library::currentChanged, this, &InfoPanel::present);
    }

    bool suits(const Document& /*document*/) const override { return true; }
    bool isSpecific() const override { return false; }

    void askAndExport() override {
        QByteArray csv;
        for (const QStringList& cells : rows()) {
            csv += csvLine({"title", "value"}, {{"title", cells.front()}, {"value", cells.back()}});
        }
        pixelscope::askAndExport(session_, this, current()->stem().translated() + "-info",
                                 {{{"CSV", {"csv"}}, [csv] { return csv; }}});
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { present(); }

private:
    Table rows() const {
        const Source& source = current()->source;
        const Picture& picture = source.picture;
        FileFacts facts = current()->facts;
        facts.pixelSize = picture.pixelSize;
        if (facts.format.isEmpty()) {
            facts.alpha = picture.alpha.has_value();
            facts.bands = picture.image.channels() + (facts.alpha ? 1 : 0);
        }
        Table table = infoTable(picture.image.layout(), source.axes(), facts, picture.nodata);
        table.insert(table.begin(), {Tr::tr("File"), source.path ? displayText(*source.path) : source.label()});
        return table;
    }

    void present() {
        if (isVisible()) {
            Table table = current() != nullptr ? rows() : Table();
            table.insert(table.begin(), QStringList(2));
            table_->setTable(table);
            notices_->setText(current() != nullptr ? translated(current()->notices).join(u'\n') : QString());
        }
    }

    TextTable* table_ = new TextTable("info/table", tr("Info"), TextTable::Fit::Compact);
    QLabel* notices_ = plainLabel("info/notices");
};

} // namespace

FiguresPanel* infoPanel(Session& session) {
    return new InfoPanel(session);
}

} // namespace pixelscope
