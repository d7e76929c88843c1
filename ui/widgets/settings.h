#pragma once

#include "core/support/path_text.h"

class QAbstractButton;
class QComboBox;
class QSpinBox;
class QSplitter;

namespace pixelscope {

// Each restores a control from the settings, and stores its changes there. The key becomes its object name.
// Combo boxes are stored by position, so new entries go at the end.
void remember(QAbstractButton* button, const QString& key);
void remember(QComboBox* box, const QString& key);
void remember(QSpinBox* box, const QString& key);
void remember(QSplitter* splitter, const QString& key);

/// For the settings: percent-encoded, because a name need not be UTF-8.
QString storedPath(const Path& path);
Path pathFromStored(const QString& text);

} // namespace pixelscope
