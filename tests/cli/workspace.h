#pragma once

#include "core/io/image_file.h"
#include "core/io/save.h"
#include "tests/support/images.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace pixelscope::test {

struct Reply {
    int status;
    QString out;
    QString err;

    QJsonDocument json() const { return QJsonDocument::fromJson(out.toUtf8()); }
    QJsonValue result(int index = 0) const { return json()["results"][index]; }
};

/// A temporary folder in which a shell runs the real program.
class Workspace {
public:
    // QTemporaryDir cannot remove a file whose name is not UTF-8.
    ~Workspace() {
        std::error_code ignored;
        std::filesystem::remove_all(path({}), ignored);
    }

    Path path(const Path& name) const { return pathFromText(folder_.path()) / name; }

    void save(const Path& name, const Image& image) const {
        std::filesystem::create_directories(path(name).parent_path());
        savePicture({image}, path(name));
    }
    std::vector<double> samples(const Path& name) const { return samplesOf(ImageFile(path(name)).read().image); }

    Reply shell(const QString& command) const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("PATH", QCoreApplication::applicationDirPath() + u':' + environment.value("PATH"));
        environment.insert("LC_ALL", "C.UTF-8");
        environment.remove("LANGUAGE");
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(folder_.path());
        process.start("sh", {"-c", command});
        process.waitForFinished(-1);
        return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
    }
    Reply run(const QString& arguments) const { return shell("pixelscope-cli " + arguments); }

private:
    QTemporaryDir folder_;
};

} // namespace pixelscope::test
