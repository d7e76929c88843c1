#include "core/opencl/context.h"

#include "core/opencl/discovery.h"

#include <QFile>

namespace pixelscope::opencl {
namespace {

std::string programText(const QStringList& files) {
    QByteArray text;
    for (const QString& name : QStringList{"parameters.h"} + files) {
        QFile file(":/kernels/" + name);
        if (!file.open(QIODevice::ReadOnly)) {
            throw std::logic_error("no embedded kernel file " + name.toStdString());
        }
        // So that a build log points into the right file.
        text += "#line 1 \"" + name.toUtf8() + "\"\n" + file.readAll();
    }
    return text.toStdString();
}

} // namespace

const cl::Buffer& ReusedBuffer::atLeast(const cl::Context& context, std::size_t bytes) {
    bytes = std::max(bytes, sizeof(cl_uint));
    if (bytes > bytes_) {
        *this = {};
        buffer_ = cl::Buffer(context, CL_MEM_READ_WRITE, bytes);
        bytes_ = bytes;
    }
    return buffer_;
}

Context::Context(const DeviceInfo& device)
    : info_(device), device_(findDevice(device)), context_(device_),
      queue_(context_, device_, CL_QUEUE_PROFILING_ENABLE) {}

Kernel& Context::kernel(const KernelSource& source) {
    // Without warnings: some drivers print them on the program's stderr.
    QString options = QStringLiteral("-w -cl-std=CL1.2");
    for (const QString& define : source.defines) {
        options += " -D" + define;
    }
    const QString key = source.name + source.files.join(u' ') + options;
    if (const auto built = kernels_.find(key); built != kernels_.end()) {
        return built->second;
    }
    if ((device_.getInfo<CL_DEVICE_SINGLE_FP_CONFIG>() & CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT) != 0) {
        options += " -cl-fp32-correctly-rounded-divide-sqrt";
    }
    const cl::Program program(context_, programText(source.files));
    program.build({device_}, qPrintable(options));
    const cl::Kernel handle(program, source.name);
    const std::size_t limit = handle.getWorkGroupInfo<CL_KERNEL_WORK_GROUP_SIZE>(device_);
    return kernels_[key] = {handle, std::min<std::size_t>(limit, info_.maxWorkItems[0])};
}

const cl::Buffer& Context::zeroedCounts(ReusedBuffer& target, std::size_t count) const {
    const cl::Buffer& buffer = target.atLeast(context_, count * sizeof(cl_uint));
    queue_.enqueueFillBuffer(buffer, cl_uint{0}, 0, count * sizeof(cl_uint));
    return buffer;
}

void Context::execute(const Kernel& kernel, const Grid& grid, const Run& run) const {
    cl::Event done;
    queue_.enqueueNDRangeKernel(kernel.handle, cl::NullRange, grid.items(), grid.groupSize, nullptr, &done);
    done.wait();
    if (run.times != nullptr) {
        run.times->kernel += std::chrono::nanoseconds(done.getProfilingInfo<CL_PROFILING_COMMAND_END>() -
                                                      done.getProfilingInfo<CL_PROFILING_COMMAND_START>());
    }
}

} // namespace pixelscope::opencl
