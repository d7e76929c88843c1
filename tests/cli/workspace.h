#pragma once

#include "core/io/image_file.h"
#include "tests/support/folder.h"
#include "tests/support/images.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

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
    Path path(const Path& name) const { return folder_ / name; }
    void save(const Path& name, const Image& image) const { folder_.save({image}, name); }
    void save(const Path& name, const Picture& picture) const { folder_.save(picture, name); }
    void write(const Path& name, const QByteArray& content) const { folder_.write(content, name); }
    QByteArray read(const Path& name) const { return contentOf(path(name)); }
    std::vector<double> samples(const Path& name) const { return samplesOf(ImageFile(path(name)).read().image); }

    Reply shell(const QString& command) const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("PATH", QCoreApplication::applicationDirPath() + u':' + environment.value("PATH"));
        environment.insert("LC_ALL", "C.UTF-8");
        environment.remove("LANGUAGE");
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(displayText(folder_.path()));
        process.start("sh", {"-c", command});
        process.waitForFinished(-1);
        return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
    }
    Reply run(const QString& arguments) const { return shell("pixelscope-cli " + arguments); }

private:
    Folder folder_;
};

} // namespace pixelscope::test
