#pragma once

#include "core/image/region.h"

#include <QJsonObject>

#include <cstdint>

namespace pixelscope {

/// The version of every JSON document's fields.
constexpr int jsonSchema = 1;

/// With the schema added.
QByteArray toJsonText(QJsonObject document);

/// Null for NaN and the infinities, which JSON lacks.
QJsonValue jsonNumber(double value);
QJsonValue jsonCount(std::uint64_t count);

QJsonObject toJson(const Region& region);

/// A document of results, piece by piece, so that a batch need not hold them all.
class ResultsJson {
public:
    QByteArray next(const QJsonObject& result);
    /// What completes the pieces so far.
    QByteArray end(QJsonObject otherMembers = {}) const;

private:
    bool started_ = false;
};

} // namespace pixelscope
