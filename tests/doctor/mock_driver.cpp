// An OpenCL driver with one device, named after its file, that passes the work on to PoCL and misbehaves as the file
// beside it, "<library>.fault", says at that moment. Most faults are a manner and a stage, such as "crash-in-job": see
// `failsAt`. A number after one makes it strike once, the nth time that a process gets there.
// "<library>.log" gets a line for each stage that is reached and each fault that strikes, with the process's number.
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl_icd.h>

#include <csignal>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <future>
#include <map>
#include <mutex>
#include <string>
#include <thread>
#include <utility>

#include <dlfcn.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

namespace {

struct Object {
    const cl_icd_dispatch* dispatch;
    void* dispatchData = nullptr;
};

cl_icd_dispatch own;
const cl_icd_dispatch* pocl = nullptr;
cl_device_id poclDevice = nullptr;
Object platform{&own};
Object device{&own};

std::filesystem::path ownFile() {
    Dl_info info{};
    dladdr(&own, &info);
    return info.dli_fname;
}

void note(const std::string& event) {
    std::ofstream(ownFile() += ".log", std::ios::app) << getpid() << ' ' << event << '\n';
}

bool has(const std::string& fault) {
    static std::mutex mutex;
    static std::map<std::string, int> visits;
    const std::scoped_lock lock(mutex);
    std::string present;
    int visit = 0;
    std::ifstream(ownFile() += ".fault") >> present >> visit;
    if (present != fault || visit == 0) {
        return present == fault;
    }
    return ++visits[fault] == visit && std::filesystem::remove(ownFile() += ".fault");
}

bool strikes(const std::string& fault) {
    const bool due = has(fault);
    if (due) {
        note(fault);
    }
    return due;
}

/// A real fault: the signal handlers of PoCL's LLVM would swallow one that is only raised.
void crash() {
    *static_cast<volatile char*>(mmap(nullptr, 1, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0)) = 0;
}

/// Whether the call is to give an error, if it returns at all. A hang lasts as long as its fault.
bool failsAt(const std::string& stage) {
    note(stage);
    if (strikes("crash-" + stage)) {
        crash();
    } else if (strikes("abort-" + stage)) {
        std::abort();
    } else if (strikes("exit-" + stage)) {
        std::exit(0);
    } else if (strikes("kill-" + stage)) {
        std::raise(SIGKILL);
    } else if (strikes("hang-" + stage)) {
        while (has("hang-" + stage)) {
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        }
    }
    return strikes("error-" + stage);
}

std::nullptr_t refuse(cl_int* error, cl_int code = CL_INVALID_OPERATION) {
    *error = code;
    return nullptr;
}

void limitFileSize(rlim_t bytes) {
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = std::min(bytes, limit.rlim_max);
    setrlimit(RLIMIT_FSIZE, &limit);
}

/// A variable by which two copies in one process notice each other.
void clash() {
    if (std::getenv("MOCK_DRIVER_LOADED") != nullptr) {
        std::fputs("Option 'h' registered more than once!\n", stderr);
        std::abort();
    }
    setenv("MOCK_DRIVER_LOADED", "1", 1);
}

bool failedToLoad = false;

[[gnu::constructor]] void onLoad() {
    failedToLoad = failsAt("on-load");
    if (has("conflict")) {
        clash();
    } else if (has("chatter")) {
        std::fputs("{\"ending\": 1} and no end of line", stdout);
    } else if (strikes("flood")) {
        std::thread([] {
            for (;;) {
                std::puts("no end of lines");
            }
        }).detach();
    }
}

/// Has later calls on one of PoCL's objects come here.
template <class Handle>
Handle adopted(Handle handle) {
    if (handle != nullptr) {
        reinterpret_cast<Object*>(handle)->dispatch = &own;
    }
    return handle;
}

cl_int answer(const std::string& text, std::size_t room, void* value, std::size_t* size) {
    if (size != nullptr) {
        *size = text.size() + 1;
    }
    if (value != nullptr) {
        std::memcpy(value, text.c_str(), std::min(room, text.size() + 1));
    }
    return CL_SUCCESS;
}

template <class Handle>
cl_int offer(Object& object, Handle* handles, cl_uint* count) {
    if (count != nullptr) {
        *count = 1;
    }
    if (handles != nullptr) {
        *handles = reinterpret_cast<Handle>(&object);
    }
    return CL_SUCCESS;
}

cl_int getPlatformInfo(cl_platform_id /*id*/, cl_platform_info what, std::size_t room, void* value, std::size_t* size) {
    const char* extensions = has("no-icd-extension") ? "" : "cl_khr_icd";
    const char* text = what == CL_PLATFORM_EXTENSIONS ? extensions
                       : what == CL_PLATFORM_VERSION  ? "OpenCL 1.2 "
                                                      : "Mock";
    return answer(text, room, value, size);
}

cl_int getDeviceInfo(cl_device_id /*id*/, cl_device_info what, std::size_t room, void* value, std::size_t* size) {
    if (what == CL_DEVICE_NAME) {
        return answer(has("markup") ? "<b>bold</b>\x1b[31m" : ownFile().stem().string(), room, value, size);
    }
    if (what == CL_DRIVER_VERSION) {
        return answer(has("old") ? "9.1" : "10.0", room, value, size);
    }
    return pocl->clGetDeviceInfo(poclDevice, what, room, value, size);
}

cl_program createProgram(cl_context context, cl_uint /*count*/, const char** texts, const std::size_t* lengths,
                         cl_int* error) {
    if (failsAt("in-build")) {
        return refuse(error);
    }
    std::string text(*texts, *lengths);
    if (has("build")) {
        text = "#error the mock's compiler is broken\n";
    } else if (has("layout")) {
        text.insert(text.find("int pitch;"), "int padding; ");
    }
    const char* changed = text.c_str();
    return adopted(pocl->clCreateProgramWithSource(context, 1, &changed, nullptr, error));
}

cl_int getProgramInfo(cl_program program, cl_program_info what, std::size_t room, void* value, std::size_t* size) {
    const cl_int status = pocl->clGetProgramInfo(program, what, room, value, size);
    if (what == CL_PROGRAM_DEVICES) {
        offer(device, static_cast<cl_device_id*>(value), nullptr);
    } else if (what == CL_PROGRAM_BINARIES && strikes("full-disk")) {
        // Until the kernel is created, which is after the binary has been saved.
        std::signal(SIGXFSZ, SIG_IGN);
        limitFileSize(100);
    }
    return status;
}

cl_mem createBuffer(cl_context context, cl_mem_flags flags, std::size_t size, void* host, cl_int* error) {
    if (failsAt("in-allocation") || has("no-memory") || (has("little-memory") && size > 3 << 20)) {
        return refuse(error, CL_MEM_OBJECT_ALLOCATION_FAILURE);
    }
    if (auto* input = static_cast<unsigned char*>(host); (flags & CL_MEM_READ_ONLY) != 0 && input != nullptr) {
        if (strikes("scribble")) {
            *input ^= 1U;
        } else if (*input == 13 && strikes("crash-at-13")) {
            crash();
        }
    }
    return adopted(pocl->clCreateBuffer(context, flags, size, host, error));
}

/// A command that starves is accepted and does nothing; only its event says that memory ran out.
cl_int enqueue(const std::string& stage, cl_command_queue queue, cl_event* event, const auto& command) {
    if (failsAt(stage)) {
        return CL_INVALID_COMMAND_QUEUE;
    }
    if (!strikes("starve-" + stage)) {
        return command();
    }
    const cl_int status = pocl->clEnqueueMarkerWithWaitList(queue, 0, nullptr, event);
    adopted(*event);
    return status;
}

cl_int launch(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const std::size_t* offset,
              const std::size_t* items, const std::size_t* group, cl_uint waits, const cl_event* events,
              cl_event* event) {
    if (has("flood")) {
        std::fputs(std::string(300'000, 'x').c_str(), stderr);
    }
    if (std::async(std::launch::async, failsAt, "in-own-thread").get()) {
        return CL_INVALID_OPERATION;
    }
    return enqueue("in-job", queue, event, [&] {
        return pocl->clEnqueueNDRangeKernel(queue, kernel, dimensions, offset, items, group, waits, events, event);
    });
}

void wrapCommands() {
    own.clEnqueueNDRangeKernel = launch;
    own.clEnqueueFillBuffer = [](auto queue, auto buffer, auto word, auto bytes, auto offset, auto size, auto, auto,
                                 auto event) {
        return enqueue("in-fill", queue, event, [&] {
            return pocl->clEnqueueFillBuffer(queue, buffer, word, bytes, offset, size, 0, nullptr, event);
        });
    };
    own.clEnqueueWriteBuffer = [](auto queue, auto buffer, auto blocks, auto offset, auto size, auto from, auto, auto,
                                  auto event) {
        return enqueue("in-upload", queue, event, [&] {
            return pocl->clEnqueueWriteBuffer(queue, buffer, blocks, offset, size, from, 0, nullptr, event);
        });
    };
    own.clEnqueueReadBuffer = [](auto queue, auto buffer, auto, auto offset, auto size, auto into, auto, auto,
                                 auto event) {
        return enqueue("in-download", queue, event, [&] {
            const cl_int status =
                pocl->clEnqueueReadBuffer(queue, buffer, CL_TRUE, offset, size, into, 0, nullptr, event);
            // The report of the layout is shorter, and stays right.
            if (size >= 1024 && has("wrong-result")) {
                static_cast<unsigned char*>(into)[400] ^= 1U;
            }
            return status;
        });
    };
    // Only the events of starved commands come here.
    own.clWaitForEvents = [](auto, auto) { return CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST; };
    own.clGetEventInfo = [](auto, auto, auto, auto status, auto) {
        *static_cast<cl_int*>(status) = CL_MEM_OBJECT_ALLOCATION_FAILURE;
        return CL_SUCCESS;
    };
}

void wrapPocl() {
    const auto lookUp = reinterpret_cast<void* (*)(const char*)>(
        dlsym(dlopen("libpocl.so.2", RTLD_LAZY), "clGetExtensionFunctionAddress"));
    cl_platform_id poclPlatform = nullptr;
    reinterpret_cast<clIcdGetPlatformIDsKHR_fn>(lookUp("clIcdGetPlatformIDsKHR"))(1, &poclPlatform, nullptr);
    pocl = reinterpret_cast<Object*>(poclPlatform)->dispatch;
    pocl->clGetDeviceIDs(poclPlatform, CL_DEVICE_TYPE_ALL, 1, &poclDevice, nullptr);

    const cl_icd_dispatch listing = std::exchange(own, *pocl);
    own.clGetPlatformInfo = listing.clGetPlatformInfo;
    own.clGetDeviceIDs = listing.clGetDeviceIDs;
    own.clGetDeviceInfo = getDeviceInfo;
    own.clRetainDevice = own.clReleaseDevice = [](cl_device_id) { return CL_SUCCESS; };
    own.clCreateContext = [](auto, auto, auto, auto notify, auto data, auto error) {
        return failsAt("in-context") ? refuse(error)
                                     : adopted(pocl->clCreateContext(nullptr, 1, &poclDevice, notify, data, error));
    };
    own.clCreateCommandQueue = [](auto context, auto, auto properties, auto error) {
        return adopted(pocl->clCreateCommandQueue(context, poclDevice, properties, error));
    };
    own.clCreateProgramWithSource = createProgram;
    own.clCreateProgramWithBinary = [](auto context, auto, auto, auto sizes, auto binaries, auto states, auto error) {
        return failsAt("in-binary")
                   ? refuse(error, CL_INVALID_BINARY)
                   : adopted(pocl->clCreateProgramWithBinary(context, 1, &poclDevice, sizes, binaries, states, error));
    };
    own.clGetProgramInfo = getProgramInfo;
    own.clBuildProgram = [](auto program, auto, auto, auto... rest) {
        return pocl->clBuildProgram(program, 1, &poclDevice, rest...);
    };
    own.clGetProgramBuildInfo = [](auto program, auto, auto... rest) {
        return pocl->clGetProgramBuildInfo(program, poclDevice, rest...);
    };
    own.clCreateKernel = [](auto... arguments) {
        limitFileSize(RLIM_INFINITY);
        return adopted(pocl->clCreateKernel(arguments...));
    };
    own.clGetKernelWorkGroupInfo = [](auto kernel, auto, auto... rest) {
        return pocl->clGetKernelWorkGroupInfo(kernel, poclDevice, rest...);
    };
    own.clCreateBuffer = createBuffer;
    own.clReleaseMemObject = [](auto buffer) {
        return failsAt("in-release") ? CL_INVALID_MEM_OBJECT : pocl->clReleaseMemObject(buffer);
    };
    wrapCommands();
}

cl_int getDeviceIds(cl_platform_id /*id*/, cl_device_type /*type*/, cl_uint /*room*/, cl_device_id* devices,
                    cl_uint* count) {
    if (failsAt("on-listing")) {
        return CL_OUT_OF_HOST_MEMORY;
    }
    if (has("no-devices") || has("conflict")) {
        return CL_DEVICE_NOT_FOUND;
    }
    if (pocl == nullptr) {
        wrapPocl();
    }
    return offer(device, devices, count);
}

/// As cl_khr_icd 2.0 allows, the platform and the device get a table that holds only the two tags.
void withdrawTable() {
    static cl_icd_dispatch tagged;
    const std::uint64_t tag = 0x4F50454E434C3331;
    std::memcpy(static_cast<void*>(&tagged.clGetPlatformIDs), &tag, sizeof(void*));
    std::memcpy(static_cast<void*>(&tagged.clUnloadCompiler), &tag, sizeof(void*));
    platform.dispatch = device.dispatch = &tagged;
}

void* functionForPlatform(cl_platform_id /*id*/, const char* name) {
    // A loader may ask for every function before it asks for a device.
    if (pocl == nullptr) {
        wrapPocl();
    }
    const std::map<std::string, void*> functions{{"clGetPlatformInfo", reinterpret_cast<void*>(own.clGetPlatformInfo)},
                                                 {"clGetDeviceIDs", reinterpret_cast<void*>(own.clGetDeviceIDs)},
                                                 {"clGetDeviceInfo", reinterpret_cast<void*>(own.clGetDeviceInfo)},
                                                 {"clRetainDevice", reinterpret_cast<void*>(own.clRetainDevice)},
                                                 {"clReleaseDevice", reinterpret_cast<void*>(own.clReleaseDevice)},
                                                 {"clCreateContext", reinterpret_cast<void*>(own.clCreateContext)}};
    return functions.contains(name) ? functions.at(name) : nullptr;
}

cl_int setDispatchData(cl_platform_id /*id*/, void* data) {
    platform.dispatchData = device.dispatchData = data;
    return CL_SUCCESS;
}

cl_int getPlatformIds(cl_uint /*room*/, cl_platform_id* platforms, cl_uint* count) {
    if (has("icd2")) {
        withdrawTable();
    }
    own.clGetPlatformInfo = getPlatformInfo;
    own.clGetDeviceIDs = getDeviceIds;
    return failedToLoad ? CL_PLATFORM_NOT_FOUND_KHR : offer(platform, platforms, count);
}

} // namespace

extern "C" void* clGetExtensionFunctionAddress(const char* name) {
    const std::map<std::string, void*> functions{
        {"clIcdGetPlatformIDsKHR", reinterpret_cast<void*>(getPlatformIds)},
        {"clIcdGetFunctionAddressForPlatformKHR", reinterpret_cast<void*>(functionForPlatform)},
        {"clIcdSetPlatformDispatchDataKHR", reinterpret_cast<void*>(setDispatchData)},
        {"clGetPlatformInfo", reinterpret_cast<void*>(getPlatformInfo)}};
    return functions.contains(name) ? functions.at(name) : nullptr;
}
