#pragma once

#include "core/doctor/diagnosis.h"
#include "ui/doctor/card.h"

namespace pixelscope {

/// What is wrong and the evidence on one side; what to do about it on the other.
class FindingCard : public Card {
    Q_OBJECT

public:
    explicit FindingCard(const doctor::Finding& finding);

private:
    QLayout* commandRow(const QString& command);
};

} // namespace pixelscope
