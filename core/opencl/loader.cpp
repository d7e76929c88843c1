// Defines the OpenCL functions that the project calls, each passing the call on to the ICD loader or, where that is
// bypassed, to the driver. Linking against the loader instead would keep both programs from starting on a machine
// without one.
#include "core/opencl/opencl.h"
#include "core/opencl/route.h"

#include <QScopeGuard>

#include <atomic>

namespace pixelscope::opencl {
namespace {

thread_local std::atomic<int> callDepth = 0;
std::atomic<void (*)()> buildHook = +[] {};

struct CallScope {
    CallScope() { ++callDepth; }
    CallScope(const CallScope&) = delete;
    CallScope& operator=(const CallScope&) = delete;
    ~CallScope() { --callDepth; }
};

/// The object among a call's arguments whose driver is meant.
template <class Object>
const void* objectOf(Object* object, auto... /*rest*/) {
    return object;
}

const void* objectOf(cl_uint /*count*/, const auto* objects, auto... /*rest*/) {
    return *objects;
}

const void* objectOf(const cl_context_properties* /*properties*/, auto... rest) {
    return objectOf(rest...);
}

template <auto Own>
auto inLoader(const char* name) {
    static const auto function = reinterpret_cast<decltype(Own)>(loaderFunction(name));
    return function;
}

template <auto Own, auto Slot>
auto boundFunction(const char* name) {
    return [name](auto... arguments) {
        const CallScope scope;
        if (!loaderIsBypassed()) {
            return inLoader<Own>(name)(arguments...);
        }
        const auto& object = *static_cast<const DriverObject*>(objectOf(arguments...));
        return (object.hasTable() ? object.table->*Slot
                                  : reinterpret_cast<decltype(Own)>(object.function(name)))(arguments...);
    };
}

} // namespace

void afterEachBuild(void (*hook)()) {
    buildHook = hook;
}

bool insideCall() {
    return callDepth > 0;
}

} // namespace pixelscope::opencl

#define PIXELSCOPE_BOUND(name) pixelscope::opencl::boundFunction<name, &cl_icd_dispatch::name>(#name)

// NOLINTBEGIN(readability-identifier-naming): the parameters keep the names that their declarations give them
cl_int CL_API_CALL clGetPlatformIDs(cl_uint num_entries, cl_platform_id* platforms, cl_uint* num_platforms) {
    return pixelscope::opencl::inLoader<clGetPlatformIDs>("clGetPlatformIDs")(num_entries, platforms, num_platforms);
}

cl_int CL_API_CALL clGetPlatformInfo(cl_platform_id platform, cl_platform_info param_name, size_t param_value_size,
                                     void* param_value, size_t* param_value_size_ret) {
    return PIXELSCOPE_BOUND(clGetPlatformInfo)(platform, param_name, param_value_size, param_value,
                                               param_value_size_ret);
}

cl_int CL_API_CALL clGetDeviceIDs(cl_platform_id platform, cl_device_type device_type, cl_uint num_entries,
                                  cl_device_id* devices, cl_uint* num_devices) {
    return PIXELSCOPE_BOUND(clGetDeviceIDs)(platform, device_type, num_entries, devices, num_devices);
}

cl_int CL_API_CALL clGetDeviceInfo(cl_device_id device, cl_device_info param_name, size_t param_value_size,
                                   void* param_value, size_t* param_value_size_ret) {
    return PIXELSCOPE_BOUND(clGetDeviceInfo)(device, param_name, param_value_size, param_value, param_value_size_ret);
}

cl_int CL_API_CALL clRetainDevice(cl_device_id device) {
    return PIXELSCOPE_BOUND(clRetainDevice)(device);
}

cl_int CL_API_CALL clReleaseDevice(cl_device_id device) {
    return PIXELSCOPE_BOUND(clReleaseDevice)(device);
}

cl_context CL_API_CALL clCreateContext(const cl_context_properties* properties, cl_uint num_devices,
                                       const cl_device_id* devices,
                                       void(CL_CALLBACK* pfn_notify)(const char* errinfo, const void* private_info,
                                                                     size_t cb, void* user_data),
                                       void* user_data, cl_int* errcode_ret) {
    return PIXELSCOPE_BOUND(clCreateContext)(properties, num_devices, devices, pfn_notify, user_data, errcode_ret);
}

cl_int CL_API_CALL clRetainContext(cl_context context) {
    return PIXELSCOPE_BOUND(clRetainContext)(context);
}

cl_int CL_API_CALL clReleaseContext(cl_context context) {
    return PIXELSCOPE_BOUND(clReleaseContext)(context);
}

