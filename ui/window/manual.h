#pragma once

class QWidget;

namespace pixelscope {

/// Opens the README and the pages of docs/, which are built into the program.
void showManual(QWidget* parent);

} // namespace pixelscope
