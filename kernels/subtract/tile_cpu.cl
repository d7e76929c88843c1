// Enlarging on a CPU device. A work-item takes a run of rows, one TILE of pixels across at a time, and enlarges into
// small private arrays with unit-stride loops that the compiler vectorises.

#define TILE (TAPS == 1 ? 4096 : 1024)
#define MAX_SCALE 128

// A coarse pixel is stored BURST times at once whatever the scale, and a colour one as four samples in one move. The
// next pixel overwrites what was too much.
#define BURST 4
typedef struct {
    Sample samples[CHANNELS == 3 ? 4 : 1];
} Pixel;

typedef struct {
    Coarse coarse;
    int left;
    int width;
    int nextRow; // the first coarse row not yet taken
    // A coarse row with each pixel repeated, so that fine pixel x finds tap k at skipped + x + k * scale.
    int skipped;
    Sample repeated[(TILE + (TAPS + 1) * MAX_SCALE + BURST) * CHANNELS];
#if TAPS > 1
    Sum weights[TAPS][TILE * CHANNELS];
    Sum across[TAPS][TILE * CHANNELS]; // coarse row y is at y mod TAPS
    Sample enlarged[TILE * CHANNELS];
#endif
} Tile;

void startTile(Tile* tile, int left, int right) {
    tile->left = left;
    tile->width = min(TILE, right - left);
    tile->nextRow = INT_MIN;
    tile->skipped = (left + tile->coarse.enlargement.lead) % tile->coarse.enlargement.scale;
#if TAPS > 1
    for (int index = 0; index < tile->width * CHANNELS; ++index) {
        Sum weights[TAPS];
        loadWeights(weights, tile->coarse.phases, tile->coarse.enlargement, left + index / CHANNELS);
        for (int tap = 0; tap < TAPS; ++tap) {
            tile->weights[tap][index] = weights[tap];
        }
    }
#endif
}

void takeCoarseRow(Tile* tile, int y) {
    const struct Enlargement enlargement = tile->coarse.enlargement;
    const int scale = enlargement.scale;
    __global const Sample* row = coarseRow(&tile->coarse, y);
    Sample* out = tile->repeated;
#if UNIT_SCALE
    for (int index = 0; index < tile->width * CHANNELS; ++index) {
        out[index] = row[tile->left * CHANNELS + index];
    }
#else
    const int run = scale * CHANNELS;
    const int end = firstTap(enlargement, tile->left + tile->width - 1) + TAPS;
    for (int x = firstTap(enlargement, tile->left); x < end; ++x, out += run) {
        Pixel pixel;
        if ((uint)x < (uint)enlargement.coarseWidth - 1) {
            pixel = *(__global const Pixel*)(row + x * CHANNELS);
        } else {
            __global const Sample* edge = row + (x < 0 ? 0 : enlargement.coarseWidth - 1) * CHANNELS;
            Pixel whole = {{0}};
            for (int channel = 0; channel < CHANNELS; ++channel) {
                whole.samples[channel] = edge[channel];
            }
            pixel = whole;
        }
        // Rusticl cannot parse this pragma on a do-while loop.
#pragma unroll 1
        for (int at = 0; at < run; at += BURST * CHANNELS) {
#pragma unroll
            for (int time = 0; time < BURST; ++time) {
                *(Pixel*)(out + at + time * CHANNELS) = pixel;
            }
        }
    }
#endif
#if TAPS > 1
    const Sample* repeated = tile->repeated + tile->skipped * CHANNELS;
    for (int index = 0, count = tile->width * CHANNELS; index < count; ++index) {
        Sum values[TAPS];
        Sum weights[TAPS];
#pragma unroll
        for (int tap = 0; tap < TAPS; ++tap) {
            values[tap] = repeated[index + tap * scale * CHANNELS];
            weights[tap] = tile->weights[tap][index];
        }
        tile->across[y & (TAPS - 1)][index] = blend(values, weights);
    }
#endif
}

// Rows must come in rising order.
const Sample* enlargeRow(Tile* tile, int y) {
    const int first = firstTap(tile->coarse.enlargement, y);
    for (int row = max(first, tile->nextRow); row < first + TAPS; ++row) {
        takeCoarseRow(tile, row);
    }
    tile->nextRow = first + TAPS;
#if TAPS == 1
    return tile->repeated + tile->skipped * CHANNELS;
#else
    Sum weights[TAPS];
    loadWeights(weights, tile->coarse.phases, tile->coarse.enlargement, y);
    const int scale = tile->coarse.enlargement.scale;
    const struct Divisor divisor = tile->coarse.divisor;
    for (int index = 0, count = tile->width * CHANNELS; index < count; ++index) {
        Sum values[TAPS];
#pragma unroll
        for (int tap = 0; tap < TAPS; ++tap) {
            values[tap] = tile->across[(first + tap) & (TAPS - 1)][index];
        }
        tile->enlarged[index] = normalised(blend(values, weights), scale, divisor);
    }
    return tile->enlarged;
#endif
}
