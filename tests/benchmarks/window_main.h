#pragma once

#include "core/support/path_text.h"

#include <QApplication>

#include <iostream>

namespace pixelscope::benchmark {

/// All of `main` for a benchmark of the window, whose arguments are PHOTOGRAPH [DEVICE].
inline int runWindowBenchmark(int argc, char** argv, void (*measure)(const Path& photograph, const QString& device)) {
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("pixelscope-benchmark");
    QApplication::setStyle("Fusion");
    try {
        const QStringList arguments = QApplication::arguments();
        measure(pathFromText(arguments.value(1)), arguments.value(2, "gpu"));
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
}

} // namespace pixelscope::benchmark
