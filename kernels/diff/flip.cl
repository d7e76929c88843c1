// FLIP's three steps. Each leaves the planes of the first image and then those of the second, in rows of `pitch`
// floats. `around` is the band with the filters' reach on every side.

void convert(__global const Sample* row, int left, struct Area region, float gain, __global float* out, int plane) {
    float values[3][LANES];
    for (int lane = 0; lane < LANES; ++lane) {
        const int x = clamp(left + lane, region.x, region.x + region.width - 1);
        for (int channel = 0; channel < 3; ++channel) {
            values[channel][lane] = row[x * CHANNELS + channel % CHANNELS];
        }
    }
    storeOpponents(gain * LOAD(values[0]), gain * LOAD(values[1]), gain * LOAD(values[2]), out, plane);
}

__kernel void flipConvert(__global const Sample* restrict a, struct Rows aRows, __global const Sample* restrict b,
                          struct Rows bRows, struct Area region, struct Area around, float gain,
                          __global float* restrict out, int pitch) {
    const int2 place = ownPlace(pitch / LANES) * (int2)(LANES, 1);
    if (place.x < pitch && place.y < around.height) {
        const int y = clamp(around.y + place.y, region.y, region.y + region.height - 1);
        const int plane = pitch * around.height;
        out += place.y * pitch + place.x;
        convert(a + rowStart(aRows, y), around.x + place.x, region, gain, out, plane);
        convert(b + rowStart(bRows, y), around.x + place.x, region, gain, out + 3 * (size_t)plane, plane);
    }
}

__kernel void flipDown(__global const float* restrict in, int pitch, int rows, __global const float* restrict weights,
                       int reach, __global float* restrict out) {
    const int2 place = ownPlace(pitch / LANES) * (int2)(LANES, 1);
    if (place.x < pitch && place.y < rows) {
        const int plane = pitch * (rows + 2 * reach);
        for (size_t image = 0; image < 2; ++image) {
            filterDown(in + image * 3 * plane + (place.y + reach) * pitch + place.x, plane, pitch, weights, reach,
                       out + (image * FLIP_FILTERS * rows + place.y) * pitch + place.x, pitch * rows);
        }
    }
}

__kernel void flipAcross(__global const float* restrict in, int pitch, struct Area band,
                         __global const float* restrict weights, int reach, __global float* restrict scores) {
    const int2 place = ownPlace((band.width + LANES - 1) / LANES) * (int2)(LANES, 1);
    if (place.x < band.width && place.y < band.height) {
        const int plane = pitch * band.height;
        const int at = place.y * pitch + place.x;
        in += at + reach;
        STORE(flipAt(in, in + FLIP_FILTERS * (size_t)plane, plane, weights, reach), scores + at);
    }
}
