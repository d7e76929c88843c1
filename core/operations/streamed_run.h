#pragma once

#include "core/io/save.h"
#include "core/operations/operation.h"

namespace pixelscope {

/// Pulls every row of the image that the outline stands for.
using RowSink = std::function<void(const Picture& outline, const RowSource& rows, const Progress&)>;

/// How the request can be streamed, if it can. Its first input may be an outline. Throws InputError.
std::optional<Streaming> streamingOf(const Operation& operation, const Request& request);

/// Operation::run on the native engine, for such a request, with the first input's samples from `first`. Each thread
/// takes a band from the file through the operation to the sink, so the result has no picture. Without a sink, there
/// are only figures.
Result runStreamed(const Operation& operation, Request request, io::RowReader& first, const RowSink& sink,
                   const Progress& progress = {});

} // namespace pixelscope
