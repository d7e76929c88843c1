#pragma once

#include "core/doctor/verdicts.h"

namespace pixelscope::doctor {

/// Whether remembered outcomes count.
enum class Verdicts { Reuse, Renew };

/// The outcomes, in order. Questions without a remembered one go to child processes, side by side. Throws Cancelled.
std::vector<ProbeOutcome> askProbes(const std::vector<Question>& questions, Verdicts verdicts,
                                    const Progress& progress);

} // namespace pixelscope::doctor
