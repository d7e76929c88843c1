#pragma once

#include "ui/session/steps.h"

/// A document as JSON that tells how to get it back: its file or its step, its page and its display, but no pixels.
namespace pixelscope {

/// Throws InputError.
QJsonObject storedForm(const Document& document);

/// The ids of the documents that it is made from.
std::vector<DocumentId> inputsOfStored(const QJsonObject& stored);

/// The kernel that getting it back would run, if any.
std::vector<KernelCode> codeInStored(const QJsonObject& stored);

/// For a worker thread. `earlier` has its inputs, by the ids that they were stored with. Throws InputError.
Document restoredDocument(const QJsonObject& stored, const std::map<DocumentId, Document>& earlier,
                          const Steps::Make& make, const std::shared_ptr<PlaneCache>& cache, const Progress& progress);

} // namespace pixelscope
