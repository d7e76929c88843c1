#pragma once

#include "core/doctor/finding.h"
#include "core/doctor/survey.h"

namespace pixelscope::doctor {

enum class LinkState {
    Sound,
    Weak,      ///< it holds, with a fault
    Broken,    ///< nothing gets past it
    Unreached, ///< it lies behind the broken one
};

struct ChainLink {
    Link link = Link::Loader;
    LinkState state = LinkState::Sound;
    QStringList names = {}; ///< of what got this far
};

struct Diagnosis {
    bool usable = false;
    Message headline; ///< one line: that OpenCL works, or why not
    std::vector<ChainLink> chain;
    std::vector<Finding> findings;   ///< the gravest first
    std::vector<DeviceInfo> devices; ///< as the device list has them
    QString facts;                   ///< all that was read, for a bug report
};

/// A pure function.
Diagnosis diagnose(const Survey& survey);

/// Tries out every driver and device anew, which takes seconds, and renews the remembered verdicts. Throws Cancelled.
Diagnosis examineMachine(const Progress& progress = {});

/// Of a program that may not touch OpenCL: no link is reached.
Diagnosis withoutOpenCl(const Message& reason);

/// With the reason why it is not usable, if any.
DeviceInfo asListed(const TestedDevice& device);

QString titleOf(LinkState state);

/// Two sentences on how the loader and the drivers relate.
QString chainExplanation();

} // namespace pixelscope::doctor
