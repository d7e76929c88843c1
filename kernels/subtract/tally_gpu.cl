// Counts differences on a GPU, four pixels of each row at a time.

// Differences up to REACH either way are counted in local memory.
#if SAMPLE_BYTES == 1
#define REACH 255
#define COPIES 4
#else
#define REACH 2047
#define COPIES 1
#endif
#define WORDS (SPAN * SAMPLE_BYTES / 4)

// Counts the differences of one of a span's pixels, and returns the greatest magnitude among them.
uint countPixel(const uint* words, const Sample* enlarged, int pixel, __local uint* bins, __global uint* counts) {
    const uint copy = get_local_id(0) % COPIES;
    uint magnitude = 0;
#pragma unroll
    for (int index = pixel * CHANNELS; index < (pixel + 1) * CHANNELS; ++index) {
        const int d = (Sample)(words[index * SAMPLE_BYTES / 4] >> index * SAMPLE_BYTES % 4 * 8) - enlarged[index];
        magnitude = max(magnitude, abs(d));
        if (REACH == TOP || abs(d) <= REACH) {
            atomic_inc(bins + ((REACH + d) * COPIES + copy));
        } else {
            atomic_inc(counts + TOP + d);
        }
    }
    return magnitude;
}

// A work-item must have fewer than 65,536 pixels.
__kernel void tally(DIFFERENCE_PARAMETERS, int width, __global uint* counts, __global struct Finding* findings) {
    __local uint bins[(2 * REACH + 1) * COPIES];
    __local struct Finding group;
    for (int bin = get_local_id(0); bin < (2 * REACH + 1) * COPIES; bin += get_local_size(0)) {
        bins[bin] = 0;
    }
    if (get_local_id(0) == 0) {
        group.differingPixels = 0;
        group.worstMagnitude = 0;
        group.worstAt = UINT_MAX;
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    const int3 own = ownColumn(area);
    Column column = {COARSE_FROM_PARAMETERS, own.x, INT_MIN};
    findTaps(&column);
    const int left = own.x / CHANNELS;
    uint differingPixels = 0;
    // A magnitude above 16 bits that count down in reading order, so that one max finds the first worst pixel.
    uint worst = 0;
    fine += rowStart(fineRows, own.y) + own.x;
    for (int y = own.y; y < own.z; ++y, fine += fineRows.pitch) {
        uint words[WORDS];
#pragma unroll
        for (int word = 0; word < WORDS; ++word) {
            words[word] = ((__global const uint*)fine)[word];
        }
        Sample enlarged[SPAN];
        enlargeRow(&column, y, enlarged);
#pragma unroll
        for (int pixel = 0; pixel < PIXELS; ++pixel) {
            if ((uint)(left + pixel - area.x) < (uint)area.width) {
                const uint magnitude = countPixel(words, enlarged, pixel, bins, counts);
                differingPixels += min(magnitude, 1u);
                worst = max(worst, magnitude * 65536 + (65535 - (y - own.y) * PIXELS - pixel));
            }
        }
    }

    atomic_add(&group.differingPixels, differingPixels);
    atomic_max(&group.worstMagnitude, worst >> 16);
    barrier(CLK_LOCAL_MEM_FENCE);
    if (worst >> 16 == group.worstMagnitude) {
        const int place = 65535 - worst % 65536;
        atomic_min(&group.worstAt, worst >> 16 == 0 ? area.y * width + area.x
                                                    : (own.y + place / PIXELS) * width + left + place % PIXELS);
    }
    for (int bin = get_local_id(0); bin <= 2 * REACH; bin += get_local_size(0)) {
        uint sum = 0;
        for (int copy = 0; copy < COPIES; ++copy) {
            sum += bins[bin * COPIES + (bin + copy) % COPIES];
        }
        if (sum != 0) {
            atomic_add(counts + TOP - REACH + bin, sum);
        }
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    if (get_local_id(0) == 0) {
        findings[get_group_id(0)] = group;
    }
}
