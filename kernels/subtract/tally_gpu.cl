// Counts differences on a GPU, PIXELS of each row at a time. With SUBTRACTS it writes the image as well, in
// any mode but the signed one.

// Differences up to REACH either way are counted in local memory.
#if SAMPLE_BYTES == 1
#define REACH 255
#define COPIES 4
#else
#define REACH 2047
#define COPIES 1
#endif

// The widest access that every span is aligned for.
#if PIXELS * SAMPLE_BYTES == 8
typedef uint2 Unit;
#define WORD_IN(units, word) ((word) % 2 == 0 ? (units)[(word) / 2].x : (units)[(word) / 2].y)
#define UNIT_OF(values) (uint2)(wordOf(values), wordOf((values) + SHOWN_PER_WORD))
#else
typedef uint Unit;
#define WORD_IN(units, word) (units)[word]
#define UNIT_OF wordOf
#endif

typedef struct {
    Unit units[CHANNELS];
} Span;

Span spanAt(__global const Sample* samples) {
    Span span;
#pragma unroll
    for (int unit = 0; unit < CHANNELS; ++unit) {
        span.units[unit] = ((__global const Unit*)samples)[unit];
    }
    return span;
}

Sample sampleIn(const Span* span, int index) {
    return (Sample)(WORD_IN(span->units, index * SAMPLE_BYTES / 4) >> index * SAMPLE_BYTES % 4 * 8);
}

// Counts the differences of a span's pixels from `first` up to `end`. Returns how many of the pixels differ (.x), and
// the greatest magnitude above 16 bits that count down in reading order (.y): one max then finds the first worst pixel.
uint2 countSpan(const Span* span, const Sample* enlarged, int first, int end, __local uint* bins,
                __global uint* counts) {
    const uint copy = get_local_id(0) % COPIES;
    uint2 found = 0;
#pragma unroll
    for (int pixel = 0; pixel < PIXELS; ++pixel) {
        if (pixel >= first && pixel < end) {
            uint magnitude = 0;
#pragma unroll
            for (int index = pixel * CHANNELS; index < (pixel + 1) * CHANNELS; ++index) {
                const int d = sampleIn(span, index) - enlarged[index];
                magnitude = max(magnitude, abs(d));
                if (REACH == TOP || abs(d) <= REACH) {
                    atomic_inc(bins + ((REACH + d) * COPIES + copy));
                } else {
                    atomic_inc(counts + TOP + d);
                }
            }
            found = (uint2)(found.x + min(magnitude, 1u), max(found.y, magnitude * 65536 + (65535 - pixel)));
        }
    }
    return found;
}

#ifdef SUBTRACTS
#define OUTPUT_PARAMETERS , __global Sample* restrict output, struct Rows outputRows

void writeSpan(const Span* span, const Sample* enlarged, __global Sample* output) {
    Sample values[SPAN];
#pragma unroll
    for (int index = 0; index < SPAN; ++index) {
        values[index] = shown(sampleIn(span, index), enlarged[index]);
    }
#pragma unroll
    for (int unit = 0; unit < CHANNELS; ++unit) {
        ((__global Unit*)output)[unit] = UNIT_OF(values + unit * PIXELS);
    }
}
#else
#define OUTPUT_PARAMETERS
#endif

// A work-item must have fewer than 65,536 pixels.
__kernel void tally(DIFFERENCE_PARAMETERS, int width, __global uint* counts OUTPUT_PARAMETERS) {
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
    const int first = area.x - left;
    const int end = first + area.width;
    uint differingPixels = 0;
    uint worst = 0;
    fine += rowStart(fineRows, own.y) + own.x;
    Span next;
    if (own.y < own.z) {
        next = spanAt(fine);
    }
    for (int y = own.y; y < own.z; ++y) {
        // The next row travels while this one is worked on.
        const Span span = next;
        fine += fineRows.pitch;
        if (y + 1 < own.z) {
            next = spanAt(fine);
        }
        Sample enlarged[SPAN];
        enlargeRow(&column, y, enlarged);
#ifdef SUBTRACTS
        writeSpan(&span, enlarged, output + rowStart(outputRows, y) + own.x);
#endif
        // With constant bounds, the spans inside the area test no pixel.
        const uint2 found = first <= 0 && end >= PIXELS ? countSpan(&span, enlarged, 0, PIXELS, bins, counts)
                                                        : countSpan(&span, enlarged, first, end, bins, counts);
        differingPixels += found.x;
        worst = max(worst, found.y - (y - own.y) * PIXELS);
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
        publishFinding(group, counts);
    }
}
