#pragma once

#include "core/io/output_file.h"
#include "core/io/write_job.h"

namespace pixelscope::io {

void writeJpeg(const WriteJob& job, OutputFile& file);
void writePng(const WriteJob& job, OutputFile& file);
void writePnm(const WriteJob& job, OutputFile& file);
void writeTiff(const WriteJob& job, OutputFile& file);

} // namespace pixelscope::io
