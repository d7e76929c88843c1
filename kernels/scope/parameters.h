// The scopes' structs, by the rules of shared/parameters.h.
#ifndef PIXELSCOPE_KERNELS_SCOPE_PARAMETERS_H
#define PIXELSCOPE_KERNELS_SCOPE_PARAMETERS_H

#ifdef __cplusplus
namespace pixelscope::kernel {
#endif

// How a sample becomes one of 256 levels. Floats appear as keys that sort as they do, with INT_MAX for every NaN, so
// that a device without denormals compares them alike.
struct Levelling {
    int white;
    int nodata;  // INT_MIN for none
    float scale; // of floats
};

// The area is cut into `columns`, of which a tile has `tileColumns`, and into `strips` of rows.
struct Tiling {
    int columns;
    int tileColumns;
    int strips;
};

#ifdef __cplusplus
} // namespace pixelscope::kernel
#endif

#endif
