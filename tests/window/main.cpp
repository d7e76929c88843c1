#include "core/doctor/probe.h"
#include "tests/support/suite.h"

#include <QApplication>

int main(int argc, char** argv) {
    if (const std::optional<int> status = pixelscope::runProbeIfAsked(argc, argv)) {
        return *status;
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "qt.qpa.*=false");
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("pixelscope");
    QApplication::setStyle("Fusion");
    QLocale::setDefault(QLocale::c());
    return pixelscope::test::runSuites(QApplication::arguments());
}
