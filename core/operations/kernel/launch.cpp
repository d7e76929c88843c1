#include "core/operations/kernel/launch.h"

#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <cstring>

namespace pixelscope {
namespace {

/// No usual work-group size divides its sides, so that a grid that is rounded up has work-items outside it.
Image simulatedCorner(const Image& image) {
    Canvas corner(image.layout().resized(std::min(66, image.width()), std::min(38, image.height())));
    for (int y = 0; y < corner.layout().height; ++y) {
        std::memcpy(corner.row<std::byte>(y), image.row<std::byte>(y), corner.layout().rowBytes());
    }
    return corner.image();
}

Message plainFinding(const QString& heading) {
    const bool local = heading.contains("local memory");
    if (heading.startsWith("Invalid read")) {
        return Tr::bilingual("It reads outside its memory.");
    }
    if (heading.startsWith("Invalid write")) {
        return Tr::bilingual("It writes outside its memory, or to an input.");
    }
    if (heading.contains("exceeds static array size")) {
        return Tr::bilingual("An index lies outside its array.");
    }
    if (heading.contains("data race")) {
        return local ? Tr::bilingual("A race: work-items share a place in local memory without a barrier between them.")
                     : Tr::bilingual("A race: one work-item writes to a place that another one uses.");
    }
    return heading.contains("divergence") ? Tr::bilingual("Not every work-item of a group reaches this barrier.")
                                          : Message(heading.section(" at ", 0, 0));
}

/// A finding is a heading, and indented lines that tell where it happened.
Messages findingsIn(const QString& log, const UserKernel& kernel) {
    static const QRegularExpression finding(QStringLiteral(R"(^(\S.*)\n((?:\t.*\n|\n)*))"),
                                            QRegularExpression::MultilineOption);
    static const QRegularExpression place(QStringLiteral(R"(At line (\d+))"));
    Messages findings;
    for (const QRegularExpressionMatch& match : finding.globalMatch(log)) {
        const QString details = match.captured(2);
        std::vector<int> lines;
        for (const QRegularExpressionMatch& line : place.globalMatch(details)) {
            lines.push_back(line.captured(1).toInt());
        }
        // The simulator's own remarks name no kernel.
        lines.resize(std::max<std::size_t>(lines.size(), details.contains("Kernel:") ? 1 : 0));
        for (const int line : lines) {
            if (const Message found = kernel.atLine(line, plainFinding(match.captured(1))); !findings.contains(found)) {
                findings << found;
            }
        }
    }
    return findings;
}

} // namespace

KernelRun::KernelRun(const Request& request)
    : kernel_(*request.arguments.get<KernelCode>("kernel")), values_(*request.arguments.get<NamedNumbers>("set")),
      timeout_(*request.arguments.get<double>("timeout") * 1000) {
    for (const std::optional<Picture>& input : request.inputs) {
        if (input && images_.size() < kernel_.mostImages()) {
            images_.push_back(*input);
            if (kernel_.form() == UserKernel::Form::Filter) {
                images_.back().alpha.reset();
            }
        }
    }
}

KernelLaunch KernelRun::launchWith(UserKernel::ValuesAs how) const {
    KernelLaunch launch{.title = kernel_.name(),
                        .entry = kernel_.entry(),
                        .source = kernel_.program(images_, values_, how),
                        .inputs = {},
                        .values = kernel_.valueBytes(values_, how),
                        .inRowGroups = kernel_.form() == UserKernel::Form::Pixel,
                        .timeout = timeout_};
    for (const Picture& picture : images_) {
        launch.inputs.push_back(picture.image);
        if (picture.alpha) {
            launch.inputs.push_back(*picture.alpha);
        }
    }
    return launch;
}

std::vector<Canvas> KernelRun::outputs(Device& device, KernelProcess& process, std::byte fill,
                                       const Progress& progress) const {
    std::vector<Canvas> made;
    made.push_back(device.output(images_.front().image.layout()).canvas);
    if (const std::optional<Image>& alpha = images_.front().alpha) {
        made.push_back(device.output(alpha->layout()).canvas);
    }
    Messages errors;
    for (const auto how : {UserKernel::ValuesAs::Arguments, UserKernel::ValuesAs::Constants}) {
        const KernelLaunch launch = launchWith(how);
        try {
            process.run(launch, made, fill, progress);
            return made;
        } catch (const BuildError& error) {
            // Either way has errors of its own beside the user's.
            const Messages found = kernel_.errorsIn(
                error.message().english(), process.isSimulator() ? UserKernel::linesAddedTo(launch.source) : 0);
            errors = errors.isEmpty() || found.size() < errors.size() ? found : errors;
        }
        if (values_.isEmpty()) {
            break;
        }
    }
    throw InputError(listed(errors, "\n"));
}

bool hasOclgrind() {
    // On Windows it takes the place only of a loader that a program is linked to.
    return !onWindows && !QStandardPaths::findExecutable("oclgrind").isEmpty();
}

Messages checkInOclgrind(Request request, const Progress& progress) {
    if (!hasOclgrind()) {
        throw InputError(Tr::bilingual("Oclgrind is not installed."));
    }
    request.arguments = kernelOperation().planFor(request.layouts(), request.arguments).arguments;
    for (std::optional<Picture>& input : request.inputs) {
        if (input) {
            input->image = simulatedCorner(input->image);
            input->alpha = input->alpha ? std::optional(simulatedCorner(*input->alpha)) : std::nullopt;
        }
    }
    const QTemporaryDir folder;
    if (!folder.isValid()) {
        throw InputError(aboutFile(temporaryFolder(), Message(folder.errorString())));
    }
    QFile log(folder.filePath("log"));
    const std::vector<Path> command{pathFromText(QStandardPaths::findExecutable("oclgrind")), "--data-races", "--log",
                                    pathFromText(log.fileName())};
    const std::vector<PlatformInfo> platforms =
        DriverProcess("Oclgrind", listingDeadline(), {}, command).listPlatforms({}, progress);
    if (platforms.empty() || platforms.front().devices.empty() || !platforms.front().devices.front().simulator) {
        throw DeviceError(Tr::bilingual("%1 is no longer there.").arg("Oclgrind"));
    }
    const KernelRun run(request);
    Messages fault;
    try {
        Device host;
        KernelProcess process(platforms.front().devices.front(), command);
        run.outputs(host, process, {}, progress);
    } catch (const KernelFault& error) {
        fault << error.message();
    }
    if (!log.open(QIODevice::ReadOnly)) {
        throw InputError(aboutFile(pathFromText(log.fileName()), Message(log.errorString())));
    }
    return findingsIn(QString::fromUtf8(log.readAll()), run.kernel()) + fault;
}

} // namespace pixelscope
