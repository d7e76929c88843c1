// A whole kernel, which mirrors the image. One work-item
// runs for each pixel. Rows lie back to back, and a pixel
// is CHANNELS samples of the type SAMPLE.

kernel void filter(global const SAMPLE* in,
                   global SAMPLE* out) {
    size_t x = get_global_id(0);
    size_t row = get_global_id(1) * WIDTH;
    for (int c = 0; c < CHANNELS; ++c) {
        out[(row + x) * CHANNELS + c] =
            in[(row + WIDTH - 1 - x) * CHANNELS + c];
    }
}
