#include "core/io/codec.h"

#include "core/io/formats.h"

#include <QFileInfo>
#include <QLibrary>

namespace pixelscope::io {
namespace {

QString codecPath(const char* module) {
    return QCoreApplication::applicationDirPath() + u'/' + QStringLiteral(PIXELSCOPE_CODEC_FILE).arg(module);
}

} // namespace

bool hasCodec(const char* module) {
    return QFileInfo::exists(codecPath(module));
}

const Codec& loadCodec(const char* module, const QString& format) {
    QLibrary library(codecPath(module));
    library.setLoadHints(QLibrary::PreventUnloadHint);
    const auto entry = reinterpret_cast<decltype(&pixelscopeCodec)>(library.resolve("pixelscopeCodec"));
    if (entry == nullptr || qstrcmp(entry()->version, PIXELSCOPE_VERSION) != 0) {
        throw FileFault(Tr::bilingual("The module for %1 cannot be loaded (%2).")
                            .arg(format, entry == nullptr
                                             ? Message(library.errorString())
                                             : Tr::bilingual("it is of version %1").arg(entry()->version)));
    }
    return *entry();
}

void writeExr(const WriteJob& job, const OutputFile& file) {
    const Layout& layout = job.layout();
    const auto forEachBand = [&](int rows, const std::function<void(std::span<const float>)>& write) {
        std::vector<float> floats;
        job.forEachBand(rows, [&](int, std::span<std::byte> band) {
            withSampleType(layout.type, [&]<class T>(T) {
                const std::span samples(reinterpret_cast<const T*>(band.data()), band.size() / sizeof(T));
                floats.assign(samples.begin(), samples.end());
            });
            const auto bands = static_cast<std::size_t>(job.bands());
            for (std::size_t alpha = bands - 1; job.picture.alpha && alpha < floats.size(); alpha += bands) {
                floats[alpha] /= static_cast<float>(job.maxValue);
            }
            write(floats);
        });
    };
    loadCodec("exr", "OpenEXR")
        .write({layout.width, layout.height, layout.channels, job.picture.alpha.has_value(), forEachBand,
                [&](QByteArrayView bytes) { file.write(bytes); }, [&](std::uint64_t offset) { file.seek(offset); }});
}

} // namespace pixelscope::io
