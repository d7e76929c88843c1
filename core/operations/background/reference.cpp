#include "core/operations/background/removal.h"

#include <cmath>

namespace pixelscope::reference {
namespace {

/// A value for each pixel of a rectangle.
class Field {
public:
    Field(const Region& region, const auto& valueAt) : region_(region) {
        values_.reserve(static_cast<std::size_t>(region.pixels()));
        for (int y = region.y; y < region.bottom(); ++y) {
            for (int x = region.x; x < region.right(); ++x) {
                values_.push_back(valueAt(x, y));
            }
        }
    }

    /// The edges are repeated.
    float operator()(int x, int y) const {
        return *addressOf(std::clamp(x, region_.x, region_.right() - 1),
                          std::clamp(y, region_.y, region_.bottom() - 1));
    }

    /// The least `term(value, x, y)` in the part of `window` that has values.
    float least(const Region& window, const auto& term) const {
        const Region part = window.intersected(region_);
        float least = HUGE_VALF;
        for (int y = part.y; y < part.bottom(); ++y) {
            const float* value = addressOf(part.x, y);
            for (int x = part.x; x < part.right(); ++x) {
                least = std::min(least, term(*value++, x, y));
            }
        }
        return least;
    }

    float least(const Region& window) const {
        return least(window, [](float value, int, int) { return value; });
    }

private:
    const float* addressOf(int x, int y) const {
        return values_.data() + std::ptrdiff_t{y - region_.y} * region_.width + (x - region_.x);
    }

    Region region_;
    std::vector<float> values_;
};

/// Of the part of `region` that lies in the image.
Field channelTimes(float sign, const Image& image, int channel, const Region& region) {
    return withSampleType(image.type(), [&]<class T>(T) {
        return Field(region.intersected(image.bounds()), [&](int x, int y) {
            return sign * static_cast<float>(image.row<T>(y)[x * image.channels() + channel]);
        });
    });
}

float interpolated(const Interpolation& interpolation, int place, const auto& valueOfLine) {
    float sum = 0;
    for (int tap = 0; tap < interpolation.taps; ++tap) {
        sum += valueOfLine(interpolation[place].first + tap) * interpolation[place].weights[tap];
    }
    return sum;
}

void finishChannel(const Removal& removal, int channel, Canvas& output, const Region& band, const auto& backgroundAt) {
    const kernel::Finish finish = removal.finish();
    withSampleType(removal.image.type(), [&]<class T>(T) {
        for (int y = band.y; y < band.bottom(); ++y) {
            for (int x = 0; x < band.width; ++x) {
                const int index = x * removal.image.channels() + channel;
                output.row<T>(y)[index] =
                    withoutBackground<T>(removal.image.row<T>(y)[index], backgroundAt(x, y), finish);
            }
        }
    });
}

} // namespace

void removeBall(const Removal& removal, const RollingBall& ball, Canvas& output, const Region& band) {
    const Region lines = ball.rows.linesOf(band, ball.shrunken.width);
    const Region touched = grownBy(lines, 2 * ball.reach).intersected(ball.shrunken);
    const auto unshrunken = [&](const Region& region) {
        return Region{region.x * ball.shrink, region.y * ball.shrink, region.width * ball.shrink,
                      region.height * ball.shrink}
            .intersected(removal.image.bounds());
    };
    // Applied twice, this gives the height of the ball's centre, negated, and then the top of all balls.
    const auto negatedClearance = [&](const Field& field, const Region& region) {
        return Field(region, [&](int x, int y) {
            return -field.least(grownBy({x, y, 1, 1}, ball.reach), [&](float value, int atX, int atY) {
                return value - ball.heightsAt(std::abs(atY - y))[std::abs(atX - x)];
            });
        });
    };
    for (int channel = 0; channel < removal.image.channels(); ++channel) {
        const Field image = channelTimes(removal.sign(), removal.image, channel, grownBy(unshrunken(touched), 1));
        const auto meanInRow = [&](int x, int y) {
            return (image(x - 1, y) + image(x, y) + image(x + 1, y)) * RollingBall::third;
        };
        const Field smooth(unshrunken(touched), [&](int x, int y) {
            return (meanInRow(x, y - 1) + meanInRow(x, y) + meanInRow(x, y + 1)) * RollingBall::third;
        });
        const Field shrunken(touched, [&](int x, int y) { return smooth.least(unshrunken({x, y, 1, 1})); });
        const Field top = negatedClearance(negatedClearance(shrunken, grownBy(lines, ball.reach)), lines);
        finishChannel(removal, channel, output, band, [&](int x, int y) {
            return interpolated(ball.rows, y, [&](int line) {
                return interpolated(ball.columns, x, [&](int column) { return top(column, line); });
            });
        });
    }
}

void removeGaussian(const Removal& removal, const GaussianBlur& blur, Canvas& output, const Region& band) {
    const Region lines = blur.rows.linesOf(band, band.width);
    const auto weightedSum = [&](const auto& valueAt) {
        float sum = 0;
        for (int distance = blur.reach(); distance >= 0; --distance) {
            sum += (valueAt(-distance) + valueAt(distance)) * blur.weights.data()[distance];
        }
        return sum;
    };

    for (int channel = 0; channel < removal.image.channels(); ++channel) {
        const Field image = channelTimes(1, removal.image, channel, blur.rowsRead(lines));
        const Field down(lines, [&](int x, int line) {
            return weightedSum([&](int offset) { return image(x, blur.rowOf(line) + offset); });
        });
        const Field across(
            lines, [&](int x, int line) { return weightedSum([&](int offset) { return down(x + offset, line); }); });
        finishChannel(removal, channel, output, band, [&](int x, int y) {
            return interpolated(blur.rows, y, [&](int line) { return across(x, line); });
        });
    }
}

void removeOpening(const Removal& removal, int radius, Canvas& output, const Region& band) {
    const auto rowsWithin = [&](int margin) { return grownBy(band, margin).intersected(removal.image.bounds()); };
    // Applied twice, this gives the greatest of the least.
    const auto negatedLeast = [&](const Field& field, int margin) {
        const Field across(rowsWithin(margin + radius),
                           [&](int x, int y) { return field.least({x - radius, y, 2 * radius + 1, 1}); });
        return Field(rowsWithin(margin),
                     [&](int x, int y) { return -across.least({x, y - radius, 1, 2 * radius + 1}); });
    };
    for (int channel = 0; channel < removal.image.channels(); ++channel) {
        const Field image = channelTimes(removal.sign(), removal.image, channel, rowsWithin(2 * radius));
        const Field opening = negatedLeast(negatedLeast(image, radius), 0);
        finishChannel(removal, channel, output, band, [&](int x, int y) { return removal.sign() * opening(x, y); });
    }
}

} // namespace pixelscope::reference
