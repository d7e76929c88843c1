// Every struct that crosses between host and device. This file is both C++ and OpenCL C, and holds only 32-bit members,
// so that the two lay it out alike.
#ifndef PIXELSCOPE_KERNELS_PARAMETERS_H
#define PIXELSCOPE_KERNELS_PARAMETERS_H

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

// The weights of the coarse samples around a fine one, along one axis.
struct Phase {
    int weight[4];
    float share[4];
};

// With u = x + lead, fine pixel x is made from coarse pixels u / scale - 2 onwards, weighted by phase u % scale.
struct Enlargement {
    int scale;
    int lead;
    int coarseWidth;
    int coarseHeight;
};

// n / d, for a multiple d of 4, is the high half of (n & ~3) * multiplier, shifted right.
struct Divisor {
    unsigned multiplier;
    int shift;
};

// What one work-group found in a difference. `worstAt` is y * width + x.
struct Finding {
    unsigned differingPixels;
    unsigned worstMagnitude;
    unsigned worstAt;
};

// Floats appear as order-preserving keys, so that no device rounds them or flushes them to zero.
struct KeyRange {
    int least;
    int greatest;
    unsigned nonFinite;
};

// Two 128-bit sums, least significant word first.
struct Moments {
    unsigned sum[4];
    unsigned squares[4];
};

#ifdef __cplusplus
} // namespace pixelscope::kernel
#endif

#endif
