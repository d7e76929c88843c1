#include "core/jobs/comparison_verdict.h"

#include <QLocale>

#include <set>

namespace pixelscope {
namespace {

using Runs = std::vector<const DeviceRun*>;

/// The fastest device at an operation.
struct Lead {
    const DeviceRun* fastest; ///< at the largest size
    const DeviceRun* second;
    QSize from;                        ///< no other is clearly faster from here up
    const DeviceRun* before = nullptr; ///< the fastest at the size below that, if there is one

    double factor() const { return second->total.median / fastest->total.median; }
};

/// By more than the noise of timing.
bool isClearlyFaster(const DeviceRun& run, const DeviceRun& other) {
    constexpr double leastFactor = 1.05;
    return run.total.median * leastFactor < other.total.median && run.total.median < other.total.min;
}

bool isTie(const Lead& lead) {
    return !isClearlyFaster(*lead.fastest, *lead.second);
}

Runs runsWhere(const Comparison& comparison, const std::function<bool(const DeviceRun&)>& wanted) {
    Runs runs;
    for (const DeviceRun& run : comparison.runs) {
        if (wanted(run)) {
            runs.push_back(&run);
        }
    }
    return runs;
}

/// For each size from the largest down, the runs that compete, the fastest first.
std::vector<Runs> rankings(const Comparison& comparison, const QString& operation) {
    std::map<std::pair<double, int>, std::map<QString, const DeviceRun*>, std::greater<>> bySize;
    QSet<QString> wrong;
    for (const DeviceRun* run :
         runsWhere(comparison, [&](const DeviceRun& one) { return one.operation == operation; })) {
        bySize[{1.0 * run->size.width() * run->size.height(), run->size.width()}][run->device] = run;
        if (run->differsOrFailed()) {
            wrong << run->device;
        }
    }
    std::vector<Runs> all;
    for (const auto& [size, byDevice] : bySize) {
        Runs ranking;
        for (const auto& [device, run] : byDevice) {
            if (run->timed() && !wrong.contains(device) && !comparison.processorStoodIn(*run)) {
                ranking.push_back(run);
            }
        }
        std::ranges::sort(ranking, {}, [](const DeviceRun* run) { return run->total.median; });
        if (byDevice.size() >= comparison.devices.size() && ranking.size() > 1) {
            all.push_back(ranking);
        }
    }
    return all;
}

std::optional<Lead> leadAt(const Comparison& comparison, const QString& operation) {
    const std::vector<Runs> all = rankings(comparison, operation);
    if (all.empty()) {
        return std::nullopt;
    }
    Lead lead{all.front()[0], all.front()[1], {}};
    for (const Runs& ranking : all) {
        const auto own = std::ranges::find(ranking, lead.fastest->device, &DeviceRun::device);
        if (own == ranking.end() || isClearlyFaster(*ranking.front(), **own)) {
            lead.before = ranking.front();
            break;
        }
        lead.from = ranking.front()->size;
    }
    return lead;
}

QString textOf(QSize size) {
    return sizeText(size.width(), size.height());
}

/// The device, and where several operations were compared, those of these runs.
Message deviceAt(const Comparison& comparison, const Runs& runs) {
    Messages titles;
    for (const DeviceRun* run : firstRuns(comparison)) {
        if (std::ranges::count(runs, run->operation, &DeviceRun::operation) > 0) {
            titles << workTitle(*run);
        }
    }
    const Message which = titles.size() > 3 ? Tr::bilingual("%1 operations").arg(titles.size()) : listed(titles, ", ");
    const Message label(comparison.labelOf(runs.front()->device));
    return firstRuns(comparison).size() > 1 ? label + " (" + which + ")" : label;
}

Message greatestOf(const Runs& runs) {
    double greatest = 0;
    for (const DeviceRun* run : runs) {
        greatest = std::max(greatest, run->mismatch ? run->mismatch->greatest : 0);
    }
    return {numberText(greatest), QString::number(greatest)};
}

} // namespace

QString parametersText(const QJsonObject& parameters) {
    QStringList parts;
    for (const QString& name : parameters.keys()) {
        const QJsonValue value = parameters[name];
        const QString text = value.isArray() ? QString::number(value.toArray().size()) : value.toVariant().toString();
        parts << (value == true ? name : name == "kernel" || name == "set" ? text : name + u' ' + text);
    }
    return parts.join(", ");
}

Message workTitle(const DeviceRun& run) {
    std::vector<Operation> all = checkedOperations();
    std::ranges::copy_if(operations(), std::back_inserter(all), &Operation::runsCode);
    const auto operation = std::ranges::find(all, run.operation, &Operation::name);
    const Message title(operation != all.end() ? operation->title : run.operation, run.operation);
    return run.parameters.isEmpty() ? title : title + " (" + parametersText(run.parameters) + ")";
}

std::vector<const DeviceRun*> firstRuns(const Comparison& comparison) {
    std::set<QString> seen;
    return runsWhere(comparison, [&](const DeviceRun& run) { return seen.insert(run.operation).second; });
}

Message speedSentence(const Comparison& comparison, const QString& operation) {
    const std::optional<Lead> lead = leadAt(comparison, operation);
    if (!lead) {
        return {};
    }
    const QString fastest = comparison.labelOf(lead->fastest->device);
    const QString second = comparison.labelOf(lead->second->device);
    const QString largest = textOf(lead->fastest->size);
    const int decimals = lead->factor() < 10 ? 1 : 0;
    const Message factor(QLocale().toString(lead->factor(), 'f', decimals),
                         QString::number(lead->factor(), 'f', decimals));
    const Message below = lead->before == nullptr
                              ? Message()
                              : " " + Tr::bilingual("At %1, %2 is fastest.")
                                          .arg(textOf(lead->before->size), comparison.labelOf(lead->before->device));
    if (isTie(*lead)) {
        return Tr::bilingual("%1 and %2 are equally fast at %3.").arg(fastest, second, largest) + below;
    }
    if (lead->from == lead->fastest->size) {
        return Tr::bilingual("%1 is fastest at %2, %3× as fast as %4.").arg(fastest, largest, factor, second) + below;
    }
    if (lead->before == nullptr) {
        return Tr::bilingual("%1 is fastest at every size, and %2× as fast as %3 at %4.")
            .arg(fastest, factor, second, largest);
    }
    return Tr::bilingual("%1 is fastest from %2 up, and %3× as fast as %4 at %5.")
               .arg(fastest, textOf(lead->from), factor, second, largest) +
           below;
}

Message speedSentence(const Comparison& comparison) {
    const Runs operations = firstRuns(comparison);
    if (operations.size() == 1) {
        return speedSentence(comparison, operations.front()->operation);
    }
    std::map<QString, int> wins;
    for (const DeviceRun* run : operations) {
        if (const std::optional<Lead> lead = leadAt(comparison, run->operation); lead && !isTie(*lead)) {
            ++wins[lead->fastest->device];
        }
    }
    std::vector<std::pair<QString, int>> winners(wins.begin(), wins.end());
    std::ranges::stable_sort(winners, std::greater(), &std::pair<QString, int>::second);
    Messages parts;
    for (const auto& [device, count] : winners) {
        parts << (parts.isEmpty() ? Tr::bilingual("%1 is fastest at %2 of the %3 operations")
                                        .arg(comparison.labelOf(device), count, operations.size())
                                  : Tr::bilingual("%1 at %2", "a device, and at how many operations it is fastest")
                                        .arg(comparison.labelOf(device), count));
    }
    return parts.isEmpty() ? Message() : listed(parts, ", ") + ".";
}

Message agreementSentence(const Comparison& comparison) {
    Messages faults;
    Messages gaps;
    int agreeing = 0;
    for (const ComparedDevice& device : comparison.devices) {
        const auto runsThat = [&](RunStatus status, bool stoodIn = false) {
            return runsWhere(comparison, [&](const DeviceRun& run) {
                return run.device == device.info.id && run.status == status &&
                       (run.differsOrFailed() || comparison.processorStoodIn(run) == stoodIn);
            });
        };
        const qsizetype earlierFaults = faults.size();
        if (const Runs runs = runsThat(RunStatus::Different); !runs.empty()) {
            const QString reference = comparison.referenceOf(*runs.front()).device;
            faults << (reference == device.info.id
                           ? Tr::bilingual("%1 differs from run to run, by up to %2.")
                                 .arg(deviceAt(comparison, runs), greatestOf(runs))
                           : Tr::bilingual("%1 differs from %2 by up to %3.")
                                 .arg(deviceAt(comparison, runs), comparison.labelOf(reference), greatestOf(runs)));
        }
        if (const Runs runs = runsThat(RunStatus::Failed); !runs.empty()) {
            faults << Tr::bilingual("%1 failed.").arg(deviceAt(comparison, runs));
        }
        if (const Runs runs = runsThat(RunStatus::Skipped); !runs.empty()) {
            gaps << Tr::bilingual("%1 was skipped where it would be too slow.").arg(deviceAt(comparison, runs));
        }
        if (const Runs runs = runsThat(RunStatus::Identical, true); !runs.empty()) {
            gaps << Tr::bilingual("The processor stood in for %1.").arg(deviceAt(comparison, runs));
        }
        agreeing += faults.size() == earlierFaults && !runsThat(RunStatus::Identical).empty() ? 1 : 0;
    }
    if (agreeing == std::ssize(comparison.devices) && agreeing > 1) {
        faults << (agreeing == 2 ? Tr::bilingual("Both devices agree.")
                                 : Tr::bilingual("All %1 devices agree.").arg(agreeing));
    } else if (agreeing > 1) {
        faults << Tr::bilingual("Of the %2 devices, %1 agree.").arg(agreeing, comparison.devices.size());
    } else if (faults.isEmpty()) {
        faults << Tr::bilingual("It takes a second device to compare.");
    }
    // Devices can agree on what a faulty kernel makes. The last size stands for all.
    for (const DeviceRun& run : comparison.runs) {
        for (const Message& notice : run.size == comparison.runs.back().size ? run.notices : Messages()) {
            gaps << (gaps.contains(notice) ? Messages() : Messages{notice});
        }
    }
    return listed(faults + gaps, " ");
}

QString verdictText(const Comparison& comparison) {
    Messages lines{speedSentence(comparison), agreementSentence(comparison)};
    if (const Runs operations = firstRuns(comparison); operations.size() > 1) {
        for (const DeviceRun* run : operations) {
            const Message speed = speedSentence(comparison, run->operation);
            lines << (speed.isEmpty() ? speed : workTitle(*run) + ": " + speed);
        }
    }
    QString text;
    for (const Message& line : lines) {
        text += line.isEmpty() ? QString() : printable(line.translated()) + u'\n';
    }
    return text;
}

QJsonObject verdictFields(const Comparison& comparison) {
    QJsonArray fastest;
    for (const DeviceRun* run : firstRuns(comparison)) {
        if (const std::optional<Lead> lead = leadAt(comparison, run->operation)) {
            fastest << QJsonObject{
                {"operation", run->operation},
                {"device", lead->fastest->device},
                {"from", QJsonObject{{"width", lead->from.width()}, {"height", lead->from.height()}}},
                {"second", lead->second->device},
                {"factor", jsonNumber(lead->factor())},
                {"tie", isTie(*lead)}};
        }
    }
    const QString text = speedSentence(comparison).english() + u' ' + agreementSentence(comparison).english();
    return {{"text", text.trimmed()}, {"passed", comparison.passed()}, {"fastest", fastest}};
}

} // namespace pixelscope
