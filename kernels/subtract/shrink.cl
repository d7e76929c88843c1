// Block means. `area` is of the coarse image. With INTERLEAVED, a work-item makes one sample; otherwise a run of rows.

Sample blockMean(__global const Sample* fine, struct Rows rows, struct Area block, int channel) {
    fine += block.x * CHANNELS + channel;
#ifdef FLOAT_SAMPLES
    // Steps away from the first sample, row by row: the reference's order.
    typedef float Total;
    const Total first = fine[rowStart(rows, block.y)];
#else
    typedef uint Total;
    const Total first = 0;
#endif
    Total total = 0;
    for (int y = block.y; y < block.y + block.height; ++y) {
        Total rowTotal = 0;
        for (int x = 0; x < block.width; ++x) {
            rowTotal += fine[rowStart(rows, y) + x * CHANNELS] - first;
        }
        total += rowTotal;
    }
    const uint pixels = block.width * block.height;
#ifdef FLOAT_SAMPLES
    return first + total / (float)pixels;
#else
    return (total + pixels / 2) / pixels;
#endif
}

__kernel void shrink(__global const Sample* fine, struct Rows fineRows, struct Area whole, int scale,
                     __global Sample* coarse, struct Rows coarseRows, struct Area area) {
    const int rowSamples = area.width * CHANNELS;
#if INTERLEAVED
    const int2 indices = (int)(get_global_id(0) % rowSamples) + (int2)(0, 1);
    const int2 own = area.y + min((int)(get_global_id(0) / rowSamples) + (int2)(0, 1), (int2)area.height);
#else
    const int2 indices = (int2)(0, rowSamples);
    const int2 own = ownRows(area);
#endif
    for (int y = own.x; y < own.y; ++y) {
        for (int index = indices.x; index < indices.y; ++index) {
            const int left = index / CHANNELS * scale;
            const struct Area block = {left, y * scale, min(scale, whole.width - left),
                                       min(scale, whole.height - y * scale)};
            coarse[rowStart(coarseRows, y) + index] = blockMean(fine, fineRows, block, index % CHANNELS);
        }
    }
}
