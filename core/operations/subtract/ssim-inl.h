// Part of native_simd.cpp, so it has no guard: that includes it once per instruction set.

namespace pixelscope::native::HWY_NAMESPACE {

/// Half of a Gaussian of σ 1.5, from its edge to its centre. Written out, because exp differs between libraries.
constexpr std::array<double, 6> halfWindow{0.00102838008447911, 0.007598758135239185, 0.03600077212843083,
                                           0.10936068950970002, 0.2130055377112537,   0.26601172486179436};

/// Blurs along the direction in which neighbours lie `stride` apart.
void blur(const double* HWY_RESTRICT in, std::size_t stride, std::size_t count, double* HWY_RESTRICT out) {
    for (std::size_t index = 0; index < count; ++index) {
        double sum = halfWindow[5] * in[index + 5 * stride];
        for (std::size_t tap = 0; tap < 5; ++tap) {
            sum += halfWindow[tap] * (in[index + tap * stride] + in[index + (10 - tap) * stride]);
        }
        out[index] = sum;
    }
}

/// `a` and `b` point at the first window's top-left sample, in rows of `pitch` samples.
template <class T>
double sumSsimTile(const T* a, const T* b, std::size_t pitch, std::size_t channels, std::size_t count,
                   std::size_t height, double peak) {
    // The variances appear only as their sum, so four blurred planes do: a, b, a² + b² and a·b.
    constexpr std::size_t planes = 4;
    const std::size_t wide = count + (ssimWindow - 1) * channels;
    const std::size_t line = planes * count;
    std::vector<double> terms(planes * wide);
    std::vector<double> across((height + ssimWindow - 1) * line);
    for (std::size_t y = 0; y < height + ssimWindow - 1; ++y) {
        for (std::size_t index = 0; index < wide; ++index) {
            const double first = a[y * pitch + index];
            const double second = b[y * pitch + index];
            terms[index] = first;
            terms[wide + index] = second;
            terms[2 * wide + index] = first * first + second * second;
            terms[3 * wide + index] = first * second;
        }
        for (std::size_t plane = 0; plane < planes; ++plane) {
            blur(&terms[plane * wide], channels, count, &across[y * line + plane * count]);
        }
    }

    const double c1 = (0.01 * peak) * (0.01 * peak);
    const double c2 = (0.03 * peak) * (0.03 * peak);
    std::vector<double> means(line);
    std::vector<double> columnSums(count);
    for (std::size_t y = 0; y < height; ++y) {
        blur(&across[y * line], line, line, means.data());
        for (std::size_t index = 0; index < count; ++index) {
            const double product = means[index] * means[count + index];
            const double squares = means[index] * means[index] + means[count + index] * means[count + index];
            const double variances = means[2 * count + index] - squares;
            const double covariance = means[3 * count + index] - product;
            columnSums[index] += (2 * product + c1) * (2 * covariance + c2) / ((squares + c1) * (variances + c2));
        }
    }
    return std::accumulate(columnSums.begin(), columnSums.end(), 0.0);
}

template <class T>
double sumSsimBand(const Difference& difference, const Region& corners, double peak) {
    const std::size_t pitch = difference.fine.layout().rowSamples();
    const auto channels = static_cast<std::size_t>(difference.fine.channels());
    const auto enlarger = makeEnlarger<T>(difference);
    std::vector<T> enlarged;
    enlarged.reserve(pitch * static_cast<std::size_t>(corners.height + ssimWindow - 1));
    for (int y = corners.y; y < corners.bottom() + ssimWindow - 1; ++y) {
        const T* row = enlarger->row(y);
        enlarged.insert(enlarged.end(), row, row + pitch);
    }
    // Narrow enough for a tile's planes to stay in the cache.
    constexpr std::size_t tile = 120;
    const std::size_t end = static_cast<std::size_t>(corners.right()) * channels;
    double sum = 0;
    for (std::size_t start = static_cast<std::size_t>(corners.x) * channels; start < end; start += tile) {
        sum += sumSsimTile(difference.fine.row<T>(corners.y) + start, enlarged.data() + start, pitch, channels,
                           std::min(tile, end - start), static_cast<std::size_t>(corners.height), peak);
    }
    return sum;
}

} // namespace pixelscope::native::HWY_NAMESPACE
