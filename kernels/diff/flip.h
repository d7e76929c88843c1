// LDR FLIP, as Andersson and others define it in "FLIP: A Difference Evaluator for Alternating Images" (2020).
//
// This is both C++ and OpenCL C, over a Real that is a float or a vector of them. It has no guard, and whoever includes
// it supplies what subtract/lanes.cl does, and MEMORY, the address space of pointers.
//
// FLIP takes roots of small differences, which turn a rounding error into a visible one. So nothing but sums and
// products is used, in a fixed order, and every device rounds alike.

// A tap of the filters, which are even or odd. Rows of these run from the centre outwards.
#define FLIP_Y 0
#define FLIP_CX 1
#define FLIP_WIDE_CZ 2
#define FLIP_NARROW_CZ 3
#define FLIP_SMOOTH 4
#define FLIP_EDGE 5
#define FLIP_POINT 6
#define FLIP_FILTERS 7

// With 1.5 * 2^23 added, a float's last bits are its nearest whole number.
#define FLIP_ROUNDER 12582912.0f
#define FLIP_ROUNDER_BITS 0x4B400000

// NaN becomes 0.
INLINE Real unitClamped(Real x) {
    return x > 0.0f ? (x < 1.0f ? x : EVERY_LANE(1.0f)) : EVERY_LANE(0.0f);
}

INLINE Real magnitudeOf(Real x) {
    return REAL_OF(BITS_OF(x) & 0x7FFFFFFF);
}

// Both roots take Newton's steps towards their reciprocals, from a guess that divides the exponent.
INLINE Real squareRootOf(Real x) {
    Real inverse = REAL_OF(0x5F375A86 - (BITS_OF(x) >> 1));
    for (int step = 0; step < 3; ++step) {
        inverse = inverse * (1.5f - 0.5f * x * inverse * inverse);
    }
    return x * inverse;
}

INLINE Real cubeRootOf(Real x) {
    Real inverse = REAL_OF(0x54A2FA8C - (BITS_OF(x) >> 16) * 21845);
    for (int step = 0; step < 3; ++step) {
        inverse = inverse * (1.33333333f - 0.333333333f * x * inverse * (inverse * inverse));
    }
    return x * inverse * inverse;
}

// For exponents from 0 to 2.4. The polynomials fit log2 around 1, and exp2 around 0, within 2e-7.
INLINE Real powerOf(Real base, Real exponent) {
    const Real x = base > 1e-15f ? base : EVERY_LANE(1.0f);
    const Whole twos = (BITS_OF(x) - 0x3F3504F3) >> 23;
    const Real t = REAL_OF(BITS_OF(x) - twos * 0x800000) - 1.0f;
    const Real high = ((-0.146203534f * t + 0.234209851f) * t - 0.248821806f) * t + 0.287075611f;
    const Real rest = ((((high * t - 0.360241986f) * t + 0.480924039f) * t - 0.721352759f) * t + 1.44269496f) * t;
    const Real logarithm = exponent * (REAL_OF(twos + FLIP_ROUNDER_BITS) - FLIP_ROUNDER + rest);

    const Real rounded = logarithm + FLIP_ROUNDER;
    const Real f = logarithm - (rounded - FLIP_ROUNDER);
    const Real grown =
        ((((0.001339087f * f + 0.009666374f) * f + 0.055503571f) * f + 0.240223489f) * f + 0.693147188f) * f + 1.0f;
    return base > 1e-15f ? REAL_OF(BITS_OF(grown) + (BITS_OF(rounded) - FLIP_ROUNDER_BITS) * 0x800000)
                         : EVERY_LANE(0.0f);
}

typedef struct {
    Real first;
    Real second;
    Real third;
} Triple;

