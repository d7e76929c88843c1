#pragma once

#include "core/operations/operation.h"
#include "core/operations/subtract/metrics.h"

namespace pixelscope {

/// A result's `details` are its Difference.
Operation subtractOperation();

/// Brings two pictures to one sample type and channel count, with notices, and marks their missing samples.
Difference matchedPair(const Picture& fine, const Picture& coarse, Messages& notices);

QJsonObject metricsFields(const Metrics& metrics);

class SubtractionFigures : public Figures {
public:
    SubtractionFigures(Metrics metrics, Mode mode) : metrics_(std::move(metrics)), mode_(mode) {}

    const Metrics& metrics() const { return metrics_; }

    QJsonObject json() const override;
    /// A name and a value a row, without headings.
    Table table() const override;
    QStringList summary() const override;
    QByteArray csv(const QStringList& columns, const QJsonObject& others) const override;

private:
    Metrics metrics_;
    Mode mode_;
};

/// The subtraction's `joinFigures`.
std::shared_ptr<const Figures> joinSubtractedBands(Device& device, const std::vector<Request>& requests,
                                                   const std::vector<Result>& bands, const Progress& progress);

} // namespace pixelscope
