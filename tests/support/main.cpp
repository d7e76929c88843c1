#include "core/doctor/probe.h"
#include "tests/support/suite.h"

int main(int argc, char** argv) {
    if (const auto status = pixelscope::runProbeIfAsked(argc, argv)) {
        return *status;
    }
    const QCoreApplication application(argc, argv);
    return pixelscope::test::runSuites(QCoreApplication::arguments());
}
