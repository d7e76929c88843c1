#ifndef PIXELSCOPE_KERNELS_BACKGROUND_PARAMETERS_H
#define PIXELSCOPE_KERNELS_BACKGROUND_PARAMETERS_H

#ifdef __cplusplus
namespace pixelscope::kernel {
#endif

// How a row or a column of the image is interpolated from those of a smaller one, from `first` on.
struct Blend {
    int first;
    float weights[6];
};

// From a sample and its background to the result.
struct Finish {
    int keepsBackground;
    float offset; // added last; for integers it holds the half that rounds
    float white;
};

#ifdef __cplusplus
} // namespace pixelscope::kernel
#endif

#endif
