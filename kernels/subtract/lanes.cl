// Lets one kernel have both shapes: a Real is one float on a GPU, and LANES neighbouring ones on a CPU device.

#if LANES == 1
typedef float Real;
typedef int Whole;
#define LOAD(place) ((float)*(place))
#define STORE(values, place) (*(place) = (values))
#define BITS_OF as_int
#define REAL_OF as_float
#else
typedef float16 Real;
typedef int16 Whole;
#define LOAD(place) convert_float16(vload16(0, place))
#define STORE(values, place) vstore16(values, 0, place)
#define BITS_OF as_int16
#define REAL_OF as_float16
#endif
#define EVERY_LANE(value) ((Real)(value))

// This work-item's column and row, which may lie past the last. Neighbours form tiles of 32 by 4, to share a cache.
int2 ownPlace(int columns) {
    const uint item = get_global_id(0);
    const uint tile = item / 128;
    const uint tilesAcross = (columns + 31) / 32;
    return (int2)(tile % tilesAcross * 32 + item % 32, tile / tilesAcross * 4 + item / 32 % 4);
}
