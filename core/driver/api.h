#pragma once

// OpenCL's C++ bindings, with each function that they call bound at run time: to the ICD loader or, where that is
// bypassed, to the driver. Linking against the loader would leave nothing to say why it is missing.

#include "core/devices/protocol.h"

#include <QString>

#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl_icd.h>

#include <algorithm>
#include <array>

namespace pixelscope::opencl {

/// A library, a function or a device is not where the route says.
struct RouteError : std::exception {
    RouteError(protocol::Fault kind, QString text) : fault(kind), evidence(std::move(text)) {}

    protocol::Fault fault;
    QString evidence;
};

/// How every object of a driver begins.
struct DriverObject {
    const cl_icd_dispatch* table;
    void* dispatchData; ///< only from cl_khr_icd 2.0 on: a word of ours, which objects inherit from their platform

    /// From cl_khr_icd 2.0 on, the table may hold nothing but a tag, and functions are asked for by name.
    bool hasTable() const;
    QFunctionPointer function(const char* name) const;
};

bool loaderIsBypassed();
QFunctionPointer loaderFunction(const char* name);

/// The object among a call's arguments whose driver is meant.
const void* objectOf(auto first, auto... rest) {
    if constexpr (std::is_same_v<decltype(first), const cl_context_properties*>) {
        return objectOf(rest...);
    } else if constexpr (std::is_same_v<decltype(first), cl_uint>) {
        return *std::get<0>(std::tuple(rest...));
    } else {
        return first;
    }
}

template <std::size_t Size>
struct FunctionName {
    constexpr FunctionName(const char (&name)[Size]) { std::copy_n(name, Size, text.data()); }
    std::array<char, Size> text{};
};

template <class Function, auto Slot, FunctionName Name>
struct Bound;

template <class Result, class... Parameters, auto Slot, FunctionName Name>
struct Bound<Result(Parameters...), Slot, Name> {
    static Result call(Parameters... arguments) {
        using Function = Result(CL_API_CALL*)(Parameters...);
        if (!loaderIsBypassed()) {
            static const auto inLoader = reinterpret_cast<Function>(loaderFunction(Name.text.data()));
            return inLoader(arguments...);
        }
        const auto& object = *static_cast<const DriverObject*>(objectOf(arguments...));
        return (object.hasTable() ? object.table->*Slot
                                  : reinterpret_cast<Function>(object.function(Name.text.data())))(arguments...);
    }
};

} // namespace pixelscope::opencl

#define PIXELSCOPE_BOUND(name) pixelscope::opencl::Bound<decltype(name), &cl_icd_dispatch::name, #name>::call
#define clGetPlatformInfo PIXELSCOPE_BOUND(clGetPlatformInfo)
#define clGetDeviceIDs PIXELSCOPE_BOUND(clGetDeviceIDs)
#define clGetDeviceInfo PIXELSCOPE_BOUND(clGetDeviceInfo)
#define clRetainDevice PIXELSCOPE_BOUND(clRetainDevice)
#define clReleaseDevice PIXELSCOPE_BOUND(clReleaseDevice)
#define clCreateContext PIXELSCOPE_BOUND(clCreateContext)
#define clRetainContext PIXELSCOPE_BOUND(clRetainContext)
#define clReleaseContext PIXELSCOPE_BOUND(clReleaseContext)
#define clGetContextInfo PIXELSCOPE_BOUND(clGetContextInfo)
#define clCreateCommandQueue PIXELSCOPE_BOUND(clCreateCommandQueue)
#define clRetainCommandQueue PIXELSCOPE_BOUND(clRetainCommandQueue)
#define clReleaseCommandQueue PIXELSCOPE_BOUND(clReleaseCommandQueue)
#define clCreateBuffer PIXELSCOPE_BOUND(clCreateBuffer)
#define clCreateSubBuffer PIXELSCOPE_BOUND(clCreateSubBuffer)
#define clRetainMemObject PIXELSCOPE_BOUND(clRetainMemObject)
#define clReleaseMemObject PIXELSCOPE_BOUND(clReleaseMemObject)
#define clCreateProgramWithSource PIXELSCOPE_BOUND(clCreateProgramWithSource)
#define clCreateProgramWithBinary PIXELSCOPE_BOUND(clCreateProgramWithBinary)
#define clRetainProgram PIXELSCOPE_BOUND(clRetainProgram)
#define clReleaseProgram PIXELSCOPE_BOUND(clReleaseProgram)
#define clBuildProgram PIXELSCOPE_BOUND(clBuildProgram)
#define clGetProgramInfo PIXELSCOPE_BOUND(clGetProgramInfo)
#define clGetProgramBuildInfo PIXELSCOPE_BOUND(clGetProgramBuildInfo)
#define clCreateKernel PIXELSCOPE_BOUND(clCreateKernel)
#define clRetainKernel PIXELSCOPE_BOUND(clRetainKernel)
#define clReleaseKernel PIXELSCOPE_BOUND(clReleaseKernel)
#define clSetKernelArg PIXELSCOPE_BOUND(clSetKernelArg)
#define clGetKernelWorkGroupInfo PIXELSCOPE_BOUND(clGetKernelWorkGroupInfo)
#define clWaitForEvents PIXELSCOPE_BOUND(clWaitForEvents)
#define clRetainEvent PIXELSCOPE_BOUND(clRetainEvent)
#define clReleaseEvent PIXELSCOPE_BOUND(clReleaseEvent)
#define clGetEventInfo PIXELSCOPE_BOUND(clGetEventInfo)
#define clGetEventProfilingInfo PIXELSCOPE_BOUND(clGetEventProfilingInfo)
#define clFlush PIXELSCOPE_BOUND(clFlush)
#define clFinish PIXELSCOPE_BOUND(clFinish)
#define clEnqueueReadBuffer PIXELSCOPE_BOUND(clEnqueueReadBuffer)
#define clEnqueueWriteBuffer PIXELSCOPE_BOUND(clEnqueueWriteBuffer)
#define clEnqueueFillBuffer PIXELSCOPE_BOUND(clEnqueueFillBuffer)
#define clEnqueueMapBuffer PIXELSCOPE_BOUND(clEnqueueMapBuffer)
#define clEnqueueUnmapMemObject PIXELSCOPE_BOUND(clEnqueueUnmapMemObject)
#define clEnqueueNDRangeKernel PIXELSCOPE_BOUND(clEnqueueNDRangeKernel)

#define CL_HPP_TARGET_OPENCL_VERSION 120
#define CL_HPP_MINIMUM_OPENCL_VERSION 120
#define CL_HPP_ENABLE_EXCEPTIONS
#include <CL/opencl.hpp>

namespace pixelscope::opencl {

/// Names the call and the error, with the build log where there is one.
QString describeError(const cl::Error& error);

/// Throws the command's own error, which some drivers give only as its status.
void await(const cl::Event& event);
/// Waits for it, and gives its time by the device's clock.
Milliseconds timeOf(const cl::Event& event);

} // namespace pixelscope::opencl
