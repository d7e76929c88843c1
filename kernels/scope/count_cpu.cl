// A scope on a CPU device: each work-item counts one tile into TILE_CELLS counters of its own, which start at zero.

__kernel void countScope(__global const Sample* restrict samples, struct Rows rows, struct Area area,
                         struct Levelling levelling, struct Tiling tiling, __global uint* counts,
                         __global uint* restrict scratch) {
    __global uint* restrict cells = scratch + get_global_id(0) * TILE_CELLS;
    const struct Tile tile = tileAt(get_global_id(0), area, tiling);
    int edges[TILE_COLUMNS + 1];
    for (int column = 0; column <= tile.columns; ++column) {
        edges[column] = firstPixelOf(tile.firstColumn + column, area, tiling);
    }

    uint4 strays = 0;
    for (int y = tile.top; y < tile.bottom; ++y) {
        __global const Sample* row = samples + rowStart(rows, y) + area.x * CHANNELS;
        for (int column = 0; column < tile.columns; ++column) {
            for (int x = edges[column], end = edges[column + 1]; x < end; ++x) {
                Sample pixel[CHANNELS];
#pragma unroll
                for (int channel = 0; channel < CHANNELS; ++channel) {
                    pixel[channel] = row[x * CHANNELS + channel];
                }
#pragma unroll
                for (int channel = 0; channel < (CHROMA ? 1 : CHANNELS); ++channel) {
                    const int cell =
                        CHROMA ? chromaOf(pixel, levelling, &strays) : levelOf(pixel[channel], levelling, &strays);
                    if (cell != MISSING) {
                        ++cells[(column * CHANNELS + channel) * 256 + cell];
                    }
                }
            }
        }
    }

    publishStrays(strays, counts);
    for (int table = 0; table < (CHROMA ? 256 : tile.columns * CHANNELS); ++table) {
        __global uint* total = counts + (CHROMA ? STRAYS + table * 256 : tableStart(table, tile, tiling));
        for (int first = 0; first < 256; first += 16) {
            if (any(vload16(0, cells + table * 256 + first) != 0)) {
                for (int level = first; level < first + 16; ++level) {
                    addUnlessZero(total + level, cells[table * 256 + level]);
                }
            }
        }
    }
}
