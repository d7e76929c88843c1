#include "tests/support/suite.h"

#include <QApplication>

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "qt.qpa.*=false");
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("pixelscope");
    QApplication::setStyle("Fusion");
    QLocale::setDefault(QLocale::c());
    return pixelscope::test::runSuites(QApplication::arguments());
}
