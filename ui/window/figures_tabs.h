#pragma once

#include "ui/session/figures_panel.h"

class QTabWidget;

namespace pixelscope {

/// The region's field over a tab for each operation's figures.
class FiguresTabs : public QWidget {
    Q_OBJECT

public:
    explicit FiguresTabs(Session& session);

    /// Exports the chart or the figures that are showing.
    QAction* exportAction() const { return export_; }
    QList<QAction*> menuActions() const;

Q_SIGNALS:
    void pixelWanted(pixelscope::Point pixel);

private:
    FiguresPanel* shownPanel() const;
    /// The most specific one, which is the last.
    void showPanelFor(const Document& document);

    std::vector<FiguresPanel*> panels_;
    QTabWidget* tabs_;
    QAction* export_;
};

} // namespace pixelscope
