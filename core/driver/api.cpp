#include "core/driver/api.h"

#include <QStringList>

namespace pixelscope::opencl {

namespace {

/// The codes count down from CL_DEVICE_NOT_FOUND, and again from CL_INVALID_VALUE.
QString errorName(cl_int code) {
    const QString failure =
        QStringLiteral(
            "DEVICE_NOT_FOUND DEVICE_NOT_AVAILABLE COMPILER_NOT_AVAILABLE MEM_OBJECT_ALLOCATION_FAILURE "
            "OUT_OF_RESOURCES OUT_OF_HOST_MEMORY PROFILING_INFO_NOT_AVAILABLE MEM_COPY_OVERLAP IMAGE_FORMAT_MISMATCH "
            "IMAGE_FORMAT_NOT_SUPPORTED BUILD_PROGRAM_FAILURE MAP_FAILURE MISALIGNED_SUB_BUFFER_OFFSET "
            "EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST COMPILE_PROGRAM_FAILURE LINKER_NOT_AVAILABLE "
            "LINK_PROGRAM_FAILURE DEVICE_PARTITION_FAILED KERNEL_ARG_INFO_NOT_AVAILABLE")
            .split(u' ')
            .value(CL_DEVICE_NOT_FOUND - code);
    const QString invalid =
        QStringLiteral(
            "VALUE DEVICE_TYPE PLATFORM DEVICE CONTEXT QUEUE_PROPERTIES COMMAND_QUEUE HOST_PTR MEM_OBJECT "
            "IMAGE_FORMAT_DESCRIPTOR IMAGE_SIZE SAMPLER BINARY BUILD_OPTIONS PROGRAM PROGRAM_EXECUTABLE KERNEL_NAME "
            "KERNEL_DEFINITION KERNEL ARG_INDEX ARG_VALUE ARG_SIZE KERNEL_ARGS WORK_DIMENSION WORK_GROUP_SIZE "
            "WORK_ITEM_SIZE GLOBAL_OFFSET EVENT_WAIT_LIST EVENT OPERATION GL_OBJECT BUFFER_SIZE MIP_LEVEL "
            "GLOBAL_WORK_SIZE PROPERTY IMAGE_DESCRIPTOR COMPILER_OPTIONS LINKER_OPTIONS DEVICE_PARTITION_COUNT")
            .split(u' ')
            .value(CL_INVALID_VALUE - code);
    return !failure.isEmpty() ? "CL_" + failure : !invalid.isEmpty() ? "CL_INVALID_" + invalid : QString::number(code);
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
