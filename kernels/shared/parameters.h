// Structs that cross between host and device. A parameters.h is both C++ and OpenCL C, and holds only 32-bit members,
// so that the two lay it out alike.
#ifndef PIXELSCOPE_KERNELS_SHARED_PARAMETERS_H
#define PIXELSCOPE_KERNELS_SHARED_PARAMETERS_H

#ifdef __cplusplus
namespace pixelscope::kernel {
#endif

// The pixels that one launch works on, in image coordinates.
struct Area {
    int x;
    int y;
    int width;
    int height;
};

// Where a buffer's rows lie: it starts with image row `first`, and its rows are `pitch` samples apart.
struct Rows {
    int first;
    int pitch;
};

#ifdef __cplusplus
} // namespace pixelscope::kernel
#endif

#endif