// XYZ over that of white.
INLINE Triple xyzOf(Real red, Real green, Real blue) {
    const Triple xyz = {0.433895389f * red + 0.376242373f * green + 0.189862239f * blue,
                        0.212636822f * red + 0.715182982f * green + 0.072180196f * blue,
                        0.017752423f * red + 0.109465629f * green + 0.872781948f * blue};
    return xyz;
}

INLINE Real linearOf(Real stored) {
    const Real v = unitClamped(stored);
    return v <= 0.04045f ? v * 0.0773993808f : powerOf((v + 0.055f) * 0.947867299f, EVERY_LANE(2.4f));
}

// From sRGB in 0..1 to three planes of Y, Cx and Cz. Their scales are left out, which no linear filter minds.
INLINE void storeOpponents(Real red, Real green, Real blue, MEMORY float* out, int plane) {
    const Triple xyz = xyzOf(linearOf(red), linearOf(green), linearOf(blue));
    STORE(xyz.second, out);
    STORE(xyz.first - xyz.second, out + plane);
    STORE(xyz.second - xyz.third, out + plane + plane);
}

// The first half of each separable filter: from those three planes to one for each filter.
// The detectors work on steps, so that they find exactly nothing in a flat area.
INLINE void filterDown(MEMORY const float* y, int plane, int pitch, MEMORY const float* weights, int reach,
                       MEMORY float* out, int outPlane) {
    MEMORY const float* cx = y + plane;
    MEMORY const float* cz = cx + plane;
    const Real centre = LOAD(y);
    Real sums[FLIP_FILTERS] = {weights[FLIP_Y] * centre,
                               weights[FLIP_CX] * LOAD(cx),
                               weights[FLIP_WIDE_CZ] * LOAD(cz),
                               weights[FLIP_NARROW_CZ] * LOAD(cz),
                               weights[FLIP_SMOOTH] * centre,
                               EVERY_LANE(0.0f),
                               EVERY_LANE(0.0f)};
    for (int step = 1, away = pitch; step <= reach; ++step, away += pitch) {
        weights += FLIP_FILTERS;
        const Real before = LOAD(y - away);
        const Real after = LOAD(y + away);
        const Real blueYellow = LOAD(cz - away) + LOAD(cz + away);
        sums[FLIP_Y] += weights[FLIP_Y] * (before + after);
        sums[FLIP_CX] += weights[FLIP_CX] * (LOAD(cx - away) + LOAD(cx + away));
        sums[FLIP_WIDE_CZ] += weights[FLIP_WIDE_CZ] * blueYellow;
        sums[FLIP_NARROW_CZ] += weights[FLIP_NARROW_CZ] * blueYellow;
        sums[FLIP_SMOOTH] += weights[FLIP_SMOOTH] * (before + after);
        sums[FLIP_EDGE] += weights[FLIP_EDGE] * (before - after);
        sums[FLIP_POINT] += weights[FLIP_POINT] * (before + after - (centre + centre));
    }
    for (int filter = 0; filter < FLIP_FILTERS; ++filter, out += outPlane) {
        STORE(sums[filter], out);
    }
}

INLINE Real lightnessCurve(Real x) {
    return x > 0.00885645168f ? cubeRootOf(x) : x * 7.78703704f + 0.137931034f;
}

// L*a*b* of the nearest colour that sRGB has, with the chroma of dark colours lessened, after Hunt.
INLINE Triple huntLabOf(Real y, Real cx, Real cz) {
    const Real x = y + cx;
    const Real z = y - cz;
    const Triple xyz = xyzOf(unitClamped(3.080341988f * x - 1.537398969f * y - 0.542943019f * z),
                             unitClamped(-0.921178396f * x + 1.875929984f * y + 0.045248412f * z),
                             unitClamped(0.052881293f * x - 0.204011206f * y + 1.151129913f * z));
    const Real curved = lightnessCurve(xyz.second);
    const Real lightness = 116.0f * curved - 16.0f;
    const Triple lab = {lightness, 5.0f * lightness * (lightnessCurve(xyz.first) - curved),
                        2.0f * lightness * (curved - lightnessCurve(xyz.third))};
    return lab;
}

