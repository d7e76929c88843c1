// The arithmetic of a difference, for both kernel shapes. The host defines TAPS (1, 2 or 4), CUBIC_BITS, UNIT_SCALE,
// SHORT_RECIPROCAL, TALLY for that kernel, and for an output one of MODE_CLAMP, MODE_ABS, MODE_OFFSET, MODE_SIGNED and
// MODE_ENLARGED.

// Holds a sample times the weights of both axes.
#ifdef FLOAT_SAMPLES
typedef float Sum;
#elif TAPS < 4
typedef uint Sum;
#elif SAMPLE_BYTES == 1
typedef int Sum;
#else
typedef long Sum;
#endif

#ifdef MODE_SIGNED
typedef float Shown;
#else
typedef Sample Shown;
#endif

// The coarse image, and how it is enlarged.
typedef struct {
    __global const Sample* samples;
    struct Rows rows;
    struct Enlargement enlargement;
    struct Divisor divisor;
    __global const struct Phase* phases;
} Coarse;

// What every subtract and tally kernel starts with. Only a CPU device's tally uses `scratch`.
#define DIFFERENCE_PARAMETERS                                                                                          \
    __global const Sample *restrict fine, struct Rows fineRows, __global const Sample *restrict coarseSamples,         \
        struct Rows coarseRows, struct Area area, struct Enlargement enlargement, struct Divisor divisor,              \
        __global const struct Phase *restrict phases, __global uint *restrict scratch
#define COARSE_FROM_PARAMETERS {coarseSamples, coarseRows, enlargement, divisor, phases}

// Clamped to the edge.
__global const Sample* coarseRow(const Coarse* coarse, int y) {
    return coarse->samples + rowStart(coarse->rows, clamp(y, 0, coarse->enlargement.coarseHeight - 1));
}

// Before clamping to the edge. The reciprocal is worked out once, and is exact far beyond the longest side.
int firstTap(struct Enlargement enlargement, int fine) {
    return (int)mul_hi(2 * (uint)(fine + enlargement.lead), 0x7fffffffu / (uint)enlargement.scale + 1) - 2;
}

void loadWeights(Sum* weights, __global const struct Phase* phases, struct Enlargement enlargement, int fine) {
    __global const struct Phase* phase =
        phases + (fine + enlargement.lead - (firstTap(enlargement, fine) + 2) * enlargement.scale);
#pragma unroll
    for (int tap = 0; tap < TAPS; ++tap) {
#ifdef FLOAT_SAMPLES
        weights[tap] = phase->share[tap];
#else
        weights[tap] = phase->weight[tap];
#endif
    }
}

Sum blend(const Sum* values, const Sum* weights) {
#if TAPS == 1
    return values[0];
#elif defined(FLOAT_SAMPLES)
    const int anchor = (TAPS - 1) / 2;
    float steps = 0;
#pragma unroll
    for (int tap = 0; tap < TAPS; ++tap) {
        if (tap != anchor) {
            steps += weights[tap] * (values[tap] - values[anchor]);
        }
    }
    return values[anchor] + steps;
#else
    Sum sum = 0;
#pragma unroll
    for (int tap = 0; tap < TAPS; ++tap) {
        sum += values[tap] * weights[tap];
    }
    return sum;
#endif
}

// From a blend along both axes to a sample.
Sample normalised(Sum sum, int scale, struct Divisor divisor) {
#if TAPS == 1 || defined(FLOAT_SAMPLES)
    return sum;
#elif TAPS == 2 && SHORT_RECIPROCAL
    const uint reciprocal = 0xffffff / (4 * scale * scale) + 1;
    return (sum * reciprocal + 2 * scale * scale * reciprocal) >> 24;
#elif TAPS == 2
    return mul_hi((sum + 2 * scale * scale) & ~3u, divisor.multiplier) >> divisor.shift;
#else
    return clamp((sum + ((Sum)1 << (2 * CUBIC_BITS - 1))) >> (2 * CUBIC_BITS), (Sum)0, (Sum)TOP);
#endif
}

Shown shown(Sample fine, Sample coarse) {
#ifdef FLOAT_SAMPLES
    const float d = fine - coarse;
#else
    const int d = fine - coarse;
#endif
#if defined(MODE_ENLARGED)
    return coarse;
#elif defined(MODE_CLAMP)
    return d < 0 ? 0 : d;
#elif defined(MODE_ABS) && defined(FLOAT_SAMPLES)
    return fabs(d);
#elif defined(MODE_ABS)
    return abs(d);
#elif defined(MODE_OFFSET) && defined(FLOAT_SAMPLES)
    return d + 0.5f;
#elif defined(MODE_OFFSET)
    return clamp(d + (TOP + 1) / 2, 0, TOP);
#else
    return d;
#endif
}

#ifdef TALLY
// What some of the pixels have shown. `worstAt` is y * width + x.
struct Finding {
    uint differingPixels;
    uint worstMagnitude;
    uint worstAt;
};

// Pixels must come in reading order.
void notePixel(struct Finding* finding, uint magnitude, uint at) {
    finding->differingPixels += magnitude != 0 ? 1 : 0;
    if (magnitude > finding->worstMagnitude) {
        finding->worstMagnitude = magnitude;
        finding->worstAt = at;
    }
}

// After the counts come the differing pixels, and then for each magnitude the complement of the first place where it
// is a finding's worst, or 0. A magnitude and its place would not fit one atomic.
void publishFinding(struct Finding finding, __global uint* counts) {
    __global uint* after = counts + 2 * TOP + 1;
    atomic_add(after, finding.differingPixels);
    atomic_max(after + 1 + finding.worstMagnitude, ~finding.worstAt);
}
#endif
