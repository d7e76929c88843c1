#pragma once

#include "core/io/image_file.h"
#include "core/support/report.h"
#include "core/support/shell.h"
#include "tests/support/folder.h"
#include "tests/support/images.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace pixelscope::test {

/// scripts/check-windows runs the suites on a program that has no modules, and on names that Windows allows.
inline bool runsUnderWine() {
    return qEnvironmentVariableIsSet("PIXELSCOPE_TEST_PROGRAMS");
}

struct Reply {
    int status;
    QString out;
    QString err;

    QJsonDocument json() const { return QJsonDocument::fromJson(out.toUtf8()); }
    QJsonValue result(int index = 0) const { return json()["results"][index]; }
    /// Those fields of each result, as "1,2 3,4". A field that a result lacks is taken from its first channel.
    QString columns(const QString& names) const {
        QStringList rows;
        for (const auto& one : json()["results"].toArray()) {
            const QJsonObject fields = joined(one.toObject().value("channels")[0].toObject(), one.toObject());
            rows << csvLine(names.split(u','), fields).trimmed();
        }
        return rows.join(u' ');
    }
};

/// A temporary folder in which a shell runs the real program, or the one in the folder PIXELSCOPE_TEST_PROGRAMS.
class Workspace {
public:
    Path path(const Path& name) const { return folder_ / name; }
    void save(const Path& name, const Image& image) const { folder_.save({image}, name); }
    void save(const Path& name, const Picture& picture) const { folder_.save(picture, name); }
    /// Planes of one size, each flat at its value.
    void save(const Path& name, const Layout& layout, const Axes& axes, const std::vector<double>& values,
              const std::optional<PixelSize>& pixelSize = {}) const {
        std::vector<Picture> planes;
        planes.reserve(values.size());
        for (const double value : values) {
            planes.push_back({.image = flatImage(layout, value), .pixelSize = pixelSize});
        }
        std::filesystem::create_directories(path(name).parent_path());
        saveStack(stackOf(planes, axes), path(name));
    }
    void write(const Path& name, const QByteArray& content) const { folder_.write(content, name); }
    QByteArray read(const Path& name) const { return contentOf(path(name)); }
    std::vector<double> samples(const Path& name) const { return samplesOf(ImageFile(path(name)).read().image); }

    /// The first of each page.
    std::vector<double> firstSamples(const Path& name) const {
        const Stack stack = ImageFile(path(name)).stack();
        std::vector<double> values;
        for (int page = 1; page <= stack.axes.pageCount(); ++page) {
            values.push_back(stack.read(page, {}).picture.image.sample(0, 0, 0));
        }
        return values;
    }

    Reply shell(const QString& command) const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        const QString programs = environment.value("PIXELSCOPE_TEST_PROGRAMS", QCoreApplication::applicationDirPath());
        environment.insert("PATH", programs + QDir::listSeparator() + environment.value("PATH"));
        environment.insert("LC_ALL", "C.UTF-8");
        environment.remove("LANGUAGE");
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(displayText(folder_.path()));
#ifdef Q_OS_WIN
        process.setNativeArguments("/s /c \"" + command + u'"');
        process.start("cmd");
#else
        process.start("sh", {"-c", command});
#endif
        process.waitForFinished(-1);
        return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
    }
    Reply run(const QString& arguments) const { return shell("pixelscope-cli " + arguments); }

private:
    Folder folder_;
};

} // namespace pixelscope::test
