// For RunKernel, in core/operations/runs.h. A kernel's parameters start with RUN_GRID, and its body with TAKE_RUN.

#define RUN_GRID int rowSamples, int rowCount

// `length` samples from sample `x` of row `y`, both counted within the grid.
struct Run {
    int x;
    int y;
    int length;
};

struct Run ownRun(int rowSamples) {
    const uint perRow = (rowSamples + RUN - 1) / RUN;
    const int x = (uint)get_global_id(0) % perRow * RUN;
    const struct Run run = {x, (uint)get_global_id(0) / perRow, RUN == 1 ? 1 : min(RUN, rowSamples - x)};
    return run;
}

#define TAKE_RUN                                                                                                       \
    const struct Run run = ownRun(rowSamples);                                                                         \
    if (run.y >= rowCount)                                                                                             \
    return

#define FOR_LANES for (int lane = 0; lane < run.length; ++lane)
