// Blends two images. The second may have another size or
// type: its values come as they are stored.
// @param share 0.5 0 1  of the second image

float4 pixel(int x, int y) {
    return (1 - share) * input(0, x, y) +
           share * input(1, x, y);
}
