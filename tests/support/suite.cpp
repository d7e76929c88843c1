#include "tests/support/suite.h"

#include "core/support/error.h"

#include <QFileInfo>
#include <QSettings>
#include <QTemporaryDir>

#include <map>

namespace pixelscope::test {
namespace {

auto& suites() {
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> all;
    return all;
}

bool skipped = false;

} // namespace

bool registerSuite(const char* file, std::function<std::unique_ptr<QObject>()> create) {
    return suites().emplace(QFileInfo(file).baseName().remove("_test"), std::move(create)).second;
}

QString inputErrorOf(const std::function<void()>& body) {
    try {
        body();
    } catch (const InputError& error) {
        return error.message().english();
    }
    return {};
}

void markSkipped() {
    skipped = true;
}

int runSuites(const QStringList& arguments) {
    // PoCL takes seconds to compile a kernel, so its cache outlives the temporary folder.
    if (!qEnvironmentVariableIsSet("POCL_CACHE_DIR")) {
        qputenv("POCL_CACHE_DIR", QFile::encodeName(QCoreApplication::applicationDirPath() + "/../pocl-cache"));
    }
    qputenv("QT_ASSUME_STDERR_HAS_CONSOLE", "1"); // or on Windows the results go to a debugger
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"}) {
        qputenv(variable, QFile::encodeName(home.filePath(variable)));
    }
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.filePath("XDG_CONFIG_HOME"));
    // Windows would keep them in its registry.
    QSettings::setDefaultFormat(onWindows ? QSettings::IniFormat : QSettings::NativeFormat);

    const QString wanted = arguments.value(1);
    if (!wanted.isEmpty() && !suites().contains(wanted)) {
        qCritical("There is no suite named %s", qPrintable(wanted));
        return 2;
    }
    bool failed = false;
    for (const auto& [name, create] : suites()) {
        if (wanted.isEmpty() || wanted == name) {
            try {
                failed |= QTest::qExec(create().get(), arguments.mid(0, 1) + arguments.mid(2)) != 0;
            } catch (const std::exception& error) {
                qCritical().noquote() << describe(error).english();
                failed = true;
            }
        }
    }
    constexpr int skippedStatus = 77;
    return failed ? 1 : skipped && !wanted.isEmpty() ? skippedStatus : 0;
}

} // namespace pixelscope::test
