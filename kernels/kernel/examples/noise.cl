// Grain that differs between devices: compare them on it.
// Sums and products are the same everywhere, but OpenCL
// lets sin be off by 4 units in its last place, and this
// well-known hash magnifies those bits.
// @param strength 0.25 0 1

float4 pixel(int x, int y) {
    float wave = 43758.5f * sin(12.9898f * x + 78.233f * y);
    float grain = wave - floor(wave) - 0.5f;
    float4 own = input(0, x, y);
    own.xyz += strength * MAX_VALUE * grain;
    return own;
}
