// What both shapes share. CHROMA selects the vectorscope. PLAIN says that every sample is counted, by its top byte.
// `counts` starts with the four figures of Strays, and the cells follow.

#define STRAYS 4
#define MISSING (-1)

// `strays` counts nodata, what is not finite, what is below 0, and what is above white.
int levelOf(Sample sample, struct Levelling levelling, uint4* strays) {
#if PLAIN
    return sample >> (8 * SAMPLE_BYTES - 8);
#elif defined(FLOAT_SAMPLES)
    const int infinity = 0x7f800000;
    const int magnitude = as_int(sample) & INT_MAX;
    const int key = magnitude > infinity ? INT_MAX : as_int(sample) < 0 ? -magnitude : magnitude;
    const bool isNodata = key == levelling.nodata;
    const bool counted = !isNodata && magnitude < infinity;
    *strays += (uint4)((uint)isNodata, (uint)(!isNodata && !counted), (uint)(counted && key < 0),
                       (uint)(counted && key > levelling.white));
    return counted ? (int)clamp(sample * levelling.scale, 0.0f, 255.0f) : MISSING;
#else
    const bool isNodata = sample == levelling.nodata;
    *strays += (uint4)((uint)isNodata, 0u, 0u, (uint)(!isNodata && sample > levelling.white));
    return isNodata ? MISSING : (int)min(sample * 256u / (levelling.white + 1u), 255u);
#endif
}

// 256 cr + cb.
int chromaOf(const Sample* pixel, struct Levelling levelling, uint4* strays) {
    const int red = levelOf(pixel[0], levelling, strays);
    const int green = CHANNELS == 1 ? red : levelOf(pixel[CHANNELS / 2], levelling, strays);
    const int blue = CHANNELS == 1 ? red : levelOf(pixel[CHANNELS - 1], levelling, strays);
    const int cb = (-7509 * red - 25259 * green + 32768 * blue + 8388608) >> 16;
    const int cr = (32768 * red - 29763 * green - 3005 * blue + 8388608) >> 16;
    return !PLAIN && (red | green | blue) < 0 ? MISSING : cr * 256 + cb;
}

void addUnlessZero(__global uint* counter, uint count) {
    if (count != 0) {
        atomic_add(counter, count);
    }
}

void publishStrays(uint4 strays, __global uint* counts) {
    addUnlessZero(counts, strays.x);
    addUnlessZero(counts + 1, strays.y);
    addUnlessZero(counts + 2, strays.z);
    addUnlessZero(counts + 3, strays.w);
}

// Counted from the area's left edge.
int firstPixelOf(int column, struct Area area, struct Tiling tiling) {
    return ((ulong)column * area.width + tiling.columns - 1) / tiling.columns;
}

struct Tile {
    int firstColumn;
    int columns;
    int top;
    int bottom;
};

struct Tile tileAt(int index, struct Area area, struct Tiling tiling) {
    const int across = (tiling.columns + tiling.tileColumns - 1) / tiling.tileColumns;
    const int first = index % across * tiling.tileColumns;
    const ulong strip = index / across;
    const struct Tile tile = {first, min(tiling.tileColumns, tiling.columns - first),
                              area.y + (int)(strip * area.height / tiling.strips),
                              area.y + (int)((strip + 1) * area.height / tiling.strips)};
    return tile;
}

// Where a waveform's `counts` have a tile's table, of which each of its columns has one for each channel.
int tableStart(int table, struct Tile tile, struct Tiling tiling) {
    return STRAYS + (table % CHANNELS * tiling.columns + tile.firstColumn + table / CHANNELS) * 256;
}
