// SSIM in single precision. A work-item walks down a column of ROWS_PER_ITEM windows, and keeps their rows' moments.
//
// The mean square less the squared mean would lose a small variance among bright samples. So moments are of the steps
// away from the centre sample, and a window's variance is that of its rows' means plus the mean of their variances.

#pragma OPENCL FP_CONTRACT ON

#define REACH 5
#define WINDOW (2 * REACH + 1)

typedef struct {
    Real centreA;
    Real centreB;
    Real meanA; // less the centre
    Real meanB;
    Real variances;     // a's plus b's
    Real varianceOfGap; // that of a - b
} Moments;

float weightAt(int tap) {
    const int away = abs(tap - REACH);
    return away == 0   ? 0.266011725f
           : away == 1 ? 0.213005538f
           : away == 2 ? 0.109360690f
           : away == 3 ? 0.0360007721f
           : away == 4 ? 0.00759875814f
                       : 0.00102838008f;
}

void addSteps(Moments* sums, float weight, Real a, Real b) {
    sums->meanA += weight * a;
    sums->meanB += weight * b;
    sums->variances += weight * (a * a + b * b);
    sums->varianceOfGap += weight * ((a - b) * (a - b));
}

void takeOffMeans(Moments* sums) {
    sums->variances -= sums->meanA * sums->meanA + sums->meanB * sums->meanB;
    sums->varianceOfGap -= (sums->meanA - sums->meanB) * (sums->meanA - sums->meanB);
}

// `gain` is a power of two that brings the peak near 1, so that squares stay in range.
#ifdef FLOAT_SAMPLES
#define SAMPLES_AT(place) (gain * LOAD(place))
#else
#define SAMPLES_AT(place) LOAD(place)
#endif

// `a` and `b` point at the centre.
void measureRow(Moments* row, __global const Sample* a, __global const Sample* b, float gain) {
    row->centreA = SAMPLES_AT(a);
    row->centreB = SAMPLES_AT(b);
    row->meanA = row->meanB = row->variances = row->varianceOfGap = 0;
#pragma unroll
    for (int tap = 0; tap < WINDOW; ++tap) {
        if (tap != REACH) {
            const int offset = (tap - REACH) * CHANNELS;
            addSteps(row, weightAt(tap), SAMPLES_AT(a + offset) - row->centreA, SAMPLES_AT(b + offset) - row->centreB);
        }
    }
    takeOffMeans(row);
}

Real ssimOf(const Moments* rows, float c1, float c2) {
    Moments window = {rows[REACH].centreA, rows[REACH].centreB, 0, 0, 0, 0};
#pragma unroll
    for (int tap = 0; tap < WINDOW; ++tap) {
        addSteps(&window, weightAt(tap), rows[tap].centreA - window.centreA + rows[tap].meanA,
                 rows[tap].centreB - window.centreB + rows[tap].meanB);
        window.variances += weightAt(tap) * rows[tap].variances;
        window.varianceOfGap += weightAt(tap) * rows[tap].varianceOfGap;
    }
    takeOffMeans(&window);
    const Real a = window.centreA + window.meanA;
    const Real b = window.centreB + window.meanB;
    const Real gap = (window.centreA - window.centreB) + (window.meanA - window.meanB);
    const Real squares = a * a + b * b + c1;
    const Real variances = window.variances + c2;
    // As differences, so that an overflow gives NaN and not a perfect score.
    return (squares - gap * gap) / squares * ((variances - window.varianceOfGap) / variances);
}

// `centres` has at least LANES samples a row.
__kernel void ssim(__global const Sample* restrict a, struct Rows aRows, __global const Sample* restrict b,
                   struct Rows bRows, struct Area centres, float gain, float c1, float c2,
                   __global float* restrict scores, struct Rows scoreRows) {
    const int samples = centres.width * CHANNELS;
    const int2 place = ownPlace((samples + LANES - 1) / LANES);
    const int top = centres.y + place.y * ROWS_PER_ITEM;
    const int bottom = min(top + ROWS_PER_ITEM, centres.y + centres.height);
    if (place.x * LANES >= samples || top >= bottom) {
        return;
    }
    // The last column overlaps the one before it, and writes the same scores there.
    const int column = min(place.x * LANES, samples - LANES);
    a += rowStart(aRows, top - REACH) + centres.x * CHANNELS + column;
    b += rowStart(bRows, top - REACH) + centres.x * CHANNELS + column;

    Moments rows[WINDOW] = {0};
    for (int y = top - 2 * REACH; y < bottom; ++y, a += aRows.pitch, b += bRows.pitch) {
#pragma unroll
        for (int tap = 1; tap < WINDOW; ++tap) {
            rows[tap - 1] = rows[tap];
        }
        measureRow(rows + WINDOW - 1, a, b, gain);
        if (y >= top) {
            STORE(ssimOf(rows, c1, c2), scores + rowStart(scoreRows, y) + column);
        }
    }
}
