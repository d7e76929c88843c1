// Reports how a device lays out the structs of parameters.h. The host includes this file too, for the list.

// clang-format off
#define PIXELSCOPE_LAYOUT(SIZE, OFFSET) \
    SIZE(Area) OFFSET(Area, x) OFFSET(Area, y) OFFSET(Area, width) OFFSET(Area, height) \
    SIZE(Rows) OFFSET(Rows, first) OFFSET(Rows, pitch) \
    SIZE(Phase) OFFSET(Phase, weight) OFFSET(Phase, share) \
    SIZE(Enlargement) OFFSET(Enlargement, scale) OFFSET(Enlargement, lead) \
        OFFSET(Enlargement, coarseWidth) OFFSET(Enlargement, coarseHeight) \
    SIZE(Divisor) OFFSET(Divisor, multiplier) OFFSET(Divisor, shift) \
    SIZE(Finding) OFFSET(Finding, differingPixels) OFFSET(Finding, worstMagnitude) OFFSET(Finding, worstAt) \
    SIZE(KeyRange) OFFSET(KeyRange, least) OFFSET(KeyRange, greatest) OFFSET(KeyRange, nonFinite) \
    SIZE(Moments) OFFSET(Moments, sum) OFFSET(Moments, squares)
// clang-format on

#ifndef __cplusplus
// OpenCL C has no offsetof, so the buffer stands in for a struct.
#define REPORT_SIZE(Struct) *next++ = sizeof(struct Struct);
#define REPORT_OFFSET(Struct, member) *next++ = (global char*)&((global struct Struct*)out)->member - (global char*)out;

kernel void reportLayout(global uint* out) {
    global uint* next = out;
    PIXELSCOPE_LAYOUT(REPORT_SIZE, REPORT_OFFSET)
}
#endif
