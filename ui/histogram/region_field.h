#pragma once

#include "ui/session/session.h"

#include <QLineEdit>

namespace pixelscope {

/// Shows the region as it is dragged, and takes a typed one.
class RegionField : public QLineEdit {
    Q_OBJECT

public:
    explicit RegionField(Session& session);

private:
    void apply();
    void followLibrary();

    Session& session_;
};

} // namespace pixelscope
