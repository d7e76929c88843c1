#include "core/report/command_line.h"

#include "core/image/region_text.h"

namespace pixelscope {

QString commandLineFor(const SubtractionRequest& request, const QString& deviceId) {
    const auto file = [](const Path& path) {
        return shellWord(displayText(path).startsWith(u'-') ? "." / path : path);
    };
    QStringList words{"pixelscope-cli", "subtract", file(request.fine)};
    if (request.coarse) {
        words << file(*request.coarse);
    }
    if (request.output) {
        words << "-o" << file(*request.output);
    }
    if (request.options.scale) {
        words << "--scale" << QString::number(*request.options.scale);
    }
    words << "--upsample" << nameOf(request.options.upsample) << "--mode" << nameOf(request.options.mode);
    if (const auto& region = request.metrics.region) {
        words << "--region" << regionText(*region);
    }
    if (request.page != 1) {
        words << "--page" << QString::number(request.page);
    }
    if (request.coarsePage != 1) {
        words << "--coarse-page" << QString::number(request.coarsePage);
    }
    if (request.metrics.ssim) {
        words << "--ssim";
    }
    return (words << "--device" << shellWord(pathFromText(deviceId))).join(u' ');
}

} // namespace pixelscope
