#pragma once

#include "core/devices/device_list.h"
#include "core/ops/reference_backend.h"

#include <QThread>

namespace pixelscope::test {

/// A made-up GPU whose id says what is amiss with it: "wrong", "failing" or "slow".
inline DeviceInfo faultyDevice(const QString& fault) {
    DeviceInfo device;
    device.id = device.name = fault;
    device.platform = "Faulty";
    device.type = DeviceType::Gpu;
    return device;
}

class FaultyBackend : public Backend {
public:
    using Backend::Backend;

    std::vector<Counts> countLevels(const Image& image, const Region& region, bool luma, const Run& run) override {
        misbehave(run);
        auto counts = reference_.countLevels(image, region, luma, run);
        counts[0][5] += device().id == "wrong" ? 3 : 0;
        return counts;
    }
    void subtract(const Difference& difference, Mode mode, Canvas& output, const Run& run) override {
        misbehave(run);
        reference_.subtract(difference, mode, output, run);
        if (device().id == "wrong") {
            output.row<std::uint8_t>(2)[3] ^= 16U;
        }
    }
    std::vector<FloatRange> findRanges(const Image& image, const Region& region, bool luma, const Run& run) override {
        return reference_.findRanges(image, region, luma, run);
    }
    std::vector<FloatCounts> countFloats(const Image& image, const Region& region,
                                         const std::vector<FloatBinning>& binnings, const Run& run) override {
        return reference_.countFloats(image, region, binnings, run);
    }
    void shrink(const Image& fine, int scale, Canvas& coarse, const Run& run) override {
        reference_.shrink(fine, scale, coarse, run);
    }
    DifferenceTally tally(const Difference& difference, const Region& region, const Run& run) override {
        return reference_.tally(difference, region, run);
    }

private:
    void misbehave(const Run& run) const {
        if (device().id == "failing") {
            throw DeviceError(Message("<b>CL_OUT_OF_RESOURCES</b>"));
        }
        for (int step = 0; device().id == "slow" && step < 15; ++step) {
            run.progress.reach(step / 15.0);
            QThread::msleep(10);
        }
    }

    ReferenceBackend reference_;
};

inline std::unique_ptr<Backend> openMaybeFaulty(const DeviceInfo& device) {
    return device.platform == "Faulty" ? std::make_unique<FaultyBackend>(device) : openBackend(device);
}

} // namespace pixelscope::test
