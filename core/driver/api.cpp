#include "core/driver/api.h"

namespace pixelscope::opencl {

namespace {

QString errorName(cl_int code) {
#define PIXELSCOPE_NAME(error)                                                                                         \
    case error:                                                                                                        \
        return QStringLiteral(#error)

    switch (code) {
        PIXELSCOPE_NAME(CL_DEVICE_NOT_FOUND);
        PIXELSCOPE_NAME(CL_DEVICE_NOT_AVAILABLE);
        PIXELSCOPE_NAME(CL_COMPILER_NOT_AVAILABLE);
        PIXELSCOPE_NAME(CL_MEM_OBJECT_ALLOCATION_FAILURE);
        PIXELSCOPE_NAME(CL_OUT_OF_RESOURCES);
        PIXELSCOPE_NAME(CL_OUT_OF_HOST_MEMORY);
        PIXELSCOPE_NAME(CL_PROFILING_INFO_NOT_AVAILABLE);
        PIXELSCOPE_NAME(CL_MEM_COPY_OVERLAP);
        PIXELSCOPE_NAME(CL_IMAGE_FORMAT_MISMATCH);
        PIXELSCOPE_NAME(CL_IMAGE_FORMAT_NOT_SUPPORTED);
        PIXELSCOPE_NAME(CL_BUILD_PROGRAM_FAILURE);
        PIXELSCOPE_NAME(CL_MAP_FAILURE);
        PIXELSCOPE_NAME(CL_MISALIGNED_SUB_BUFFER_OFFSET);
        PIXELSCOPE_NAME(CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST);
        PIXELSCOPE_NAME(CL_COMPILE_PROGRAM_FAILURE);
        PIXELSCOPE_NAME(CL_LINKER_NOT_AVAILABLE);
        PIXELSCOPE_NAME(CL_LINK_PROGRAM_FAILURE);
        PIXELSCOPE_NAME(CL_DEVICE_PARTITION_FAILED);
        PIXELSCOPE_NAME(CL_KERNEL_ARG_INFO_NOT_AVAILABLE);
        PIXELSCOPE_NAME(CL_INVALID_VALUE);
        PIXELSCOPE_NAME(CL_INVALID_DEVICE_TYPE);
        PIXELSCOPE_NAME(CL_INVALID_PLATFORM);
        PIXELSCOPE_NAME(CL_INVALID_DEVICE);
        PIXELSCOPE_NAME(CL_INVALID_CONTEXT);
        PIXELSCOPE_NAME(CL_INVALID_QUEUE_PROPERTIES);
        PIXELSCOPE_NAME(CL_INVALID_COMMAND_QUEUE);
        PIXELSCOPE_NAME(CL_INVALID_HOST_PTR);
        PIXELSCOPE_NAME(CL_INVALID_MEM_OBJECT);
        PIXELSCOPE_NAME(CL_INVALID_IMAGE_FORMAT_DESCRIPTOR);
        PIXELSCOPE_NAME(CL_INVALID_IMAGE_SIZE);
        PIXELSCOPE_NAME(CL_INVALID_SAMPLER);
        PIXELSCOPE_NAME(CL_INVALID_BINARY);
        PIXELSCOPE_NAME(CL_INVALID_BUILD_OPTIONS);
        PIXELSCOPE_NAME(CL_INVALID_PROGRAM);
        PIXELSCOPE_NAME(CL_INVALID_PROGRAM_EXECUTABLE);
        PIXELSCOPE_NAME(CL_INVALID_KERNEL_NAME);
        PIXELSCOPE_NAME(CL_INVALID_KERNEL_DEFINITION);
        PIXELSCOPE_NAME(CL_INVALID_KERNEL);
        PIXELSCOPE_NAME(CL_INVALID_ARG_INDEX);
        PIXELSCOPE_NAME(CL_INVALID_ARG_VALUE);
        PIXELSCOPE_NAME(CL_INVALID_ARG_SIZE);
        PIXELSCOPE_NAME(CL_INVALID_KERNEL_ARGS);
        PIXELSCOPE_NAME(CL_INVALID_WORK_DIMENSION);
        PIXELSCOPE_NAME(CL_INVALID_WORK_GROUP_SIZE);
        PIXELSCOPE_NAME(CL_INVALID_WORK_ITEM_SIZE);
        PIXELSCOPE_NAME(CL_INVALID_GLOBAL_OFFSET);
        PIXELSCOPE_NAME(CL_INVALID_EVENT_WAIT_LIST);
        PIXELSCOPE_NAME(CL_INVALID_EVENT);
        PIXELSCOPE_NAME(CL_INVALID_OPERATION);
        PIXELSCOPE_NAME(CL_INVALID_GL_OBJECT);
        PIXELSCOPE_NAME(CL_INVALID_BUFFER_SIZE);
        PIXELSCOPE_NAME(CL_INVALID_MIP_LEVEL);
        PIXELSCOPE_NAME(CL_INVALID_GLOBAL_WORK_SIZE);
        PIXELSCOPE_NAME(CL_INVALID_PROPERTY);
        PIXELSCOPE_NAME(CL_INVALID_IMAGE_DESCRIPTOR);
        PIXELSCOPE_NAME(CL_INVALID_COMPILER_OPTIONS);
        PIXELSCOPE_NAME(CL_INVALID_LINKER_OPTIONS);
        PIXELSCOPE_NAME(CL_INVALID_DEVICE_PARTITION_COUNT);
        PIXELSCOPE_NAME(CL_PLATFORM_NOT_FOUND_KHR);
    default:
        return QString::number(code);
    }
#undef PIXELSCOPE_NAME
}

} // namespace

QString describeError(const cl::Error& error) {
    QString text = QStringLiteral("%1: %2").arg(error.what(), errorName(error.err()));
    if (const auto* failedBuild = dynamic_cast<const cl::BuildError*>(&error)) {
        for (const auto& [device, log] : failedBuild->getBuildLog()) {
            text += u'\n' + QString::fromUtf8(log.c_str()).trimmed();
        }
    }
    return text;
}

void await(const cl::Event& event) {
    const cl_int waited = clWaitForEvents(1, &event());
    cl_int status = CL_COMPLETE;
    clGetEventInfo(event(), CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof status, &status, nullptr);
    if (status < 0 || waited != CL_SUCCESS) {
        throw cl::Error(status < 0 ? status : waited, "clWaitForEvents");
    }
}

Milliseconds timeOf(const cl::Event& event) {
    await(event);
    return std::chrono::nanoseconds(event.getProfilingInfo<CL_PROFILING_COMMAND_END>() -
                                    event.getProfilingInfo<CL_PROFILING_COMMAND_START>());
}

} // namespace pixelscope::opencl
