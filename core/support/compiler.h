#pragma once

// GCC and Clang have 128-bit integers and vector types. The code that stands in for them elsewhere gives the same
// results, and PIXELSCOPE_STANDARD_CXX makes those two compile it too.
#if defined(__GNUC__) && !defined(PIXELSCOPE_STANDARD_CXX)
#define PIXELSCOPE_GNU_EXTENSIONS
#define PIXELSCOPE_INLINE_LAMBDA __attribute__((always_inline))
#else
#define PIXELSCOPE_INLINE_LAMBDA
#endif
