// What comes before a user's `pixel` function. The host defines the list of buffers, PIXELSCOPE_BUFFERS(X), the list of
// images, PIXELSCOPE_IMAGES(X), and, if the first image has alpha, its type and its opaque value.

#define PIXELSCOPE_MEMBER(Type, name) global const Type* name;
#define PIXELSCOPE_ARGUMENT(Type, name) global const Type* restrict name,
#define PIXELSCOPE_NAME(Type, name) , name

typedef struct {
    pixelscope_values values;
    PIXELSCOPE_BUFFERS(PIXELSCOPE_MEMBER)
} pixelscope_context;

#define PIXELSCOPE_READ(number, width, height, channels, Index, alpha)                                                 \
    if (n == number) {                                                                                                 \
        const Index at = (Index)clamp(y, 0, height - 1) * width + clamp(x, 0, width - 1);                              \
        return (float4)(context.image##number[at * channels], context.image##number[at * channels + channels / 2],     \
                        context.image##number[at * channels + channels - 1], alpha);                                   \
    }

__attribute__((always_inline)) static float4 pixelscope_input(pixelscope_context context, int n, int x, int y) {
    PIXELSCOPE_IMAGES(PIXELSCOPE_READ)
    return 0;
}

#define input(n, x, y) pixelscope_input(pixelscope, n, x, y)

static float4 pixel(int x, int y, pixelscope_context pixelscope);

// A sum with 2^23 has no bits left for a fraction, so it is rounded to the nearest, ties to even. NaN becomes 0.
static uint pixelscope_rounded(float value, float top) {
    return as_uint((value > 0 ? value < top ? value : top : 0) + 8388608.0f) & 0xFFFF;
}

#define PIXELSCOPE_STORED(Type, value, top) (sizeof(Type) == 4 ? (Type)(value) : (Type)pixelscope_rounded(value, top))

kernel void pixelscope_main(PIXELSCOPE_BUFFERS(PIXELSCOPE_ARGUMENT) global SAMPLE* restrict out,
#ifdef PIXELSCOPE_ALPHA
                            global PIXELSCOPE_ALPHA* restrict outAlpha,
#endif
                            pixelscope_values values) {
    const int x = get_global_id(0);
    const int y = get_global_id(1);
    if (x < WIDTH) {
        const pixelscope_context context = {values PIXELSCOPE_BUFFERS(PIXELSCOPE_NAME)};
        const float4 value = pixel(x, y, context);
        const PIXELSCOPE_INDEX at = (PIXELSCOPE_INDEX)y * WIDTH + x;
        out[at * CHANNELS] = PIXELSCOPE_STORED(SAMPLE, value.x, MAX_VALUE);
#if CHANNELS == 3
        out[at * CHANNELS + 1] = PIXELSCOPE_STORED(SAMPLE, value.y, MAX_VALUE);
        out[at * CHANNELS + 2] = PIXELSCOPE_STORED(SAMPLE, value.z, MAX_VALUE);
#endif
#ifdef PIXELSCOPE_ALPHA
        outAlpha[at] = PIXELSCOPE_STORED(PIXELSCOPE_ALPHA, value.w, PIXELSCOPE_OPAQUE);
#endif
    }
}
