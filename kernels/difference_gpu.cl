// A difference on a GPU. A work-item walks ROWS_PER_ITEM rows down a column SPAN samples wide, and keeps the coarse
// rows around it, already blended across, in registers. So the enlarged image never exists in memory.

#ifdef TALLY
#define SPAN (4 * CHANNELS)
#else
#define SPAN CHUNK
#endif

typedef struct {
    __global const Sample* coarse;
    struct Rows rows;
    struct Enlargement enlargement;
    struct Divisor divisor;
    __global const struct Phase* phases;
    int firstSample;
    int nextRow; // the first coarse row not yet in `across`
    Sum across[TAPS][SPAN];
} Column;

void takeCoarseRow(Column* column, int y) {
    const struct Enlargement enlargement = column->enlargement;
    __global const Sample* row = column->coarse + rowStart(column->rows, clamp(y, 0, enlargement.coarseHeight - 1));
#if UNIT_SCALE && !defined(TALLY)
    const uint4 chunk = *(__global const uint4*)(row + column->firstSample);
#pragma unroll
    for (int index = 0; index < SPAN; ++index) {
        column->across[0][index] = sampleOf(chunk, index);
    }
#else
#pragma unroll
    for (int index = 0; index < SPAN; ++index) {
        const int x = (uint)(column->firstSample + index) / CHANNELS;
        const int channel = (uint)(column->firstSample + index) % CHANNELS;
        Sum values[TAPS];
        Sum weights[TAPS];
        loadWeights(weights, column->phases, enlargement, x);
#pragma unroll
        for (int tap = 0; tap < TAPS; ++tap) {
            values[tap] =
                row[clamp(firstTap(enlargement, x) + tap, 0, enlargement.coarseWidth - 1) * CHANNELS + channel];
        }
#pragma unroll
        for (int tap = 1; tap < TAPS; ++tap) {
            column->across[tap - 1][index] = column->across[tap][index];
        }
        column->across[TAPS - 1][index] = blend(values, weights);
    }
#endif
}

// Rows must come in rising order.
void enlargeRow(Column* column, int y, Sample* enlarged) {
    const int first = firstTap(column->enlargement, y);
    for (int row = max(first, column->nextRow); row < first + TAPS; ++row) {
        takeCoarseRow(column, row);
    }
    column->nextRow = first + TAPS;
    Sum weights[TAPS];
    loadWeights(weights, column->phases, column->enlargement, y);
#pragma unroll
    for (int index = 0; index < SPAN; ++index) {
        Sum values[TAPS];
#pragma unroll
        for (int tap = 0; tap < TAPS; ++tap) {
            values[tap] = column->across[tap][index];
        }
        enlarged[index] = normalised(blend(values, weights), column->enlargement.scale, column->divisor);
    }
}

// This work-item's first sample (.x), and its rows from .y up to .z, which may be none.
int3 ownColumn(struct Area area) {
    const int first = area.x * CHANNELS / SPAN;
    const uint columns = ((area.x + area.width) * CHANNELS + SPAN - 1) / SPAN - first;
    const uint item = get_global_id(0);
    const int top = area.y + item / columns * ROWS_PER_ITEM;
    return (int3)((first + item % columns) * SPAN, top, min(top + ROWS_PER_ITEM, area.y + area.height));
}

#ifndef TALLY

#define SHOWN_PER_WORD (int)(4 / sizeof(Shown))

uint wordOf(const Shown* values) {
#if defined(FLOAT_SAMPLES) || defined(MODE_SIGNED)
    return as_uint(values[0]);
#elif SAMPLE_BYTES == 2
    return values[0] | (uint)values[1] << 16;
#else
    return values[0] | (uint)values[1] << 8 | (uint)values[2] << 16 | (uint)values[3] << 24;
#endif
}

