#include "core/compare/evidence.h"

#include "core/cpu/native_backend.h"
#include "core/ops/scale.h"
#include "core/ops/subtraction.h"

#include <QCryptographicHash>

#include <cmath>

namespace pixelscope {
namespace {

int previewScale(const Image& image) {
    constexpr int longestSide = 480;
    return std::min(maxScale, ceilDiv(std::max(image.width(), image.height()), longestSide));
}

Mismatch mismatchOf(const Image& image, const Image& right) {
    const int scale = previewScale(right);
    Canvas map({ceilDiv(right.width(), scale), ceilDiv(right.height(), scale)});
    std::ranges::fill(map.bytes(), std::byte{0});
    Mismatch mismatch;
    withSampleType(right.type(), [&]<class T>(T) {
        for (int y = 0; y < right.height(); ++y) {
            const T* got = image.row<T>(y);
            const T* wanted = right.row<T>(y);
            for (int index = 0; index < right.width() * right.channels(); ++index) {
                if (got[index] != wanted[index] && !(std::isnan(got[index]) && std::isnan(wanted[index]))) {
                    ++mismatch.values;
                    mismatch.greatest =
                        std::max(mismatch.greatest, std::abs(static_cast<double>(got[index]) - wanted[index]));
                    map.row<std::uint8_t>(y / scale)[index / right.channels() / scale] = 255;
                }
            }
        }
    });
    mismatch.map = map.image();
    return mismatch;
}

Mismatch mismatchOf(const Histogram& histogram, const Histogram& right) {
    Mismatch mismatch;
    for (std::size_t channel = 0; channel < right.channels.size(); ++channel) {
        const Counts& got = histogram.channels.at(channel).bins.counts;
        const Counts& wanted = right.channels[channel].bins.counts;
        for (std::size_t bin = 0; bin < wanted.size(); ++bin) {
            const auto [less, more] = std::minmax(got.at(bin), wanted[bin]);
            mismatch.values += less != more ? 1 : 0;
            mismatch.greatest = std::max(mismatch.greatest, static_cast<double>(more - less));
        }
    }
    return mismatch;
}

} // namespace

std::optional<Mismatch> findMismatch(const Outcome& outcome, const Outcome& right) {
    const auto* image = std::get_if<Image>(&outcome);
    if (image != nullptr && *image == std::get<Image>(right)) {
        return std::nullopt;
    }
    const Mismatch mismatch =
        std::visit([&]<class Kind>(const Kind& own) { return mismatchOf(own, std::get<Kind>(right)); }, outcome);
    return mismatch.values > 0 ? std::optional(mismatch) : std::nullopt;
}

QString checksumOf(const Outcome& outcome) {
    QCryptographicHash hash(QCryptographicHash::Md5);
    const auto add = [&](std::span<const std::byte> bytes) {
        hash.addData(QByteArrayView(bytes.data(), std::ssize(bytes)));
    };
    if (const auto* image = std::get_if<Image>(&outcome)) {
        for (int y = 0; y < image->height(); ++y) {
            add({image->row<std::byte>(y), image->layout().rowBytes()});
        }
    } else {
        for (const ChannelHistogram& channel : std::get<Histogram>(outcome).channels) {
            add(std::as_bytes(std::span(channel.bins.counts)));
        }
    }
    return hash.result().toHex();
}

Evidence evidenceOf(const Outcome& outcome) {
    if (const auto* image = std::get_if<Image>(&outcome)) {
        NativeBackend native;
        const Image preview = shrinkImage(native, *image, previewScale(*image));
        return {preview, autoRange(computeHistogram(native, preview)), computeHistogram(native, *image)};
    }
    return {std::nullopt, {}, std::get<Histogram>(outcome)};
}

} // namespace pixelscope
