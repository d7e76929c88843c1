// A scope on a GPU. A work-group counts one tile in SLOTS words of local memory, and its work-items each walk down a
// column of pixels. A run of one cell is added at once, so that flat areas do not queue for its counter.

typedef struct {
    uint cell; // in local memory
    uint length;
} Run;

#if CHROMA

// Local memory has no room for 65,536 words. So a word holds two counters of 16 bits, and SLICES work-groups read the
// same tile, each for its own slice of the cells. The host keeps a work-item to 65,535 pixels, and so its runs.
#define RUNS 1

// When a counter overflows, global memory gets what it lost, and pays back the 1 that its neighbour gained.
void settle(Run run, __local uint* slots, __global uint* slice) {
    const uint shift = run.cell % 2 * 16;
    const uint before = atomic_add(slots + run.cell / 2, run.length << shift) >> shift;
    if ((before & 0xffff) + run.length > 0xffff) {
        atomic_add(slice + run.cell, 0x10000);
        if (shift == 0) {
            atomic_add(slice + run.cell + 1, before >> 16 == 0xffff ? 0xffff : UINT_MAX);
        }
    }
}

#else

// Tables are 257 words apart, so that the same level of each lies in another bank.
#define RUNS CHANNELS

void settle(Run run, __local uint* slots, __global uint* unusedSlice) {
    atomic_add(slots + run.cell, run.length);
}

#endif

void extend(Run* run, uint cell, __local uint* slots, __global uint* slice) {
    if (cell != run->cell) {
        settle(*run, slots, slice);
        run->cell = cell;
        run->length = 0;
    }
    ++run->length;
}

__kernel void countScope(__global const Sample* restrict samples, struct Rows rows, struct Area area,
                         struct Levelling levelling, struct Tiling tiling, __global uint* counts,
                         __global uint* unusedScratch) {
    __local uint slots[SLOTS];
    const int item = get_local_id(0);
    const int items = get_local_size(0);
    const struct Tile tile = tileAt(get_group_id(0) / SLICES, area, tiling);
    const int usedSlots = CHROMA ? SLOTS : tile.columns * CHANNELS * 257;
    for (int slot = item; slot < usedSlots; slot += items) {
        slots[slot] = 0;
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    const int firstCell = get_group_id(0) % SLICES * 2 * SLOTS;
    __global uint* slice = counts + STRAYS + firstCell;
    const int left = firstPixelOf(tile.firstColumn, area, tiling);
    const int right = firstPixelOf(tile.firstColumn + tile.columns, area, tiling);
    // The work-items that a narrow tile has no column for take further rows.
    const int across = clamp(right - left, 1, items);
    const int down = items / across;
    const size_t stride = (size_t)down * rows.pitch;
    Run runs[RUNS];
#pragma unroll
    for (int index = 0; index < RUNS; ++index) {
        runs[index].cell = runs[index].length = 0;
    }
    uint4 strays = 0;

    for (int x = item < across * down ? left + item % across : right; x < right; x += across) {
        const int tables = CHROMA ? 0 : ((int)((ulong)x * tiling.columns / area.width) - tile.firstColumn) * CHANNELS;
        int y = tile.top + item / across;
        size_t at = rowStart(rows, y) + (area.x + x) * CHANNELS;
        for (; y < tile.bottom; y += ROWS_IN_FLIGHT * down, at += ROWS_IN_FLIGHT * stride) {
            // Memory reaches its speed only with several loads under way.
            Sample pixels[ROWS_IN_FLIGHT][CHANNELS];
#pragma unroll
            for (int row = 0; row < ROWS_IN_FLIGHT; ++row) {
                __global const Sample* pixel = samples + at + (y + row * down < tile.bottom ? row * stride : 0);
#pragma unroll
                for (int channel = 0; channel < CHANNELS; ++channel) {
                    pixels[row][channel] = pixel[channel];
                }
            }
#pragma unroll
            for (int row = 0; row < ROWS_IN_FLIGHT; ++row) {
                if (y + row * down < tile.bottom) {
#if CHROMA
                    const uint cell = chromaOf(pixels[row], levelling, &strays) - firstCell;
                    if (cell < 2 * SLOTS) {
                        extend(runs, cell, slots, slice);
                    }
#else
#pragma unroll
                    for (int channel = 0; channel < CHANNELS; ++channel) {
                        const int level = levelOf(pixels[row][channel], levelling, &strays);
                        if (level != MISSING) {
                            extend(&runs[channel], (tables + channel) * 257 + level, slots, slice);
                        }
                    }
#endif
                }
            }
        }
    }
#pragma unroll
    for (int index = 0; index < RUNS; ++index) {
        settle(runs[index], slots, slice);
    }
    if (firstCell == 0) {
        publishStrays(strays, counts);
    }

    barrier(CLK_LOCAL_MEM_FENCE);
    for (int slot = item; slot < usedSlots; slot += items) {
        const uint word = slots[slot];
        if (word != 0) {
#if CHROMA
            addUnlessZero(slice + 2 * slot, word & 0xffff);
            addUnlessZero(slice + 2 * slot + 1, word >> 16);
#else
            atomic_add(counts + tableStart(slot / 257, tile, tiling) + slot % 257, word);
#endif
        }
    }
}
