#pragma once

#include "ui/compare/comparison_view.h"

namespace pixelscope {

/// A card for each of the view's runs: the device's result in words, where it differs, its preview and its histogram.
QWidget* outputCards(const ComparisonView& view, double pixelRatio);

} // namespace pixelscope