__kernel void subtract(__global const Sample* restrict fine, struct Rows fineRows,
                       __global const Sample* restrict coarse, struct Rows coarseRows, struct Area area,
                       struct Enlargement enlargement, struct Divisor divisor,
                       __global const struct Phase* restrict phases, __global uint* unusedScratch,
                       __global Shown* restrict output, struct Rows outputRows) {
    const int3 own = ownColumn(area);
    if (own.y >= own.z) {
        return;
    }
    Column column = {coarse, coarseRows, enlargement, divisor, phases, own.x, INT_MIN};
    uint4 next = *(__global const uint4*)(fine + rowStart(fineRows, own.y) + own.x);
    for (int y = own.y; y < own.z; ++y) {
        // The next row travels while this one is worked on.
        const uint4 chunk = next;
        if (y + 1 < own.z) {
            next = *(__global const uint4*)(fine + rowStart(fineRows, y + 1) + own.x);
        }
        Sample enlarged[SPAN];
        enlargeRow(&column, y, enlarged);
        Shown values[SPAN];
#pragma unroll
        for (int index = 0; index < SPAN; ++index) {
            values[index] = shown(sampleOf(chunk, index), enlarged[index]);
        }
#pragma unroll
        for (int index = 0; index < SPAN; index += 4 * SHOWN_PER_WORD) {
            *(__global uint4*)(output + rowStart(outputRows, y) + own.x + index) =
                (uint4)(wordOf(values + index), wordOf(values + index + SHOWN_PER_WORD),
                        wordOf(values + index + 2 * SHOWN_PER_WORD), wordOf(values + index + 3 * SHOWN_PER_WORD));
        }
    }
}

#else

// Differences up to REACH either way are counted in local memory.
#if SAMPLE_BYTES == 1
typedef uchar4 Quad;
#define REACH 255
#define COPIES 4
#else
typedef ushort4 Quad;
#define REACH 2047
#define COPIES 1
#endif

__kernel void tally(__global const Sample* restrict fine, struct Rows fineRows, __global const Sample* restrict coarse,
                    struct Rows coarseRows, struct Area area, struct Enlargement enlargement, struct Divisor divisor,
                    __global const struct Phase* restrict phases, __global uint* unusedScratch, int width,
                    __global uint* counts, __global struct Finding* findings) {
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
    Column column = {coarse, coarseRows, enlargement, divisor, phases, own.x, INT_MIN};
    struct Finding finding = {0, 0, area.y * width + area.x};
    __local uint* zero = bins + REACH * COPIES + get_local_id(0) % COPIES;
    for (int y = own.y; y < own.z; ++y) {
        Sample samples[SPAN];
#pragma unroll
        for (int index = 0; index < SPAN; index += 4) {
            const Quad quad = *(__global const Quad*)(fine + rowStart(fineRows, y) + own.x + index);
            samples[index] = quad.x;
            samples[index + 1] = quad.y;
            samples[index + 2] = quad.z;
            samples[index + 3] = quad.w;
        }
        Sample enlarged[SPAN];
        enlargeRow(&column, y, enlarged);
#pragma unroll
        for (int pixel = 0; pixel < 4; ++pixel) {
            const int x = own.x / CHANNELS + pixel;
            if (x >= area.x && x < area.x + area.width) {
                uint magnitude = 0;
#pragma unroll
                for (int index = pixel * CHANNELS; index < (pixel + 1) * CHANNELS; ++index) {
                    const int d = samples[index] - enlarged[index];
                    magnitude = max(magnitude, abs(d));
                    if (REACH == TOP || abs(d) <= REACH) {
                        atomic_inc(zero + d * COPIES);
                    } else {
                        atomic_inc(counts + TOP + d);
                    }
                }
                notePixel(&finding, magnitude, y * width + x);
            }
        }
    }

    atomic_add(&group.differingPixels, finding.differingPixels);
    atomic_max(&group.worstMagnitude, finding.worstMagnitude);
    barrier(CLK_LOCAL_MEM_FENCE);
    if (finding.worstMagnitude == group.worstMagnitude) {
        atomic_min(&group.worstAt, finding.worstAt);
    }
    for (int bin = get_local_id(0); bin <= 2 * REACH; bin += get_local_size(0)) {
        uint sum = 0;
        for (int copy = 0; copy < COPIES; ++copy) {
            sum += bins[bin * COPIES + copy];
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

#endif
