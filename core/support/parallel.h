#pragma once

#include <functional>

namespace pixelscope {

/// The most threads that parallelFor uses.
int workerCount();

/// Calls `body(index, worker)` for each index below `count`, and returns when all are done. No two calls that run at
/// once share a `worker`, which is below `maxWorkers`. The calling thread takes part, and no other need start.
/// The first exception stops the rest and is rethrown as it is.
void parallelFor(int count, const std::function<void(int index, int worker)>& body, int maxWorkers = workerCount());

} // namespace pixelscope
