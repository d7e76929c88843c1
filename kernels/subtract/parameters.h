// The subtraction's structs, by the rules of shared/parameters.h.
#ifndef PIXELSCOPE_KERNELS_SUBTRACT_PARAMETERS_H
#define PIXELSCOPE_KERNELS_SUBTRACT_PARAMETERS_H

#ifdef __cplusplus
namespace pixelscope::kernel {
#endif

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

#ifdef __cplusplus
} // namespace pixelscope::kernel
#endif

#endif
