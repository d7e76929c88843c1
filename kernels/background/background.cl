// The stages of core/operations/background/reference.cpp, with every sum in the same order. The radius is an argument
// throughout, so that changing it compiles nothing. An Area that goes with a buffer of floats says which pixels it
// holds.

// min is undefined for infinities, and fmin is slow on a CPU.
float lesser(float a, float b) {
    return INTERLEAVED ? fmin(a, b) : b < a ? b : a;
}

// The sample `shift` samples from `index`, which is a whole number of pixels, where the row's ends are repeated.
int shifted(int index, int shift, int rowSamples) {
    const int channel = (uint)index % CHANNELS;
    return clamp(index + shift, channel, rowSamples - CHANNELS + channel);
}

// Whether a CPU device may leave out `shifted`, which keeps it from vectorising.
bool staysInside(struct Run run, int reach, int rowSamples) {
    return !INTERLEAVED && run.x >= reach && run.x + run.length + reach <= rowSamples;
}

Sample withoutBackground(float sample, float background, struct Finish finish) {
    const float value = (finish.keepsBackground ? background : sample - background) + finish.offset;
#ifdef FLOAT_SAMPLES
    return value;
#else
    return (int)lesser(value > 0 ? value : 0, finish.white);
#endif
}

#define BAND_PARAMETERS                                                                                                \
    __global const Sample *restrict image, struct Rows imageRows, int top, struct Finish finish,                       \
        __global Sample *restrict out, struct Rows outRows

// `blends` starts at the band's top.
__kernel void interpolateAndRemove(RUN_GRID, __global const float* restrict lines, int firstLine,
                                   __global const struct Blend* restrict blends, int taps, BAND_PARAMETERS) {
    TAKE_RUN;
    lines += (size_t)(blends[run.y].first - firstLine) * rowSamples + run.x;
    float sums[RUN];
    FOR_LANES sums[lane] = 0;
    for (int tap = 0; tap < taps; ++tap, lines += rowSamples) {
        const float weight = blends[run.y].weights[tap];
        FOR_LANES sums[lane] += lines[lane] * weight;
    }
    image += rowStart(imageRows, top + run.y) + run.x;
    out += rowStart(outRows, top + run.y) + run.x;
    FOR_LANES out[lane] = withoutBackground(image[lane], sums[lane], finish);
}

// The rolling ball.

float meanInRow(__global const Sample* restrict row, int3 at, float third) {
    return ((float)row[at.x] + (float)row[at.y] + (float)row[at.z]) * third;
}

// Beside the image there is infinity, which no ball touches.
__kernel void smoothAndShrink(RUN_GRID, __global const Sample* restrict image, struct Rows rows, struct Area bounds,
                              float sign, int shrink, __global float* restrict out, struct Area area) {
    TAKE_RUN;
    const float third = 0.33333333f;
    const int top = (area.y + run.y) * shrink;
    const int bottom = min(top + shrink, bounds.height);
    FOR_LANES {
        const int left = (area.x + (run.x + lane) / CHANNELS) * shrink;
        const int channel = (run.x + lane) % CHANNELS;
        float least = INFINITY;
        for (int x = max(left, 0); x < min(left + shrink, bounds.width); ++x) {
            const int3 at = (int3)(max(x - 1, 0), x, min(x + 1, bounds.width - 1)) * CHANNELS + channel;
            float above = meanInRow(image + rowStart(rows, max(top - 1, 0)), at, third);
            float here = meanInRow(image + rowStart(rows, top), at, third);
            for (int y = top; y < bottom; ++y) {
                const float below = meanInRow(image + rowStart(rows, min(y + 1, bounds.height - 1)), at, third);
                least = lesser(least, (above + here + below) * third * sign);
                above = here;
                here = below;
            }
        }
        out[(size_t)run.y * rowSamples + run.x + lane] = least;
    }
}

// A work-item makes so many rows, which share what it reads.
#define BALL_ROWS 8

float heightAt(__global const float* restrict heights, int distance, int reach) {
    return abs(distance) <= reach ? heights[abs(distance)] : -INFINITY;
}

// -min(value - height) under the ball. `in` is wider than `out` by the reach on either side.
__kernel void negatedClearance(RUN_GRID, __global const float* restrict in, struct Area inArea,
                               __global const float* restrict heights, int reach, __global float* restrict out,
                               struct Area outArea) {
    TAKE_RUN;
    const int top = outArea.y + run.y * BALL_ROWS;
    const int first = max(top - reach, inArea.y);
    const int end = min(top + BALL_ROWS + reach, inArea.y + inArea.height);
    const int pitch = inArea.width * CHANNELS;
    float least[BALL_ROWS][RUN];
#pragma unroll
    for (int row = 0; row < BALL_ROWS; ++row) {
        FOR_LANES least[row][lane] = INFINITY;
    }
    for (int across = 0; across <= reach; ++across, heights += reach + 1) {
        float window[BALL_ROWS];
#pragma unroll
        for (int row = 0; row < BALL_ROWS; ++row) {
            window[row] = heightAt(heights, first - 1 - top - row, reach);
        }
        __global const float* left = in + (size_t)(first - inArea.y) * pitch + run.x + (reach - across) * CHANNELS;
        __global const float* right = left + 2 * across * CHANNELS;
#if INTERLEAVED
#pragma unroll 8
#endif
        for (int y = first; y < end; ++y, left += pitch, right += pitch) {
#pragma unroll
            for (int row = BALL_ROWS - 1; row > 0; --row) {
                window[row] = window[row - 1];
            }
            window[0] = heightAt(heights, y - top, reach);
            FOR_LANES {
                const float value = lesser(left[lane], right[lane]);
#pragma unroll
                for (int row = 0; row < BALL_ROWS; ++row) {
                    least[row][lane] = lesser(least[row][lane], value - window[row]);
                }
            }
        }
    }
#pragma unroll
    for (int row = 0; row < BALL_ROWS; ++row) {
        if (top + row < outArea.y + outArea.height) {
            FOR_LANES out[(size_t)(top + row - outArea.y) * rowSamples + run.x + lane] = -least[row][lane];
        }
    }
}

