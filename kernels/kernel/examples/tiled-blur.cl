// A box blur. Each work-group copies its tile, with a rim,
// to local memory, where all its work-items share it.
// @param radius 2 0 4
#define TILE 8
#define RIM 4
#define SIDE (TILE + 2 * RIM)

kernel __attribute__((reqd_work_group_size(TILE, TILE, 1)))
void filter(global const SAMPLE* in, global SAMPLE* out) {
    local float tile[SIDE][SIDE][CHANNELS];
    int x = get_global_id(0), u = get_local_id(0);
    int y = get_global_id(1), v = get_local_id(1);
    for (int j = v; j < SIDE; j += TILE) {
        for (int i = u; i < SIDE; i += TILE) {
            long row = clamp(y - v + j - RIM, 0, HEIGHT - 1);
            int col = clamp(x - u + i - RIM, 0, WIDTH - 1);
            for (int c = 0; c < CHANNELS; ++c) {
                tile[j][i][c] =
                    in[(row * WIDTH + col) * CHANNELS + c];
            }
        }
    }
    // Take this out, and check the kernel in Oclgrind.
    barrier(CLK_LOCAL_MEM_FENCE);

    // The grid is rounded up to whole tiles. What lies
    // outside may stop here, but not before the barrier.
    if (x >= WIDTH || y >= HEIGHT) {
        return;
    }
    int r = (int)(radius + 0.5f);
    for (int c = 0; c < CHANNELS; ++c) {
        float sum = 0;
        for (int j = RIM - r; j <= RIM + r; ++j) {
            for (int i = RIM - r; i <= RIM + r; ++i) {
                sum += tile[v + j][u + i][c];
            }
        }
        float mean = sum / ((2 * r + 1) * (2 * r + 1));
        out[((long)y * WIDTH + x) * CHANNELS + c] =
            sizeof(SAMPLE) == 4 ? mean : mean + 0.5f;
    }
}
