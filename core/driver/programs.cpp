#include "core/driver/programs.h"

#include "core/devices/driver_process.h"

#include <QCryptographicHash>
#include <QDateTime>

namespace pixelscope::opencl {
namespace {

constexpr qsizetype binariesKept = 500;

QByteArray digestOf(QByteArrayView bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha1);
}

void save(const QString& path, const cl::Program& program) {
    try {
        const std::vector<unsigned char> binary = program.getInfo<CL_PROGRAM_BINARIES>().at(0);
        saveInCache(path, digestOf(binary) + QByteArrayView(binary).toByteArray(), binariesKept);
    } catch (const cl::Error&) { // NOLINT(bugprone-empty-catch): the kernel works without a binary
    }
}

} // namespace

Programs::Programs(cl::Context context, cl::Device device, const DeviceInfo& info, bool reuse)
    : context_(std::move(context)), device_(std::move(device)),
      driver_(QStringList{info.id, info.version, info.driverVersion}.join(u'\n')), reuse_(reuse),
      folder_(cacheFolder("kernels")) {}

QString Programs::withExactDivision(const QString& options) const {
    const bool offered = (device_.getInfo<CL_DEVICE_SINGLE_FP_CONFIG>() & CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT) != 0;
    return offered ? options + " -cl-fp32-correctly-rounded-divide-sqrt" : options;
}

cl::Kernel Programs::uncached(const QString& name, const QString& source, const QString& options) const {
    const cl::Program program(context_, source.toStdString());
    program.build({device_}, qPrintable(withExactDivision(options)));
    return {program, qPrintable(name)};
}

cl::Kernel Programs::kernel(const QString& name, const QString& source, QString options) {
    options = withExactDivision(options);
    const QString path =
        folder_.filePath(digestOf(QStringList{driver_, options, source}.join(u'\0').toUtf8()).toHex() + ".bin");
    if (auto loaded = reuse_ ? load(path, name, options) : std::nullopt) {
        return *loaded;
    }
    const cl::Program program(context_, source.toStdString());
    program.build({device_}, qPrintable(options));
    save(path, program);
    return {program, qPrintable(name)};
}

std::size_t Programs::maxGroupSize(const cl::Kernel& kernel) const {
    return kernel.getWorkGroupInfo<CL_KERNEL_WORK_GROUP_SIZE>(device_);
}

std::array<std::size_t, 3> Programs::requiredGroupSize(const cl::Kernel& kernel) const {
    return kernel.getWorkGroupInfo<CL_KERNEL_COMPILE_WORK_GROUP_SIZE>(device_);
}

std::optional<cl::Kernel> Programs::load(const QString& path, const QString& name, const QString& options) const {
    // Drivers trust a binary, so it follows a digest of its own.
    QFile file(path);
    const QByteArray digest = file.open(QIODevice::ReadOnly) ? file.read(digestOf({}).size()) : QByteArray();
    const QByteArray binary = digest.isEmpty() ? QByteArray() : file.readAll();
    if (digest != digestOf(binary)) {
        return std::nullopt;
    }
    // Out of the way meanwhile, so that one which crashes the driver does so only once.
    const QString aside = path + ".loading";
    QFile::remove(aside);
    QDir().rename(path, aside);
    try {
        const cl::Program program(context_, {device_}, {{binary.begin(), binary.end()}});
        program.build({device_}, qPrintable(options));
        cl::Kernel kernel(program, qPrintable(name));
        file.setFileTime(QDateTime::currentDateTimeUtc(), QFile::FileModificationTime);
        QDir().rename(aside, path);
        return kernel;
    } catch (const cl::Error&) {
        QFile::remove(aside);
        return std::nullopt;
    }
}

} // namespace pixelscope::opencl
