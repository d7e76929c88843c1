// Subtracts on a GPU, a chunk of each row at a time.

uint4 chunkOf(const Shown* values) {
    return (uint4)(wordOf(values), wordOf(values + SHOWN_PER_WORD), wordOf(values + 2 * SHOWN_PER_WORD),
                   wordOf(values + 3 * SHOWN_PER_WORD));
}

// Where fine rows share an enlarged one, it is packed once, and samples are subtracted a word at a time.
#if TAPS == 1 && !defined(FLOAT_SAMPLES) && !defined(MODE_SIGNED)
#define PACKED
#define HIGH_BITS ((uint4)(SAMPLE_BYTES == 1 ? 0x80808080u : 0x80008000u))

// max(a - b, 0) for each sample. With its high bit set, no sample borrows from the next.
uint4 excess(uint4 a, uint4 b) {
    const uint4 low = (a | HIGH_BITS) - (b & ~HIGH_BITS);
    const uint4 enough = bitselect(low, a, a ^ b) & HIGH_BITS;
    return (low ^ (~(a ^ b) & HIGH_BITS)) & (enough >> (8 * SAMPLE_BYTES - 1)) * TOP;
}

uint4 shownChunk(uint4 fine, uint4 coarse) {
#if defined(MODE_ENLARGED)
    return coarse;
#elif defined(MODE_CLAMP)
    return excess(fine, coarse);
#elif defined(MODE_ABS)
    return excess(fine, coarse) | excess(coarse, fine);
#else
    // The complement of a saturating difference is a saturating sum.
    return excess(~excess(~HIGH_BITS, excess(fine, coarse)), excess(coarse, fine));
#endif
}
#endif

__kernel void subtract(DIFFERENCE_PARAMETERS, __global Shown* restrict output, struct Rows outputRows) {
    const int3 own = ownColumn(area);
    if (own.y >= own.z) {
        return;
    }
    Column column = {COARSE_FROM_PARAMETERS, own.x, INT_MIN};
    findTaps(&column);
    fine += rowStart(fineRows, own.y) + own.x;
    output += rowStart(outputRows, own.y) + own.x;
    uint4 next = *(__global const uint4*)fine;
    uint4 packed = 0;
    for (int y = own.y; y < own.z; ++y, output += outputRows.pitch) {
        // The next row travels while this one is worked on.
        const uint4 chunk = next;
        fine += fineRows.pitch;
        if (y + 1 < own.z) {
            next = *(__global const uint4*)fine;
        }
        Sample enlarged[SPAN];
#ifdef PACKED
        const int coarseY = firstTap(enlargement, y);
        if (coarseY >= column.nextRow) {
            column.nextRow = coarseY + 1;
            takeCoarseRow(&column, coarseY);
#pragma unroll
            for (int index = 0; index < SPAN; ++index) {
                enlarged[index] = column.across[0][index];
            }
            packed = chunkOf(enlarged);
        }
        *(__global uint4*)output = shownChunk(chunk, packed);
#else
        enlargeRow(&column, y, enlarged);
        Shown values[SPAN];
#pragma unroll
        for (int index = 0; index < SPAN; ++index) {
            values[index] = shown(sampleOf(chunk, index), enlarged[index]);
        }
#pragma unroll
        for (int index = 0; index < SPAN; index += 4 * SHOWN_PER_WORD) {
            *(__global uint4*)(output + index) = chunkOf(values + index);
        }
#endif
    }
}
