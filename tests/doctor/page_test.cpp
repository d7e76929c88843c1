#include "tests/doctor/machine.h"
#include "ui/doctor/doctor_page.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QSignalSpy>

namespace pixelscope::test {
namespace {

QStringList linksOn(const DoctorPage& page) {
    QStringList links;
    for (const QWidget* link : page.findChildren<QWidget*>("doctor/link")) {
        links << link->accessibleName();
    }
    return links;
}

void clickOn(const DoctorPage& page, const QString& button) {
    QTest::keyClick(page.findChild<QPushButton*>("doctor/" + button), Qt::Key_Space);
}

bool checkAgain(DoctorPage& page) {
    QSignalSpy checked(&page, &DoctorPage::checked);
    clickOn(page, "check");
    return checked.isEmpty() && checked.wait(120'000);
}

} // namespace

class DoctorPageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void leadsFromTheBrokenLinkToAWorkingDevice() {
        const Machine machine;
        machine.write(machine.vendors() / "a.icd", QByteArray(machine.copyMock("a.so", "markup").c_str()) + "\r\n");
        DoctorPage page;
        page.show();
        QVERIFY(checkAgain(page));
        QCOMPARE(linksOn(page).mid(0, 3),
                 QStringList({"Loader: OK", "Registrations: Broken", "Driver libraries: Not reached"}));
        clickOn(page, "copy-report");
        QVERIFY(QApplication::clipboard()->text().contains("[icd-malformed]"));

        clickOn(page, "copy-command");
        QCOMPARE(machine.shell(QApplication::clipboard()->text()).status, 0);
        QVERIFY(checkAgain(page));
        QCOMPARE(linksOn(page).last(), "Self-test: OK");
        QVERIFY(page.findChildren<QLabel*>("doctor/names").last()->text().startsWith("<b>bold</b>"));
        for (const QLabel* label : page.findChildren<QLabel*>()) {
            QCOMPARE(label->textFormat(), Qt::PlainText);
        }
    }

    void longTextFitsAndTheKeyboardReachesEverything() {
        doctor::Diagnosis diagnosis = doctor::withoutOpenCl(Message(QString(300, u'Ж')));
        const QString text(400, u'w');
        diagnosis.chain.front().names = {text};
        diagnosis.findings.assign(3, {"a", doctor::Severity::Error, {}, text, Message(text), text, {text, text}});
        DoctorPage page;
        page.resize(1340, 640);
        page.show();
        page.present(diagnosis);
        QVERIFY(QTest::qWaitForWindowActive(&page));
        QCOMPARE(page.size(), QSize(1340, 640));
        const auto* details = page.findChild<QScrollArea*>();
        QCOMPARE(details->widget()->width(), details->viewport()->width());

        page.setFocus();
        QStringList visited;
        for (int press = 0; press < 14; ++press) {
            visited << QApplication::focusWidget()->objectName().remove("doctor/");
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
        }
        QCOMPARE(visited.join(u' '), "check copy-report link link link link link link finding copy-command finding "
                                     "copy-command finding copy-command");
    }

    void closesWhileADriverHangs() {
        Machine machine;
        machine.setVariable("PIXELSCOPE_DRIVER_TIMEOUT", "3600");
        machine.addDriver("a", "hang-on-listing");
        machine.forgetLog("a");
        DoctorPage page;
        page.check();
        QVERIFY(QTest::qWaitFor([&] { return !machine.logOf("a", "hang-on-listing").isEmpty(); }, 60'000));
    }
};

PIXELSCOPE_SUITE(DoctorPageTest)

} // namespace pixelscope::test

#include "page_test.moc"
