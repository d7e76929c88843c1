#pragma once

#include "core/operations/operation.h"
#include "core/operations/scope/scope.h"

namespace pixelscope {

Operation scopeOperation();

QString titleOf(ScopeKind kind);

/// Its table sums up the levels of each channel, or of Cb and Cr.
class ScopeFigures : public Figures {
public:
    explicit ScopeFigures(Scope scope) : scope_(std::move(scope)) {}

    const Scope& scope() const { return scope_; }

    QJsonObject json() const override;
    Table table() const override;
    QStringList summary() const override;
    QByteArray csv(const QStringList& columns, const QJsonObject& others) const override;
    QByteArray checksumBytes() const override;

private:
    Scope scope_;
};

} // namespace pixelscope
