#pragma once

#include <QObject>
#include <QTest>

#include <functional>
#include <memory>

namespace pixelscope::test {

/// Adds a Qt Test class to this program. Use it through PIXELSCOPE_SUITE.
bool registerSuite(const char* file, std::function<std::unique_ptr<QObject>()> create);

/// Runs the suite that the first argument names, or all of them. Further arguments go to Qt Test.
/// Settings and caches go to a temporary folder.
int runSuites(const QStringList& arguments);

/// The message of the InputError that `body` throws, or an empty one.
QString inputErrorOf(const std::function<void()>& body);

/// Makes the program report "skipped" to CTest. Call it before QSKIP, where a whole suite cannot run.
void markSkipped();

} // namespace pixelscope::test

/// Skips a test that lacks an optional tool, or fails it where PIXELSCOPE_REQUIRE_TOOLS is set. `reason` is a literal.
#define PIXELSCOPE_NEEDS(present, reason)                                                                              \
    if (!(present)) {                                                                                                  \
        QVERIFY2(qEnvironmentVariableIsEmpty("PIXELSCOPE_REQUIRE_TOOLS"), reason);                                     \
        QSKIP("Skipped, because " reason);                                                                             \
    }

/// The suite is named after its file: histogram_test.cpp gives "histogram".
#define PIXELSCOPE_SUITE(Class)                                                                                        \
    const bool registered##Class = pixelscope::test::registerSuite(__FILE__, [] { return std::make_unique<Class>(); });
