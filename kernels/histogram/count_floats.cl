// The passes of a float histogram, for one channel at a time; channel 3 is luma. They look at a float's bits only,
// so a device without doubles or denormals gives the same answer. A work-item may leave one record for the host.

#define INFINITY_BITS 0x7f800000
// No float has this key.
#define NODATA INT_MIN

int keyOf(float value) {
    const int bits = as_int(value);
    return bits < 0 ? -(bits & INT_MAX) : bits;
}

// Where `nodata` is a NaN's key, it stands for all of them.
bool isNodata(float value, int nodata) {
    return nodata > INFINITY_BITS ? abs(keyOf(value)) > INFINITY_BITS : keyOf(value) == nodata;
}

int keyAt(__global const float* pixel, int channel, int nodata) {
    if (channel < 3) {
        return isNodata(pixel[channel], nodata) ? NODATA : keyOf(pixel[channel]);
    }
    const bool missing = isNodata(pixel[0], nodata) || isNodata(pixel[1], nodata) || isNodata(pixel[2], nodata);
    return missing ? NODATA : keyOf(lumaOf(pixel[0], pixel[1], pixel[2]));
}

bool isFinite(int key) {
    return key > -INFINITY_BITS && key < INFINITY_BITS;
}

bool hasFraction(uint magnitude) {
    const int exponent = (int)(magnitude >> 23) - 127;
    return exponent < 0 ? magnitude != 0 : exponent < 23 && magnitude << (9 + exponent) != 0;
}

#define FLOAT_PARAMETERS __global const float *samples, struct Rows rows, struct Area area, int channel, int nodata
#define KEY_AT(x, y) keyAt(samples + rowStart(rows, y) + x * CHANNELS, channel, nodata)

__kernel void findRange(FLOAT_PARAMETERS, __global struct KeyRange* ranges) {
    struct KeyRange range = {INFINITY_BITS, -INFINITY_BITS, 0, 0, 0};
    FOR_OWN_PIXELS(area, x, y) {
        const int key = KEY_AT(x, y);
        if (isFinite(key)) {
            range.least = min(range.least, key);
            range.greatest = max(range.greatest, key);
            range.fractions |= hasFraction(abs(key));
        } else if (key == NODATA) {
            ++range.nodata;
        } else {
            ++range.nonFinite;
        }
    }
    ranges[get_global_id(0)] = range;
}

float valueOf(int key) {
    return key < 0 ? -as_float(-key) : as_float(key);
}

// `counts` holds `copies` tables of `size`. A run of one cell is added at once, so that flat areas do not queue for it.
__kernel void countCells(FLOAT_PARAMETERS, struct Cells cells, int size, __global uint* counts, int copies) {
    counts += get_global_id(0) % copies * size;
    uint last = 0;
    uint run = 0;
    FOR_OWN_PIXELS(area, x, y) {
        const int key = KEY_AT(x, y);
        if (key >= cells.first && key <= cells.last) {
            // Whole numbers that lie this close subtract exactly.
            const uint cell = cells.shift < 0 ? (uint)(valueOf(key) - valueOf(cells.first))
                                              : ((uint)key - cells.first) >> cells.shift;
            if (cell != last && run != 0) {
                atomic_add(counts + last, run);
                run = 0;
            }
            last = cell;
            ++run;
        }
    }
    if (run != 0) {
        atomic_add(counts + last, run);
    }
}

// The float with these bits, times 2^shift, cut towards zero.
ulong toFixed(uint magnitude, int shift) {
    const int exponent = magnitude >> 23;
    const ulong mantissa = (magnitude & 0x7fffff) | (exponent != 0 ? 0x800000 : 0);
    const int left = max(exponent, 1) - 150 + shift;
    return left >= 0 ? mantissa << left : mantissa >> min(-left, 63);
}

ulong2 addWide(ulong2 total, ulong low, ulong high) {
    return (ulong2)(total.x + low, total.y + high + (total.x + low < low ? 1 : 0));
}

// `counts` holds `copies` tables of `bins`.
__kernel void countFloats(FLOAT_PARAMETERS, __global const int* firstKeys, int bins, int shift, __global uint* counts,
                          int copies, __global struct Moments* moments) {
    counts += get_global_id(0) % copies * bins;
    ulong2 sum = 0;
    ulong2 squares = 0;
    FOR_OWN_PIXELS(area, x, y) {
        const int key = KEY_AT(x, y);
        if (isFinite(key)) {
            int bin = 0;
            for (int among = bins; among > 1; among -= among / 2) {
                bin += firstKeys[bin + among / 2] <= key ? among / 2 : 0;
            }
            atomic_inc(counts + bin);
            const ulong magnitude = toFixed(abs(key), shift);
            const long fixed = key < 0 ? -(long)magnitude : (long)magnitude;
            sum = addWide(sum, fixed, fixed >> 63);
            squares = addWide(squares, magnitude * magnitude, mul_hi(magnitude, magnitude));
        }
    }
    vstore4(as_uint4(sum), 0, moments[get_global_id(0)].sum);
    vstore4(as_uint4(squares), 0, moments[get_global_id(0)].squares);
}
