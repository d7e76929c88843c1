#include "ui/window/manual.h"

#include "core/support/message.h"
#include "ui/widgets/controls.h"

#include <QDialog>
#include <QFile>
#include <QListWidget>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace pixelscope {
namespace {

/// Markdown gives headings no anchors, so the one that a link means is found by its words.
void scrollToHeading(QTextBrowser* browser, const QString& fragment) {
    static const QRegularExpression punctuation(QStringLiteral(R"([^\w -])"));
    for (QTextBlock block = browser->document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 &&
            block.text().toLower().remove(punctuation).replace(u' ', u'-') == fragment) {
            // Coming from below leaves it at the top.
            browser->moveCursor(QTextCursor::End);
            browser->setTextCursor(QTextCursor(block));
            return;
        }
    }
}

/// Qt's own Markdown has no room around headings and in tables, and lets pictures run off the page.
void spaceOut(QTextDocument* document, int width) {
    for (QTextFrame* frame : document->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorderBrush(Qt::gray);
            format.setCellPadding(4);
            format.setBottomMargin(8);
            table->setFormat(format);
        }
    }
    for (QTextBlock block = document->begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        if (QTextBlockFormat format = block.blockFormat(); format.headingLevel() > 1) {
            format.setTopMargin(16);
            cursor.setBlockFormat(format);
        }
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        if (QTextImageFormat picture = cursor.charFormat().toImageFormat(); picture.isValid()) {
            picture.setWidth(width);
            cursor.setCharFormat(picture);
        }
    }
}

/// The title and the address of each page, as the README's table lists them.
void listPages(QListWidget* list) {
    static const QRegularExpression entry(QStringLiteral(R"(^\| \[(.+?)\]\((docs/.+?)\))"),
                                          QRegularExpression::MultilineOption);
    list->addItem("Pixelscope");
    list->item(0)->setData(Qt::UserRole, QUrl("qrc:/manual/README.md"));
    QFile readme(":/manual/README.md");
    const QString text = readme.open(QIODevice::ReadOnly) ? readme.readAll() : QByteArray();
    for (const QRegularExpressionMatch& match : entry.globalMatch(text)) {
        (new QListWidgetItem(match.captured(1), list))->setData(Qt::UserRole, QUrl("qrc:/manual/" + match.captured(2)));
    }
}

} // namespace

void showManual(QWidget* parent) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Manual"));
    auto* pages = new QListWidget;
    pages->setAccessibleName(Tr::tr("Pages"));
    pages->setSpacing(2);
    listPages(pages);
    pages->setFixedWidth(pages->sizeHintForColumn(0) + 24);
    auto* browser = new QTextBrowser;
    browser->setObjectName("manual");
    browser->setAccessibleName(dialog->windowTitle());
    browser->setOpenExternalLinks(true);
    browser->document()->setDocumentMargin(16);

    QObject::connect(pages, &QListWidget::currentItemChanged, browser,
                     [browser](const QListWidgetItem* item) { browser->setSource(item->data(Qt::UserRole).toUrl()); });
    QObject::connect(browser, &QTextBrowser::sourceChanged, pages, [=](const QUrl& source) {
        const QSignalBlocker notTheUser(pages);
        for (int row = 0; row < pages->count(); ++row) {
            if (pages->item(row)->data(Qt::UserRole).toUrl().fileName() == source.fileName()) {
                pages->setCurrentRow(row);
            }
        }
        spaceOut(browser->document(), browser->viewport()->width() - 60);
        scrollToHeading(browser, source.fragment());
    });
    dialog->setLayout(row({pages, browser}));
    dialog->resize(QSize(1000, 720).boundedTo(parent->size()));
    dialog->show();
    pages->setCurrentRow(1);
}

} // namespace pixelscope
