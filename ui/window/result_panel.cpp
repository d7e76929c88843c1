#include "ui/window/result_panel.h"

#include "ui/session/exporting.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text_table.h"

namespace pixelscope {
namespace {

class ResultPanel : public FiguresPanel {
    Q_DECLARE_TR_FUNCTIONS(pixelscope::ResultPanel)

public:
    explicit ResultPanel(Session& session) : FiguresPanel(session, tr("Result")) {
        QLabel* method = plainLabel("result/method");
        auto* table = new TextTable("result/figures", windowTitle(), TextTable::Fit::Compact);
        setContents(this, column({method, headingLabel(regionParameter().unsetTitle), table, Stretch()}), {6, 6, 6, 6});
        connect(&session.library, &Library::currentChanged, this, [this, method, table] {
            Table rows{QStringList(2)};
            const bool any = current() != nullptr && suits(*current());
            if (any) {
                std::ranges::copy(current()->derivation->result.figures->table(), std::back_inserter(rows));
                rows.front().resize(rows.back().size());
            }
            method->setText(any ? current()->derivation->description() : QString());
            table->setTable(rows);
        });
    }

    bool suits(const Document& document) const override {
        return document.derivation && document.derivation->result.figures;
    }

    void askAndExport() override {
        const Derivation& made = *current()->derivation;
        askAndExportRecord(session_, this, made.making.operation.name, made.making.operation, recordOf(*current()));
    }
};

} // namespace

FiguresPanel* resultPanel(Session& session) {
    return new ResultPanel(session);
}

} // namespace pixelscope
