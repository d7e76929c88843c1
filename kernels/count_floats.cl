// The two passes of a float histogram, for one channel at a time; channel 3 is luma. They look at a float's bits only,
// so a device without doubles or denormals gives the same answer. Each work-item leaves one record for the host.
// With INTERLEAVED, neighbouring work-items read neighbouring pixels, as a GPU wants; otherwise each takes a run of
// rows.

#define INFINITY_BITS 0x7f800000

#if INTERLEAVED
#define FOR_OWN_PIXELS(area, x, y)                                                                                     \
    for (int y = area.y + get_group_id(0); y < area.y + area.height; y += get_num_groups(0))                           \
        for (int x = area.x + get_local_id(0); x < area.x + area.width; x += get_local_size(0))
#else
#define FOR_OWN_PIXELS(area, x, y)                                                                                     \
    for (int y = ownRows(area).x, end = ownRows(area).y; y < end; ++y)                                                 \
        for (int x = area.x; x < area.x + area.width; ++x)
#endif

int keyAt(__global const float* pixel, int channel) {
    const int bits = as_int(channel == 3 ? lumaOf(pixel[0], pixel[1], pixel[2]) : pixel[channel]);
    return bits < 0 ? -(bits & INT_MAX) : bits;
}

__kernel void findRange(__global const float* samples, struct Rows rows, struct Area area, int channel,
                        __global struct KeyRange* ranges) {
    struct KeyRange range = {INFINITY_BITS, -INFINITY_BITS, 0};
    FOR_OWN_PIXELS(area, x, y) {
        const int key = keyAt(samples + rowStart(rows, y) + x * CHANNELS, channel);
        if (abs(key) < INFINITY_BITS) {
            range.least = min(range.least, key);
            range.greatest = max(range.greatest, key);
        } else {
            ++range.nonFinite;
        }
    }
    ranges[get_global_id(0)] = range;
}

// The float with these bits, times 2^shift, cut towards zero.
ulong toFixed(uint magnitude, int shift) {
    const int exponent = magnitude >> 23;
    const ulong mantissa = (magnitude & 0x7fffff) | (exponent != 0 ? 0x800000 : 0);
    const int left = max(exponent, 1) - 150 + shift;
    return left >= 0 ? mantissa << left : mantissa >> min(-left, 63);
}

ulong2 addWide(ulong2 total, ulong low, ulong high) {
    return (ulong2)(total.x + low, total.y + high + (total.x + low < low ? 1 : 0));
}

// `counts` holds `copies` tables of `bins`.
__kernel void countFloats(__global const float* samples, struct Rows rows, struct Area area, int channel,
                          __global const int* firstKeys, int bins, int shift, __global uint* counts, int copies,
                          __global struct Moments* moments) {
    counts += get_global_id(0) % copies * bins;
    ulong2 sum = 0;
    ulong2 squares = 0;
    FOR_OWN_PIXELS(area, x, y) {
        const int key = keyAt(samples + rowStart(rows, y) + x * CHANNELS, channel);
        if (abs(key) < INFINITY_BITS) {
            int bin = 0;
            for (int among = bins; among > 1; among -= among / 2) {
                bin += firstKeys[bin + among / 2] <= key ? among / 2 : 0;
            }
            atomic_inc(counts + bin);
            const ulong magnitude = toFixed(abs(key), shift);
            const long fixed = key < 0 ? -(long)magnitude : (long)magnitude;
            sum = addWide(sum, fixed, fixed >> 63);
            squares = addWide(squares, magnitude * magnitude, mul_hi(magnitude, magnitude));
        }
    }
    vstore4(as_uint4(sum), 0, moments[get_global_id(0)].sum);
    vstore4(as_uint4(squares), 0, moments[get_global_id(0)].squares);
}
