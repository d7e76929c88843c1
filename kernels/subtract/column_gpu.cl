// Enlarging on a GPU. A work-item walks ROWS_PER_ITEM rows down a column SPAN samples wide, and keeps the coarse rows
// around it, already blended across, in registers. So the enlarged image never exists in memory.

// PIXELS is how many a span touches. For the tally the host defines it.
#ifdef TALLY
#define SPAN (PIXELS * CHANNELS)
#else
#define SPAN CHUNK
#define PIXELS ((SPAN + 2 * (CHANNELS - 1)) / CHANNELS)
#endif

typedef struct {
    Coarse coarse;
    int firstSample;
    int nextRow;             // the first coarse row not yet in `across`
    uint taps[PIXELS][TAPS]; // where in a coarse row
    Sum weights[PIXELS][TAPS];
    Sum across[TAPS][SPAN];
} Column;

void findTaps(Column* column) {
    const struct Enlargement enlargement = column->coarse.enlargement;
#pragma unroll
    for (int pixel = 0; pixel < PIXELS; ++pixel) {
        const int x = (uint)column->firstSample / CHANNELS + pixel;
        loadWeights(column->weights[pixel], column->coarse.phases, enlargement, x);
#pragma unroll
        for (int tap = 0; tap < TAPS; ++tap) {
            column->taps[pixel][tap] = clamp(firstTap(enlargement, x) + tap, 0, enlargement.coarseWidth - 1) * CHANNELS;
        }
    }
}

void takeCoarseRow(Column* column, int y) {
    __global const Sample* row = coarseRow(&column->coarse, y);
#if UNIT_SCALE && !defined(TALLY)
    const uint4 chunk = *(__global const uint4*)(row + column->firstSample);
#pragma unroll
    for (int index = 0; index < SPAN; ++index) {
        column->across[0][index] = sampleOf(chunk, index);
    }
#else
    // Whole pixels, whose channels share their addresses and weights.
    Sum blended[PIXELS * CHANNELS];
#pragma unroll
    for (int index = 0; index < PIXELS * CHANNELS; ++index) {
        Sum values[TAPS];
#pragma unroll
        for (int tap = 0; tap < TAPS; ++tap) {
            values[tap] = (row + column->taps[index / CHANNELS][tap])[index % CHANNELS];
        }
        blended[index] = blend(values, column->weights[index / CHANNELS]);
    }
#pragma unroll
    for (int index = 0; index < SPAN; ++index) {
#pragma unroll
        for (int tap = 1; tap < TAPS; ++tap) {
            column->across[tap - 1][index] = column->across[tap][index];
        }
#if SPAN % CHANNELS == 0
        column->across[TAPS - 1][index] = blended[index];
#else
        // A choice among values, not among addresses: registers cannot be indexed.
        const uint channel = (uint)column->firstSample % CHANNELS;
        const Sum fromRed = blended[index], fromGreen = blended[index + 1], fromBlue = blended[index + 2];
        column->across[TAPS - 1][index] = channel == 0 ? fromRed : channel == 1 ? fromGreen : fromBlue;
#endif
    }
#endif
}

// Rows must come in rising order.
void enlargeRow(Column* column, int y, Sample* enlarged) {
    const int first = firstTap(column->coarse.enlargement, y);
#pragma unroll 1
    for (int row = max(first, column->nextRow); row < first + TAPS; ++row) {
        takeCoarseRow(column, row);
    }
    column->nextRow = first + TAPS;
    Sum weights[TAPS];
    loadWeights(weights, column->coarse.phases, column->coarse.enlargement, y);
#pragma unroll
    for (int index = 0; index < SPAN; ++index) {
        Sum values[TAPS];
#pragma unroll
        for (int tap = 0; tap < TAPS; ++tap) {
            values[tap] = column->across[tap][index];
        }
        enlarged[index] = normalised(blend(values, weights), column->coarse.enlargement.scale, column->coarse.divisor);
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
