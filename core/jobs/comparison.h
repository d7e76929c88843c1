#pragma once

#include "core/operations/agreement.h"
#include "core/operations/histogram/histogram.h"

#include <QDateTime>
#include <QSize>

namespace pixelscope {

enum class RunStatus { Identical, Different, Failed, Skipped };

struct Spread {
    Milliseconds median{};
    Milliseconds min{};
    Milliseconds max{};
};

/// What to show of a result, small enough to keep for every run.
struct Evidence {
    std::optional<Image> preview;
    Histogram histogram; ///< without channels, if the result is neither an image nor a histogram
};

/// One operation at one size on one device.
struct DeviceRun {
    QString operation;
    QSize size;
    QString device; ///< its id
    RunStatus status = RunStatus::Failed;
    Message reason = {};   ///< why it failed or was skipped
    QString checksum = {}; ///< MD5 of the samples as they lie in memory, or without an image of the figures
    double speedup = 0;    ///< the reference's median total over this one's
    double residentSpeedup = 0;
    Spread total = {};
    Spread resident = {};
    StageTimes stages = {}; ///< of the run with the median total
    std::optional<Mismatch> mismatch = {};
    std::optional<Evidence> evidence = {}; ///< not kept in a saved report

    bool timed() const { return status == RunStatus::Identical || status == RunStatus::Different; }
    bool differsOrFailed() const { return status == RunStatus::Different || status == RunStatus::Failed; }
};

struct ComparedDevice {
    DeviceInfo info;
    Milliseconds context{}; ///< to open it
    Milliseconds compile{}; ///< what the first call of each operation took more than the second
};

struct Comparison {
    QString source; ///< the image's name, or empty for generated scenes
    QDateTime date;
    int repeats = 0;
    std::vector<ComparedDevice> devices;
    std::vector<DeviceRun> runs;

    /// No device differed or failed.
    bool passed() const;
    /// Null when there is none.
    const ComparedDevice* device(const QString& id) const;
    /// The device's name, or the id of one that the comparison does not describe.
    QString labelOf(const QString& id) const;
    /// Its driver's version, or empty.
    QString driverOf(const QString& id) const;
    /// The timed run of the same operation, size and device as one from another comparison, or null.
    const DeviceRun* counterpartOf(const DeviceRun& run) const;
};

std::vector<QSize> standardSizes();

struct ComparisonPlan {
    std::vector<DeviceInfo> devices; ///< the reference always takes part, and goes first
    std::vector<Operation> operations = checkedOperations();
    std::optional<Picture> picture = {};
    QString imageName = {};
    std::vector<QSize> sizes = standardSizes(); ///< of generated scenes, without a picture
    int repeats = 5;
    Milliseconds timeLimit{30'000}; ///< an OpenCL device expected to need longer for one row is skipped there
    Tuning tuning = {};
};

/// Runs one device at a time, and calls `grown` after each run. A device that fails is a run with its reason.
Comparison compareDevices(const ComparisonPlan& plan, const std::function<void(const Comparison&)>& grown = {},
                          const Progress& progress = {});

} // namespace pixelscope
