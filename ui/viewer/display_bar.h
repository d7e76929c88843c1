#pragma once

#include "ui/session/library.h"
#include "ui/viewer/view_actions.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace pixelscope {

/// How the current document's samples are displayed: range, channel, heat map and clipped pixels.
class DisplayBar : public QWidget {
    Q_OBJECT

public:
    explicit DisplayBar(Library& library);
    const QList<QAction*>& menuActions() const { return actions_.all(); }

private:
    QLineEdit* rangeField(const QString& objectName, const QString& name, double DisplayRange::* end);
    void changeDisplay(const std::function<void(Display&, const Document&)>& change);
    void followLibrary();

    Library& library_;
    ViewActions actions_{this};
    QLineEdit* low_ = nullptr;
    QLineEdit* high_ = nullptr;
    QComboBox* channel_ = nullptr;
    QAction* heatMap_ = nullptr;
    QAction* markClipped_ = nullptr;
};

} // namespace pixelscope
