// Counts levels on a GPU. A work-item keeps to one column of chunks, so the channel of each of its samples, and whether
// that sample lies in the area, never change. With LUMA it counts luma alone, and takes whole pixels.

#if LUMA
#define CHUNKS 3
#define TABLES 1
#else
#define CHUNKS 1
#define TABLES CHANNELS
#endif
#define ROWS_IN_FLIGHT (4 / CHUNKS)

#if SAMPLE_BYTES == 1

// Neighbouring work-items use neighbouring copies of a bin, which lie in different banks.
#define LOCAL_BINS (TABLES * 256 * COPIES)

typedef struct {
    __local uint* bins;
} Counter;

Counter counterFor(int table, __local uint* bins, __global uint* counts) {
    const Counter counter = {bins + table * 256 * COPIES + get_local_id(0) % COPIES};
    return counter;
}

void add(Counter* counter, uint level) {
    atomic_inc(counter->bins + level * COPIES);
}

void settle(Counter* counter) {}

void publish(__local const uint* bins, __global uint* counts) {
    for (int bin = get_local_id(0); bin < TABLES * 256; bin += get_local_size(0)) {
        uint sum = 0;
        for (int copy = 0; copy < COPIES; ++copy) {
            sum += bins[bin * COPIES + (bin + copy) % COPIES];
        }
        if (sum != 0) {
            atomic_add(counts + bin, sum);
        }
    }
}

#else

// 65,536 bins do not fit local memory, so it is a cache: the first level to reach a slot keeps it, and the others go to
// global memory. The hash gives 12-bit data a slot per level, whether it sits in the low bits or the high ones.
// A slot holds its level's top four bits above a 28-bit count.
#define LOCAL_BINS (TABLES * SLOTS)
#define COUNT_BITS 28

typedef struct {
    __local uint* slots;
    __global uint* counts;
    uint level; // a run of one level is added at once
    uint run;
} Counter;

Counter counterFor(int table, __local uint* bins, __global uint* counts) {
    const Counter counter = {bins + table * SLOTS, counts + table * 65536, 0, 0};
    return counter;
}

void settle(Counter* counter) {
    if (counter->run == 0) {
        return;
    }
    const uint tag = counter->level >> 12;
    const uint slot = (counter->level ^ tag) & 4095;
    if (slot < SLOTS) {
        const uint held = atomic_cmpxchg(counter->slots + slot, 0, tag << COUNT_BITS | counter->run);
        if (held == 0) {
            return;
        }
        if (held >> COUNT_BITS == tag) {
            atomic_add(counter->slots + slot, counter->run);
            return;
        }
    }
    atomic_add(counter->counts + counter->level, counter->run);
}

void add(Counter* counter, uint level) {
    if (level != counter->level) {
        settle(counter);
        counter->level = level;
        counter->run = 0;
    }
    ++counter->run;
}

void publish(__local const uint* bins, __global uint* counts) {
    for (int bin = get_local_id(0); bin < LOCAL_BINS; bin += get_local_size(0)) {
        const uint tag = bins[bin] >> COUNT_BITS;
        if (bins[bin] != 0) {
            atomic_add(counts + bin / SLOTS * 65536 + (tag << 12 | (bin % SLOTS ^ tag)),
                       bins[bin] - (tag << COUNT_BITS));
        }
    }
}

#endif

// Adds the values numbered from .x up to .y.
void addChunks(Counter* counters, const uint4* chunks, int2 wanted) {
#pragma unroll
    for (int index = 0; index < CHUNK; ++index) {
#if LUMA
#define PART(channel) sampleOf(chunks[(3 * index + channel) / CHUNK], (3 * index + channel) % CHUNK)
        const Sample level = lumaOf(PART(0), PART(1), PART(2));
#else
        const Sample level = sampleOf(chunks[0], index);
#endif
        if (index >= wanted.x && index < wanted.y) {
            add(&counters[index % TABLES], level);
        }
    }
}

// Needs at least one work-item per column.
__kernel void countLevels(__global const Sample* samples, struct Rows rows, struct Area area, __global uint* counts,
                          __global uint* unusedScratch) {
    __local uint bins[LOCAL_BINS];
    for (int bin = get_local_id(0); bin < LOCAL_BINS; bin += get_local_size(0)) {
        bins[bin] = 0;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    counts += LUMA ? CHANNELS * (TOP + 1) : 0;

    const int2 values = (int2)(area.x, area.x + area.width) * TABLES;
    const int columns = (values.y + CHUNK - 1) / CHUNK - values.x / CHUNK;
    const int column = values.x / CHUNK + (int)get_global_id(0) % columns;
    const int rowStep = (int)get_global_size(0) / columns;
    const int firstRow = (int)get_global_id(0) / columns;
    const int2 wanted = values - column * CHUNK;

    Counter counters[TABLES];
#pragma unroll
    for (int index = 0; index < TABLES; ++index) {
        counters[index] = counterFor((column * CHUNK + index) % TABLES, bins, counts);
    }

    int rowsLeft = firstRow < rowStep ? (area.height - firstRow + rowStep - 1) / rowStep : 0;
    const size_t stride = (size_t)rowStep * (rows.pitch / CHUNK);
    size_t at = rowStart(rows, area.y + firstRow) / CHUNK + column * CHUNKS;
    __global const uint4* source = (__global const uint4*)samples;
    if (wanted.x <= 0 && wanted.y >= CHUNK) {
        for (; rowsLeft >= ROWS_IN_FLIGHT; rowsLeft -= ROWS_IN_FLIGHT, at += ROWS_IN_FLIGHT * stride) {
            uint4 chunks[ROWS_IN_FLIGHT * CHUNKS];
#pragma unroll
            for (int index = 0; index < ROWS_IN_FLIGHT * CHUNKS; ++index) {
                chunks[index] = source[at + index / CHUNKS * stride + index % CHUNKS];
            }
#pragma unroll
            for (int row = 0; row < ROWS_IN_FLIGHT; ++row) {
                addChunks(counters, chunks + row * CHUNKS, (int2)(0, CHUNK));
            }
        }
    }
    for (; rowsLeft > 0; --rowsLeft, at += stride) {
        uint4 chunks[CHUNKS];
#pragma unroll
        for (int index = 0; index < CHUNKS; ++index) {
            chunks[index] = source[at + index];
        }
        addChunks(counters, chunks, wanted);
    }
#pragma unroll
    for (int index = 0; index < TABLES; ++index) {
        settle(&counters[index]);
    }

    barrier(CLK_LOCAL_MEM_FENCE);
    publish(bins, counts);
}
