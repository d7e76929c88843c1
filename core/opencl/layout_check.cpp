#include "core/opencl/context.h"
#include "core/opencl/opencl.h"
#include "kernels/layout.cl"
#include "kernels/parameters.h"

namespace pixelscope::opencl {
namespace {

struct Measure {
    const char* expression;
    std::size_t onHost;
};

#define PIXELSCOPE_SIZE(Struct) Measure{"sizeof(" #Struct ")", sizeof(kernel::Struct)},
#define PIXELSCOPE_OFFSET(Struct, member)                                                                              \
    Measure{"offsetof(" #Struct ", " #member ")", offsetof(kernel::Struct, member)},
constexpr std::array measures{PIXELSCOPE_LAYOUT(PIXELSCOPE_SIZE, PIXELSCOPE_OFFSET)};
#undef PIXELSCOPE_OFFSET
#undef PIXELSCOPE_SIZE
#undef PIXELSCOPE_LAYOUT

} // namespace

QStringList layoutDifferences(const DeviceInfo& device) {
    std::vector<cl_uint> onDevice;
    try {
        Context context(device);
        const cl::Buffer out(context.handle(), CL_MEM_WRITE_ONLY, measures.size() * sizeof(cl_uint));
        context.launch(context.kernel({"reportLayout", {"layout.cl"}, {}}), {}, {}, out);
        onDevice = context.read<cl_uint>(out, measures.size(), {});
    } catch (const cl::Error& error) {
        throw DeviceError(describeError(error));
    }
    QStringList differences;
    for (std::size_t index = 0; index < measures.size(); ++index) {
        const auto& [expression, onHost] = measures.at(index);
        if (onDevice[index] != onHost) {
            differences << QStringLiteral("%1: C++ %2, OpenCL C %3").arg(expression).arg(onHost).arg(onDevice[index]);
        }
    }
    return differences;
}

} // namespace pixelscope::opencl
