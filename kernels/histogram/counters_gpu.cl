// Three ways for a work-group to count levels in local memory, each of which ends by adding its bins to `counts`.
// A work-item has a Counter for each of TABLES tables.

#if SAMPLE_BYTES == 1

// Each level has one counter in each of TEAM banks. At every step, three neighbouring work-items are at three different
// channels, so they can share three banks and never meet. What is left of a team stays idle: were it to share a bank,
// every access of the whole team would take twice as long.
#define LOCAL_BINS (256 * TEAM)
#define COPIES (TEAM / TABLES)

typedef struct {
    __local uint* bins;
    uint bank;
} Counter;

Counter counterFor(int table, __local uint* bins, __global uint* counts) {
    const Counter counter = {bins, get_global_id(0) % TEAM / TABLES % COPIES * TABLES + table};
    return counter;
}

void add(Counter* counter, uint level) {
    // In bytes, it takes one shift and one logical operation from a word of samples to an address.
    atomic_inc((__local uint*)((__local uchar*)counter->bins + (level * TEAM * 4 | counter->bank * 4)));
}

void settle(Counter* counter) {}

void publish(__local const uint* bins, __global uint* counts) {
    for (uint bin = get_local_id(0); bin < TABLES * 256; bin += get_local_size(0)) {
        uint sum = 0;
        for (uint copy = 0; copy < COPIES; ++copy) {
            sum += bins[bin % 256 * TEAM + (bin + copy) % COPIES * TABLES + bin / 256];
        }
        if (sum != 0) {
            atomic_add(counts + bin, sum);
        }
    }
}

#else

// 65,536 bins do not fit local memory, which has SLOTS words for each table.
#define LOCAL_BINS (TABLES * SLOTS)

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

#if MANY_LEVELS

// Every level has a four-bit digit, eight to a slot. When one overflows, global memory gets the 16 that it lost, and
// pays back the 1 that the next digit gained.
bool addLocally(const Counter* counter) {
    const uint slot = counter->level % 8192;
    if (slot >= SLOTS || counter->run > 15) {
        return false;
    }
    const uint shift = counter->level / 8192 * 4;
    uint digits = atomic_add(counter->slots + slot, counter->run << shift) >> shift;
    for (uint level = counter->level, added = counter->run; digits % 16 + added > 15; digits /= 16, added = 1) {
        atomic_add(counter->counts + level, 16);
        level += 8192;
        if (level <= TOP) {
            atomic_dec(counter->counts + level);
        }
    }
    return true;
}

void publish(__local const uint* bins, __global uint* counts) {
    for (uint slot = get_local_id(0); slot < SLOTS; slot += get_local_size(0)) {
        for (uint digits = bins[slot], level = slot; digits != 0; digits /= 16, level += 8192) {
            atomic_add(counts + level, digits % 16);
        }
    }
}

#else

// A cache: the first level to reach a slot keeps it. The hash gives 12-bit data a slot per level, whether it sits in
// the low bits or the high ones. A slot holds its level's top four bits, as a tag, above its count.
#define COUNT_BITS 28

bool addLocally(const Counter* counter) {
    if (counter->level < SLOTS) {
        // An empty slot has this tag already, so one access nearly always does.
        if (atomic_add(counter->slots + counter->level, counter->run) >> COUNT_BITS == 0) {
            return true;
        }
        atomic_sub(counter->slots + counter->level, counter->run);
        return false;
    }
    const uint tag = counter->level >> 12;
    const uint slot = (counter->level ^ tag) % 4096;
    if (slot >= SLOTS) {
        return false;
    }
    const uint held = atomic_cmpxchg(counter->slots + slot, 0, tag << COUNT_BITS | counter->run);
    if (held >> COUNT_BITS == tag) {
        atomic_add(counter->slots + slot, counter->run);
        return true;
    }
    return held == 0;
}

void publish(__local const uint* bins, __global uint* counts) {
    for (uint bin = get_local_id(0); bin < LOCAL_BINS; bin += get_local_size(0)) {
        const uint tag = bins[bin] >> COUNT_BITS;
        if (bins[bin] != 0) {
            atomic_add(counts + bin / SLOTS * 65536 + (tag << 12 | (bin % SLOTS ^ tag)),
                       bins[bin] - (tag << COUNT_BITS));
        }
    }
}

#endif

void settle(Counter* counter) {
    if (counter->run != 0 && !addLocally(counter)) {
        atomic_add(counter->counts + counter->level, counter->run);
    }
}

void add(Counter* counter, uint level) {
    if (level != counter->level) {
        settle(counter);
        counter->level = level;
        counter->run = 0;
    }
    ++counter->run;
}

#endif
