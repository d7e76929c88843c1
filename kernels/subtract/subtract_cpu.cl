// Subtracts on a CPU device, a tile's row at a time.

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
#if defined(MODE_ENLARGED)
    return coarse;
#elif defined(MODE_CLAMP)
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

__kernel void subtract(DIFFERENCE_PARAMETERS, __global Shown* restrict output, struct Rows outputRows) {
    const int2 own = ownRows(area);
    const Coarse coarse = COARSE_FROM_PARAMETERS;
    Tile tile; // without an initialiser, which would clear its arrays
    tile.coarse = coarse;
    for (int left = 0; left < area.width; left += TILE) {
        startTile(&tile, left, area.width);
        for (int y = own.x; y < own.y; ++y) {
            subtractRow(fine + rowStart(fineRows, y) + left * CHANNELS, enlargeRow(&tile, y),
                        output + rowStart(outputRows, y) + left * CHANNELS, tile.width * CHANNELS);
        }
    }
}