cl_int CL_API_CALL clGetContextInfo(cl_context context, cl_context_info param_name, size_t param_value_size,
                                    void* param_value, size_t* param_value_size_ret) {
    return PIXELSCOPE_BOUND(clGetContextInfo)(context, param_name, param_value_size, param_value, param_value_size_ret);
}

cl_command_queue CL_API_CALL clCreateCommandQueue(cl_context context, cl_device_id device,
                                                  cl_command_queue_properties properties, cl_int* errcode_ret) {
    return PIXELSCOPE_BOUND(clCreateCommandQueue)(context, device, properties, errcode_ret);
}

cl_int CL_API_CALL clRetainCommandQueue(cl_command_queue command_queue) {
    return PIXELSCOPE_BOUND(clRetainCommandQueue)(command_queue);
}

cl_int CL_API_CALL clReleaseCommandQueue(cl_command_queue command_queue) {
    return PIXELSCOPE_BOUND(clReleaseCommandQueue)(command_queue);
}

cl_mem CL_API_CALL clCreateBuffer(cl_context context, cl_mem_flags flags, size_t size, void* host_ptr,
                                  cl_int* errcode_ret) {
    return PIXELSCOPE_BOUND(clCreateBuffer)(context, flags, size, host_ptr, errcode_ret);
}

cl_int CL_API_CALL clRetainMemObject(cl_mem memobj) {
    return PIXELSCOPE_BOUND(clRetainMemObject)(memobj);
}

cl_int CL_API_CALL clReleaseMemObject(cl_mem memobj) {
    return PIXELSCOPE_BOUND(clReleaseMemObject)(memobj);
}

cl_program CL_API_CALL clCreateProgramWithSource(cl_context context, cl_uint count, const char** strings,
                                                 const size_t* lengths, cl_int* errcode_ret) {
    return PIXELSCOPE_BOUND(clCreateProgramWithSource)(context, count, strings, lengths, errcode_ret);
}

cl_int CL_API_CALL clRetainProgram(cl_program program) {
    return PIXELSCOPE_BOUND(clRetainProgram)(program);
}

cl_int CL_API_CALL clReleaseProgram(cl_program program) {
    return PIXELSCOPE_BOUND(clReleaseProgram)(program);
}

cl_int CL_API_CALL clBuildProgram(cl_program program, cl_uint num_devices, const cl_device_id* device_list,
                                  const char* options,
                                  void(CL_CALLBACK* pfn_notify)(cl_program program, void* user_data), void* user_data) {
    const QScopeGuard after(pixelscope::opencl::buildHook.load());
    return PIXELSCOPE_BOUND(clBuildProgram)(program, num_devices, device_list, options, pfn_notify, user_data);
}

cl_int CL_API_CALL clGetProgramInfo(cl_program program, cl_program_info param_name, size_t param_value_size,
                                    void* param_value, size_t* param_value_size_ret) {
    return PIXELSCOPE_BOUND(clGetProgramInfo)(program, param_name, param_value_size, param_value, param_value_size_ret);
}

cl_int CL_API_CALL clGetProgramBuildInfo(cl_program program, cl_device_id device, cl_program_build_info param_name,
                                         size_t param_value_size, void* param_value, size_t* param_value_size_ret) {
    return PIXELSCOPE_BOUND(clGetProgramBuildInfo)(program, device, param_name, param_value_size, param_value,
                                                   param_value_size_ret);
}

cl_kernel CL_API_CALL clCreateKernel(cl_program program, const char* kernel_name, cl_int* errcode_ret) {
    return PIXELSCOPE_BOUND(clCreateKernel)(program, kernel_name, errcode_ret);
}

cl_int CL_API_CALL clRetainKernel(cl_kernel kernel) {
    return PIXELSCOPE_BOUND(clRetainKernel)(kernel);
}

cl_int CL_API_CALL clReleaseKernel(cl_kernel kernel) {
    return PIXELSCOPE_BOUND(clReleaseKernel)(kernel);
}

cl_int CL_API_CALL clSetKernelArg(cl_kernel kernel, cl_uint arg_index, size_t arg_size, const void* arg_value) {
    return PIXELSCOPE_BOUND(clSetKernelArg)(kernel, arg_index, arg_size, arg_value);
}

cl_int CL_API_CALL clGetKernelWorkGroupInfo(cl_kernel kernel, cl_device_id device, cl_kernel_work_group_info param_name,
                                            size_t param_value_size, void* param_value, size_t* param_value_size_ret) {
    return PIXELSCOPE_BOUND(clGetKernelWorkGroupInfo)(kernel, device, param_name, param_value_size, param_value,
                                                      param_value_size_ret);
}

