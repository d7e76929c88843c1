#pragma once

#include "core/ops/difference.h"

/// The native engine's inner loops. Each works on a band of rows, on the calling thread, with the widest instructions
/// that the processor has.
namespace pixelscope::rows {

/// One thread's counts. Neighbouring samples go to different tables, so that runs of one level do not wait for each
/// other.
using Tables = std::vector<std::uint32_t>;

/// Adds to `tables`, which starts empty.
void countLevels(const Image& image, const Region& band, bool luma, Tables& tables);

/// Adds what countLevels gathered to `counts`, which has a full-size entry per channel, and for luma if that was
/// counted.
void addTables(const Tables& tables, const Layout& layout, std::vector<Counts>& counts);

/// `band` is of the coarse image. Integer samples only.
void shrink(const Image& fine, int scale, Canvas& coarse, const Region& band);

/// `band` is of whole rows.
void subtract(const Difference& difference, Mode mode, Canvas& output, const Region& band);

DifferenceTally tally(const Difference& difference, const Region& band);

/// For bytes that this processor will not read again soon.
void copyPastCache(const std::byte* from, std::size_t count, std::byte* to);

constexpr int ssimWindow = 11;

/// The sum of SSIM over all channels of the windows whose top-left corners lie in `corners`.
double sumSsim(const Difference& difference, const Region& corners);

} // namespace pixelscope::rows
