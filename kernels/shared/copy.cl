// What a device's bandwidth is set against. Both buffers have a chunk for every work-item.
__kernel void copyChunks(__global const uint4* restrict from, __global uint4* restrict to) {
    to[get_global_id(0)] = from[get_global_id(0)];
}
