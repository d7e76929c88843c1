// As core/operations/project/passes.cpp has it. Totals of floats, and finishing any, need doubles.

#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif

bool isPresent(float sample, float nodata) {
    return sample != nodata && sample == sample;
}

float plainFloat(float value) {
    return value == value ? value + 0 : as_float(0x7FC00000);
}

// In the next two kernels, `before` may be `out`.

__kernel void addToExtremes(RUN_GRID, int top, __global const Sample* plane, struct Rows planeRows, float nodata,
                            int greatest, __global const Sample* before, struct Rows beforeRows, __global Sample* out,
                            struct Rows outRows) {
    TAKE_RUN;
    plane += rowStart(planeRows, top + run.y) + run.x;
    before += rowStart(beforeRows, top + run.y) + run.x;
    out += rowStart(outRows, top + run.y) + run.x;
    Sample extremes[RUN];
    FOR_LANES {
        const Sample kept = before[lane];
        const Sample sample = plane[lane];
        const bool better = greatest ? sample > kept : sample < kept;
        extremes[lane] = isPresent(sample, nodata) && (better || !isPresent(kept, nodata)) ? sample : kept;
    }
    FOR_LANES out[lane] = extremes[lane];
}

#if defined(cl_khr_fp64) || !defined(FLOAT_SAMPLES)

#ifdef FLOAT_SAMPLES
typedef double Total;
#else
typedef long Total;
#endif

struct TotalsRow {
    __global Total* sums;
    __global uint* counts;
    __global float* origins;
    __global Total* squares;
};

struct TotalsRow totalsAt(__global uint* totals, struct Rows rows, int y, int x, int rowSamples) {
    __global uint* row = totals + rowStart(rows, y);
    const struct TotalsRow found = {(__global Total*)row + x, row + 2 * rowSamples + x,
                                    (__global float*)row + 3 * rowSamples + x,
                                    (__global Total*)row + 2 * rowSamples + x};
    return found;
}

__kernel void addToTotals(RUN_GRID, int top, __global const Sample* plane, struct Rows planeRows, float nodata,
                          int forSd, __global uint* before, struct Rows beforeRows, __global uint* out,
                          struct Rows outRows, int isFirst) {
    TAKE_RUN;
    plane += rowStart(planeRows, top + run.y) + run.x;
    const struct TotalsRow from = totalsAt(before, beforeRows, top + run.y, run.x, rowSamples);
    const struct TotalsRow to = totalsAt(out, outRows, top + run.y, run.x, rowSamples);
    FOR_LANES {
        const bool present = isPresent(plane[lane], nodata);
        const uint count = isFirst ? 0 : from.counts[lane];
        Total value = present ? plane[lane] : 0;
        if (forSd) {
            const float origin = count == 0 ? (float)value : from.origins[lane];
            value = present ? value - (Total)origin : 0;
            to.origins[lane] = origin;
            to.squares[lane] = (isFirst ? 0 : from.squares[lane]) + value * value;
        }
        to.sums[lane] = (isFirst ? 0 : from.sums[lane]) + value;
        to.counts[lane] = count + present;
    }
}

#endif

#ifdef cl_khr_fp64

// OpenCL rounds the division and the root of doubles exactly.
__kernel void finishTotals(RUN_GRID, int top, __global uint* totals, struct Rows totalsRows, int forSum, int forSd,
                           __global float* out, struct Rows outRows) {
    TAKE_RUN;
    const struct TotalsRow row = totalsAt(totals, totalsRows, top + run.y, run.x, rowSamples);
    out += rowStart(outRows, top + run.y) + run.x;
    FOR_LANES {
        const double count = row.counts[lane];
        const double sum = row.sums[lane];
        double value = forSum ? sum : sum / count;
        if (forSd) {
            const double spread = (double)row.squares[lane] - sum * value;
            value = spread <= 0 ? 0 : sqrt(spread / (count - 1));
        }
        out[lane] = plainFloat(count == 0 ? NAN : (float)value);
    }
}

#endif

// Keys have the order of the samples, with missing ones last.
#ifdef FLOAT_SAMPLES
#define KEY(sample) (isPresent(sample, nodata) ? as_uint(sample) ^ (as_int(sample) >> 31 | 0x80000000u) : UINT_MAX)
#define SAMPLE_OF(key) as_float((key) ^ (~as_int(key) >> 31 | 0x80000000u))
#else
#define KEY(sample) (isPresent(sample, nodata) ? (uint)(sample) : UINT_MAX)
#define SAMPLE_OF(key) (float)(key)
#endif

#define FOR_PLANES                                                                                                     \
    for (__global const Sample* row = rows; row != rows + (size_t)planes * inRows.pitch; row += inRows.pitch)

// The lower middle key is the greatest that has fewer than half of the keys below it, and is found bit by bit.
__kernel void median(RUN_GRID, int top, __global const Sample* restrict rows, struct Rows inRows, int planes,
                     float nodata, __global float* restrict out, struct Rows outRows) {
    TAKE_RUN;
    rows += rowStart(inRows, (top + run.y) * planes) + run.x;
    uint present[RUN], lower[RUN], upper[RUN], below[RUN];
    FOR_LANES present[lane] = lower[lane] = 0;
    FOR_PLANES FOR_LANES present[lane] += isPresent(row[lane], nodata);
    for (uint bit = 1u << (8 * SAMPLE_BYTES - 1); bit != 0; bit >>= 1) {
        FOR_LANES below[lane] = 0;
        FOR_PLANES FOR_LANES below[lane] += KEY(row[lane]) < (lower[lane] | bit);
        FOR_LANES lower[lane] |= 2 * below[lane] < present[lane] ? bit : 0;
    }
    FOR_LANES {
        below[lane] = 0;
        upper[lane] = UINT_MAX;
    }
    FOR_PLANES FOR_LANES {
        const uint key = KEY(row[lane]);
        below[lane] += key <= lower[lane];
        upper[lane] = key > lower[lane] ? min(key, upper[lane]) : upper[lane];
    }
    out += rowStart(outRows, top + run.y) + run.x;
    FOR_LANES {
        const float first = SAMPLE_OF(lower[lane]);
        const float second = 2 * below[lane] > present[lane] ? first : SAMPLE_OF(upper[lane]);
        out[lane] = plainFloat(present[lane] == 0 ? NAN : first == second ? first : first * 0.5f + second * 0.5f);
    }
}
