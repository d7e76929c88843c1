// Edges, by Sobel's operator. `pixel` is called for every
// pixel, and returns its red, green, blue and alpha.
// @param gain 1 0 8

// input(n, x, y) is a pixel of image n, counted from 0.
// Beyond an edge, it is the nearest one inside.
float4 slope(int x, int y, int dx, int dy) {
    return input(0, x + dx, y + dy) -
           input(0, x - dx, y - dy);
}

float4 pixel(int x, int y) {
    float4 down = slope(x, y, 1, 1);
    float4 up = slope(x, y, 1, -1);
    float4 gx = down + 2 * slope(x, y, 1, 0) + up;
    float4 gy = down + 2 * slope(x, y, 0, 1) - up;
    float4 edge = gain * (fabs(gx) + fabs(gy)) / 4;
    return (float4)(edge.xyz, input(0, x, y).w);
}