// What an observer makes of one image at a pixel.
typedef struct {
    Triple colour;
    Real edge;
    Real point;
} Percept;

// The second half of the filters. A detector is smoothed along the axis that it does not look along.
INLINE Percept perceptAt(MEMORY const float* y, int plane, MEMORY const float* weights, int reach) {
    MEMORY const float* cx = y + plane;
    MEMORY const float* wideCz = cx + plane;
    MEMORY const float* narrowCz = wideCz + plane;
    MEMORY const float* smooth = narrowCz + plane;
    MEMORY const float* edge = smooth + plane;
    MEMORY const float* point = edge + plane;
    const Real twiceCentre = LOAD(smooth) + LOAD(smooth);
    Triple seen = {weights[FLIP_Y] * LOAD(y), weights[FLIP_CX] * LOAD(cx),
                   weights[FLIP_WIDE_CZ] * LOAD(wideCz) + weights[FLIP_NARROW_CZ] * LOAD(narrowCz)};
    Real edgeDown = weights[FLIP_SMOOTH] * LOAD(edge);
    Real pointDown = weights[FLIP_SMOOTH] * LOAD(point);
    Real edgeAcross = EVERY_LANE(0.0f);
    Real pointAcross = EVERY_LANE(0.0f);
    for (int away = 1; away <= reach; ++away) {
        weights += FLIP_FILTERS;
        seen.first += weights[FLIP_Y] * (LOAD(y - away) + LOAD(y + away));
        seen.second += weights[FLIP_CX] * (LOAD(cx - away) + LOAD(cx + away));
        seen.third += weights[FLIP_WIDE_CZ] * (LOAD(wideCz - away) + LOAD(wideCz + away)) +
                      weights[FLIP_NARROW_CZ] * (LOAD(narrowCz - away) + LOAD(narrowCz + away));
        edgeDown += weights[FLIP_SMOOTH] * (LOAD(edge - away) + LOAD(edge + away));
        pointDown += weights[FLIP_SMOOTH] * (LOAD(point - away) + LOAD(point + away));
        const Real before = LOAD(smooth - away);
        const Real after = LOAD(smooth + away);
        edgeAcross += weights[FLIP_EDGE] * (before - after);
        pointAcross += weights[FLIP_POINT] * (before + after - twiceCentre);
    }
    const Percept percept = {huntLabOf(seen.first, seen.second, seen.third),
                             squareRootOf(edgeDown * edgeDown + edgeAcross * edgeAcross),
                             squareRootOf(pointDown * pointDown + pointAcross * pointAcross)};
    return percept;
}

// `first` and `second` point into each image's planes from filterDown.
INLINE Real flipAt(MEMORY const float* first, MEMORY const float* second, int plane, MEMORY const float* weights,
                   int reach) {
    const Percept a = perceptAt(first, plane, weights, reach);
    const Percept b = perceptAt(second, plane, weights, reach);
    const Real redGreen = a.colour.second - b.colour.second;
    const Real blueYellow = a.colour.third - b.colour.third;
    const Real distance =
        magnitudeOf(a.colour.first - b.colour.first) + squareRootOf(redGreen * redGreen + blueYellow * blueYellow);
    // As a share of that from green to blue, 41.2761. The first 40 % of it fill 95 % of the scale.
    const Real share = powerOf(distance, EVERY_LANE(0.7f)) * 0.0242270960f;
    const Real colour = share < 0.4f ? share * 2.375f : 0.95f + (share - 0.4f) * 0.0833333333f;

    const Real edge = magnitudeOf(a.edge - b.edge);
    const Real point = magnitudeOf(a.point - b.point);
    const Real feature = squareRootOf(0.707106781f * (edge > point ? edge : point));
    return powerOf(colour, 1.0f - feature);
}
