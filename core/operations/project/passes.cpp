#include "core/operations/project/projection.h"

#include "core/operations/runs.h"

#include <cstring>

namespace pixelscope {
namespace {

template <class T>
void addRowPlainly(const Projection& projection, std::span<const T> samples, std::byte* totalsRow) {
    if (projection.keepsType()) {
        T* kept = reinterpret_cast<T*>(totalsRow);
        std::transform(samples.begin(), samples.end(), kept, kept, [&](T sample, T before) {
            return extremeOf(before, sample, projection.statistic == Statistic::Max, projection.nodata);
        });
        return;
    }
    using Total = TotalsRow<T>::Total;
    const TotalsRow<T> totals(totalsRow, samples.size(), projection.statistic);
    for (std::size_t index = 0; index < samples.size(); ++index) {
        if (!isPresent(samples[index], projection.nodata)) {
            continue;
        }
        Total value = samples[index];
        if (totals.squares != nullptr) {
            totals.origins[index] = totals.counts[index] == 0 ? samples[index] : totals.origins[index];
            value -= static_cast<Total>(totals.origins[index]);
            totals.squares[index] += value * value;
        }
        totals.sums[index] += value;
        ++totals.counts[index];
    }
}

template <class T>
float statisticOf(const TotalsRow<T>& totals, std::size_t index, Statistic statistic) {
    const double count = totals.counts[index];
    const auto sum = static_cast<double>(totals.sums[index]);
    if (count == 0) {
        return NAN;
    }
    if (totals.squares == nullptr) {
        return plainFloat(static_cast<float>(statistic == Statistic::Sum ? sum : sum / count));
    }
    const double spread = static_cast<double>(totals.squares[index]) - sum * (sum / count);
    return plainFloat(static_cast<float>(spread <= 0 ? 0 : std::sqrt(spread / (count - 1))));
}

bool hasDoubles(const Device& device) {
    return device.info().extensions.contains("cl_khr_fp64");
}

void launchForBand(Launcher& launcher, const char* name, const Layout& plane, const Region& band,
                   const auto&... arguments) {
    RunKernel(launcher, plane, name, {"project/project.cl"})
        .launch(band.width * plane.channels, band.height, band.y, arguments...);
}

} // namespace

Layout totalsLayout(const Projection& projection, const Layout& plane) {
    const int words = plane.width * plane.channels * (projection.statistic == Statistic::Sd ? 6 : 3);
    // Every row starts at a multiple of 8 bytes.
    return projection.keepsType() ? plane : Layout{words + words % 2, plane.height, 1, SampleType::F32};
}

Image addPlanes(Device& device, const Projection& projection, const std::optional<Image>& totals,
                const std::vector<Image>& planes, const Progress& progress) {
    const Layout& plane = planes.front().layout();
    Output output = device.output(totalsLayout(projection, plane));
    const std::size_t rowBytes = output.image.layout().rowBytes();
    // The first plane is its own maximum.
    const std::optional<Image> before = totals || !projection.keepsType() ? totals : planes.front();
    const auto forEachRow = [&](const Region& band, const auto& add) {
        for (int y = band.y; y < band.bottom(); ++y) {
            if (before) {
                std::memcpy(output.canvas.row<std::byte>(y), before->row<std::byte>(y), rowBytes);
            } else {
                std::memset(output.canvas.row<std::byte>(y), 0, rowBytes);
            }
            add(y);
        }
    };
    Pass pass{.inputs = planes,
              .area = plane.bounds(),
              .pixelBytes = std::max(plane.pixelBytes() * planes.size(),
                                     ceilDiv<std::size_t>(rowBytes, static_cast<std::size_t>(plane.width))),
              .reference = [&](const Region& band, std::size_t) {
                  forEachRow(band, [&](int y) {
                      withSampleType(plane.type, [&]<class T>(T) {
                          for (const Image& image : planes) {
                              addRowPlainly<T>(projection, {image.row<T>(y), plane.rowSamples()},
                                               output.canvas.row<std::byte>(y));
                          }
                      });
                  });
              }};
    if (totals) {
        pass.inputs.push_back(*totals);
    }
    pass.native = [&](const Region& band, std::size_t) {
        forEachRow(band, [&](int y) { native::addRows(projection, planes, output.canvas, y); });
    };
    if (projection.keepsType() || plane.type != SampleType::F32 || hasDoubles(device)) {
        pass.launch = [&](Launcher& launcher, const Region& band) {
            const DeviceRows out = launcher.output(output, band);
            std::optional<DeviceRows> from = before ? std::optional(launcher.input(*before, band)) : std::nullopt;
            for (const Image& image : planes) {
                const DeviceRows rows = launcher.input(image, band);
                if (projection.keepsType()) {
                    launchForBand(launcher, "addToExtremes", plane, band, rows, projection.nodata,
                                  int{projection.statistic == Statistic::Max}, *from, out);
                } else {
                    launchForBand(launcher, "addToTotals", plane, band, rows, projection.nodata,
                                  int{projection.statistic == Statistic::Sd}, from.value_or(out), out, int{!from});
                }
                from = out;
            }
        };
    }
    device.run(pass, progress);
    return output.image;
}

Image finishTotals(Device& device, const Projection& projection, const Image& totals, const Layout& plane,
                   const Progress& progress) {
    if (projection.keepsType()) {
        return totals;
    }
    Output output = device.output(projection.outputFor(plane));
    const auto reference = [&](const Region& band, std::size_t) {
        withSampleType(plane.type, [&]<class T>(T) {
            for (int y = band.y; y < band.bottom(); ++y) {
                const TotalsRow<T> row(const_cast<std::byte*>(totals.row<std::byte>(y)), plane.rowSamples(),
                                       projection.statistic);
                for (std::size_t index = 0; index < plane.rowSamples(); ++index) {
                    output.canvas.row<float>(y)[index] = statisticOf(row, index, projection.statistic);
                }
            }
        });
    };
    Pass pass{.inputs = {totals},
              .area = plane.bounds(),
              .pixelBytes = output.image.layout().pixelBytes(),
              .reference = reference};
    if (hasDoubles(device)) {
        pass.launch = [&](Launcher& launcher, const Region& band) {
            launchForBand(launcher, "finishTotals", plane, band, launcher.input(totals, band),
                          int{projection.statistic == Statistic::Sum}, int{projection.statistic == Statistic::Sd},
                          launcher.output(output, band));
        };
    }
    device.run(pass, progress);
    return output.image;
}

Image medianOfPlanes(Device& device, const Projection& projection, const Image& rows, int planes,
                     const Progress& progress) {
    const Layout plane = rows.layout().resized(rows.width(), rows.height() / planes);
    Output output = device.output(projection.outputFor(plane));
    const auto reference = [&](const Region& band, std::size_t) {
        withSampleType(plane.type, [&]<class T>(T) {
            std::vector<float> present;
            for (int y = band.y; y < band.bottom(); ++y) {
                for (std::size_t index = 0; index < plane.rowSamples(); ++index) {
                    present.clear();
                    for (int row = y * planes; row < (y + 1) * planes; ++row) {
                        if (const T sample = rows.row<T>(row)[index]; isPresent(sample, projection.nodata)) {
                            present.push_back(sample);
                        }
                    }
                    std::ranges::sort(present);
                    output.canvas.row<float>(y)[index] =
                        present.empty() ? NAN
                                        : meanOfMiddles(present[(present.size() - 1) / 2], present[present.size() / 2]);
                }
            }
        });
    };
    device.run({.inputs = {rows},
                .area = plane.bounds(),
                .pixelBytes =
                    std::max(plane.pixelBytes() * static_cast<std::size_t>(planes), output.image.layout().pixelBytes()),
                .reference = reference,
                .native = [&](const Region& band,
                              std::size_t) { native::medianOfRows(projection, rows, planes, output.canvas, band); },
                .launch =
                    [&](Launcher& launcher, const Region& band) {
                        launchForBand(launcher, "median", plane, band,
                                      launcher.input(rows, {0, band.y * planes, band.width, band.height * planes}),
                                      planes, projection.nodata, launcher.output(output, band));
                    }},
               progress);
    return output.image;
}

} // namespace pixelscope
