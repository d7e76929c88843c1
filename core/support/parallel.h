#pragma once

#include "core/support/progress.h"

#include <condition_variable>
#include <functional>

namespace pixelscope {

/// The most threads that parallelFor uses.
int workerCount();

/// How many of them a loop would get at this moment: 1 inside a batch that keeps every core busy. Work that costs more
/// when it is split should ask first.
int freeWorkers();

/// Calls `body(index, worker)` for each index below `count`, and returns when all are done. No two calls that run at
/// once share a `worker`, which is below `maxWorkers`. The calling thread takes part, and no other need start.
/// The first exception stops the rest and is rethrown as it is.
void parallelFor(int count, const std::function<void(int index, int worker)>& body, int maxWorkers = workerCount());

/// Waits as `changed.wait` does, and meanwhile lends the core to other loops: the work that is waited for may be one.
void waitLendingCore(std::condition_variable& changed, std::unique_lock<std::mutex>& lock,
                     const std::function<bool()>& isReady);

/// Works on a file, and returns the step that hands its result over.
using FileWork = std::function<std::function<void()>(std::size_t index, const Progress& progress)>;

/// Works on several files at once, and hands the results over one at a time, in order. At most `workers` + `backlog`
/// results exist at any moment, so memory does not grow with the number of files. A backlog keeps the workers going
/// while one file takes longer than the rest.
void runInOrder(std::size_t count, int workers, const FileWork& work, const Progress& progress, int backlog = 0);

} // namespace pixelscope
