// (I - D) * mean(F - D) / (F - D), as core/operations/flat_field/correction.h has it. The host defines IMAGE, FLAT and
// DARK as the sample types of I, F and D.

#define FRAME_PARAMETERS                                                                                               \
    __global const FLAT *restrict flat, struct Rows flatRows, __global const DARK *restrict dark,                      \
        struct Rows darkRows, int hasDark, struct Area area

// Of integer frames without nodata. A work-item leaves the sum of F - D for each channel, then its dead samples.
__kernel void measureFlat(FRAME_PARAMETERS, __global long* totals) {
    long sums[CHANNELS] = {0};
    long dead = 0;
    FOR_OWN_PIXELS(area, x, y) {
#pragma unroll
        for (int channel = 0; channel < CHANNELS; ++channel) {
            const int index = x * CHANNELS + channel;
            const int response =
                (int)flat[rowStart(flatRows, y) + index] - (hasDark ? (int)dark[rowStart(darkRows, y) + index] : 0);
            sums[channel] += response;
            dead += response <= 0 ? 1 : 0;
        }
    }
    totals += get_global_id(0) * (CHANNELS + 1);
    for (int channel = 0; channel < CHANNELS; ++channel) {
        totals[channel] = sums[channel];
    }
    totals[CHANNELS] = dead;
}

Sample corrected(float image, float flat, float dark, float mean, float3 nodata, uint* clipped) {
    const float response = flat - dark;
    const bool alive = response >= FLT_MIN && response <= FLT_MAX && flat != nodata.y && dark != nodata.z;
#ifdef FLOAT_SAMPLES
    const float value = (image - dark) * (mean / response);
#else
    float reciprocal = as_float(0x7EF311C7u - as_uint(response));
#pragma unroll
    for (int step = 0; step < 3; ++step) {
        reciprocal *= 2 - response * reciprocal;
    }
    const float exact = (image - dark) * (mean * reciprocal) + 0.5f;
    const float value = exact > 0 ? (exact < TOP ? exact : TOP) : 0;
    *clipped += (exact < 0 || exact >= TOP + 1) && alive && image != nodata.x;
#endif
    return image == nodata.x || image != image ? image : alive ? value : 0;
}

#define JOINED(a, b) a##b
#define FOUR(type) JOINED(type, 4)
#define LOAD(type, samples, rows) convert_float4(*(__global const FOUR(type)*)(samples + rowStart(rows, y) + index))

// `settings` holds the nodata values of I, F and D, then the mean of each channel. A work-group leaves how many
// samples it has clipped.
__kernel void correct(__global const Sample* restrict image, struct Rows imageRows, FRAME_PARAMETERS,
                      __global const float* restrict settings, __global Sample* restrict out, struct Rows outRows,
                      __global uint* counts) {
    __local uint clippedInGroup;
    if (get_local_id(0) == 0) {
        clippedInGroup = 0;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    uint clipped = 0;
    const float3 nodata = vload3(0, settings);
    __global const float* means = settings + 3;
#if INTERLEAVED
    // Four samples at a time, for which a GPU's rows are padded.
    for (int y = area.y + get_group_id(0); y < area.y + area.height; y += get_num_groups(0)) {
        for (uint index = 4 * get_local_id(0); index < area.width * CHANNELS; index += 4 * get_local_size(0)) {
            const float4 i = LOAD(IMAGE, image, imageRows);
            // The padding is dead, so that none of it counts as clipped.
            const float4 f = select(LOAD(FLAT, flat, flatRows), (float4)NAN,
                                    (int)index + (int4)(0, 1, 2, 3) >= area.width * CHANNELS);
            const float4 d = hasDark ? LOAD(DARK, dark, darkRows) : 0;
            *(__global FOUR(IMAGE)*)(out + rowStart(outRows, y) + index) =
                (FOUR(IMAGE))(corrected(i.x, f.x, d.x, means[index % CHANNELS], nodata, &clipped),
                              corrected(i.y, f.y, d.y, means[(index + 1) % CHANNELS], nodata, &clipped),
                              corrected(i.z, f.z, d.z, means[(index + 2) % CHANNELS], nodata, &clipped),
                              corrected(i.w, f.w, d.w, means[(index + 3) % CHANNELS], nodata, &clipped));
        }
    }
#else
    FOR_OWN_PIXELS(area, x, y) {
#pragma unroll
        for (int channel = 0; channel < CHANNELS; ++channel) {
            const int index = x * CHANNELS + channel;
            out[rowStart(outRows, y) + index] =
                corrected(image[rowStart(imageRows, y) + index], flat[rowStart(flatRows, y) + index],
                          hasDark ? dark[rowStart(darkRows, y) + index] : 0, means[channel], nodata, &clipped);
        }
    }
#endif
    if (clipped > 0) {
        atomic_add(&clippedInGroup, clipped);
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    if (get_local_id(0) == 0) {
        counts[get_group_id(0)] = clippedInGroup;
    }
}
