// Counts levels on a GPU. TABLES is CHANNELS, and then each sample is a value to count; or it is 1 for a colour image,
// and then each pixel gives one value: that of `channel`, of which 3 is luma. A work-item keeps to one column, CHUNK
// values wide, so the table of each of its values never changes.

#define PER_VALUE (CHANNELS / TABLES)

Sample levelOf(const Sample* samples, int channel) {
#if PER_VALUE == 1
    return samples[0];
#else
    const Sample red = samples[0], green = samples[1], blue = samples[2];
    return SAMPLE_BYTES == 1 || channel == 3 ? lumaOf(red, green, blue)
           : channel == 0                    ? red
           : channel == 1                    ? green
                                             : blue;
#endif
}

// Memory reaches its speed only with several loads under way.
void addRows(Counter* counters, __global const uint4* source, size_t stride, int rowsLeft, int channel) {
    for (; rowsLeft > 0; rowsLeft -= ROWS_IN_FLIGHT, source += ROWS_IN_FLIGHT * stride) {
        uint4 chunks[ROWS_IN_FLIGHT][PER_VALUE];
#pragma unroll
        for (int index = 0; index < ROWS_IN_FLIGHT * PER_VALUE; ++index) {
            const int row = index / PER_VALUE;
            chunks[row][index % PER_VALUE] = row < rowsLeft ? source[row * stride + index % PER_VALUE] : 0;
        }
#pragma unroll
        for (int row = 0; row < ROWS_IN_FLIGHT; ++row) {
            if (row < rowsLeft) {
                Sample samples[CHUNK * PER_VALUE];
#pragma unroll
                for (int index = 0; index < CHUNK * PER_VALUE; ++index) {
                    samples[index] = sampleOf(chunks[row][index / CHUNK], index % CHUNK);
                }
#pragma unroll
                for (int index = 0; index < CHUNK; ++index) {
                    add(&counters[index % TABLES], levelOf(samples + index * PER_VALUE, channel));
                }
            }
        }
    }
}

// The first BUSY work-items of every TEAM take a column, and there must be enough of them for all.
__kernel void countLevels(__global const Sample* samples, struct Rows rows, struct Area area, int channel,
                          __global uint* counts, __global uint* unusedScratch) {
    __local uint bins[LOCAL_BINS];
    for (int bin = get_local_id(0); bin < LOCAL_BINS; bin += get_local_size(0)) {
        bins[bin] = 0;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    counts += channel * (TOP + 1);

    const int left = area.x * TABLES;
    const int firstColumn = (left + CHUNK - 1) / CHUNK;
    const int columns = max((left + area.width * TABLES) / CHUNK - firstColumn, 0);
    const int member = get_global_id(0) % TEAM;
    const int worker = (int)(get_global_id(0) / TEAM) * BUSY + member;
    const int rowStep = columns > 0 ? (int)(get_global_size(0) / TEAM) * BUSY / columns : 0;
    if (member < BUSY && worker < rowStep * columns) {
        const int column = firstColumn + worker % columns;
        const int firstRow = worker / columns;
        Counter counters[TABLES];
#pragma unroll
        for (int index = 0; index < TABLES; ++index) {
            counters[index] = counterFor((column * CHUNK + index) % TABLES, bins, counts);
        }
        addRows(counters, (__global const uint4*)(samples + rowStart(rows, area.y + firstRow)) + column * PER_VALUE,
                (size_t)rowStep * (rows.pitch / CHUNK), (area.height - firstRow + rowStep - 1) / rowStep, channel);
#pragma unroll
        for (int index = 0; index < TABLES; ++index) {
            settle(&counters[index]);
        }
    }

    // The values on either side of the whole columns are shared out among all, so that none finishes late.
    const int loose = area.width * TABLES - columns * CHUNK;
    for (int index = get_global_id(0); index < loose * area.height; index += get_global_size(0)) {
        int value = left + index % loose;
        value += value < firstColumn * CHUNK ? 0 : columns * CHUNK;
        Sample parts[PER_VALUE];
#pragma unroll
        for (int part = 0; part < PER_VALUE; ++part) {
            parts[part] = samples[rowStart(rows, area.y + index / loose) + value * PER_VALUE + part];
        }
        Counter counter = counterFor(value % TABLES, bins, counts);
        add(&counter, levelOf(parts, channel));
        settle(&counter);
    }

    barrier(CLK_LOCAL_MEM_FENCE);
    publish(bins, counts);
}