__kernel void widenLines(RUN_GRID, __global const float* restrict in, int inWidth,
                         __global const struct Blend* restrict blends, int taps, __global float* restrict out) {
    TAKE_RUN;
    in += (size_t)run.y * inWidth * CHANNELS;
    FOR_LANES {
        const int index = run.x + lane;
        __global const struct Blend* blend = blends + index / CHANNELS;
        float sum = 0;
        for (int tap = 0; tap < taps; ++tap) {
            sum += in[(blend->first + tap) * CHANNELS + index % CHANNELS] * blend->weights[tap];
        }
        out[(size_t)run.y * rowSamples + index] = sum;
    }
}

// The Gaussian.

__kernel void blurDown(RUN_GRID, __global const Sample* restrict image, struct Rows rows, int height, int firstRow,
                       int spacing, __global const float* restrict weights, int reach, __global float* restrict out) {
    TAKE_RUN;
    const int y = firstRow + run.y * spacing;
    float sums[RUN];
    FOR_LANES sums[lane] = 0;
    for (int distance = reach; distance >= 0; --distance) {
        __global const Sample* above = image + rowStart(rows, clamp(y - distance, 0, height - 1)) + run.x;
        __global const Sample* below = image + rowStart(rows, clamp(y + distance, 0, height - 1)) + run.x;
        // Two integers add up exactly in either type.
        FOR_LANES sums[lane] += (float)(above[lane] + below[lane]) * weights[distance];
    }
    FOR_LANES out[(size_t)run.y * rowSamples + run.x + lane] = sums[lane];
}

__kernel void blurAcross(RUN_GRID, __global const float* restrict in, __global const float* restrict weights, int reach,
                         __global float* restrict out) {
    TAKE_RUN;
    in += (size_t)run.y * rowSamples;
    float sums[RUN];
    FOR_LANES sums[lane] = 0;
    for (int distance = reach; distance >= 0; --distance) {
        const int shift = distance * CHANNELS;
        if (staysInside(run, shift, rowSamples)) {
            FOR_LANES sums[lane] += (in[run.x + lane - shift] + in[run.x + lane + shift]) * weights[distance];
        } else {
            FOR_LANES sums[lane] +=
                (in[shifted(run.x + lane, -shift, rowSamples)] + in[shifted(run.x + lane, shift, rowSamples)]) *
                weights[distance];
        }
    }
    FOR_LANES out[(size_t)run.y * rowSamples + run.x + lane] = sums[lane];
}

// The top-hat. Each launch widens a minimum by taking several earlier ones, `stride` apart and up to `reach` away.
// Where `flip` is -1 and not 0, it reverses the order of the samples, which makes that a maximum.

#ifdef FLOAT_SAMPLES
#define FLIPPED(sample) as_float(as_int(sample) ^ (flip & INT_MIN))
#define LESSER lesser
#else
#define FLIPPED(sample) (Sample)((sample) ^ flip)
#define LESSER(a, b) ((b) < (a) ? (b) : (a))
#endif

#define EXTREME_PARAMETERS                                                                                             \
    __global const Sample *restrict in, struct Rows inRows, int top, int reach, int stride, int flip,                  \
        __global Sample *restrict out

__kernel void extremeAcross(RUN_GRID, EXTREME_PARAMETERS) {
    TAKE_RUN;
    in += rowStart(inRows, top + run.y);
    Sample least[RUN];
    FOR_LANES least[lane] = FLIPPED(in[shifted(run.x + lane, reach * CHANNELS, rowSamples)]);
    for (int shift = -reach * CHANNELS; shift < reach * CHANNELS; shift += stride * CHANNELS) {
        if (staysInside(run, abs(shift), rowSamples)) {
            FOR_LANES least[lane] = LESSER(least[lane], FLIPPED(in[run.x + lane + shift]));
        } else {
            FOR_LANES least[lane] = LESSER(least[lane], FLIPPED(in[shifted(run.x + lane, shift, rowSamples)]));
        }
    }
    FOR_LANES out[(size_t)run.y * rowSamples + run.x + lane] = FLIPPED(least[lane]);
}

// The first and last rows of the grid are repeated. Where they are not the image's, that stays within the band's halo.
__kernel void extremeDown(RUN_GRID, EXTREME_PARAMETERS) {
    TAKE_RUN;
    in += rowStart(inRows, top) + run.x;
    Sample least[RUN];
    FOR_LANES least[lane] = FLIPPED(in[(size_t)min(run.y + reach, rowCount - 1) * inRows.pitch + lane]);
    for (int y = run.y - reach; y < run.y + reach; y += stride) {
        __global const Sample* row = in + (size_t)clamp(y, 0, rowCount - 1) * inRows.pitch;
        FOR_LANES least[lane] = LESSER(least[lane], FLIPPED(row[lane]));
    }
    FOR_LANES out[(size_t)run.y * rowSamples + run.x + lane] = FLIPPED(least[lane]);
}

__kernel void removeOpening(RUN_GRID, __global const Sample* restrict opening, struct Rows openingRows,
                            BAND_PARAMETERS) {
    TAKE_RUN;
    opening += rowStart(openingRows, top + run.y) + run.x;
    image += rowStart(imageRows, top + run.y) + run.x;
    out += rowStart(outRows, top + run.y) + run.x;
    FOR_LANES out[lane] = withoutBackground(image[lane], opening[lane], finish);
}