cl_int CL_API_CALL clWaitForEvents(cl_uint num_events, const cl_event* event_list) {
    return PIXELSCOPE_BOUND(clWaitForEvents)(num_events, event_list);
}

cl_int CL_API_CALL clRetainEvent(cl_event event) {
    return PIXELSCOPE_BOUND(clRetainEvent)(event);
}

cl_int CL_API_CALL clReleaseEvent(cl_event event) {
    return PIXELSCOPE_BOUND(clReleaseEvent)(event);
}

cl_int CL_API_CALL clGetEventProfilingInfo(cl_event event, cl_profiling_info param_name, size_t param_value_size,
                                           void* param_value, size_t* param_value_size_ret) {
    return PIXELSCOPE_BOUND(clGetEventProfilingInfo)(event, param_name, param_value_size, param_value,
                                                     param_value_size_ret);
}

cl_int CL_API_CALL clFlush(cl_command_queue command_queue) {
    return PIXELSCOPE_BOUND(clFlush)(command_queue);
}

cl_int CL_API_CALL clFinish(cl_command_queue command_queue) {
    return PIXELSCOPE_BOUND(clFinish)(command_queue);
}

cl_int CL_API_CALL clEnqueueReadBuffer(cl_command_queue command_queue, cl_mem buffer, cl_bool blocking_read,
                                       size_t offset, size_t size, void* ptr, cl_uint num_events_in_wait_list,
                                       const cl_event* event_wait_list, cl_event* event) {
    return PIXELSCOPE_BOUND(clEnqueueReadBuffer)(command_queue, buffer, blocking_read, offset, size, ptr,
                                                 num_events_in_wait_list, event_wait_list, event);
}

cl_int CL_API_CALL clEnqueueWriteBuffer(cl_command_queue command_queue, cl_mem buffer, cl_bool blocking_write,
                                        size_t offset, size_t size, const void* ptr, cl_uint num_events_in_wait_list,
                                        const cl_event* event_wait_list, cl_event* event) {
    return PIXELSCOPE_BOUND(clEnqueueWriteBuffer)(command_queue, buffer, blocking_write, offset, size, ptr,
                                                  num_events_in_wait_list, event_wait_list, event);
}

cl_int CL_API_CALL clEnqueueFillBuffer(cl_command_queue command_queue, cl_mem buffer, const void* pattern,
                                       size_t pattern_size, size_t offset, size_t size, cl_uint num_events_in_wait_list,
                                       const cl_event* event_wait_list, cl_event* event) {
    return PIXELSCOPE_BOUND(clEnqueueFillBuffer)(command_queue, buffer, pattern, pattern_size, offset, size,
                                                 num_events_in_wait_list, event_wait_list, event);
}

void* CL_API_CALL clEnqueueMapBuffer(cl_command_queue command_queue, cl_mem buffer, cl_bool blocking_map,
                                     cl_map_flags map_flags, size_t offset, size_t size,
                                     cl_uint num_events_in_wait_list, const cl_event* event_wait_list, cl_event* event,
                                     cl_int* errcode_ret) {
    return PIXELSCOPE_BOUND(clEnqueueMapBuffer)(command_queue, buffer, blocking_map, map_flags, offset, size,
                                                num_events_in_wait_list, event_wait_list, event, errcode_ret);
}

cl_int CL_API_CALL clEnqueueUnmapMemObject(cl_command_queue command_queue, cl_mem memobj, void* mapped_ptr,
                                           cl_uint num_events_in_wait_list, const cl_event* event_wait_list,
                                           cl_event* event) {
    return PIXELSCOPE_BOUND(clEnqueueUnmapMemObject)(command_queue, memobj, mapped_ptr, num_events_in_wait_list,
                                                     event_wait_list, event);
}

cl_int CL_API_CALL clEnqueueNDRangeKernel(cl_command_queue command_queue, cl_kernel kernel, cl_uint work_dim,
                                          const size_t* global_work_offset, const size_t* global_work_size,
                                          const size_t* local_work_size, cl_uint num_events_in_wait_list,
                                          const cl_event* event_wait_list, cl_event* event) {
    return PIXELSCOPE_BOUND(clEnqueueNDRangeKernel)(command_queue, kernel, work_dim, global_work_offset,
                                                    global_work_size, local_work_size, num_events_in_wait_list,
                                                    event_wait_list, event);
}

// NOLINTEND(readability-identifier-naming)

#undef PIXELSCOPE_BOUND
