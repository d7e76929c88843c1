// The native engine's scopes against ffmpeg's filters, on the same cores.
#include "core/support/parallel.h"
#include "tests/benchmarks/jobs.h"

#include <QProcess>
#include <QTemporaryFile>

#include <cstdio>

namespace pixelscope::benchmark {
namespace {

/// By ffmpeg's own clock, for the faster of two frames that are in memory and in the planar form that the filter takes.
Milliseconds filterTime(const QString& rawFile, const QString& format, const QString& filter) {
    QProcess ffmpeg;
    ffmpeg.start("ffmpeg", QStringLiteral("-nostdin -filter_threads %1 -f rawvideo -pix_fmt rgb24 -s %2x%3 -i")
                                   .arg(workerCount())
                                   .arg(fullWidth)
                                   .arg(fullHeight)
                                   .split(u' ')
                               << rawFile << "-vf"
                               << "format=" + format + ",loop=1:1,bench=start," + filter + ",bench=stop" << "-f"
                               << "null" << "-");
    ffmpeg.waitForFinished(-1);
    const QString log = ffmpeg.readAllStandardError();
    const QRegularExpressionMatch least = QRegularExpression(R"((?s).* min:([\d.]+))").match(log);
    if (!least.hasMatch()) {
        throw std::runtime_error("ffmpeg is missing, or has failed\n" + log.toStdString());
    }
    return Milliseconds(1000 * least.captured(1).toDouble());
}

void compareAll(const Contest& contest, const Inputs& inputs) {
    Device native;
    Device reference(referenceDevice());
    std::printf("# %d threads\n", workerCount());
    for (const NamedImage& input : inputs.eightBit()) {
        QTemporaryFile raw;
        const auto compare = [&](ScopeKind kind, const QString& name, const QString& format, const QString& options) {
            const Timed theirs = [&] {
                if (!raw.isOpen() && raw.open()) {
                    raw.write(QByteArrayView(input.image.bytes()).data(), std::ssize(input.image.bytes()));
                    raw.flush();
                }
                return filterTime(raw.fileName(), format, name + options);
            };
            ScopeJob job(native, input.image, kind);
            contest.compare(name + ", " + input.name, {"native", job.total()}, {"ffmpeg", theirs}, 2,
                            [&] { return job.agreesWith(reference); });
        };
        compare(ScopeKind::Waveform, "waveform", "gbrp", "=components=7:display=overlay");
        compare(ScopeKind::Vectorscope, "vectorscope", "yuv444p", "");
    }
}

} // namespace
} // namespace pixelscope::benchmark

int main(int argc, char** argv) {
    return pixelscope::benchmark::runBenchmark(argc, argv, pixelscope::benchmark::compareAll);
}
