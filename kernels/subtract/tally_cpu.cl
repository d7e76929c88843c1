// Counts differences on a CPU device, a tile's row at a time.

// `scratch` holds a table per channel for each work-item.
__kernel void tally(DIFFERENCE_PARAMETERS, int width, __global uint* counts) {
    const int size = 2 * TOP + 1;
    __global uint* restrict tables = scratch + get_global_id(0) * CHANNELS * size;
    for (int bin = 0; bin < CHANNELS * size; ++bin) {
        tables[bin] = 0;
    }

    const int2 own = ownRows(area);
    const Coarse coarse = COARSE_FROM_PARAMETERS;
    Tile tile; // without an initialiser, which would clear its arrays
    tile.coarse = coarse;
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
    publishFinding(total, counts);
}
