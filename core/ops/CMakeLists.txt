target_sources(pixelscope-core PRIVATE
    difference.cpp float_bins.cpp histogram.cpp metrics.cpp reference_backend.cpp scale.cpp ssim.cpp subtraction.cpp
    taps.cpp)
