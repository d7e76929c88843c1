#include "ui/window/start_page.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace pixelscope {
namespace {

constexpr int startWidth = 560;

class RecentFiles : public QTreeWidget {
public:
    explicit RecentFiles(Files& files) {
        setObjectName("recent");
        setAccessibleName(Tr::tr("Recent files"));
        setHeaderLabels({accessibleName(), Tr::tr("Folder")});
        setRootIsDecorated(false);
        setTextElideMode(Qt::ElideMiddle);
        setMinimumHeight(3 * fontMetrics().height());
        setColumnWidth(0, startWidth * 2 / 5);
        viewport()->setCursor(Qt::PointingHandCursor);
        const auto open = [this, &files](const QModelIndex& index) {
            files.open({paths_.at(static_cast<std::size_t>(index.row()))});
        };
        connect(this, &QTreeWidget::clicked, this, open);
        addAction(makeAction(this, {}, {}, {Qt::Key_Return, Qt::Key_Enter}, [this, open] {
            if (currentIndex().isValid()) {
                open(currentIndex());
            }
        }));
        actions().back()->setShortcutContext(Qt::WidgetShortcut);
    }

    void refresh() {
        clear();
        paths_ = recentFiles();
        for (const Path& path : paths_) {
            auto* item = new QTreeWidgetItem(this, {displayText(path.filename()), displayText(path.parent_path())});
            item->setSizeHint(0, {0, fontMetrics().height() + 6});
        }
        setMaximumHeight(header()->sizeHint().height() + topLevelItemCount() * sizeHintForRow(0) + 2 * frameWidth());
        setVisible(!paths_.empty());
    }

protected:
    /// Its first click has opened the file already.
    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override {}

private:
    std::vector<Path> paths_;
};

class StartPage : public QWidget {
public:
    StartPage(const FileActions& actions, Files& files, QAction* reopenWorkspace) : recent_(new RecentFiles(files)) {
        auto* logo = new QLabel;
        logo->setPixmap(QIcon(":/pixelscope.svg").pixmap(64));
        QLabel* title = headingLabel("Pixelscope");
        title->setFont(scaledFont(title->font(), 1.6));
        QBoxLayout* heading = row(
            {logo, column({Stretch(), title,
                           textLabel("welcome", Tr::tr("Drop images or a folder here to measure them.")), Stretch()})});
        heading->setSpacing(16);
        heading->setStretch(1, 1);

        QPushButton* reopen = pushButton(reopenWorkspace);
        reopen->setToolTip(plainToolTip(reopenWorkspace->data().toStringList().mid(0, 12).join(u'\n')));
        QBoxLayout* buttons = row({pushButton(actions.open), reopen, pushButton(actions.sample), Stretch()});
        QWidget* middle = holding(column({heading, buttons, recent_}));
        reopen->setVisible(reopen->isEnabled());
        middle->layout()->setSpacing(16);
        middle->setMinimumWidth(std::max(startWidth, middle->minimumSizeHint().width()));
        middle->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Maximum);
        setContents(this, row({Stretch(), middle, Stretch()}));
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { recent_->refresh(); }

private:
    RecentFiles* recent_;
};

} // namespace

QWidget* startPage(const FileActions& actions, Files& files, QAction* reopenWorkspace) {
    return new StartPage(actions, files, reopenWorkspace);
}

} // namespace pixelscope
