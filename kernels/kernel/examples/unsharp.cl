// An unsharp mask adds what a blur would take away. The
// result is rounded and clipped for you.
// @param amount 1 0 5
// @param threshold 0 0 0.1  least detail, of white

float4 pixel(int x, int y) {
    const float weights[5] = {1, 4, 6, 4, 1};
    float4 blur = 0;
    for (int j = 0; j < 5; ++j) {
        for (int i = 0; i < 5; ++i) {
            blur += weights[i] * weights[j] *
                    input(0, x + i - 2, y + j - 2);
        }
    }
    float4 own = input(0, x, y);
    float4 detail = own - blur / 256;
    // On vectors, ?: chooses for each component.
    own += fabs(detail) > threshold * MAX_VALUE
               ? amount * detail
               : 0;
    return (float4)(own.xyz, input(0, x, y).w);
}
