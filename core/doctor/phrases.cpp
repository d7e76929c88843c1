#include "core/doctor/phrases.h"

#include "core/doctor/process.h"
#include "core/doctor/remedies.h"
#include "core/support/tr.h"

namespace pixelscope::doctor {

QString notFound(const QString& what) {
    return Tr::tr("Not found: %1").arg(what);
}

Message endingOf(const ProbeOutcome& outcome) {
    switch (outcome.ending) {
    case Ending::Signalled:
        return Message(textOf(signalName(outcome.number)));
    case Ending::Exited:
        return Message("exit(%1)").arg(outcome.number);
    case Ending::Hung:
        return Tr::bilingual("No answer within %1 s.").arg(outcome.number);
    default:
        return {};
    }
}

QString evidenceOf(const ProbeOutcome& outcome) {
    return (endingOf(outcome).translated() + u'\n' + outcome.evidence).trimmed();
}

Message troubleWith(const UnwritableFolder& folder) {
    return Tr::bilingual("Drivers cannot write to %1: %2").arg(textOf(folder.path), systemMessage(folder.error));
}

Remedy makingRoomIn(const UnwritableFolder& folder) {
    return {Tr::tr("Free some space in %1, or make it writable.").arg(textOf(folder.path))};
}

QString settingOf(const Facts& facts, const std::string& variable) {
    const auto found = facts.variables.find(variable);
    return textOf(variable + '=' + (found == facts.variables.end() ? "" : found->second));
}

Remedy unsetting(const Facts& facts, const std::string& variable) {
    return {Tr::tr("Start Pixelscope without %1.").arg(textOf(variable)), command::unset(facts, variable)};
}

} // namespace pixelscope::doctor
