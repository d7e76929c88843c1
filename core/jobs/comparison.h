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

/// In gigabytes a second, read and written together.
struct Bandwidth {
    double reached = 0; ///< by the kernels, with each input and the output counted once
    double copying = 0; ///< by the same device, copying an image of that size

    double share() const { return reached / copying; }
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
    std::optional<Bandwidth> bandwidth = {};
    QJsonObject parameters = {}; ///< those that the plan set to other than their defaults
    Messages notices = {};       ///< about a user's kernel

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
    /// Whether an OpenCL device left all the work to the processor.
    bool processorStoodIn(const DeviceRun& run) const;
    /// The run that gave the right answer for this one.
    const DeviceRun& referenceOf(const DeviceRun& run) const;
    /// The timed run of the same operation, parameters, size and device as one from another comparison, or null.
    const DeviceRun* counterpartOf(const DeviceRun& run) const;
};

std::vector<QSize> standardSizes();

struct ComparisonPlan {
    /// The reference takes part unasked, and goes first. A user's kernel runs only on the OpenCL devices among these.
    std::vector<DeviceInfo> devices;
    std::vector<Operation> operations = checkedOperations();
    Arguments arguments = {}; ///< for each operation that has such parameters
    std::optional<Picture> picture = {};
    QString imageName = {};
    bool withCrops = false; ///< of the picture, each half as wide as the next, to tell from what size a device leads
    std::vector<QSize> sizes = standardSizes(); ///< of generated scenes, without a picture
    int repeats = 5;
    /// An OpenCL device expected to need longer for one row is timed once, or skipped if the reference is faster.
    Milliseconds timeLimit{30'000};
    Tuning tuning = {};
};

/// Runs one device at a time, and calls `grown` after each run. A device that fails is a run with its reason.
Comparison compareDevices(const ComparisonPlan& plan, const std::function<void(const Comparison&)>& grown = {},
                          const Progress& progress = {});

} // namespace pixelscope
