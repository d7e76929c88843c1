#pragma once

#include <QWidget>

#include <functional>

namespace pixelscope {

/// A page whose table would be lost with the window, so that quitting offers to save it.
class TablePage : public QWidget {
public:
    virtual bool unsaved() const = 0;
    /// Asks where. `saved`, which may be empty, is called once the file is written.
    virtual void saveResults(const std::function<void()>& saved) = 0;
};

} // namespace pixelscope
