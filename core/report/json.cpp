#include "core/report/json.h"

#include <QJsonDocument>

#include <cmath>
#include <utility>

namespace pixelscope {
namespace {

constexpr const char* opening = "{\"results\":[\n";

} // namespace

QByteArray toJsonText(QJsonObject document) {
    document["schema"] = jsonSchema;
    return QJsonDocument(document).toJson();
}

QJsonValue jsonNumber(double value) {
    return std::isfinite(value) ? QJsonValue(value) : QJsonValue();
}

QJsonValue jsonCount(std::uint64_t count) {
    return static_cast<qint64>(count);
}

QJsonObject toJson(const Region& region) {
    return {{"x", region.x}, {"y", region.y}, {"width", region.width}, {"height", region.height}};
}

QByteArray ResultsJson::next(const QJsonObject& result) {
    return (std::exchange(started_, true) ? ",\n" : opening) + QJsonDocument(result).toJson(QJsonDocument::Compact);
}

QByteArray ResultsJson::end(QJsonObject otherMembers) const {
    otherMembers["schema"] = jsonSchema;
    return (started_ ? "" : opening) + ("\n]," + QJsonDocument(otherMembers).toJson(QJsonDocument::Compact).mid(1)) +
           '\n';
}

} // namespace pixelscope
