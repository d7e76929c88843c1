// Adds up the scores that another kernel has left for `scored`, a part of the area, and writes the area's map.
// Rows with a pitch of 0 stand for no mask, or no map. Each group leaves its sum, its pixels, and how many of those
// have no finite score.

__kernel void addScores(__global const float* restrict scores, struct Rows scoreRows, struct Area scored,
                        __global const uchar* restrict leftOut, struct Rows leftOutRows, __global float* restrict map,
                        struct Rows mapRows, struct Area area, __global long* restrict totals) {
    __local long sums[256];
    __local uint counts[2];
    if (get_local_id(0) == 0) {
        counts[0] = counts[1] = 0;
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    long sum = 0;
    uint pixels = 0;
    uint notFinite = 0;
    FOR_OWN_PIXELS(area, x, y) {
        float score = NAN;
        if ((uint)(x - scored.x) < (uint)scored.width && (uint)(y - scored.y) < (uint)scored.height &&
            (leftOutRows.pitch == 0 || leftOut[rowStart(leftOutRows, y) + x] == 0)) {
            __global const float* own = scores + rowStart(scoreRows, y) + (x - scored.x) * CHANNELS;
            score = CHANNELS == 1 ? own[0] : (own[0] + own[1] + own[2]) * (1.0f / 3);
            ++pixels;
            if (fabs(score) <= 2) {
                sum += (long)(score * 0x1p40f);
            } else {
                ++notFinite;
            }
        }
        if (mapRows.pitch != 0) {
            map[rowStart(mapRows, y) + x] = score;
        }
    }

    sums[get_local_id(0)] = sum;
    atomic_add(counts, pixels);
    atomic_add(counts + 1, notFinite);
    barrier(CLK_LOCAL_MEM_FENCE);
    if (get_local_id(0) == 0) {
        for (int item = 1; item < get_local_size(0); ++item) {
            sum += sums[item];
        }
        vstore3((long3)(sum, counts[0], counts[1]), get_group_id(0), totals);
    }
}
