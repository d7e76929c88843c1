// A difference on a CPU device. A work-item takes a run of rows, one TILE of pixels across at a time, and enlarges into
// small private arrays with unit-stride loops that the compiler vectorises.

#define TILE (TAPS == 1 ? 4096 : 1024)
#define MAX_SCALE 128

typedef struct {
    __global const Sample* coarse;
    struct Rows rows;
    struct Enlargement enlargement;
    struct Divisor divisor;
    __global const struct Phase* phases;
    int left;
    int width;
    int nextRow; // the first coarse row not yet taken
    // A coarse row with each pixel repeated, so that fine pixel x finds tap k at x + k * scale.
    Sample repeated[(TILE + TAPS * MAX_SCALE) * CHANNELS];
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
#if TAPS > 1
    for (int index = 0; index < tile->width * CHANNELS; ++index) {
        Sum weights[TAPS];
        loadWeights(weights, tile->phases, tile->enlargement, left + index / CHANNELS);
        for (int tap = 0; tap < TAPS; ++tap) {
            tile->weights[tap][index] = weights[tap];
        }
    }
#endif
}

void takeCoarseRow(Tile* tile, int y) {
    const struct Enlargement enlargement = tile->enlargement;
    const int scale = enlargement.scale;
    __global const Sample* row = tile->coarse + rowStart(tile->rows, clamp(y, 0, enlargement.coarseHeight - 1));
    Sample* out = tile->repeated;
#if UNIT_SCALE
    for (int index = 0; index < tile->width * CHANNELS; ++index) {
        out[index] = row[tile->left * CHANNELS + index];
    }
#else
    const Sample* end = out + (tile->width + (TAPS - 1) * scale) * CHANNELS;
    int times = scale - (tile->left + enlargement.lead) % scale;
    for (int x = firstTap(enlargement, tile->left); out < end; ++x, times = scale) {
        __global const Sample* source = row + clamp(x, 0, enlargement.coarseWidth - 1) * CHANNELS;
        Sample pixel[CHANNELS];
        for (int channel = 0; channel < CHANNELS; ++channel) {
            pixel[channel] = source[channel];
        }
        for (int time = 0; time < times; ++time) {
            for (int channel = 0; channel < CHANNELS; ++channel) {
                *out++ = pixel[channel];
            }
        }
    }
#endif
#if TAPS > 1
    for (int index = 0, count = tile->width * CHANNELS; index < count; ++index) {
        Sum values[TAPS];
        Sum weights[TAPS];
#pragma unroll
        for (int tap = 0; tap < TAPS; ++tap) {
            values[tap] = tile->repeated[index + tap * scale * CHANNELS];
            weights[tap] = tile->weights[tap][index];
        }
        tile->across[y & (TAPS - 1)][index] = blend(values, weights);
    }
#endif
}

// Rows must come in rising order.
const Sample* enlargeRow(Tile* tile, int y) {
    const int first = firstTap(tile->enlargement, y);
    for (int row = max(first, tile->nextRow); row < first + TAPS; ++row) {
        takeCoarseRow(tile, row);
    }
    tile->nextRow = first + TAPS;
#if TAPS == 1
    return tile->repeated;
#else
    Sum weights[TAPS];
    loadWeights(weights, tile->phases, tile->enlargement, y);
    const int scale = tile->enlargement.scale;
    const struct Divisor divisor = tile->divisor;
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

// Member by member: an initialiser would clear the arrays as well.
void bindTile(Tile* tile, __global const Sample* coarse, struct Rows rows, struct Enlargement enlargement,
              struct Divisor divisor, __global const struct Phase* phases) {
    tile->coarse = coarse;
    tile->rows = rows;
    tile->enlargement = enlargement;
    tile->divisor = divisor;
    tile->phases = phases;
}

#ifndef TALLY

__kernel void subtract(__global const Sample* restrict fine, struct Rows fineRows,
                       __global const Sample* restrict coarse, struct Rows coarseRows, struct Area area,
                       struct Enlargement enlargement, struct Divisor divisor,
                       __global const struct Phase* restrict phases, __global uint* unusedScratch,
                       __global Shown* restrict output, struct Rows outputRows) {
    const int2 own = ownRows(area);
    Tile tile;
    bindTile(&tile, coarse, coarseRows, enlargement, divisor, phases);
    for (int left = 0; left < area.width; left += TILE) {
        startTile(&tile, left, area.width);
        for (int y = own.x; y < own.y; ++y) {
            const Sample* enlarged = enlargeRow(&tile, y);
            __global const Sample* restrict in = fine + rowStart(fineRows, y) + left * CHANNELS;
            __global Shown* restrict out = output + rowStart(outputRows, y) + left * CHANNELS;
            for (int index = 0, count = tile.width * CHANNELS; index < count; ++index) {
                out[index] = shown(in[index], enlarged[index]);
            }
        }
    }
}

#else

// `scratch` holds a table per channel for each work-item.
__kernel void tally(__global const Sample* restrict fine, struct Rows fineRows, __global const Sample* restrict coarse,
                    struct Rows coarseRows, struct Area area, struct Enlargement enlargement, struct Divisor divisor,
                    __global const struct Phase* restrict phases, __global uint* restrict scratch, int width,
                    __global uint* counts, __global struct Finding* findings) {
    const int size = 2 * TOP + 1;
    __global uint* restrict tables = scratch + get_global_id(0) * CHANNELS * size;
    for (int bin = 0; bin < CHANNELS * size; ++bin) {
        tables[bin] = 0;
    }

    const int2 own = ownRows(area);
    Tile tile;
    bindTile(&tile, coarse, coarseRows, enlargement, divisor, phases);
    struct Finding total = {0, 0, area.y * width + area.x};
    for (int left = area.x; left < area.x + area.width; left += TILE) {
        startTile(&tile, left, area.x + area.width);
        struct Finding finding = {0, 0, UINT_MAX};
        for (int y = own.x; y < own.y; ++y) {
            const Sample* enlarged = enlargeRow(&tile, y);
            __global const Sample* in = fine + rowStart(fineRows, y) + left * CHANNELS;
            for (int x = 0; x < tile.width; ++x) {
                uint magnitude = 0;
#pragma unroll
                for (int channel = 0; channel < CHANNELS; ++channel) {
                    const int d = in[x * CHANNELS + channel] - enlarged[x * CHANNELS + channel];
                    ++tables[channel * size + TOP + d];
                    magnitude = max(magnitude, (uint)(d < 0 ? -d : d));
                }
                notePixel(&finding, magnitude, y * width + left + x);
            }
        }
        // Tiles are not in reading order.
        total.differingPixels += finding.differingPixels;
        if (finding.worstMagnitude > total.worstMagnitude ||
            (finding.worstMagnitude == total.worstMagnitude && finding.worstAt < total.worstAt)) {
            total.worstMagnitude = finding.worstMagnitude;
            total.worstAt = finding.worstAt;
        }
    }

    for (int bin = 0; bin < CHANNELS * size; ++bin) {
        if (tables[bin] != 0) {
            atomic_add(counts + bin % size, tables[bin]);
        }
    }
    findings[get_group_id(0)] = total;
}

#endif
