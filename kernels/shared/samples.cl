// The start of every program, after the structs. The host defines SAMPLE_BYTES (4 is float) and CHANNELS.

// A fused multiply-add would make float results differ between devices.
#pragma OPENCL FP_CONTRACT OFF

#if SAMPLE_BYTES == 1
typedef uchar Sample;
#define TOP 255
#elif SAMPLE_BYTES == 2
typedef ushort Sample;
#define TOP 65535
#else
typedef float Sample;
#define FLOAT_SAMPLES
#endif

// What a GPU moves in one access. Rows on a GPU are padded to whole chunks.
#define CHUNK (16 / SAMPLE_BYTES)

// How many samples into its buffer image row y starts.
size_t rowStart(struct Rows rows, int y) {
    return (size_t)(y - rows.first) * rows.pitch;
}

Sample lumaOf(Sample red, Sample green, Sample blue) {
#ifdef FLOAT_SAMPLES
    return 6966.0f / 32768 * red + 23436.0f / 32768 * green + 2366.0f / 32768 * blue;
#else
    return (6966u * red + 23436u * green + 2366u * blue + 16384u) >> 15;
#endif
}

Sample sampleOf(uint4 chunk, int index) {
    const int word = index * SAMPLE_BYTES / 4;
    const uint bits = word == 0 ? chunk.x : word == 1 ? chunk.y : word == 2 ? chunk.z : chunk.w;
#ifdef FLOAT_SAMPLES
    return as_float(bits);
#else
    return (Sample)(bits >> (index * SAMPLE_BYTES % 4 * 8));
#endif
}

// The run of the area's rows that falls to this work-item, when each takes one run: from .x up to .y.
int2 ownRows(struct Area area) {
    const int share = (area.height + (int)get_global_size(0) - 1) / (int)get_global_size(0);
    return area.y + min((int2)(0, share) + share * (int)get_global_id(0), (int2)area.height);
}

// For Launcher::pixelGrid. On a GPU, neighbouring work-items take neighbouring pixels; otherwise each a run of rows.
#if INTERLEAVED
#define FOR_OWN_PIXELS(area, x, y)                                                                                     \
    for (int y = area.y + get_group_id(0); y < area.y + area.height; y += get_num_groups(0))                           \
        for (int x = area.x + get_local_id(0); x < area.x + area.width; x += get_local_size(0))
#else
#define FOR_OWN_PIXELS(area, x, y)                                                                                     \
    for (int y = ownRows(area).x, end = ownRows(area).y; y < end; ++y)                                                 \
        for (int x = area.x; x < area.x + area.width; ++x)
#endif
