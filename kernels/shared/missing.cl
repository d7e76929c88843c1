// Adds the samples that are nodata to counts[0], and the others that are not finite to counts[1].
__kernel void countMissing(__global const Sample* restrict image, struct Rows rows, struct Area area, float nodata,
                           int nanIsNodata, __global uint* counts) {
    uint equal = 0;
    uint notFinite = 0;
    FOR_OWN_PIXELS(area, x, y) {
#pragma unroll
        for (int channel = 0; channel < CHANNELS; ++channel) {
            const float sample = image[rowStart(rows, y) + x * CHANNELS + channel];
            const bool missing = sample == nodata || (nanIsNodata && sample != sample);
            equal += missing;
            notFinite += !missing && !(fabs(sample) <= FLT_MAX);
        }
    }
    if (equal > 0) {
        atomic_add(counts, equal);
    }
    if (notFinite > 0) {
        atomic_add(counts + 1, notFinite);
    }
}
