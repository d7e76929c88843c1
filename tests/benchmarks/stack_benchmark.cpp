// Times saving, opening and stepping through stacks of 16-bit planes, beside tifffile. Needs 1 GB under $TMPDIR, on a
// file system with sparse files, and Debian's python3-tifffile.

#include "core/io/image_file.h"
#include "core/io/save.h"

#include <QProcess>
#include <QTemporaryDir>

#include <cstdio>

namespace {

using namespace pixelscope;

constexpr int savedPages = 120;

/// Runs `setUp`, and then times `work`. Both are Python, and know the file as `path`.
double tifffileTakes(const Path& path, const QString& work, const QString& setUp = {}) {
    const QString program = "import os, sys, time, numpy, tifffile\npath = sys.argv[1]\n" + setUp +
                            "\nstart = time.perf_counter()\n" + work + "\nprint(1000 * (time.perf_counter() - start))";
    QProcess python;
    python.start("/usr/bin/python3", {"-c", program, losslessText(path)});
    if (!python.waitForFinished(-1) || python.exitCode() != 0) {
        throw std::runtime_error("tifffile failed: " + python.readAllStandardError().toStdString());
    }
    return python.readAll().trimmed().toDouble();
}

double takes(const std::function<void()>& work) {
    const Stopwatch watch;
    work();
    return watch.elapsed().count();
}

void report(const QString& task, double ours, double theirs) {
    std::printf("%-52s %9.1f ms %9.1f ms\n", qPrintable(task), ours, theirs);
}

void saveAndStep(const Path& path) {
    Canvas plane({2048, 2048, 1, SampleType::U16});
    std::ranges::fill(plane.bytes(), std::byte{7});
    const double theirSaving = tifffileTakes(
        path,
        QStringLiteral("tifffile.imwrite(path, iter([plane] * %1), shape=(%1, 2048, 2048), dtype='u2', imagej=True)\n"
                       "os.fsync(os.open(path, os.O_RDONLY))")
            .arg(savedPages),
        "plane = numpy.full((2048, 2048), 7, 'u2')");
    std::filesystem::remove(path);
    const Stack same = stackOf(std::vector(savedPages, Picture{plane.image()}), {{.z = savedPages}});
    report("save 1 GB, until it is on the disk", takes([&] { saveStack(same, path); }), theirSaving);

    const Stack stack = ImageFile(path).stack();
    const double stepping = takes([&] {
        for (int page = 1; page <= savedPages; ++page) {
            stack.read(page, {});
        }
    });
    report("read a plane of 2048 x 2048", stepping / savedPages,
           tifffileTakes(path, "for page in tiff.pages: page.asarray()", "tiff = tifffile.TiffFile(path)") /
               savedPages);
    std::filesystem::remove(path);
}

void openSparse(const Path& path, const QString& kind, int side) {
    const int slices = 2560 / 4 * (2048 / side) * (2048 / side);
    tifffileTakes(path,
                  QStringLiteral("tifffile.imwrite(path, shape=(%1, 4, %2, %2), dtype='u2', photometric='minisblack', "
                                 "metadata={'axes': 'ZCYX'}, %3=True)")
                      .arg(slices)
                      .arg(side)
                      .arg(kind));
    report(QStringLiteral("open 20 GB, %1 planes, %2").arg(4 * slices).arg(kind),
           takes([&] { ImageFile(path).stack(); }), tifffileTakes(path, "tifffile.TiffFile(path).series"));
    std::filesystem::remove(path);
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QTemporaryDir folder;
    const Path path = pathFromText(folder.filePath("stack.tif"));
    try {
        std::printf("%-52s %12s %12s\n", "", "Pixelscope", "tifffile");
        saveAndStep(path);
        openSparse(path, "imagej", 2048);
        openSparse(path, "ome", 2048);
        openSparse(path, "ome", 256);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
    return 0;
}
