#include "core/support/message.h"
#include "tests/window/bench.h"
#include "ui/widgets/parameter_form.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QMenuBar>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QStyleOptionComboBox>
#include <QTableWidget>

namespace pixelscope::test {

class LanguageTest : public QObject {
    Q_OBJECT

    static bool isRussian(const QString& text) { return text.contains(QRegularExpression(R"(\p{Cyrillic})")); }

    /// Exports through `ask` in both formats, of which each must hold the phrase and no Russian.
    static void checkExports(Bench& bench, const std::function<void()>& ask, const QString& phrase) {
        static int exports = 0;
        for (const char* extension : {".json", ".csv"}) {
            const QString name = QString::number(++exports) + extension;
            ask();
            bench.answerDialog(name);
            const QString text = bench.contents(name);
            QVERIFY2(text.contains(phrase) && !isRussian(text), qPrintable(text.left(2000)));
        }
    }

private Q_SLOTS:
    void aMessageHasBothLanguages() {
        const Language russian("ru");
        const Message pages = Tr::bilingual("There is no page %1: the file has %n page(s).", nullptr, 2).arg(7);
        QCOMPARE(pages.english(), "There is no page 7: the file has 2 pages.");
        QVERIFY(isRussian(pages.translated()) && pages.translated().contains("7"));

        const Message nested = Tr::bilingual("Cannot read “%1”. %2").arg("100%2.png", pages);
        QCOMPARE(nested.english(), "Cannot read “100%2.png”. " + pages.english());
        QVERIFY(nested.translated().contains("100%2.png") && nested.translated().endsWith(pages.translated()));
    }

    void textsFitASmallScreen_data() {
        QTest::addColumn<QString>("code");
        // Not Japanese, whose font the set-up does not install.
        for (const char* code : {"en", "pt_BR", "ru", "sl"}) {
            QTest::newRow(code) << code;
        }
    }

    void textsFitASmallScreen() {
        const auto restore = qScopeGuard([usual = QApplication::font()] { QApplication::setFont(usual); });
        QFont font("DejaVu Sans");
        font.setPixelSize(13);
        QApplication::setFont(font);
        QTest::failOnWarning(QRegularExpression("^QFont"));
        QFETCH(QString, code);
        const Language language(code);
        Bench bench;
        bench.open("a.png", {rampImage(8, 8)});
        QCOMPARE_LE(bench.window().minimumSizeHint().width(), 1366);

        QStringList clipped;
        for (const Qt::Key page : {Qt::Key_F2, Qt::Key_F3, Qt::Key_F4}) {
            bench.press(page);
            for (const QComboBox* box : bench.window().findChildren<QComboBox*>()) {
                QStyleOptionComboBox option;
                option.initFrom(box);
                const int room = box->style()
                                     ->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, box)
                                     .width();
                for (int index = 0; box->isVisible() && index < box->count(); ++index) {
                    if (box->fontMetrics().horizontalAdvance(box->itemText(index)) > room) {
                        clipped << box->itemText(index);
                    }
                }
            }
        }
        QVERIFY2(clipped.isEmpty(), qPrintable(clipped.join(" | ")));
    }

    void onlyMenusShowJapaneseMnemonics() {
        const Language japanese("ja");
        Bench bench;
        const QRegularExpression mnemonic(R"(\(&?[A-Z]\)…?$)");
        QVERIFY(bench.window().menuBar()->actions().front()->text().contains(mnemonic));
        for (const QAbstractButton* button : bench.window().findChildren<QAbstractButton*>()) {
            QVERIFY2(!button->text().contains(mnemonic), qPrintable(button->text()));
        }
        bench.press(Qt::Key_F1);
        for (const QTableWidgetItem* item : bench.find<QTableWidget>("shortcuts")->findItems({}, Qt::MatchContains)) {
            QVERIFY2(!item->text().contains(mnemonic), qPrintable(item->text()));
        }
    }

    void exportedFiguresStayEnglish() {
        const Language russian("ru");
        Bench bench;
        const auto askToExport = [&] { bench.press(Qt::CTRL | Qt::Key_E); };
        bench.drop({bench.write("a.png", {flatImage({4, 4, 3}, 9)}), bench.write("b.png", {flatImage({2, 2}, 7)})});
        bench.click("subtraction/run");
        QVERIFY(isRussian(bench.text("banner/text")));
        checkExports(bench, askToExport, "The grey image was repeated");

        bench.window().files().openSample();
        bench.settle();
        QVERIFY(isRussian(bench.window().windowTitle()));
        checkExports(bench, askToExport, "Sample scene");
    }

    void anExportedBatchStaysEnglish() {
        const Language russian("ru");
        Bench bench;
        bench.write("frames/a.png", {flatImage({4, 4}, 1)});
        saveBytes("words", bench.path("frames/b.png"));
        bench.press(Qt::Key_F3);
        bench.type("batch/fine", displayText(bench.path("frames")));
        for (const Operation& operation : operations()) {
            bench.choose("batch/operation", operation.title);
            for (const Input& input : std::span(operation.inputs).subspan(1)) {
                bench.type(controlKey("batch", operation, input.name), displayText(bench.path("frames/a.png")));
            }
            if (operation.making) {
                bench.type(controlKey("batch", operation, "output"), displayText(bench.path(operation.name)));
            }
            bench.click("batch/run");
            const int remarks = bench.find<QTableWidget>("batch/table")->columnCount() - 1;
            QVERIFY(isRussian(bench.cell("batch/table", "b.png", remarks)));
            checkExports(bench, [&] { bench.click("batch/save"); }, "It is not an image in a known format.");
        }
    }

    void anExportedComparisonStaysEnglish() {
        const Language russian("ru");
        const auto discover = [](const Progress&) {
            DeviceList list = builtInDevices();
            list.devices.front().problem = Tr::bilingual("It gives wrong results.");
            return list;
        };
        Bench bench(discover);
        bench.open("a.png", {rampImage(8, 8)});
        bench.press(Qt::Key_F4);
        bench.click("compare/run");
        const auto* table = bench.find<QTableWidget>("compare/table");
        QVERIFY(isRussian(table->item(1, table->columnCount() - 1)->text()));
        checkExports(bench, [&] { bench.click("compare/save"); }, "native cannot be used: It gives wrong results.");
    }
};

PIXELSCOPE_SUITE(LanguageTest)

} // namespace pixelscope::test

#include "language_test.moc"
