#pragma once

#include "core/io/byte_source.h"
#include "core/io/output_file.h"
#include "core/io/tiff_pages.h"

#include <QString>

#include <exception>

#include <tiffio.h>

namespace pixelscope::io {

/// Starts the Software tag of our own files, the only ones whose MaxSampleValue is known to mean white.
constexpr const char* tiffSoftwareName = "Pixelscope";

/// A libtiff handle on our own input or output, for one thread at a time. Failures are FileFaults.
class TiffHandle {
public:
    /// `mapped` lets libtiff decode a huge strip without a copy of it in memory.
    TiffHandle(const ByteSource& source, const TiffPage& page, bool mapped);
    TiffHandle(OutputFile& output, bool bigTiff);
    TiffHandle(const TiffHandle&) = delete;

    TIFF* get() const { return tiff_.get(); }

    /// The value of a tag, or its default, or `fallback`. `T` must be just the type that libtiff gives it.
    template <class T>
    T field(std::uint32_t tag, T fallback = {}) const {
        TIFFGetFieldDefaulted(get(), tag, &fallback);
        return fallback;
    }

    /// Throws if a call has failed, and also if libtiff has complained and carried on with made-up pixels.
    void check(bool succeeded);

    /// Gives back the memory that a mapped file has taken so far.
    void shed();

private:
    void open(const char* mode);
    tmsize_t transfer(void* bytes, tmsize_t count) noexcept;
    toff_t seek(toff_t offset, int whence) noexcept;
    void complain(const char* format, va_list arguments, bool isError) noexcept;

    const ByteSource* source_ = nullptr;
    OutputFile* output_ = nullptr;
    std::uint64_t position_ = 0;
    std::uint64_t size_ = 0;
    std::uint64_t shift_ = 0;
    std::unique_ptr<Mapping> mapping_;
    std::exception_ptr failure_;
    QString complaint_;
    std::unique_ptr<TIFF, decltype(&TIFFCleanup)> tiff_{nullptr, TIFFCleanup};
};

} // namespace pixelscope::io
