// Counts levels on a CPU device: a few work-items, each with a run of rows and COPIES tables of its own, and no atomics
// until the end. Neighbouring samples go to different tables, so that runs of one level do not wait for each other.

// TABLES is CHANNELS, or 1 to count the luma of a colour image, as channel 3.

#define UNROLLED 24

Sample levelAt(__global const Sample* row, int index) {
    return TABLES != CHANNELS ? lumaOf(row[3 * index], row[3 * index + 1], row[3 * index + 2]) : row[index];
}

__kernel void countLevels(__global const Sample* restrict samples, struct Rows rows, struct Area area, int channel,
                          __global uint* counts, __global uint* restrict scratch) {
    __global uint* restrict tables = scratch + get_global_id(0) * COPIES * TABLE_SIZE;
    for (int bin = 0; bin < COPIES * TABLE_SIZE; ++bin) {
        tables[bin] = 0;
    }

    const int2 own = ownRows(area);
    for (int y = own.x; y < own.y; ++y) {
        __global const Sample* row = samples + rowStart(rows, y) + area.x * CHANNELS;
        int left = area.width * TABLES;
        for (; left >= UNROLLED; left -= UNROLLED, row += UNROLLED * (CHANNELS / TABLES)) {
#pragma unroll
            for (int index = 0; index < UNROLLED; ++index) {
                ++(tables + index % COPIES * TABLE_SIZE)[levelAt(row, index)];
            }
        }
        for (int index = 0; index < left; ++index) {
            ++tables[index % COPIES * TABLE_SIZE + levelAt(row, index)];
        }
    }

    for (int table = 0; table < TABLES; ++table) {
        for (int level = 0; level <= TOP; ++level) {
            uint sum = 0;
            for (int copy = table; copy < COPIES; copy += TABLES) {
                sum += tables[copy * TABLE_SIZE + level];
            }
            if (sum != 0) {
                atomic_add(counts + (channel + table) * (TOP + 1) + level, sum);
            }
        }
    }
}
