// A difference on a CPU device. A work-item takes a run of rows, one TILE of pixels across at a time, and enlarges into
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
    __global const Sample* coarse;
    struct Rows rows;
    struct Enlargement enlargement;
    struct Divisor divisor;
    __global const struct Phase* phases;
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
    tile->skipped = (left + tile->enlargement.lead) % tile->enlargement.scale;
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
        int at = 0;
#pragma unroll 1
        do {
#pragma unroll
            for (int time = 0; time < BURST; ++time) {
                *(Pixel*)(out + at + time * CHANNELS) = pixel;
            }
            at += BURST * CHANNELS;
        } while (at < run);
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
    const int first = firstTap(tile->enlargement, y);
    for (int row = max(first, tile->nextRow); row < first + TAPS; ++row) {
        takeCoarseRow(tile, row);
    }
    tile->nextRow = first + TAPS;
#if TAPS == 1
    return tile->repeated + tile->skipped * CHANNELS;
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

#if !defined(FLOAT_SAMPLES) && !defined(MODE_SIGNED)
#if SAMPLE_BYTES == 1
typedef uchar16 Vector;
#else
typedef ushort16 Vector;
#endif

// An ordinary store first reads the line that it is about to replace, and PoCL ignores OpenCL's own prefetch.
#if defined(__clang__) && __clang_major__ >= 4 && defined(__x86_64__)
#define STORE_PAST_CACHE(values, place) __builtin_nontemporal_store(values, place)
#define FETCH(place) __builtin_prefetch((const void*)(size_t)(place))
#else
#define STORE_PAST_CACHE(values, place) (*(place) = (values))
#define FETCH(place)
#endif

Vector shownVector(Vector fine, Vector coarse) {
#if defined(MODE_CLAMP)
    return sub_sat(fine, coarse);
#elif defined(MODE_ABS)
    return sub_sat(fine, coarse) | sub_sat(coarse, fine);
#else
    return sub_sat(add_sat((Vector)(TOP / 2 + 1), sub_sat(fine, coarse)), sub_sat(coarse, fine));
#endif
}
#endif

void subtractRow(__global const Sample* restrict fine, const Sample* restrict enlarged, __global Shown* restrict out,
                 int count) {
    int index = 0;
#if !defined(FLOAT_SAMPLES) && !defined(MODE_SIGNED)
    for (; index < count && (size_t)(out + index) % sizeof(Vector) != 0; ++index) {
        out[index] = shown(fine[index], enlarged[index]);
    }
#pragma unroll 4
    for (; index + 16 <= count; index += 16) {
        FETCH(fine + index + 1024);
        const Vector values = shownVector(vload16(0, fine + index), vload16(0, enlarged + index));
        STORE_PAST_CACHE(values, (__global Vector*)(out + index));
    }
#endif
    for (; index < count; ++index) {
        out[index] = shown(fine[index], enlarged[index]);
    }
}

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
            subtractRow(fine + rowStart(fineRows, y) + left * CHANNELS, enlargeRow(&tile, y),
                        output + rowStart(outputRows, y) + left * CHANNELS, tile.width * CHANNELS);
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
                    magnitude = max(magnitude, abs(d));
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
