// The histogram's structs, by the rules of shared/parameters.h.
#ifndef PIXELSCOPE_KERNELS_HISTOGRAM_PARAMETERS_H
#define PIXELSCOPE_KERNELS_HISTOGRAM_PARAMETERS_H

#ifdef __cplusplus
namespace pixelscope::kernel {
#endif

// Floats appear as order-preserving keys, so that no device rounds them or flushes them to zero.
struct KeyRange {
    int least;
    int greatest;
    unsigned nonFinite;
    unsigned nodata;
    unsigned fractions;
};

// Two 128-bit sums, least significant word first.
struct Moments {
    unsigned sum[4];
    unsigned squares[4];
};

// The keys from `first` to `last`, in cells of 2^shift keys; with a negative shift, a cell for each whole number.
struct Cells {
    int first;
    int last;
    int shift;
};

#ifdef __cplusplus
} // namespace pixelscope::kernel
#endif

#endif
