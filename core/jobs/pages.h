#pragma once

#include "core/image/stack.h"

namespace pixelscope {

/// Pages in the file's own order, from 1. By default all.
struct PageRange {
    int first = 1;
    std::optional<int> last = {};

    bool operator==(const PageRange&) const = default;
};

/// "all", "A-B" or "A". Throws an InputError that names --pages.
PageRange parsePageRange(const QString& text);
QString pageRangeText(const PageRange& range);

/// Some of a stack's pages, as a stack of their own.
struct PageSelection {
    Axes axes;              ///< flat, unless the pages are whole along the stack's
    std::vector<int> pages; ///< the stack's, for each page of `axes`
    Position origin = {};   ///< where its first plane lies in the stack
    bool flattened = false;

    Stack of(const Stack& stack) const;
};

/// Throws InputError for a page that the stack lacks.
PageSelection selectPages(const Axes& axes, const PageRange& range);

} // namespace pixelscope
