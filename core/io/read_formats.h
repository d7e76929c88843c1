#pragma once

#include "core/io/decoder.h"

namespace pixelscope::io {

/// Tells the format by the content, and reads the header of a page. `source` must outlive the decoder.
std::unique_ptr<Decoder> openDecoder(const ByteSource& source, int page);

/// Of the formats that have a decoder.
QStringList decodedExtensions();

std::unique_ptr<Decoder> openBmp(const ByteSource& source, int page);
std::unique_ptr<Decoder> openGif(const ByteSource& source, int page);
std::unique_ptr<Decoder> openJpeg(const ByteSource& source, int page);
std::unique_ptr<Decoder> openPng(const ByteSource& source, int page);
std::unique_ptr<Decoder> openPnm(const ByteSource& source, int page);
std::unique_ptr<Decoder> openTiff(const ByteSource& source, int page);
std::unique_ptr<Decoder> openWebp(const ByteSource& source, int page);

} // namespace pixelscope::io
